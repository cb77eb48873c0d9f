//! The judge view: a problem, an input, its exact output, and a check of the student's own.

mod cases;
mod check;
mod diagnosis;
mod draft;
mod list;
mod output;
mod statements;

use search_core::{
    contest::InputError,
    job::{Job, JudgeJob, Reply, Ruling, Wish},
    judge::ContestProblem,
};
use yew::prelude::*;

use crate::{
    base::theme::use_lang,
    engine::{JobState, use_job},
    scene::use_scene,
    tr,
    ui::{Alert, TextBox},
};
pub use diagnosis::DiagnosisView;
use list::BesideList;
use statements::{code, statement, title};

#[component]
pub fn JudgeView() -> Html {
    let (lang, scene) = (use_lang(), use_scene());
    let named = scene.states.judge.problem.clone();
    let problem = named
        .clone()
        .and_then(Result::ok)
        .unwrap_or(ContestProblem::Hdu1043);
    let [task, input, output] = statement(problem, lang);
    html! {
        <BesideList current={Some(problem)}>
            if let Some(Err(unknown)) = &named {
                <Alert>{ tr!(lang, "There is no problem called \"{}\". Choose one from the list.", "没有名为“{}”的题目，请从列表中选择。", unknown.trim().chars().take(40).collect::<String>()) }</Alert>
            }
            <section class="card judge-statement">
                <h2><span class="muted">{ code(problem) }</span>{ " " }{ title(problem, lang) }</h2>
                <p>{ with_code(task) }</p>
                <dl>
                    <dt>{ lang.pick("Input", "输入") }</dt><dd>{ with_code(input) }</dd>
                    <dt>{ lang.pick("Output", "输出") }</dt><dd>{ with_code(output) }</dd>
                </dl>
            </section>
            <div key={problem.name()} class="stack"><Workbench {problem} /></div>
        </BesideList>
    }
}

/// Text in which backquotes mark code.
fn with_code(text: &'static str) -> Html {
    let part = |(index, part): (usize, &'static str)| match index % 2 {
        0 => html! { { part } },
        _ => html! { <code>{ part }</code> },
    };
    text.split('`').enumerate().map(part).collect()
}

#[derive(Properties, PartialEq)]
struct WorkbenchProps {
    problem: ContestProblem,
}

#[component]
fn Workbench(&WorkbenchProps { problem }: &WorkbenchProps) -> Html {
    let lang = use_lang();
    let input = draft::use_draft(problem, draft::Side::Input, problem.sample());
    let job = use_ruling(problem, &input.settled, Some(Wish::Output));
    let (output, error) = match &*job.value {
        Some(Ok(Ruling::Output(output))) => (Some(output), None),
        Some(Err(error)) => (None, Some(error)),
        _ => (None, None),
    };
    let is_sample = input.text == problem.sample();
    let label = match is_sample {
        true => lang.pick("Sample input", "样例输入"),
        false => lang.pick("Input", "输入"),
    };
    let hint = lang.pick(
        "Paste the judge's input here, or drop a file.",
        "在此粘贴题目的输入，或拖入文件。",
    );
    let restore = input.set.reform(move |_| problem.sample().to_owned());
    html! {
        <>
            <div class="judge-pair">
                <section class="card stack">
                    <TextBox {label} {hint} text={input.text.clone()} onchange={&input.set} invalid={error.is_some()}>
                        <button type="button" class="button" disabled={is_sample} onclick={restore}>{ lang.pick("Sample", "样例") }</button>
                    </TextBox>
                </section>
                { output::output_card(problem, &job, &input.settled, is_sample, lang) }
            </div>
            <div class="judge-pair">
                <check::Check {problem} input={output.map(|_| input.settled.clone())} />
                if let Some(output) = output.filter(|output| output.cases > 0) {
                    <cases::Cases {problem} input={input.settled.clone()} count={output.cases} />
                }
            </div>
        </>
    }
}

type RulingJob = JobState<Option<Result<Ruling, InputError>>>;

#[hook]
fn use_ruling(problem: ContestProblem, input: &str, wish: Option<Wish>) -> RulingJob {
    let job = wish.map(|wish| {
        Job::Judge(JudgeJob {
            problem,
            input: input.into(),
            wish,
        })
    });
    use_job(job, |ruling, reply| {
        if let Reply::Judge(heard) = reply {
            *ruling = Some(*heard);
        }
    })
}
