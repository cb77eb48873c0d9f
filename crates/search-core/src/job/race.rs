//! The jobs of the race view.

use super::{JobResult, Outbox, Reply};
use crate::{
    puzzle::Puzzle,
    race::{Algo, Outcome, Race, Runner},
    spaces::Atlas,
    trace::{MapLights, Sampler, Sampling},
};

/// How many moments on either side of the wanted one come with it, so that stepping on is instant.
pub const MOMENTS_REACH: u64 = 200;

pub(super) fn whole(runner: &mut Runner, race: &Race, outbox: &mut Outbox) -> JobResult {
    let lanes = race.lanes()?;
    let outcomes = sample_lanes(runner, race, &lanes, &Sampling::Whole, outbox);
    let answers = || {
        lanes
            .iter()
            .zip(&outcomes)
            .filter_map(|(algo, outcome)| Some((algo, outcome.as_ref()?.answer.as_ref().ok()?)))
    };
    let proved =
        answers().find(|(algo, _)| race.puzzle != Puzzle::Magic && algo.is_optimal(race.puzzle));
    let shortest = match proved {
        Some((_, moves)) => Some(moves.clone()),
        None if answers().next().is_none() => None,
        None => {
            // BFS gives the alphabetically first; elsewhere A* is tried, briefly.
            let reference = race.read_algo(if Atlas::exists_for(race.puzzle) {
                "bfs"
            } else {
                "astar:conflict:ties=deepest"
            })?;
            runner
                .run(
                    &Race {
                        max_nodes: Some(1_000_000),
                        ..race.clone()
                    },
                    &reference,
                )
                .answer
                .ok()
        }
    };
    outbox.send(Reply::Shortest(shortest));
    Ok(())
}

pub(super) fn moments(
    runner: &mut Runner,
    race: &Race,
    around: u64,
    outbox: &mut Outbox,
) -> JobResult {
    let sampling =
        Sampling::Each(around.saturating_sub(MOMENTS_REACH)..=around.saturating_add(MOMENTS_REACH));
    sample_lanes(runner, race, &race.lanes()?, &sampling, outbox);
    Ok(())
}

fn sample_lanes(
    runner: &mut Runner,
    race: &Race,
    lanes: &[Algo],
    sampling: &Sampling,
    outbox: &mut Outbox,
) -> Vec<Option<Outcome>> {
    let lights = MapLights::new(race);
    let sample = |(lane, algo)| {
        let mut progress = |progress| outbox.progress(Reply::Progress { lane, progress });
        let mut sampler =
            Sampler::new(sampling.clone(), &race.start, lights.clone(), &mut progress);
        let outcome = runner.watch(race, algo, &mut sampler);
        let trace = Box::new(sampler.finish(outcome));
        let outcome = trace.outcome.clone();
        outbox.send(Reply::Lane { lane, trace });
        outcome
    };
    lanes.iter().enumerate().map(sample).collect()
}
