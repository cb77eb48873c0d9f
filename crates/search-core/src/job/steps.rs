//! The jobs of the step view.

use super::{JobResult, Outbox, Reply};
use crate::{
    race::{Race, Runner},
    run::Searchable,
    search::Failure,
    trace::{
        Outcome,
        steps::{Outline, Outliner, Recorder, window_around},
    },
};

/// The race and lane last stepped through, and their outline, which takes a whole run to learn.
pub(super) type LastOutline = Option<(Race, usize, Outline)>;

pub(super) fn record(
    runner: &mut Runner,
    last: &mut LastOutline,
    race: Race,
    lane: usize,
    around: u64,
    outbox: &mut Outbox,
) -> JobResult {
    let lanes = race.lanes()?;
    let algo = lanes.get(lane).ok_or("the race has no such lane")?;
    let mut progress = |progress| outbox.progress(Reply::Progress { lane, progress });
    let outline = match last.take() {
        Some((seen, seen_lane, outline)) if seen == race && seen_lane == lane => outline,
        _ => {
            let mut outliner = Outliner::new(algo.layering(), &mut progress);
            let outcome = runner.watch(&race, algo, &mut outliner);
            let strayed_to = strayed_to(&race, &outcome);
            Outline {
                strayed_to,
                ..outliner.finish(outcome)
            }
        }
    };
    let window = window_around(around.min(outline.outcome.counts.expanded));
    let (state_bytes, lights) = (race.subject.start_state().len(), race.subject.lights());
    let mut recorder = Recorder::new(window, state_bytes, lights, &mut progress)
        .marking(race.subject.has_numbered_states());
    runner.watch(&race, algo, &mut recorder);
    let trace = Box::new(recorder.finish());
    outbox.send(Reply::Steps {
        outline: Box::new(outline.clone()),
        trace,
    });
    *last = Some((race, lane, outline));
    Ok(())
}

fn strayed_to(race: &Race, outcome: &Outcome) -> Option<Vec<u8>> {
    let text = race
        .trace
        .as_deref()
        .filter(|_| outcome.answer == Err(Failure::Strayed))?;
    let steps = race.read_trace(text)?;
    steps
        .states()
        .nth(outcome.counts.expanded as usize)
        .map(Vec::from)
}
