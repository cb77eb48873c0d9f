//! The cases of an input, each with its answer and a way into its demonstration.

use search_core::{
    contest::CaseView,
    job::{Ruling, Wish},
    judge::ContestProblem,
    puzzle::Puzzle,
    race::PuzzleRace,
    text::whole_number,
};
use yew::prelude::*;

use super::use_ruling;
use crate::{
    base::{
        browser,
        i18n::{Lang, number},
        theme::use_lang,
    },
    scene::{Explainer, Scene, SceneLink, View},
    tr,
    ui::{Icon, IconButton, beginning},
};

const PAGE: usize = 8;

#[derive(Properties, PartialEq)]
pub struct CasesProps {
    pub problem: ContestProblem,
    pub input: AttrValue,
    /// At least 1.
    pub count: usize,
}

#[component]
pub fn Cases(props: &CasesProps) -> Html {
    let (lang, problem, count) = (use_lang(), props.problem, props.count);
    let wanted = use_state_eq(|| 0_usize);
    let first = (*wanted).min(count - 1);
    let job = use_ruling(
        problem,
        &props.input,
        Some(Wish::Cases(first..first + PAGE)),
    );
    let cases = match &*job.value {
        Some(Ok(Ruling::Cases(cases))) => cases.as_slice(),
        _ => &[],
    };
    let row = |case: &CaseView| {
        let text = beginning(&case.text, 5);
        let more = |continues: bool| if continues { "…" } else { "" };
        let answer = case.answer.join("\n");
        html! {
            <tr>
                <th scope="row" class="number">{ case.number }</th>
                <td><pre class="judge-case">{ text }{ more(text.len() < case.text.len()) }</pre></td>
                <td>
                    if answer.is_empty() {
                        <span class="hint">{ lang.pick("an empty line", "空行") }</span>
                    } else {
                        <pre class="judge-answer">{ answer }{ if case.answer_continues { "\n…" } else { "" } }</pre>
                    }
                </td>
                <td><div class="row">{ openings(problem, case, lang) }</div></td>
            </tr>
        }
    };
    // Written only when the page turns: a reply that renders again must not undo the typing.
    let (field, has_pages) = (use_node_ref(), count > PAGE || first > 0);
    use_effect_with(
        (field.clone(), first, *wanted, has_pages),
        |(field, first, ..)| {
            if let Some(input) = field.cast::<web_sys::HtmlInputElement>() {
                input.set_value(&(first + 1).to_string());
            }
        },
    );
    let go = Callback::from(move |index| wanted.set(index));
    let typed = go.filter_reform(|event: Event| {
        whole_number::<usize>(&browser::value_of(&event))?.checked_sub(1)
    });
    let total = number(count as u64);
    html! {
        <section class="card stack judge-cases">
            <div class="row wrap judge-tools">
                <h3 class="grow">{ lang.pick("Watch a case", "演示某一组数据") }</h3>
                if has_pages {
                    <IconButton icon={Icon::LEFT} label={lang.pick("Earlier cases", "上一页")} disabled={first == 0} onclick={go.reform(move |_| first.saturating_sub(PAGE))} />
                    <input ref={field} class="input small" inputmode="numeric" autocomplete="off" aria-label={lang.pick("First case shown", "从第几组开始显示")} onchange={move |event| _ = typed.emit(event)} />
                    <span class="hint">{ tr!(lang, "of {total}", "共 {total} 组") }</span>
                    <IconButton icon={Icon::RIGHT} label={lang.pick("Later cases", "下一页")} disabled={first + PAGE >= count} onclick={go.reform(move |_| first + PAGE)} />
                }
            </div>
            { job.trouble(lang).unwrap_or_default() }
            <table class="table">
                <thead>
                    <tr>
                        <th class="number">{ lang.pick("Case", "组") }</th>
                        <th>{ lang.pick("Input", "输入") }</th>
                        <th>{ lang.pick("Answer", "答案") }</th>
                        <th>{ lang.pick("Open in", "打开演示") }</th>
                    </tr>
                </thead>
                <tbody>{ for cases.iter().map(row) }</tbody>
            </table>
        </section>
    }
}

/// Links to the demonstrations that can show a case.
pub fn openings(problem: ContestProblem, case: &CaseView, lang: Lang) -> Html {
    let link = |name: &str, scene: Scene| {
        let label = tr!(lang, "Case {}: {name}", "第 {} 组：{name}", case.number);
        html! { <SceneLink class="button small" {scene} {label}>{ name.to_owned() }</SceneLink> }
    };
    let race_name = View::Race.title(lang);
    let Some(boards) = case.route.clone() else {
        let pairs = [
            ("puzzle", problem.demonstration().unwrap_or_default()),
            ("input", &case.text),
        ];
        let (scene, errors) =
            Scene::from_pairs(pairs.map(|(name, value)| (name.into(), value.into())));
        return match errors.first().map(|error| error.message(lang)) {
            Some(cause) => {
                html! { <span class="hint">{ tr!(lang, "Cannot be shown: {cause}", "无法演示：{cause}") }</span> }
            }
            None => link(race_name, scene),
        };
    };
    let mut race = PuzzleRace::on(boards);
    if problem == ContestProblem::Hdu3567 {
        // In this order, BFS finds the very path that the judge wants.
        race.algos[0] = "bfs:order=dlru".into();
    }
    let demo = if race.puzzle == Puzzle::Magic {
        Explainer::MagicTable
    } else {
        Explainer::Solvability
    };
    let explained = link(demo.short_title(lang), demo.scene(race.clone()));
    if problem == ContestProblem::Hdu4021 {
        return explained;
    }
    html! { <>{ link(race_name, Scene::new(View::Race, race)) }{ explained }</> }
}
