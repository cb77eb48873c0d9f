//! What the race and step views play: a puzzle's race, or a demonstration.

use serde::{Deserialize, Serialize};

use super::{Job, JobResult};
use crate::{
    demo::{Demo, Trail},
    race::{Outcome, Race, Runner},
    trace::{MapLights, Watcher, steps::Layering},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    Puzzle(Race),
    Demo(Demo),
}

/// What to record of a demonstration. Each is answered as the [`Job`] of its name is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Recording {
    Race,
    Moments { around: u64 },
    Steps { lane: usize, around: u64 },
}

impl Subject {
    pub fn job(self, recording: Recording) -> Job {
        match (self, recording) {
            (Self::Demo(demo), _) => Job::Demo(demo, recording),
            (Self::Puzzle(race), Recording::Race) => Job::Race(race),
            (Self::Puzzle(race), Recording::Moments { around }) => Job::Moments { race, around },
            (Self::Puzzle(race), Recording::Steps { lane, around }) => {
                Job::Steps { race, lane, around }
            }
        }
    }

    /// Each lane's algorithm, as it was written.
    pub fn algos(&self) -> &[String] {
        match self {
            Self::Puzzle(race) => &race.algos,
            Self::Demo(demo) => &demo.algos,
        }
    }

    /// Checks the subject, and gives what a layer is in each lane.
    pub(super) fn layerings(&self) -> JobResult<Vec<Layering>> {
        Ok(match self {
            Self::Puzzle(race) => {
                let lanes = race.lanes()?.into_iter();
                lanes.map(|algo| Layering::of(algo.method)).collect()
            }
            Self::Demo(demo) => vec![demo.kind.about().layering; demo.lanes()?.1.len()],
        })
    }

    pub(super) fn start(&self) -> Vec<u8> {
        match self {
            Self::Puzzle(race) => race.start.to_vec(),
            Self::Demo(_) => Trail::ROOT.0.to_le_bytes().to_vec(),
        }
    }

    pub(super) fn lights(&self) -> MapLights {
        match self {
            Self::Puzzle(race) => MapLights::new(race),
            Self::Demo(_) => MapLights::default(),
        }
    }

    pub(super) fn watch(
        &self,
        runner: &mut Runner,
        lane: usize,
        watcher: &mut dyn Watcher,
    ) -> JobResult<Outcome> {
        let algo = &self.algos()[lane];
        Ok(match self {
            Self::Puzzle(race) => runner.watch(race, &race.read_algo(algo)?, watcher),
            Self::Demo(demo) => demo.watch(algo, Some(watcher))?,
        })
    }
}
