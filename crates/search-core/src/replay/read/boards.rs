//! Finds boards: on one line or a row to a line, packed or spaced, with any usual sign for the blank.

use std::ops::Range;

use super::{
    TRIAL_LINES,
    tokens::{Find, Kind, Token},
};
use crate::puzzle::{BLANK, Puzzle};

const BLANK_WORDS: &[&str] = &["x", "b", "none", "null", "空"];
/// These may also be mere punctuation.
const BLANK_MARKS: &[char] = &['_', '*', '.', '-', '#', '□', '·'];
const NO_TILE: u8 = u8::MAX;

#[derive(Clone, Copy)]
struct Cell {
    tile: u8,
    token: usize,
    /// Where it ends in its line, by which a blank that is only a space is placed.
    column: usize,
}

struct Row {
    line: usize,
    cells: Vec<Cell>,
}

pub struct BoardFinder<'a> {
    puzzle: Puzzle,
    start: &'a [u8],
    /// Whether the magic board's second row runs from left to right.
    is_by_rows: bool,
    widths: Vec<usize>,
    /// How many numbers stood before the last board on its line.
    offset: usize,
    /// As the start was written. In "9. 243_76518" the step's number would else pass for the blank.
    marks_are_blanks: Option<bool>,
    rows: Vec<Row>,
}

impl<'a> BoardFinder<'a> {
    pub fn new(puzzle: Puzzle, start: &'a [u8], is_by_rows: bool) -> Self {
        let mut widths = vec![0; puzzle.rows()];
        (0..puzzle.cells()).for_each(|cell| widths[puzzle.position(cell).row] += 1);
        Self {
            puzzle,
            start,
            is_by_rows,
            widths,
            offset: 0,
            marks_are_blanks: None,
            rows: Vec::new(),
        }
    }

    pub fn find(&mut self, number: usize, line: &str, tokens: &[Token]) -> Vec<Find> {
        if self.marks_are_blanks.is_none() && number <= TRIAL_LINES {
            let mut shows_start = |marks| {
                let finds = self.whole_boards(&self.runs(tokens, marks), tokens);
                finds
                    .iter()
                    .any(|it| it.state.as_deref() == Some(self.start))
            };
            self.marks_are_blanks = [false, true].into_iter().find(|&marks| shows_start(marks));
        }
        let marks_first = self.marks_are_blanks.unwrap_or(false);
        let usual = self.runs(tokens, marks_first);
        let mut finds = self.whole_boards(&usual, tokens);
        if finds.is_empty() {
            let other = self.runs(tokens, !marks_first);
            finds = self.whole_boards(&other, tokens);
            let readings = if marks_first {
                [other, usual]
            } else {
                [usual, other]
            };
            if finds.is_empty() {
                finds.extend(
                    self.in_hex(line, tokens)
                        .or_else(|| self.nearly(&readings[1])),
                );
            }
            if finds.is_empty() {
                return Vec::from_iter(self.add_row(number, tokens, readings));
            }
        }
        self.rows.clear();
        finds
    }

