//! A printed line as numbers, words and marks.

use std::ops::Range;

use super::words::{self, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Digits,
    /// A number that is labelled as something other than a state, such as `g=3`.
    Figure,
    /// Latin letters, or one character of any other script.
    Word,
    /// A symbol, or a row of the same one.
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Its first byte in the line.
    pub at: usize,
    /// Whether no space parts it from the one before.
    pub is_joined: bool,
    pub role: Option<(Role, &'static str)>,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.at + self.text.len()
    }

    pub fn is(&self, texts: &[&str]) -> bool {
        texts.iter().any(|it| it.eq_ignore_ascii_case(self.text))
    }

    pub fn is_alphanumeric(&self) -> bool {
        self.kind != Kind::Mark && self.text.is_ascii()
    }
}

/// A state that a finder saw, or something that was meant for one.
pub struct Find {
    /// Its tokens in the line on which it ends.
    pub tokens: Range<usize>,
    /// How many lines before that one it begins.
    pub lines_above: usize,
    pub state: Option<Vec<u8>>,
}

impl Find {
    pub fn on_line(tokens: Range<usize>, state: Option<Vec<u8>>) -> Self {
        Self {
            tokens,
            lines_above: 0,
            state,
        }
    }
}

pub fn split(line: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut at) = (Vec::<Token>::with_capacity(line.len().min(32)), 0);
    while let Some(first) = line[at..].chars().next() {
        let rest = &line[at..];
        let run = |holds: &dyn Fn(char) -> bool| rest.find(|it| !holds(it)).unwrap_or(rest.len());
        let (kind, length) = match first {
            // A terminal's code for a colour.
            '\u{1b}' => (
                None,
                rest.bytes()
                    .take(16)
                    .position(|it| it == b'm')
                    .map_or(1, |it| it + 1),
            ),
            _ if first.is_whitespace() || first == '\u{feff}' => (None, first.len_utf8()),
            '0'..='9' => (Some(Kind::Digits), run(&|it| it.is_ascii_digit())),
            'a'..='z' | 'A'..='Z' => (Some(Kind::Word), run(&|it| it.is_ascii_alphabetic())),
            _ if first.is_alphabetic() => (Some(Kind::Word), first.len_utf8()),
            _ => (Some(Kind::Mark), run(&|it| it == first)),
        };
        if let Some(kind) = kind {
            let text = &rest[..length];
            let is_joined = tokens.last().is_some_and(|last| last.end() == at);
            let role = (kind == Kind::Word)
                .then(|| words::role(text, rest))
                .flatten();
            tokens.push(Token {
                kind,
                text,
                at,
                is_joined,
                role,
            });
        }
        at += length;
    }
    for index in 0..tokens.len() {
        mark_figure(line, &mut tokens[index..]);
    }
    tokens
}

/// Marks the number, if `tokens` begin with `g=3`, `f(n): 2.5`, `step #12`, `第12步` or the like.
fn mark_figure(line: &str, tokens: &mut [Token]) {
    let first = tokens[0];
    let entry = (first.kind == Kind::Word).then(|| words::figure(first.text, &line[first.at..]));
    let Some(entry) = entry.flatten() else {
        return;
    };
    let mut at = if entry.is_ascii() {
        1
    } else {
        entry.chars().count()
    };
    let is_at = |at: usize, texts: &[&str]| tokens.get(at).is_some_and(|it| it.is(texts));
    if is_at(at, &["("]) && is_at(at + 1, &["n", "x", "s"]) && is_at(at + 2, &[")"]) {
        at += 3;
    }
    at += usize::from(is_at(at, &["'", "\"", "值"]));
    at += usize::from(is_at(at, &["=", ":", "#", "为"]));
    let is_number = |it: &Token| it.kind == Kind::Digits;
    let is_in_board = |next: &Token| next.is_joined && next.is(&["x", "_"]);
    // Eight digits are more likely a board than a count.
    if !tokens
        .get(at)
        .is_some_and(|it| is_number(it) && it.text.len() < 8)
        || tokens.get(at + 1).is_some_and(is_in_board)
    {
        return;
    }
    let has_decimals = is_at(at + 1, &["."])
        && (tokens.get(at + 2)).is_some_and(|it| is_number(it) && it.is_joined);
    for token in &mut tokens[at..=at + 2 * usize::from(has_decimals)] {
        token.kind = Kind::Figure;
    }
}
