//! The tree's nodes and edges: boards when near, and dots when far.

use search_core::{search::Side, trace::steps::Line};

use super::{
    camera::{Camera, Viewport},
    picture::Tree,
};
use crate::{
    draw::{Font, Look, Paint, Painter, Point, Rect, Stroke},
    i18n::number,
    step::node_style::{BADGE_HEIGHT, Kind, badge_area, draw_badge, draw_fitted},
};

pub fn draw_nodes(
    tree: &Tree,
    painter: &mut dyn Painter,
    viewport: Viewport,
    camera: Camera,
    look: &Look,
) {
    let mut solution = tree.moment.frame().solution();
    solution.sort_unstable();
    let drawing = Drawing {
        tree,
        viewport,
        camera,
        solution,
        look,
    };
    painter.clipped(viewport.area, &mut |painter| {
        if viewport.is_far(camera.zoom) {
            drawing.draw_dots(painter);
        } else {
            drawing.draw_boards(painter);
        }
        drawing.draw_rings(painter);
    });
}

/// The most that a node's line of values takes of the distance to its neighbour.
const VALUES_WIDTH: f64 = 0.98;

struct Drawing<'a> {
    tree: &'a Tree,
    viewport: Viewport,
    camera: Camera,
    /// Sorted.
    solution: Vec<usize>,
    look: &'a Look,
}

