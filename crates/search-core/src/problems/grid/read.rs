//! Reading a grid: as rows of symbols, as a maze of 0 and 1, or as a Moving AI map.

use super::{
    Place, Terrain,
    rows::{CELLS, Row, parts, rows, usual},
};
use crate::{
    input::{End, Fault, InputFault, Limited, PADDING, Remark, numbered_lines, tidy},
    text::{excerpt, is_garbled, whole_number},
};

pub const MAX_SIDE: usize = 2048;
/// Past these a text is refused unread. They leave room for comments, and for quoted and padded cells.
const MOST_LINES: usize = 2 * MAX_SIDE;
const LONGEST_LINE: usize = 16 * MAX_SIDE;

/// A line's number and its text.
type Line<'a> = (usize, &'a str);

pub(super) struct Read {
    pub terrain: Terrain,
    pub ends: [Place; 2],
    pub remarks: Vec<Remark>,
}

/// `given` may place the start and the goal, and overrides the text.
pub(super) fn read(text: &str, given: [Option<&str>; 2]) -> Result<Read, InputFault> {
    let text = tidy(text)?;
    let (lines, written) = lines_and_ends(&text)?;
    let mut remarks = Vec::new();
    let (terrain, marked) = match map_header(&lines) {
        Some(header) => (moving_ai(header, &lines[header.len() + 1..])?, [None; 2]),
        None => drawn(&rows(&lines, &mut remarks)?)?,
    };
    let is_free = |&cell: &u8| cell != Terrain::WALL;
    let free = [
        terrain.cells.iter().position(is_free),
        terrain.cells.iter().rposition(is_free),
    ];
    let end = |end: End| {
        let index = end as usize;
        let usual = marked[index]
            .or(free[index])
            .ok_or(Fault::NoFreeCell.at(None))?;
        match (given[index], written[index]) {
            (Some(text), _) => place(&terrain, end, &tidy(text)?).map_err(|fault| fault.at(None)),
            (_, Some((line, text))) => place(&terrain, end, text).map_err(|fault| fault.at(line)),
            _ => Ok(terrain.place(usual)),
        }
    };
    let ends = [end(End::Start)?, end(End::Goal)?];
    Ok(Read {
        terrain,
        ends,
        remarks,
    })
}

/// The lines that may be rows, and what follows `start:` and `goal:`.
fn lines_and_ends(text: &str) -> Result<(Vec<Line<'_>>, [Option<Line<'_>>; 2]), InputFault> {
    let (mut lines, mut ends) = (Vec::new(), [None; 2]);
    for (number, line) in numbered_lines(text) {
        if let Some((end, place)) = End::of_line(line.trim_matches(is_filler)) {
            if ends[end as usize].replace((number, place)).is_some() {
                return Err(Fault::Twice(end.to_string()).at(number));
            }
            continue;
        }
        for part in parts(line) {
            if lines.len() == MOST_LINES || part.len() > LONGEST_LINE {
                return Err(too_large(number));
            }
            lines.push((number, part));
        }
    }
    Ok((lines, ends))
}

/// What a spreadsheet puts around a cell.
fn is_filler(symbol: char) -> bool {
    symbol == '"' || PADDING.contains(&symbol)
}

fn too_large(line: usize) -> InputFault {
    Fault::OverLimit(MAX_SIDE, Limited::Side).at(line)
}

fn place(terrain: &Terrain, end: End, text: &str) -> Result<Place, Fault> {
    let parts = text.split(|symbol| is_filler(symbol) || "()[]\n".contains(symbol));
    let parts = parts.filter(|part| !part.is_empty());
    let numbers: Option<Vec<u16>> = parts.take(3).map(whole_number).collect();
    let place = match numbers.as_deref() {
        Some(&[row, column]) => Some(Place { row, column }),
        _ => None,
    };
    let last = terrain.place(terrain.cells.len() - 1).to_string();
    match place.filter(|&place| terrain.contains(place)) {
        Some(place) if terrain.at(place) == Terrain::WALL => {
            Err(Fault::InWall(end, place.to_string()))
        }
        Some(place) => Ok(place),
        None => Err(Fault::BadPlace(end, excerpt(text), last)),
    }
}

