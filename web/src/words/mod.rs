//! The core's names, reasons and errors, in both languages.

mod algo;
mod expression;
mod puzzle;

pub use algo::{
    algo_detail, algo_title, heuristic_name, method_hue, method_name, method_short_name,
    option_name, option_value, race_error,
};
pub use expression::{definition_error, expression_error};
pub use puzzle::{board_error, goal_name, name_of_goal, puzzle_error, puzzle_name, solvability};
