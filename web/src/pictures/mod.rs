//! The pictures that screen and export share. None of them touches the DOM.

pub mod axis;
pub mod board;
pub mod chart;
pub mod depth;
pub mod map;
