//! The step view's panels as one picture: the tree or the map, the pseudocode and the lists.

use crate::{
    base::i18n::Lang,
    draw::{
        Font, Look, Paint, Painter, Point, Rect,
        text::{draw_line, wrap},
    },
    subject::{Row, Step},
    tr,
    views::step::{Zoom, counts, describe_structure, map_picture, structure_picture, tree_picture},
};

fn tally(step: &Step, lang: Lang) -> String {
    let named = |(name, count): (&str, String)| format!("{name} {count}");
    counts(step, lang)
        .into_iter()
        .map(named)
        .collect::<Vec<_>>()
        .join(" · ")
}

pub fn describe(step: &Step, shows_map: bool, lang: Lang) -> String {
    let recording = &step.recording;
    let what = if shows_map {
        lang.pick("The state map", "状态空间图")
    } else {
        lang.pick("The search tree", "解答树")
    };
    let state = match step.illustration(None, lang) {
        Some((_, words)) => words,
        None => recording.describe_state(step.current(), lang),
    };
    let (counts, lists) = (tally(step, lang), describe_structure(step, lang));
    tr!(
        lang,
        "{what}, beside the pseudocode: {counts}. Current: {state}. {lists}",
        "{what}和伪代码：{counts}。当前节点：{state}。{lists}"
    )
}

pub fn draw(step: &Step, shows_map: bool, painter: &mut dyn Painter, area: Rect, look: &Look) {
    let look = &look.with_em(0.9 * look.em);
    let (em, gap) = (look.em, 0.5 * look.em);
    let card = |painter: &mut dyn Painter, area: Rect| {
        painter.rect(
            area,
            0.4 * em,
            Paint::fill(look.palette.surface).outlined(look.palette.line, 1.5),
        );
        area.inset(0.5 * em)
    };
    let side = area.padded(0.0, 0.0, 0.0, 0.67 * area.width);
    let mut main = area.padded(0.0, side.width + gap, 0.0, 0.0);
    if let Some((picture, _)) = step.illustration(None, look.lang) {
        let (own, rest) = main.split_left(0.4 * main.width, gap);
        let inside = card(painter, own);
        picture.draw(painter, inside, look);
        main = rest;
    }

    let inside = card(painter, main);
    if shows_map {
        map_picture(step).draw(painter, inside, look);
    } else {
        tree_picture(step, Zoom::Auto).draw(painter, inside, look);
    }

    let (code, lists) = side.split_top(0.6 * side.height, gap);
    let inside = card(painter, code);
    let font = Font::new(em, look.palette.ink(step.recording.hue())).bold();
    let at = Point::new(inside.x, inside.y + 0.6 * em);
    draw_line(painter, at, &tally(step, look.lang), font, inside.width);
    draw_pseudocode(step, painter, inside.padded(1.6 * em, 0.0, 0.0, 0.0), look);
    let inside = card(painter, lists);
    structure_picture(step).draw(painter, inside, &look.with_em(0.9 * em));
}

/// The current line is lit, and the others that this moment tells of are tinted.
fn draw_pseudocode(step: &Step, painter: &mut dyn Painter, area: Rect, look: &Look) {
    const LINE_HEIGHT: f64 = 1.35;
    let (recording, palette) = (&step.recording, look.palette);
    let (rows, hue) = (recording.listing(look.lang), palette.fill(recording.hue()));
    let indent = |row: &Row, font: Font| (0.6 + 0.8 * f64::from(row.code.indent)) * font.size;
    // Widths are estimated generously, and lines would break long before the edge.
    let width = look.lang.pick(1.08, 1.0) * area.width;
    let height = |row: &Row, font: Font| {
        wrap(&row.text, font, width - indent(row, font)).len() as f64 * LINE_HEIGHT * font.size
    };
    let mut font = Font::new(look.em, palette.text);
    while font.size > 6.0 && rows.iter().map(|row| height(row, font)).sum::<f64>() > area.height {
        font.size -= 0.5;
    }
    let mut top = area.y;
    for row in &rows {
        let band = Rect::new(area.x, top, area.width, height(row, font));
        if row.is_at(recording, step.frame()) {
            painter.rect(band, 0.0, Paint::fill(palette.tint(recording.hue())));
            painter.rect(
                Rect {
                    width: 0.25 * font.size,
                    ..band
                },
                0.0,
                Paint::fill(hue),
            );
        } else if step.told().any(|frame| row.is_at(recording, frame)) {
            painter.rect(band, 0.0, Paint::fill(palette.surface.mix(hue, 0.09)));
        }
        for line in wrap(&row.text, font, width - indent(row, font)) {
            painter.text(
                Point::new(
                    area.x + indent(row, font),
                    top + 0.5 * LINE_HEIGHT * font.size,
                ),
                line,
                font,
            );
            top += LINE_HEIGHT * font.size;
        }
    }
}
