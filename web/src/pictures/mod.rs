//! The pictures that screen and export share. None of them touches the DOM.

pub mod board;
