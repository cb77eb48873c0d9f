//! The chart, with its choice of count and of scale.

use std::rc::Rc;

use yew::prelude::*;

use super::{Count, Display, Moment};
use crate::{
    draw::{Canvas, Picture},
    scene::{Action, use_scene},
    subject::LaneInfo,
    theme::use_lang,
    tr,
    ui::{Segmented, Select},
};

#[derive(Properties, PartialEq)]
pub(super) struct ChartPanelProps {
    pub lanes: Rc<Vec<LaneInfo>>,
    pub moment: Option<Moment>,
    pub display: Display,
}

#[component]
pub(super) fn ChartPanel(props: &ChartPanelProps) -> Html {
    let lang = use_lang();
    let dispatch = use_scene().dispatch;
    let Display {
        count, logarithmic, ..
    } = props.display;
    let compares =
        count == Count::Comparisons || props.lanes.iter().any(|lane| lane.counts_comparisons);
    let offered = Count::ALL
        .into_iter()
        .filter(|&count| compares || count != Count::Comparisons);
    let counts: Vec<AttrValue> = offered.map(|count| count.name(lang).into()).collect();
    let scales: Vec<AttrValue> = vec![
        lang.pick("Linear", "线性").into(),
        lang.pick("Log", "对数").into(),
    ];
    let choose_count = dispatch.reform(|index: usize| {
        Action::Parameter(
            "count",
            (index > 0).then(|| Count::ALL[index].code().into()),
        )
    });
    let choose_scale = dispatch
        .reform(|index: usize| Action::Parameter("chart", (index > 0).then(|| "log".into())));
    let chart = props
        .moment
        .as_ref()
        .map(|moment| moment.chart(&props.lanes, count.getter(), logarithmic));
    let picture = Picture::new(move |painter, area, look| {
        chart
            .iter()
            .for_each(|chart| chart.draw(painter, area, look))
    });
    html! {
        <section class="race-chart" aria-label={lang.pick("Chart", "图表")}>
            <div class="row" title={count.meaning(lang)}>
                <Select class="small quiet" label={lang.pick("Count in the chart", "图表显示的计数")} options={counts} selected={count as usize} onchange={choose_count} />
                <Segmented class="small" label={lang.pick("Scale", "刻度")} options={scales} selected={usize::from(logarithmic)} onchange={choose_scale} />
            </div>
            <Canvas {picture} label={tr!(lang, "Each lane over the race: {}", "各赛道在竞速过程中的计数：{}", count.name(lang))} />
        </section>
    }
}
