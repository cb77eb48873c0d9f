//! Keeps a lane's recording around the player's position.

use std::{cell::RefCell, rc::Rc};

use search_core::{
    job::Reply,
    trace::{
        Progress,
        steps::{Outline, RECORDED_FROM_START, StepTrace},
    },
};
use yew::prelude::*;

use crate::{
    engine::{JobState, use_job},
    subject::{Lineup, Recording},
};

#[derive(Clone, Default)]
pub struct Heard {
    pub progress: Option<Progress>,
    steps: Option<(Rc<Outline>, Rc<StepTrace>)>,
}

fn gather(heard: &mut Heard, reply: Reply) {
    match reply {
        Reply::Progress { progress, .. } => heard.progress = Some(progress),
        Reply::Steps { outline, trace } => heard.steps = Some((outline.into(), trace.into())),
        _ => {}
    }
}

struct Kept {
    /// The moment that the worker is asked for, if any is.
    around: Option<u64>,
    recording: Option<Rc<Recording>>,
}

/// The lane's latest recording, which is replayed whenever `position` leaves it. The old one stays
/// until the new one comes, but never outlives its race. A return to it cancels the replay.
#[hook]
pub fn use_recording(
    lineup: &Rc<Lineup>,
    lane: usize,
    position: u64,
) -> (Option<Rc<Recording>>, JobState<Heard>) {
    let around = if position < RECORDED_FROM_START {
        0
    } else {
        position
    };
    let kept = use_memo(Recording::job(lineup, lane, 0), |_| {
        RefCell::new(Kept {
            around: Some(around),
            recording: None,
        })
    });
    let asked = kept.borrow().around;
    let job = asked.map(|around| Recording::job(lineup, lane, around));
    let job = use_job(job, gather);
    if let Some((outline, trace)) = job.value.steps.clone() {
        let recording = &mut kept.borrow_mut().recording;
        if !recording
            .as_ref()
            .is_some_and(|old| Rc::ptr_eq(&old.trace, &trace))
        {
            *recording = Some(Recording::new(lineup, lane, outline, trace));
        }
    }
    let recording = kept.borrow().recording.clone();
    let is_outside = recording.as_ref().is_some_and(|recording| {
        recording.trace.step_count() > 0 && recording.locate(position, 0).is_none()
    });
    let wanted = match is_outside {
        // A replay under way is left to finish: dragging the scrubber would otherwise restart it for ever.
        true if !job.is_running() => Some(around),
        false if recording.is_some() && job.value.steps.is_none() => None,
        _ => asked,
    };
    let update = use_force_update();
    use_effect(move || {
        if wanted != asked {
            kept.borrow_mut().around = wanted;
            update.force_update();
        }
    });
    (recording, job)
}
