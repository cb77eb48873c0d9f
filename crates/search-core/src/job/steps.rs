//! The job of the step view.

use super::{JobResult, Outbox, Reply, Subject};
use crate::{
    heuristic::Breakdown,
    puzzle::Board,
    race::{Race, Runner},
    trace::steps::{Outline, Outliner, Recorder, window_around},
};

/// The subject and lane last stepped through, and their outline, which takes a whole run to learn.
pub(super) type LastOutline = Option<(Subject, usize, Outline)>;

pub(super) fn record(
    runner: &mut Runner,
    last: &mut LastOutline,
    subject: Subject,
    lane: usize,
    around: u64,
    outbox: &mut Outbox,
) -> JobResult {
    let lanes = subject.lanes();
    let layerings = lanes.layerings()?;
    let &layering = layerings.get(lane).ok_or("the race has no such lane")?;
    let mut progress = |progress| outbox.progress(Reply::Progress { lane, progress });
    let outline = match last.take() {
        Some((seen, seen_lane, outline)) if seen == subject && seen_lane == lane => outline,
        _ => {
            let mut outliner = Outliner::new(layering, &mut progress);
            let outcome = lanes.watch(runner, lane, &mut outliner)?;
            outliner.finish(outcome)
        }
    };
    let window = window_around(around.min(outline.outcome.counts.expanded));
    let state_bytes = lanes.start().len();
    let mut recorder = Recorder::new(window, state_bytes, lanes.lights(), &mut progress);
    lanes.watch(runner, lane, &mut recorder)?;
    let trace = Box::new(recorder.finish());
    outbox.send(Reply::Steps {
        outline: Box::new(outline.clone()),
        trace,
    });
    *last = Some((subject, lane, outline));
    Ok(())
}

pub(super) fn break_down(
    runner: &mut Runner,
    race: &Race,
    lane: usize,
    tiles: &[u8],
    outbox: &mut Outbox,
) -> JobResult {
    let algo = race
        .lanes()?
        .into_iter()
        .nth(lane)
        .ok_or("the race has no such lane")?;
    let board = Board::new(race.puzzle, tiles)?;
    let builtin = algo.heuristic.and_then(|heuristic| heuristic.builtin());
    let breakdown = builtin.map(|builtin| {
        runner
            .tables
            .breakdown(builtin, race.puzzle, &race.goal, &board)
    });
    outbox.send(Reply::Breakdown(breakdown.unwrap_or(Breakdown::Whole)));
    Ok(())
}
