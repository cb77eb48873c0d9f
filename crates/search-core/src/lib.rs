//! Textbook search algorithms with exact node counts, and the puzzles they race on.
//!
//! The crate is pure: no I/O, no clock and no `unsafe`.
#![forbid(unsafe_code)]

pub mod puzzle;

// Shared with the page and the command line; free to change between releases.
#[doc(hidden)]
pub mod random;
