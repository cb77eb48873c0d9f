//! The pieces of DrawingML that text, tables and shapes share.

use crate::{
    base::i18n::Lang,
    draw::{Color, Rect, escape_xml},
};

/// Fills in one pass, so that braces in a value stay as they are. So do those of an unknown name.
pub fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let mut pieces = template.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let known =
            |&(name, value)| Some([value, piece.strip_prefix::<&str>(name)?.strip_prefix('}')?]);
        filled.extend(values.iter().find_map(known).unwrap_or(["{", piece]));
    }
    filled
}

/// English Metric Units, of which an inch has 914,400.
pub fn emu(pixels: f64) -> i64 {
    (pixels * 9525.0).round() as i64
}

pub fn extent(width: f64, height: f64) -> String {
    format!(r#"cx="{}" cy="{}""#, emu(width), emu(height))
}

pub fn corner(area: Rect) -> String {
    format!(r#"x="{}" y="{}""#, emu(area.x), emu(area.y))
}

/// What stands in an `xfrm`.
pub fn bounds(area: Rect) -> String {
    let (corner, extent) = (corner(area), extent(area.width, area.height));
    format!("<a:off {corner}/><a:ext {extent}/>")
}

pub fn place(area: Rect) -> String {
    format!(
        r#"<p:spPr><a:xfrm>{}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr>"#,
        bounds(area)
    )
}

pub fn solid(Color(color): Color) -> String {
    format!(r#"<a:solidFill><a:srgbClr val="{color:06X}"/></a:solidFill>"#)
}

/// How a stretch of text is set. What is `None` follows the deck's theme.
#[derive(Clone, Copy)]
pub struct Run {
    pub lang: Lang,
    pub points: f64,
    pub bold: bool,
    pub color: Option<Color>,
    pub typeface: Option<&'static str>,
}

impl Run {
    pub fn new(lang: Lang, points: impl Into<f64>) -> Self {
        Self {
            lang,
            points: points.into(),
            bold: false,
            color: None,
            typeface: None,
        }
    }

    /// A paragraph of one run. `layout` is its `pPr`.
    pub fn paragraph(self, layout: &str, text: &str) -> String {
        let properties = |tag: &str| {
            let face = self
                .typeface
                .map(|name| format!(r#"<a:latin typeface="{name}"/>"#));
            format!(
                r#"<a:{tag} lang="{}" sz="{}"{}>{}{}</a:{tag}>"#,
                self.lang.pick("en-GB", "zh-CN"),
                (100.0 * self.points).round() as u32,
                if self.bold { r#" b="1""# } else { "" },
                self.color.map(solid).unwrap_or_default(),
                face.unwrap_or_default(),
            )
        };
        if text.is_empty() {
            return format!("<a:p>{layout}{}</a:p>", properties("endParaRPr"));
        }
        let (properties, text) = (properties("rPr"), escape_xml(text));
        format!("<a:p>{layout}<a:r>{properties}<a:t>{text}</a:t></a:r></a:p>")
    }
}
