//! Slide programs cannot clip, so shapes are cut to size.

use super::{Form, Shape};
use crate::draw::{Point, Rect};

/// Lines and boxes end at the edge. Text, discs, pills and polygons show whole or not at all.
pub fn cut(shape: Shape, clip: Rect) -> Option<Shape> {
    let whole = clip.inset(-0.01);
    if whole.holds(shape.area) {
        return Some(shape);
    }
    let Shape { area, paint, .. } = shape;
    match (shape.form, paint.fill) {
        (Form::Box(radius), Some(_)) if 2.0 * radius < area.height && area.overlaps(clip) => {
            Some(Shape::new(Form::Box(radius), area.shared_with(clip), paint))
        }
        (Form::Box(_), None) => {
            let corners = area.corners();
            Shape::paths(cut_line(&[&corners, &corners[..1]].concat(), clip), paint)
        }
        (Form::Paths(lines), None) => {
            let pieces = lines.iter().flat_map(|line| cut_line(line, clip));
            Shape::paths(pieces.collect(), paint)
        }
        (Form::Paths(mut polygons), Some(_)) => {
            polygons.retain(|corners| corners.iter().all(|&at| whole.contains(at)));
            Shape::paths(polygons, paint)
        }
        _ => None,
    }
}

/// The stretches of a line that lie inside.
fn cut_line(points: &[Point], clip: Rect) -> Vec<Vec<Point>> {
    let mut pieces: Vec<Vec<Point>> = Vec::new();
    for [from, to] in points
        .windows(2)
        .filter_map(|ends| cut_segment(ends[0], ends[1], clip))
    {
        match pieces.last_mut() {
            Some(piece) if piece[piece.len() - 1].distance(from) < 1e-6 => piece.push(to),
            _ => pieces.push(vec![from, to]),
        }
    }
    pieces
}

/// Liang and Barsky's method: each axis narrows the share of the way that is inside.
fn cut_segment(from: Point, to: Point, clip: Rect) -> Option<[Point; 2]> {
    let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
    for (start, end, low, high) in [
        (from.x, to.x, clip.x, clip.right()),
        (from.y, to.y, clip.y, clip.bottom()),
    ] {
        if start.max(end) < low || start.min(end) > high {
            return None;
        }
        if start != end {
            let [one, other] = [low, high].map(|edge| (edge - start) / (end - start));
            (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
        }
    }
    (enters < leaves).then(|| [from.towards(to, enters), from.towards(to, leaves)])
}
