//! The Search Lab page. `docs/architecture.md` gives the order of its layers.

mod app;
mod base;
mod document;
mod draw;
mod embed;
mod engine;
mod export;
mod lecture;
mod pictures;
mod player;
mod problems;
mod scene;
mod share;
mod subject;
mod ui;
mod views;
mod words;

fn main() {
    app::start();
}
