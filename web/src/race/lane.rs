//! One algorithm's lane.

use search_core::{race::Outcome, trace::MapKind};
use yew::prelude::*;

use super::{
    Display, Moment, counts::CountList, lane_editor::LaneEditor, solution::Solution,
    states::States, verdict::was_skipped,
};
use crate::{
    draw::{Canvas, Picture},
    i18n::{Lang, decimal},
    scene::{Action, SceneHandle, SceneLink, use_scene},
    subject::{Ending, LaneInfo, Subject},
    theme::use_lang,
    tr,
    ui::{Icon, MapView, Segmented},
};

#[derive(Properties, PartialEq)]
pub(super) struct LaneProps {
    pub index: usize,
    pub info: LaneInfo,
    pub subject: Subject,
    /// `None` until the race is recorded.
    pub moment: Option<Moment>,
    pub display: Display,
    /// The recording was stopped, or failed.
    pub halted: bool,
    pub narrow: bool,
}

#[component]
pub(super) fn Lane(props: &LaneProps) -> Html {
    let lang = use_lang();
    let scene = use_scene();
    let LaneProps {
        index,
        ref info,
        ref subject,
        ref moment,
        ..
    } = *props;
    let sample = moment.as_ref().map(|moment| moment.sample(index));
    let outcome = moment.as_ref().and_then(|moment| moment.outcome(index));
    let counts = sample.map(|sample| sample.counts);

    // While the answer is being played: how many of its moves are made.
    let moves_made = use_state_eq(|| None);
    let answer = outcome.and_then(|outcome| outcome.answer.as_deref().ok());
    let answer = answer.filter(|moves| !moves.is_empty() && subject.state_after("").is_some());
    use_effect_with(answer.is_some(), {
        let moves_made = moves_made.setter();
        move |_| moves_made.set(None)
    });
    let replay = answer.zip(*moves_made);

    let states = match (replay, moment) {
        (Some((moves, made)), _) => subject
            .state_after(moves.get(..made).unwrap_or(moves))
            .into_iter()
            .collect(),
        (None, Some(moment)) => moment.states(index, subject),
        (None, None) => Vec::from_iter(subject.state_after("")),
    };
    let length = moment
        .as_ref()
        .map_or(1, |moment| moment.timeline.track.length.max(1));
    let share = counts.map_or(0.0, |counts| 100.0 * counts.expanded as f64 / length as f64);
    let toggle_solution = {
        let moves_made = moves_made.clone();
        move |_| moves_made.set(moves_made.is_none().then_some(0))
    };
    let status = outcome.map_or(
        if props.halted { "stopped" } else { "running" },
        Outcome::status,
    );
    html! {
        <section
            class={classes!("lane", info.hue.class(), replay.map(|_| "solving"))}
            aria-label={info.title.clone()}
            data-lane={info.algo.clone()}
            data-status={status}
            data-expanded={counts.map(|counts| counts.expanded.to_string())}
            data-generated={counts.map(|counts| counts.generated.to_string())}
            data-stored={counts.map(|counts| counts.stored.to_string())}
            data-length={outcome.and_then(Outcome::length).map(|length| length.to_string())}
            data-answer={subject.demo().zip(outcome).and_then(|(demo, outcome)| demo.answer(outcome))}
        >
            <LaneEditor {index} info={info.clone()} />
            <div class="lane-body">
                if subject.demo().is_none() {
                    <States subject={subject.clone()} {states} hue={info.hue} />
                }
                <CountList {counts} comparisons={info.counts_comparisons} />
            </div>
            <span class="meter"><span style={format!("width:{}%", decimal(share, 1))} /></span>
            <div class="lane-picture">
                if let Some((moves, made)) = replay {
                    <Solution moves={moves.to_owned()} {made} onchange={move |made| moves_made.set(Some(made))} />
                } else if let Some(moment) = moment {
                    { picture(props, moment, &scene, lang) }
                }
            </div>
            <div class="lane-foot">
                { standing(props, lang) }
                <div class="lane-actions">
                    if answer.is_some() {
                        <button type="button" class="button small" aria-pressed={replay.is_some().to_string()} onclick={toggle_solution}>
                            { if replay.is_some() { Icon::CLOSE } else { Icon::PLAY }.html() }
                            <span class="label">{ lang.pick("Solution", "演示解法") }</span>
                        </button>
                    }
                    if scene.offers_views() {
                        <SceneLink
                            class="button small quiet"
                            scene={scene.stepping(&info.algo, counts.map_or(0, |counts| counts.expanded))}
                            label={tr!(lang, "Step through {} from this moment", "从这一刻起单步查看 {}", info.title)}
                        >
                            { Icon::TREE.html() }<span class="label">{ lang.pick("Step", "单步") }</span>
                        </SceneLink>
                    }
                </div>
            </div>
        </section>
    }
}

