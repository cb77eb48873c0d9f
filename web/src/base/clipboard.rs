//! Copying text, and tables so that they paste as tables.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlDocument};

use super::{browser, text_table::TextTable};

pub fn copy_tables(tables: &[TextTable]) -> bool {
    let joined = |write: fn(&TextTable) -> String, between| {
        Vec::from_iter(tables.iter().map(write)).join(between)
    };
    copy(vec![
        ("text/html", joined(TextTable::html, "<p></p>")),
        ("text/plain", joined(TextTable::plain, "\n")),
    ])
}

/// Copies one thing in each of its types, and returns whether the browser allowed it.
/// Unlike the newer API, this also works on a plain HTTP server.
pub fn copy(forms: Vec<(&'static str, String)>) -> bool {
    let document: HtmlDocument = browser::document().unchecked_into();
    let options = EventListenerOptions::enable_prevent_default();
    let _listener = EventListener::new_with_options(&document, "copy", options, move |event| {
        if let Some(data) = event.dyn_ref().and_then(ClipboardEvent::clipboard_data) {
            for (mime, text) in &forms {
                let _ = data.set_data(mime, text);
            }
            event.prevent_default();
        }
    });
    document.exec_command("copy").unwrap_or(false)
}
