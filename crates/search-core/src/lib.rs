//! Textbook search algorithms with exact node counts, and the puzzles they race on.
//!
//! The crate is pure: no I/O, no clock and no `unsafe`.
#![forbid(unsafe_code)]

pub mod puzzle;
pub mod search;

// Shared with the page and the command line; free to change between releases.
#[doc(hidden)]
pub mod demo;
#[doc(hidden)]
pub mod exercise;
#[doc(hidden)]
pub mod expression;
#[doc(hidden)]
pub mod heuristic;
#[doc(hidden)]
pub mod job;
#[doc(hidden)]
pub mod judge;
#[doc(hidden)]
pub mod pattern;
#[doc(hidden)]
pub mod race;
#[doc(hidden)]
pub mod random;
#[doc(hidden)]
pub mod solve;
#[doc(hidden)]
pub mod spaces;
#[doc(hidden)]
pub mod trace;
#[doc(hidden)]
pub mod workshop;

/// Enough of a user's text to recognise it in an error message.
pub(crate) fn excerpt(text: &str) -> String {
    excerpt_of(text, 40)
}

pub(crate) fn excerpt_of(text: &str, length: usize) -> String {
    let text = text.trim();
    let mut shown: String = text
        .chars()
        .take(length)
        .map(|symbol| {
            if symbol.is_control() {
                '\u{FFFD}'
            } else {
                symbol
            }
        })
        .collect();
    if text.chars().nth(length).is_some() {
        shown.push('…');
    }
    shown
}
