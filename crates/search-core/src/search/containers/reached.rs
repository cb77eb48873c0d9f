//! Which node holds each state, for the searches that may find a cheaper path to one.

use std::marker::PhantomData;

use super::{HashSeen, Tree};
use crate::search::{NodeId, Problem};

/// An array where the problem numbers its states, and else a hash table.
pub struct Reached<P> {
    /// Each node's number plus 1, so that a new array is all zeros and costs nothing until touched.
    numbered: Vec<NodeId>,
    hashed: HashSeen,
    problem: PhantomData<P>,
}

/// Where a state's node is noted.
pub struct Holder<'a> {
    slot: &'a mut NodeId,
    offset: NodeId,
}

impl Holder<'_> {
    #[inline(always)]
    pub fn node(&self) -> NodeId {
        *self.slot - self.offset
    }

    /// Gives the node that held the state until now.
    #[inline(always)]
    pub fn replace(self, node: NodeId) -> NodeId {
        std::mem::replace(self.slot, node + self.offset) - self.offset
    }
}

impl<P: Problem> Reached<P> {
    pub fn new(problem: &P) -> Self {
        Self {
            numbered: vec![0; problem.state_count()],
            hashed: HashSeen::default(),
            problem: PhantomData,
        }
    }

    /// If no node holds `state`, the next one added to `tree` does.
    #[inline(always)]
    pub fn find_or_insert(
        &mut self,
        problem: &P,
        state: P::State,
        tree: &Tree<P::State>,
    ) -> Option<Holder<'_>> {
        if !P::IS_NUMBERED {
            let slot = self.hashed.find_or_insert(state, tree)?;
            return Some(Holder { slot, offset: 0 });
        }
        let slot = &mut self.numbered[problem.name_rank(state) as usize];
        if *slot == 0 {
            *slot = tree.len() as NodeId + 1;
            return None;
        }
        Some(Holder { slot, offset: 1 })
    }

    #[inline(always)]
    pub fn find(&self, problem: &P, state: P::State, tree: &Tree<P::State>) -> Option<NodeId> {
        if P::IS_NUMBERED {
            self.numbered[problem.name_rank(state) as usize].checked_sub(1)
        } else {
            self.hashed.find(state, tree)
        }
    }
}
