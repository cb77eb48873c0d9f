//! Says in plain sentences how a race between variants stands.

use search_core::{race::Outcome, search::Failure};

use super::{Demonstration, show::Show};
use crate::{
    i18n::{Lang, number},
    subject::{Ending, Raced, comparison, everyone},
    tr,
};

/// Whether the search answered the question. "There is no way" is an answer.
pub fn is_settled(outcome: &Outcome) -> bool {
    matches!(outcome.answer, Ok(_) | Err(Failure::Unsolvable))
}

/// The right answer, if this one is not it.
fn missed<'a>(outcome: &Outcome, best: Option<&'a str>) -> Option<&'a str> {
    best.filter(|&best| outcome.answer.as_deref() != Ok(best))
}

pub fn ending(show: &dyn Show, outcome: &Outcome, best: Option<&str>, lang: Lang) -> Ending {
    if !is_settled(outcome) {
        let limit = number(outcome.counts.generated);
        return Ending {
            text: tr!(lang, "Gave up", "已放弃"),
            note: Some(tr!(
                lang,
                "at the limit of {limit} generated",
                "达到生成 {limit} 个节点的上限"
            )),
            is_good: false,
        };
    }
    let note = missed(outcome, best).map(|best| tr!(lang, "the best is {best}", "最优解是 {best}"));
    let mut text = show.answer(outcome, lang);
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    Ending {
        text,
        is_good: note.is_none(),
        note,
    }
}

pub fn sentences(
    demo: &Demonstration,
    outcomes: &[Option<&Outcome>],
    best: Option<&str>,
    lang: Lang,
) -> String {
    let titles = demo.lanes(lang).into_iter().map(|lane| lane.title);
    let lanes: Vec<_> = titles.zip(outcomes.iter().copied()).collect();
    if outcomes.iter().all(Option::is_none) {
        return match &lanes[..] {
            [_] => tr!(
                lang,
                "One node is expanded at each tick of the clock.",
                "时钟每走一格，扩展一个节点。"
            ),
            _ => tr!(
                lang,
                "At each tick, every variant expands one node. Which will finish first?",
                "时钟每走一格，每种算法各扩展一个节点。谁会最先结束？"
            ),
        };
    }
    // Lanes of which the same can be said share a sentence. Those still running come last.
    let news = |outcome: Option<&Outcome>| Some(report(&*demo.show, outcome?, best, lang));
    let mut groups: Vec<(Option<String>, Vec<String>)> = Vec::new();
    for (title, outcome) in &lanes {
        let news = news(*outcome);
        match groups.iter_mut().find(|group| group.0 == news) {
            Some((_, titles)) => titles.push(title.clone()),
            None => groups.push((news, vec![title.clone()])),
        }
    }
    let running = groups.iter().position(|group| group.0.is_none());
    let running = running.map(|index| groups.remove(index).1);
    let who = |titles: &[String]| match titles.len() {
        count @ 2.. if count == lanes.len() => everyone(count, lang),
        _ => lang.list(titles),
    };
    let say = |(news, titles): &(Option<String>, Vec<String>)| {
        who(titles) + news.as_deref().unwrap_or_default()
    };
    let mut said: Vec<String> = groups.iter().map(say).collect();
    said.extend(match running {
        Some(titles) => {
            let verb = if titles.len() == 1 { "is" } else { "are" };
            Some(tr!(
                lang,
                "{} {verb} still searching.",
                "{}还在搜索。",
                who(&titles)
            ))
        }
        None => moral(demo, &lanes, best, lang),
    });
    let text = said.join(lang.pick(" ", ""));
    lang.spaced(text)
}

/// What follows a lane's name.
fn report(show: &dyn Show, outcome: &Outcome, best: Option<&str>, lang: Lang) -> String {
    if !is_settled(outcome) {
        return tr!(
            lang,
            " reached the node limit and gave up.",
            "达到节点上限后放弃了。"
        );
    }
    let answer = show.answer(outcome, lang);
    match missed(outcome, best) {
        Some(best) => tr!(
            lang,
            " found {answer}, but the best is {best}.",
            "得出{answer}，而最优解是 {best}。"
        ),
        None => tr!(lang, " found {answer}.", "得出{answer}。"),
    }
}

/// Compares the work of the lanes that are right.
fn moral(
    demo: &Demonstration,
    lanes: &[(String, Option<&Outcome>)],
    best: Option<&str>,
    lang: Lang,
) -> Option<String> {
    let (mut right, mut variants) = (Vec::new(), Vec::new());
    for (index, lane) in lanes.iter().enumerate() {
        let outcome = lane
            .1
            .filter(|outcome| is_settled(outcome) && missed(outcome, best).is_none());
        variants.extend(outcome.map(|outcome| (demo.variant(index).code, outcome)));
        // No work at all cannot be put as a ratio.
        right.extend(
            outcome
                .filter(|outcome| outcome.counts.expanded > 0)
                .map(|_| lane.clone()),
        );
    }
    let said = [comparison(&right, lang), demo.show.remark(&variants, lang)];
    said.into_iter()
        .flatten()
        .reduce(|first, second| first + lang.pick(" ", "") + &second)
}
