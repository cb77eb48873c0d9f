//! OPEN: a bucket queue, with a level for each f and, where ties go by depth, a bucket for each g.

use std::{
    collections::{BTreeMap, VecDeque},
    hint::select_unpredictable,
    mem,
};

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
    depth: u32,
    /// Nodes with their h, oldest first.
    nodes: VecDeque<(NodeId, u32)>,
}

/// The nodes of one f. An empty bucket stays, as the search soon fills it again.
struct Level {
    f: u64,
    /// Shallowest first.
    buckets: Vec<Bucket>,
    /// The buckets from here on are empty.
    end: usize,
}

impl Level {
    /// The f of a level that stands for none.
    const NONE: u64 = u64::MAX;

    fn new(f: u64) -> Self {
        Self {
            f,
            buckets: Vec::new(),
            end: 0,
        }
    }

    #[inline(always)]
    fn push(&mut self, depth: u32, node: NodeId, h: u32) {
        // Depths mostly run without a gap.
        let shallowest = self.buckets.first().map_or(0, |bucket| bucket.depth);
        let mut index = depth.wrapping_sub(shallowest) as usize;
        if self
            .buckets
            .get(index)
            .is_none_or(|bucket| bucket.depth != depth)
        {
            index = self.find_or_add(depth);
        }
        self.buckets[index].nodes.push_back((node, h));
        self.end = self.end.max(index + 1);
    }

    #[inline(never)]
    fn find_or_add(&mut self, depth: u32) -> usize {
        let found = self
            .buckets
            .binary_search_by_key(&depth, |bucket| bucket.depth);
        found.unwrap_or_else(|index| {
            let nodes = VecDeque::new();
            self.buckets.insert(index, Bucket { depth, nodes });
            self.end += usize::from(index < self.end);
            index
        })
    }

    #[inline(always)]
    fn pop(&mut self, ties: Ties) -> Option<(NodeId, u32)> {
        loop {
            let nodes = &mut self.buckets[..self.end].last_mut()?.nodes;
            let first = match ties {
                Ties::Oldest => nodes.pop_front(),
                Ties::Newest | Ties::Deepest => nodes.pop_back(),
            };
            if first.is_some() {
                return first;
            }
            self.end -= 1;
        }
    }
}

pub struct Open {
    ties: Ties,
    /// The two least levels, which with a consistent heuristic take nearly every node.
    near: [Level; 2],
    far: BTreeMap<u64, Level>,
}

impl Open {
    pub fn new(ties: Ties) -> Self {
        Self {
            ties,
            near: [Level::NONE; 2].map(Level::new),
            far: BTreeMap::new(),
        }
    }

    /// Queues a node and gives its priority. Nodes are pushed in the order of their numbers.
    #[inline(always)]
    pub fn push(&mut self, node: NodeId, f: u64, g: u32, h: u32) -> u128 {
        let (depth, shallowness, age) = match self.ties {
            Ties::Newest => (0, 0, !node),
            Ties::Oldest => (0, 0, node),
            Ties::Deepest => (g, !g, !node),
        };
        let [least, next] = &mut self.near;
        let mut level = select_unpredictable(f == least.f, least, next);
        if level.f != f {
            level = self.find_or_add(f);
        }
        level.push(depth, node, h);
        u128::from(f) << 64 | u128::from(shallowness) << 32 | u128::from(age)
    }

    #[inline(never)]
    fn find_or_add(&mut self, f: u64) -> &mut Level {
        if f > self.near[1].f {
            return self.far.entry(f).or_insert_with(|| Level::new(f));
        }
        let displaced = mem::replace(&mut self.near[1], Level::new(f));
        if displaced.f != Level::NONE {
            self.far.insert(displaced.f, displaced);
        }
        let is_least = f < self.near[0].f;
        if is_least {
            self.near.swap(0, 1);
        }
        &mut self.near[usize::from(!is_least)]
    }

    /// The first node, and its h.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(NodeId, u32)> {
        while self.near[0].f != Level::NONE {
            if let Some(first) = self.near[0].pop(self.ties) {
                return Some(first);
            }
            let next = self.far.pop_first();
            self.near[0] = next.map_or(Level::new(Level::NONE), |(_, level)| level);
            self.near.swap(0, 1);
        }
        None
    }
}
