//! Whether a goal can be reached, decided without searching.

use std::fmt;

use super::{BLANK, Board, Puzzle};

/// The quantity whose evenness no sliding move can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parity {
    /// Pairs of tiles, the blank left out, in which the larger comes first.
    pub inversions: usize,
    /// The blank's row, from 1 at the top. It counts only where the width is even.
    pub blank_row: Option<usize>,
}

impl Parity {
    fn of(tiles: &[u8], width: usize) -> Self {
        let smaller_after = |(cell, &tile): (usize, &u8)| {
            tiles[cell..]
                .iter()
                .filter(|&&later| later != BLANK && later < tile)
                .count()
        };
        let blank = tiles.iter().position(|&tile| tile == BLANK).unwrap_or(0);
        Self {
            inversions: tiles.iter().enumerate().map(smaller_after).sum(),
            blank_row: width.is_multiple_of(2).then_some(blank / width + 1),
        }
    }

    pub fn total(self) -> usize {
        self.inversions + self.blank_row.unwrap_or(0)
    }

    pub fn is_even(self) -> bool {
        self.total().is_multiple_of(2)
    }
}

/// The verdict on a start and a goal, as its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solvability {
    /// Any magic board reaches any other.
    AllReachable,
    /// Solvable when both are even or both odd. On `cross` these are of the 4×4 core.
    Parity { start: Parity, goal: Parity },
    /// On `cross`, a dead end holds another tile than in the goal, and can never be rid of it.
    DeadEnd {
        cell: usize,
        start_tile: u8,
        goal_tile: u8,
    },
}

impl Solvability {
    pub fn is_solvable(self) -> bool {
        match self {
            Self::AllReachable => true,
            Self::Parity { start, goal } => start.is_even() == goal.is_even(),
            Self::DeadEnd { .. } => false,
        }
    }
}

impl Puzzle {
    pub fn solvability(self, start: &Board, goal: &Board) -> Solvability {
        let compare = |start: &[u8], goal: &[u8], width| Solvability::Parity {
            start: Parity::of(start, width),
            goal: Parity::of(goal, width),
        };
        match self {
            Self::Magic => Solvability::AllReachable,
            Self::Rectangle { .. } => compare(start, goal, self.columns()),
            Self::Cross => {
                let (start, goal) = (self.leave_dead_end(start), self.leave_dead_end(goal));
                let (dead_ends, core): (Vec<usize>, Vec<usize>) =
                    (0..self.cells()).partition(|&cell| self.is_dead_end(cell));
                if let Some(cell) = dead_ends
                    .into_iter()
                    .find(|&cell| start[cell] != goal[cell])
                {
                    return Solvability::DeadEnd {
                        cell,
                        start_tile: start[cell],
                        goal_tile: goal[cell],
                    };
                }
                let core_of =
                    |board: &Board| core.iter().map(|&cell| board[cell]).collect::<Vec<u8>>();
                compare(&core_of(&start), &core_of(&goal), 4)
            }
        }
    }

    /// Whether a cell has one neighbour only, as eight cells of `cross` do.
    #[doc(hidden)]
    pub fn is_dead_end(self, cell: usize) -> bool {
        "udlr"
            .chars()
            .filter_map(|direction| self.neighbour(cell, direction))
            .count()
            == 1
    }

    /// The board after a blank in a dead end has made its only move.
    #[doc(hidden)]
    pub fn leave_dead_end(self, board: &Board) -> Board {
        let trapped = board
            .cell_of(BLANK)
            .is_some_and(|blank| self.is_dead_end(blank));
        match self.successors(board).next() {
            Some((_, freed)) if trapped => freed,
            _ => board.clone(),
        }
    }
}

impl fmt::Display for Parity {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "{} inversion{}",
            self.inversions,
            if self.inversions == 1 { "" } else { "s" }
        )?;
        if let Some(row) = self.blank_row {
            write!(out, " + blank in row {row} = {}", self.total())?;
        }
        out.write_str(if self.is_even() { " (even)" } else { " (odd)" })
    }
}

impl fmt::Display for Solvability {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if self.is_solvable() {
            "Solvable: "
        } else {
            "Unsolvable: "
        })?;
        match self {
            Self::AllReachable => out.write_str("any magic board reaches any other."),
            Self::Parity { start, goal } => write!(
                out,
                "the start has {start}, the goal has {goal}, and no move changes this parity."
            ),
            Self::DeadEnd {
                cell,
                start_tile,
                goal_tile,
            } => write!(
                out,
                "dead-end cell {cell} holds {start_tile} where the goal needs {goal_tile}, and a tile that leaves a dead end can only go back."
            ),
        }
    }
}
