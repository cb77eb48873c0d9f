//! Plain tables for a terminal.

use std::io::{self, Write};

/// Writes rows in aligned columns: the first `text_columns` to the left, the rest to the right.
pub fn write_table(
    out: &mut impl Write,
    rows: &[Vec<String>],
    text_columns: usize,
) -> io::Result<()> {
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| cell.chars().count())
            .max()
            .unwrap_or(0)
    };
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths: Vec<usize> = (0..columns).map(width).collect();
    for row in rows {
        let pad = |(column, cell): (usize, &String)| {
            // `format!` panics at a width over 65,535, which a path may have.
            let gap = " ".repeat(widths[column] - cell.chars().count());
            if column < text_columns {
                format!("{cell}{gap}")
            } else {
                format!("{gap}{cell}")
            }
        };
        writeln!(
            out,
            "{}",
            row.iter()
                .enumerate()
                .map(pad)
                .collect::<Vec<_>>()
                .join("  ")
                .trim_end()
        )?;
    }
    Ok(())
}
