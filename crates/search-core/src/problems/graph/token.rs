//! The names and arrows of a line that may be an edge.

use crate::input::{Splitter, outside_quotes, unquoted, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Link {
    Right,
    Left,
    Both,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Text(String),
    Link(Link),
}

/// These need no spaces around them. Each stands before any that it contains.
#[rustfmt::skip]
const ARROWS: [(&str, Link); 10] = [
    ("<-->", Link::Both), ("<->", Link::Both), ("↔", Link::Both),
    ("-->", Link::Right), ("->", Link::Right), ("→", Link::Right), ("⟶", Link::Right),
    ("<--", Link::Left), ("<-", Link::Left), ("←", Link::Left),
];
/// Within a word these are part of a name.
const DASHES: [&str; 5] = ["-", "--", "–", "—", "——"];

/// More than any edge has.
const MOST_FIELDS: usize = 6;

pub(super) struct Tokens {
    pub all: Vec<Token>,
    /// Whether an empty cell stands between two others.
    pub has_gap: bool,
}

impl Tokens {
    pub fn of(line: &str, splitter: &mut Splitter) -> Self {
        let Some(cells) = splitter.cells(line) else {
            let all = words(line)
                .take(MOST_FIELDS)
                .flat_map(around_arrow)
                .collect();
            return Self {
                all,
                has_gap: false,
            };
        };
        let mut cells = cells.skip_while(|cell| cell.is_empty());
        let filled = cells.clone().filter(|cell| !cell.is_empty());
        let filled: Vec<&str> = filled.take(MOST_FIELDS).collect();
        let all = match filled[..] {
            [_] | [_, _] => filled.iter().copied().flat_map(around_arrow).collect(),
            _ => filled.iter().copied().map(whole).collect(),
        };
        let has_gap = cells.nth(1).is_some_and(str::is_empty);
        Self { all, has_gap }
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.all.iter().filter_map(|token| match token {
            Token::Text(text) => Some(text.as_str()),
            Token::Link(_) => None,
        })
    }
}

fn whole(field: &str) -> Token {
    match ARROWS.iter().find(|arrow| arrow.0 == field) {
        Some(&(_, link)) => Token::Link(link),
        None if DASHES.contains(&field) => Token::Link(Link::Both),
        None => Token::Text(field.to_owned()),
    }
}

/// `A->B` is three tokens, but `"A->B"` and `<!--A-->` are names.
fn around_arrow(field: &str) -> Vec<Token> {
    let is_tag = field.starts_with('<') && field.ends_with('>');
    let arrow = outside_quotes(field)
        .filter(|_| !is_tag)
        .find_map(|(at, _)| {
            let rest = field.get(at..)?;
            Some((at, ARROWS.iter().find(|arrow| rest.starts_with(arrow.0))?.0))
        });
    let parts = match arrow {
        Some((at, arrow)) => [&field[..at], arrow, &field[at + arrow.len()..]],
        None => [field, "", ""],
    };
    let token = |part: &str| match whole(part) {
        Token::Text(text) => Token::Text(unquoted(&text)),
        link => link,
    };
    let parts = parts.into_iter().map(str::trim);
    parts.filter(|part| !part.is_empty()).map(token).collect()
}
