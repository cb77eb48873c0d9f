//! Boards whose exact distance from a goal is known.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::{
    puzzle::{Board, Puzzle},
    spaces::Atlas,
};

/// A flood takes no further layer once it holds more states than this: all of the 2×4 puzzle's.
const FLOOD_STATES: usize = 20_160;

/// Which of a puzzle's states were looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Coverage {
    /// All that can reach the goal.
    Every,
    /// All within this many moves of the goal, and only some beyond.
    Within(u8),
}

pub struct Survey {
    cells: usize,
    /// For each distance, the tiles of its boards, one board after another.
    layers: Vec<Vec<u8>>,
    pub coverage: Coverage,
}

impl Survey {
    /// The whole space where it is small, and else the complete layers nearest to the goal.
    pub fn around(puzzle: Puzzle, goal: &Board) -> Self {
        let mut survey = Self {
            cells: puzzle.cells(),
            layers: Vec::new(),
            coverage: Coverage::Every,
        };
        match Atlas::to_goal(puzzle, goal) {
            Some(atlas) => atlas.for_each(|tiles, distance| survey.add(tiles, distance.into())),
            None => survey.flood(puzzle, goal),
        }
        survey
    }

    /// Slides can be undone, so the distance from the goal is the distance to it.
    fn flood(&mut self, puzzle: Puzzle, goal: &Board) {
        let mut seen = FxHashSet::from_iter([goal.clone()]);
        let mut layer = vec![goal.clone()];
        while !layer.is_empty() {
            let distance = self.layers.len();
            layer.iter().for_each(|board| self.add(board, distance));
            if seen.len() > FLOOD_STATES {
                self.coverage = Coverage::Within(distance as u8);
                return;
            }
            let onward = layer.iter().flat_map(|board| puzzle.successors(board));
            layer = onward
                .map(|(_, next)| next)
                .filter(|next| seen.insert(next.clone()))
                .collect();
        }
    }

    pub fn add(&mut self, tiles: &[u8], distance: usize) {
        if self.layers.len() <= distance {
            self.layers.resize(distance + 1, Vec::new());
        }
        self.layers[distance].extend_from_slice(tiles);
    }

    pub fn farthest(&self) -> usize {
        self.layers.len() - 1
    }

    /// `distance` is at most [`Survey::farthest`].
    pub fn layer(&self, distance: usize) -> std::slice::ChunksExact<'_, u8> {
        self.layers[distance].chunks_exact(self.cells)
    }

    /// Each board's tiles and distance, nearest first.
    pub fn states(&self) -> impl Iterator<Item = (&[u8], u32)> {
        (0..self.layers.len()).flat_map(|distance| {
            self.layer(distance)
                .map(move |tiles| (tiles, distance as u32))
        })
    }
}
