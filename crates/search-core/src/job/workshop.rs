//! The jobs of the workshop.

use std::ops::ControlFlow;

use super::{JobResult, Outbox, Reply};
use crate::{
    race::Runner,
    workshop::{Audit, Experiment, Update},
};

pub(super) fn audit(runner: &mut Runner, audit: &Audit, outbox: &mut Outbox) -> JobResult {
    outbox.send(Reply::Audit(Box::new(audit.run(runner)?)));
    Ok(())
}

pub(super) fn experiment(
    runner: &mut Runner,
    experiment: &Experiment,
    outbox: &mut Outbox,
) -> JobResult {
    Ok(experiment.run(runner, &mut |update| {
        match update {
            Update::Progress { .. } => outbox.progress(Reply::Experiment(update)),
            _ => outbox.send(Reply::Experiment(update)),
        }
        ControlFlow::Continue(())
    })?)
}
