//! What one line of a graph's text says.

use super::amount::{is_numeric, read_coordinate, read_cost, read_estimate};
use crate::{
    input::{End, Fault},
    text::excerpt,
};

pub(super) enum Statement {
    /// Its names are told apart later, when the nodes are known.
    End(End, String),
    Estimate(String, u32),
    Position(String, [i64; 2]),
    Edge {
        ends: [String; 2],
        cost: u32,
        is_one_way: bool,
    },
}

/// A line without its comment, and that comment.
pub(super) fn cut_comment(line: &str) -> (&str, Option<&str>) {
    let (mut is_quoted, mut before) = (false, b' ');
    let begins = line.bytes().position(|byte| {
        is_quoted ^= byte == b'"';
        b" \t".contains(&std::mem::replace(&mut before, byte)) && byte == b'#' && !is_quoted
    });
    // A spreadsheet quotes a comment that holds a comma, and pads it with empty cells.
    let begins = if line.starts_with("\"# ") {
        Some(1)
    } else {
        begins
    };
    match begins {
        Some(at) => {
            let comment = line[at + 1..].trim_matches([' ', '\t', ',', ';', '"']);
            (
                line[..at].trim_matches([' ', '\t', ',', ';']),
                Some(comment),
            )
        }
        None => (line, None),
    }
}

/// A name that stands by itself, and so needs no quotation marks.
pub(super) fn unquoted(name: &str) -> String {
    let name = name.trim();
    let inside = name
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inside.map_or(name.to_owned(), |inside| inside.replace("\"\"", "\""))
}

/// The words of a line that may be an edge: its fields, parted at arrows.
pub(super) fn words(fields: &[String]) -> Vec<String> {
    let mut filled = fields.iter().filter(|field| !field.is_empty());
    let cells: Vec<&str> = match (filled.next(), filled.next()) {
        // A whole line in one cell of a spreadsheet.
        (Some(only), None) => only.split(' ').filter(|word| !word.is_empty()).collect(),
        _ => fields.iter().map(String::as_str).collect(),
    };
    let mut words = Vec::new();
    for cell in cells {
        let arrow = ["<->", "-->", "->", "→", "<-", "←", "↔"]
            .into_iter()
            .find_map(|arrow| Some((arrow, cell.split_once(arrow)?)));
        match arrow {
            Some((arrow, (before, after))) => {
                let parts = [before.trim(), arrow, after.trim()].into_iter();
                words.extend(parts.filter(|part| !part.is_empty()).map(String::from));
            }
            None => words.push(cell.to_owned()),
        }
    }
    words
}

impl Statement {
    pub fn read(line: &str, fields: &[String]) -> Result<Self, Fault> {
        let padding = [' ', '\t', ',', ';'];
        let line = line.trim_matches(padding);
        let text = match fields
            .iter()
            .filter(|it| !it.is_empty())
            .collect::<Vec<_>>()[..]
        {
            [only] if line.starts_with('"') => only,
            _ => line,
        };
        if let Some((end, names)) = End::of_line(text) {
            return Ok(Self::End(end, names.to_owned()));
        }
        let call = text.split_once('(').and_then(|(function, rest)| {
            let (name, value) = rest.rsplit_once(')')?;
            let value = value
                .trim_start_matches(padding)
                .trim_start_matches(['=', ':']);
            Some((function.trim(), unquoted(name), value.trim_matches(padding)))
        });
        match call {
            Some(("h" | "H", name, value)) => Ok(Self::Estimate(name, read_estimate(value)?)),
            Some(("at", name, value)) if !name.is_empty() => {
                let numbers = value.split(padding).filter(|number| !number.is_empty());
                let at: Option<Vec<i64>> = numbers.take(3).map(read_coordinate).collect();
                let at = at.and_then(|at| at.try_into().ok());
                Ok(Self::Position(
                    name,
                    at.ok_or(Fault::BadPosition(excerpt(value)))?,
                ))
            }
            _ => Self::edge(line, &words(fields)),
        }
    }

    fn edge(line: &str, words: &[String]) -> Result<Self, Fault> {
        let filled = words.iter().map(String::as_str).filter(|it| !it.is_empty());
        let filled: Vec<&str> = filled.take(5).collect();
        let (from, to, is_one_way, rest) = match filled[..] {
            [from, "->" | "-->" | "→", to, ref rest @ ..] => (from, to, true, rest),
            [to, "<-" | "←", from, ref rest @ ..] => (from, to, true, rest),
            [from, "<->" | "↔" | "--" | "-", to, ref rest @ ..] => (from, to, false, rest),
            [from, to] if is_numeric(to) && !is_numeric(from) && words.len() > 2 => {
                return Err(Fault::EmptyCell);
            }
            [from, to] if is_numeric(to) && from.contains(' ') && !line.starts_with('"') => {
                return Err(Fault::TwoReadings(excerpt(line)));
            }
            [from, to, ref rest @ ..] => (from, to, false, rest),
            _ => return Err(Fault::NotAnEdge(excerpt(line))),
        };
        let is_arrow = |name: &str| name.chars().all(|symbol| "<->→←↔".contains(symbol));
        let cost = match rest {
            _ if is_arrow(from) || is_arrow(to) => return Err(Fault::NotAnEdge(excerpt(line))),
            [] => super::COSTS.unit,
            [cost] => read_cost(cost)?,
            _ => return Err(Fault::NotAnEdge(excerpt(line))),
        };
        let ends = [from, to].map(String::from);
        Ok(Self::Edge {
            ends,
            cost,
            is_one_way,
        })
    }
}
