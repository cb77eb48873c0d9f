//! Lines and their fields, as people type them and as spreadsheets save them.

use super::{Fault, InputFault, Limited};
use crate::{puzzle::MAX_INPUT_BYTES, text::half_width};

const DELIMITERS: [u8; 4] = *b"\t;, ";

/// ASCII for a Chinese keyboard's forms, plain spaces, and one kind of line break.
pub fn tidy(text: &str) -> Result<String, InputFault> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(Fault::OverLimit(MAX_INPUT_BYTES >> 20, Limited::Mebibytes).at(None));
    }
    if text.contains('\0') {
        return Err(Fault::Garbled.at(None));
    }
    let plain = |symbol: char| match half_width(symbol) {
        '、' => ',',
        '−' => '-',
        '“' | '”' => '"',
        '\r' => '\n',
        symbol @ ('\n' | '\t') => symbol,
        '\u{FEFF}' | '\u{200B}' => ' ',
        symbol if symbol.is_whitespace() || symbol.is_control() => ' ',
        symbol => symbol,
    };
    Ok(text.replace("\r\n", "\n").chars().map(plain).collect())
}

/// The lines of a [`tidy`] text that are not empty rows, each with its number.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(text.split('\n').map(|line| line.trim_matches(' ')));
    lines.filter(|(_, line)| line.bytes().any(|byte| !b"\t;, \"".contains(&byte)))
}

/// Which of [`DELIMITERS`] parts a line's fields.
fn delimiter(line: &str) -> usize {
    let unquoted = || line.split('"').step_by(2).flat_map(str::bytes);
    match [0, 1, 2].map(|kind| unquoted().filter(|&byte| byte == DELIMITERS[kind]).count()) {
        [tabs, _, _] if tabs > 0 => 0,
        [_, 0, 0] => 3,
        // Where semicolons part the fields, a comma is a decimal point.
        [_, semicolons, commas] if semicolons >= commas => 1,
        _ => 2,
    }
}

/// Each line's fields, without the empty ones at its end. No line may be empty.
pub fn fields(lines: &[(usize, &str)]) -> Result<Vec<Vec<String>>, InputFault> {
    // A reader is dear to make, so there is one for each delimiter, and not for each line.
    let mut texts = DELIMITERS.map(|_| String::new());
    let kinds: Vec<usize> = lines.iter().map(|(_, line)| delimiter(line)).collect();
    for ((_, line), &kind) in lines.iter().zip(&kinds) {
        texts[kind].extend([line, "\n"]);
    }
    let mut readers = DELIMITERS.map(|_| None);
    let mut record = csv::ByteRecord::new();
    let split = |(&(number, _), &kind): (&(usize, &str), &usize)| {
        let reader = readers[kind].get_or_insert_with(|| {
            (csv::ReaderBuilder::new().has_headers(false).flexible(true))
                .delimiter(DELIMITERS[kind])
                .from_reader(texts[kind].as_bytes())
        });
        if reader.read_byte_record(&mut record).is_err() || record.as_slice().contains(&b'\n') {
            return Err(Fault::OpenQuote.at(number));
        }
        let all = record
            .iter()
            .map(|field| unpadded(&String::from_utf8_lossy(field)));
        let is_spaced = DELIMITERS[kind] == b' ';
        let mut fields: Vec<String> = all.filter(|it| !(is_spaced && it.is_empty())).collect();
        while fields.pop_if(|last| last.is_empty()).is_some() {}
        Ok(fields)
    };
    lines.iter().zip(&kinds).map(split).collect()
}

/// After a space, the reader takes quotation marks for part of the field.
fn unpadded(field: &str) -> String {
    let quoted = field
        .strip_prefix(" \"")
        .and_then(|rest| rest.trim_end().strip_suffix('"'));
    quoted.unwrap_or(field).trim().to_owned()
}
