//! Reading a graph's text.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Edge, Node, Sketch,
    amount::is_numeric,
    heading::{MOST_HEADINGS, read_as_edge, take_headings},
    line::{Line, Statement, WrittenEdge},
};
use crate::{
    input::{
        End, Fault, InputFault, Limited, Remark, Splitter, numbered_lines, tidy, unquoted, words,
    },
    text::{excerpt, is_garbled},
};

pub const MAX_EDGES: usize = 100_000;
/// Enough for each of those edges' two nodes to have an estimate and a position.
const MAX_LINES: usize = 6 * MAX_EDGES;
const LONGEST_NAME: usize = 200;

#[derive(Default)]
struct Reader {
    sketch: Sketch,
    numbers: FxHashMap<String, usize>,
    remarks: Vec<Remark>,
    /// With their lines' numbers.
    comments: Vec<(usize, String)>,
    splitter: Splitter,
}

impl Sketch {
    /// `ends` may name a start and goals, which override the text's own.
    pub fn read(text: &str, ends: [Option<&str>; 2]) -> Result<(Self, Vec<Remark>), InputFault> {
        let [start, goals] = ends.map(|names| names.map(tidy).transpose());
        let ends = [start?, goals?].map(|names| names.map(|names| names.trim().replace('\n', ",")));
        let mut reader = Reader::default();
        let mut lines = reader.lines(&tidy(text)?)?;
        let given: Vec<&str> = ends.iter().flatten().map(String::as_str).collect();
        let titles = take_headings(&mut lines, &given, &mut reader.remarks);
        reader
            .comments
            .extend(titles.into_iter().map(|title| (title.number, title.text)));

        for line in &lines {
            reader
                .add_nodes(line)
                .map_err(|fault| fault.at(line.number))?;
        }
        reader.check_edges_without_cost(&lines)?;
        reader.add_estimates(&lines)?;
        for (end, given) in End::BOTH.into_iter().zip(&ends) {
            reader.add_ends(end, given.as_deref(), &lines)?;
        }
        Ok(reader.finish())
    }
}

impl Reader {
    fn lines(&mut self, text: &str) -> Result<Vec<Line>, InputFault> {
        let (mut lines, mut edges, mut lists_estimates) = (Vec::new(), 0, false);
        for (count, (number, line)) in numbered_lines(text).enumerate() {
            let (mut line, comment) = Line::read(number, line, &mut self.splitter);
            lists_estimates |= line.take_if(|line| line.heads_estimates()).is_some();
            let line = line.map(|line| {
                if lists_estimates {
                    line.into_estimate()
                } else {
                    line
                }
            });
            edges += usize::from(line.as_ref().is_some_and(|line| line.edge().is_some()));
            if edges > MAX_EDGES + MOST_HEADINGS {
                return Err(Fault::OverLimit(MAX_EDGES, Limited::Edges).at(None));
            } else if count == MAX_LINES {
                return Err(Fault::OverLimit(MAX_LINES, Limited::Lines).at(None));
            }
            lines.extend(line);
            self.comments
                .extend(comment.map(|comment| (number, comment)));
        }
        Ok(lines)
    }

    fn node(&mut self, name: &str) -> Result<usize, Fault> {
        if let Some(&node) = self.numbers.get(name) {
            return Ok(node);
        } else if is_garbled(name) {
            return Err(Fault::Garbled);
        } else if name.chars().nth(LONGEST_NAME).is_some() {
            return Err(Fault::OverLimit(LONGEST_NAME, Limited::NameLength));
        }
        let (name, node) = (name.to_owned(), self.sketch.nodes.len());
        self.numbers.insert(name.clone(), node);
        self.sketch.nodes.push(Node {
            name,
            ..Node::default()
        });
        Ok(node)
    }

    /// An edge or a position makes a node. An estimate does not, so that a slip in its name is caught.
    fn add_nodes(&mut self, line: &Line) -> Result<(), Fault> {
        match line.said.as_ref().map_err(Fault::clone)? {
            Statement::Edge(_) if self.sketch.edges.len() == MAX_EDGES => {
                return Err(Fault::OverLimit(MAX_EDGES, Limited::Edges));
            }
            Statement::Edge(edge) => {
                let (from, to) = (self.node(&edge.ends[0])?, self.node(&edge.ends[1])?);
                let (cost, is_one_way) = (edge.cost(), edge.is_one_way());
                self.sketch.edges.push(Edge {
                    from,
                    to,
                    cost,
                    is_one_way,
                });
            }
            Statement::Position(name, at) => {
                let node = self.node(name)?;
                let old = self.sketch.nodes[node].at.replace(*at);
                if old.is_some_and(|old| old != *at) {
                    return Err(Fault::Twice(format!("at({})", excerpt(name))));
                }
            }
            Statement::End(..) | Statement::Estimate(..) => {}
        }
        Ok(())
    }

