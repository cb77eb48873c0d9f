//! The exact output, or what is wrong with the input.

use search_core::{
    contest::Cause,
    job::{JudgeOutput, MAX_OUTPUT_BYTES, Ruling},
    judge::ContestProblem,
};

use yew::prelude::*;

use super::RulingJob;
use crate::{
    base::{
        browser,
        i18n::{Lang, number},
    },
    tr,
    ui::{Alert, CopyButton, Icon, Progress, beginning},
    words::judge,
};

const SHOWN_LINES: usize = 500;

pub fn output_card(
    problem: ContestProblem,
    job: &RulingJob,
    input: &str,
    is_sample: bool,
    lang: Lang,
) -> Html {
    let label = match is_sample {
        true => lang.pick("Sample output", "样例输出"),
        false => lang.pick("Output", "输出"),
    };
    let mut tools = Html::default();
    let body = match &*job.value {
        Some(Ok(Ruling::Output(output))) => {
            tools = buttons(problem, job, lang);
            shown(problem, output, label, lang)
        }
        Some(Err(error)) => {
            let line = input.lines().nth(error.line - 1).filter(|_| error.cause != Cause::TooLong);
            let line: String = line.unwrap_or_default().chars().take(100).collect();
            html! {
                <Alert>
                    <p>{ judge::input_error(error, lang) }</p>
                    if !line.trim().is_empty() {
                        <code>{ line }</code>
                    }
                </Alert>
            }
        }
        _ => job.trouble(lang).unwrap_or_else(|| html! {
            <Progress label={lang.pick("Working out the answers…", "正在计算答案…")} onstop={&job.stop} />
        }),
    };
    html! {
        <section class="card stack judge-box">
            <div class="row wrap judge-tools"><h3 class="grow">{ label }</h3>{ tools }</div>
            { body }
        </section>
    }
}

fn buttons(problem: ContestProblem, job: &RulingJob, lang: Lang) -> Html {
    let ruling = job.value.clone();
    let text = Callback::from(move |()| match &*ruling {
        Some(Ok(Ruling::Output(output))) => output.text.clone(),
        _ => String::new(),
    });
    let save = {
        let text = text.clone();
        move |_| {
            browser::download(
                &format!("{problem}.out"),
                "text/plain",
                text.emit(()).as_bytes(),
            )
        }
    };
    html! {
        <>
            <CopyButton {text} />
            <button type="button" class="button" onclick={save}>{ Icon::DOWNLOAD.html() }{ lang.pick("Save", "保存") }</button>
        </>
    }
}

fn shown(problem: ContestProblem, output: &JudgeOutput, label: &'static str, lang: Lang) -> Html {
    let (lines, limit) = (number(output.lines as u64), MAX_OUTPUT_BYTES >> 20);
    let start = beginning(&output.text, SHOWN_LINES);
    let mut summary = judge::cases(output.cases, lang) + lang.pick(".", "。");
    if start.len() < output.text.len() {
        summary += &tr!(
            lang,
            " This is the start of {lines} lines; Copy and Save give them all.",
            "共 {lines} 行，这里只显示开头；复制或保存可得到全部内容。"
        );
    }
    html! {
        <>
            <pre class="scroll judge-output" tabindex="0" role="region" aria-label={label}>{ start }</pre>
            <p class="hint" role="status">{ summary }{ judge::reminder(problem, lang) }</p>
            if !output.is_whole {
                <Alert>{ tr!(lang, "The output stops at the page's limit of {limit} MiB. For all of it, run: ", "输出达到网页的 {limit} MiB 上限，已被截断。要得到完整输出，请运行：") }<code>{ format!("searchlab judge {problem}") }</code></Alert>
            }
        </>
    }
}
