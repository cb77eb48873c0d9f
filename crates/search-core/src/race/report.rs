//! A finished race, as `searchlab race --json` prints it and the JavaScript API returns it.

use serde::Serialize;

use super::{Algo, Outcome, Race, RaceError, Runner};
use crate::{
    puzzle::{Board, Puzzle},
    search::Failure,
};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RaceReport {
    pub puzzle: Puzzle,
    pub start: Board,
    pub goal: Board,
    pub results: Vec<LaneReport>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LaneReport {
    pub algo: String,
    pub status: &'static str,
    pub length: Option<usize>,
    pub moves: Option<String>,
    pub optimal: bool,
    pub expanded: u64,
    pub generated: u64,
    pub stored: u64,
    pub peak_frontier: u64,
    pub millis: f64,
    /// Only with `seen=list`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comparisons: Option<u64>,
    /// The budget that ran out, only with `gave-up`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<&'static str>,
}

impl LaneReport {
    fn new(written: &str, algo: &Algo, puzzle: Puzzle, outcome: Outcome, millis: f64) -> Self {
        let counts = outcome.counts;
        Self {
            algo: written.to_owned(),
            status: outcome.status(),
            length: outcome.length(),
            optimal: outcome.answer.is_ok() && algo.is_optimal(puzzle),
            expanded: counts.expanded,
            generated: counts.generated,
            stored: counts.stored,
            peak_frontier: counts.peak_frontier,
            millis: (millis * 1000.0).round() / 1000.0,
            comparisons: algo.counts_comparisons().then_some(counts.comparisons),
            limit: if let Err(Failure::GaveUp(limit)) = outcome.answer {
                Some(limit.name())
            } else {
                None
            },
            moves: outcome.answer.ok(),
        }
    }
}

impl Runner {
    /// Runs every lane in turn. `clock` gives milliseconds since any fixed time.
    pub fn report(
        &mut self,
        race: &Race,
        clock: &dyn Fn() -> f64,
    ) -> Result<RaceReport, RaceError> {
        let lanes = race.lanes()?;
        let results = race.algos.iter().zip(&lanes).map(|(written, algo)| {
            let began = clock();
            let outcome = self.run(race, algo);
            LaneReport::new(written, algo, race.puzzle, outcome, clock() - began)
        });
        Ok(RaceReport {
            puzzle: race.puzzle,
            start: race.start.clone(),
            goal: race.goal.clone(),
            results: results.collect(),
        })
    }
}
