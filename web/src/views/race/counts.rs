//! A lane's counts, and what each of them counts.

use search_core::{
    explain::{NoRange, Range},
    search::Counts,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::{
    base::{
        choice::Choice,
        i18n::{Lang, number},
    },
    words::{self, Count},
};

fn shown(comparisons: bool) -> impl Iterator<Item = Count> {
    let usual = [Count::Expanded, Count::Generated, Count::Stored];
    usual
        .into_iter()
        .chain(comparisons.then_some(Count::Comparisons))
}

fn value(count: Count, counts: Option<Counts>) -> String {
    counts.map_or("–".to_owned(), |counts| number(count.getter()(&counts)))
}

/// A press on them opens the lane's menu, which says more of them.
pub(super) fn list(
    counts: Option<Counts>,
    range: Option<Result<Range, NoRange>>,
    comparisons: bool,
    lang: Lang,
) -> Html {
    let row = |count: Count| {
        let value = value(count, counts);
        html! {
            <div class={format!("count count-{}", count.code())} title={count.meaning(lang)}>
                <dt>{ count.name(lang) }</dt>
                <dd style={(count == Count::Expanded).then(|| format!("--digits:{}", value.len().max(6)))}>{ &value }</dd>
            </div>
        }
    };
    html! {
        <dl class="counts" onclick={open_menu}>
            { for shown(comparisons).map(row) }
            if let Some(range) = range {
                <div class="count count-range" title={range.err().map(|cause| words::no_range(cause, lang))}>
                    <dt class="visually-hidden">{ lang.pick("range", "范围") }</dt>
                    <dd>{ words::range_in_brief(range, lang) }</dd>
                </div>
            }
        </dl>
    }
}

fn open_menu(event: MouseEvent) {
    let lane = event.target_unchecked_into::<Element>().closest(".lane");
    let button = lane
        .ok()
        .flatten()
        .and_then(|lane| lane.query_selector("button.lane-name").ok()?);
    if let Some(button) = button {
        button.unchecked_into::<HtmlElement>().click();
    }
}

/// For the lane's menu.
pub(super) fn explained(counts: Option<Counts>, comparisons: bool, lang: Lang) -> Html {
    let row = |count: Count| html! { <p><b>{ format!("{} {}", count.name(lang), value(count, counts)) }</b><br />{ count.meaning(lang) }</p> };
    html! {
        <div class="stack lane-settings">
            <details>
                <summary>{ lang.pick("What the counts mean", "各计数的含义") }</summary>
                <div class="stack hint">{ for shown(comparisons).map(row) }</div>
            </details>
        </div>
    }
}
