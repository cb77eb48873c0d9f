//! What the page asks of the worker, and what it hears back. Both travel as postcard bytes.

mod judge;
mod outcomes;
mod race;
mod solve;
mod steps;
mod subject;
mod workshop;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub use judge::{JudgeJob, JudgeOutput, MAX_OUTPUT_BYTES, Ruling, Wish};
pub use race::MOMENTS_REACH;
pub use subject::{Recording, Subject};

use crate::{
    demo::Demo,
    heuristic::Breakdown,
    judge::{InputError, TableRace},
    puzzle::Board,
    race::{Outcome, Race, Runner},
    trace::{
        LaneTrace, Progress,
        steps::{Outline, StepTrace},
    },
    workshop::{Audit, AuditReport, Experiment, Update},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// One [`Reply::Audit`].
    Audit(Audit),
    /// A stream of [`Reply::Experiment`].
    Experiment(Experiment),
    /// Runs each lane and records nothing: one [`Reply::Outcomes`].
    Outcomes(Race),
    /// One [`Reply::Judge`].
    Judge(JudgeJob),
    /// Starts and goals on the magic board: one [`Reply::TableRace`].
    TableRace(Vec<(Board, Board)>),
    /// Runs each lane to its end: [`Reply::Progress`] and a [`Reply::Lane`] for each, then [`Reply::Shortest`].
    Race(Race),
    /// Replays each lane to sample every moment within [`MOMENTS_REACH`] of one: a [`Reply::Lane`] for each.
    Moments { race: Race, around: u64 },
    /// How a lane's heuristic adds up on one board.
    Breakdown {
        race: Race,
        lane: usize,
        tiles: Vec<u8>,
    },
    /// Records one lane line by line, over moments that include `around`, or the end if that is sooner.
    Steps {
        race: Race,
        lane: usize,
        around: u64,
    },
    /// The three jobs above, for a demonstration. [`Reply::Shortest`] is the right answer, where
    /// a variant may give another.
    Demo(Demo, Recording),
    /// Finds the best answer it can: [`Reply::Solving`] meanwhile, then [`Reply::Solved`].
    Solve(crate::solve::Request),
}

/// Every job ends with [`Reply::Done`] or [`Reply::Failed`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Audit(Box<AuditReport>),
    Experiment(Update),
    Outcomes(Vec<Outcome>),
    Judge(Box<Result<Ruling, InputError>>),
    TableRace(TableRace),
    Progress {
        lane: usize,
        progress: Progress,
    },
    Lane {
        lane: usize,
        trace: Box<LaneTrace>,
    },
    /// A shortest path, to judge the lanes' answers by, where one is known. On `magic` it is the alphabetically first.
    Shortest(Option<String>),
    Steps {
        outline: Box<Outline>,
        trace: Box<StepTrace>,
    },
    Solving(crate::solve::Progress),
    /// `None` if the board is unsolvable.
    Solved(Option<crate::solve::Solution>),
    Breakdown(Breakdown),
    Done,
    /// The job was not valid. The page checks jobs first, so this English text marks a fault of its own.
    Failed(String),
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("postcard can write every job and reply")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// Does jobs one after another, and keeps its tables between them.
#[derive(Default)]
pub struct Engine {
    pub runner: Runner,
    last_outline: steps::LastOutline,
    judge: judge::LastJudge,
}

impl Engine {
    /// `clock` gives milliseconds since any fixed time.
    pub fn run(&mut self, job: Job, clock: &dyn Fn() -> f64, emit: &mut dyn FnMut(Reply)) {
        let mut outbox = Outbox {
            clock,
            emit,
            last_progress: clock(),
        };
        let result = match job {
            Job::Audit(audit) => workshop::audit(&mut self.runner, &audit, &mut outbox),
            Job::Experiment(experiment) => {
                workshop::experiment(&mut self.runner, &experiment, &mut outbox)
            }
            Job::Breakdown { race, lane, tiles } => {
                steps::break_down(&mut self.runner, &race, lane, &tiles, &mut outbox)
            }
            Job::Steps { race, lane, around } => self.record(
                Subject::Puzzle(race),
                Recording::Steps { lane, around },
                &mut outbox,
            ),
            Job::Demo(demo, recording) => self.record(Subject::Demo(demo), recording, &mut outbox),
            Job::Outcomes(race) => outcomes::run(&mut self.runner, &race, &mut outbox),
            Job::Judge(job) => {
                outbox.send(Reply::Judge(Box::new(self.judge.rule(job))));
                Ok(())
            }
            Job::TableRace(queries) => {
                outbox.send(Reply::TableRace(TableRace::run(&queries)));
                Ok(())
            }
            Job::Solve(request) => solve::run(&self.runner, &request, &mut outbox),
            Job::Race(race) => self.record(Subject::Puzzle(race), Recording::Race, &mut outbox),
            Job::Moments { race, around } => self.record(
                Subject::Puzzle(race),
                Recording::Moments { around },
                &mut outbox,
            ),
        };
        outbox.send(result.map_or_else(|error| Reply::Failed(error.to_string()), |()| Reply::Done));
    }

    fn record(&mut self, subject: Subject, recording: Recording, outbox: &mut Outbox) -> JobResult {
        let (runner, last) = (&mut self.runner, &mut self.last_outline);
        match recording {
            Recording::Race => race::whole(runner, &subject, outbox),
            Recording::Moments { around } => race::moments(runner, &subject, around, outbox),
            Recording::Steps { lane, around } => {
                steps::record(runner, last, subject, lane, around, outbox)
            }
        }
    }
}

/// Where a job sends its replies.
pub(crate) struct Outbox<'a> {
    pub clock: &'a dyn Fn() -> f64,
    emit: &'a mut dyn FnMut(Reply),
    last_progress: f64,
}

impl Outbox<'_> {
    const PROGRESS_MILLIS: f64 = 60.0;

    pub fn send(&mut self, reply: Reply) {
        (self.emit)(reply);
    }

    /// Sends a reply that the next one makes stale, but only as often as a person can read it.
    pub fn progress(&mut self, reply: Reply) {
        let now = (self.clock)();
        if now - self.last_progress >= Self::PROGRESS_MILLIS {
            self.last_progress = now;
            self.send(reply);
        }
    }
}

/// Why a job could not be done.
pub(crate) type JobResult<T = ()> = Result<T, Box<dyn std::error::Error>>;
