//! The jobs of the race view.

use super::{JobResult, Outbox, Reply, subject::Lanes};
use crate::{
    puzzle::Puzzle,
    race::{Outcome, Race, Runner},
    spaces::Atlas,
    trace::{Sampler, Sampling},
};

/// How many moments on either side of the wanted one come with it, so that stepping on is instant.
pub const MOMENTS_REACH: u64 = 200;

pub(super) fn whole(runner: &mut Runner, subject: &dyn Lanes, outbox: &mut Outbox) -> JobResult {
    let outcomes = sample_lanes(runner, subject, &Sampling::Whole, outbox)?;
    let best = subject.best(runner, &outcomes)?;
    outbox.send(Reply::Shortest(best));
    Ok(())
}

pub(super) fn shortest(
    runner: &mut Runner,
    race: &Race,
    outcomes: &[Option<Outcome>],
) -> JobResult<Option<String>> {
    let lanes = race.lanes()?;
    let answers = || {
        lanes
            .iter()
            .zip(outcomes)
            .filter_map(|(algo, outcome)| Some((algo, outcome.as_ref()?.answer.as_ref().ok()?)))
    };
    let proved =
        answers().find(|(algo, _)| race.puzzle != Puzzle::Magic && algo.is_optimal(race.puzzle));
    Ok(match proved {
        Some((_, moves)) => Some(moves.clone()),
        None if answers().next().is_none() => None,
        None => {
            // BFS gives the alphabetically first; elsewhere A* is tried, briefly.
            let reference = race.read_algo(if Atlas::exists_for(race.puzzle) {
                "bfs"
            } else {
                "astar:conflict:ties=deepest"
            })?;
            let brief = Race {
                max_nodes: Some(1_000_000),
                ..race.clone()
            };
            // Watched like the lanes, so that the light engine holds each search only once.
            runner.watch(&brief, &reference, &mut ()).answer.ok()
        }
    })
}

pub(super) fn moments(
    runner: &mut Runner,
    subject: &dyn Lanes,
    around: u64,
    outbox: &mut Outbox,
) -> JobResult {
    let sampling =
        Sampling::Each(around.saturating_sub(MOMENTS_REACH)..=around.saturating_add(MOMENTS_REACH));
    sample_lanes(runner, subject, &sampling, outbox).map(drop)
}

fn sample_lanes(
    runner: &mut Runner,
    subject: &dyn Lanes,
    sampling: &Sampling,
    outbox: &mut Outbox,
) -> JobResult<Vec<Option<Outcome>>> {
    let lanes = subject.layerings()?.len();
    let (start, lights) = (subject.start(), subject.lights());
    let sample = |lane| {
        let mut progress = |progress| outbox.progress(Reply::Progress { lane, progress });
        let mut sampler = Sampler::new(sampling.clone(), &start, lights.clone(), &mut progress);
        let outcome = subject.watch(runner, lane, &mut sampler)?;
        let trace = Box::new(sampler.finish(outcome));
        let outcome = trace.outcome.clone();
        outbox.send(Reply::Lane { lane, trace });
        Ok(outcome)
    };
    (0..lanes).map(sample).collect()
}
