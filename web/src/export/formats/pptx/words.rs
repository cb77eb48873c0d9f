//! A slide's placeholders: its title, its sentence, and a body of text.

use super::xml::{Run, emu, fill, place};
use crate::{
    draw::{Look, Rect},
    export::slide::{Prose, SENTENCE, Style, TITLE, TextBox, body_area},
};

const PLAIN: &str = r#"marL="0" indent="0" algn="l""#;

/// Each carries its own place and size, which it then keeps when copied to another deck.
fn placeholder(is_title: bool, area: Rect, anchor: &str, paragraphs: &str) -> String {
    let (id, name, role) = if is_title {
        ("2", "Title", r#"type="title""#)
    } else {
        ("3", "Text", r#"type="body" idx="1""#)
    };
    let values = [
        ("id", id),
        ("name", name),
        ("role", role),
        ("place", &place(area)),
        ("anchor", anchor),
        ("paragraphs", paragraphs),
    ];
    fill(include_str!("text.xml"), &values)
}

/// An empty placeholder would show a prompt, so there is none.
fn line(is_title: bool, text_box: &TextBox, text: &str, look: &Look) -> String {
    if text.is_empty() {
        return String::new();
    }
    let run = Run::new(look.lang, text_box.points_for(text));
    let paragraph = run.paragraph(&format!("<a:pPr {PLAIN}><a:buNone/></a:pPr>"), text);
    placeholder(is_title, text_box.area, "ctr", &paragraph)
}

pub fn title(text: &str, look: &Look) -> String {
    line(true, &TITLE, text, look)
}

pub fn sentence(text: &str, look: &Look) -> String {
    line(false, &SENTENCE, text, look)
}

pub fn prose(prose: &Prose, look: &Look) -> String {
    let (mut paragraphs, mut before) = (String::new(), None);
    for paragraph in &prose.paragraphs {
        let (margins, bullet) = match paragraph.style {
            Style::Bullet => (
                format!(r#"marL="{0}" indent="-{0}" algn="l""#, emu(Prose::INDENT)),
                r#"<a:buFont typeface="Arial"/><a:buChar char="•"/>"#,
            ),
            _ => (PLAIN.into(), "<a:buNone/>"),
        };
        // In hundredths of a point.
        let gap = (75.0 * Prose::gap(prose.points, before, paragraph)) as u32;
        let layout = format!(
            r#"<a:pPr {margins}><a:spcBef><a:spcPts val="{gap}"/></a:spcBef>{bullet}</a:pPr>"#
        );
        let run = Run {
            bold: paragraph.is_stressed,
            color: paragraph.is_stressed.then_some(look.palette.good),
            typeface: (paragraph.style == Style::Code).then_some("Courier New"),
            ..Run::new(look.lang, prose.points)
        };
        paragraphs += &run.paragraph(&layout, &paragraph.text);
        before = Some(paragraph);
    }
    if paragraphs.is_empty() {
        return paragraphs;
    }
    placeholder(false, body_area(""), "t", &paragraphs)
}
