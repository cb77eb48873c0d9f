//! A real table. Each cell carries its own look, which it then keeps in another deck.

use super::xml::{Run, bounds, emu, fill, solid};
use crate::{
    draw::{Hue, Look, Rect, escape_xml},
    export::slide::{PICTURE, Table},
};

pub fn table(table: &Table, alt: &str, look: &Look) -> String {
    let palette = look.palette;
    let (across, down) = (emu(Table::MARGINS.0), emu(Table::MARGINS.1));
    let rule = |side| {
        format!(
            r#"<a:ln{side} w="9525">{}</a:ln{side}>"#,
            solid(palette.strong_line)
        )
    };
    let rules = ["L", "R", "T", "B"].map(rule).concat();
    let mut rows = String::new();
    for (index, row) in table.rows.iter().enumerate() {
        let run = Run {
            bold: index == 0,
            color: Some(palette.text),
            ..Run::new(look.lang, table.points)
        };
        let ground = solid(match index {
            0 => palette.tint(Hue::Blue),
            _ => [palette.page, palette.surface][index % 2],
        });
        rows += &format!(r#"<a:tr h="{}">"#, emu(table.height_of(row)));
        for cell in row {
            rows += &format!(
                r#"<a:tc><a:txBody><a:bodyPr/><a:lstStyle/>{}</a:txBody><a:tcPr marL="{across}" marR="{across}" marT="{down}" marB="{down}" anchor="ctr">{rules}{ground}</a:tcPr></a:tc>"#,
                run.paragraph("", cell)
            );
        }
        rows += "</a:tr>";
    }
    let column = |&width: &f64| format!(r#"<a:gridCol w="{}"/>"#, emu(width));
    let area = Rect {
        height: table.height(),
        ..PICTURE
    };
    let values = [
        ("alt", &*escape_xml(alt)),
        ("bounds", &bounds(area)),
        (
            "columns",
            &table.widths.iter().map(column).collect::<String>(),
        ),
        ("rows", &rows),
    ];
    fill(include_str!("table.xml"), &values)
}
