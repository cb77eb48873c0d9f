//! The step view: one lane line by line, with its tree, its lists and its pseudocode.

mod inspector;
mod listing;
mod node_style;
mod panels;
mod recording;
mod sentence;
mod stride;
mod structure;
#[cfg(test)]
mod tests;
mod toolbar;
mod tree;

use std::cell::Cell;

use search_core::trace::{self, steps::Layering};
use yew::prelude::*;

pub use listing::{Row, listing};
use panels::Panels;
pub use panels::map_picture;
use recording::use_recording;
pub use recording::{Moment, Recording};
pub use sentence::sentence;
pub use stride::Stride;
pub use structure::{describe_structure, structure_picture};
use toolbar::Toolbar;
pub use toolbar::counts;
pub use tree::{Zoom, tree_picture};

use crate::{
    i18n::{Lang, number},
    player::{Command, Player, Track, Transport, use_player, use_stepper, use_track},
    scene::{Action, Scene, SceneHandle, use_scene},
    theme::use_lang,
    tr,
    ui::{Progress, Segmented},
    words::solvability,
};

/// The lane that a scene steps through, and how.
pub fn lane_and_stride(scene: &Scene) -> (usize, Stride) {
    let lane = scene
        .algos()
        .iter()
        .position(|algo| Some(algo.as_str()) == scene.parameter("lane"));
    let stride = Stride::CODES
        .iter()
        .position(|&code| Some(code) == scene.parameter("by"));
    (lane.unwrap_or(0), Stride::ALL[stride.unwrap_or(0)])
}

#[component]
pub fn StepView() -> Html {
    let (lang, scene, player) = (use_lang(), use_scene(), use_player());
    let (subject, (lane, stride)) = (scene.subject(), lane_and_stride(&scene));
    let info = subject.lanes(lang).swap_remove(lane);
    let position = (player.position(), player.part());
    let (recording, job) = use_recording(&scene, lane, position.0);
    let outcome = recording
        .as_ref()
        .map(|recording| &recording.outline.outcome);
    use_track(outcome.map(|outcome| Track::new(outcome.counts.expanded)));
    use_stepper(Callback::from({
        let recording = recording.clone();
        move |(here, count)| match &recording {
            Some(recording) => stride.advance(recording, here, count),
            None => here,
        }
    }));
    use_line_in_link(&scene, &player);

    // While a far moment is replayed, the last one stays on screen.
    let last_step = use_memo(recording.clone(), |_| Cell::new(None));
    let step = recording
        .as_ref()
        .and_then(|recording| recording.locate(position.0, position.1));
    last_step.set(step.or(last_step.get()));
    let moment = recording
        .clone()
        .zip(last_step.get())
        .map(|(recording, step)| Moment::new(recording, step, stride == Stride::Line));
    let frame = moment.as_ref().map(Moment::frame);
    let was_never_searched = recording
        .as_ref()
        .is_some_and(|recording| recording.trace.step_count() == 0);
    let ending =
        outcome.filter(|_| was_never_searched || frame.is_some_and(|frame| frame.is_end()));
    let [expanded, generated, stored] = frame
        .map_or([0; 3], |frame| {
            [frame.expanded(), frame.generated(), frame.stored()]
        })
        .map(|count| count.to_string());

    let layering = recording
        .as_ref()
        .map_or(Layering::Depth, |recording| recording.outline.layering);
    let strides: Vec<AttrValue> = Stride::ALL
        .map(|stride| stride.title(layering, lang).into())
        .into();
    let onstride = scene.dispatch.reform(|index: usize| {
        Action::Parameter("by", (index > 0).then(|| Stride::CODES[index].into()))
    });
    html! {
        <section
            class={classes!("step", info.hue.class(), scene.demo.is_some().then_some("demo"))}
            aria-label={lang.pick("Step by step", "单步执行")}
            data-lane={info.algo.clone()}
            data-status={ending.map_or("running", |outcome| outcome.status())}
            data-expanded={expanded}
            data-generated={generated}
            data-stored={stored}
            data-length={ending.and_then(|outcome| outcome.length()).map(|length| length.to_string())}
            data-answer={subject.demo().zip(ending).and_then(|(demo, outcome)| demo.answer(outcome))}
        >
            <Toolbar {lane} moment={moment.clone()} />
            if let Some(moment) = &moment {
                <Panels key={info.algo.clone()} moment={moment.clone()} />
            } else {
                <div class="card step-empty">{ for was_never_searched.then(|| nothing_to_search(&scene, lang)) }</div>
            }
            <div class="step-sentence">
                <p aria-live="polite" aria-atomic="true">{ moment.as_ref().filter(|_| step.is_some()).map(|moment| sentence(moment, lang)) }</p>
                if job.is_running() {
                    { progress(job.value.progress, outcome.map(|_| position.0), job.stop.clone(), lang) }
                }
                { job.trouble(lang) }
            </div>
            <Transport>
                <Segmented class="small step-stride" label={lang.pick("Step by", "步长")} options={strides} selected={stride as usize} onchange={onstride} />
            </Transport>
        </section>
    }
}

