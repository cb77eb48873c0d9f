//! The race view: lanes side by side on one clock, a verdict, the controls and a chart.

mod chart;
mod counts;
mod lane;
mod lane_editor;
mod playback;
mod solution;
mod states;
mod timeline;
mod verdict;

pub use counts::Count;
pub use lane::activity;
pub use lane_editor::LaneEditor;
pub use solution::key_to_moves;
pub use states::draw_states;
pub use timeline::{Moment, Recording, Timeline};
use yew::prelude::*;

use crate::{
    draw::{Measure, use_measure},
    player::Transport,
    scene::{Scene, use_scene},
    setup::Setup,
    subject::LaneInfo,
    theme::use_lang,
};

/// The view's own link parameters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Display {
    /// Each lane shows the state-space map instead of its nodes by depth.
    pub map: bool,
    pub logarithmic: bool,
    /// What the chart plots.
    pub count: Count,
}

impl Display {
    pub fn of(scene: &Scene) -> Self {
        let named = |count: &Count| scene.parameter("count") == Some(count.code());
        Self {
            map: scene.parameter("picture") == Some("map") && scene.demo.is_none(),
            logarithmic: scene.parameter("chart") == Some("log"),
            count: Count::ALL
                .into_iter()
                .find(named)
                .unwrap_or(Count::Expanded),
        }
    }
}

#[component]
pub fn RaceView() -> Html {
    let lang = use_lang();
    let scene = use_scene();
    let subject = scene.subject();
    let lanes = use_memo((subject.clone(), lang), |(subject, lang)| {
        subject.lanes(*lang)
    });
    let playback::Playback { moment, awaited } = playback::use_playback(&subject);
    let display = Display::of(&scene);
    // Container queries would trap the lanes' menus in older browsers, so the width is measured.
    let ruler = use_node_ref();
    let Measure { area, em, .. } = use_measure(&ruler);
    let room = match area.width / em {
        1.0..17.0 => Some("narrow"),
        17.0..22.5 => Some("slim"),
        _ => None,
    };
    let style = format!(
        "--lanes:{};--lane-width:{}px",
        lanes.len(),
        area.width as u32
    );
    let halted = moment.is_none() && awaited.as_ref().is_some_and(|job| !job.is_running());
    let lane = |(index, info): (usize, &LaneInfo)| {
        html! { <lane::Lane key={index} {index} info={info.clone()} subject={subject.clone()} moment={moment.clone()} {display} {halted} narrow={room == Some("narrow")} /> }
    };
    let waiting = awaited
        .as_ref()
        .map(|job| verdict::waiting(job, &lanes, moment.is_some(), lang));
    html! {
        <div class={classes!("race", display.map.then_some("with-map"), scene.demo.is_some().then_some("demo"))}>
            if !scene.compact {
                <Setup />
            }
            <div class="lanes-row">
                <div class={classes!("lanes", room)} {style} aria-busy={awaited.is_some_and(|job| job.is_running()).to_string()}>
                    <div ref={ruler} class="lane-ruler" />
                    { lanes.iter().enumerate().map(lane).collect::<Html>() }
                </div>
                if !scene.compact {
                    <lane_editor::AddLane />
                }
            </div>
            <div class="console">
                <div class="verdict-row">
                    <verdict::Verdict subject={subject.clone()} moment={moment.clone()} />
                    if let Some(waiting) = waiting {
                        <div class="waiting">{ waiting }</div>
                    }
                </div>
                <Transport />
            </div>
            if !scene.compact {
                <chart::ChartPanel {lanes} {moment} {display} />
            }
        </div>
    }
}
