//! The Search Lab page.
//!
//! Data goes one way: scene → worker → trace → timeline → views. Views hold no search logic.

pub mod browser;
pub mod draw;
pub mod i18n;
pub mod pictures;
pub mod player;
pub mod theme;
pub mod ui;
pub mod words;

/// Mounts the page in `#app`.
pub fn start() {}
