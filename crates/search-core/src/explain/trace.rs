//! The verdict on a trace, with what was read of it.

use serde::{Deserialize, Serialize};

use super::{
    Inquiry, Mistake,
    mistake::{Diagnosis, diagnose},
};
use crate::{
    race::Runner,
    replay::{Convention, Fault, Steps, Wrong, lines},
    run::RaceError,
    search::{Failure, Limit},
    text::{excerpt_of, is_garbled},
    trace::Outcome,
};

pub const MAX_TRACE_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub reading: Reading,
    /// Of the search as far as the trace is right.
    pub outcome: Outcome,
    pub wrong: Option<Wrong>,
    pub mistake: Option<Mistake>,
    /// With no such mistake: a rule as right, by which it goes wrong only at a later step.
    pub later: Option<(String, u64)>,
    /// The steps up to the wrong one, a state to a line, for a lane to follow.
    pub followed: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub states: usize,
    /// Lines that hold something, but no step.
    pub skipped: usize,
    /// The first lines and the last, and those around the wrong step.
    pub sample: Vec<Line>,
    /// Where the wrong step begins, if it is there at all.
    pub wrong_line: Option<usize>,
    pub convention: Convention,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub number: usize,
    pub text: String,
    /// The first and last step that it is part of, from 1. `None` if it was skipped.
    pub steps: Option<[usize; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum TraceError {
    #[error("{}", RaceError::CannotFollow)]
    CannotFollow,
    #[error("the trace holds no state of this problem")]
    NoStates,
    #[error("the trace is not UTF-8 text: save it as UTF-8")]
    Garbled,
    #[error("the trace is right until it passes the {} limit, and the rest is unchecked", .0.name())]
    Limit(Limit),
}

impl Inquiry {
    pub fn check(&self, runner: &mut Runner, text: &str) -> Result<Verdict, TraceError> {
        let Self { race, algo, .. } = self;
        let rules = race.rules(algo).ok_or(TraceError::CannotFollow)?;
        let steps = race.read_trace(text).ok_or(TraceError::CannotFollow)?;
        if steps.lines.is_empty() && !text.trim().is_empty() {
            return Err(if is_garbled(text) {
                TraceError::Garbled
            } else {
                TraceError::NoStates
            });
        }
        let (outcome, wrong) = runner.follow(race, algo, &steps, rules, None);
        if let Err(Failure::GaveUp(limit)) = outcome.answer {
            return Err(TraceError::Limit(limit));
        }
        // The words that tell a step from the states beside it may be among those that were lost.
        if wrong.is_some() && is_garbled(text) {
            return Err(TraceError::Garbled);
        }
        let may_be_mistake =
            |wrong: &&Wrong| !matches!(wrong.fault, Fault::NotAState(_) | Fault::NotTheStart);
        let diagnosis = (wrong.as_ref().filter(may_be_mistake))
            .map(|wrong| diagnose(runner, self, &steps, rules, wrong));
        let Diagnosis { mistake, later } = diagnosis.unwrap_or_default();
        let wrong_step = wrong.as_ref().map(|it| it.step as usize);
        let states = steps.states().take(wrong_step.unwrap_or(usize::MAX));
        let followed: Vec<String> = states
            .filter_map(|it| race.subject.state_text(it))
            .collect();
        Ok(Verdict {
            reading: reading(text, &steps, wrong_step),
            outcome,
            wrong,
            mistake,
            later,
            followed: followed.join("\n"),
        })
    }
}

fn reading(text: &str, steps: &Steps, wrong_step: Option<usize>) -> Reading {
    const AT_EACH_END: usize = 12;
    const AROUND: usize = 4;
    let wrong_line = wrong_step
        .and_then(|step| steps.lines.get(step - 1))
        .map(|it| it[0]);
    let last_step = steps.lines.last().map_or(0, |it| it[1]);
    let (total, mut skipped, mut sample) = (lines(text).count(), 0, Vec::new());
    for (line, number) in lines(text).zip(1..).filter(|it| !it.0.trim().is_empty()) {
        let first = steps.lines.partition_point(|it| it[1] < number) + 1;
        let last = steps.lines.partition_point(|it| it[0] <= number);
        skipped += usize::from(first > last);
        let is_near = |line: usize| line.abs_diff(number) <= AROUND;
        if number <= AT_EACH_END
            || number + AT_EACH_END > total
            || is_near(last_step)
            || wrong_line.is_some_and(is_near)
        {
            let steps = (first <= last).then_some([first, last]);
            sample.push(Line {
                number,
                text: excerpt_of(&line.replace('\t', " "), 100),
                steps,
            });
        }
    }
    Reading {
        states: steps.count(),
        skipped,
        sample,
        wrong_line,
        convention: steps.convention,
    }
}
