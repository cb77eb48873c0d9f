//! Finding a demonstration, and the bar that sets its input.

use search_core::demo::{Demo, Kind, PrimeRing, Queens};
use yew::prelude::*;

use super::{about, editor::Editor, title};
use crate::{
    i18n::Text,
    scene::{Action, Scene, SceneLink, use_scene},
    setup::{NodeLimit, PuzzlePicker},
    theme::use_lang,
    ui::{Icon, Menu, Select},
};

/// The demonstrations that stand on the puzzles' own boards: link, title and topic.
const ON_PUZZLES: [(&str, Text, Text); 2] = [
    (
        "demo=solvability",
        ["Solvability", "可解性"],
        ["Inversion parity · HDU 4021", "逆序数的奇偶性 · HDU 4021"],
    ),
    (
        "demo=magic-table&puzzle=magic",
        ["Magic-board table", "魔板打表"],
        ["Cantor rank · HDU 1430", "康托展开 · HDU 1430"],
    ),
];

/// Every demonstration, as the items of a menu.
#[component]
pub fn DemoList() -> Html {
    let (lang, scene) = (use_lang(), use_scene());
    let item = |to: Scene, title: &'static str, topic: Text, current: bool| {
        html! { <SceneLink class="menu-item" scene={to} {current}>{ title }<small>{ lang.of(topic) }</small></SceneLink> }
    };
    let problem = |&kind: &Kind| {
        let is_open = scene.demo.as_ref().is_some_and(|demo| demo.kind == kind);
        let to = scene.with(Action::Demo(Demo::new(kind)));
        item(to, title(kind, lang), super::topic(kind), is_open)
    };
    let on_puzzle =
        |(link, title, topic)| item(Scene::from_link(link).0, lang.of(title), topic, false);
    let heading = lang.pick("Demonstrations", "专题演示");
    html! {
        <div class="demo-list" role="group" aria-label={heading}>
            <b aria-hidden="true">{ heading }</b>
            { for Kind::ALL.iter().map(problem) }
            { for ON_PUZZLES.map(on_puzzle) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct DemoProps {
    pub demo: Demo,
}

#[component]
pub fn DemoSetup(DemoProps { demo }: &DemoProps) -> Html {
    let (lang, scene) = (use_lang(), use_scene());
    let is_editing = use_state_eq(|| false);
    let about = about(demo.kind);
    let oninput = scene.dispatch.reform({
        let demo = demo.clone();
        move |input: String| {
            Action::Demo(Demo {
                input,
                ..demo.clone()
            })
        }
    });
    let on_max_nodes = scene.dispatch.reform({
        let demo = demo.clone();
        move |max_nodes| {
            Action::Demo(Demo {
                max_nodes,
                ..demo.clone()
            })
        }
    });
    let example = |&(input, note): &(&'static str, Text)| {
        let onclick = oninput.reform(move |_| input.to_owned());
        html! { <button type="button" class="menu-item" aria-current={(input == demo.input).then_some("true")} {onclick}>{ lang.of(note) }</button> }
    };
    let sizes = match demo.kind {
        Kind::Queens => Some(Queens::MOST),
        Kind::PrimeRing => Some(PrimeRing::LARGEST),
        _ => None,
    };
    let edit = {
        let is_editing = is_editing.setter();
        Callback::from(move |edits| is_editing.set(edits))
    };
    html! {
        <div class="setup demo-setup">
            <PuzzlePicker />
            <Menu button={html! { <>{ lang.pick("Examples", "示例") }{ Icon::DOWN.html() }</> }}>
                { for about.examples.iter().map(example) }
            </Menu>
            if let Some(most) = sizes {
                <Select
                    label={lang.of(about.format)}
                    options={(1..=most).map(|size| format!("n = {size}").into()).collect::<Vec<AttrValue>>()}
                    selected={demo.input.parse().unwrap_or(1) - 1}
                    onchange={oninput.reform(|index: usize| (index + 1).to_string())}
                />
            } else {
                <button type="button" class="button" onclick={edit.reform(|_| true)}>
                    { Icon::EDIT.html() }{ lang.pick("Edit input", "编辑输入") }
                </button>
            }
            <Menu class="button quiet square" label={lang.pick("Search settings", "搜索设置")} button={Icon::OPTIONS.html()}>
                <div class="stack"><NodeLimit value={demo.max_nodes} placeholder="100,000,000" onchange={on_max_nodes} /></div>
            </Menu>
            <p class="demo-statement">{ lang.of(about.statement) }</p>
            if *is_editing {
                <Editor demo={demo.clone()} onaccept={oninput} onclose={edit.reform(|()| false)} />
            }
        </div>
    }
}
