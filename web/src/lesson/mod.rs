//! The Lessons view: its contents, a lesson or an exercise.

mod contents;
mod library;
pub mod parts;
pub mod progress;
mod reader;
#[cfg(test)]
mod tests;

use library::LESSONS;
use search_core::exercise::Exercise;
use yew::prelude::*;

use crate::{
    exercise::{ExercisePage, WORKSHEET},
    scene::{LinkError, use_scene},
    theme::use_lang,
    tr,
    ui::Alert,
};

#[component]
pub fn LessonView() -> Html {
    let (lang, scene) = (use_lang(), use_scene());
    let (lesson, exercise) = (scene.parameter("lesson"), scene.parameter("exercise"));
    let is_it = |written: Option<&str>, name: &str| {
        written.is_some_and(|written| written.trim().eq_ignore_ascii_case(name))
    };
    if let Some(index) = LESSONS.iter().position(|each| is_it(lesson, each.name)) {
        return html! { <div class="lessons"><reader::Reader key={index} {index} /></div> };
    }
    let known = (Exercise::ALL.into_iter()).find(|each| is_it(exercise, each.name()));
    if known.is_some() || is_it(exercise, WORKSHEET) {
        return html! { <div class="lessons"><ExercisePage exercise={known} /></div> };
    }
    let unknown = |name, value| LinkError::value(name, value, "one of those below", "下列项目之一");
    let error = (lesson.map(|value| unknown("lesson", value)))
        .or(exercise.map(|value| unknown("exercise", value)));
    html! {
        <div class="lessons">
            if let Some(cause) = error.map(|error| error.message(lang)) {
                <Alert>{ tr!(lang, "There is no such page: {cause}.", "没有这个页面：{cause}。") }</Alert>
            }
            <contents::Contents />
        </div>
    }
}
