//! Pieces that the problems' pictures share.

use crate::{
    base::i18n::Lang,
    draw::{Color, Hue, Look, Paint, Painter, Point, Rect, Stroke},
    subject::Sight,
    tr,
};

pub fn line(painter: &mut dyn Painter, points: &[Point], color: Color, width: f64) {
    painter.path(points, Paint::outline(color, width));
}

pub fn cross(painter: &mut dyn Painter, center: Point, reach: f64, color: Color) {
    let arm = |lean: f64| [center.offset(-reach, -lean), center.offset(reach, lean)];
    painter.segments(
        &[arm(reach), arm(-reach)],
        Stroke::new(color, (0.4 * reach).clamp(1.0, 2.5)),
    );
}

/// The wash behind a solution, as in the tree.
pub fn gold(look: &Look) -> Color {
    look.palette
        .surface
        .mix(look.palette.fill(Hue::Yellow), 0.4)
}

/// A square for the picture, and what is left beside or below it for the solutions.
pub fn with_gallery(area: Rect, look: &Look) -> (Rect, Rect) {
    let gap = 0.5 * look.em;
    if area.width > 1.1 * area.height {
        let side = area.height.min(0.66 * area.width);
        let left = (0.5 * area.width - side).max(0.0);
        let main = Rect::new(area.x + left, area.y, side, area.height).fit(1.0);
        (
            main,
            Rect::new(
                main.right() + gap,
                main.y,
                (area.width - left - side - gap).min(side),
                side,
            ),
        )
    } else {
        let side = area.width.min(0.74 * area.height);
        let top = (0.5 * area.height - 0.75 * side).max(0.0);
        let main = Rect::new(area.x, area.y + top, area.width, side).fit(1.0);
        (main, area.padded(top + side + gap, 0.0, 0.0, 0.0))
    }
}

/// Places for `count` things of one shape, from the top left, none wider than `widest`.
pub fn shelves(area: Rect, count: usize, aspect: f64, widest: f64) -> impl Iterator<Item = Rect> {
    let width_with = |across: usize| {
        (area.width / across as f64).min(aspect * area.height / count.div_ceil(across) as f64)
    };
    let width = (1..=count).map(width_with).fold(0.0, f64::max).min(widest);
    let across = ((area.width / width.max(0.1) + 0.001) as usize).max(1);
    (0..count).map(move |index| {
        let (x, y) = (
            (index % across) as f64 * width,
            (index / across) as f64 * width / aspect,
        );
        Rect::new(area.x + x, area.y + y, width, width / aspect)
    })
}

/// "3 ways so far", or "3 ways in all".
pub fn tally(sight: &Sight, units: [&str; 3], lang: Lang) -> String {
    let count = lang.counted(sight.answer(), units);
    if sight.is_end {
        tr!(lang, "{count} in all", "共 {count}")
    } else {
        tr!(lang, "{count} so far", "已找到 {count}")
    }
}