    /// The stretches of tiles that no word interrupts.
    fn runs(&self, tokens: &[Token], marks_are_blanks: bool) -> Vec<Vec<Cell>> {
        let cells = self.puzzle.cells();
        let tile = |number: usize| match number {
            _ if number == cells && self.puzzle != Puzzle::Magic => BLANK,
            _ if number > cells => NO_TILE,
            _ => number as u8,
        };
        let is_minus_one = |at: usize| match tokens.get(at..at + 2) {
            Some([minus, one]) => {
                let is_dash = minus.is_joined && tokens[at - 1].kind == Kind::Digits;
                minus.text == "-" && one.text == "1" && one.is_joined && !is_dash
            }
            _ => false,
        };
        let (mut runs, mut run) = (Vec::new(), Vec::with_capacity(cells));
        for (token, it) in tokens.iter().enumerate() {
            let cell = |tile, column| Cell {
                tile,
                token,
                column,
            };
            let is_quoted_space = it.is(&["''", "\"\""])
                || (it.is(&["'", "\""]) && token > 0 && tokens[token - 1].text == it.text);
            match it.kind {
                Kind::Digits if token > 0 && is_minus_one(token - 1) => {
                    run.push(cell(BLANK, it.end()))
                }
                Kind::Digits if cells <= 10 => {
                    let digits = it.text.bytes().zip(it.at + 1..);
                    run.extend(
                        digits.map(|(digit, end)| cell(tile(usize::from(digit - b'0')), end)),
                    );
                }
                Kind::Digits => run.push(cell(it.text.parse().map_or(NO_TILE, tile), it.end())),
                Kind::Word if it.is(BLANK_WORDS) => run.push(cell(BLANK, it.end())),
                Kind::Mark if !it.is(&[":", "=", ">"]) => {
                    let is_blank = it.text.starts_with(BLANK_MARKS) || is_quoted_space;
                    if marks_are_blanks && is_blank && !is_minus_one(token) {
                        run.push(cell(BLANK, it.end()));
                    }
                }
                _ if run.is_empty() => {}
                _ => runs.push(std::mem::take(&mut run)),
            }
        }
        runs.extend((!run.is_empty()).then_some(run));
        runs
    }

    fn missing(&self, tiles: impl Iterator<Item = u8>) -> usize {
        let least = u8::from(self.puzzle == Puzzle::Magic);
        let own = tiles.filter_map(|tile| tile.checked_sub(least).map(usize::from));
        let present = own.filter(|&tile| tile < self.puzzle.cells());
        self.puzzle.cells()
            - present
                .fold(0_u128, |set, tile| set | 1 << tile)
                .count_ones() as usize
    }

    fn board(&self, tiles: impl Iterator<Item = u8>) -> Option<Vec<u8>> {
        let mut board: Vec<u8> = tiles.collect();
        if board.len() != self.puzzle.cells() || self.missing(board.iter().copied()) > 0 {
            return None;
        }
        if self.is_by_rows {
            board[self.widths[0]..].reverse();
        }
        Some(board)
    }

    fn whole_boards(&mut self, runs: &[Vec<Cell>], tokens: &[Token]) -> Vec<Find> {
        let (cells, mut finds) = (self.puzzle.cells(), Vec::new());
        for mut run in runs.iter().map(Vec::as_slice) {
            while run.len() >= cells {
                let is_edge = |at: usize| {
                    at == 0
                        || at == run.len()
                        || !is_one_word(&tokens[run[at - 1].token..=run[at].token])
                };
                let board_at = |at: usize| {
                    let window = run
                        .get(at..at + cells)
                        .filter(|_| is_edge(at) && is_edge(at + cells))?;
                    Some((at, self.board(tiles(window))?))
                };
                let mut boards = (0..=run.len() - cells).filter_map(board_at);
                let Some(first) = boards.next() else {
                    break;
                };
                let numbers_before =
                    |at: usize| run[..at].chunk_by(|a, b| a.token == b.token).count();
                // A number before the board may equal its last tiles. Then two windows are boards.
                let is_doubtful = finds.is_empty() && first.1 != self.start;
                let second = boards
                    .take_while(|it| is_doubtful && it.0 < first.0 + cells)
                    .find(|(at, board)| numbers_before(*at) == self.offset || board == self.start);
                let (at, board) = second.unwrap_or(first);
                if finds.is_empty() {
                    self.offset = numbers_before(at);
                }
                finds.push(Find::on_line(span(&run[at..at + cells]), Some(board)));
                run = &run[at + cells..];
            }
        }
        finds
    }

    fn in_hex(&self, line: &str, tokens: &[Token]) -> Option<Find> {
        let mut words = line.split(|it: char| !it.is_ascii_alphanumeric());
        let word = words.find(|word| word.len() == self.puzzle.cells() && word.len() > 10)?;
        let board = self.board(
            word.chars()
                .map(|it| it.to_digit(16).map_or(BLANK, |it| it as u8)),
        )?;
        let at = line.find(word)?;
        let token = |byte| tokens.partition_point(|it| it.at < byte);
        Some(Find::on_line(
            token(at)..token(at + word.len()),
            Some(board),
        ))
    }

