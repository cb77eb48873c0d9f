//! What an audit found.

use serde::{Deserialize, Serialize};

use super::Coverage;
use crate::puzzle::Board;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AuditReport {
    pub coverage: Coverage,
    pub states: u64,
    /// The greatest distance among the states.
    pub farthest: u32,
    pub total_estimate: u64,
    pub total_distance: u64,
    pub at_goal: u32,
    /// States whose estimate is above their distance.
    pub overestimates: Cases<Witness>,
    /// Moves in which the estimate falls by more than 1.
    pub steep_moves: Cases<SteepMove>,
    /// States whose estimate is below the rival's.
    pub below_rival: Cases<Shortfall>,
    pub above_rival: u64,
    /// A board on which the overestimates mislead A*, if a brief search met one.
    pub detour: Option<Detour>,
    pub oddities: OddityCounts,
    /// The plot of the estimate against the distance.
    pub spots: Vec<Spot>,
}

impl AuditReport {
    /// Like the other verdicts, it is `None` where a sample held no counterexample, which proves nothing.
    pub fn admissible(&self) -> Option<bool> {
        self.verdict(self.overestimates.count == 0)
    }

    /// Whether h is 0 at the goal and falls by at most 1 in a move.
    pub fn consistent(&self) -> Option<bool> {
        self.verdict(self.at_goal == 0 && self.steep_moves.count == 0)
    }

    /// Whether h is nowhere below the rival.
    pub fn dominates(&self) -> Option<bool> {
        self.verdict(self.below_rival.count == 0)
    }

    fn verdict(&self, held: bool) -> Option<bool> {
        (!held || self.coverage == Coverage::Every).then_some(held)
    }

    pub fn mean_estimate(&self) -> f64 {
        self.total_estimate as f64 / self.states as f64
    }

    pub fn mean_distance(&self) -> f64 {
        self.total_distance as f64 / self.states as f64
    }
}

/// Counterexamples of one kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cases<T> {
    pub count: u64,
    /// The one nearest to the goal.
    pub simplest: Option<T>,
}

impl<T> Cases<T> {
    pub(super) const NONE: Self = Self {
        count: 0,
        simplest: None,
    };

    pub(super) fn note(&mut self, case: impl FnOnce() -> T) {
        self.count += 1;
        self.simplest.get_or_insert_with(case);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Witness {
    pub board: Board,
    pub h: u32,
    pub distance: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SteepMove {
    pub from: Witness,
    pub by: char,
    pub to: Board,
    pub to_h: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shortfall {
    pub at: Witness,
    pub rival_h: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detour {
    pub from: Witness,
    /// The length of the path that `astar` finds.
    pub length: u32,
}

/// The number of states in which each of [`crate::expression::Oddities`] came into play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OddityCounts {
    pub undefined: u64,
    pub capped: u64,
    pub negative: u64,
    pub rounded: u64,
}

/// The states that share a distance and an estimate. Where estimates run past 200, the
/// overestimates are rounded up to about 200 levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    pub distance: u32,
    pub h: u32,
    pub states: u32,
}
