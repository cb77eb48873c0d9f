fn main() {
    search_web::start();
}
