//! Shares the time between two searches. Ever wider beams bring the answer down, rounds of IDA*
//! push the lower bound up, and when they meet the last and largest round is never needed.
//!
//! Up to 16 cells the choices go by node counts, so an optimal answer has the same counts on any machine.

use super::{
    Activity, DEFAULT_SECONDS, PATIENT_SECONDS, Request,
    beam::{beam, widest},
    construct::{Extent, construct},
    effort::Effort,
    guide::{Guide, Manhattan},
    prove::{Verdict, round},
    task::Task,
};
use crate::{
    heuristic::{Conflict, Estimate},
    pattern::{self, Cache, Lookups, Size},
    puzzle::Puzzle,
};

/// An easy board is finished within this many nodes, before any table is built.
const NODES_BEFORE_TABLES: f64 = 40e3;
/// Beyond 16 cells the tables take longer, and a fair answer should not wait for them.
const NODES_BEFORE_SLOWER_TABLES: f64 = 600e3;
/// Large tables repay their building in a round of about this many nodes.
const ROUND_FOR_LARGE_TABLES: f64 = 12e6;
/// Beyond 16 cells they take longer to build, and only a long search repays them.
const SECONDS_FOR_LARGE_TABLES: f64 = 8.0;
/// How many times as many nodes the favoured search may spend at a go as the other.
const FAVOUR: f64 = 8.0;

pub(super) fn run(request: &Request, task: &Task, cache: &Cache, effort: &mut Effort) {
    let (puzzle, goal) = (request.puzzle, &request.goal);
    let manhattan = Manhattan::new(task);
    effort.prove(Manhattan::bound_at(&manhattan.state(&task.start)));
    if puzzle != Puzzle::Cross {
        effort.prove(Conflict::new(puzzle, goal).estimate(&request.start) as usize);
    }
    effort.hold(1, 1);
    effort.improve(&construct(task, Extent::Whole).0);

    let small = task.is_small();
    let mut plan = Plan {
        task,
        deadline: effort.until,
        last_moment: if small && request.seconds.is_none() {
            PATIENT_SECONDS
        } else {
            effort.until
        },
        width: 16,
        beams: 0,
    };
    if !pattern::applies_to(puzzle) {
        return plan.search(&manhattan, effort, &|_, _| false);
    }
    let without_tables = if small {
        NODES_BEFORE_TABLES
    } else {
        NODES_BEFORE_SLOWER_TABLES
    };
    plan.search(&manhattan, effort, &|effort, next| {
        effort.generated() as f64 + next > without_tables
    });
    for size in [Size::Standard, Size::Large] {
        // However slow the machine, the default time covers the standard tables and some use of them.
        let stretches = request.seconds.is_none() && size == Size::Standard;
        if effort.solution.is_optimal() || (effort.now >= plan.deadline && !stretches) {
            return;
        }
        effort.until = if stretches {
            PATIENT_SECONDS
        } else {
            plan.last_moment
        };
        let built = cache.try_get(puzzle, goal, size, &mut |done| effort.building_tables(done));
        let Some(databases) = built.continue_value() else {
            return;
        };
        if stretches {
            plan.deadline = plan.deadline.max(effort.now + DEFAULT_SECONDS / 2.0);
            plan.last_moment = plan.last_moment.max(plan.deadline);
        }
        let last_moment = plan.last_moment;
        let outgrown = |effort: &Effort, next_nodes| {
            let needed = if small { 1.0 } else { SECONDS_FOR_LARGE_TABLES };
            size == Size::Standard
                && next_nodes > ROUND_FOR_LARGE_TABLES
                && last_moment - effort.now > needed
        };
        plan.search(&Lookups::new(&databases), effort, &outgrown);
    }
}

struct Plan<'a> {
    task: &'a Task,
    deadline: f64,
    /// The deadline may move, but no further than this.
    last_moment: f64,
    /// The width of the next beam.
    width: usize,
    beams: u64,
}

/// What the rounds so far say about the rounds to come.
struct Forecast {
    bound: usize,
    last_nodes: f64,
    growth: f64,
}

