//! The lecture that a teacher is working on, kept in the browser.

use std::cell::RefCell;

use super::Document;
use crate::{
    base::{browser, i18n::Lang},
    scene::Scene,
    tr,
};

/// Its name among the lessons.
pub const NAME: &str = "draft";
/// The value is the lecture's Markdown.
const KEY: &str = "search-lab.v1.lecture";

thread_local! {
    /// What the browser's storage has refused.
    static UNSAVED: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Read anew each time, as another tab may have added to it.
pub fn load() -> String {
    UNSAVED
        .with_borrow(Clone::clone)
        .or_else(|| browser::load(KEY))
        .unwrap_or_default()
}

pub fn save(text: String) {
    UNSAVED.set((!browser::save(KEY, &text)).then_some(text));
}

/// Whether it would be lost with the page.
pub fn is_unsaved() -> bool {
    UNSAVED.with_borrow(Option::is_some)
}

/// Whether another text may take its place. If that would lose something, the user is asked.
pub fn may_become(text: &str, lang: Lang) -> bool {
    let old = load();
    if old.trim().is_empty() || old == text {
        return true;
    }
    let title = Document::read(&old).title().map(search_core::text::excerpt);
    let title = title.map_or(String::new(), |title| tr!(lang, " “{title}”", "“{title}”"));
    let question = tr!(
        lang,
        "This replaces your lecture{title}. To keep it, cancel and save it as a file first. Replace it?",
        "这会替换你的讲稿{title}。如需保留，请取消，先把它保存为文件。确定要替换吗？"
    );
    browser::window().confirm_with_message(&question) == Ok(true)
}

/// The draft is in this browser alone, so a scene that is to travel takes the text along.
pub fn packed(scene: &Scene) -> Scene {
    let mut scene = scene.clone();
    let state = &mut scene.states.lesson;
    if state.lesson.take_if(|name| name == NAME).is_some() {
        state.markdown = Some(load().into());
    }
    scene
}
