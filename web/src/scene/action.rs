//! Every change that can be made to a scene.

use search_core::{
    demo::Demo,
    puzzle::{Board, Puzzle},
    race::Race,
};

use super::{Scene, View};
use crate::{algo_text::AlgoText, examples, i18n::Lang, theme::Theme};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Replaces the scene. Embed and presentation modes stay, and so do language and theme unless it has its own.
    Open(Box<Scene>),
    View(View),
    Race(Race),
    Demo(Demo),
    /// Changes to the first example of a puzzle, and keeps the lanes.
    Puzzle(Puzzle),
    /// Changes puzzle, start and goal together, and keeps the lanes.
    Boards(Puzzle, Board, Board),
    Algos(Vec<String>),
    /// Sets or removes one of [`View::parameters`].
    Parameter(&'static str, Option<String>),
    /// Notes where the player was left. To move the player, send it a command.
    Bookmark(Option<u64>),
    Lang(Lang),
    Theme(Theme),
    Present(bool),
    Title(String),
}

impl Scene {
    /// Returns whether the run begins afresh.
    pub(super) fn apply(&mut self, action: Action) -> bool {
        match action {
            Action::Open(scene) => {
                *self = Self {
                    lang: scene.lang.or(self.lang),
                    theme: scene.theme.or(self.theme),
                    embed: scene.embed || self.embed,
                    present: scene.present || self.present,
                    ..*scene
                };
                return true;
            }
            Action::View(view) => {
                // Choosing the view on show goes to its front page.
                if view == self.view {
                    self.parameters
                        .retain(|name, _| !view.parameters().contains(name));
                }
                self.at = self
                    .at
                    .filter(|_| (self.view, view) == (View::Race, View::Step));
                self.demo.take_if(|_| !view.has_player());
                (self.view, self.title) = (view, None);
                return true;
            }
            Action::Demo(demo) if demo.lanes().is_ok() => {
                let is_kept = |name: &str, value: &String| match name {
                    "lane" => demo.algos.contains(value),
                    _ => !matches!(name, "line" | "demo" | "moves" | "queries" | "panel"),
                };
                self.parameters.retain(|name, value| is_kept(name, value));
                if !self.view.has_player() {
                    self.view = View::Race;
                }
                (self.demo, self.at, self.title) = (Some(demo), None, None);
                return true;
            }
            Action::Race(race) if race.lanes().is_ok() => {
                self.demo = None;
                // The step view stays on its lane while that lane's settings change.
                if let Some(algo) = self.parameters.remove("lane") {
                    let index = self.race.algos.iter().position(|old| *old == algo);
                    let edited = index.filter(|_| race.algos.len() == self.race.algos.len());
                    let kept = race.algos.contains(&algo).then_some(algo);
                    let lane = edited.map(|index| race.algos[index].clone()).or(kept);
                    self.parameters.extend(lane.map(|algo| ("lane", algo)));
                }
                self.parameters.remove("line");
                (self.race, self.at, self.title) = (race, None, None);
                return true;
            }
            Action::Race(_) | Action::Demo(_) => {}
            Action::Puzzle(puzzle) => {
                let Race { start, goal, .. } = examples::first_race(puzzle);
                return self.apply(Action::Boards(puzzle, start, goal));
            }
            Action::Boards(puzzle, start, goal) => {
                let mut race = Race {
                    puzzle,
                    start,
                    goal,
                    search_anyway: false,
                    ..self.race.clone()
                };
                race.definitions
                    .retain(|definition| definition.expression(puzzle).is_ok());
                race.algos = race
                    .algos
                    .iter()
                    .map(|algo| AlgoText::new(algo).fitted_to(&race).to_string())
                    .collect();
                return self.apply(Action::Race(race));
            }
            Action::Algos(algos) => {
                if let Some(demo) = self.demo.clone() {
                    return self.apply(Action::Demo(Demo { algos, ..demo }));
                }
                return self.apply(Action::Race(Race {
                    algos,
                    ..self.race.clone()
                }));
            }
            Action::Parameter(name, Some(value)) => _ = self.parameters.insert(name, value),
            Action::Parameter(name, None) => _ = self.parameters.remove(name),
            Action::Bookmark(at) if at == self.at => {}
            Action::Bookmark(at) => {
                self.at = at;
                // A link to a paused moment should open paused.
                self.autoplay = self.autoplay.filter(|&plays| !plays || at.is_none());
            }
            Action::Lang(lang) => self.lang = Some(lang),
            Action::Theme(theme) => self.theme = Some(theme),
            Action::Present(on) => self.present = on,
            Action::Title(title) => {
                self.title = Some(title).filter(|title| !title.trim().is_empty())
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link_after(link: &str, action: Action) -> String {
        Scene::from_link(link).0.with(action).link()
    }

    #[test]
    fn a_new_puzzle_keeps_what_it_can_of_the_lanes() {
        assert_eq!(
            link_after(
                "algos=bfs:order=ulrd,astar:conflict:ties=oldest,greedy:misplaced&at=5",
                Action::Puzzle(Puzzle::Magic)
            ),
            "?puzzle=magic&start=12345678&goal=26845731&algos=bfs,astar:ties=oldest,greedy:misplaced"
        );
    }

    #[test]
    fn a_bad_race_is_refused() {
        assert_eq!(
            link_after("", Action::Algos(vec![])),
            Scene::default().link()
        );
    }

    #[test]
    fn opening_a_scene_keeps_the_readers_language() {
        let link = link_after("lang=zh&theme=dark&at=3", Action::Open(Box::default()));
        assert_eq!(link, Scene::default().link() + "&lang=zh&theme=dark");
    }
}
