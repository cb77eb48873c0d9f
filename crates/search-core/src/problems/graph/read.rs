//! Reading a graph's text.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Edge, Node, Sketch,
    amount::is_numeric,
    line::{Statement, cut_comment, unquoted, words},
};
use crate::{
    input::{End, Fault, InputFault, Limited, Remark, fields, numbered_lines, tidy},
    text::{excerpt, is_garbled},
};

pub const MAX_EDGES: usize = 100_000;
/// Enough for each of those edges' two nodes to have an estimate and a position.
const MAX_LINES: usize = 6 * MAX_EDGES;
const LONGEST_NAME: usize = 200;
/// How many lines may stand above the first edge as a title or a header.
const MOST_HEADINGS: usize = 10;

#[rustfmt::skip]
const HEADERS: [[&str; 2]; 6] = [
    ["from", "to"], ["source", "target"], ["node1", "node2"], ["起点", "终点"], ["从", "到"], ["节点1", "节点2"],
];

struct Line<'a> {
    number: usize,
    text: &'a str,
    fields: Vec<String>,
    said: Result<Statement, Fault>,
}

impl Line<'_> {
    fn mentions(&self, name: &str) -> bool {
        match &self.said {
            Ok(Statement::End(_, names)) => is_listed(name, names),
            Ok(Statement::Estimate(own, _) | Statement::Position(own, _)) => own == name,
            Ok(Statement::Edge { ends, .. }) => ends.iter().any(|own| own == name),
            Err(_) => false,
        }
    }
}

fn is_listed(name: &str, names: &str) -> bool {
    unquoted(names) == name || names.split([' ', ',', ';', '\t']).any(|own| own == name)
}

#[derive(Default)]
struct Reader {
    sketch: Sketch,
    numbers: FxHashMap<String, usize>,
    remarks: Vec<Remark>,
}

impl Sketch {
    /// `ends` may name a start and goals, which override the text's own.
    pub fn read(text: &str, ends: [Option<&str>; 2]) -> Result<(Self, Vec<Remark>), InputFault> {
        let text = tidy(text)?;
        let mut reader = Reader::default();
        let mut lines = reader.lines(&text)?;
        reader.drop_headings(&mut lines, ends);
        for line in &lines {
            reader
                .add_nodes(line)
                .map_err(|fault| fault.at(line.number))?;
        }
        reader.add_estimates(&lines)?;
        for (end, given) in End::BOTH.into_iter().zip(ends) {
            if let Some(names) = given {
                reader
                    .add_end(end, &tidy(names)?)
                    .map_err(|fault| fault.at(None))?;
                continue;
            }
            for line in &lines {
                if let Ok(Statement::End(own, names)) = &line.said
                    && *own == end
                {
                    reader
                        .add_end(end, names)
                        .map_err(|fault| fault.at(line.number))?;
                }
            }
        }
        reader.sketch.sort_by_name();
        reader.sketch.goals.sort_unstable();
        reader.sketch.goals.dedup();
        Ok((reader.sketch, reader.remarks))
    }
}