    /// A board kept as an integer, which loses a blank in its first cell; or else a damaged one.
    fn nearly(&self, runs: &[Vec<Cell>]) -> Option<Find> {
        let cells = self.puzzle.cells();
        let words = runs
            .iter()
            .flat_map(|run| run.chunk_by(|a, b| a.token == b.token));
        let mut integers = words.filter(|word| word.len() == cells - 1 && cells > 4);
        let whole = integers.find_map(|word| {
            let board = self.board([BLANK].into_iter().chain(tiles(word)))?;
            Some(Find::on_line(span(word), Some(board)))
        });
        whole.or_else(|| {
            let is_near =
                |run: &&Vec<Cell>| run.len().abs_diff(cells) <= 1 && self.missing(tiles(run)) <= 2;
            let damaged = runs.iter().find(is_near).filter(|_| cells >= 8)?;
            Some(Find::on_line(span(damaged), None))
        })
    }

    fn add_row(
        &mut self,
        line: usize,
        tokens: &[Token],
        readings: [Vec<Vec<Cell>>; 2],
    ) -> Option<Find> {
        let width = self.widths[self.rows.len()];
        let is_row = |run: &&Vec<Cell>| {
            let numbers = tiles(run).filter(|&tile| tile != BLANK && tile != NO_TILE);
            numbers.count() + 1 >= width && tiles(run).all(|tile| tile != NO_TILE)
        };
        let of_length = |length| {
            readings
                .iter()
                .flatten()
                .filter(is_row)
                .find(|run| run.len() == length)
        };
        let has_words = tokens.iter().any(|it| it.kind == Kind::Word);
        let is_spaced =
            |run: &&Vec<Cell>| !has_words && run.len() > 1 && !tiles(run).any(|it| it == BLANK);
        let Some(cells) = of_length(width).or_else(|| of_length(width - 1).filter(is_spaced))
        else {
            if has_words {
                self.rows.clear();
            }
            return None;
        };
        self.rows.push(Row {
            line,
            cells: cells.clone(),
        });
        if self.rows.len() < self.widths.len() {
            return None;
        }
        let rows = self.rows.iter().zip(&self.widths);
        let full = rows
            .clone()
            .rfind(|(row, width)| row.cells.len() == **width)
            .map(|it| it.0);
        let tiles: Vec<u8> = rows
            .flat_map(|(row, &width)| filled(row, width, full))
            .collect();
        let state = self.board(tiles.iter().copied());
        let first = &self.rows[0].cells;
        let is_packed = |cells: &[Cell]| cells.windows(2).any(|it| it[0].token == it[1].token);
        let is_alike = first.len() == self.widths[0]
            && (!is_packed(first) || self.rows[1..].iter().any(|row| is_packed(&row.cells)));
        if state.is_none() && (self.missing(tiles.iter().copied()) > 1 || !is_alike) {
            // The first was some other line of numbers.
            self.rows.remove(0);
            return None;
        }
        let lines_above = line - self.rows[0].line;
        self.rows.clear();
        Some(Find {
            tokens: span(cells),
            lines_above,
            state,
        })
    }
}

/// A short row has its blank under the first tile of a full row that none of its own is under.
fn filled(row: &Row, width: usize, full: Option<&Row>) -> Vec<u8> {
    let mut own: Vec<u8> = tiles(&row.cells).collect();
    if let Some(full) = full.filter(|_| own.len() < width) {
        let is_under = |(own, above): &(&Cell, &Cell)| own.column <= above.column;
        own.insert(
            row.cells
                .iter()
                .zip(&full.cells)
                .take_while(is_under)
                .count(),
            BLANK,
        );
    }
    own
}

/// Such as `24315678x`, which no board begins or ends within.
fn is_one_word(tokens: &[Token]) -> bool {
    tokens[1..].iter().all(|it| it.is_joined) && tokens.iter().all(Token::is_alphanumeric)
}

fn tiles(cells: &[Cell]) -> impl Iterator<Item = u8> {
    cells.iter().map(|cell| cell.tile)
}

fn span(cells: &[Cell]) -> Range<usize> {
    cells[0].token..cells[cells.len() - 1].token + 1
}
