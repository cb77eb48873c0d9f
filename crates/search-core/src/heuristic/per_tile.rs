//! Heuristics that add up a cost for each tile in its cell. The blank costs nothing.

use super::Estimate;
use crate::puzzle::{BLANK, Puzzle};

/// A power of two above any tile and any cell, so that a look-up needs no check.
const SIDE: usize = 128;

#[derive(Clone)]
pub struct PerTile {
    /// A row of cells for each tile.
    costs: Box<[[u8; SIDE]; SIDE]>,
}

impl PerTile {
    pub fn zero(puzzle: Puzzle) -> Self {
        Self::new(&puzzle.ordered(), |_, _| 0)
    }

    pub fn misplaced(goal: &[u8]) -> Self {
        Self::new(goal, |cell, home| usize::from(cell != home))
    }

    pub fn manhattan(puzzle: Puzzle, goal: &[u8]) -> Self {
        Self::new(goal, |cell, home| {
            puzzle.position(cell).distance(puzzle.position(home))
        })
    }

    fn new(goal: &[u8], cost: impl Fn(usize, usize) -> usize) -> Self {
        let mut costs = Box::new([[0; SIDE]; SIDE]);
        for (home, &tile) in goal.iter().enumerate().filter(|&(_, &tile)| tile != BLANK) {
            for cell in 0..goal.len() {
                costs[usize::from(tile)][cell] = cost(cell, home) as u8;
            }
        }
        Self { costs }
    }

    #[inline(always)]
    pub fn cost(&self, tile: usize, cell: usize) -> u32 {
        self.costs[tile % SIDE][cell % SIDE].into()
    }
}

impl Estimate for PerTile {
    fn estimate(&self, tiles: &[u8]) -> u32 {
        tiles
            .iter()
            .enumerate()
            .map(|(cell, &tile)| self.cost(tile.into(), cell))
            .sum()
    }
}