impl Reader {
    fn lines<'a>(&mut self, text: &'a str) -> Result<Vec<Line<'a>>, InputFault> {
        let (mut lines, mut edges) = (Vec::new(), 0);
        for (count, (number, line)) in numbered_lines(text).enumerate() {
            let (line, comment) = cut_comment(line);
            self.sketch.comments.extend(comment.map(String::from));
            lines.extend(numbered_lines(line).map(|(_, line)| (number, line)));
            // A rough count, to refuse a huge text before the work of reading it.
            edges += usize::from(!line.is_empty() && !line.contains([':', '(', '=']));
            if edges > MAX_EDGES + MOST_HEADINGS {
                return Err(Fault::OverLimit(MAX_EDGES, Limited::Edges).at(None));
            } else if count == MAX_LINES {
                return Err(Fault::OverLimit(MAX_LINES, Limited::Lines).at(None));
            }
        }
        let read = |(&(number, text), fields): (&(usize, &'a str), Vec<String>)| Line {
            number,
            text,
            said: Statement::read(text, &fields),
            fields,
        };
        Ok(lines.iter().zip(fields(&lines)?).map(read).collect())
    }

    /// Takes out the title and the header. A title is told from an edge by naming no node that
    /// another line names.
    fn drop_headings(&mut self, lines: &mut Vec<Line>, ends: [Option<&str>; 2]) {
        let mut index = 0;
        for _ in 0..MOST_HEADINGS {
            let is_other = |line: &Line| !matches!(line.said, Err(_) | Ok(Statement::Edge { .. }));
            index += lines[index..]
                .iter()
                .take_while(|line| is_other(line))
                .count();
            let Some(line) = lines.get(index) else { return };
            let mut words = words(&line.fields);
            words.retain(|word| !word.is_empty());
            let is_known = |name: &&String| {
                let mut others = lines.iter().filter(|other| other.number != line.number);
                others.any(|other| other.mentions(name))
                    || ends.iter().flatten().any(|names| is_listed(name, names))
            };
            let known = words.iter().take(2).filter(is_known).count();
            let pair: Vec<String> = words.iter().take(2).map(|it| it.to_lowercase()).collect();
            let has_cost = words.get(2).is_some_and(|cost| is_numeric(cost));
            let is_header = HEADERS.iter().any(|header| pair == header) && !has_cost && known < 2;
            let has_arrow = line.text.contains("->") || line.text.contains('→');
            let title = Remark::Title(line.number, excerpt(line.text));
            match &line.said {
                _ if is_header => {}
                _ if has_arrow => return,
                Ok(Statement::Edge {
                    ends: [from, to], ..
                }) if index == 0 && known == 1 => {
                    let remark = Remark::Edge(line.number, excerpt(from), excerpt(to));
                    return self.remarks.extend((!has_cost).then_some(remark));
                }
                Ok(_) if index == 0 && known == 0 && lines.len() > 1 => self.remarks.push(title),
                Err(Fault::NotAnEdge(_) | Fault::BadAmount(..))
                    if !has_cost && !line.text.contains(")")
                        || index == 0 && known == 0 && !has_cost =>
                {
                    match known {
                        0 => {}
                        1 if index == 0 => self.remarks.push(title),
                        _ => return,
                    }
                }
                _ => return,
            }
            let heading = lines.remove(index).fields.join(" ");
            self.sketch
                .comments
                .extend((!is_header).then_some(heading.trim().to_owned()));
        }
    }

    fn node(&mut self, name: &str) -> Result<usize, Fault> {
        if let Some(&node) = self.numbers.get(name) {
            return Ok(node);
        } else if is_garbled(name) {
            return Err(Fault::Garbled);
        } else if name.chars().nth(LONGEST_NAME).is_some() {
            return Err(Fault::OverLimit(LONGEST_NAME, Limited::NameLength));
        }
        self.numbers
            .insert(name.to_owned(), self.sketch.nodes.len());
        let name = name.to_owned();
        self.sketch.nodes.push(Node {
            name,
            ..Node::default()
        });
        Ok(self.sketch.nodes.len() - 1)
    }

    /// An edge or a position makes a node. An estimate does not, so that a slip in its name is caught.
    fn add_nodes(&mut self, line: &Line) -> Result<(), Fault> {
        let said = line.said.as_ref();
        match said.map_err(|fault| {
            if is_garbled(line.text) {
                Fault::Garbled
            } else {
                fault.clone()
            }
        })? {
            Statement::Edge { .. } if self.sketch.edges.len() == MAX_EDGES => {
                return Err(Fault::OverLimit(MAX_EDGES, Limited::Edges));
            }
            &Statement::Edge {
                ref ends,
                cost,
                is_one_way,
            } => {
                // "A 3" is more often an estimate, or an edge with a name left out.
                let is_odd =
                    line.fields.len() == 2 && is_numeric(&ends[1]) && !is_numeric(&ends[0]);
                if is_odd && !self.remarks.iter().any(|it| matches!(it, Remark::Edge(..))) {
                    (self.remarks).push(Remark::Edge(
                        line.number,
                        excerpt(&ends[0]),
                        excerpt(&ends[1]),
                    ));
                }
                let (from, to) = (self.node(&ends[0])?, self.node(&ends[1])?);
                self.sketch.edges.push(Edge {
                    from,
                    to,
                    cost,
                    is_one_way,
                });
            }
            Statement::Position(name, at) => {
                let node = self.node(name)?;
                if self.sketch.nodes[node]
                    .at
                    .replace(*at)
                    .is_some_and(|old| old != *at)
                {
                    return Err(Fault::Twice(format!("at({})", excerpt(name))));
                }
            }
            Statement::End(..) | Statement::Estimate(..) => {}
        }
        Ok(())
    }

    fn add_estimates(&mut self, lines: &[Line]) -> Result<(), InputFault> {
        let mut estimated = FxHashSet::default();
        for line in lines {
            if let Ok(Statement::Estimate(name, h)) = &line.said {
                let unknown = || Fault::UnknownEstimate(excerpt(name)).at(line.number);
                let node = *self.numbers.get(name).ok_or_else(unknown)?;
                let old = std::mem::replace(&mut self.sketch.nodes[node].h, *h);
                if !estimated.insert(node) && old != *h {
                    return Err(Fault::Twice(format!("h({})", excerpt(name))).at(line.number));
                }
            }
        }
        Ok(())
    }

    fn add_end(&mut self, end: End, names: &str) -> Result<(), Fault> {
        let named = |name: &str| self.numbers.get(name).copied();
        let unknown = |name: &str| Fault::UnknownEnd(end, excerpt(name));
        let whole = unquoted(names);
        let nodes = match (named(&whole), end) {
            (Some(node), _) => vec![node],
            _ if whole.is_empty() => return Err(Fault::NoEnd(end)),
            (None, End::Start) => return Err(unknown(&whole)),
            (None, End::Goal) => {
                let lines: Vec<_> = numbered_lines(names).collect();
                let listed = fields(&lines).map_err(|error| error.fault)?.concat();
                let listed = listed.iter().filter(|name| !name.is_empty());
                let nodes = listed.map(|name| named(name).ok_or_else(|| unknown(name)));
                nodes.collect::<Result<_, _>>()?
            }
        };
        match end {
            End::Goal => self.sketch.goals.extend(nodes),
            End::Start if *self.sketch.start.get_or_insert(nodes[0]) == nodes[0] => {}
            End::Start => return Err(Fault::Twice(end.to_string())),
        }
        Ok(())
    }
}
