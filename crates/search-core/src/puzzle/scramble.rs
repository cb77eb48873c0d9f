//! Seeded boards that can reach a goal.

use rustc_hash::FxHashSet;

use super::{BLANK, Board, Puzzle};
use crate::random::Random;

impl Puzzle {
    /// A board at most `moves` moves from `goal`, by a walk that avoids its own track.
    ///
    /// With one seed, a longer walk continues the shorter, so a difficulty slider feels steady.
    pub fn scramble(self, goal: &Board, moves: usize, seed: u64) -> Board {
        let mut random = Random::new(seed);
        let mut visited = FxHashSet::default();
        let mut board = goal.clone();
        for _ in 0..moves {
            visited.insert(board.clone());
            let mut choices = self.predecessors(&board);
            random.shuffle(&mut choices);
            let leads_on = |next: &Board| {
                !next
                    .cell_of(BLANK)
                    .is_some_and(|blank| self.is_dead_end(blank))
            };
            let best = choices
                .iter()
                .position(|next| !visited.contains(next) && leads_on(next));
            board = choices.swap_remove(best.unwrap_or(0));
        }
        board
    }

    /// A board drawn uniformly from those that can reach `goal` (on `cross`, from those with the
    /// blank in the core).
    pub fn random_board(self, goal: &Board, seed: u64) -> Board {
        let mut random = Random::new(seed);
        let mut board = self.leave_dead_end(goal);
        let cells: Vec<usize> = (0..self.cells())
            .filter(|&cell| !self.is_dead_end(cell))
            .collect();
        let mut tiles: Vec<u8> = cells.iter().map(|&cell| board[cell]).collect();
        loop {
            random.shuffle(&mut tiles);
            for (&cell, &tile) in cells.iter().zip(&tiles) {
                board.0[cell] = tile;
            }
            if self.solvability(&board, goal).is_solvable() {
                return board;
            }
        }
    }

    /// The boards from which one move leads to `board`.
    fn predecessors(self, board: &Board) -> Vec<Board> {
        let undoing: &[&str] = if self == Self::Magic {
            &["A", "BBB", "CCC"]
        } else {
            &["u", "d", "l", "r"]
        };
        undoing
            .iter()
            .filter_map(|moves| self.replay(board, moves).ok())
            .collect()
    }
}
