//! The jobs of the race view.

use super::{JobResult, Outbox, Reply};
use crate::{
    race::{Race, Runner},
    run::Searchable,
    trace::{Outcome, Sampler, Sampling},
};

/// How many moments on either side of the wanted one come with it, so that stepping on is instant.
pub const MOMENTS_REACH: u64 = 200;

pub(super) fn whole(runner: &mut Runner, race: &Race, outbox: &mut Outbox) -> JobResult {
    let outcomes = sample_lanes(runner, race, &Sampling::Whole, outbox)?;
    outbox.send(Reply::Best(runner.best(race, &outcomes)?));
    Ok(())
}

pub(super) fn moments(runner: &mut Runner, race: &Race, at: u64, outbox: &mut Outbox) -> JobResult {
    let near = at.saturating_sub(MOMENTS_REACH)..=at.saturating_add(MOMENTS_REACH);
    sample_lanes(runner, race, &Sampling::Each(near), outbox).map(drop)
}

pub(super) fn outcomes(runner: &mut Runner, race: &Race, outbox: &mut Outbox) -> JobResult {
    let lanes = race.lanes()?;
    let outcomes = lanes.iter().map(|algo| runner.run(race, algo)).collect();
    outbox.send(Reply::Outcomes(outcomes));
    Ok(())
}

fn sample_lanes(
    runner: &mut Runner,
    race: &Race,
    sampling: &Sampling,
    outbox: &mut Outbox,
) -> JobResult<Vec<Outcome>> {
    let lanes = race.lanes()?;
    let (start, lights) = (race.subject.start_state(), race.subject.lights());
    let sample = |(lane, algo)| {
        let mut progress = |progress| outbox.progress(Reply::Progress { lane, progress });
        let mut sampler = Sampler::new(sampling.clone(), &start, lights.clone(), &mut progress)
            .marking(race.subject.has_numbered_states());
        let outcome = runner.watch(race, algo, &mut sampler);
        let trace = Box::new(sampler.finish(outcome.clone()));
        outbox.send(Reply::Lane { lane, trace });
        outcome
    };
    Ok(lanes.iter().enumerate().map(sample).collect())
}
