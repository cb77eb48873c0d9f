//! Reading a trace as programs print it: states among step numbers, labels, figures and chatter.

mod boards;
mod cells;
mod names;
mod sightings;
mod tokens;
mod words;

use std::{borrow::Cow, slice::ChunksExact};

use boards::BoardFinder;
use names::NameFinder;
use serde::{Deserialize, Serialize};
use sightings::Sightings;
use tokens::{Find, Token};

use crate::{
    puzzle::Puzzle,
    run::Notation,
    text::{excerpt, half_width},
    trace::state_number,
};

/// The lines by which a trace's convention is told.
const TRIAL_LINES: usize = 300;

/// How a program's states differ from ours in the writing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Convention {
    pub has_column_first: bool,
    pub counts_from_one: bool,
    /// The magic board's second row runs from left to right.
    pub is_by_rows: bool,
    ignores_case: bool,
    /// Bare numbers before the state on its line.
    leading_numbers: usize,
}

impl Convention {
    /// Ours is first.
    fn all(notation: &Notation) -> Vec<Self> {
        let each = |count: usize, make: fn(usize) -> Self| (0..count).map(make).collect();
        match notation {
            Notation::Board(Puzzle::Magic) => each(2, |it| Self {
                is_by_rows: it == 1,
                ..Self::default()
            }),
            Notation::Board(_) => vec![Self::default()],
            Notation::Names(_) => each(4, |it| Self {
                leading_numbers: it % 2,
                ignores_case: it >= 2,
                ..Self::default()
            }),
            Notation::Cell { .. } => each(12, |it| Self {
                has_column_first: it % 2 == 1,
                counts_from_one: it % 4 >= 2,
                leading_numbers: it / 4,
                ..Self::default()
            }),
        }
    }

    fn cased(self, text: &str) -> Cow<'_, str> {
        match self.ignores_case {
            true => text.to_lowercase().into(),
            false => text.into(),
        }
    }
}

/// The states that a trace says were expanded.
pub struct Steps {
    bytes: Vec<u8>,
    width: usize,
    /// Each step's first and last line, from 1; then those of the unreadable one.
    pub lines: Vec<[usize; 2]>,
    /// What stands where the next state should. Nothing after it is read.
    pub unreadable: Option<String>,
    pub convention: Convention,
}

impl Steps {
    pub fn read(text: &str, notation: &Notation, start: &[u8]) -> Self {
        let read = |convention, lines| Self::read_as(text, lines, notation, start, convention);
        let mut conventions = Convention::all(notation);
        if conventions.len() > 1 {
            conventions
                .sort_by_cached_key(|&it| !read(it, TRIAL_LINES).likelihood(notation, start));
        }
        read(conventions[0], usize::MAX)
    }

    pub fn states(&self) -> ChunksExact<'_, u8> {
        self.bytes.chunks_exact(self.width)
    }

    pub fn count(&self) -> usize {
        self.states().len()
    }

    fn read_as(
        text: &str,
        most_lines: usize,
        notation: &Notation,
        start: &[u8],
        convention: Convention,
    ) -> Self {
        let mut find = finder(notation, start, convention);
        let mut sightings = Sightings::default();
        for (line, number) in lines(text).take(most_lines).zip(1..) {
            let line: Cow<str> = match line.is_ascii() {
                true => line.into(),
                false => line.chars().map(half_width).collect(),
            };
            let tokens = tokens::split(&line);
            sightings.add_line(number, &tokens, find(number, &line, &tokens));
        }
        let mut steps = Self {
            bytes: Vec::new(),
            width: start.len(),
            lines: Vec::new(),
            unreadable: None,
            convention,
        };
        for step in sightings.into_steps(start) {
            let [first, last] = step.lines;
            steps.lines.push(step.lines);
            let Some(state) = step.state else {
                let rows: Vec<&str> = lines(text)
                    .take(last)
                    .skip(first - 1)
                    .map(str::trim)
                    .collect();
                steps.unreadable = Some(excerpt(&rows.join(" / ")));
                break;
            };
            steps.bytes.extend(state);
        }
        steps
    }

    /// It is great if the start comes first and, on a grid, if cells lie beside earlier ones.
    fn likelihood(&self, notation: &Notation, start: &[u8]) -> usize {
        let begins_well = self
            .states()
            .take(2)
            .position(|it| it == start)
            .map_or(0, |at| 2 - at);
        let beside = match *notation {
            Notation::Cell { columns, .. } => {
                let cells = self.states().filter_map(state_number).take(TRIAL_LINES);
                let cells: Vec<_> = cells
                    .map(|it| (it as usize / columns, it as usize % columns))
                    .collect();
                let touch = |a: &(usize, usize), b: &(usize, usize)| {
                    a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) == 1
                };
                (0..cells.len())
                    .filter(|&at| cells[..at].iter().any(|it| touch(it, &cells[at])))
                    .count()
            }
            _ => 0,
        };
        if begins_well == 0 {
            0
        } else {
            2 * beside + begins_well
        }
    }
}

/// Any system's line ends.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

type Finder<'a> = Box<dyn FnMut(usize, &str, &[Token]) -> Vec<Find> + 'a>;

fn finder<'a>(notation: &'a Notation, start: &'a [u8], convention: Convention) -> Finder<'a> {
    match notation {
        Notation::Board(puzzle) => {
            let mut boards = BoardFinder::new(*puzzle, start, convention.is_by_rows);
            Box::new(move |number, line, tokens| boards.find(number, line, tokens))
        }
        Notation::Names(names) => {
            let names = NameFinder::new(names, convention);
            Box::new(move |_, line, tokens| names.find(line, tokens))
        }
        Notation::Cell { columns, free } => {
            Box::new(move |_, _, tokens| cells::find(tokens, *columns, free, convention))
        }
    }
}
