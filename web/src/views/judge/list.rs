//! What the Judge offers: the diagnosis of a count, and then its problems.

use search_core::judge::ContestProblem;
use yew::prelude::*;

use super::{
    draft,
    statements::{GROUPS, code, title},
};
use crate::{
    base::theme::use_lang,
    scene::{Action, JudgeState, Scene, SceneLink, View, use_navigator, use_scene},
    ui::{Select, labels},
    words::diagnosis::TITLE,
};

#[derive(Properties, PartialEq)]
pub struct BesideListProps {
    /// `None` is the diagnosis.
    pub current: Option<ContestProblem>,
    pub children: Html,
}

#[component]
pub fn BesideList(BesideListProps { current, children }: &BesideListProps) -> Html {
    let (lang, scene, navigate) = (use_lang(), use_scene(), use_navigator());
    let entries = Vec::from_iter([None].into_iter().chain(ContestProblem::ALL.map(Some)));
    let open = navigate.reform({
        let scene = scene.clone();
        move |entry: Option<ContestProblem>| scene_of(&scene, entry.map(draft::state_of))
    });
    let item = |&entry: &Option<ContestProblem>| {
        let state = entry.map(|problem| JudgeState {
            problem: Some(Ok(problem)),
            ..JudgeState::default()
        });
        let heading = GROUPS.iter().find(|(first, _)| Some(*first) == entry);
        html! {
            <>
                if let Some((_, heading)) = heading {
                    <h2 class="hint">{ lang.of(*heading) }</h2>
                }
                <SceneLink class="menu-item" scene={scene_of(&scene, state)} current={entry == *current} onopen={open.reform(move |()| entry)}>
                    if let Some(problem) = entry {
                        <span class="muted">{ code(problem) }</span>{ " " }{ title(problem, lang) }
                    } else {
                        { lang.of(TITLE) }
                    }
                </SceneLink>
            </>
        }
    };
    let links: Html = entries.iter().map(item).collect();
    let options = labels(entries.iter().map(|entry| match *entry {
        Some(problem) => format!("{} {}", code(problem), title(problem, lang)),
        None => lang.of(TITLE).to_owned(),
    }));
    let selected = entries
        .iter()
        .position(|entry| entry == current)
        .unwrap_or(0);
    let onchange = open.reform(move |index: usize| entries[index]);
    html! {
        <div class="judge">
            if !scene.compact {
                <nav class="judge-problems" aria-label={lang.pick("Problems", "题目")}>{ links }</nav>
            }
            <div class="stack grow">
                if !scene.compact {
                    <Select class="judge-choice" label={lang.pick("Problem", "题目")} {options} {selected} {onchange} />
                }
                { children.clone() }
            </div>
        </div>
    }
}

fn scene_of(scene: &Scene, problem: Option<JudgeState>) -> Scene {
    let view = if problem.is_some() {
        View::Judge
    } else {
        View::Diagnosis
    };
    let mut scene = scene.with(Action::View(view));
    if let Some(problem) = problem {
        scene.states.judge = problem;
    }
    scene
}
