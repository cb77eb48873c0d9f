//! Keeps the address bar and the page's scene the same.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::{
    browser,
    scene::{Action, LinkError, Scene, SceneHandle, View},
};

/// Safari refuses more than 100 changes in 30 seconds, which a dragged slider would make.
const PAUSE_MILLISECONDS: f64 = 350.0;

#[wasm_bindgen]
extern "C" {
    /// The scene built into a saved offline page.
    #[wasm_bindgen(js_namespace = searchLab, js_name = savedScene)]
    fn saved_scene() -> Option<String>;
}

pub(super) fn read() -> (Scene, Vec<LinkError>) {
    let query = browser::window().location().search().unwrap_or_default();
    let parameters = query.trim_start_matches('?');
    // `?embed=1` or `?lang=zh` adjusts a saved scene; a scene of its own replaces it.
    let has_scene = form_urlencoded::parse(parameters.as_bytes())
        .any(|(name, _)| matches!(&*name, "view" | "puzzle" | "start"));
    match saved_scene().filter(|_| !has_scene) {
        Some(saved) => Scene::from_link(&format!("{saved}&{parameters}")),
        None => Scene::from_link(&query),
    }
}

/// What the Back button returns to: a view, a puzzle, or a page of a view without a player.
fn place(scene: &Scene) -> String {
    let naming = match scene.view {
        View::Lesson => 2,
        view => usize::from(!view.has_player()),
    };
    let names = scene.view.parameters().iter().take(naming);
    let page: Vec<&str> = names
        .map(|name| scene.parameter(name).unwrap_or_default())
        .collect();
    let page = page.join(" ");
    let demo = scene
        .demo
        .as_ref()
        .map_or("", |demo| demo.kind.about().name);
    format!("{} {} {demo} {page}", scene.view.code(), scene.race.puzzle)
}

struct Written {
    place: String,
    time: f64,
}

#[hook]
pub(super) fn use_address(scene: &SceneHandle, errors: &UseStateHandle<Vec<LinkError>>) {
    let written = use_mut_ref(|| Written {
        place: place(scene),
        time: f64::NEG_INFINITY,
    });
    // A faulty link stays in the address bar, to be mended there, until the scene changes.
    let faulty = use_memo((), |()| (!errors.is_empty()).then(|| scene.link()));
    use_effect_with((scene.link(), place(scene)), {
        let (written, errors) = (written.clone(), errors.setter());
        move |(link, place)| {
            let untouched = written.borrow().time.is_infinite();
            let mut timer = None;
            if !(untouched && faulty.as_deref() == Some(link)) {
                errors.set(Vec::new());
                let wait = written.borrow().time + PAUSE_MILLISECONDS - browser::now();
                let is_new_place = written.borrow().place != *place;
                let (link, place) = (link.clone(), place.clone());
                let write = move || {
                    write_link(&link, is_new_place);
                    written.replace(Written {
                        place,
                        time: browser::now(),
                    });
                };
                if wait > 0.0 && !is_new_place {
                    timer = Some(Timeout::new(wait as u32, write));
                } else {
                    write();
                }
            }
            move || drop(timer)
        }
    });
    use_effect_with(scene.dispatch.clone(), move |dispatch| {
        let dispatch = dispatch.clone();
        let listener = EventListener::new(&browser::window(), "popstate", move |_| {
            let (scene, _) = read();
            written.borrow_mut().place = place(&scene);
            dispatch.emit(Action::Open(Box::new(scene)));
        });
        move || drop(listener)
    });
}

/// A sandboxed frame refuses this, and works without it. A frame never adds to its host's history.
fn write_link(link: &str, is_new_place: bool) {
    if let Ok(history) = browser::window().history() {
        let _ = if is_new_place && !browser::is_framed() {
            history.push_state_with_url(&JsValue::NULL, "", Some(link))
        } else {
            history.replace_state_with_url(&JsValue::NULL, "", Some(link))
        };
    }
}
