//! A finished race, as `searchlab race --json` prints it and the JavaScript API returns it.

use serde::Serialize;

use super::{Race, Runner};
use crate::{
    run::{Amount, Given, RaceError, Searchable},
    search::Failure,
    trace::Outcome,
};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RaceReport<Lane = LaneReport> {
    #[serde(flatten)]
    pub given: Given,
    pub results: Vec<Lane>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LaneReport {
    pub algo: String,
    pub status: &'static str,
    pub length: Option<usize>,
    pub cost: Option<Amount>,
    pub moves: Option<String>,
    /// Only where the states have names, and null unless solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<Option<Vec<String>>>,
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
    /// What a demonstration's judge would print. As text, since a count may have 31 digits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
}

impl LaneReport {
    /// It claims no optimality.
    pub fn new(algo: &str, subject: &impl Searchable, outcome: &Outcome, millis: f64) -> Self {
        let counts = outcome.counts;
        let names = subject.path_names(outcome.moves().unwrap_or_default());
        Self {
            algo: algo.to_owned(),
            status: outcome.status(),
            length: outcome.length(),
            cost: outcome.cost().map(|cost| subject.costs().amount(cost)),
            moves: outcome.moves().map(|moves| subject.spell(moves)),
            path: names.map(|names| outcome.moves().map(|_| names)),
            optimal: false,
            expanded: counts.expanded,
            generated: counts.generated,
            stored: counts.stored,
            peak_frontier: counts.peak_frontier,
            millis: (millis * 1000.0).round() / 1000.0,
            comparisons: None,
            limit: match outcome.answer {
                Err(Failure::GaveUp(limit)) => Some(limit.name()),
                _ => None,
            },
            answer: subject.judge_answer(outcome),
        }
    }
}

impl Runner {
    /// Runs every lane in turn. `clock` gives milliseconds since any fixed time.
    pub fn report(
        &mut self,
        race: &Race<impl Searchable>,
        clock: &dyn Fn() -> f64,
    ) -> Result<RaceReport, RaceError> {
        let lanes = race.lanes()?;
        let results = race.algos.iter().zip(&lanes).map(|(written, algo)| {
            let began = clock();
            let outcome = self.run(race, algo);
            let comparisons = outcome.counts.comparisons;
            LaneReport {
                optimal: outcome.answer.is_ok() && algo.is_optimal(),
                comparisons: algo.method.counts_comparisons().then_some(comparisons),
                ..LaneReport::new(written, &race.subject, &outcome, clock() - began)
            }
        });
        Ok(RaceReport {
            given: race.subject.given(),
            results: results.collect(),
        })
    }
}