    /// Where such an edge ends in a number, that may be its cost. The first is remarked on.
    fn check_edges_without_cost(&mut self, lines: &[Line]) -> Result<(), InputFault> {
        let edges = || lines.iter().filter_map(|line| Some((line, line.edge()?)));
        let any_has_cost = edges().any(|(_, edge)| edge.has_cost());
        let mut first = None;
        for (line, edge) in edges().filter(|(_, edge)| !edge.has_cost()) {
            let WrittenEdge {
                ends: [from, to], ..
            } = edge;
            let is_doubtful = match to.rsplit_once(' ').filter(|(_, last)| is_numeric(last)) {
                // `S, A 2`, where `A` is a node.
                Some((name, _))
                    if self.numbers.contains_key(name.trim()) && !line.text.contains('"') =>
                {
                    return Err(Fault::TwoReadings(excerpt(&line.text)).at(line.number));
                }
                Some(_) => true,
                // `A 3` is more often an estimate, or an edge with a name left out.
                None => edge.is_bare() && is_numeric(to) && (any_has_cost || !is_numeric(from)),
            };
            if is_doubtful && first.is_none() {
                first = Some(read_as_edge(line, edge));
            }
        }
        let first = first.filter(|remark| !self.remarks.contains(remark));
        self.remarks.extend(first);
        Ok(())
    }

    fn add_estimates(&mut self, lines: &[Line]) -> Result<(), InputFault> {
        let mut estimated = FxHashSet::default();
        for line in lines {
            if let Ok(Statement::Estimate(name, h)) = &line.said {
                let node = self
                    .known(name, Fault::UnknownEstimate)
                    .map_err(|fault| fault.at(line.number))?;
                let old = std::mem::replace(&mut self.sketch.nodes[node].h, *h);
                if !estimated.insert(node) && old != *h {
                    return Err(Fault::Twice(format!("h({})", excerpt(name))).at(line.number));
                }
            }
        }
        Ok(())
    }

    fn known(&self, name: &str, unknown: impl FnOnce(String) -> Fault) -> Result<usize, Fault> {
        match self.numbers.get(name) {
            Some(&node) => Ok(node),
            None if is_garbled(name) => Err(Fault::Garbled),
            None => Err(unknown(excerpt(name))),
        }
    }

    fn add_ends(
        &mut self,
        end: End,
        given: Option<&str>,
        lines: &[Line],
    ) -> Result<(), InputFault> {
        if let Some(names) = given {
            return self.add_end(end, names).map_err(|fault| fault.at(None));
        }
        lines.iter().try_for_each(|line| match &line.said {
            Ok(Statement::End(own, names)) if *own == end => self
                .add_end(end, names)
                .map_err(|fault| fault.at(line.number)),
            _ => Ok(()),
        })
    }

    fn add_end(&mut self, end: End, names: &str) -> Result<(), Fault> {
        let whole = unquoted(names);
        if whole.is_empty() {
            return Err(Fault::NoEnd(end));
        }
        let one = self.known(&whole, |name| Fault::UnknownEnd(end, name));
        if end == End::Goal {
            // `goal: New York` is one name, unless each of its words is a node.
            let goals = self
                .listed_goals(names)
                .or_else(|fault| one.map(|node| vec![node]).or(Err(fault)))?;
            self.sketch.goals.extend(goals);
            return Ok(());
        }
        let start = one?;
        match self.sketch.start.replace(start) {
            Some(old) if old != start => Err(Fault::Twice(end.to_string())),
            _ => Ok(()),
        }
    }

    fn listed_goals(&mut self, names: &str) -> Result<Vec<usize>, Fault> {
        let mut splitter = std::mem::take(&mut self.splitter);
        let goal = |name: &str| self.known(name, |name| Fault::UnknownEnd(End::Goal, name));
        let goals = match splitter.cells(names) {
            Some(cells) => cells.filter(|cell| !cell.is_empty()).map(goal).collect(),
            None => words(names).map(|word| goal(&unquoted(word))).collect(),
        };
        self.splitter = splitter;
        goals
    }

    fn finish(mut self) -> (Sketch, Vec<Remark>) {
        self.comments.sort_by_key(|comment| comment.0);
        self.sketch.comments = self.comments.into_iter().map(|comment| comment.1).collect();
        self.sketch.sort_by_name();
        self.sketch.goals.sort_unstable();
        self.sketch.goals.dedup();
        (self.sketch, self.remarks)
    }
}
