//! Small questions to the browser. Each has an answer even in a sandboxed frame.

pub use gloo_utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, HtmlInputElement};

fn media_matches(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(list)) if list.matches())
}

pub fn prefers_dark() -> bool {
    media_matches("(prefers-color-scheme: dark)")
}

pub fn prefers_reduced_motion() -> bool {
    media_matches("(prefers-reduced-motion: reduce)")
}

/// Whether the page is inside another page.
pub fn is_framed() -> bool {
    let window = window();
    matches!(window.parent(), Ok(Some(parent)) if parent != window)
}

/// Milliseconds since the page opened.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

/// A saved value, if there is storage.
pub fn load(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(key).ok()?
}

/// Saves a value, if there is storage.
pub fn save(key: &str, value: &str) {
    if let Ok(Some(storage)) = window().local_storage() {
        let _ = storage.set_item(key, value);
    }
}

/// The value of the `input`, `textarea` or `select` that fired `event`.
pub fn value_of(event: &Event) -> String {
    let target = event.target().map(JsValue::from).unwrap_or_default();
    let value = js_sys::Reflect::get(&target, &"value".into());
    value.ok().and_then(|v| v.as_string()).unwrap_or_default()
}

/// Whether the checkbox that fired `event` is ticked.
pub fn is_checked(event: &Event) -> bool {
    let input = event.target().and_then(|target| target.dyn_into().ok());
    input.is_some_and(|input: HtmlInputElement| input.checked())
}

/// Whether `event` comes from inside an element that matches the CSS `selector`.
pub fn comes_from(event: &Event, selector: &str) -> bool {
    let element = event.target().and_then(|target| target.dyn_into().ok());
    element
        .is_some_and(|element: web_sys::Element| matches!(element.closest(selector), Ok(Some(_))))
}
