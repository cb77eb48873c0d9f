//! Undo and redo for a text that is changed both by typing and by other controls.

use yew::prelude::*;

use super::{Icon, IconButton};
use crate::base::{browser, i18n::Lang};

/// The oldest texts are forgotten beyond this many bytes.
const MOST_BYTES: usize = 32 << 20;
const BACK: usize = 0;
const ON: usize = 1;

pub struct Edit {
    pub text: String,
    /// Whether it goes on from the last edit, so that one undo takes back both.
    pub continues: bool,
}

impl From<String> for Edit {
    fn from(text: String) -> Self {
        Self {
            text,
            continues: false,
        }
    }
}

#[derive(Default)]
struct History {
    /// The texts before the present one, and those after it.
    texts: [Vec<AttrValue>; 2],
    is_typing: bool,
}

impl History {
    fn leave(&mut self, text: AttrValue) {
        let [past, future] = &mut self.texts;
        past.push(text);
        future.clear();
        while past.iter().map(|text| text.len()).sum::<usize>() > MOST_BYTES {
            past.remove(0);
        }
    }

    fn go(&mut self, way: usize, from: AttrValue) -> Option<AttrValue> {
        let text = self.texts[way].pop()?;
        self.texts[1 - way].push(from);
        self.is_typing = false;
        Some(text)
    }
}

pub struct Undo {
    pub onedit: Callback<Edit>,
    /// For the text area. A line of typing is undone as a whole, and so is a paste.
    pub oninput: Callback<InputEvent>,
    /// Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y.
    pub onkeydown: Callback<KeyboardEvent>,
    go: Callback<usize>,
    can_go: [bool; 2],
}

impl Undo {
    pub fn buttons(&self, lang: Lang) -> Html {
        let button = |icon, label: &'static str, way: usize| {
            html! { <IconButton {icon} {label} disabled={!self.can_go[way]} onclick={self.go.reform(move |_| way)} /> }
        };
        html! { <>{ button(Icon::UNDO, lang.pick("Undo", "撤销"), BACK) }{ button(Icon::REDO, lang.pick("Redo", "重做"), ON) }</> }
    }
}

/// `text` is the present text, and `show` replaces it.
#[hook]
pub fn use_undo(text: AttrValue, show: Callback<String>) -> Undo {
    let history = use_mut_ref(History::default);
    let onedit = Callback::from({
        let (history, before, show) = (history.clone(), text.clone(), show.clone());
        move |Edit { text, continues }| {
            if !continues && before != text {
                history.borrow_mut().leave(before.clone());
            }
            history.borrow_mut().is_typing = false;
            show.emit(text);
        }
    });
    let oninput = Callback::from({
        let (history, onedit) = (history.clone(), onedit.clone());
        move |event: InputEvent| {
            let is_typed = !matches!(
                &*event.input_type(),
                "insertFromPaste" | "deleteByCut" | "insertLineBreak"
            );
            let continues = history.borrow().is_typing && is_typed;
            onedit.emit(Edit {
                text: browser::value_of(&event),
                continues,
            });
            history.borrow_mut().is_typing = is_typed;
        }
    });
    let can_go = history
        .borrow()
        .texts
        .each_ref()
        .map(|texts| !texts.is_empty());
    let go = Callback::from(move |way| {
        let other = history.borrow_mut().go(way, text.clone());
        other
            .into_iter()
            .for_each(|text| show.emit(text.to_string()));
    });
    let onkeydown = Callback::from({
        let go = go.clone();
        move |event: KeyboardEvent| {
            let way = match event.key().to_ascii_lowercase().as_str() {
                "z" if !event.shift_key() => BACK,
                "z" | "y" => ON,
                _ => return,
            };
            if event.ctrl_key() || event.meta_key() {
                event.prevent_default();
                go.emit(way);
            }
        }
    });
    Undo {
        onedit,
        oninput,
        onkeydown,
        go,
        can_go,
    }
}
