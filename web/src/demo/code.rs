//! A problem's pseudocode, written once for all its variants.

use search_core::trace::steps::Line;

use crate::i18n::Text;

/// One line, and the kinds of step that light it up.
pub struct Code {
    pub lines: &'static [Line],
    /// Tells apart the lines that one kind of step can be, such as two ways to prune.
    pub case: u32,
    /// The variants that have this line; all, if it is empty.
    variants: &'static [&'static str],
    pub indent: u8,
    pub text: Text,
}

impl Code {
    pub const fn new(
        lines: &'static [Line],
        indent: u8,
        english: &'static str,
        chinese: &'static str,
    ) -> Self {
        Self {
            lines,
            case: 0,
            variants: &[],
            indent,
            text: [english, chinese],
        }
    }

    pub const fn case(self, case: u32) -> Self {
        Self { case, ..self }
    }

    pub const fn only(self, variants: &'static [&'static str]) -> Self {
        Self { variants, ..self }
    }

    pub fn is_in(&self, variant: &str) -> bool {
        self.variants.is_empty() || self.variants.contains(&variant)
    }
}
