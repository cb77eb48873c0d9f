//! A lane's counts, each with what it counts.

use search_core::search::Counts;
use yew::prelude::*;

use crate::{
    i18n::{Lang, number},
    theme::use_lang,
    ui::Menu,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Expanded,
    Generated,
    Stored,
    Frontier,
    Comparisons,
}

impl Count {
    pub const ALL: [Self; 5] = [
        Self::Expanded,
        Self::Generated,
        Self::Stored,
        Self::Frontier,
        Self::Comparisons,
    ];

    /// The name in a link.
    pub fn code(self) -> &'static str {
        match self {
            Self::Frontier => "frontier",
            _ => self.name(Lang::En),
        }
    }

    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Expanded => lang.pick("expanded", "已扩展"),
            Self::Generated => lang.pick("generated", "已生成"),
            Self::Stored => lang.pick("stored", "已存储"),
            Self::Frontier => lang.pick("peak frontier", "待扩展峰值"),
            Self::Comparisons => lang.pick("comparisons", "比较次数"),
        }
    }

    pub fn getter(self) -> fn(&Counts) -> u64 {
        match self {
            Self::Expanded => |counts| counts.expanded,
            Self::Generated => |counts| counts.generated,
            Self::Stored => |counts| counts.stored,
            Self::Frontier => |counts| counts.peak_frontier,
            Self::Comparisons => |counts| counts.comparisons,
        }
    }

    pub fn meaning(self, lang: Lang) -> &'static str {
        match self {
            Self::Expanded => lang.pick(
                "Nodes whose successors the search has begun to produce. The goal is not expanded. The race's clock counts these.",
                "已开始生成后继的节点数。目标节点不算被扩展。竞速的时钟按它计数。",
            ),
            Self::Generated => lang.pick(
                "Successors produced, counted before the test for duplicates. The start is not counted. DFS, IDDFS and IDA* never produce the move that undoes the last, and count over all their rounds.",
                "生成的后继总数，在判重之前计数，不含初始节点。DFS、IDDFS 和 IDA* 不走回头路（不撤销上一步），各轮的计数累加。",
            ),
            Self::Stored => lang.pick(
                "The most states held in memory at once, the start included. Where DBFS's two sides meet, that state counts once. For a depth-first search it is the number of nodes on the longest path.",
                "内存中同时保存的状态数的最大值，含初始状态。DBFS 两端相遇的状态只算一次；对深度优先搜索，它就是最长路径上的节点数。",
            ),
            Self::Frontier => lang.pick(
                "The most states waiting at once in the queue (both, for DBFS), the stack or OPEN.",
                "队列（DBFS 为两个队列之和）、栈或 OPEN 表中同时等待的状态数的最大值。",
            ),
            Self::Comparisons => lang.pick(
                "States compared while scanning the list for a duplicate. A hash table needs about one look for each node generated.",
                "在线性表中逐个查找重复状态时的比较次数。改用哈希表，每生成一个节点大约只需查一次。",
            ),
        }
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct CountListProps {
    pub counts: Option<Counts>,
    pub comparisons: bool,
}

#[component]
pub(super) fn CountList(props: &CountListProps) -> Html {
    let shown = [Count::Expanded, Count::Generated, Count::Stored]
        .into_iter()
        .chain(props.comparisons.then_some(Count::Comparisons));
    let row = |count: Count| {
        let value = props
            .counts
            .map_or("–".to_owned(), |counts| number(count.getter()(&counts)));
        html! {
            <div class={format!("count count-{}", count.code())}>
                <dt><CountName {count} /></dt>
                <dd style={(count == Count::Expanded).then(|| format!("--digits:{}", value.len().max(6)))}>{ &value }</dd>
            </div>
        }
    };
    html! { <dl class="counts">{ for shown.map(row) }</dl> }
}

#[derive(Properties, PartialEq)]
struct CountNameProps {
    count: Count,
}

#[component]
fn CountName(&CountNameProps { count }: &CountNameProps) -> Html {
    let lang = use_lang();
    html! {
        <Menu class="term" button={html! { count.name(lang) }}>
            <p class="stack" role="status">{ count.meaning(lang) }</p>
        </Menu>
    }
}
