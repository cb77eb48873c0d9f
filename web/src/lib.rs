//! The Search Lab page.
//!
//! Data goes one way: scene → worker → trace → timeline → views. Views hold no search logic.

pub mod algo_text;
pub mod app;
pub mod browser;
pub mod demo;
pub mod draw;
pub mod embed;
pub mod engine;
pub mod examples;
pub mod exercise;
pub mod export;
#[cfg(test)]
mod fuzz;
pub mod i18n;
pub mod judge;
pub mod lesson;
pub mod pictures;
pub mod player;
pub mod puzzle_demos;
pub mod race;
pub mod scene;
pub mod setup;
pub mod share;
pub mod solve;
pub mod step;
pub mod subject;
pub mod theme;
pub mod ui;
pub mod words;
pub mod workshop;
