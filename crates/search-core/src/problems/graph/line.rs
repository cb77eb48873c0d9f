//! What one line of a graph's text says.

use super::{
    COSTS,
    amount::{is_numeric, read_coordinate, read_cost, read_estimate},
    token::{Link, Token, Tokens},
};
use crate::{
    input::{End, Fault, PADDING, Splitter, has_open_quote, outside_quotes, quotation, unquoted},
    text::{excerpt, is_garbled},
};

pub(super) struct Line {
    pub number: usize,
    /// Without its comment.
    pub text: String,
    pub said: Result<Statement, Fault>,
    /// Whether it begins with `start:`, `goal:`, `h(` or `at(`, however it goes on.
    pub has_label: bool,
}

pub(super) enum Statement {
    /// Its names are told apart later, when the nodes are known.
    End(End, String),
    Estimate(String, u32),
    Position(String, [i64; 2]),
    Edge(WrittenEdge),
}

pub(super) struct WrittenEdge {
    pub ends: [String; 2],
    cost: Option<u32>,
    link: Option<Link>,
}

impl WrittenEdge {
    pub fn cost(&self) -> u32 {
        self.cost.unwrap_or(COSTS.unit)
    }

    pub fn has_cost(&self) -> bool {
        self.cost.is_some()
    }

    pub fn is_one_way(&self) -> bool {
        matches!(self.link, Some(Link::Right | Link::Left))
    }

    /// Two words and no more, as a title may be.
    pub fn is_bare(&self) -> bool {
        self.cost.is_none() && self.link.is_none()
    }
}

impl Line {
    /// What the line says besides its comment, and that comment.
    pub fn read(
        number: usize,
        line: &str,
        splitter: &mut Splitter,
    ) -> (Option<Self>, Option<String>) {
        let line = as_typed(line, splitter);
        let (text, comment) = cut_comment(&line);
        let read = (!text.is_empty()).then(|| {
            let labelled = labelled(text);
            let has_label = labelled.is_some();
            let said = labelled.unwrap_or_else(|| edge(text, splitter).map(Statement::Edge));
            Self {
                number,
                text: text.to_owned(),
                said: said.map_err(|fault| {
                    if is_garbled(text) {
                        Fault::Garbled
                    } else {
                        fault
                    }
                }),
                has_label,
            }
        });
        (read, comment.map(String::from))
    }

    /// Whether it is the header of a table of estimates, such as `node,h`.
    pub fn heads_estimates(&self) -> bool {
        self.edge()
            .filter(|edge| edge.is_bare())
            .is_some_and(|edge| {
                let [first, second] = edge.ends.each_ref().map(|word| word.to_lowercase());
                ["node", "state", "city", "节点", "结点", "状态", "城市"].contains(&&*first)
                    && ["h", "h(n)", "estimate", "heuristic", "估计值", "启发值"]
                        .contains(&&*second)
            })
    }

    /// Under such a header, `A 3` is an estimate.
    pub fn into_estimate(self) -> Self {
        let Some([name, h]) = self
            .edge()
            .filter(|edge| edge.is_bare())
            .map(|edge| &edge.ends)
        else {
            return self;
        };
        let said = read_estimate(h).map(|h| Statement::Estimate(name.clone(), h));
        Self { said, ..self }
    }

    pub fn edge(&self) -> Option<&WrittenEdge> {
        match &self.said {
            Ok(Statement::Edge(edge)) => Some(edge),
            _ => None,
        }
    }
}

/// Undoes a spreadsheet's quoting of a line that is all in one cell, or begins with a label or a comment.
fn as_typed(line: &str, splitter: &mut Splitter) -> String {
    let inside = quotation(line);
    let line = inside.as_deref().unwrap_or(line).trim_matches(PADDING);
    let cells = line.starts_with('"').then(|| splitter.cells(line));
    let Some(cells) = cells.flatten() else {
        return quotation(line).unwrap_or_else(|| line.to_owned());
    };
    let filled: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
    let joined = filled.join("\t");
    if filled.len() == 1 || joined.starts_with("# ") || labelled(&joined).is_some() {
        joined
    } else {
        line.to_owned()
    }
}

