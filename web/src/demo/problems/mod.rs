//! One file a problem: its picture and its words.

pub mod dna;
pub mod maze;
pub mod oil;
pub mod prime_ring;
pub mod queens;
pub mod supplies;
pub mod triangle;

/// What each of them uses.
mod prelude {
    pub(super) use search_core::{demo::Trail, race::Outcome, trace::steps::Line};

    pub(super) use crate::{
        demo::{
            code::Code,
            show::{About, Show, Sight, Step, Variant},
            sketch::{self, Cells},
        },
        draw::{Font, Hue, Look, Paint, Painter, Point, Rect, Stroke},
        i18n::Lang,
        tr,
    };
}
