//! OPEN: the nodes that wait, least f first.

use std::marker::PhantomData;

use super::{buckets::Buckets, heap::Heap};
use crate::search::{NodeId, Problem};

/// Which of the nodes of equal f is taken first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ties {
    #[default]
    Newest,
    Oldest,
    /// The greatest g, and then the newest.
    Deepest,
    /// The least [`Problem::name_rank`], and then the oldest.
    Name,
    /// The least g, and then the oldest, as in a heap of `(f, g, …)`.
    Shallowest,
}

/// Where every move costs 1, many nodes share each f, and buckets are quickest. Any other problem
/// has a heap. Both give the same order.
pub struct Open<P> {
    ties: Ties,
    buckets: Buckets,
    /// Priorities, from which their nodes can be told.
    heap: Heap,
    /// The h of each node that entered the heap, by its number.
    estimates: Vec<u32>,
    problem: PhantomData<P>,
}

impl<P: Problem> Open<P> {
    pub fn new(ties: Ties) -> Self {
        Self {
            ties,
            buckets: Buckets::new(matches!(ties, Ties::Oldest | Ties::Name | Ties::Shallowest)),
            heap: Heap::default(),
            estimates: Vec::new(),
            problem: PhantomData,
        }
    }

    /// Queues a node and gives its priority. Nodes are pushed in the order of their numbers.
    #[inline(always)]
    pub fn push(&mut self, node: NodeId, f: u64, h: u32, name_rank: u32) -> u128 {
        let (rank, age) = match self.ties {
            Ties::Newest => (0, !node),
            Ties::Oldest => (0, node),
            // Of equal f, the greatest g has the least h, which is short enough to compare.
            Ties::Deepest => (h, !node),
            Ties::Shallowest => (!h, node),
            Ties::Name => (name_rank, node),
        };
        let priority = u128::from(f) << 64 | u128::from(rank) << 32 | u128::from(age);
        if P::IS_PLAIN {
            self.buckets.push(f, !rank, node, h);
        } else {
            self.heap.push(priority);
            // The nodes of a search's other side leave gaps.
            self.estimates.resize(node as usize, 0);
            self.estimates.push(h);
        }
        priority
    }

    #[inline(always)]
    fn node_of(&self, priority: u128) -> NodeId {
        match self.ties {
            Ties::Newest | Ties::Deepest => !(priority as NodeId),
            Ties::Oldest | Ties::Name | Ties::Shallowest => priority as NodeId,
        }
    }

    /// The first node, and its f.
    #[inline]
    pub fn peek(&mut self) -> Option<(NodeId, u64)> {
        if P::IS_PLAIN {
            return self.buckets.peek();
        }
        let first = self.heap.peek()?;
        Some((self.node_of(first), (first >> 64) as u64))
    }

    /// Takes the first node, with its h.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(NodeId, u32)> {
        if P::IS_PLAIN {
            return self.buckets.pop();
        }
        let node = self.heap.pop().map(|first| self.node_of(first))?;
        Some((node, self.estimates[node as usize]))
    }
}

/// Where a node that was once queued is now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Open,
    Closed,
    /// A cheaper path to its state was found while it waited. It stays in OPEN, to be skipped.
    Superseded,
}
