//! One lane's recorded steps, and the hook that keeps them around the player's position.

use std::rc::Rc;

use search_core::{
    job::{self, Job, Reply},
    race::{Algo, Method, Race},
    trace::{
        Progress,
        steps::{Frame, Line, Outline, RECORDED_FROM_START, StepTrace},
    },
};
use yew::prelude::*;

use super::{Row, listing};
use crate::{
    demo::Demonstration,
    draw::{Color, Hue, Look, Painter, Rect},
    engine::{JobState, use_job},
    i18n::{Lang, decimal},
    pictures::board::{BoardPicture, aspect, describe},
    scene::Scene,
    subject::Raced,
    words::method_hue,
};

pub struct Recording {
    pub race: Race,
    /// Where there is one, it is shown in the race's place.
    pub demo: Option<Rc<Demonstration>>,
    pub lane: usize,
    /// For a demonstration, the method that its variant is a kind of.
    pub algo: Algo,
    pub outline: Rc<Outline>,
    pub trace: Rc<StepTrace>,
}

/// Recordings are large, so two are equal only if they are the same one.
impl PartialEq for Recording {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.trace, &other.trace)
    }
}

impl Recording {
    /// The job that records a lane of a scene, and is answered by [`Reply::Steps`].
    pub fn job(scene: &Scene, lane: usize, around: u64) -> Job {
        let subject = match scene.demo.clone() {
            Some(demo) => job::Subject::Demo(demo),
            None => job::Subject::Puzzle(scene.race.clone()),
        };
        subject.job(job::Recording::Steps { lane, around })
    }

    pub fn new(scene: &Scene, lane: usize, outline: Rc<Outline>, trace: Rc<StepTrace>) -> Self {
        let (race, demo) = (scene.race.clone(), scene.subject().demo().cloned());
        let method = demo.as_ref().map(|demo| demo.method(lane));
        let algo = race.read_algo(method.unwrap_or(&scene.algos()[lane]));
        Self {
            algo: algo.expect("a scene's race is valid"),
            race,
            demo,
            lane,
            outline,
            trace,
        }
    }

    pub fn listing(&self, lang: Lang) -> Vec<Row> {
        match &self.demo {
            Some(demo) => demo.listing(self.lane, lang),
            None => listing(&self.algo, lang),
        }
    }

    /// The step at a position, if the trace holds it and the moments on either side.
    pub fn locate(&self, moment: u64, part: u32) -> Option<usize> {
        let step_at = |moment| self.trace.step_at(moment);
        step_at(moment.saturating_sub(1))?;
        Some(
            step_at(moment)?
                .saturating_add(part as usize)
                .min(step_at(moment.saturating_add(1))?),
        )
    }

    pub fn hue(&self) -> Hue {
        let own = self.demo.as_ref().map(|demo| demo.hue(self.lane));
        own.unwrap_or(method_hue(self.algo.method))
    }

    /// The width of a state's picture over its height.
    pub fn state_aspect(&self) -> f64 {
        let own = self.demo.as_ref().map(|demo| demo.aspect());
        own.unwrap_or(aspect(self.race.puzzle))
    }

    /// The width, in ems, at which a state's picture is just legible.
    pub fn state_ems(&self) -> f64 {
        if let Some(demo) = &self.demo {
            return demo.node_ems();
        }
        let puzzle = self.race.puzzle;
        puzzle.columns() as f64 * if puzzle.cells() > 10 { 0.95 } else { 0.8 }
    }

    /// Draws a node's state. `fill` colours it in place of its own colours.
    pub fn draw_state(
        &self,
        painter: &mut dyn Painter,
        node: usize,
        area: Rect,
        fill: Option<Color>,
        look: &Look,
    ) {
        if let Some(demo) = &self.demo {
            return demo.draw_node(painter, area, look, self.trace.state(node), fill);
        }
        let board = BoardPicture::new(self.race.puzzle, self.trace.state(node));
        BoardPicture {
            tile_color: Some(&|_| fill),
            ..board
        }
        .draw(painter, area, look);
    }

    pub fn describe_state(&self, node: usize, lang: Lang) -> String {
        match &self.demo {
            Some(demo) => demo.describe_state(self.trace.state(node), lang),
            None => describe(self.race.puzzle, self.trace.state(node), lang),
        }
    }

