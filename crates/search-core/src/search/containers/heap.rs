//! A priority queue of distinct numbers, the least first.

use std::hint::select_unpredictable;

/// A heap with four children to a parent, and in front of it a stack of keys that came in as the least
/// of all. In A* a child often has its parent's f, and so never enters the heap.
#[derive(Default)]
pub struct Heap {
    /// Descending, and less than all of `keys`.
    front: Vec<u128>,
    keys: Vec<u128>,
}

impl Heap {
    #[inline(always)]
    pub fn peek(&self) -> Option<u128> {
        self.front.last().or(self.keys.first()).copied()
    }

    #[inline(always)]
    pub fn push(&mut self, key: u128) {
        if self.peek().is_none_or(|least| key < least) {
            return self.front.push(key);
        }
        if self.front.first().is_some_and(|&greatest| key < greatest) {
            self.empty_front();
        }
        self.insert(key);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<u128> {
        self.front.pop().or_else(|| self.remove_least())
    }

    #[inline(never)]
    fn empty_front(&mut self) {
        while let Some(key) = self.front.pop() {
            self.insert(key);
        }
    }

    #[inline(always)]
    fn insert(&mut self, key: u128) {
        self.keys.push(key);
        self.raise(self.keys.len() - 1, key);
    }

    /// Puts `key` in the hole, or as far above it as it belongs.
    #[inline(always)]
    fn raise(&mut self, mut hole: usize, key: u128) {
        while hole > 0 && key < self.keys[(hole - 1) / 4] {
            self.keys[hole] = self.keys[(hole - 1) / 4];
            hole = (hole - 1) / 4;
        }
        self.keys[hole] = key;
    }

    /// The hole sinks all the way, as the last key mostly belongs there, and that takes no branch on a key.
    fn remove_least(&mut self) -> Option<u128> {
        let last = self.keys.pop()?;
        let Some(&least) = self.keys.first() else {
            return Some(last);
        };
        let (keys, mut hole) = (&mut self.keys[..], 0);
        while let Some(&[first, second, third, fourth]) = keys.get(4 * hole + 1..4 * hole + 5) {
            let left = lesser((first, 1), (second, 2));
            let (key, child) = lesser(left, lesser((third, 3), (fourth, 4)));
            keys[hole] = key;
            hole = 4 * hole + child;
        }
        if let Some(child) = (4 * hole + 1..keys.len()).min_by_key(|&child| keys[child]) {
            keys[hole] = keys[child];
            hole = child;
        }
        self.raise(hole, last);
        Some(least)
    }
}

/// Of two keys, each with its place.
#[inline(always)]
fn lesser(one: (u128, usize), other: (u128, usize)) -> (u128, usize) {
    let is_one = one.0 < other.0;
    (
        select_unpredictable(is_one, one.0, other.0),
        select_unpredictable(is_one, one.1, other.1),
    )
}