/// The terrain, and the cells marked `S` and `G`.
fn drawn(rows: &[Row]) -> Result<(Terrain, [Option<usize>; 2]), InputFault> {
    let symbols = || rows.iter().flat_map(|row| row.1.chars());
    let count = |wanted: &[char]| symbols().filter(|symbol| wanted.contains(symbol)).count();
    // A slip in a maze is blamed itself, and not the first 0.
    let is_maze = count(&['0']) > count(&['.', '#', '2', '3', '4', '5', '6', '7', '8', '9'])
        || symbols().all(|symbol| symbol == '1');
    let cost = |symbol: char| match (symbol, is_maze) {
        ('S' | 's' | 'G' | 'g', _) | ('0', true) | ('.', false) => Some(Terrain::PLAIN),
        ('1', true) | ('#', false) => Some(Terrain::WALL),
        ('1'..='9', false) => Some(symbol as u8 - b'0'),
        _ => None,
    };
    let terrain = terrain(rows, None, &cost, if is_maze { "0 1 S G" } else { CELLS })?;
    let mut marked = [None; 2];
    for (index, symbol) in symbols().enumerate() {
        let mark = symbol.to_ascii_uppercase();
        if let Some(end) = ['S', 'G'].iter().position(|&own| own == mark)
            && marked[end].replace(index).is_some()
        {
            return Err(Fault::Twice(mark.into()).at(rows[index / terrain.columns].0));
        }
    }
    Ok((terrain, marked))
}

/// The lines above `map`, if the text is a Moving AI map.
fn map_header<'a>(lines: &'a [Line<'a>]) -> Option<&'a [Line<'a>]> {
    let is_map = |line: &Line| line.1.trim_matches(is_filler).eq_ignore_ascii_case("map");
    let header = &lines[..lines.iter().rposition(is_map)?];
    header_size(header, "height").map(|_| header)
}

fn header_size(header: &[Line], name: &str) -> Option<usize> {
    header.iter().find_map(|(_, line)| {
        let line = line.trim_matches(is_filler).to_ascii_lowercase();
        whole_number(line.strip_prefix(name)?.trim_matches(is_filler))
    })
}

/// In that format `G` is ground and `S` is swamp, which can be entered, and `W` is water, which cannot.
fn moving_ai(header: &[Line], lines: &[Line]) -> Result<Terrain, InputFault> {
    let [height, width] = ["height", "width"].map(|name| header_size(header, name));
    if height.max(width) > Some(MAX_SIDE) {
        return Err(Fault::OverLimit(MAX_SIDE, Limited::Side).at(None));
    }
    let rows = lines
        .iter()
        .map(|(number, line)| (*number, line.trim_matches(is_filler).to_owned()));
    let rows: Vec<Row> = rows.filter(|row| !row.1.starts_with("# ")).collect();
    let cost = |symbol: char| match symbol {
        '.' | 'G' | 'S' => Some(Terrain::PLAIN),
        '@' | 'O' | 'T' | 'W' => Some(Terrain::WALL),
        _ => None,
    };
    let terrain = terrain(&rows, width, &cost, ". G S @ O T W")?;
    match (terrain.rows, height) {
        (found, Some(expected)) if found != expected => {
            Err(Fault::MapHeight { found, expected }.at(None))
        }
        _ => Ok(terrain),
    }
}

fn terrain(
    rows: &[Row],
    width: Option<usize>,
    cost: &dyn Fn(char) -> Option<u8>,
    allowed: &'static str,
) -> Result<Terrain, InputFault> {
    let columns = width
        .or_else(|| usual(rows.iter().map(|row| row.1.chars().count())))
        .unwrap_or(0);
    let mut cells = Vec::new();
    for (index, (line, symbols)) in rows.iter().enumerate() {
        let (found, expected) = (symbols.chars().count(), columns);
        if index == MAX_SIDE || found > MAX_SIDE {
            return Err(too_large(*line));
        } else if is_garbled(symbols) {
            return Err(Fault::Garbled.at(*line));
        }
        for symbol in symbols.chars() {
            let bad = || Fault::BadCell(excerpt(&symbol.to_string()), allowed).at(*line);
            cells.push(cost(symbol).ok_or_else(bad)?);
        }
        if found != expected {
            return Err(Fault::Ragged { found, expected }.at(*line));
        }
    }
    Ok(Terrain {
        rows: rows.len(),
        columns,
        cells,
    })
}
