//! One sentence on what just happened, and why.

mod expansion;
mod failure;
mod line;

use search_core::{
    race::Method,
    search::{Failure, Side},
    trace::steps::Frame,
};

use super::{Moment, Recording};
use crate::i18n::Lang;

pub fn sentence(moment: &Moment, lang: Lang) -> String {
    let teller = Teller {
        recording: &moment.recording,
        frame: moment.frame(),
        lang,
    };
    match (&moment.recording.outline.outcome.answer, moment.told_from) {
        (Err(Failure::GaveUp(limit)), _) if teller.frame.is_end() => teller.gave_up(*limit),
        (_, told_from) => match &moment.recording.demo {
            Some(demo) => demo.sentence(moment, lang),
            None if told_from.is_some() => teller.expansion(moment),
            None => teller.line(),
        },
    }
}

#[derive(Clone, Copy)]
struct Teller<'a> {
    recording: &'a Recording,
    frame: Frame<'a>,
    lang: Lang,
}

impl Teller<'_> {
    fn method(self) -> Method {
        self.recording.algo.method
    }

    /// The g, h and f of the step's node.
    fn values(self) -> (u32, u32, String) {
        let node = self.frame.focus();
        let record = &self.frame.trace.nodes()[node];
        (
            record.g,
            record.h().unwrap_or(0),
            self.recording.f(node).unwrap_or_default(),
        )
    }

    fn side(self) -> Side {
        self.frame.trace.nodes()[self.frame.focus()].side()
    }

    fn side_name(self, side: Side) -> &'static str {
        match side {
            Side::Forward => self.lang.pick("the start's side", "起点一端"),
            Side::Backward => self.lang.pick("the goal's side", "目标一端"),
        }
    }
}
