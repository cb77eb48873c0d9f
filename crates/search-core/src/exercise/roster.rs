//! A class list, as it is typed, pasted from a spreadsheet or saved as CSV.

use crate::{
    input::{PADDING, Splitter, has_open_quote, tidy, unquoted},
    seed,
    text::{is_garbled, whole_number},
};

pub const MAX_STUDENTS: usize = 500;
/// In characters, for a student's number and name together.
pub const LONGEST_NAME: usize = 80;

const DELIMITERS: [char; 3] = ['\t', ',', ';'];
/// A shorter number may only count the rows, and change when one is added.
const LEAST_DIGITS: usize = 4;
/// A heading this near the top makes titles of the lines above it.
const MOST_TITLES: usize = 5;
const MOST_LINES_IN_ROW: usize = 8;
/// As [`seed::plain`] writes them, without their punctuation.
const NAME_HEADINGS: &str = "姓名 学生姓名 名字 name names student students studentname \
    fullname firstname lastname givenname familyname surname";
const NUMBER_HEADINGS: &str = "学号 學號 学生学号 学籍号 学工号 学号工号 考号 考生号 准考证号 id studentid \
    number studentnumber studentno idnumber sisuserid";
/// What stands beside a name in a list with no heading, and how such cells end.
const DETAILS: &str = "男 女 male female";
const DETAIL_ENDINGS: [&str; 5] = ["班", "级", "系", "学院", "专业"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Student {
    /// Either may be empty, but not both.
    pub number: String,
    /// The second of two students who cannot be told apart has "(2)" after it.
    pub name: String,
    /// What decides the student's sheet.
    pub id: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    pub students: Vec<Student>,
    /// The lines, from 1, that hold text but no student: titles and headings.
    pub skipped: Vec<usize>,
    /// How many students repeat an earlier one.
    pub repeats: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RosterError {
    NotText,
    TooMany,
    /// On this line.
    TooLong(usize),
}

/// Where a heading puts a student. A list that is printed in several blocks has several to a row.
#[derive(Default)]
struct Block {
    number: Option<usize>,
    names: Vec<usize>,
}

impl Student {
    fn new(number: &str, name: &str) -> Self {
        Self {
            number: number.into(),
            name: name.into(),
            id: 0,
        }
    }

    pub fn label(&self) -> String {
        format!("{} {}", self.number, self.name).trim().into()
    }

    /// Whether a spreadsheet has made `2.02301E+12` of the number.
    pub fn has_rounded_number(&self) -> bool {
        self.number.contains("E+")
    }
}

impl Roster {
    pub fn read(text: &str) -> Result<Self, RosterError> {
        let is_run_on = text.contains('、');
        let text = tidy(text).ok().filter(|text| !is_garbled(text));
        let text = text.ok_or(RosterError::NotText)?;
        let rows = rows(&text);
        let lines = || rows.iter().map(|(at, row)| (*at, row.as_str()));
        let (mut roster, mut splitter) = (Self::default(), Splitter::default());
        let is_heading = |(_, line)| heading(line, &cells(line, &mut splitter)).is_some();
        let top = lines().take(MOST_TITLES + 1).position(is_heading);
        let (mut blocks, is_alone) = (Vec::new(), lines().nth(1).is_none());
        let top_line = top.map_or("", |top| &rows[top].1);
        for (row, (at, line)) in lines().enumerate() {
            let line = &without_stray_tabs(line, top_line);
            let (cells, before) = (cells(line, &mut splitter), roster.students.len());
            let is_parted = line.contains(DELIMITERS);
            let has_number = cells.iter().any(|cell| is_number(cell));
            let fills = |block: &Block| {
                !block.names.is_empty() && block.names.iter().all(|&at| at < cells.len())
            };
            let found = heading(line, &cells);
            if found.is_some() || top.is_some_and(|top| row < top) {
                // The words of a line say nothing of where a later row has its cells.
                blocks = found.filter(|_| is_parted).unwrap_or_default();
            } else if is_parted && blocks.first().is_some_and(fills) {
                (roster.students).extend(blocks.iter().filter_map(|block| block.student(&cells)));
            } else if !has_number && are_names(&cells, is_parted, is_alone, is_run_on) {
                let names = cells.iter().filter(|name| !name.is_empty());
                (roster.students).extend(names.map(|name| Student::new("", name)));
            } else if has_number
                || line.contains('\t')
                || cells.iter().any(|cell| is_chinese_name(cell))
            {
                roster.students.extend(guess(&cells));
            } else {
                // Its commas are its own, as in "Smith, Jo".
                let name = unquoted(line.trim_matches(PADDING));
                (roster.students).extend(
                    name.contains(char::is_alphanumeric)
                        .then(|| Student::new("", &name)),
                );
            }
            let added = &roster.students[before..];
            if added.is_empty() {
                roster.skipped.push(at);
            } else if roster.students.len() > MAX_STUDENTS {
                return Err(RosterError::TooMany);
            } else if (added.iter()).any(|own| own.label().chars().count() > LONGEST_NAME) {
                return Err(RosterError::TooLong(at));
            }
        }
        roster.identify();
        roster.tell_apart();
        Ok(roster)
    }

    /// A number of one's own outlasts a mended name, so it comes first.
    fn identify(&mut self) {
        let all = self.students.clone();
        for student in &mut self.students {
            let Student { number, name, .. } = &*student;
            let is_shared = |other: &Student| other.number == *number && other.name != *name;
            let is_own = digits(number) >= LEAST_DIGITS
                && !student.has_rounded_number()
                && !all.iter().any(is_shared);
            let text = if is_own || name.is_empty() {
                number
            } else {
                name
            };
            student.id = seed::hash(&seed::plain(text));
        }
    }

    /// Gives each repeat an id of its own, in the order of their numbers and then of the list.
    fn tell_apart(&mut self) {
        let all = self.students.clone();
        let rank = |at: usize| (all[at].number.len(), &all[at].number, at);
        for (at, student) in self.students.iter_mut().enumerate() {
            let earlier = || {
                (0..all.len())
                    .filter(|&other| all[other].id == all[at].id && rank(other) < rank(at))
            };
            student.id = student.id.wrapping_add(earlier().count() as u64);
            let twins = earlier().filter(|&other| all[other].number == student.number);
            if let twins @ 1.. = twins.count() {
                student.name = format!("{} ({})", student.name, twins + 1).trim().into();
                self.repeats += 1;
            }
        }
    }
}

impl Block {
    fn student(&self, cells: &[String]) -> Option<Student> {
        let cell = |&at: &usize| cells.get(at).map(String::as_str);
        let number = self.number.as_ref().and_then(cell).unwrap_or_default();
        let name = joined(self.names.iter().filter_map(cell));
        // A last row may have "Total" where the others have a number.
        (digits(number) > 0 || !name.is_empty()).then(|| Student::new(&bare(number), &name))
    }
}

/// The rows that are not empty, each with the number of its first line. A quoted cell may hold line breaks.
fn rows(text: &str) -> Vec<(usize, String)> {
    let lines = Vec::from_iter(text.split('\n'));
    let (mut rows, mut at) = (Vec::new(), 0);
    while at < lines.len() {
        let row = |end| lines[at..end].join(" ");
        // A quotation mark that is never closed must not swallow the class.
        let mut ends = at + 1..=lines.len().min(at + MOST_LINES_IN_ROW);
        let end = ends
            .find(|&end| !has_open_quote(&row(end)))
            .unwrap_or(at + 1);
        if row(end).contains(|symbol| symbol != '"' && !PADDING.contains(&symbol)) {
            rows.push((at + 1, row(end)));
        }
        at = end;
    }
    rows
}

/// A tab parts no cells in a row that commas part. Exports put one beside a long number, to keep it as text.
fn without_stray_tabs(line: &str, heading: &str) -> String {
    let commas = |text: &str| text.matches([',', ';']).count();
    let is_under_commas = !heading.contains('\t') && (1..=commas(line)).contains(&commas(heading));
    let is_long_number = |cell: &str| is_number(cell.trim()) && digits(cell) >= LEAST_DIGITS;
    let guards_number = (line.split([',', ';']))
        .any(|cell| (cell.starts_with('\t') || cell.ends_with('\t')) && is_long_number(cell));
    match is_under_commas || guards_number && commas(line) > 0 {
        true => line.replace('\t', " "),
        false => line.into(),
    }
}

/// A line's cells, or else its words.
fn cells(line: &str, splitter: &mut Splitter) -> Vec<String> {
    if let Some(cells) = splitter.cells(line) {
        return cells.map(String::from).collect();
    }
    let mut words: Vec<String> = Vec::new();
    for word in unquoted(line).split_whitespace() {
        match words.last_mut() {
            // The 2 of "张伟 2" is part of the name.
            Some(name) if !is_number(name) && is_number(word) && digits(word) < LEAST_DIGITS => {
                *name = format!("{name} {word}");
            }
            _ => words.push(word.into()),
        }
    }
    words
}

/// The blocks of a heading, if this line is one.
fn heading(line: &str, cells: &[String]) -> Option<Vec<Block>> {
    if cells.iter().any(|cell| is_number(cell)) {
        return None;
    }
    let word = |cell: &String| seed::plain(cell).replace(['.', '_', '-', ':', '/', '*'], "");
    let words: Vec<String> = cells.iter().map(word).collect();
    let is_among = |all: &str, word: &str| all.split(' ').any(|known| known == word);
    let (mut blocks, mut from) = (Vec::new(), 0);
    let mut block = Block::default();
    for (at, word) in words.iter().enumerate() {
        let is_name = is_among(NAME_HEADINGS, word);
        if is_name || is_among(NUMBER_HEADINGS, word) {
            if words[from..at].contains(word) {
                blocks.push(std::mem::take(&mut block));
                from = at;
            }
            match is_name {
                true => block.names.push(at),
                false => block.number = block.number.or(Some(at)),
            }
        }
    }
    // "Bo Name" is a student, while "Full name" and "序号 姓名" are headings.
    let is_heading = match line.contains(DELIMITERS) || !line.is_ascii() {
        true => block.number.is_some() || !block.names.is_empty(),
        false => block.number.is_some() && !block.names.is_empty(),
    };
    blocks.push(block);
    let whole = words.concat();
    (is_heading || is_among(NAME_HEADINGS, &whole) || is_among(NUMBER_HEADINGS, &whole))
        .then_some(blocks)
}

/// Whether a line with no number lists several students, as 张三、李四 does.
fn are_names(cells: &[String], is_parted: bool, is_alone: bool, is_run_on: bool) -> bool {
    let is_list = is_parted || cells.iter().all(|cell| is_chinese_name(cell));
    is_list
        && (is_run_on || is_alone && cells.len() > 2)
        && !cells.iter().any(|cell| is_detail(cell))
}

/// With no heading, the number is the first long one, or else the first.
fn guess(cells: &[String]) -> Option<Student> {
    let numbers = cells.iter().filter(|cell| is_number(cell));
    let number = numbers.min_by_key(|cell| digits(cell) < LEAST_DIGITS);
    let number = number.map(|number| bare(number)).unwrap_or_default();
    let texts =
        (cells.iter().map(String::as_str)).filter(|cell| !cell.is_empty() && !is_number(cell));
    let parts = Vec::from_iter(texts.clone().filter(|cell| !is_detail(cell)));
    let name = match parts[..] {
        // A name may end as a detail does, and 张 男 is one.
        [] => joined(texts.take(1)),
        [one] if one.chars().count() == 1 => joined(texts.take(2)),
        [first, ..] if is_chinese_name(first) => first.into(),
        _ => joined(parts.into_iter()),
    };
    (!number.is_empty() || !name.is_empty()).then(|| Student::new(&number, &name))
}

/// Such a name is whole in one cell, where others may take two.
fn is_chinese_name(cell: &str) -> bool {
    let is_han = |symbol: &char| matches!(symbol, '\u{3400}'..='\u{9FFF}' | '\u{20000}'..);
    cell.chars().filter(is_han).count() >= 2
}

fn is_detail(cell: &str) -> bool {
    cell.contains('@')
        || DETAILS
            .split(' ')
            .any(|detail| detail.eq_ignore_ascii_case(cell))
        || DETAIL_ENDINGS.iter().any(|ending| cell.ends_with(ending))
}

fn joined<'a>(parts: impl Iterator<Item = &'a str>) -> String {
    Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" ")
}

/// Without the marks that keep a number as text in a spreadsheet, format it, or follow it in a numbered list.
fn bare(cell: &str) -> String {
    let cell = (cell.trim_start_matches(['\'', '=', '"'])).trim_end_matches(['"', '.', ')']);
    let cell = (cell.strip_suffix(".0").or(cell.strip_suffix(".00"))).unwrap_or(cell);
    match whole_number::<u64>(cell) {
        Some(_) => cell.replace([',', ' '], ""),
        None => cell.into(),
    }
}

fn digits(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}

/// `7`, `2023010123456`, `B21-0417`, or what a spreadsheet has rounded.
fn is_number(cell: &str) -> bool {
    let bare = bare(cell);
    let is_code = |symbol: char| symbol.is_ascii_alphanumeric() || "-./".contains(symbol);
    bare.replace("E+", "").chars().all(is_code) && 2 * digits(&bare) > bare.len()
}
