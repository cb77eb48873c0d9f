//! One seed's problems on paper, with their answers on a page of their own.

use search_core::{
    exercise::{Attempt, Bet, Cost, Costs, Drill, Exercise, GraphOrder, Rule},
    puzzle::Boards,
};
use yew::prelude::*;

use super::{bet, costs, drill, hand, order, sentences, solvable, title_and_summary, use_outcomes};
use crate::{
    base::{
        browser,
        i18n::Lang,
        theme::{Appearance, Theme, use_lang},
    },
    problems::puzzle::{captioned, start_and_goal},
    tr,
    views::lesson::parts::button,
};

#[derive(Properties, PartialEq)]
pub(super) struct WorksheetProps {
    pub seed: u32,
}

#[component]
pub(super) fn Worksheet(&WorksheetProps { seed }: &WorksheetProps) -> Html {
    let lang = use_lang();
    let (bet, attempt) = (Bet::new(seed), Attempt::new(seed));
    let graph = use_memo(seed, |&seed| GraphOrder::new(seed));
    let race = use_outcomes(Some(bet.race.clone()));
    let solution = use_outcomes(Some(attempt.best_from_here()));
    let pair = |boards: &Boards| start_and_goal(boards.puzzle, &boards.start, &boards.goal, lang);
    let problem = |exercise: Exercise| match exercise {
        Exercise::Drill(rule) => {
            let drill = Drill::new(rule, seed).played();
            (
                drill_task(rule, lang).into(),
                pair(&drill.boards),
                drill_answer(&drill, lang),
            )
        }
        Exercise::Costs => {
            let costs = Costs::new(seed);
            let blanks = Cost::ALL.map(|cost| format!("{} = ______", costs::cost_name(cost, lang)));
            let figure = html! { <>{ costs::figure(&costs, lang) }{ in_a_row(blanks.into()) }</> };
            (
                costs::task(lang).into(),
                figure,
                costs::working(&costs, lang).into(),
            )
        }
        Exercise::Solvable => {
            let boards = Boards::maybe_solvable(seed);
            let task = sentences(
                &[solvable::task(lang), lang.pick("Say why.", "请说明理由。")],
                lang,
            );
            (
                task.into(),
                pair(&boards),
                solvable::working(&boards, lang).into(),
            )
        }
        Exercise::Bet => {
            let runners = bet::runners(&bet, lang)
                .into_iter()
                .map(|runner| format!("□ {runner}"));
            let boards = start_and_goal(bet.race.puzzle, &bet.race.start, &bet.race.goal, lang);
            let figure = html! { <>{ boards }{ in_a_row(runners.collect()) }</> };
            let answer = race.is_done().then(|| bet::result(&bet, &race.value, lang));
            (
                bet::task(bet.stake, lang).into(),
                figure,
                answer.unwrap_or_default().into(),
            )
        }
        Exercise::ByHand => {
            let task = lang.pick(
                "Reach the goal in as few moves as you can. Write down the tiles that you slide.",
                "用尽量少的步数走到目标状态，依次写出移动的数字。",
            );
            let answer =
                hand::way(&solution.value).map(|way| hand_answer(attempt.clone(), &way, lang));
            (
                task.into(),
                pair(&attempt.boards),
                answer.unwrap_or_default().into(),
            )
        }
        Exercise::Graph => order::on_paper(&graph, lang),
    };
    let (mut questions, mut answers) = (Vec::new(), Vec::new());
    for exercise in Exercise::ALL {
        let (task, figure, answer): (Html, Html, Html) = problem(exercise);
        let title = title_and_summary(Some(exercise), lang).0;
        let class = matches!(exercise, Exercise::Drill(_)).then_some("roomy");
        questions.push(html! { <li {class}><b>{ title }</b><p>{ task }</p>{ figure }</li> });
        answers.push(html! { <li><b>{ title }</b><div>{ answer }</div></li> });
    }
    let print = Callback::from(|_| _ = browser::window().print());
    html! {
        <div class="worksheet">
            <div class="worksheet-tools">
                { race.trouble(lang).or(solution.trouble(lang)) }
                if race.is_done() && solution.is_done() {
                    { button("button primary", lang.pick("Print", "打印"), print) }
                }
            </div>
            // Paper is white in either theme.
            <ContextProvider<Appearance> context={Appearance { lang, theme: Theme::Light }}>
                <section class="sheet">
                    <h3>{ tr!(lang, "Search Lab worksheet {seed}", "搜索实验室练习卷 {seed}") }<span>{ lang.pick("Name: ", "姓名：") }{ "________________" }</span></h3>
                    <p>{ lang.pick(
                        "In 1 to 4, draw the search tree and number the nodes in the order that they are expanded. Move the blank up, down, left, right, in that order, and leave out boards that are already in the tree.",
                        "第 1 至 4 题：画出解答树，并按扩展的先后给节点编号。空格按上、下、左、右的顺序移动，树中已有的状态不再画出。",
                    ) }</p>
                    <ol>{ for questions }</ol>
                </section>
                <section class="sheet answers">
                    <h3>{ tr!(lang, "Answers to worksheet {seed}", "练习卷 {seed} 参考答案") }</h3>
                    <ol>{ for answers }</ol>
                </section>
            </ContextProvider<Appearance>>
        </div>
    }
}

