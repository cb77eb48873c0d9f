//! The scene: everything that a link restores. Links, saved files and exports are functions of it.

mod action;
mod link;
mod stage;
mod view;

use std::collections::BTreeMap;

pub use action::Action;
pub use link::LinkError;
use search_core::{demo::Demo, puzzle::Puzzle, race::Race};
pub use stage::{LiveScene, Navigator, SceneHandle, SceneLink, Stage, use_navigator, use_scene};
pub use view::View;

use crate::{examples, i18n::Lang, theme::Theme};

/// In characters.
pub const LONGEST_TITLE: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub view: View,
    /// Always valid: [`Race::lanes`] accepts it.
    pub race: Race,
    /// In a view with a player, a demonstration may take the race's place. It is always valid too.
    pub demo: Option<Demo>,
    /// A number of expansions, or [`crate::player::END`].
    pub at: Option<u64>,
    /// `None` plays a race that has no `at`, and nothing else.
    pub autoplay: Option<bool>,
    /// `None` follows the reader's last choice, or else the browser. So does `theme`.
    pub lang: Option<Lang>,
    pub theme: Option<Theme>,
    pub embed: bool,
    pub present: bool,
    /// A heading for a slide. It goes when the run that it names does.
    pub title: Option<String>,
    /// The values of the parameters that [`View::parameters`] names.
    parameters: BTreeMap<&'static str, String>,
}

impl Default for Scene {
    fn default() -> Self {
        Self::new(View::Race, examples::first_race(Puzzle::EIGHT))
    }
}

impl Scene {
    pub fn new(view: View, race: Race) -> Self {
        Self {
            view,
            race,
            demo: None,
            at: None,
            autoplay: None,
            lang: None,
            theme: None,
            embed: false,
            present: false,
            title: None,
            parameters: BTreeMap::new(),
        }
    }

    /// The value of one of the view's own parameters. The view checks it.
    pub fn parameter(&self, name: &str) -> Option<&str> {
        self.parameters.get(name).map(String::as_str)
    }

    /// Each lane's algorithm, as it was written.
    pub fn algos(&self) -> &[String] {
        self.demo
            .as_ref()
            .map_or(&self.race.algos, |demo| &demo.algos)
    }

    /// This scene after `action`.
    pub fn with(&self, action: Action) -> Self {
        let mut scene = self.clone();
        scene.apply(action);
        scene
    }

    /// The step view of one lane, at a moment.
    pub fn stepping(&self, algo: &str, at: u64) -> Self {
        Self {
            view: View::Step,
            at: Some(at),
            autoplay: None,
            ..self
                .with(Action::Parameter("lane", Some(algo.to_owned())))
                .with(Action::Parameter("line", None))
        }
    }
}
