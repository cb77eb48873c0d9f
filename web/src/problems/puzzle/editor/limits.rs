//! Settings that few need: the scramble's difficulty and seed, the node limit, and searching an unsolvable board.

use search_core::race::PuzzleRace;
use yew::prelude::*;

use super::{
    scramble::{Difficulty, Shuffle, ShuffleProps},
    use_editing,
};
use crate::{
    base::{browser, theme::use_lang},
    problems::node_limit::NodeLimit,
    ui::{Icon, Menu, TextInput},
};

#[component]
pub(super) fn Limits(props: &ShuffleProps) -> Html {
    let lang = use_lang();
    html! {
        <Menu class="button quiet square" label={lang.pick("Search settings", "搜索设置")} button={Icon::OPTIONS.html()}>
            <Fields ..props.clone() />
        </Menu>
    }
}

#[component]
fn Fields(props: &ShuffleProps) -> Html {
    let lang = use_lang();
    let editing = use_editing();
    let race = editing.race.clone();
    let on_max_nodes = editing.onchange.reform(move |max_nodes| PuzzleRace {
        max_nodes,
        ..race.clone()
    });
    let moves = props.shuffle.moves;
    let on_seed = props.onchange.reform(move |event: Event| Shuffle {
        seed: browser::value_of(&event),
        moves,
    });
    let race = editing.race.clone();
    let on_search_anyway = editing.onchange.reform(move |event: Event| PuzzleRace {
        search_anyway: browser::is_checked(&event),
        ..race.clone()
    });
    html! {
        <div class="stack">
            <Difficulty ..props.clone() />
            <NodeLimit value={editing.race.max_nodes} placeholder={lang.pick("default", "默认")} onchange={on_max_nodes} />
            <p class="hint">
                { lang.pick(
                    "A lane gives up once it has generated this many. The default is 3,000,000, and 100,000,000 for DFS, IDDFS and IDA*.",
                    "生成的节点达到这个数就放弃。默认为 3,000,000；DFS、IDDFS 和 IDA* 为 100,000,000。",
                ) }
            </p>
            <label class="check">
                <input type="checkbox" checked={editing.race.search_anyway} onchange={on_search_anyway} />
                { lang.pick("Search even if the board is unsolvable", "即使无解也照样搜索") }
            </label>
            <label class="field">
                <span>{ lang.pick("Seed of the scramble", "打乱所用的随机种子") }</span>
                <TextInput value={props.shuffle.seed.clone()} onchange={on_seed} />
            </label>
        </div>
    }
}
