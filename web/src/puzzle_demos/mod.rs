//! Demonstrations about a scene's own boards: why a goal can be reached, and the magic board's table.
//!
//! The link parameter `demo` puts one in the place of the race.

mod boards_form;
mod magic_table;
mod show;
mod solvability;

use search_core::{puzzle::Puzzle, race::Race};
use yew::prelude::*;

pub use show::{Fact, Show};

use crate::{
    examples,
    i18n::Lang,
    scene::{Action, LinkError, Scene, View, use_scene},
    theme::use_lang,
    ui::Alert,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleDemo {
    Solvability,
    /// One look-up: relabel, rank, read the table.
    MagicTable,
    /// The table against one search for each query.
    MagicRace,
}

impl PuzzleDemo {
    pub const ALL: [Self; 3] = [Self::Solvability, Self::MagicTable, Self::MagicRace];

    /// The name in a link.
    pub fn code(self) -> &'static str {
        match self {
            Self::Solvability => "solvability",
            Self::MagicTable => "magic-table",
            Self::MagicRace => "magic-race",
        }
    }

    pub fn of(scene: &Scene) -> Option<Self> {
        let code = scene
            .parameter("demo")
            .filter(|_| scene.view == View::Race)?;
        Self::ALL.into_iter().find(|demo| demo.code() == code)
    }

    pub fn title(self, lang: Lang) -> &'static str {
        match self {
            Self::Solvability => lang.pick("Solvability", "可解性"),
            Self::MagicTable | Self::MagicRace => lang.pick("Magic-board table", "魔板打表"),
        }
    }

    pub fn short_title(self, lang: Lang) -> &'static str {
        match self {
            Self::Solvability => lang.pick("Parity", "奇偶性"),
            Self::MagicTable | Self::MagicRace => lang.pick("Table", "查表"),
        }
    }

    /// This demonstration, on the boards of `race`.
    pub fn scene(self, race: Race) -> Scene {
        Scene::new(View::Race, race).with(Action::Parameter("demo", Some(self.code().into())))
    }

    /// The boards that it opens on.
    pub fn example(self) -> Race {
        match self {
            Self::Solvability => examples::first_race(Puzzle::EIGHT),
            // From 12345678 there would be nothing to relabel.
            _ => Race::read(Some("magic"), "63728145", Some("31528476")).expect("two magic boards"),
        }
    }

    /// The scene's boards, unless they are of a puzzle that this demonstration is not about.
    fn boards(self, scene: &Scene) -> Race {
        let fits = (scene.race.puzzle == Puzzle::Magic) == (self != Self::Solvability);
        if fits {
            scene.race.clone()
        } else {
            self.example()
        }
    }
}

/// The demonstration that the scene names.
#[component]
pub fn PuzzleDemoView() -> Html {
    let (lang, scene) = (use_lang(), use_scene());
    let demo = PuzzleDemo::of(&scene);
    let unknown = demo.is_none().then(|| {
        let name = scene.parameter("demo").unwrap_or_default();
        LinkError::value(
            "demo",
            name,
            "solvability, magic-table or magic-race",
            "solvability、magic-table 或 magic-race",
        )
    });
    html! {
        <div class="puzzle-demo">
            { complaint(unknown, lang) }
            { match demo.unwrap_or(PuzzleDemo::Solvability) {
                PuzzleDemo::Solvability => html! { <solvability::SolvabilityView /> },
                PuzzleDemo::MagicTable => html! { <magic_table::LookUpView /> },
                PuzzleDemo::MagicRace => html! { <magic_table::RaceView /> },
            } }
        </div>
    }
}

fn complaint(error: Option<LinkError>, lang: Lang) -> Html {
    error
        .map(|error| html! { <Alert>{ error.message(lang) }</Alert> })
        .into_iter()
        .collect()
}

/// How long a step that is to be read stays on show.
const SECONDS_A_STEP: f64 = 2.0;
