//! A drill's search tree, with a letter for each node.

use search_core::{
    exercise::{Drill, Rule, Standing},
    search::Side,
};

use crate::draw::{Font, Hue, Look, Paint, Painter, Point, Rect, Stroke};

/// A, B, … Z, A2, B2, …
pub(super) fn name(node: usize) -> String {
    let letter = char::from(b'A' + (node % 26) as u8);
    match node / 26 {
        0 => letter.into(),
        round => format!("{letter}{}", round + 1),
    }
}

pub(super) fn hue(rule: Rule) -> Hue {
    match rule {
        Rule::Bfs => Hue::Blue,
        Rule::Dfs => Hue::Purple,
        Rule::Dbfs => Hue::Vermilion,
        Rule::Astar => Hue::Green,
    }
}

/// The nodes from left to right, and each one's column. A parent stands over the middle of its leaves.
pub(super) struct Layout {
    pub order: Vec<usize>,
    columns: Vec<f64>,
    width: f64,
}

impl Layout {
    pub fn of(drill: &Drill) -> Self {
        let mut layout = Self {
            order: Vec::new(),
            columns: vec![0.0; drill.nodes.len()],
            width: 0.0,
        };
        layout.place_children(drill, None);
        layout
    }

    fn place_children(&mut self, drill: &Drill, parent: Option<usize>) {
        for node in (0..drill.nodes.len()).filter(|&node| drill.nodes[node].parent == parent) {
            let left = self.width;
            self.order.push(node);
            self.place_children(drill, Some(node));
            self.width = self.width.max(left + 1.0);
            self.columns[node] = (left + self.width) / 2.0;
        }
    }
}

pub(super) fn draw(drill: &Drill, painter: &mut dyn Painter, area: Rect, look: &Look) {
    let (layout, palette, hue) = (Layout::of(drill), look.palette, hue(drill.rule));
    let deepest = drill.nodes.iter().map(|node| node.g).max().unwrap_or(0);
    let row = area.height / f64::from(deepest.max(3) + 1);
    let column = ((area.width - look.em) / layout.width).min(4.0 * look.em);
    let radius = (0.46 * column).min(0.42 * row).min(look.em);
    let left = area.center().x + (look.em - column * layout.width) / 2.0;
    let level = |depth: u32| area.y + (f64::from(depth) + 0.5) * row;
    let place = |node: usize| {
        Point::new(
            left + layout.columns[node] * column,
            level(drill.nodes[node].g),
        )
    };
    for depth in 0..=deepest {
        painter.text(
            Point::new(area.x, level(depth)),
            &depth.to_string(),
            look.label(),
        );
    }
    for (index, node) in drill.nodes.iter().enumerate() {
        if let Some(parent) = node.parent {
            painter.line(
                place(parent),
                place(index),
                Stroke::new(palette.strong_line, 1.2),
            );
        }
    }
    for (index, node) in drill.nodes.iter().enumerate() {
        let (fill, edge, ink) = match node.standing {
            Standing::Waiting => (
                palette.tint(hue),
                Stroke::new(palette.fill(hue), 2.0),
                palette.text,
            ),
            Standing::Expanded => (
                palette.sunken,
                Stroke::new(palette.line, 1.0),
                palette.muted,
            ),
            Standing::Found => (
                palette.text,
                Stroke::new(palette.text, 2.0),
                palette.surface,
            ),
            _ => (
                palette.surface,
                Stroke::new(palette.strong_line, 1.0).dashed(2.0),
                palette.muted,
            ),
        };
        // The goal's side is square, so that the two trees differ by more than their place.
        let corner = if node.side == Side::Backward {
            0.3
        } else {
            1.0
        };
        let paint = Paint {
            fill: Some(fill),
            stroke: Some(edge),
        };
        let shape = Rect::around(place(index), 2.0 * radius, 2.0 * radius);
        painter.rect(shape, corner * radius, paint);
        let font = Font::new(if index < 26 { 1.15 } else { 0.9 } * radius, ink);
        painter.text(place(index), &name(index), font.bold().centered());
    }
}
