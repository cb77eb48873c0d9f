//! Telling a title or a header row from the first edge.
//!
//! A title names no node that another line names, and has no cost. Where one could be an edge, a
//! remark says which it was taken for.

use super::{
    amount::resembles_cost,
    line::{Line, Statement, WrittenEdge},
    token::{Link, Token, Tokens},
};
use crate::{
    input::{PADDING, Remark, Splitter, has_open_quote, unquoted},
    text::excerpt,
};

/// How many lines may stand above the first edge as a title or a header.
pub(super) const MOST_HEADINGS: usize = 10;

#[rustfmt::skip]
const HEADERS: [[&str; 2]; 10] = [
    ["from", "to"], ["source", "target"], ["source", "destination"], ["src", "dst"], ["start", "end"],
    ["node1", "node2"], ["node 1", "node 2"], ["起点", "终点"], ["从", "到"], ["节点1", "节点2"],
];

enum Verdict {
    Header,
    Title {
        could_be_edge: bool,
    },
    /// It is an edge, or the cause of an error.
    Edge {
        could_be_title: bool,
    },
}

/// Takes the headings out of `lines`, and gives those that are titles. `ends` are the start and the
/// goals that were given apart from the text.
pub(super) fn take_headings(
    lines: &mut Vec<Line>,
    ends: &[&str],
    remarks: &mut Vec<Remark>,
) -> Vec<Line> {
    let mut titles = Vec::new();
    for _ in 0..MOST_HEADINGS {
        let Some(index) = lines.iter().position(|line| !line.has_label) else {
            break;
        };
        let line = &lines[index];
        match judge(lines, index, ends) {
            Verdict::Header => drop(lines.remove(index)),
            Verdict::Title { could_be_edge } => {
                remarks
                    .extend(could_be_edge.then(|| Remark::Title(line.number, excerpt(&line.text))));
                titles.push(lines.remove(index));
            }
            Verdict::Edge { could_be_title } => {
                let edge = line.edge().filter(|_| could_be_title);
                remarks.extend(edge.map(|edge| read_as_edge(line, edge)));
                break;
            }
        }
    }
    titles
}

pub(super) fn read_as_edge(line: &Line, edge: &WrittenEdge) -> Remark {
    Remark::Edge(line.number, excerpt(&edge.ends[0]), excerpt(&edge.ends[1]))
}

/// What the first line with no label looks like, beside the other lines.
struct Looks {
    words: Vec<String>,
    /// How many of its first two words name a node elsewhere.
    nodes: usize,
    has_cost: bool,
    has_arrow: bool,
}

impl Looks {
    fn of(lines: &[Line], index: usize, ends: &[&str]) -> Self {
        let mut text = lines[index].text.clone();
        if has_open_quote(&text) {
            text.retain(|symbol| symbol != '"');
        }
        let tokens = Tokens::of(&text, &mut Splitter::default());
        let words: Vec<String> = tokens.texts().map(String::from).collect();
        let is_node = |name: &&String| {
            let mut others = lines[..index].iter().chain(&lines[index + 1..]);
            others.any(|other| mentions(other, name))
                || ends.iter().any(|names| is_listed(name, names))
        };
        Self {
            nodes: words.iter().take(2).filter(is_node).count(),
            has_cost: words.get(2).is_some_and(|cost| resembles_cost(cost)),
            has_arrow: matches!(
                tokens.all[..],
                [_, Token::Link(Link::Left | Link::Right), ..]
            ),
            words,
        }
    }

    fn is_header(&self) -> bool {
        let pair: Vec<String> = self
            .words
            .iter()
            .take(2)
            .map(|word| word.to_lowercase())
            .collect();
        HEADERS.iter().any(|header| pair == header)
            && self.nodes == 0
            && !self.has_cost
            && !self.has_arrow
    }

    /// For a line that cannot be read as an edge: whether it was meant for one.
    fn is_faulty_edge(&self, is_topmost: bool) -> bool {
        match self.nodes {
            0 => self.words.len() == 3 && (self.has_cost || self.has_arrow),
            // "A small graph" begins with a node's name.
            1 => {
                self.has_cost
                    || self.has_arrow
                    || !is_topmost
                    || self.words.len() == 3 && self.words[2].len() == 1
            }
            _ => true,
        }
    }

    fn could_be_edge(&self) -> bool {
        let has_number = self.words.iter().skip(2).any(|word| resembles_cost(word));
        self.nodes > 0 || self.has_arrow || has_number || matches!(self.words.len(), 2 | 3)
    }
}

fn judge(lines: &[Line], index: usize, ends: &[&str]) -> Verdict {
    let (looks, below) = (Looks::of(lines, index, ends), &lines[index + 1..]);
    let makes_nodes =
        |line: &Line| matches!(line.said, Ok(Statement::Edge(_) | Statement::Position(..)));
    let edge = |could_be_title| Verdict::Edge { could_be_title };
    let title = |could_be_edge| Verdict::Title { could_be_edge };
    match lines[index].edge() {
        _ if looks.is_header() => Verdict::Header,
        _ if !below.iter().any(makes_nodes) => edge(false),
        None if looks.is_faulty_edge(index == 0) => edge(false),
        None => title(looks.could_be_edge()),
        Some(_) if index > 0 || looks.has_arrow => edge(false),
        Some(_) if looks.has_cost => edge(looks.nodes == 0),
        Some(_) if looks.nodes == 0 => title(true),
        Some(_) => edge(looks.nodes == 1),
    }
}

fn mentions(line: &Line, name: &str) -> bool {
    match &line.said {
        Ok(Statement::End(_, names)) => is_listed(name, names),
        Ok(Statement::Estimate(own, _) | Statement::Position(own, _)) => own == name,
        Ok(Statement::Edge(edge)) => edge.ends.iter().any(|own| own == name),
        Err(_) => false,
    }
}

fn is_listed(name: &str, names: &str) -> bool {
    let mut words = names.split(PADDING);
    unquoted(names) == name || words.any(|own| own.trim_matches('"') == name)
}
