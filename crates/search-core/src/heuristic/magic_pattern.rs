//! The magic board's pattern databases: the exact distance for each half of the goal's tiles.

use std::collections::VecDeque;

use super::Estimate;
use crate::puzzle::MAGIC_SOURCES;

/// The cells of the left and of the right 2×2 half.
const HALVES: [[usize; 4]; 2] = [[0, 1, 6, 7], [2, 3, 4, 5]];

pub struct MagicPattern {
    groups: [[u8; 4]; 2],
    /// For each half, by the cells that its four tiles are in.
    distances: [Vec<Option<u8>>; 2],
}

impl MagicPattern {
    pub fn new(goal: &[u8]) -> Self {
        Self {
            groups: HALVES.map(|half| half.map(|cell| goal[cell])),
            distances: HALVES.map(distances_to),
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

fn distances_to(home: [usize; 4]) -> Vec<Option<u8>> {
    let mut distances = vec![None; 4096];
    distances[key(home)] = Some(0);
    let mut queue = VecDeque::from([(home, 0)]);
    while let Some((cells, distance)) = queue.pop_front() {
        for (_, sources) in MAGIC_SOURCES {
            let before = cells.map(|cell| sources[cell]);
            if distances[key(before)].is_none() {
                distances[key(before)] = Some(distance + 1);
                queue.push_back((before, distance + 1));
            }
        }
    }
    distances
}
