//! Adding a variant to a race.

use yew::prelude::*;

use super::{about, hue, show::Variant};
use crate::{
    scene::{Action, use_scene},
    theme::use_lang,
    ui::{Icon, Menu},
};

/// Offers the variants that are not racing, if there are any.
#[component]
pub fn AddVariant() -> Html {
    let (lang, scene) = (use_lang(), use_scene());
    let Some(demo) = &scene.demo else {
        return Html::default();
    };
    let is_absent = |variant: &&Variant| {
        !demo
            .algos
            .iter()
            .any(|algo| algo.eq_ignore_ascii_case(variant.code))
    };
    let item = |variant: &Variant| {
        let algos = [&demo.algos[..], &[variant.code.to_owned()]].concat();
        let onclick = scene.dispatch.reform(move |_| Action::Algos(algos.clone()));
        html! {
            <button type="button" class={classes!("menu-item", "method", hue(variant).class())} {onclick}>
                <b>{ lang.of(variant.name) }</b><small>{ lang.of(variant.detail) }</small>
            </button>
        }
    };
    let items: Vec<Html> = about(demo.kind)
        .variants
        .iter()
        .filter(is_absent)
        .map(item)
        .collect();
    if items.is_empty() || demo.algos.len() >= search_core::race::MAX_LANES {
        return Html::default();
    }
    let label = lang.pick("Add a lane", "添加赛道");
    html! {
        <Menu class="button quiet add-lane" {label} button={html! { <>{ Icon::PLUS.html() }<span>{ label }</span></> }}>
            { for items }
        </Menu>
    }
}
