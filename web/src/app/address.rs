//! The browser's history. Each step of it has the link of the view on show as its address, and all the
//! rest of the work in hand as its state. So Back undoes a change, and a reload loses nothing.

use std::{cell::RefCell, rc::Rc};

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use js_sys::{Map, Uint8Array};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::{
    base::{browser, kept},
    player::use_player,
    scene::{self, Action, LinkError, Scene, SceneHandle, WholeScene, use_scene},
};

/// Safari refuses more than 100 changes in 30 seconds, which a dragged slider would make.
const PAUSE_MILLISECONDS: f64 = 350.0;
/// Each begins something that Back undoes as a whole, such as a drag or a spell of typing.
const GESTURES: [&str; 6] = ["pointerdown", "click", "change", "focusin", "paste", "drop"];
/// The parameters that say how a scene is watched. Back does not undo them.
const WATCHING: [&str; 7] = [
    "at", "line", "slide", "autoplay", "present", "lang", "theme",
];
/// In a step's state, beside the keys of [`kept`].
const SCENE_KEY: &str = "scene";

#[wasm_bindgen]
extern "C" {
    /// The scene built into a saved offline page.
    #[wasm_bindgen(js_namespace = searchLab, js_name = savedScene)]
    fn saved_scene() -> Option<String>;
}

fn linked_scene() -> (Scene, Vec<LinkError>) {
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

fn state() -> Option<Map> {
    let history = browser::window().history().ok()?;
    history.state().ok()?.dyn_into().ok()
}

fn noted_scene() -> Option<WholeScene> {
    let bytes: Uint8Array = state()?.get(&SCENE_KEY.into()).dyn_into().ok()?;
    WholeScene::read(bytes.to_vec())
}

/// What the page opens on: its link, or after a reload all that it had.
pub(super) fn read() -> (Scene, Vec<LinkError>) {
    state().unwrap_or_default().for_each(&mut |bytes, key| {
        if let Some(key) = key.as_string().filter(|key| key != SCENE_KEY) {
            kept::put(&key, Uint8Array::new(&bytes).to_vec());
        }
    });
    let (linked, errors) = linked_scene();
    (noted_scene().map_or(linked, WholeScene::scene), errors)
}

/// The step of the history that the page is on.
struct Entry {
    scene: SceneHandle,
    /// The player's position, and whether it is on the move.
    standing: (Option<u64>, bool),
    /// A faulty link stays in the address bar, to be mended there, until the scene changes.
    is_faulty: bool,
    /// Whether the user has begun something since this step was added.
    has_gesture: bool,
    written_at: f64,
    timer: Option<Timeout>,
}

type Shared = Rc<RefCell<Entry>>;

#[derive(Clone, Copy, PartialEq)]
enum Write {
    NewStep,
    ThisStep,
    /// Chromium drops the state of a step whose address changes while it is being reloaded.
    StateAlone,
}

impl Entry {
    /// A sandboxed frame refuses this, and works without it.
    fn write(&mut self, what: Write) {
        (self.written_at, self.timer) = (browser::now(), None);
        let mut scene = Scene::clone(&self.scene);
        // A slide begins afresh each time that it is loaded.
        scene.stand_at(self.standing.0.filter(|_| !scene.embed));
        let state = Map::new();
        let put = |key: &str, bytes: &[u8]| _ = state.set(&key.into(), &Uint8Array::from(bytes));
        kept::for_each(|key, bytes| {
            if bytes.len() <= kept::LONGEST_RELOADED {
                put(key, bytes);
            }
        });
        let whole = postcard::to_allocvec(&WholeScene::from(&scene));
        put(SCENE_KEY, &whole.unwrap_or_default());
        let link = (!self.is_faulty && what != Write::StateAlone).then(|| self.scene.link());
        if let Ok(history) = browser::window().history() {
            let _ = match what {
                Write::NewStep => history.push_state_with_url(&state, "", link.as_deref()),
                _ => history.replace_state_with_url(&state, "", link.as_deref()),
            };
        }
    }
}

fn write_soon(shared: &Shared) {
    let mut entry = shared.borrow_mut();
    let wait = entry.written_at + PAUSE_MILLISECONDS - browser::now();
    if wait <= 0.0 {
        entry.write(Write::ThisStep);
    } else if entry.timer.is_none() {
        let shared = shared.clone();
        let write = move || shared.borrow_mut().write(Write::ThisStep);
        entry.timer = Some(Timeout::new(wait as u32, write));
    }
}

fn undoable(scene: &Scene) -> Vec<(&'static str, String)> {
    let mut pairs = scene.pairs();
    pairs.retain(|(name, _)| !WATCHING.contains(name));
    // A lesson's slides are a page of their own, which Back leaves.
    pairs.extend(scene.shows_slides().then(|| ("present", String::new())));
    pairs
}

/// Returns whether there is something new to write.
fn follow(entry: &mut Entry, scene: SceneHandle, standing: (Option<u64>, bool)) -> bool {
    if scene == entry.scene {
        let before = std::mem::replace(&mut entry.standing, standing);
        return before != standing && !standing.1;
    }
    // A frame never adds to its host's history.
    let is_step =
        entry.has_gesture && !browser::is_framed() && undoable(&scene) != undoable(&entry.scene);
    if is_step {
        entry.write(Write::ThisStep);
    }
    entry.is_faulty &= scene.link() == entry.scene.link();
    // The player may not have heard of this scene yet.
    (entry.scene, entry.standing) = (scene, (None, false));
    if is_step {
        entry.has_gesture = false;
        entry.write(Write::NewStep);
    }
    !is_step
}

fn listen(shared: &Shared) -> Vec<EventListener> {
    let on = |name: &'static str, react: fn(&Shared)| {
        let (shared, first) = (shared.clone(), EventListenerOptions::run_in_capture_phase());
        EventListener::new_with_options(&browser::window(), name, first, move |_| react(&shared))
    };
    let gestures = GESTURES.map(|name| on(name, |shared| shared.borrow_mut().has_gesture = true));
    let leavings = ["beforeunload", "pagehide"]
        .map(|name| on(name, |shared| shared.borrow_mut().write(Write::StateAlone)));
    let arrival = on("popstate", arrive);
    Vec::from_iter(gestures.into_iter().chain(leavings).chain([arrival]))
}

