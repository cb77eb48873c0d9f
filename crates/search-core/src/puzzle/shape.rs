//! Where the cells of each puzzle lie, and what its moves do.

use super::{BLANK, Board, Puzzle};

/// A place in a puzzle's picture, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub row: usize,
    pub column: usize,
}

impl Position {
    /// The Manhattan distance.
    pub fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}

#[rustfmt::skip]
const CROSS: [(usize, usize); 24] = [
            (0, 1),                 (0, 4),
    (1, 0), (1, 1), (1, 2), (1, 3), (1, 4), (1, 5),
            (2, 1), (2, 2), (2, 3), (2, 4),
            (3, 1), (3, 2), (3, 3), (3, 4),
    (4, 0), (4, 1), (4, 2), (4, 3), (4, 4), (4, 5),
            (5, 1),                 (5, 4),
];

/// A move of the magic board: its letter, and the cell that each cell takes its tile from.
pub type Operation = (char, [usize; 8]);

pub(crate) const MAGIC_SOURCES: [Operation; 3] = [
    ('A', [7, 6, 5, 4, 3, 2, 1, 0]),
    ('B', [3, 0, 1, 2, 5, 6, 7, 4]),
    ('C', [0, 6, 1, 3, 4, 2, 5, 7]),
];

impl Puzzle {
    /// The height of the picture.
    pub fn rows(self) -> usize {
        match self {
            Self::Rectangle { rows, .. } => rows.into(),
            Self::Cross => 6,
            Self::Magic => 2,
        }
    }

    /// The width of the picture.
    pub fn columns(self) -> usize {
        match self {
            Self::Rectangle { columns, .. } => columns.into(),
            Self::Cross => 6,
            Self::Magic => 4,
        }
    }

    pub fn cells(self) -> usize {
        if self == Self::Cross {
            CROSS.len()
        } else {
            self.rows() * self.columns()
        }
    }

    /// Where a cell is drawn. `cell` must be less than [`Puzzle::cells`].
    pub fn position(self, cell: usize) -> Position {
        let (row, column) = match self {
            Self::Cross => CROSS[cell],
            Self::Magic if cell >= 4 => (1, 7 - cell),
            _ => (cell / self.columns(), cell % self.columns()),
        };
        Position { row, column }
    }

    pub fn cell_at(self, position: Position) -> Option<usize> {
        let Position { row, column } = position;
        match self {
            _ if row >= self.rows() || column >= self.columns() => None,
            Self::Cross => CROSS.iter().position(|&place| place == (row, column)),
            Self::Magic if row == 1 => Some(7 - column),
            _ => Some(row * self.columns() + column),
        }
    }

    /// The cell next to `cell` in the direction `u`, `d`, `l` or `r`.
    pub fn neighbour(self, cell: usize, direction: char) -> Option<usize> {
        let Position { row, column } = self.position(cell);
        let (row, column) = match direction {
            'u' => (row.checked_sub(1)?, column),
            'd' => (row + 1, column),
            'l' => (row, column.checked_sub(1)?),
            'r' => (row, column + 1),
            _ => return None,
        };
        self.cell_at(Position { row, column })
    }

    /// The board after one move, or `None` if this puzzle has no such move here.
    pub fn apply(self, board: &Board, letter: char) -> Option<Board> {
        if self == Self::Magic {
            let (_, sources) = MAGIC_SOURCES.iter().find(|(name, _)| *name == letter)?;
            return Some(Board(sources.iter().map(|&source| board[source]).collect()));
        }
        let blank = board.cell_of(BLANK)?;
        Some(board.swapped(blank, self.neighbour(blank, letter)?))
    }

    /// Every legal move and the board that it gives, in the default order.
    pub fn successors(self, board: &Board) -> impl Iterator<Item = (char, Board)> {
        self.move_letters()
            .chars()
            .filter_map(move |letter| Some((letter, self.apply(board, letter)?)))
    }

    /// The board after all of `moves`, or the index of the first illegal move.
    pub fn replay(self, start: &Board, moves: &str) -> Result<Board, usize> {
        moves
            .chars()
            .enumerate()
            .try_fold(start.clone(), |board, (index, letter)| {
                self.apply(&board, letter).ok_or(index)
            })
    }
}
