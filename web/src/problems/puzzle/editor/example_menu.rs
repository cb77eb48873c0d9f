//! Choosing an example of the puzzle.

use search_core::race::PuzzleRace;
use yew::prelude::*;

use super::use_editing;
use crate::{
    base::theme::use_lang,
    problems::puzzle::examples::{self, Example},
    ui::{Icon, Menu},
};

#[component]
pub(super) fn ExampleMenu() -> Html {
    let lang = use_lang();
    let editing = use_editing();
    let item = |example: Example| {
        let definitions = editing.race.definitions.clone();
        let race = PuzzleRace {
            definitions,
            ..example.race
        };
        let chosen = race.clone();
        let onclick = match example.figure {
            Some(style) => editing
                .onfigure
                .reform(move |_| (chosen.clone().into(), style)),
            None => editing.onchange.reform(move |_| chosen.clone()),
        };
        html! {
            <button
                type="button"
                class="menu-item"
                aria-current={(race == editing.race).then_some("true")}
                {onclick}
            >
                { example.title }<small>{ example.note }</small>
            </button>
        }
    };
    html! {
        <Menu button={html! { <>{ lang.pick("Examples", "示例") }{ Icon::DOWN.html() }</> }}>
            { for examples::of(editing.race.puzzle, lang).into_iter().map(item) }
        </Menu>
    }
}
