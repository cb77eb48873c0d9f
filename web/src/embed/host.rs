//! Obeys the page that frames this one, and keeps it informed.

use std::{cell::Cell, rc::Rc};

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::message::{self, Request};
use crate::{
    browser,
    player::{Command, Remote, use_player},
    scene::{Action, Scene, use_scene},
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = searchLab, js_name = listenToHost)]
    fn listen_to_host(listener: Option<&js_sys::Function>);

    #[wasm_bindgen(js_namespace = searchLab, js_name = watchVisibility)]
    fn watch_visibility(listener: Option<&js_sys::Function>);
}

/// Decides when the run plays, from what the host says and whether anyone can see it.
struct Director {
    remote: Remote,
    dispatch: Callback<Action>,
    is_playing: Cell<bool>,
    resumes_when_shown: Cell<bool>,
    starts_with_slide: Cell<bool>,
}

impl Director {
    fn hear(&self, message: &JsValue) {
        match message::read(message) {
            None => {}
            Some(Err(cause)) => message::tell("error", &[("message", cause.into())]),
            Some(Ok(Request::SlideStart)) if self.starts_with_slide.get() => {
                self.control(Command::Play)
            }
            Some(Ok(Request::SlideStart)) => {}
            Some(Ok(Request::Control(command))) => self.control(command),
            Some(Ok(Request::Load(scene))) => {
                self.resumes_when_shown.set(false);
                self.starts_with_slide.set(starts_with_slide(&scene));
                self.dispatch.emit(Action::Open(scene));
            }
        }
    }

    fn control(&self, command: Command) {
        self.resumes_when_shown.set(false);
        self.remote.send(command);
    }

    fn set_visible(&self, is_visible: bool) {
        if is_visible && self.resumes_when_shown.take() {
            self.remote.send(Command::Play);
        } else if !is_visible && self.is_playing.get() {
            self.resumes_when_shown.set(true);
            self.remote.send(Command::Pause);
        }
    }
}

/// A link to a paused moment is a still picture, and so is any scene for who wants no motion.
fn starts_with_slide(scene: &Scene) -> bool {
    let is_still = scene.autoplay == Some(false) && scene.at.is_some_and(|at| at > 0);
    scene.autoplay == Some(true) || !(is_still || browser::prefers_reduced_motion())
}

#[component]
pub fn Host() -> Html {
    let (scene, player) = (use_scene(), use_player());
    let director = use_memo((), |()| Director {
        remote: player.remote.clone(),
        dispatch: scene.dispatch.clone(),
        is_playing: Cell::new(false),
        resumes_when_shown: Cell::new(false),
        starts_with_slide: Cell::new(starts_with_slide(&scene)),
    });
    director.is_playing.set(player.is_playing());
    use_effect_with((), move |()| listen(director));
    use_effect_with(scene.embed, |&embed| {
        let listener = embed.then(pass_on_page_keys);
        move || drop(listener)
    });

    let progress = player
        .length()
        .map(|total| (player.position(), total, player.is_playing()));
    use_effect_with(progress, |progress| {
        if let Some((at, total, playing)) = *progress {
            let fields = [
                ("at", (at as f64).into()),
                ("total", (total as f64).into()),
                ("playing", playing.into()),
            ];
            message::tell("progress", &fields);
        }
    });
    use_effect_with(player.length().filter(|_| player.is_at_end()), |end| {
        if let Some(total) = *end {
            message::tell("end", &[("total", (total as f64).into())]);
        }
    });
    Html::default()
}

fn listen(director: Rc<Director>) -> impl FnOnce() {
    let on_message = Closure::<dyn Fn(JsValue)>::new({
        let director = director.clone();
        move |message| director.hear(&message)
    });
    let on_visibility = Closure::<dyn Fn(bool)>::new(move |visible| director.set_visible(visible));
    message::tell("ready", &[]);
    listen_to_host(Some(on_message.as_ref().unchecked_ref()));
    watch_visibility(Some(on_visibility.as_ref().unchecked_ref()));
    move || {
        listen_to_host(None);
        watch_visibility(None);
        drop((on_message, on_visibility));
    }
}

/// After a click in the frame, the presenter's clicker would no longer reach the deck.
fn pass_on_page_keys() -> EventListener {
    browser::on_plain_key(|event| {
        match event.key().as_str() {
            "PageDown" => message::ask_deck("next"),
            "PageUp" => message::ask_deck("prev"),
            _ => return,
        }
        event.prevent_default();
    })
}
