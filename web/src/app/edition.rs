//! The page's two editions. The hosted site opens on the light one, which only races puzzles and
//! so loads quickly, and hands its scene to the whole one when more is asked of it.

use std::cell::Cell;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::{AppHandle, prelude::*};

use super::{App, address};
use crate::{
    engine,
    player::{Command, END, use_player},
    scene::{Action, Scene, View, use_scene},
    theme::use_lang,
    tr,
    ui::Alert,
};

/// The light edition links nothing that stands behind a test of this.
pub const IS_WHOLE: bool = cfg!(feature = "whole");

#[wasm_bindgen]
extern "C" {
    /// Resolves to nothing once the whole edition is ready, or else to the cause.
    #[wasm_bindgen(js_namespace = searchLab, js_name = loadWhole)]
    fn load_whole() -> js_sys::Promise;

    /// Starts the whole edition on the address, then presses the button with this id.
    #[wasm_bindgen(js_namespace = searchLab, js_name = startWhole)]
    fn start_whole(press: Option<&str>, close_light: &JsValue);
}

thread_local! {
    static RUNNING: Cell<Option<AppHandle<App>>> = const { Cell::new(None) };
}

impl Scene {
    pub(super) fn fits_this_edition(&self) -> bool {
        let is_demonstration = self.demo.is_some() || self.parameter("demo").is_some();
        IS_WHOLE || (self.view == View::Race && !is_demonstration)
    }
}

pub(super) fn mount(root: web_sys::Element) {
    if address::read().0.fits_this_edition() {
        root.set_text_content(None);
        RUNNING.set(Some(yew::Renderer::with_root(root).render()));
    } else {
        hand_over(None);
    }
}

fn hand_over(press: Option<&str>) {
    let close = Closure::once_into_js(|| {
        engine::end_workers();
        if let Some(app) = RUNNING.take() {
            app.destroy();
        }
    });
    start_whole(press, &close);
}

#[derive(Properties, PartialEq)]
pub struct HandOverProps {
    /// The id of the button that asked for it. The run then stays at its moment.
    #[prop_or_default]
    pub press: Option<&'static str>,
}

/// Stands in for what the light edition lacks, until the whole one takes over.
#[component]
pub fn HandOver(&HandOverProps { press }: &HandOverProps) -> Html {
    let (lang, scene, player) = (use_lang(), use_scene(), use_player());
    let (attempt, loaded) = (use_state(|| 0), use_state(|| None::<Result<(), String>>));
    use_effect_with(*attempt, {
        let (loaded, remote) = (loaded.setter(), player.remote.clone());
        move |_| {
            remote.send(Command::Pause);
            loaded.set(None);
            spawn_local(async move {
                let cause = JsFuture::from(load_whole()).await.unwrap_or_default();
                loaded.set(Some(cause.as_string().map_or(Ok(()), Err)));
            });
        }
    });
    use_effect_with(*loaded == Some(Ok(())), move |&is_ready| {
        if is_ready {
            let moment = if player.is_at_end() {
                END
            } else {
                player.position()
            };
            let at = press.map_or(scene.at, |_| Some(moment));
            address::write(&scene.with(Action::Bookmark(at)));
            hand_over(press);
        }
    });
    let message = match &*loaded {
        Some(Err(cause)) => html! {
            <Alert>
                <div class="row">
                    <span class="grow">
                        { tr!(
                            lang,
                            "This part of Search Lab could not load ({cause}). Check the connection, or reload the page.",
                            "这部分功能加载失败（{cause}）。请检查网络，或刷新页面。"
                        ) }
                    </span>
                    <button type="button" class="button small" onclick={move |_| attempt.set(*attempt + 1)}>
                        { lang.pick("Try again", "重试") }
                    </button>
                </div>
            </Alert>
        },
        _ => html! { <p class="notice" role="status">{ lang.pick("Loading…", "正在加载…") }</p> },
    };
    html! { <div class="hand-over">{ message }</div> }
}
