//! A race whose results are wanted, but not its trace.

use super::{JobResult, Outbox, Reply};
use crate::race::{Race, Runner};

pub(super) fn run(runner: &mut Runner, race: &Race, outbox: &mut Outbox) -> JobResult {
    let lanes = race.lanes()?;
    let outcomes = lanes.iter().map(|algo| runner.run(race, algo)).collect();
    outbox.send(Reply::Outcomes(outcomes));
    Ok(())
}