impl Drawing<'_> {
    fn point(&self, node: usize) -> Point {
        self.viewport.projection(self.camera)(self.tree.place(node))
    }

    fn kind(&self, node: usize) -> Kind {
        if self.solution.binary_search(&node).is_ok() {
            Kind::Solution
        } else {
            Kind::of(self.tree.moment.frame().status(node))
        }
    }

    /// Draws one dot for each few pixels that hold a node, so that the cost follows the screen and not the tree.
    fn draw_dots(&self, painter: &mut dyn Painter) {
        let (frame, area, palette) = (
            self.tree.moment.frame(),
            self.viewport.area,
            self.look.palette,
        );
        let size = (0.5 * self.camera.zoom).clamp(2.5, 9.0);
        let project = self.viewport.projection(self.camera);
        let across = (area.width / size) as usize + 1;
        let mut taken = vec![0u16; across * ((area.height / size) as usize + 1)];
        let (mut dots, mut edges) = (Kind::ALL.map(|_| Vec::new()), Vec::new());
        for node in frame.nodes() {
            let point = project(self.tree.place(node));
            if !area.contains(point) {
                continue;
            }
            let kind = Kind::of(frame.status(node)) as usize;
            let spot = &mut taken[((point.y - area.y) / size) as usize * across
                + ((point.x - area.x) / size) as usize];
            if *spot >> kind == 0 {
                dots[kind].push(point);
                edges.extend(
                    frame.trace.nodes()[node]
                        .parent()
                        .filter(|_| *spot == 0)
                        .map(|parent| [project(self.tree.place(parent)), point]),
                );
                *spot |= 1 << kind;
            }
        }
        painter.segments(
            &edges,
            Stroke::new(palette.line.mix(palette.strong_line, 0.25), 1.0),
        );
        for (kind, dots) in Kind::ALL.into_iter().zip(dots) {
            painter.dots(
                &dots,
                size,
                kind.color(self.tree.moment.recording.hue(), self.look),
            );
        }
        let (path, color) = match self.tree.selected {
            Some(node) => (frame.trace.path_to(node), palette.accent),
            None => (frame.solution(), palette.text),
        };
        let path: Vec<Point> = path
            .iter()
            .step_by(path.len() / 2000 + 1)
            .map(|&node| self.point(node))
            .collect();
        painter.path(&path, Paint::stroke(Stroke::new(color, 2.5)));
    }

    fn draw_boards(&self, painter: &mut dyn Painter) {
        let frame = self.tree.moment.frame();
        let reach = self.viewport.area.inset(-self.camera.zoom * 2.0);
        let project = self.viewport.projection(self.camera);
        let selected_path = self
            .tree
            .selected
            .map_or(Vec::new(), |node| frame.trace.path_to(node));
        let mut visible = Vec::new();
        for node in frame.nodes() {
            let point = project(self.tree.place(node));
            if reach.contains(point) {
                visible.push(node);
            }
            if let Some(parent) = frame.trace.nodes()[node].parent() {
                let from = project(self.tree.place(parent));
                if Rect::around(
                    from.towards(point, 0.5),
                    (from.x - point.x).abs() + 1.0,
                    (from.y - point.y).abs(),
                )
                .overlaps(self.viewport.area)
                {
                    self.draw_edge(
                        painter,
                        parent,
                        node,
                        selected_path.binary_search(&node).is_ok(),
                    );
                }
            }
        }
        if let (Line::Meet, Some(child)) = (frame.line(), frame.node()) {
            let ends = [child, frame.value()].map(|node| self.point(node));
            painter.line(
                ends[0],
                ends[1],
                Stroke::new(self.look.palette.text, 3.0).dashed(4.0),
            );
        }
        for node in visible {
            self.draw_node(painter, node);
        }
    }

    fn text_size(&self) -> f64 {
        (0.22 * self.camera.zoom).min(1.1 * self.look.em)
    }

    /// A node's picture and the line of values below it.
    fn card(&self, node: usize) -> Rect {
        let state = self.viewport.state_rect(
            self.point(node).offset(0.0, -0.45 * self.text_size()),
            self.camera.zoom,
        );
        Rect {
            height: state.height + 1.35 * self.text_size(),
            ..state
        }
    }

    fn draw_edge(&self, painter: &mut dyn Painter, parent: usize, node: usize, is_selected: bool) {
        let palette = self.look.palette;
        let record = &self.tree.moment.recording.trace.nodes()[node];
        let (top, bottom) = (
            |card: Rect| Point::new(card.center().x, card.y),
            |card: Rect| Point::new(card.center().x, card.bottom()),
        );
        let (from, to) = match record.side() {
            Side::Forward => (bottom(self.card(parent)), top(self.card(node))),
            Side::Backward => (top(self.card(parent)), bottom(self.card(node))),
        };
        let stroke = match self.kind(node) {
            _ if is_selected => Stroke::new(palette.accent, 3.0),
            Kind::Solution => Stroke::new(palette.text, 3.0),
            Kind::Duplicate | Kind::Rejected | Kind::CutOff => {
                Stroke::new(palette.line.mix(palette.strong_line, 0.5), 1.2)
            }
            _ => Stroke::new(palette.strong_line, 1.5),
        };
        painter.line(from, to, stroke);
        let size = self.text_size();
        let Some(letter) = record.by().filter(|&by| by != ' ' && size >= 7.0) else {
            return;
        };
        // The letter slides along the edge to keep clear of the lower node's badge.
        let usual = (1.6 * self.camera.zoom / from.distance(to).max(1.0)).min(0.5);
        let places = [usual, 0.65, 0.8, 0.3, 0.15].map(|share| to.towards(from, share));
        let lower = if to.y > from.y { node } else { parent };
        let badge = self.badge(lower).map(|(_, area)| area);
        let is_clear =
            |at: &Point| !badge.is_some_and(|badge| badge.overlaps(Rect::around(*at, size, size)));
        let at = places.into_iter().find(is_clear).unwrap_or(places[0]);
        // Without a ring, an l on an upright edge is only more of the edge.
        painter.circle(
            at,
            0.6 * size,
            Paint::fill(palette.surface).outlined(stroke.color, 1.0),
        );
        painter.text(
            at,
            &letter.to_string(),
            Font::new(0.95 * size, palette.text).bold().centered(),
        );
    }

    /// A node's order of expansion, and its place: above the corner, so that it hides no tile.
    fn badge(&self, node: usize) -> Option<(String, Rect)> {
        let order = number(self.tree.moment.frame().order(node)?);
        let size = self.text_size() * if order.len() > 3 { 0.75 } else { 0.9 };
        let card = self.card(node);
        let center = Point::new(card.x, card.y - 0.4 * size);
        let area = badge_area(center, &order, size, self.look);
        Some((order, area))
    }

    fn draw_node(&self, painter: &mut dyn Painter, node: usize) {
        let (moment, look, size) = (&self.tree.moment, self.look, self.text_size());
        let (card, kind) = (self.card(node), self.kind(node));
        let state = card.padded(0.0, 0.0, 1.35 * size, 0.0);
        kind.draw_node(painter, &moment.recording, node, state, look);
        if size < 7.0 {
            return;
        }
        let ink = if matches!(kind, Kind::Duplicate | Kind::Rejected | Kind::CutOff) {
            look.palette.muted
        } else {
            look.palette.text
        };
        let label = Point::new(card.center().x, state.bottom() + 0.8 * size);
        painter.rect(
            Rect::around(label, 0.5 * size, 1.1 * size),
            0.0,
            Paint::fill(look.palette.surface),
        );
        draw_fitted(
            painter,
            label,
            &moment.recording.values(node, look.lang),
            Font::new(size, ink),
            VALUES_WIDTH * self.camera.zoom,
        );
        if let Some((order, area)) = self.badge(node) {
            let color = if kind == Kind::Backtracked {
                look.palette.muted
            } else {
                look.palette.ink(moment.recording.hue())
            };
            draw_badge(
                painter,
                area.center(),
                &order,
                area.height / BADGE_HEIGHT,
                color,
                look,
            );
        }
    }

    /// Marks the current node and the selected one.
    fn draw_rings(&self, painter: &mut dyn Painter) {
        let palette = self.look.palette;
        let current = Some(self.tree.moment.current())
            .filter(|node| self.tree.moment.frame().nodes().contains(node));
        for (node, color) in [
            (current, palette.danger),
            (self.tree.selected, palette.accent),
        ] {
            let Some(node) = node else { continue };
            let ring = Paint::stroke(Stroke::new(color, 2.5));
            if self.viewport.is_far(self.camera.zoom) {
                painter.circle(self.point(node), 9.0, ring);
            } else {
                // The line of values may be wider than the picture above it.
                let (card, zoom) = (self.card(node), self.camera.zoom);
                let values = self.tree.moment.recording.values(node, self.look.lang);
                let width = Font::new(self.text_size(), color)
                    .width_of(&values)
                    .min(VALUES_WIDTH * zoom);
                painter.rect(
                    Rect::around(card.center(), card.width.max(width), card.height)
                        .inset(-0.07 * zoom),
                    0.12 * zoom,
                    ring,
                );
                self.draw_node(painter, node);
            }
        }
    }
}
