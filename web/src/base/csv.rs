//! CSV that a spreadsheet in any language opens as it was meant.

/// A cell, as it stands in the file.
#[derive(Clone, Default)]
pub struct Cell(pub String);

impl Cell {
    pub fn count(count: u64) -> Self {
        Self(count.to_string())
    }

    pub fn text(text: &str) -> Self {
        Self(search_core::csv::field(text))
    }

    /// A name or a student's number. A spreadsheet would round 2023010123456, and drop the zeros of 007.
    pub fn label(text: &str) -> Self {
        let is_numeric = text
            .trim_start_matches(['.', '(', '$', '¥', '￥'])
            .starts_with(char::is_numeric);
        let survives = text
            .parse::<u64>()
            .is_ok_and(|whole| whole < 100_000_000_000 && whole.to_string() == text);
        Self::text(&format!(
            "{}{text}",
            if is_numeric && !survives { "'" } else { "" }
        ))
    }

    /// A state in brackets, or a spreadsheet would make a number or a date of it.
    pub fn state(state: &str) -> Self {
        Self::text(&format!("[{}]", state.trim()))
    }
}

pub struct Csv(String);

impl Default for Csv {
    /// Without the byte-order mark, a Chinese Excel reads the file as GBK.
    fn default() -> Self {
        Self('\u{FEFF}'.into())
    }
}

impl Csv {
    pub const MIME: &str = "text/csv;charset=utf-8";

    pub fn from_texts(rows: &[Vec<String>]) -> Self {
        let mut table = Self::default();
        for row in rows {
            table.push(&row.iter().map(|text| Cell::text(text)).collect::<Vec<_>>());
        }
        table
    }

    pub fn push(&mut self, row: &[Cell]) {
        for (index, Cell(cell)) in row.iter().enumerate() {
            self.0 += if index > 0 { "," } else { "" };
            self.0 += cell;
        }
        self.0 += "\r\n";
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.0.into_bytes()
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn a_file_has_a_mark_and_windows_line_ends() {
        let rows = [["算法", "mean"], ["bfs", ""]].map(|row| row.map(String::from).to_vec());
        let bytes = Csv::from_texts(&rows).into_bytes();
        assert_eq!(bytes, "\u{FEFF}算法,mean\r\nbfs,\r\n".as_bytes());
    }

    #[test]
    fn a_label_stays_text() {
        let cells = [
            "2023010123456",
            "007",
            "17",
            "3-4",
            "(1)",
            "=1+1",
            "一心",
            "",
        ]
        .map(|text| Cell::label(text).0);
        assert_eq!(
            cells,
            [
                "'2023010123456",
                "'007",
                "17",
                "'3-4",
                "'(1)",
                "'=1+1",
                "一心",
                ""
            ]
        );
    }

    #[test]
    fn no_text_becomes_a_formula_or_leaves_its_cell() {
        for (text, cell) in [
            ("=1+1", "'=1+1"),
            ("\t@A1", "' @A1"),
            ("＝1", "'＝1"),
            ("-3", "'-3"),
            ("+a,\"b\"", "\"'+a,\"\"b\"\"\""),
            ("a;=1", "\"a;=1\""),
            ("a\r\n=1", "a  =1"),
            ("f = 1+4", "f = 1+4"),
        ] {
            assert_eq!(Cell::text(text).0, cell);
        }
    }
}
