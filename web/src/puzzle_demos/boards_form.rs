//! Fields whose text takes effect once it is right, and stays to be mended while it is not.

use search_core::{puzzle::read_board, race::Race};
use yew::prelude::*;

use crate::{browser, theme::use_lang, ui::Alert, words::board_error};

#[derive(Properties, PartialEq)]
pub struct FieldProps {
    pub label: AttrValue,
    pub value: AttrValue,
    /// Takes the text, or says what is wrong with it.
    pub onenter: Callback<String, Result<(), String>>,
}

#[component]
pub fn Field(props: &FieldProps) -> Html {
    // The text and its error belong to the value that they were typed over.
    let typed = use_state_eq(|| None::<(AttrValue, String, Option<String>)>);
    use_effect_with(props.value.clone(), {
        let typed = typed.setter();
        move |_| typed.set(None)
    });
    let (text, error) = match &*typed {
        Some((over, text, error)) if *over == props.value => (text.clone(), error.clone()),
        _ => (props.value.to_string(), None),
    };
    let oninput = {
        let (typed, over) = (typed.setter(), props.value.clone());
        move |event: InputEvent| typed.set(Some((over.clone(), browser::value_of(&event), None)))
    };
    let onchange = {
        let (onenter, over) = (props.onenter.clone(), props.value.clone());
        move |event: Event| {
            let text = browser::value_of(&event);
            let error = onenter.emit(text.clone()).err();
            typed.set(error.map(|error| (over.clone(), text, Some(error))));
        }
    };
    html! {
        <>
            <label class="row puzzle-demo-field">
                <span class="hint">{ &props.label }</span>
                <input class="input mono grow" spellcheck="false" autocapitalize="off" aria-invalid={error.is_some().to_string()} value={text} {oninput} {onchange} />
            </label>
            if let Some(error) = error {
                <Alert>{ format!("{}: {error}", props.label) }</Alert>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct BoardFieldsProps {
    pub race: Race,
    pub onchange: Callback<Race>,
}

/// The start and the goal. A sliding start of another size changes the puzzle.
#[component]
pub fn BoardFields(BoardFieldsProps { race, onchange }: &BoardFieldsProps) -> Html {
    let lang = use_lang();
    let onstart = {
        let (race, onchange) = (race.clone(), onchange.clone());
        Callback::from(move |text: String| {
            let slides = |puzzle: search_core::puzzle::Puzzle| puzzle.move_letters() == "udlr";
            let other = read_board(&text, None)
                .ok()
                .filter(|(puzzle, _)| slides(*puzzle) && slides(race.puzzle));
            let read = read_board(&text, Some(race.puzzle)).or_else(|error| other.ok_or(error));
            let (puzzle, start) = read.map_err(|error| board_error(&error, lang))?;
            let goal = if puzzle == race.puzzle {
                race.goal.clone()
            } else {
                puzzle.ordered()
            };
            onchange.emit(Race::new(puzzle, start, goal));
            Ok(())
        })
    };
    let ongoal = {
        let (race, onchange) = (race.clone(), onchange.clone());
        Callback::from(move |text: String| {
            let goal = race
                .puzzle
                .read_goal(&text)
                .map_err(|error| board_error(&error, lang))?;
            onchange.emit(Race {
                goal,
                ..race.clone()
            });
            Ok(())
        })
    };
    html! {
        <>
            <Field label={lang.pick("Start", "初始")} value={race.start.to_string()} onenter={onstart} />
            <Field label={lang.pick("Goal", "目标")} value={race.goal.to_string()} onenter={ongoal} />
        </>
    }
}