/// Back or Forward: that step's view opens over the work in hand, in the reader's language and theme.
fn arrive(shared: &Shared) {
    let current = {
        let mut entry = shared.borrow_mut();
        (entry.has_gesture, entry.is_faulty, entry.timer) = (false, false, None);
        entry.scene.clone()
    };
    let mut leaves_slides = false;
    let scene = match noted_scene() {
        Some(noted) => {
            let mut scene = noted.own();
            leaves_slides = current.shows_slides() && !scene.present;
            (scene.lang, scene.theme, scene.present) = (current.lang, current.theme, false);
            scene
        }
        None => linked_scene().0,
    };
    current.dispatch.emit(Action::Open(Box::new(scene)));
    if leaves_slides {
        current.dispatch.emit(Action::Present(false));
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct AddressProps {
    /// Whether the link that opened the page had faults.
    pub is_faulty: bool,
}

#[component]
pub(super) fn Address(&AddressProps { is_faulty }: &AddressProps) -> Html {
    let (scene, player) = (use_scene(), use_player());
    let shared: Shared = use_mut_ref(|| Entry {
        scene: scene.clone(),
        standing: (None, false),
        is_faulty,
        has_gesture: false,
        written_at: f64::NEG_INFINITY,
        timer: None,
    });
    use_effect_with((), {
        let shared = shared.clone();
        move |()| {
            let listeners = listen(&shared);
            kept::watch(Callback::from(move |()| write_soon(&shared)));
            move || drop(listeners)
        }
    });
    use_effect({
        let (scene, standing) = (scene.clone(), (player.standing(), player.is_playing()));
        move || {
            let is_news = follow(&mut shared.borrow_mut(), scene, standing);
            if is_news {
                write_soon(&shared);
            }
        }
    });
    use_effect_with(scene.race.clone(), scene::remember);
    Html::default()
}
