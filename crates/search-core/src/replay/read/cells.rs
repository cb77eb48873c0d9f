//! Finds a grid's cells: `(3, 4)`, `3,4`, `x=3 y=4`, or two of a line's bare numbers.

use super::{
    Convention,
    tokens::{Find, Kind, Token},
};

const AXES: &[&str] = &[
    "x", "y", "r", "c", "i", "j", "row", "col", "column", "行", "列", "=",
];

pub fn find(tokens: &[Token], columns: usize, free: &[bool], convention: Convention) -> Vec<Find> {
    // Each run is the numbers that only commas, spaces and the names of axes part.
    let mut runs = vec![Vec::new()];
    for (at, token) in tokens.iter().enumerate() {
        let is_decimal = |dot: usize| {
            let is_digits = |at: usize| tokens.get(at).is_some_and(|it| it.kind == Kind::Digits);
            dot > 0
                && is_digits(dot - 1)
                && tokens[dot].text == "."
                && is_digits(dot + 1)
                && tokens[dot + 1].is_joined
        };
        let is_whole =
            !(at > 0 && is_decimal(at - 1) || at + 1 < tokens.len() && is_decimal(at + 1));
        let is_axis = |token: &Token| token.is(AXES);
        // As in "a 4x5 map".
        let is_size = token.is(&["x"])
            && token.is_joined
            && tokens[at - 1].kind == Kind::Digits
            && tokens.get(at + 1).is_some_and(|it| it.kind == Kind::Digits);
        match token.kind {
            _ if is_size => runs.push(Vec::new()),
            Kind::Digits if is_whole => runs.last_mut().into_iter().for_each(|run| run.push(at)),
            _ if token.text == "," || is_axis(token) => {}
            _ if token.text == ":" && at > 0 && is_axis(&tokens[at - 1]) => {}
            _ => runs.push(Vec::new()),
        }
    }
    let is_bracketed = |run: &&Vec<usize>| {
        run.len() == 2
            && tokens
                .get(run[1] + 1)
                .is_some_and(|it| it.text.starts_with([')', ']']))
    };
    let is_tight =
        |a: &usize, b: &usize| b - a == 2 && tokens[a + 1].text == "," && tokens[*b].is_joined;
    let mut pairs: Vec<&[usize]> = runs
        .iter()
        .filter(is_bracketed)
        .map(Vec::as_slice)
        .collect();
    if pairs.is_empty() {
        pairs.extend(
            runs.iter()
                .flat_map(|run| run.chunk_by(is_tight))
                .filter(|it| it.len() == 2),
        );
    }
    if pairs.is_empty() {
        let offset = |run: &Vec<usize>| convention.leading_numbers.min(run.len().saturating_sub(2));
        pairs.extend(
            runs.iter()
                .filter_map(|run| run.get(offset(run)..offset(run) + 2)),
        );
    }
    let cell = |pair: &[usize]| {
        let number = |at: usize| {
            let is_negative = at > 0 && tokens[at].is_joined && tokens[at - 1].text == "-";
            let number: u32 = tokens[at].text.parse().ok().filter(|_| !is_negative)?;
            number.checked_sub(convention.counts_from_one.into())
        };
        let (first, second) = (number(pair[0])?, number(pair[1])?);
        let (row, column) = if convention.has_column_first {
            (second, first)
        } else {
            (first, second)
        };
        let cell = row.checked_mul(columns as u32)?.checked_add(column)?;
        let is_free = (column as usize) < columns && *free.get(cell as usize)?;
        is_free.then(|| cell.to_le_bytes().into())
    };
    pairs
        .into_iter()
        .map(|pair| Find::on_line(pair[0]..pair[1] + 1, cell(pair)))
        .collect()
}
