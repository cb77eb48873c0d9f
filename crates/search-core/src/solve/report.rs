//! A solution as `searchlab solve --json` prints it: a race's JSON with one result and its bound.

use serde::Serialize;

use super::{Request, Solution};
use crate::{
    puzzle::{Board, Puzzle},
    race::LaneReport,
};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SolveReport {
    pub puzzle: Puzzle,
    pub start: Board,
    pub goal: Board,
    pub results: [SolveResult; 1],
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SolveResult {
    #[serde(flatten)]
    pub lane: LaneReport,
    /// `None` for an unsolvable board.
    pub lower_bound: Option<u32>,
}

impl SolveReport {
    pub fn new(request: Request, solution: Option<Solution>, millis: f64) -> Self {
        let counts = solution
            .as_ref()
            .map(|solution| solution.counts)
            .unwrap_or_default();
        let lower_bound = solution.as_ref().map(|solution| solution.lower_bound);
        let lane = LaneReport {
            algo: "solve".into(),
            status: if solution.is_some() {
                "solved"
            } else {
                "unsolvable"
            },
            length: solution.as_ref().map(|solution| solution.moves.len()),
            optimal: solution.as_ref().is_some_and(Solution::is_optimal),
            moves: solution.map(|solution| solution.moves),
            expanded: counts.expanded,
            generated: counts.generated,
            stored: counts.stored,
            peak_frontier: counts.peak_frontier,
            millis: (millis * 1000.0).round() / 1000.0,
            comparisons: None,
            limit: None,
        };
        Self {
            puzzle: request.puzzle,
            start: request.start,
            goal: request.goal,
            results: [SolveResult { lane, lower_bound }],
        }
    }
}
