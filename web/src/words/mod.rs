//! The core's names, reasons and errors, in both languages.

mod puzzle;

pub use puzzle::{board_error, goal_name, puzzle_error, puzzle_name, solvability};
