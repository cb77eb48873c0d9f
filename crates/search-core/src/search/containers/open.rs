//! OPEN: a bucket queue, with each bucket a list threaded through the node numbers.

use std::collections::{BTreeMap, btree_map::Entry};

use crate::search::NodeId;

/// Which of the nodes of equal f is taken first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ties {
    #[default]
    Newest,
    Oldest,
    /// The greatest g, and then the newest.
    Deepest,
}

struct Bucket {
    first: NodeId,
    last: NodeId,
}

struct Link {
    next: NodeId,
    h: u32,
}

pub struct Open {
    ties: Ties,
    buckets: BTreeMap<(u64, u32), Bucket>,
    links: Vec<Link>,
}

impl Open {
    pub fn new(ties: Ties) -> Self {
        Self {
            ties,
            buckets: BTreeMap::new(),
            links: Vec::new(),
        }
    }

    /// Queues a node and gives its priority. Every node is pushed once, in the order of their numbers.
    #[inline(always)]
    pub fn push(&mut self, node: NodeId, f: u64, g: u32, h: u32) -> u128 {
        debug_assert_eq!(node as usize, self.links.len());
        let shallowness = if self.ties == Ties::Deepest { !g } else { 0 };
        let mut next = node;
        match self.buckets.entry((f, shallowness)) {
            Entry::Vacant(entry) => {
                entry.insert(Bucket {
                    first: node,
                    last: node,
                });
            }
            Entry::Occupied(mut entry) if self.ties == Ties::Oldest => {
                let last = std::mem::replace(&mut entry.get_mut().last, node);
                self.links[last as usize].next = node;
            }
            Entry::Occupied(mut entry) => {
                next = std::mem::replace(&mut entry.get_mut().first, node)
            }
        }
        self.links.push(Link { next, h });
        let age = if self.ties == Ties::Oldest {
            node
        } else {
            !node
        };
        u128::from(f) << 64 | u128::from(shallowness) << 32 | u128::from(age)
    }

    /// The first node, and its h.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(NodeId, u32)> {
        let mut bucket = self.buckets.first_entry()?;
        let node = bucket.get().first;
        let Link { next, h } = self.links[node as usize];
        if node == bucket.get().last {
            bucket.remove();
        } else {
            bucket.get_mut().first = next;
        }
        Some((node, h))
    }
}
