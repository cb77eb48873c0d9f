//! The program that a step scene may be open at.

use super::{Scene, View};
use crate::{
    problems,
    subject::{Language, Program},
};

impl Scene {
    pub fn program(&self) -> Option<(Program, Language)> {
        let language = (self.states.step.panel.language()).filter(|_| self.view == View::Step)?;
        let lineup = problems::lineup(&self.race);
        let program = (lineup.subject).program(&lineup.algos[self.stepped_lane()])?;
        Some((program, language))
    }
}
