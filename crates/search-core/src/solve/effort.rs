//! The account of one solving: the best answer so far, the nodes spent and the time used.

use std::ops::ControlFlow;

use super::{Activity, Progress, Solution};
use crate::pattern::LETTERS;

/// How many nodes are generated between two looks at the clock.
const CLOCK_INTERVAL: u64 = 1 << 13;
const REPORT_SECONDS: f64 = 0.05;

pub(super) struct Effort<'a> {
    pub solution: Solution,
    /// The moves before and after those on the grid: on `cross`, out of and into a dead end.
    ends: [String; 2],
    pub activity: Activity,
    /// Seconds since the beginning, at the last look at the clock.
    pub now: f64,
    /// The search in hand must stop at this time, or at this count of generated nodes.
    pub until: f64,
    pub node_limit: u64,
    next_look: u64,
    next_report: f64,
    clock: &'a dyn Fn() -> f64,
    watch: &'a mut dyn FnMut(Progress),
}

impl<'a> Effort<'a> {
    /// `clock` gives the seconds since the beginning.
    pub fn new(
        ends: [String; 2],
        until: f64,
        clock: &'a dyn Fn() -> f64,
        watch: &'a mut dyn FnMut(Progress),
    ) -> Self {
        Self {
            solution: Solution::default(),
            ends,
            activity: Activity::Shortening,
            now: 0.0,
            until,
            node_limit: u64::MAX,
            next_look: 0,
            next_report: REPORT_SECONDS,
            clock,
            watch,
        }
    }

    fn moves_at_ends(&self) -> usize {
        self.ends[0].len() + self.ends[1].len()
    }

    /// The length on the grid of the best answer.
    pub fn best(&self) -> usize {
        self.solution.moves.len() - self.moves_at_ends()
    }

    /// Takes an answer that is shorter than the last.
    pub fn improve(&mut self, directions: &[u8]) {
        let mut moves = self.ends[0].clone();
        moves.extend(
            directions
                .iter()
                .map(|&direction| LETTERS[usize::from(direction)]),
        );
        self.solution.moves = moves + &self.ends[1];
        self.report(true);
    }

    /// Notes a proof that no answer on the grid has fewer than `moves` moves.
    pub fn prove(&mut self, moves: usize) {
        let proved = (moves + self.moves_at_ends()) as u32;
        self.solution.lower_bound = self.solution.lower_bound.max(proved);
    }

    pub fn generated(&self) -> u64 {
        self.solution.counts.generated
    }

    #[inline]
    pub fn spend(&mut self, expanded: usize, generated: usize) {
        self.solution.counts.expanded += expanded as u64;
        self.solution.counts.generated += generated as u64;
        if self.generated() >= self.next_look {
            self.look_at_clock();
        }
    }

    pub fn hold(&mut self, stored: usize, frontier: usize) {
        let counts = &mut self.solution.counts;
        counts.stored = counts.stored.max(stored as u64);
        counts.peak_frontier = counts.peak_frontier.max(frontier as u64);
    }

    pub fn must_stop(&self) -> bool {
        self.now >= self.until || self.generated() >= self.node_limit
    }

    pub fn building_tables(&mut self, done: f32) -> ControlFlow<()> {
        self.activity = Activity::Tables { done };
        self.look_at_clock();
        if self.now >= self.until {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    #[cold]
    pub fn look_at_clock(&mut self) {
        self.next_look = self.generated() + CLOCK_INTERVAL;
        self.now = (self.clock)();
        if self.now >= self.next_report {
            self.report(false);
        }
    }

    fn report(&mut self, improved: bool) {
        self.next_report = self.now + REPORT_SECONDS;
        (self.watch)(Progress {
            best: self.solution.clone(),
            improved,
            activity: self.activity,
            seconds: self.now,
        });
    }
}
