//! Finding a drawn grid's rows among its title, its line of sizes and its comments.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::{
    input::{Fault, InputFault, PADDING, Remark, Splitter, numbered_lines, unquoted},
    text::excerpt,
};

pub(super) const CELLS: &str = ". # S G 1-9";

/// A row's line, and its symbols.
pub(super) type Row = (usize, String);

fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || ".#SGsg".contains(symbol)
}

/// Whether it holds two letters in a row that are not cells, or a letter of another script.
fn has_word(text: &str) -> bool {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() && !is_cell(char::from(*byte));
    !text.is_ascii()
        || text
            .as_bytes()
            .windows(2)
            .any(|pair| pair.iter().all(is_letter))
}

/// A slash parts rows, and so do the brackets of a program's list.
pub(super) fn parts(line: &str) -> impl Iterator<Item = &str> {
    let list = line.split_once('=').map(|(_, list)| list.trim());
    let list = list
        .filter(|list| list.starts_with(['[', '{']))
        .unwrap_or(line);
    let is_prose = has_word(list);
    let parts = list.split(move |symbol| !is_prose && "/[]{}".contains(symbol));
    parts.flat_map(numbered_lines).map(|(_, part)| part)
}

/// A line that may be a row.
struct Candidate<'a> {
    number: usize,
    text: &'a str,
    symbols: String,
    length: usize,
    /// How many of its symbols are not cells.
    strays: usize,
    /// What is wrong with how its cells are parted.
    fault: Option<Fault>,
}

impl<'a> Candidate<'a> {
    fn new(number: usize, text: &'a str, splitter: &mut Splitter) -> Self {
        let typed = unquoted(text);
        let fields: Vec<&str> = match splitter.cells(&typed) {
            Some(cells) => cells.skip_while(|cell| cell.is_empty()).collect(),
            None => typed.split(' ').filter(|word| !word.is_empty()).collect(),
        };
        let filled = fields.iter().rposition(|field| !field.is_empty());
        let fields = fields[..filled.map_or(0, |last| last + 1)].iter();
        let fields: Vec<&str> = fields
            .map(|field| field.trim_matches(['\'', '"']))
            .collect();
        // Where each field is a cell, 12 is not the two cells 1 and 2.
        let odd = fields
            .iter()
            .find(|field| fields.len() > 1 && field.chars().count() != 1);
        let symbols = fields.concat().replace(' ', "");
        Self {
            number,
            text,
            length: symbols.chars().count(),
            strays: symbols.chars().filter(|&symbol| !is_cell(symbol)).count(),
            symbols,
            fault: odd.map(|field| match *field {
                "" => Fault::EmptyCell,
                field => Fault::BadCell(excerpt(field), CELLS),
            }),
        }
    }

    /// A row with a slip in it must be an error, and not a title.
    fn is_row(&self, width: usize) -> bool {
        let drawn = self.symbols.matches(['.', '#', 'S', 'G']).count();
        let fits = self.length == width && 2 * self.strays <= width && !has_word(self.text);
        self.strays == 0 || fits || 2 * drawn >= self.length && drawn > 1
    }

    fn is_comment(&self, width: usize) -> bool {
        self.symbols.starts_with('#') && has_word(self.text) && !self.is_row(width)
    }

    fn gives_size(&self, height: usize, width: usize) -> bool {
        let numbers = self.text.split(PADDING).filter(|word| !word.is_empty());
        let numbers: Option<Vec<usize>> = numbers
            .map(|word| word.trim_matches('"').parse().ok())
            .collect();
        let sizes = [vec![height, width], vec![width, height], vec![height]];
        (self.length != width || self.fault.is_some())
            && numbers.is_some_and(|numbers| sizes.contains(&numbers))
    }
}

/// The length that most rows have, the earliest on a tie.
pub(super) fn usual(lengths: impl Iterator<Item = usize>) -> Option<usize> {
    let mut tally = BTreeMap::new();
    for (index, length) in lengths.enumerate() {
        tally.entry(length).or_insert((0, Reverse(index))).0 += 1;
    }
    tally
        .into_iter()
        .max_by_key(|&(_, votes)| votes)
        .map(|(length, _)| length)
}

/// A skipped line is remarked on if it is as long as a row.
pub(super) fn rows(
    lines: &[(usize, &str)],
    remarks: &mut Vec<Remark>,
) -> Result<Vec<Row>, InputFault> {
    let mut splitter = Splitter::default();
    let candidate = |&(number, text)| Candidate::new(number, text, &mut splitter);
    let mut rows: Vec<Candidate> = lines.iter().map(candidate).collect();
    let clean = rows.iter().rev().filter(|row| row.strays == 0);
    // With no clean row, the first line is to blame.
    if let Some(width) = usual(clean.map(|row| row.length)) {
        let mut is_above = true;
        rows.retain(|row| {
            is_above &= !row.is_row(width);
            let is_skipped = is_above || row.is_comment(width);
            if is_skipped && row.length == width && !row.text.starts_with("# ") {
                remarks.push(Remark::Title(row.number, excerpt(row.text)));
            }
            !is_skipped
        });
        if rows.len() > 1 && rows[0].gives_size(rows.len() - 1, width) {
            rows.remove(0);
        }
    }
    if let [only] = &rows[..]
        && let Some(rows) = listed_rows(only)
    {
        return Ok(rows);
    }
    let row = |row: Candidate| match row.fault {
        Some(fault) => Err(fault.at(row.number)),
        None => Ok((row.number, row.symbols)),
    };
    rows.into_iter().map(row).collect()
}

/// The rows of a single line such as `S..,..G`.
fn listed_rows(line: &Candidate) -> Option<Vec<Row>> {
    let rows = line
        .text
        .split(PADDING)
        .map(|row| row.trim_matches(['\'', '"']));
    let rows: Vec<&str> = rows.filter(|row| !row.is_empty()).collect();
    let is_list = rows.iter().all(|row| row.len() > 1);
    is_list.then(|| {
        rows.iter()
            .map(|&row| (line.number, row.to_owned()))
            .collect()
    })
}
