//! What an algorithm needs to know about a problem.

use std::hash::Hash;

use super::Seen;

/// A start state, the moves that lead on from a state, and a test for the goal.
pub trait Problem {
    type State: Copy + Eq + Hash;
    type Move: Copy;
    /// How reached states are remembered. [`HashSeen`](super::HashSeen) serves any problem.
    type Seen: Seen<Self::State>;

    fn start(&self) -> Self::State;

    fn is_goal(&self, state: Self::State) -> bool;

    /// Each legal move and the state that it gives, always in the same order.
    fn successors(&self, state: Self::State) -> impl Iterator<Item = (Self::Move, Self::State)>;
}

/// A problem with one goal state, which can also be searched backwards from there.
pub trait Reversible: Problem {
    fn goal(&self) -> Self::State;

    /// Each state from which one move leads to `state`, with that move.
    fn predecessors(&self, state: Self::State) -> impl Iterator<Item = (Self::Move, Self::State)>;
}

/// An estimate of the moves still needed. Any `Fn(State) -> u32` is one.
pub trait Heuristic<State> {
    fn estimate(&self, state: State) -> u32;

    /// The estimate for `child`, where knowing its parent's saves work.
    #[inline]
    fn update(&self, _parent: State, _parent_h: u32, child: State) -> u32 {
        self.estimate(child)
    }
}

impl<State, F: Fn(State) -> u32> Heuristic<State> for F {
    fn estimate(&self, state: State) -> u32 {
        self(state)
    }
}
