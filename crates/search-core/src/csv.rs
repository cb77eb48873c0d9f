//! Text in a spreadsheet's cell.

/// Text that no spreadsheet takes for a formula, on one line.
pub fn inert(text: &str) -> String {
    // Excel in East Asia takes the full-width signs for the start of a formula too.
    let is_formula = text
        .trim_start()
        .starts_with(|first| "=+-@＝＋－＠".contains(first));
    let line = text
        .chars()
        .map(|symbol| if symbol < ' ' { ' ' } else { symbol });
    is_formula.then_some('\'').into_iter().chain(line).collect()
}

/// Text as it stands in a CSV file.
pub fn field(text: &str) -> String {
    let text = inert(text);
    // Where the list separator is a semicolon, that would start a new cell.
    match text.contains([',', ';', '"']) {
        true => format!("\"{}\"", text.replace('"', "\"\"")),
        false => text,
    }
}