impl Forecast {
    fn next_nodes(&self) -> f64 {
        self.last_nodes * self.growth
    }

    /// The nodes of the last round needed to prove that `best` is shortest.
    fn nodes_to_reach(&self, best: usize) -> f64 {
        (self.bound + 2..best)
            .step_by(2)
            .fold(self.next_nodes(), |nodes, _| nodes * self.growth)
    }

    fn finish_round(&mut self, nodes: f64) {
        self.growth = (nodes / self.last_nodes).clamp(3.0, 12.0);
        self.last_nodes = nodes;
        // Each move changes the blank's colour on a chessboard, so all answers have one parity.
        self.bound += 2;
    }
}

impl Plan<'_> {
    /// Searches until the answer is optimal, the time ends, or `outgrown` finds the next search,
    /// of so many nodes, worth a stronger guide.
    fn search<G: Guide>(
        &mut self,
        guide: &G,
        effort: &mut Effort,
        outgrown: &dyn Fn(&Effort, f64) -> bool,
    ) {
        let mut forecast = Forecast {
            bound: G::bound_at(&guide.state(&self.task.start)),
            last_nodes: 1.0,
            growth: 1.0,
        };
        effort.prove(forecast.bound);
        effort.look_at_clock();
        let (began, generated_before) = (effort.now, effort.generated());
        while !effort.solution.is_optimal() {
            let nodes_a_second =
                (effort.generated() - generated_before) as f64 / (effort.now - began).max(1e-6);
            let within_reach = forecast.nodes_to_reach(effort.best())
                < (self.last_moment - effort.now) * nodes_a_second;
            effort.until = if within_reach {
                self.last_moment
            } else {
                self.deadline
            };
            if effort.now >= effort.until {
                return;
            }
            let nodes_a_width = 2.2 * effort.best() as f64;
            let beam_nodes = self.width as f64 * nodes_a_width;
            let favoured = within_reach || self.task.is_small();
            let allowed = if favoured {
                beam_nodes * FAVOUR
            } else {
                beam_nodes / FAVOUR
            };
            let at_widest = self.width >= widest(effort.best());
            let proving = forecast.next_nodes() <= allowed || (favoured && at_widest);
            if outgrown(
                effort,
                if proving {
                    forecast.next_nodes()
                } else {
                    beam_nodes
                },
            ) {
                // The stronger guide inherits the time that this one would have had.
                self.deadline = effort.until;
                return;
            }
            if proving {
                let limit = if favoured {
                    f64::INFINITY
                } else {
                    4.0 * allowed
                };
                self.prove(guide, &mut forecast, limit, effort);
            } else {
                let affordable = (effort.until - effort.now) * nodes_a_second / nodes_a_width;
                self.shorten(guide, affordable as usize, effort);
            }
            effort.look_at_clock();
        }
    }

    fn prove<G: Guide>(
        &self,
        guide: &G,
        forecast: &mut Forecast,
        node_limit: f64,
        effort: &mut Effort,
    ) {
        let before = effort.generated();
        effort.activity = Activity::Proving;
        effort.node_limit = before.saturating_add(node_limit as u64);
        match round(
            self.task,
            guide,
            forecast.bound,
            forecast.next_nodes(),
            effort,
        ) {
            Verdict::Found(directions) => effort.improve(&directions),
            Verdict::NoneWithinBound => {
                forecast.finish_round((effort.generated() - before) as f64);
                effort.prove(forecast.bound);
            }
            Verdict::Stopped => forecast.last_nodes = (effort.generated() - before) as f64,
        }
        effort.node_limit = u64::MAX;
    }

    fn shorten<G: Guide>(&mut self, guide: &G, affordable: usize, effort: &mut Effort) {
        // With no time for a wider beam after this one, this one may as well use it all.
        if !self.task.is_small() && affordable < 4 * self.width {
            self.width = self.width.max(affordable);
        }
        self.width = self.width.min(widest(effort.best()));
        effort.activity = Activity::Shortening;
        if let Some(directions) = beam(self.task, guide, self.width, self.beams, effort) {
            effort.improve(&directions);
        }
        self.width *= 4;
        self.beams += 1;
    }
}
