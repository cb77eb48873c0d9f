//! The job of the Solve button.

use super::{JobResult, Outbox, Reply};
use crate::{
    race::Runner,
    solve::{Request, solve},
};

pub(super) fn run(runner: &Runner, request: &Request, outbox: &mut Outbox) -> JobResult {
    let clock = outbox.clock;
    let watch = &mut |progress| outbox.send(Reply::Solving(progress));
    let solution = solve(request, &runner.tables.patterns, clock, watch)?;
    outbox.send(Reply::Solved(solution));
    Ok(())
}
