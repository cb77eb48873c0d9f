//! A rectangle of symbols, as the oil field and the maze are.

use crate::{
    demo::read,
    judge::{Cause, Field, Tokens},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub columns: usize,
    /// In reading order, as the judge writes them.
    pub cells: Vec<u8>,
}

impl Grid {
    pub(super) fn read(
        tokens: &mut Tokens,
        (rows, columns): (usize, usize),
        allowed: &str,
    ) -> Result<Self, Cause> {
        let mut cells = Vec::new();
        for _ in 0..rows {
            cells.extend(tokens.cells(Field::Row, allowed, columns)?);
        }
        Ok(Self { columns, cells })
    }

    /// The judge's text for bare rows. `more` ends its first line.
    pub(super) fn with_size(text: &str, more: &str) -> String {
        let rows = read::rows(text);
        let first = rows.first().copied().unwrap_or_default();
        let columns = first.split_whitespace().flat_map(str::chars).count();
        format!("{} {columns}{more}\n{}", rows.len(), rows.join("\n"))
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// The row and the column of a cell.
    pub fn place(&self, cell: usize) -> (usize, usize) {
        (cell / self.columns, cell % self.columns)
    }

    /// The cell that lies some rows down and some columns to the right, if there is one.
    pub fn beside(&self, cell: usize, (down, right): (isize, isize)) -> Option<usize> {
        let (row, column) = self.place(cell);
        let (row, column) = (
            row.checked_add_signed(down)?,
            column.checked_add_signed(right)?,
        );
        (row < self.rows() && column < self.columns).then(|| row * self.columns + column)
    }

    /// The rows, with commas between them.
    pub fn notation(&self) -> String {
        let rows: Vec<&[u8]> = self.cells.chunks(self.columns).collect();
        rows.join(&b',').into_iter().map(char::from).collect()
    }
}
