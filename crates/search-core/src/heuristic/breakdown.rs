//! How an estimate adds up, for a student to check by hand.

use serde::{Deserialize, Serialize};

use super::{Builtin, Conflict, Estimate, Estimator, LineConflict, MagicPattern, PerTile, Tables};
use crate::{
    pattern::Share,
    puzzle::{Board, MAGIC_SOURCES, Puzzle},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Breakdown {
    /// h is the sum of a cost for the tile in each cell, and of the conflicts.
    Tiles {
        costs: Vec<u32>,
        conflicts: Vec<LineConflict>,
    },
    /// h is the larger of two sums over groups of tiles.
    Groups([Vec<Share>; 2]),
    /// h has no parts.
    Whole,
}

impl Tables {
    pub fn breakdown(
        &mut self,
        builtin: Builtin,
        puzzle: Puzzle,
        goal: &Board,
        tiles: &[u8],
    ) -> Breakdown {
        let by_tile = |table: &PerTile, conflicts| {
            let costs = tiles
                .iter()
                .enumerate()
                .map(|(cell, &tile)| table.cost(tile.into(), cell))
                .collect();
            Breakdown::Tiles { costs, conflicts }
        };
        let manhattan = PerTile::manhattan(puzzle, goal);
        match (builtin, self.estimator(builtin, puzzle, goal, &mut |_| ())) {
            (Builtin::Zero, _) => Breakdown::Whole,
            (_, Estimator::PerTile(table)) => by_tile(&table, Vec::new()),
            (Builtin::Conflict, _) => {
                by_tile(&manhattan, Conflict::new(puzzle, goal).conflicts(tiles))
            }
            (Builtin::ConflictPairs, _) => by_tile(
                &manhattan,
                Conflict::per_pair(puzzle, goal).conflicts(tiles),
            ),
            (Builtin::Patchy, patchy) if patchy.estimate(tiles) > 0 => {
                by_tile(&manhattan, Vec::new())
            }
            (Builtin::Pattern, _) if puzzle == Puzzle::Magic => {
                Breakdown::Groups(MagicPattern::new(goal, &MAGIC_SOURCES).shares(tiles).map(
                    |(tiles, moves)| {
                        vec![Share {
                            tiles: tiles.into(),
                            moves,
                        }]
                    },
                ))
            }
            (Builtin::Pattern, _) => {
                Breakdown::Groups(self.patterns.get(puzzle, goal, &mut |_| ()).shares(tiles))
            }
            _ => Breakdown::Whole,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_add_up_to_the_estimate() {
        let mut tables = Tables::default();
        for puzzle in [Puzzle::EIGHT, Puzzle::Magic] {
            let goal = puzzle.ordered();
            for (builtin, seed) in Builtin::ALL
                .into_iter()
                .filter(|builtin| builtin.applies_to(puzzle))
                .flat_map(|builtin| (0..30).map(move |seed| (builtin, seed)))
            {
                let board = puzzle.random_board(&goal, seed);
                let total = match tables.breakdown(builtin, puzzle, &goal, &board) {
                    Breakdown::Tiles { costs, conflicts } => {
                        costs.iter().sum::<u32>()
                            + conflicts.iter().map(|line| line.extra).sum::<u32>()
                    }
                    Breakdown::Groups(sums) => sums
                        .iter()
                        .map(|shares| shares.iter().map(|share| share.moves).sum())
                        .max()
                        .unwrap(),
                    Breakdown::Whole if builtin == Builtin::Nilsson => continue,
                    Breakdown::Whole => 0,
                };
                assert_eq!(
                    total,
                    tables
                        .estimator(builtin, puzzle, &goal, &mut |_| ())
                        .estimate(&board),
                    "{builtin:?}"
                );
            }
        }
    }
}
