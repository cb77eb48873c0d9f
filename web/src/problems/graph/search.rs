//! A graph with a search on it: OPEN and CLOSED, each node's g and h, and the best path so far.

use search_core::{
    problems::graph::{COSTS, Sketch},
    run::Algo,
    search::Side,
    trace::{Mark, Move, Status},
};

use super::{
    GraphView,
    drawing::{Drawing, draw_box},
    plan::Detail,
};
use crate::{
    base::i18n::Lang,
    draw::{Look, Painter, Rect},
    pictures::node::Kind,
    problems::input::legend,
    subject::{Illustration, Sight},
    words,
};

/// Each node's mark on each side.
fn marks(sketch: &Sketch, sight: &Sight) -> Vec<[Option<Mark>; 2]> {
    let mut marks = vec![[None; 2]; sketch.nodes.len()];
    for (node, side, mark) in sight.notes.marks() {
        marks[node][side as usize] = Some(mark);
    }
    marks
}

/// A node that waits on either side is open.
fn status([forward, backward]: [Option<Mark>; 2]) -> Option<Status> {
    let open = backward.filter(|mark| mark.status == Status::Open);
    open.or(forward).or(backward).map(|mark| mark.status)
}

/// The moves of the best way back from a node to its side's root.
fn way_back(
    sketch: &Sketch,
    marks: &[[Option<Mark>; 2]],
    node: usize,
    side: Option<Side>,
) -> Vec<Move> {
    let side = side.unwrap_or(if marks[node][0].is_some() {
        Side::Forward
    } else {
        Side::Backward
    });
    let last_move = |node: usize| marks[node][side as usize]?.by;
    let before = |&by: &Move| last_move([sketch.step(by).from, sketch.step(by).to][side as usize]);
    std::iter::successors(last_move(node), before)
        .take(marks.len())
        .collect()
}

/// What a node says under its name. `h` is its estimate, if the lane has one.
fn values(algo: &Algo, marks: [Option<Mark>; 2], h: Option<u32>) -> String {
    match marks.map(|mark| mark.filter(|mark| mark.status != Status::Left)) {
        [Some(forward), None] => words::values(algo, forward.g, h),
        [Some(forward), Some(backward)] => format!(
            "g={} g′={}",
            COSTS.write(forward.g),
            COSTS.write(backward.g)
        ),
        [None, Some(backward)] => format!("g′={}", COSTS.write(backward.g)),
        [None, None] => h.map_or(String::new(), |h| format!("h={}", COSTS.write(h))),
    }
}

impl Illustration for GraphView {
    fn draw(&self, painter: &mut dyn Painter, area: Rect, look: &Look, sight: &Sight) {
        let (sketch, audit) = (self.graph.sketch(), self.graph.audit());
        let Some(algo) = sight.algo else {
            return Drawing::plain(sketch, &self.plan(area, look.em), Some(audit))
                .draw(painter, look);
        };
        let (plan, marks) = (
            self.plan(legend::above(area, look.em), look.em),
            marks(sketch, sight),
        );
        let is_given = algo.heuristic_name() == "given";
        let mut drawing = Drawing {
            hue: sight.hue,
            ..Drawing::plain(sketch, &plan, is_given.then_some(audit))
        };
        let mut shown = marks.clone();
        // A goal that is found on being generated was never queued.
        if let Some((&last, before)) = sight.path.and_then(<[Move]>::split_last) {
            let g = before
                .iter()
                .chain([&last])
                .map(|&by| u64::from(sketch.step(by).cost))
                .sum();
            shown[sketch.step(last).to][0].get_or_insert(Mark {
                status: Status::Closed,
                g,
                by: None,
            });
        }
        for (node, own) in drawing.nodes.iter_mut().enumerate() {
            let h = algo
                .heuristic
                .as_ref()
                .map(|_| if is_given { sketch.nodes[node].h } else { 0 });
            (own.kind, own.values) = (
                status(marks[node]).map(legend::kind),
                values(algo, shown[node], h),
            );
        }
        for by in marks.iter().flatten().flatten().filter_map(|mark| mark.by) {
            drawing.edges[sketch.step(by).edge] = Some((look.palette.fill(sight.hue), 2.0));
        }
        let mut path = sight.path.unwrap_or_default().to_vec();
        for (node, side) in legend::tips(sight) {
            drawing.nodes[node].is_ringed = true;
            path.extend(way_back(sketch, &marks, node, side));
        }
        for &by in &path {
            drawing.edges[sketch.step(by).edge] = Some((legend::path_color(look), 3.2));
        }
        if let Some(moves) = sight.path {
            let goal = moves.last().map(|&by| sketch.step(by).to).or(sketch.start);
            goal.into_iter()
                .for_each(|goal| drawing.nodes[goal].kind = Some(Kind::Solution));
        }
        drawing.draw(painter, look);

        let key = match words::weight_percent(algo.method) {
            _ if plan.detail < Detail::Values => "",
            Some(_) => "g + h = f",
            None if algo.method.is_two_sided() => {
                look.lang.pick("g′: from the goal", "g′ 从目标算起")
            }
            None => "",
        };
        let swatch = |painter: &mut dyn Painter, area, status| {
            draw_box(painter, area, Some(legend::kind(status)), sight.hue, look)
        };
        legend::draw(painter, area, look, sight, key, &swatch);
    }

    fn caption(&self, sight: &Sight, lang: Lang) -> String {
        let (sketch, marks) = (self.graph.sketch(), marks(self.graph.sketch(), sight));
        let tally = legend::caption(marks.into_iter().filter_map(status), lang);
        let entered = sight
            .path
            .into_iter()
            .flatten()
            .map(|&by| sketch.step(by).to);
        let names = Vec::from_iter(
            sketch
                .start
                .into_iter()
                .chain(entered)
                .take(sketch.nodes.len())
                .map(|node| &*sketch.nodes[node].name),
        );
        match sight.path {
            Some(_) => format!("{tally}{}{}", lang.pick("; ", "；"), names.join(" → ")),
            None => tally,
        }
    }

    fn is_map(&self) -> bool {
        true
    }
}
