//! What the user has entered. A short text lives in the link, and every text lasts the visit.

use std::{cell::RefCell, collections::BTreeMap};

use gloo_timers::callback::Timeout;
use search_core::judge::Problem;
use yew::prelude::*;

use crate::scene::{Action, use_scene};

/// Servers refuse addresses over 8 KB, and a link may hold two texts in base64.
const LONGEST_IN_LINK: usize = 2500;
const TYPING_PAUSE_MILLISECONDS: u32 = 200;

thread_local! {
    /// By problem and link parameter, so that opening a case and coming back loses nothing.
    static DRAFTS: RefCell<BTreeMap<[&'static str; 2], AttrValue>> = RefCell::default();
}

pub struct Draft {
    pub text: AttrValue,
    /// The text as of the last pause in typing.
    pub settled: AttrValue,
    pub set: Callback<String>,
}

#[hook]
pub fn use_draft(problem: Problem, parameter: &'static str, default: &'static str) -> Draft {
    let (scene, update) = (use_scene(), use_force_update());
    let key = [problem.name(), parameter];
    let text = DRAFTS.with_borrow_mut(|drafts| {
        let draft = drafts.entry(key).or_insert(default.into());
        if let Some(linked) = scene.parameter(parameter) {
            *draft = linked.to_owned().into();
        }
        draft.clone()
    });
    let to_link = move |text: &str| {
        let fits = text.len() <= LONGEST_IN_LINK && text != default;
        Action::Parameter(parameter, fits.then(|| text.to_owned()))
    };
    let settled = use_state_eq(|| text.clone());
    use_effect_with((text.clone(), scene.parameter(parameter).is_some()), {
        let (settled, dispatch) = (settled.setter(), scene.dispatch.clone());
        move |(text, _)| {
            // A link that opens this problem, even while it is on show, lacks the draft.
            dispatch.emit(to_link(text));
            let text = text.clone();
            let timer = Timeout::new(TYPING_PAUSE_MILLISECONDS, move || settled.set(text));
            move || drop(timer)
        }
    });
    let set = Callback::from(move |text: String| {
        let action = to_link(&text);
        DRAFTS.with_borrow_mut(|drafts| drafts.insert(key, text.into()));
        scene.dispatch.emit(action);
        update.force_update();
    });
    Draft {
        text,
        settled: (*settled).clone(),
        set,
    }
}
