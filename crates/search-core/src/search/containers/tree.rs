//! The nodes of a search, in the order that they were found.

use std::{iter, ops::Index};

use crate::search::{Budget, Failure, Limit, NodeId, Problem};

#[derive(Clone, Copy)]
pub struct Node<State> {
    pub(crate) state: State,
    /// A root is its own parent.
    parent: NodeId,
    pub(crate) g: u32,
}

pub struct Tree<State> {
    nodes: Vec<Node<State>>,
    limit: usize,
}

impl<State: Copy + Eq> Tree<State> {
    pub(crate) fn new(budget: Budget) -> Self {
        let generated_and_roots = budget.max_nodes.saturating_add(2);
        Self {
            nodes: Vec::new(),
            limit: generated_and_roots.min(budget.room::<State>() as u64) as usize,
        }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(crate) fn add_root(&mut self, state: State) -> Result<NodeId, Failure> {
        self.add(state, self.len() as NodeId, 0)
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, state: State, parent: NodeId, g: u32) -> Result<NodeId, Failure> {
        if self.nodes.len() == self.nodes.capacity() {
            self.grow()?;
        }
        self.nodes.push(Node { state, parent, g });
        Ok(self.nodes.len() as NodeId - 1)
    }

    /// Doubles while small, then takes all at once: WebAssembly never returns the memory that
    /// doubling leaves behind, and pages cost nothing until they are touched.
    #[cold]
    fn grow(&mut self) -> Result<(), Failure> {
        let room = self.limit - self.len();
        let is_small = size_of_val(self.nodes.as_slice()) < 12 << 20;
        let doubled = room.min(self.len().max(1024));
        let grown = room > 0
            && ((!is_small && self.nodes.try_reserve_exact(room).is_ok())
                || self.nodes.try_reserve_exact(doubled).is_ok());
        if grown {
            Ok(())
        } else {
            Err(Failure::GaveUp(Limit::Memory))
        }
    }

    /// The oldest node with this state, by scanning.
    pub(crate) fn scan(&self, state: State) -> Option<NodeId> {
        self.nodes
            .iter()
            .position(|node| node.state == state)
            .map(|node| node as NodeId)
    }

    /// The states from `node` up to its root.
    pub(crate) fn ancestry(&self, node: NodeId) -> Vec<State> {
        let parent_of = |&node: &NodeId| Some(self[node].parent).filter(|&parent| parent != node);
        iter::successors(Some(node), parent_of)
            .map(|node| self[node].state)
            .collect()
    }

    /// The moves from the root to `node`.
    pub(crate) fn path<P: Problem<State = State>>(
        &self,
        problem: &P,
        node: NodeId,
    ) -> Vec<P::Move> {
        let mut states = self.ancestry(node);
        states.reverse();
        Self::moves_along(problem, &states)
    }

    /// Nodes do not store their moves: finding them again for one path is cheaper.
    pub(crate) fn moves_along<P: Problem<State = State>>(
        problem: &P,
        states: &[State],
    ) -> Vec<P::Move> {
        let step = |pair: &[State]| {
            problem
                .successors(pair[0])
                .find(|&(_, next)| next == pair[1])
        };
        states
            .windows(2)
            .map(|pair| {
                step(pair)
                    .expect(
                        "a problem's successors must agree with its predecessors, and never change",
                    )
                    .0
            })
            .collect()
    }
}

impl<State> Index<NodeId> for Tree<State> {
    type Output = Node<State>;

    #[inline(always)]
    fn index(&self, node: NodeId) -> &Node<State> {
        &self.nodes[node as usize]
    }
}
