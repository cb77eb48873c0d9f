//! The step view's panels at one moment: the tree or the map, the code or a node, and the lists.

use search_core::{heuristic::Builtin, puzzle::Puzzle, race::HeuristicChoice};
use yew::prelude::*;

use super::{
    Moment,
    inspector::Inspector,
    listing::Row,
    structure::{describe_structure, structure_picture},
    tree::TreeView,
};
use crate::{
    draw::Canvas,
    pictures::map::MapPicture,
    scene::{Action, use_scene},
    subject::Subject,
    theme::use_lang,
    ui::{MapView, Segmented},
};

#[derive(Properties, PartialEq)]
pub struct PanelsProps {
    pub moment: Moment,
}

#[component]
pub fn Panels(PanelsProps { moment }: &PanelsProps) -> Html {
    let (lang, scene, recording) = (use_lang(), use_scene(), &moment.recording);
    // A node's number means nothing in another recording.
    let chosen = use_state_eq(|| None);
    let selected = chosen
        .as_ref()
        .filter(|(of, node)| of == recording && moment.frame().nodes().contains(node))
        .map(|(_, node)| *node);
    // With pattern databases, the tile groups are what there is to see.
    let shows_node = use_state_eq(|| {
        recording.algo.heuristic == Some(HeuristicChoice::Builtin(Builtin::Pattern))
            && recording.race.puzzle != Puzzle::Magic
    });
    let onselect = Callback::from({
        let (chosen, shows_node, recording) =
            (chosen.setter(), shows_node.setter(), recording.clone());
        move |node: Option<usize>| {
            shows_node.set(node.is_some());
            chosen.set(node.map(|node| (recording.clone(), node)));
        }
    });
    let ontab = {
        let shows_node = shows_node.setter();
        move |tab| {
            chosen.set(None);
            shows_node.set(tab == 1);
        }
    };
    // A demonstration has no map, and its own picture shows the node.
    let demo = recording.demo.as_ref();
    let picture = demo.map(|demo| demo.step_picture(moment, selected, lang));
    let shows_node = *shows_node && demo.is_none();
    let shows_map = scene.parameter("panel") == Some("map") && demo.is_none();
    let onpanel = scene
        .dispatch
        .reform(|panel| Action::Parameter("panel", (panel == 1).then(|| "map".into())));
    let structure = use_memo((moment.clone(), lang), |(moment, lang)| {
        (structure_picture(moment), describe_structure(moment, *lang))
    });
    let options = |names: [&'static str; 2]| names.map(AttrValue::from).to_vec();
    html! {
        <div class="step-panels">
            if let Some((picture, label)) = picture {
                <div class="card step-picture"><Canvas {picture} {label} /></div>
            }
            <div class="card step-main">
                if shows_map {
                    <MapView class="step-map" map={map_picture(moment)} />
                } else {
                    <TreeView moment={moment.clone()} {selected} {onselect} />
                }
                if demo.is_none() {
                    <Segmented
                        class="small step-switch"
                        label={lang.pick("Picture", "图示")}
                        options={options(lang.pick(["Tree", "Map"], ["解答树", "状态图"]))}
                        selected={usize::from(shows_map)}
                        onchange={onpanel}
                    />
                }
            </div>
            <div class="card step-detail">
                if demo.is_none() {
                    <Segmented
                        class="small"
                        label={lang.pick("Detail", "详情")}
                        options={options(lang.pick(["Pseudocode", "This node"], ["伪代码", "节点详情"]))}
                        selected={usize::from(shows_node)}
                        onchange={ontab}
                    />
                }
                <div class="step-detail-body" tabindex="0" role="group" aria-label={lang.pick("Detail", "详情")}>
                    if shows_node {
                        <Inspector moment={moment.clone()} node={selected.unwrap_or(moment.current())} />
                    } else {
                        { pseudocode(moment, recording.listing(lang)) }
                    }
                </div>
            </div>
            <div class="card step-structure">
                <Canvas picture={structure.0.clone()} label={structure.1.clone()} />
            </div>
        </div>
    }
}

/// The current line is lit, and the others that this moment tells of are tinted.
fn pseudocode(moment: &Moment, rows: Vec<Row>) -> Html {
    let row = |row: Row| {
        let is_current = row.is_at(&moment.recording, moment.frame());
        let ran = moment
            .told()
            .any(|frame| row.is_at(&moment.recording, frame));
        let Row { indent, text, .. } = row;
        html! { <li class={classes!(ran.then_some("ran"))} aria-current={is_current.then_some("step")} style={format!("--indent:{indent}")}>{ text }</li> }
    };
    html! { <ol class="pseudocode">{ for rows.into_iter().map(row) }</ol> }
}

/// The state-space map at a moment, with the current node's cell ringed.
pub fn map_picture(moment: &Moment) -> MapPicture {
    let (recording, frame) = (&moment.recording, moment.frame());
    let subject = Subject::Puzzle(recording.race.clone().into());
    MapPicture {
        ringed: frame.trace.nodes()[moment.current()].cell(),
        ..MapPicture::new(
            subject,
            frame.trace.map.clone().into(),
            frame.lit().into(),
            recording.hue(),
        )
    }
}
