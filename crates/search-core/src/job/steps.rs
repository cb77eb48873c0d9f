//! The job of the step view.

use super::{JobResult, Outbox, Reply};
use crate::{
    heuristic::Breakdown,
    puzzle::Board,
    race::{Race, Runner},
    trace::{
        MapLights,
        steps::{Layering, Outline, Outliner, Recorder, window_around},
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
    let algo = race
        .lanes()?
        .into_iter()
        .nth(lane)
        .ok_or("the race has no such lane")?;
    let mut progress = |progress| outbox.progress(Reply::Progress { lane, progress });
    let outline = match last.take() {
        Some((last_race, last_lane, outline)) if last_race == race && last_lane == lane => outline,
        _ => {
            let mut outliner = Outliner::new(Layering::of(algo.method), &mut progress);
            let outcome = runner.watch(&race, &algo, &mut outliner);
            outliner.finish(outcome)
        }
    };
    let window = window_around(around.min(outline.outcome.counts.expanded));
    let mut recorder = Recorder::new(
        window,
        race.start.len(),
        MapLights::new(&race),
        &mut progress,
    );
    runner.watch(&race, &algo, &mut recorder);
    let trace = Box::new(recorder.finish());
    outbox.send(Reply::Steps {
        outline: Box::new(outline.clone()),
        trace,
    });
    *last = Some((race, lane, outline));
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