    /// The weight of h, for the searches that go by f.
    pub fn weight(&self) -> Option<f64> {
        match self.algo.method {
            Method::Astar(options) => Some(f64::from(options.weight_percent) / 100.0),
            Method::Idastar => Some(1.0),
            _ => None,
        }
    }

    pub fn f(&self, node: usize) -> Option<String> {
        let node = &self.trace.nodes()[node];
        Some(decimal(
            f64::from(node.g) + self.weight()? * f64::from(node.h()?),
            2,
        ))
    }

    /// A node's values in the least space: `2+5=7`, `g2 h5` or `g=2`.
    pub fn values(&self, node: usize, lang: Lang) -> String {
        let record = &self.trace.nodes()[node];
        if let (Some(demo), None) = (&self.demo, record.h()) {
            return demo.node_label(self.trace.state(node), lang);
        }
        match (record.g, record.h(), self.weight().zip(self.f(node))) {
            (g, Some(h), Some((1.0, f))) => format!("{g}+{h}={f}"),
            (g, Some(h), Some((weight, f))) => format!("{g}+{}×{h}={f}", decimal(weight, 2)),
            (g, Some(h), None) => format!("g={g} h={h}"),
            (g, None, _) => format!("g={g}"),
        }
    }
}

/// A recording at one step: all that the step view and its exports show.
#[derive(Clone, PartialEq)]
pub struct Moment {
    pub recording: Rc<Recording>,
    pub step: usize,
    /// Where a whole expansion is told at once, its first step.
    pub told_from: Option<usize>,
}

impl Moment {
    /// `by_line` tells only the step's own line, even where it completes an expansion.
    pub fn new(recording: Rc<Recording>, step: usize, by_line: bool) -> Self {
        let trace = &recording.trace;
        let (moment, part) = trace.position_of(step);
        let is_whole = !by_line && part == 0 && !trace.frame(step).is_end();
        let before = moment
            .checked_sub(1)
            .filter(|_| is_whole)
            .and_then(|before| trace.step_at(before));
        Self {
            told_from: before.map(|step| step + 1),
            recording,
            step,
        }
    }

    pub fn frame(&self) -> Frame<'_> {
        self.recording.trace.frame(self.step)
    }

    /// The frames that this moment tells of.
    pub fn told(&self) -> impl DoubleEndedIterator<Item = Frame<'_>> {
        (self.told_from.unwrap_or(self.step)..=self.step)
            .map(|step| self.recording.trace.frame(step))
    }

    /// The node to look at.
    pub fn current(&self) -> usize {
        let expanded = self.told().find(|frame| frame.line() == Line::Expand);
        expanded.unwrap_or(self.frame()).focus()
    }
}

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
    around: u64,
    recording: Option<Rc<Recording>>,
}

/// The lane's latest recording, which is replayed whenever `position` leaves it. The old one stays
/// until the new one comes, but never outlives its race.
#[hook]
pub fn use_recording(
    scene: &Scene,
    lane: usize,
    position: u64,
) -> (Option<Rc<Recording>>, JobState<Heard>) {
    let around = if position < RECORDED_FROM_START {
        0
    } else {
        position
    };
    let kept = use_memo(Recording::job(scene, lane, 0), |_| {
        std::cell::RefCell::new(Kept {
            around,
            recording: None,
        })
    });
    let job = Recording::job(scene, lane, kept.borrow().around);
    let job = use_job(Some(job), gather);
    if let Some((outline, trace)) = job.value.steps.clone() {
        let recording = &mut kept.borrow_mut().recording;
        if !recording
            .as_ref()
            .is_some_and(|old| Rc::ptr_eq(&old.trace, &trace))
        {
            *recording = Some(Rc::new(Recording::new(scene, lane, outline, trace)));
        }
    }
    let recording = kept.borrow().recording.clone();
    let is_outside = recording.as_ref().is_some_and(|recording| {
        recording.trace.step_count() > 0 && recording.locate(position, 0).is_none()
    });
    // A replay under way is left to finish: dragging the scrubber would otherwise restart it for ever.
    let (update, is_running) = (use_force_update(), job.is_running());
    use_effect(move || {
        if is_outside && !is_running && kept.borrow().around != around {
            kept.borrow_mut().around = around;
            update.force_update();
        }
    });
    (recording, job)
}
