//! A rectangle of cells, the slides between them, and its symmetries.

/// The letters of the blank's directions. A direction's opposite is `direction ^ 1`.
pub(crate) const LETTERS: [char; 4] = ['u', 'd', 'l', 'r'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub rows: usize,
    pub columns: usize,
}

impl Grid {
    pub fn cells(self) -> usize {
        self.rows * self.columns
    }

    pub fn neighbour(self, cell: usize, direction: usize) -> Option<usize> {
        let (row, column) = (cell / self.columns, cell % self.columns);
        match direction {
            0 => (row > 0).then(|| cell - self.columns),
            1 => (row + 1 < self.rows).then(|| cell + self.columns),
            2 => (column > 0).then(|| cell - 1),
            _ => (column + 1 < self.columns).then(|| cell + 1),
        }
    }

    /// How many rows and how many columns lie between two cells.
    pub fn offset(self, first: usize, second: usize) -> (usize, usize) {
        (
            (first / self.columns).abs_diff(second / self.columns),
            (first % self.columns).abs_diff(second % self.columns),
        )
    }

    pub fn distance(self, first: usize, second: usize) -> usize {
        let (rows, columns) = self.offset(first, second);
        rows + columns
    }

    /// The number of pairs of adjacent cells.
    pub fn edges(self) -> usize {
        2 * self.cells() - self.rows - self.columns
    }

    /// The number, below [`Grid::edges`], of a pair of adjacent cells.
    pub fn edge(self, first: usize, second: usize) -> usize {
        let cell = first.min(second);
        if first.abs_diff(second) == 1 {
            self.cells() - self.columns + cell - cell / self.columns
        } else {
            cell
        }
    }

    /// Where a cell goes if the order of the rows, of the columns, or of both is reversed.
    pub fn flipped(self, cell: usize, [rows, columns]: [bool; 2]) -> usize {
        let flip = |wanted, index, count| if wanted { count - 1 - index } else { index };
        flip(rows, cell / self.columns, self.rows) * self.columns
            + flip(columns, cell % self.columns, self.columns)
    }

    /// Each way to lay the grid on itself, as the image of every cell. The identity comes first,
    /// and on a square each is followed by its transpose.
    pub fn symmetries(self) -> Vec<Vec<usize>> {
        let mut all = Vec::new();
        for flips in [[false, false], [true, false], [false, true], [true, true]] {
            let image = (0..self.cells()).map(|cell| self.flipped(cell, flips));
            all.push(image.clone().collect());
            if self.rows == self.columns {
                all.push(
                    image
                        .map(|cell| cell % self.columns * self.columns + cell / self.columns)
                        .collect(),
                );
            }
        }
        all
    }
}
