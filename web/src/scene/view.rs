//! The views, with their names and their own link parameters.

use super::{LinkError, Scene};
use crate::{i18n::Lang, race::Count, step::Stride};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Race,
    Step,
    Lesson,
    Judge,
    Workshop,
}

impl View {
    pub const ALL: [Self; 5] = [
        Self::Race,
        Self::Step,
        Self::Lesson,
        Self::Judge,
        Self::Workshop,
    ];

    /// The name in a link.
    pub fn code(self) -> &'static str {
        match self {
            Self::Race => "race",
            Self::Step => "step",
            Self::Lesson => "lesson",
            Self::Judge => "judge",
            Self::Workshop => "workshop",
        }
    }

    pub fn title(self, lang: Lang) -> &'static str {
        match self {
            Self::Race => lang.pick("Race", "竞速"),
            Self::Step => lang.pick("Step", "单步"),
            Self::Lesson => lang.pick("Lessons", "课程"),
            Self::Judge => lang.pick("Judge", "评测"),
            Self::Workshop => lang.pick("Workshop", "工坊"),
        }
    }

    /// The link parameters that this view keeps for itself. Each is a promise: never rename one.
    ///
    /// In a view without a player, the first names its page (in Lessons, the first two): the Back
    /// button undoes a change of it.
    pub fn parameters(self) -> &'static [&'static str] {
        match self {
            Self::Race => &["picture", "chart", "count", "demo", "moves", "queries"],
            Self::Step => &["lane", "by", "line", "panel"],
            Self::Lesson => &["lesson", "exercise", "seed"],
            Self::Judge => &["problem", "input", "output"],
            Self::Workshop => &[
                "tab", "draft", "against", "depths", "samples", "seed", "nodes",
            ],
        }
    }

    /// Whether a parameter holds what was typed in a field. An emptied field is restored empty.
    pub(super) fn is_field(name: &str) -> bool {
        matches!(
            name,
            "input" | "output" | "draft" | "depths" | "samples" | "seed"
        )
    }

    pub fn has_player(self) -> bool {
        matches!(self, Self::Race | Self::Step)
    }

    /// Whether the view shows the scene's puzzle. If not, links leave out an untouched one.
    pub(super) fn shows_race(self) -> bool {
        matches!(self, Self::Race | Self::Step | Self::Workshop)
    }
}

impl Scene {
    /// What is wrong with a parameter that has only a few values. Its view checks any other.
    pub(super) fn parameter_error(&self, name: &'static str, value: &str) -> Option<LinkError> {
        let (is_known, english, chinese) = match (self.view, name) {
            (View::Race, "picture") => (
                ["depth", "map"].contains(&value),
                "depth or map",
                "depth 或 map",
            ),
            (View::Race, "chart") => (
                ["linear", "log"].contains(&value),
                "linear or log",
                "linear 或 log",
            ),
            (View::Race, "count") => (
                Count::ALL.iter().any(|count| count.code() == value),
                "expanded, generated, stored, frontier or comparisons",
                "expanded、generated、stored、frontier 或 comparisons",
            ),
            (View::Step, "lane") => (
                self.algos().iter().any(|algo| algo == value),
                "one of algos, as written there",
                "algos 中的一项（写法须相同）",
            ),
            (View::Step, "by") => (
                Stride::CODES.contains(&value),
                "line, expansion or layer",
                "line、expansion 或 layer",
            ),
            (View::Step, "line") => (value.parse::<u32>().is_ok(), "a whole number", "0 或正整数"),
            (View::Step, "panel") => (
                ["tree", "map"].contains(&value),
                "tree or map",
                "tree 或 map",
            ),
            _ => return None,
        };
        (!is_known).then(|| LinkError::value(name, value, english, chinese))
    }
}
