//! Making text fit: in one line by shrinking it, and in a box by breaking it too.

use crate::draw::{Font, Painter, Point};

/// One line, shrunk if it would be wider than `width`.
pub fn draw_line(painter: &mut dyn Painter, at: Point, text: &str, font: Font, width: f64) {
    painter.text(at, text, font.fitted(text, width));
}

/// Breaks at spaces and between Chinese characters, and inside a word only if it fills a line.
pub fn wrap(text: &str, font: Font, width: f64) -> Vec<&str> {
    break_lines(text, &|line| font.width_of(line) > width)
}

/// The same, with less to spare for a wide font.
pub fn wrap_on_slide(text: &str, font: Font, width: f64) -> Vec<&str> {
    break_lines(text, &|line| {
        font.width_of(line) + font.width_on_slide(line) > 2.0 * width
    })
}

/// Short items such as counts, as many to a line as fit, with none broken.
pub fn pack(items: impl IntoIterator<Item = String>, font: Font, width: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if font.width_of(&format!("{line} · {item}")) <= width => {
                *line += &format!(" · {item}")
            }
            _ => lines.push(item),
        }
    }
    lines
}

fn break_lines<'a>(text: &'a str, is_too_wide: &dyn Fn(&str) -> bool) -> Vec<&'a str> {
    let is_wide = |symbol: char| symbol >= '\u{2E80}';
    let mut lines = Vec::new();
    let (mut start, mut last_break, mut before) = (0, 0, ' ');
    for (at, symbol) in text.char_indices() {
        let is_bound = "，。：；、？！） ".contains(symbol) || before == '（';
        if !is_bound && (before == ' ' || is_wide(before) || is_wide(symbol)) {
            last_break = at;
        }
        let line = &text[start..at + symbol.len_utf8()];
        if symbol != ' ' && at > start && is_too_wide(line) {
            let end = if last_break > start { last_break } else { at };
            lines.push(text[start..end].trim_end());
            start = end;
        }
        before = symbol;
    }
    lines.push(&text[start..]);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Color;

    #[test]
    fn lines_break_between_words_and_never_before_a_full_stop() {
        let lines = |text| wrap(text, Font::new(10.0, Color(0)), 50.0);
        assert_eq!(lines("take a node"), ["take a", "node"]);
        assert_eq!(lines("扩展此节点。完"), ["扩展此节", "点。完"]);
        assert_eq!(lines("0123456789"), ["0123456", "789"]);
        assert_eq!(lines(""), [""]);
    }
}
