//! What the race and step views play: a puzzle's race, or a demonstration.

use serde::{Deserialize, Serialize};

use super::{Job, JobResult, race::shortest};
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

    pub(super) fn lanes(&self) -> &dyn Lanes {
        match self {
            Self::Puzzle(race) => race,
            Self::Demo(demo) => demo,
        }
    }
}

/// What a job needs of a subject in order to record it.
pub(super) trait Lanes {
    /// Checks the subject, and gives what a layer is in each lane.
    fn layerings(&self) -> JobResult<Vec<Layering>>;

    fn start(&self) -> Vec<u8>;

    fn lights(&self) -> MapLights;

    fn watch(
        &self,
        runner: &mut Runner,
        lane: usize,
        watcher: &mut dyn Watcher,
    ) -> JobResult<Outcome>;

    /// The answer to judge the lanes' answers by, where one is known.
    fn best(&self, runner: &mut Runner, outcomes: &[Option<Outcome>]) -> JobResult<Option<String>>;
}

impl Lanes for Race {
    fn layerings(&self) -> JobResult<Vec<Layering>> {
        let lanes = self.lanes()?.into_iter();
        Ok(lanes.map(|algo| Layering::of(algo.method)).collect())
    }

    fn start(&self) -> Vec<u8> {
        self.start.to_vec()
    }

    fn lights(&self) -> MapLights {
        MapLights::new(self)
    }

    fn watch(
        &self,
        runner: &mut Runner,
        lane: usize,
        watcher: &mut dyn Watcher,
    ) -> JobResult<Outcome> {
        Ok(runner.watch(self, &self.read_algo(&self.algos[lane])?, watcher))
    }

    fn best(&self, runner: &mut Runner, outcomes: &[Option<Outcome>]) -> JobResult<Option<String>> {
        shortest(runner, self, outcomes)
    }
}

impl Lanes for Demo {
    fn layerings(&self) -> JobResult<Vec<Layering>> {
        Ok(vec![self.kind.about().layering; self.lanes()?.1.len()])
    }

    fn start(&self) -> Vec<u8> {
        Trail::ROOT.0.to_le_bytes().to_vec()
    }

    fn lights(&self) -> MapLights {
        MapLights::default()
    }

    fn watch(&self, _: &mut Runner, lane: usize, watcher: &mut dyn Watcher) -> JobResult<Outcome> {
        Ok(Demo::watch(self, &self.algos[lane], Some(watcher))?)
    }

    fn best(&self, _: &mut Runner, _: &[Option<Outcome>]) -> JobResult<Option<String>> {
        let Some(referee) = self.kind.about().referee else {
            return Ok(None);
        };
        let unlimited = Demo {
            max_nodes: None,
            ..self.clone()
        };
        Ok(unlimited.run(referee)?.answer.ok())
    }
}
