//! The Search Lab page.
//!
//! Data goes one way: scene → worker → trace → timeline → views. Views hold no search logic.

mod algo_text;
mod app;
mod browser;
mod demo;
mod draw;
mod embed;
mod engine;
mod examples;
mod exercise;
mod export;
#[cfg(test)]
mod fuzz;
mod i18n;
mod judge;
mod lesson;
mod pictures;
mod player;
mod puzzle_demos;
mod race;
mod scene;
mod setup;
mod share;
mod solve;
mod step;
mod subject;
mod theme;
mod ui;
mod words;
mod workshop;

fn main() {
    app::start();
}