fn cut_comment(line: &str) -> (&str, Option<&str>) {
    let begins_word = |at: usize| at == 0 || line[..at].ends_with([' ', '\t']);
    // In a row of cells, `#2` is a name.
    let begins_cell = |at: usize| line[..at].ends_with(PADDING) && line[at..].starts_with("# ");
    let mut marks = outside_quotes(line).filter(|&(_, byte)| byte == b'#');
    match marks.find(|&(at, _)| begins_word(at) || begins_cell(at)) {
        Some((at, _)) => (
            line[..at].trim_matches(PADDING),
            Some(line[at + 1..].trim_matches(PADDING)),
        ),
        None => (line.trim_matches(PADDING), None),
    }
}

/// `None` unless the line has the form `start: S`, `goal: G`, `h(A) = 3` or `at(A) = 120 80`.
fn labelled(line: &str) -> Option<Result<Statement, Fault>> {
    if let Some((end, names)) = End::of_line(line) {
        return Some(Ok(Statement::End(end, names.to_owned())));
    }
    let (function, rest) = line.split_once('(')?;
    let function = function.trim().to_ascii_lowercase();
    if function != "h" && function != "at" {
        return None;
    }
    let Some((name, value)) = rest
        .rsplit_once(')')
        .filter(|(name, _)| !unquoted(name).is_empty())
    else {
        return Some(Err(Fault::NotAnEdge(excerpt(line))));
    };
    let value = value
        .trim_start_matches(PADDING)
        .trim_start_matches(['=', ':']);
    let (name, value) = (unquoted(name), unquoted(value.trim_matches(PADDING)));
    Some(match &*function {
        "h" => read_estimate(&value).map(|h| Statement::Estimate(name, h)),
        _ => position(&value).map(|at| Statement::Position(name, at)),
    })
}

fn position(text: &str) -> Result<[i64; 2], Fault> {
    let numbers = text.split(PADDING).filter(|number| !number.is_empty());
    let at: Option<Vec<i64>> = numbers.take(3).map(read_coordinate).collect();
    (at.and_then(|at| at.try_into().ok())).ok_or_else(|| Fault::BadPosition(excerpt(text)))
}

fn edge(line: &str, splitter: &mut Splitter) -> Result<WrittenEdge, Fault> {
    use Token::Text;

    if has_open_quote(line) {
        return Err(Fault::OpenQuote);
    }
    let tokens = Tokens::of(line, splitter);
    let (from, link, to, rest) = match &tokens.all[..] {
        [Text(to), Token::Link(Link::Left), Text(from), rest @ ..] => {
            (from, Some(Link::Left), to, rest)
        }
        [Text(from), Token::Link(link), Text(to), rest @ ..] => (from, Some(*link), to, rest),
        [Text(from), Text(to), rest @ ..] => (from, None, to, rest),
        _ => return Err(Fault::NotAnEdge(excerpt(line))),
    };
    let cost = match rest {
        [] => None,
        [Text(cost)] => Some(read_cost(cost)?),
        _ => return Err(Fault::NotAnEdge(excerpt(line))),
    };
    let edge = WrittenEdge {
        ends: [from, to].map(String::clone),
        cost,
        link,
    };
    if from.is_empty() || to.is_empty() || edge.is_bare() && tokens.has_gap && is_numeric(to) {
        Err(Fault::EmptyCell)
    } else if !line.contains('"') && mixes_delimiters(&edge, line) {
        Err(Fault::TwoReadings(excerpt(line)))
    } else {
        Ok(edge)
    }
}

/// Whether a cost, or part of one, seems to have been read as a name.
fn mixes_delimiters(edge: &WrittenEdge, line: &str) -> bool {
    let [from, to] = &edge.ends;
    let ends_in_number =
        |name: &str, after: &[char]| name.rsplit_once(after).is_some_and(|it| is_numeric(it.1));
    match (edge.link, edge.cost) {
        // `A -> B 0,5`
        (Some(_), Some(_)) => line
            .split_once(',')
            .is_some_and(|(before, after)| ends_in_number(before, &[' ']) && is_numeric(after)),
        // `A B,2` and `A;B,2`
        (None, None) => is_numeric(to) && from.contains(PADDING) || ends_in_number(to, &[',', ';']),
        _ => false,
    }
}
