//! Choosing a puzzle, and an example of it.

use search_core::{puzzle::Puzzle, race::Race};
use yew::prelude::*;

use crate::{
    examples::{self, Example},
    scene::{Action, use_scene},
    theme::use_lang,
    ui::{Icon, Menu, Segmented, Select},
    words,
};

/// The course's puzzles, which have a button each.
const MAIN: [Puzzle; 4] = [
    Puzzle::EIGHT,
    Puzzle::Magic,
    Puzzle::TWENTY_FOUR,
    Puzzle::Cross,
];

#[component]
pub fn PuzzlePicker() -> Html {
    let lang = use_lang();
    let scene = use_scene();
    let puzzle = scene.race.puzzle;
    let names: Vec<AttrValue> = MAIN
        .map(|puzzle| words::puzzle_name(puzzle, lang).into())
        .into();
    let selected = MAIN
        .iter()
        .position(|&main| main == puzzle && scene.demo.is_none());
    let more = if let Some(demo) = &scene.demo {
        crate::demo::title(demo.kind, lang).to_owned()
    } else if selected.is_some() {
        lang.pick("More", "更多").to_owned()
    } else {
        words::puzzle_name(puzzle, lang)
    };
    let (rows, columns) = match puzzle {
        Puzzle::Rectangle { .. } => (puzzle.rows(), puzzle.columns()),
        _ => (3, 3),
    };
    let side = |label: &'static str,
                current: usize,
                size: fn((usize, usize), usize) -> (usize, usize)| {
        let options: Vec<AttrValue> = (2..=10).map(|side| side.to_string().into()).collect();
        let onchange = scene.dispatch.reform(move |index: usize| {
            let (rows, columns) = size((rows, columns), index + 2);
            Action::Puzzle(Puzzle::rectangle(rows, columns).unwrap_or(puzzle))
        });
        html! { <label class="field grow"><span>{ label }</span><Select {label} {options} selected={current - 2} {onchange} /></label> }
    };
    html! {
        <div class="puzzles">
            <Segmented
                label={lang.pick("Puzzle", "问题")}
                options={names}
                selected={selected.unwrap_or(MAIN.len())}
                onchange={scene.dispatch.reform(|index: usize| Action::Puzzle(MAIN[index]))}
            />
            <Menu class={classes!("button", selected.map_or("chosen", |_| "quiet"))} button={html! { <>{ more }{ Icon::DOWN.html() }</> }}>
                <button type="button" class="menu-item" onclick={scene.dispatch.reform(|_| Action::Puzzle(Puzzle::FIFTEEN))}>
                    { words::puzzle_name(Puzzle::FIFTEEN, lang) }
                    <small>{ lang.pick("The classic 4×4 board", "经典的 4×4 棋盘") }</small>
                </button>
                <div class="stack">
                    <span>{ lang.pick("Any sliding puzzle", "任意大小的数码问题") }</span>
                    <div class="row">
                        { side(lang.pick("Rows", "行数"), rows, |(_, columns), rows| (rows, columns)) }
                        { side(lang.pick("Columns", "列数"), columns, |(rows, _), columns| (rows, columns)) }
                    </div>
                </div>
                <crate::demo::DemoList />
            </Menu>
        </div>
    }
}

#[component]
pub(super) fn ExamplePicker() -> Html {
    let lang = use_lang();
    let scene = use_scene();
    let item = |example: Example| {
        let definitions = scene.race.definitions.clone();
        let race = Race {
            definitions,
            ..example.race
        };
        html! {
            <button
                type="button"
                class="menu-item"
                aria-current={(race == scene.race).then_some("true")}
                onclick={scene.dispatch.reform({ let race = race.clone(); move |_| Action::Race(race.clone()) })}
            >
                { example.title }<small>{ example.note }</small>
            </button>
        }
    };
    html! {
        <Menu button={html! { <>{ lang.pick("Examples", "示例") }{ Icon::DOWN.html() }</> }}>
            { for examples::of(scene.race.puzzle, lang).into_iter().map(item) }
        </Menu>
    }
}
