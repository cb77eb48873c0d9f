//! Reading a grid: as rows of symbols, as a maze of 0 and 1, or as a Moving AI map.

use super::{Place, Terrain};
use crate::{
    input::{End, Fault, InputFault, Limited, Remark, fields, numbered_lines, tidy},
    text::{excerpt, whole_number},
};

pub const MAX_SIDE: usize = 2048;
/// How many lines of a text need not be rows.
const MOST_OTHER_LINES: usize = 16;

/// A row's line, and its symbols.
type Row = (usize, Vec<char>);

pub(super) struct Read {
    pub terrain: Terrain,
    pub ends: [Place; 2],
    pub remarks: Vec<Remark>,
}

/// `given` may place the start and the goal, and overrides the text.
pub(super) fn read(text: &str, given: [Option<&str>; 2]) -> Result<Read, InputFault> {
    let text = tidy(text)?;
    let (mut lines, mut written) = (Vec::new(), [None; 2]);
    for (number, line) in numbered_lines(&text) {
        match End::of_line(line.trim_matches(['"', ',', '\t'])) {
            Some((end, place)) if written[end as usize].replace((number, place)).is_none() => {}
            Some((end, _)) => return Err(Fault::Twice(end.to_string()).at(number)),
            // A slash parts rows, and so do the brackets of a program's list.
            None if line
                .contains(|symbol: char| symbol.is_lowercase() && !"sg".contains(symbol)) =>
            {
                lines.push((number, line))
            }
            None => {
                let parts = line.split(['/', '[', ']']).flat_map(numbered_lines);
                lines.extend(parts.take(2 * MAX_SIDE).map(|(_, row)| (number, row)));
            }
        }
        if lines.len() > MAX_SIDE + MOST_OTHER_LINES
            || lines.last().is_some_and(|it| it.1.len() > 8 * MAX_SIDE)
        {
            return Err(too_large(number));
        }
    }
    let mut remarks = Vec::new();
    let is_map_line = |line: &(usize, &str)| line.1.eq_ignore_ascii_case("map");
    let header = lines.iter().take(MOST_OTHER_LINES).position(is_map_line);
    let (terrain, marked) = match header.filter(|&at| header_size(&lines[..at], "height").is_some())
    {
        Some(at) => (moving_ai(&lines[..at], &lines[at + 1..])?, [None; 2]),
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

fn too_large(line: usize) -> InputFault {
    Fault::OverLimit(MAX_SIDE, Limited::Side).at(line)
}

fn place(terrain: &Terrain, end: End, text: &str) -> Result<Place, Fault> {
    let parts = text
        .split([',', ';', ' ', '\t', '(', ')', '[', ']'])
        .filter(|it| !it.is_empty());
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

fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || ".#SGsg".contains(symbol)
}

/// The rows of symbols, without the title or the line of sizes above them.
fn rows(lines: &[(usize, &str)], remarks: &mut Vec<Remark>) -> Result<Vec<Row>, InputFault> {
    let fields = fields(lines)?;
    let symbols =
        |fields: &[String]| Vec::from_iter(fields.concat().chars().filter(|&it| it != ' '));
    let mut rows: Vec<Row> = (lines.iter().zip(&fields))
        .map(|(line, own)| (line.0, symbols(own)))
        .collect();
    let width = rows.last().map_or(0, |row| row.1.len());
    let is_heading = |&index: &usize| {
        let (symbols, height) = (&rows[index].1, rows.len() - index - 1);
        let strays = symbols.iter().filter(|&&symbol| !is_cell(symbol)).count();
        let is_row_with_slip = symbols.len() == width && 2 * strays <= width;
        let is_size =
            symbols.len() != width && fields[index] == [height, width].map(|it| it.to_string());
        height > 0 && (is_size || strays > 0 && !is_row_with_slip)
    };
    let headings = (0..rows.len().min(MOST_OTHER_LINES))
        .take_while(is_heading)
        .count();
    for ((number, symbols), (_, text)) in rows.drain(..headings).zip(lines) {
        if 2 * symbols
            .iter()
            .filter(|&&symbol| ".#".contains(symbol))
            .count()
            > symbols.len()
        {
            remarks.push(Remark::Title(number, excerpt(text)));
        }
    }
    for ((number, _), fields) in lines.iter().zip(&fields).skip(headings) {
        let cells: Vec<_> = fields.iter().skip_while(|field| field.is_empty()).collect();
        // Where each field is a cell, 12 is not the two cells 1 and 2.
        let is_parted = cells.len() > 1 && cells.iter().any(|cell| cell.len() == 1);
        match cells
            .iter()
            .find(|cell| is_parted && cell.chars().count() != 1)
        {
            Some(cell) if cell.is_empty() => return Err(Fault::EmptyCell.at(*number)),
            Some(cell) => return Err(Fault::BadCell(excerpt(cell), CELLS).at(*number)),
            None => {}
        }
    }
    Ok(rows)
}

const CELLS: &str = ". # S G 1-9";

/// The terrain, and the cells marked `S` and `G`.
fn drawn(rows: &[Row]) -> Result<(Terrain, [Option<usize>; 2]), InputFault> {
    let symbols = || rows.iter().flat_map(|row| &row.1);
    let is_maze = symbols().all(|symbol| "01SGsg".contains(*symbol))
        && (symbols().any(|&symbol| symbol == '0') || symbols().all(|&symbol| symbol == '1'));
    let cost = |symbol: char| match symbol {
        '0' if is_maze => Some(Terrain::PLAIN),
        '1' if is_maze => Some(Terrain::WALL),
        '.' | 'S' | 's' | 'G' | 'g' => Some(Terrain::PLAIN),
        '#' => Some(Terrain::WALL),
        '1'..='9' => Some(symbol as u8 - b'0'),
        _ => None,
    };
    let terrain = terrain(
        rows,
        rows.first().map_or(0, |row| row.1.len()),
        &cost,
        CELLS,
    )?;
    let mut marked = [None; 2];
    for (index, symbol) in symbols().enumerate() {
        if let Some(end) = "SG".find(symbol.to_ascii_uppercase())
            && marked[end].replace(index).is_some()
        {
            return Err(Fault::Twice("SG"[end..=end].into()).at(rows[index / terrain.columns].0));
        }
    }
    Ok((terrain, marked))
}

fn header_size(header: &[(usize, &str)], name: &str) -> Option<usize> {
    (header.iter())
        .find_map(|(_, line)| whole_number(line.to_ascii_lowercase().strip_prefix(name)?))
}

/// In that format `G` is ground and `S` is swamp, which can be entered, and `W` is water, which cannot.
fn moving_ai(header: &[(usize, &str)], lines: &[(usize, &str)]) -> Result<Terrain, InputFault> {
    let rows: Vec<Row> = lines
        .iter()
        .map(|(number, line)| (*number, line.trim().chars().collect()))
        .collect();
    let cost = |symbol: char| match symbol {
        '.' | 'G' | 'S' => Some(Terrain::PLAIN),
        '@' | 'O' | 'T' | 'W' => Some(Terrain::WALL),
        _ => None,
    };
    let [height, width] = ["height", "width"].map(|name| header_size(header, name));
    if height.max(width) > Some(MAX_SIDE) {
        return Err(too_large(header[0].0));
    }
    let width = width.or(rows.first().map(|row| row.1.len())).unwrap_or(0);
    let terrain = terrain(&rows, width, &cost, ". G S @ O T W")?;
    match height.filter(|&height| height != terrain.rows) {
        Some(expected) => Err(Fault::MapHeight {
            found: terrain.rows,
            expected,
        }
        .at(None)),
        None => Ok(terrain),
    }
}

fn terrain(
    rows: &[Row],
    columns: usize,
    cost: &dyn Fn(char) -> Option<u8>,
    allowed: &'static str,
) -> Result<Terrain, InputFault> {
    let mut cells = Vec::new();
    for (index, (line, symbols)) in rows.iter().enumerate() {
        if index == MAX_SIDE || symbols.len() > MAX_SIDE {
            return Err(too_large(*line));
        }
        for &symbol in symbols {
            cells.push(
                cost(symbol).ok_or_else(|| Fault::BadCell(symbol.into(), allowed).at(*line))?,
            );
        }
        if symbols.len() != columns {
            return Err(Fault::Ragged {
                found: symbols.len(),
                expected: columns,
            }
            .at(*line));
        }
    }
    Ok(Terrain {
        rows: rows.len(),
        columns,
        cells,
    })
}
