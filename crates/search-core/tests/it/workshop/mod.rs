//! Written heuristics, the audit and the experiment.

mod audit;
mod experiment;
mod expression;
mod fuzz;

use search_core::{
    expression::{Evaluator, Expression},
    heuristic::Tables,
    puzzle::Puzzle,
};

fn evaluator(expression: &Expression, puzzle: Puzzle) -> Evaluator {
    let tables = &mut Tables::default();
    Evaluator::new(expression, puzzle, &puzzle.ordered(), tables, &mut |_| {})
}
