//! Runs the lanes of any race within their budgets.

use super::{PuzzleRace, Race};
use crate::{
    heuristic::{Estimator, Tables},
    replay::{Rules, Steps, Wrong, replay},
    run::{Algo, AnyProblem, RaceError, Run, Searchable},
    search::{Budget, Counts, Failure},
    trace::{Found, Outcome, Watcher},
};

/// Runs lanes, and keeps their tables for the next.
pub struct Runner {
    pub tables: Tables,
    memory_bytes: u64,
}

impl Default for Runner {
    /// A browser tab must stay under 1 GiB with its tables and the page itself.
    fn default() -> Self {
        let memory_bytes = if cfg!(target_family = "wasm") {
            800 << 20
        } else {
            Budget::nodes(0).memory_bytes
        };
        Self::with_memory(memory_bytes)
    }
}

impl Runner {
    pub fn with_memory(memory_bytes: u64) -> Self {
        Self {
            tables: Tables::default(),
            memory_bytes,
        }
    }

    /// Runs at full speed.
    pub fn run(&mut self, race: &Race<impl Searchable>, algo: &Algo) -> Outcome {
        if let Some((steps, rules)) = trace(race, algo) {
            return self.follow(race, algo, &steps, rules, None).0;
        }
        refusal(race).unwrap_or_else(|| race.subject.search(self.silent(race, algo)))
    }

    /// Runs with every event shown to `watcher`.
    pub fn watch(
        &mut self,
        race: &Race<impl Searchable>,
        algo: &Algo,
        watcher: &mut dyn Watcher,
    ) -> Outcome {
        if let Some((steps, rules)) = trace(race, algo) {
            return self.follow(race, algo, &steps, rules, Some(watcher)).0;
        }
        let mut run = self.silent(race, algo);
        run.watcher = Some(watcher);
        refusal(race).unwrap_or_else(|| race.subject.search(run))
    }

    /// Follows a trace on the lane's problem, even where it is proved to have no solution.
    pub fn follow(
        &mut self,
        race: &Race<impl Searchable>,
        algo: &Algo,
        steps: &Steps,
        rules: Rules,
        mut watcher: Option<&mut dyn Watcher>,
    ) -> (Outcome, Option<Wrong>) {
        let (start, mut wrong) = (race.subject.start_state(), None);
        let outcome = self.visit(race, algo, &mut |problem, budget| {
            let outcome;
            (outcome, wrong) = replay(problem, &start, steps, rules, budget, watcher.take());
            outcome
        });
        (outcome, wrong)
    }

    /// Lets `guest` search the lane's problem. One that takes no guests runs the lane instead.
    pub fn visit(
        &mut self,
        race: &Race<impl Searchable>,
        algo: &Algo,
        guest: &mut dyn FnMut(&AnyProblem, Budget) -> Outcome,
    ) -> Outcome {
        let run = self.silent(race, algo);
        let budget = run.budget;
        let guest = &mut |problem: &AnyProblem| guest(problem, budget);
        race.subject.search(Run {
            guest: Some(guest),
            watcher: None,
            ..run
        })
    }

    /// Runs with an estimator that many races to one goal share.
    pub(crate) fn run_with(&mut self, race: &PuzzleRace, algo: &Algo, h: &Estimator) -> Outcome {
        race.search_with(self.silent(race, algo), h)
    }

    /// The plain algorithm's outcome by a fast path, if the lane has one.
    pub fn run_fast(&mut self, race: &PuzzleRace, algo: &Algo) -> Option<Outcome> {
        race.search_fast(&self.silent(race, algo))
    }

    /// The plain algorithm with no observer.
    pub fn run_plain(&mut self, race: &PuzzleRace, algo: &Algo) -> Outcome {
        let estimator = race.estimator(algo, &mut self.tables, &mut |_| {});
        race.search_plain(self.silent(race, algo), &estimator)
    }

    /// The answer to judge the lanes' answers by, if one can be had quickly.
    pub fn best(&mut self, race: &Race, ends: &[Outcome]) -> Result<Option<Found>, RaceError> {
        let lanes = race.lanes()?;
        let answers = lanes.iter().zip(ends).filter(|(_, end)| end.answer.is_ok());
        let referee = race.subject.referee();
        let Some(referee) = referee.filter(|_| answers.clone().next().is_some()) else {
            return Ok(None);
        };
        let mut trusted = answers.filter(|(algo, _)| referee.trusts_lanes && algo.is_optimal());
        if let Some((_, end)) = trusted.next() {
            return Ok(end.answer.clone().ok());
        }
        let brief = Race {
            max_nodes: Some(1_000_000),
            ..race.clone()
        };
        Ok(self.run(&brief, &race.read_algo(referee.algo)?).answer.ok())
    }

    fn silent<'a, S>(&'a mut self, race: &Race<S>, algo: &'a Algo) -> Run<'a> {
        Run {
            algo,
            budget: Budget {
                max_nodes: race.max_nodes.unwrap_or(algo.default_max_nodes()),
                memory_bytes: self.memory_bytes,
            },
            tables: &mut self.tables,
            watcher: None,
            guest: None,
        }
    }
}

fn trace(race: &Race<impl Searchable>, algo: &Algo) -> Option<(Steps, Rules)> {
    let text = race.trace.as_deref().filter(|_| algo.follows_trace)?;
    Some((race.read_trace(text)?, race.rules(algo)?))
}

/// An unsolvable race ends before it starts, unless it asks to search anyway.
fn refusal(race: &Race<impl Searchable>) -> Option<Outcome> {
    race.is_ruled_out().then(|| Outcome {
        answer: Err(Failure::Unsolvable),
        counts: Counts::default(),
    })
}
