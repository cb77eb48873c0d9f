//! Heuristics that add up a cost for each tile in its cell. The blank costs nothing.

use super::Estimate;
use crate::puzzle::{BLANK, Puzzle};

#[derive(Clone)]
pub struct PerTile {
    cells: usize,
    /// A row of cells for each tile.
    costs: Vec<u8>,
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
        let cells = goal.len();
        let mut costs = vec![0; (cells + 1) * cells];
        for (home, &tile) in goal.iter().enumerate().filter(|&(_, &tile)| tile != BLANK) {
            for cell in 0..cells {
                costs[usize::from(tile) * cells + cell] = cost(cell, home) as u8;
            }
        }
        Self { cells, costs }
    }

    #[inline(always)]
    pub fn cost(&self, tile: usize, cell: usize) -> u32 {
        self.costs[tile * self.cells + cell].into()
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