/// `target` is the moment being replayed to, once the first run is over.
fn progress(
    progress: Option<trace::Progress>,
    target: Option<u64>,
    onstop: Callback<()>,
    lang: Lang,
) -> Html {
    let (label, share) = match progress {
        Some(trace::Progress::Tables(done)) => (
            tr!(lang, "Building pattern databases…", "正在构建模式数据库…"),
            Some(f64::from(done)),
        ),
        Some(trace::Progress::Search(counts)) => {
            let (expanded, share) = (
                number(counts.expanded),
                target.map(|target| counts.expanded as f64 / target as f64),
            );
            (
                tr!(
                    lang,
                    "Running the search: {expanded} expanded",
                    "正在运行搜索：已扩展 {expanded} 个节点"
                ),
                share,
            )
        }
        None => (tr!(lang, "Running the search…", "正在运行搜索…"), None),
    };
    html! { <Progress {label} {share} {onstop} /> }
}

fn nothing_to_search(scene: &SceneHandle, lang: Lang) -> Html {
    if scene.demo.is_some() {
        return html! { <p>{ crate::demo::Demonstration::nothing_to_search(lang) }</p> };
    }
    let race = &scene.race;
    let anyway = search_core::race::Race {
        search_anyway: true,
        ..race.clone()
    };
    html! {
        <>
            <p>{ solvability(race.puzzle.solvability(&race.start, &race.goal), race.puzzle, lang) }</p>
            <button type="button" class="button primary" onclick={scene.dispatch.reform(move |_| Action::Race(anyway.clone()))}>
                { lang.pick("Search anyway", "仍然搜索") }
            </button>
        </>
    }
}

/// Keeps the link's `line`, the steps past `at`, the same as the player's, whichever changes.
#[hook]
fn use_line_in_link(scene: &SceneHandle, player: &Player) {
    let agreed = use_mut_ref(|| None);
    let linked = scene
        .parameter("line")
        .and_then(|line| line.parse().ok())
        .unwrap_or(0);
    let (position, part) = (
        player.position(),
        if player.is_playing() {
            0
        } else {
            player.part()
        },
    );
    let (dispatch, remote) = (scene.dispatch.clone(), player.remote.clone());
    use_effect_with(
        (linked, part, player.length().is_some()),
        move |&(linked, part, is_ready)| {
            if !is_ready {
                return;
            }
            if agreed.replace(Some(linked)) != Some(linked) && linked > 0 {
                remote.send(Command::Show {
                    position,
                    part: linked,
                });
            } else if part != linked {
                agreed.replace(Some(part));
                dispatch.emit(Action::Parameter(
                    "line",
                    (part > 0).then(|| part.to_string()),
                ));
            }
        },
    );
}
