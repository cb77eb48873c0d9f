//! Says in plain sentences how a race for a path stands.

use search_core::{race::Outcome, search::Failure};

use crate::{
    i18n::{Lang, decimal, number},
    tr,
};

/// A lane's title, and its outcome once it has one.
type Lane<'a> = (String, Option<&'a Outcome>);

pub(super) fn sentences(lanes: &[Lane], shortest: Option<usize>, lang: Lang) -> String {
    let named = |test: &dyn Fn(Option<&Outcome>) -> bool| {
        let lanes = lanes.iter().filter(|(_, outcome)| test(*outcome));
        lanes.map(|(title, _)| title.clone()).collect::<Vec<_>>()
    };
    let running = named(&|outcome| outcome.is_none());
    if running.len() == lanes.len() {
        return match lanes {
            [(title, _)] => lang.spaced(tr!(
                lang,
                "{title} expands one node at each tick of the clock.",
                "时钟每走一格，{title} 扩展一个节点。"
            )),
            _ => tr!(
                lang,
                "At each tick, every algorithm expands one node. Which will reach the goal first?",
                "时钟每走一格，每种算法各扩展一个节点。谁会最先到达目标？"
            ),
        };
    }
    let who = |names: &[String]| match names.len() {
        count @ 2.. if count == lanes.len() => everyone(count, lang),
        _ => lang.list(names),
    };
    let mut said = Vec::new();
    let mut lengths: Vec<usize> = lanes
        .iter()
        .filter_map(|(_, outcome)| outcome.and_then(Outcome::length))
        .collect();
    lengths.sort_unstable();
    lengths.dedup();
    for length in lengths {
        let who = who(&named(&|outcome| {
            outcome.and_then(Outcome::length) == Some(length)
        }));
        let moves = lang.moves(length);
        said.push(match shortest.filter(|&shortest| shortest < length) {
            Some(shortest) => tr!(
                lang,
                "{who} found {moves}, but {shortest} would do.",
                "{who}找到了 {moves}的解，而最短只需 {shortest} 步。"
            ),
            None => tr!(lang, "{who} found {moves}.", "{who}找到了 {moves}的解。"),
        });
    }
    for status in ["unsolvable", "stuck", "gave-up"] {
        let names = named(&|outcome| outcome.is_some_and(|outcome| outcome.status() == status));
        let who = who(&names);
        said.extend((!names.is_empty()).then(|| match status {
            "unsolvable" => tr!(
                lang,
                "{who} ran out of states, which proves that there is no solution.",
                "{who}穷尽了可达状态，证明此题无解。"
            ),
            "stuck" => tr!(lang, "{who} got stuck.", "{who}卡住了。"),
            _ => tr!(
                lang,
                "{who} reached a limit and gave up.",
                "{who}达到上限后放弃了。"
            ),
        }));
    }
    said.extend(match running.len() {
        0 => comparison(lanes, lang),
        1 => Some(tr!(
            lang,
            "{} is still searching.",
            "{}还在搜索。",
            who(&running)
        )),
        _ => Some(tr!(
            lang,
            "{} are still searching.",
            "{}还在搜索。",
            who(&running)
        )),
    });
    lang.spaced(said.join(" "))
}

pub fn everyone(count: usize, lang: Lang) -> String {
    let words = [
        ("Both", "两"),
        ("All three", "三"),
        ("All four", "四"),
        ("All five", "五"),
        ("All six", "六"),
    ];
    let (english, chinese) = words[(count - 2).min(words.len() - 1)];
    tr!(lang, "{english}", "{chinese}种算法都")
}

/// The most work beside the least, among the lanes that settled the question.
pub fn comparison(lanes: &[Lane], lang: Lang) -> Option<String> {
    let settled = lanes.iter().filter_map(|(title, outcome)| {
        let outcome =
            outcome.filter(|outcome| matches!(outcome.answer, Ok(_) | Err(Failure::Unsolvable)))?;
        Some((title, outcome.counts))
    });
    let settled: Vec<_> = settled.collect();
    let (slow, most) = settled
        .iter()
        .map(|(title, counts)| (title, counts.expanded))
        .max_by_key(|lane| lane.1)?;
    let (fast, least) = settled
        .iter()
        .map(|(title, counts)| (title, counts.expanded))
        .min_by_key(|lane| lane.1)?;
    let ratio = most as f64 / least.max(1) as f64;
    let nodes = number(most) + lang.pick(if most == 1 { " node" } else { " nodes" }, " 个节点");
    let work = if settled.len() == 1 {
        tr!(lang, "{slow} expanded {nodes}.", "{slow} 扩展了 {nodes}。")
    } else if most == least {
        tr!(
            lang,
            "{} expanded {nodes} each.",
            "{} 各扩展了 {nodes}。",
            lang.list(
                &settled
                    .iter()
                    .map(|lane| lane.0.clone())
                    .collect::<Vec<_>>()
            )
        )
    } else if ratio < 1.5 {
        tr!(
            lang,
            "{slow} expanded {nodes}, and {fast} {}.",
            "{slow} 扩展了 {nodes}，{fast} 扩展了 {} 个。",
            number(least)
        )
    } else {
        let times = if ratio < 10.0 {
            decimal(ratio, 1)
        } else {
            number(ratio.round() as u64)
        };
        tr!(
            lang,
            "{slow} expanded {times} times as many nodes as {fast}.",
            "{slow} 扩展的节点数是 {fast} 的 {times} 倍。"
        )
    };
    let scanning = settled.iter().find(|(_, counts)| counts.comparisons > 0);
    Some(scanning.map_or(work.clone(), |(title, counts)| {
        let comparisons = number(counts.comparisons);
        tr!(
            lang,
            "{work} {title} compared states {comparisons} times.",
            "{work}{title} 为判重比较了 {comparisons} 次。"
        )
    }))
}
