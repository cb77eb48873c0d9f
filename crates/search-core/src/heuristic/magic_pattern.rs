//! The magic board's pattern databases: the exact distance for each half of the goal's tiles.

use std::collections::VecDeque;

use super::Estimate;
use crate::puzzle::Operation;

/// The cells of the left and of the right 2×2 half.
const HALVES: [[usize; 4]; 2] = [[0, 1, 6, 7], [2, 3, 4, 5]];

/// Where a move, given by its sources, has the tile of a cell one step further from home.
type Outwards = fn([usize; 8], usize) -> usize;

pub struct MagicPattern {
    groups: [[u8; 4]; 2],
    /// For each half, by the cells that its four tiles are in.
    distances: [Vec<Option<u8>>; 2],
}

impl MagicPattern {
    pub fn new(goal: &[u8], operations: &[Operation]) -> Self {
        Self::around(goal, operations, |sources, cell| sources[cell])
    }

    /// Estimates the moves from `start` to a board. B and C are not their own inverses, so that is
    /// not the way back.
    pub fn from_start(start: &[u8], operations: &[Operation]) -> Self {
        Self::around(start, operations, |sources, cell| {
            (0..8).find(|&to| sources[to] == cell).unwrap_or(cell)
        })
    }

    fn around(end: &[u8], operations: &[Operation], outwards: Outwards) -> Self {
        Self {
            groups: HALVES.map(|half| half.map(|cell| end[cell])),
            distances: HALVES.map(|half| distances(half, operations, outwards)),
        }
    }

    /// Each half's tiles, and the moves that they alone would need.
    pub fn shares(&self, tiles: &[u8]) -> [([u8; 4], u32); 2] {
        let mut cell_of = [0; 9];
        for (cell, &tile) in tiles.iter().enumerate() {
            cell_of[usize::from(tile)] = cell;
        }
        [0, 1].map(|half| {
            let cells = self.groups[half].map(|tile| cell_of[usize::from(tile)]);
            (
                self.groups[half],
                self.distances[half][key(cells)].map_or(0, u32::from),
            )
        })
    }
}

impl Estimate for MagicPattern {
    fn estimate(&self, tiles: &[u8]) -> u32 {
        let [(_, left), (_, right)] = self.shares(tiles);
        left.max(right)
    }
}

fn key(cells: [usize; 4]) -> usize {
    cells.iter().fold(0, |key, cell| key * 8 + cell)
}

fn distances(home: [usize; 4], operations: &[Operation], outwards: Outwards) -> Vec<Option<u8>> {
    let mut distances = vec![None; 4096];
    distances[key(home)] = Some(0);
    let mut queue = VecDeque::from([(home, 0)]);
    while let Some((cells, distance)) = queue.pop_front() {
        for &(_, sources) in operations {
            let further = cells.map(|cell| outwards(sources, cell));
            if distances[key(further)].is_none() {
                distances[key(further)] = Some(distance + 1);
                queue.push_back((further, distance + 1));
            }
        }
    }
    distances
}