fn in_a_row(items: Vec<String>) -> Html {
    html! { <p class="blanks">{ for items.into_iter().map(|item| html! { <span>{ item }</span> }) }</p> }
}

/// On paper a problem needs one answer, so the ties are settled as the engine settles them.
fn drill_task(rule: Rule, lang: Lang) -> String {
    let ties = match rule {
        Rule::Bfs | Rule::Dfs => lang.pick(
            "In a tie, take the node generated first.",
            "并列时，取先生成的节点。",
        ),
        Rule::Dbfs => lang.pick(
            "If the sides are equal, take the goal’s; within a layer, the node generated first.",
            "两端一样多时选目标一端；同一层内，取先生成的节点。",
        ),
        Rule::Astar => lang.pick(
            "In a tie, take the node generated last.",
            "并列时，取最后生成的节点。",
        ),
    };
    sentences(&[&drill::rule_text(rule, lang), ties], lang)
}

fn drill_answer(drill: &Drill, lang: Lang) -> Html {
    let mut expanded = drill.picks.clone();
    // A* takes the goal from OPEN, but does not expand it.
    expanded.truncate(expanded.len() - usize::from(drill.rule == Rule::Astar));
    let board = |(turn, &node): (usize, &usize)| {
        let (turn, node) = (turn + 1, &drill.nodes[node]);
        let caption = match drill.rule {
            Rule::Astar => format!("{turn}: f={}+{}", node.g, node.h),
            _ => turn.to_string(),
        };
        captioned(drill.boards.puzzle, &node.board, &caption)
    };
    let (count, moves) = (
        expanded.len(),
        lang.moves(drill.length().unwrap_or(0) as usize),
    );
    html! {
        <>
            { tr!(lang, "It expands these {count} nodes, and finds a path of {moves}.", "依次扩展下面 {count} 个节点，找到 {moves}的路径。") }
            <div class="boards">{ for expanded.iter().enumerate().map(board) }</div>
        </>
    }
}

fn hand_answer(mut attempt: Attempt, way: &str, lang: Lang) -> String {
    let mut tiles = Vec::new();
    for letter in way.chars() {
        if let Some(cell) = attempt.cell_moved_by(letter) {
            tiles.push(attempt.board()[cell].to_string());
            attempt.slide(cell);
        }
    }
    let (moves, tiles) = (lang.moves(way.len()), tiles.join(lang.pick(", ", "、")));
    tr!(
        lang,
        "The shortest solution has {moves}. One such: {tiles}.",
        "最短的解有 {moves}，例如依次移动 {tiles}。"
    )
}
