//! The bar that sets the puzzle and its boards.

mod board_editor;
mod draft;
mod example_menu;
mod limits;
mod scramble;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;
use yew::{html::ChildrenProps, prelude::*};

use board_editor::BoardEditor;
use draft::{Draft, End};
use scramble::Shuffle;

use super::with_boards;
use crate::{
    base::{browser, kept::use_kept, theme::use_lang},
    problems::puzzle::BoardView,
    subject::{EditorProps, TreeStyle},
    ui::{FileText, Icon, on_file_drop},
};
use search_core::{
    puzzle::Boards,
    race::{PuzzleRace, Race},
};

/// The race that the puzzle's controls work on, and the way to change it.
#[derive(Clone, PartialEq)]
pub struct Editing {
    pub race: PuzzleRace,
    pub onchange: Callback<PuzzleRace>,
    pub onfigure: Callback<(Race, TreeStyle)>,
}

impl Editing {
    pub fn around(boards: &Boards, props: &EditorProps, controls: Html) -> Html {
        let context = Self {
            race: props.race.moved_to(boards.clone()),
            onchange: props.onchange.reform(Into::into),
            onfigure: props.onfigure.clone(),
        };
        html! { <ContextProvider<Editing> {context}>{ controls }</ContextProvider<Editing>> }
    }

    pub fn set_boards(&self, boards: Boards) {
        self.onchange.emit(with_boards(&self.race, boards));
    }
}

#[hook]
pub fn use_editing() -> Editing {
    use_context().expect("a puzzle's controls stand inside `Editing::around`")
}

#[component]
pub fn BoardSetup(props: &ChildrenProps) -> Html {
    let lang = use_lang();
    let editing = use_editing();
    let (shuffle, onshuffle) = use_kept::<Shuffle>("scramble".into());
    let draft = use_state(|| None);
    use_effect_with((editing.clone(), draft.is_some()), {
        let edit = draft.setter();
        move |(editing, is_editing)| {
            let listeners = (!is_editing).then(|| accept_boards(editing.clone(), edit));
            move || drop(listeners)
        }
    });
    let onedit = {
        let (edit, race) = (draft.setter(), editing.race.clone());
        move |event: MouseEvent| {
            let end = if browser::comes_from(&event, ".goal") {
                End::Goal
            } else {
                End::Start
            };
            edit.set(Some(board_editor::draft_for(&race, end)))
        }
    };
    let end = |end: End| {
        let board = end.pick(&editing.race.start, &editing.race.goal).clone();
        html! { <span class={classes!("end", end.pick("start", "goal"))}>{ end.name(lang) }<BoardView puzzle={editing.race.puzzle} {board} /></span> }
    };
    let title = lang.pick("Edit the start and the goal", "编辑初始状态和目标状态");
    let onclose = draft.setter();
    html! {
        <div class="setup">
            { props.children.clone() }
            <example_menu::ExampleMenu />
            <scramble::Scramble shuffle={shuffle.clone()} onchange={&onshuffle} />
            <div class="setup-boards">
                <button type="button" class="button quiet ends" {title} aria-label={title} style={format!("--columns:{}", editing.race.puzzle.columns())} onclick={onedit}>
                    { end(End::Start) }{ Icon::ARROW.html() }{ end(End::Goal) }{ Icon::EDIT.html() }
                </button>
                <div class="setup-tools">
                    <super::solve::SolveButton />
                    <limits::Limits {shuffle} onchange={onshuffle} />
                </div>
            </div>
            if let Some(draft) = &*draft {
                <BoardEditor draft={draft.clone()} onclose={move |()| onclose.set(None)} />
            }
        </div>
    }
}

/// A board pasted or dropped anywhere becomes the start. A faulty or doubtful one opens in the editor.
fn accept_boards(editing: Editing, edit: UseStateSetter<Option<Draft>>) -> [EventListener; 3] {
    let accept = Callback::from(move |text: FileText| {
        let draft = Draft::new(&editing.race, End::Start).after_reading(text);
        if draft.complaint().is_some() || draft.is_doubtful() {
            edit.set(Some(draft));
        } else {
            editing.set_boards(draft.boards());
        }
    });
    let options = EventListenerOptions::enable_prevent_default();
    ["paste", "dragover", "drop"].map(|name| {
        let accept = accept.clone();
        EventListener::new_with_options(&browser::document(), name, options, move |event| {
            if let Some(drag) = event.dyn_ref::<DragEvent>() {
                on_file_drop(accept.clone()).emit(drag.clone());
            } else if !browser::comes_from(event, "input:not([type=range]), textarea, dialog")
                && let Some(pasted) = event.dyn_ref().and_then(ClipboardEvent::clipboard_data)
                && let Some(text) = pasted
                    .get_data("text/plain")
                    .ok()
                    .filter(|text| !text.is_empty())
            {
                accept.emit(Ok(text));
            }
        })
    })
}
