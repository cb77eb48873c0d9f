fn main() {
    search_web::app::start();
}