/// The nodes by depth or the map, under the switch between them.
fn picture(props: &LaneProps, moment: &Moment, scene: &SceneHandle, lang: Lang) -> Html {
    let LaneProps {
        index,
        ref info,
        display,
        ..
    } = *props;
    if let Some(demo) = props.subject.demo() {
        let (picture, label) = demo.lane_picture(moment, index, lang);
        return html! { <Canvas {picture} {label} /> };
    }
    let has_map = moment.timeline.map_kind(index) != MapKind::None;
    // Where parity settles it nothing is expanded, and only the map has something to show.
    let is_map_alone = has_map && moment.outcome(index).is_some_and(was_skipped);
    let choose = scene
        .dispatch
        .reform(|choice| Action::Parameter("picture", (choice == 1).then(|| "map".into())));
    let names = if props.narrow {
        lang.pick(["Depth", "Map"], ["各层", "状态图"])
    } else {
        lang.pick(["By depth", "State map"], ["各层节点", "状态空间图"])
    };
    let options: Vec<AttrValue> = names.map(Into::into).into();
    let drawing = if is_map_alone || (display.map && has_map) {
        html! { <MapView map={moment.map(index, info.hue, &props.subject)} /> }
    } else {
        let depths = moment.depths(index, info.hue, display.logarithmic);
        let picture = Picture::new(move |painter, area, look| depths.draw(painter, area, look));
        html! { <Canvas {picture} label={lang.pick("Expanded nodes by depth", "各深度上已扩展的节点数")} /> }
    };
    html! {
        <>
            if has_map && !is_map_alone && scene.offers_views() {
                <Segmented class="tabs" label={lang.pick("Picture", "图示")} {options} selected={usize::from(display.map)} onchange={choose} />
            }
            { drawing }
        </>
    }
}

/// What a lane that has not ended is doing.
pub fn activity(subject: &Subject, moment: Option<&Moment>, lane: usize, lang: Lang) -> String {
    match moment.map(|moment| (moment.at, moment.sample(lane).bound)) {
        None | Some((0, _)) => tr!(lang, "Ready", "准备就绪"),
        Some((_, Some(bound))) if subject.demo().is_none_or(|demo| demo.has_bounds(lane)) => {
            tr!(lang, "Bound {bound}…", "本轮上界 {bound}…")
        }
        Some(_) => tr!(lang, "Searching…", "搜索中…"),
    }
}

/// How the lane ended, or that it has not.
fn standing(props: &LaneProps, lang: Lang) -> Html {
    let moment = props.moment.as_ref();
    let ending = moment.and_then(|moment| {
        Some(props.subject.ending(
            moment.outcome(props.index)?,
            moment.timeline.best.as_deref(),
            lang,
        ))
    });
    let Some(Ending {
        text,
        note,
        is_good,
    }) = ending
    else {
        let text = if props.halted {
            tr!(lang, "Stopped", "已停止")
        } else {
            activity(&props.subject, moment, props.index, lang)
        };
        return html! { <p class="standing muted">{ text }</p> };
    };
    let (icon, tone) = if is_good {
        (Icon::CHECK, "good")
    } else {
        (Icon::WARNING, "warning")
    };
    html! {
        <p class="standing ended">
            <strong class={tone}>{ icon.html() }{ text }</strong>
            if let Some(note) = note {
                <small>{ note }</small>
            }
        </p>
    }
}
