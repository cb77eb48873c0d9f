//! From strokes to things: a tile holds its digit, a board its tiles, and a cloud of dots is an image.

use std::{iter::Peekable, vec::IntoIter};

use super::{Form, Shape};
use crate::draw::{Anchor, Rect};

/// More marks than this with no text among them are dense: nobody would edit them one by one.
const MOST_MARKS: usize = 160;

#[derive(Debug, PartialEq)]
pub enum Part {
    Shape(Shape),
    /// A box, and what was drawn on it.
    Group(Vec<Part>),
    /// Shapes with no text, to be shown as one image of this area.
    Dense(Rect, Vec<Shape>),
}

impl Part {
    fn area(&self) -> Rect {
        match self {
            Self::Shape(shape) => shape.area,
            Self::Group(parts) => parts[0].area(),
            Self::Dense(area, _) => *area,
        }
    }
}

pub fn arrange(shapes: Vec<Shape>) -> Vec<Part> {
    let parts = gather_dense(adopt_labels(shapes));
    group(&mut parts.into_iter().peekable(), None)
}

/// The lines of text that follow a box or a disc, and are centred on it, become its own.
fn adopt_labels(shapes: Vec<Shape>) -> Vec<Shape> {
    let (mut kept, mut shapes) = (Vec::new(), shapes.into_iter().peekable());
    while let Some(mut shape) = shapes.next() {
        let (area, center) = (shape.area, shape.area.center());
        let is_on_it = |text: &Shape| {
            matches!(shape.form, Form::Box(_) | Form::Disc)
                && text.form == Form::Text
                && text.labels[0].font.anchor == Anchor::Middle
                && (text.area.center().x - center.x).abs() < 0.5
                && area.contains(text.area.center())
        };
        let mut texts = Vec::from_iter(std::iter::from_fn(|| shapes.next_if(is_on_it)));
        let block = Rect::holding(texts.iter().map(|text| text.area));
        // A shape would close up lines that stand apart, as in a column of a table.
        let snug: f64 = texts
            .iter()
            .map(|text| 1.3 * text.labels[0].font.size)
            .sum();
        if block
            .is_some_and(|block| (block.center().y - center.y).abs() < 2.5 && block.height < snug)
        {
            shape.labels = texts.drain(..).flat_map(|text| text.labels).collect();
        }
        kept.push(shape);
        kept.append(&mut texts);
    }
    kept
}

fn gather_dense(shapes: Vec<Shape>) -> Vec<Part> {
    let is_card =
        |shape: &Shape| shape.is_filled_box() && shape.area.width.min(shape.area.height) > 100.0;
    let is_mark = |shape: &Shape| shape.labels.is_empty() && !is_card(shape);
    let marks = |shape: &Shape| match &shape.form {
        Form::Paths(paths) => paths.len().div_ceil(4),
        _ => 1,
    };
    let inked = |shape: &Shape| {
        let line = shape.paint.stroke.map_or(0.0, |stroke| stroke.width);
        shape.area.inset(-line / 2.0 - 0.5)
    };
    let (mut parts, mut shapes) = (Vec::new(), shapes.into_iter().peekable());
    while shapes.peek().is_some() {
        let run = Vec::from_iter(std::iter::from_fn(|| shapes.next_if(is_mark)));
        match Rect::holding(run.iter().map(inked)) {
            Some(area) if run.iter().map(marks).sum::<usize>() > MOST_MARKS => {
                parts.push(Part::Dense(area, run));
            }
            _ => parts.extend(run.into_iter().map(Part::Shape)),
        }
        parts.extend(shapes.next().map(Part::Shape));
    }
    parts
}

/// Takes parts for as long as they lie on `ground`.
fn group(parts: &mut Peekable<IntoIter<Part>>, ground: Option<Rect>) -> Vec<Part> {
    let is_on_ground =
        |part: &Part| ground.is_none_or(|ground| ground.inset(-2.0).holds(part.area()));
    let mut taken = Vec::new();
    while let Some(part) = parts.next_if(is_on_ground) {
        let mut members = match &part {
            Part::Shape(shape) if shape.is_filled_box() => group(parts, Some(shape.area)),
            _ => Vec::new(),
        };
        if members.is_empty() {
            taken.push(part);
        } else {
            members.insert(0, part);
            taken.push(Part::Group(members));
        }
    }
    taken
}
