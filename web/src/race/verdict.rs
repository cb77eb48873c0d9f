//! The sentence under the lanes, and what stands in its place while the worker is busy.

use search_core::{
    race::{Outcome, Race},
    trace::Progress as LaneProgress,
};
use yew::prelude::*;

use super::{Moment, Recording};
use crate::{
    engine::JobState,
    i18n::{Lang, number},
    scene::{Action, use_scene},
    subject::{LaneInfo, Subject},
    theme::use_lang,
    tr,
    ui::Progress,
};

#[derive(Properties, PartialEq)]
pub(super) struct VerdictProps {
    pub subject: Subject,
    pub moment: Option<Moment>,
}

#[component]
pub(super) fn Verdict(VerdictProps { subject, moment }: &VerdictProps) -> Html {
    let lang = use_lang();
    let scene = use_scene();
    let outcomes = moment.as_ref().map(Moment::outcomes).unwrap_or_default();
    let ended = outcomes.iter().flatten().count();
    let text = use_memo((subject.clone(), moment.is_some(), ended, lang), |_| {
        let best = moment.as_ref()?.timeline.best.as_deref();
        Some(subject.verdict(&outcomes, best, lang))
    });
    let is_skipped = scene.demo.is_none() && outcomes.iter().flatten().copied().any(was_skipped);
    let search_anyway = is_skipped.then(|| {
        let race = Race {
            search_anyway: true,
            ..scene.race.clone()
        };
        scene.dispatch.reform(move |_| Action::Race(race.clone()))
    });
    let failed =
        |outcome: &Option<&Outcome>| outcome.is_some_and(|outcome| outcome.answer.is_err());
    let all_failed = ended > 0 && outcomes.iter().all(failed);
    let is_long = is_skipped || text.as_deref().is_some_and(|text| text.len() > 105);
    html! {
        <>
            <p class={classes!("verdict", (ended == outcomes.len()).then_some("final"), is_long.then_some("long"))} role="status">
                { text.as_deref() }
            </p>
            if let Some(onclick) = search_anyway {
                <button type="button" class="button" {onclick}>{ lang.pick("Search anyway", "仍然搜索") }</button>
            }
            if all_failed && matches!(subject, Subject::Puzzle(_)) {
                <crate::solve::SolveOffer />
            }
        </>
    }
}

/// Whether parity ruled the board out before any search.
pub(super) fn was_skipped(outcome: &Outcome) -> bool {
    outcome.status() == "unsolvable" && outcome.counts.expanded == 0
}

/// A job's progress with its Stop button, or why it is not running.
pub(super) fn waiting(
    job: &JobState<Recording>,
    lanes: &[LaneInfo],
    is_replay: bool,
    lang: Lang,
) -> Html {
    if let Some(trouble) = job.trouble(lang) {
        return trouble;
    }
    let done = job.value.lanes.len();
    let title = lanes
        .get(done)
        .or(lanes.last())
        .map_or("", |lane| &lane.title);
    let (label, share) = match job.value.progress {
        Some(LaneProgress::Tables(share)) => (
            tr!(
                lang,
                "Building pattern databases for {title}…",
                "正在为 {title} 构建模式数据库…"
            ),
            Some(f64::from(share)),
        ),
        Some(LaneProgress::Search(counts)) => {
            let (expanded, lane, count) = (
                number(counts.expanded),
                lanes.len().min(done + 1),
                lanes.len(),
            );
            (
                tr!(
                    lang,
                    "{title} (lane {lane} of {count}): {expanded} expanded…",
                    "{title}（第 {lane} / {count} 条赛道）：已扩展 {expanded} 个节点…"
                ),
                None,
            )
        }
        None if is_replay => (
            tr!(lang, "Replaying to this moment…", "正在重放到这一刻…"),
            None,
        ),
        None => (tr!(lang, "Searching…", "正在搜索…"), None),
    };
    html! { <Progress {label} {share} onstop={&job.stop} /> }
}
