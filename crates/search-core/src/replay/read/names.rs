//! Finds the names of a graph's nodes.

use rustc_hash::FxHashMap;

use super::{
    Convention,
    tokens::{self, Find, Kind, Token},
};
use crate::text::half_width;

pub struct NameFinder {
    numbers: FxHashMap<String, u32>,
    /// The most tokens in a name.
    longest: usize,
    convention: Convention,
}

impl NameFinder {
    pub fn new(names: &[&str], convention: Convention) -> Self {
        let plain = |name: &&str| name.chars().map(half_width).collect::<String>();
        let longest = names
            .iter()
            .map(|name| tokens::split(&plain(name)).len())
            .max();
        let keys = names
            .iter()
            .map(|name| convention.cased(&plain(name)).into_owned());
        Self {
            numbers: keys.zip(0..).collect(),
            longest: longest.unwrap_or(0),
            convention,
        }
    }

    pub fn find(&self, line: &str, tokens: &[Token]) -> Vec<Find> {
        let state = |text: &str| {
            Some(
                self.numbers
                    .get(&*self.convention.cased(text))?
                    .to_le_bytes()
                    .into(),
            )
        };
        if let Some(alone) = state(line.trim()) {
            return vec![Find::on_line(0..tokens.len(), Some(alone))];
        }
        let is_within_word = |at: usize| {
            tokens.get(at).is_some_and(|it| {
                it.is_joined && it.is_alphanumeric() && tokens[at - 1].is_alphanumeric()
            })
        };
        // Neither "A*" nor "G=3" names a node.
        let can_end = |end: usize| {
            !is_within_word(end) && !tokens.get(end).is_some_and(|it| it.is(&["*", "="]))
        };
        let is_counter = |at: usize| {
            let is_followed = tokens[at + 1..].iter().any(|it| it.kind == Kind::Digits);
            let has_colon = tokens.get(at + 1).is_some_and(|it| it.is(&[":", ".", ")"]));
            at == 0
                && tokens[0].kind == Kind::Digits
                && is_followed
                && (has_colon || self.convention.leading_numbers > 0)
        };
        let (mut finds, mut at) = (Vec::new(), 0);
        while at < tokens.len() {
            let can_begin = !is_within_word(at)
                && tokens[at].kind != Kind::Figure
                && !(at == 0 && is_counter(at));
            let ends = (at + 1..=tokens.len().min(at + self.longest)).rev();
            let mut ends = ends.filter(|&end| can_begin && can_end(end));
            match ends
                .find_map(|end| Some((end, state(&line[tokens[at].at..tokens[end - 1].end()])?)))
            {
                Some((end, state)) => {
                    finds.push(Find::on_line(at..end, Some(state)));
                    at = end;
                }
                None => at += 1,
            }
        }
        finds
    }
}
