//! What the table's short names stand for.

use std::rc::Rc;

use search_core::table::Wording;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::TableText;
use crate::{
    base::theme::use_lang,
    draw::{Picture, Svg},
    subject::Recording,
};

#[derive(Properties, PartialEq)]
pub struct KeyProps {
    pub recording: Rc<Recording>,
    pub nodes: Vec<usize>,
    /// The node of the current row, which is kept in sight.
    pub current: Option<usize>,
}

#[component]
pub fn Key(
    KeyProps {
        recording,
        nodes,
        current,
    }: &KeyProps,
) -> Html {
    let (lang, strip) = (use_lang(), use_node_ref());
    let text = TableText { recording, lang };
    let current = current.map(|node| text.name(node));
    use_effect_with(current.clone(), {
        let strip = strip.clone();
        move |_| {
            if let Some((strip, entry)) = super::current_in(&strip) {
                strip.set_scroll_left(entry.offset_left() - margin(&strip, &entry));
            }
        }
    });
    let entry = |&node: &usize| {
        let name = text.name(node);
        html! {
            <li key={name.clone()} aria-current={(current.as_ref() == Some(&name)).then_some("true")}>
                <b>{ &name }</b><State recording={recording.clone()} {node} />
            </li>
        }
    };
    html! {
        <ul ref={strip} class="step-key" tabindex="0" aria-label={lang.pick("What the names stand for", "各名称对应的状态")}>
            { for nodes.iter().map(entry) }
        </ul>
    }
}

/// The room on either side of an entry that stands in the middle.
fn margin(strip: &HtmlElement, entry: &HtmlElement) -> i32 {
    (strip.client_width() - entry.offset_width()) / 2
}

#[derive(Properties, PartialEq)]
struct StateProps {
    recording: Rc<Recording>,
    node: usize,
}

/// A component of its own, so that a step draws only the states that are new.
#[component]
fn State(props: &StateProps) -> Html {
    let (recording, node) = (props.recording.clone(), props.node);
    let label = recording.describe_state(node, use_lang());
    let (width, height) = (96.0, 96.0 / recording.subject().aspect());
    let style = format!("--ems:{}", (10.0 * recording.subject().state_ems()) as u32);
    let picture = Picture::new(move |painter, area, look| {
        recording.draw_state(painter, node, area, None, look)
    });
    html! { <div {style}><Svg {picture} {width} {height} {label} /></div> }
}
