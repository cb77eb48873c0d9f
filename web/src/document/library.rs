//! The page's own lessons, which `build/` finds in `lessons/`.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use super::Document;
use crate::base::i18n::Lang;

pub static LESSONS: &[Lesson] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

pub struct Lesson {
    /// The name in a link and in saved progress.
    pub name: &'static str,
    /// Its Markdown in each language that it was written in.
    pub texts: &'static [(Lang, &'static str)],
}

thread_local! {
    static READ: RefCell<BTreeMap<(&'static str, &'static str), Rc<Document>>> = RefCell::default();
}

impl Lesson {
    /// Its place in [`LESSONS`].
    pub fn named(written: &str) -> Option<usize> {
        LESSONS
            .iter()
            .position(|lesson| written.trim().eq_ignore_ascii_case(lesson.name))
    }

    /// In `lang`, or else in the only language that it has.
    pub fn text(&self, lang: Lang) -> (Lang, &'static str) {
        *self
            .texts
            .iter()
            .find(|text| text.0 == lang)
            .unwrap_or(&self.texts[0])
    }

    pub fn document(&self, lang: Lang) -> Rc<Document> {
        let (lang, source) = self.text(lang);
        READ.with_borrow_mut(|read| {
            read.entry((self.name, lang.code()))
                .or_insert_with(|| Document::read(source).into())
                .clone()
        })
    }

    pub fn is_pitfall(&self) -> bool {
        self.name.starts_with("pitfall-")
    }
}
