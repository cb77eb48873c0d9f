//! The student's own output, and the verdict on it.

use search_core::{
    job::{Ruling, Wish},
    judge::Problem,
};
use yew::prelude::*;

use super::{
    cases::openings,
    draft::use_draft,
    text_box::{TextBox, beginning},
    use_ruling, words,
};
use crate::{
    theme::use_lang,
    tr,
    ui::{Icon, Progress},
};

#[derive(Properties, PartialEq)]
pub struct CheckProps {
    pub problem: Problem,
    /// `None` until the input is known to be good.
    pub input: Option<AttrValue>,
}

#[component]
pub fn Check(CheckProps { problem, input }: &CheckProps) -> Html {
    let (lang, problem) = (use_lang(), *problem);
    let output = use_draft(problem, "output", "");
    let has_both = input.is_some() && !output.settled.is_empty();
    let wish = has_both.then(|| Wish::Check(output.settled.to_string()));
    let job = use_ruling(problem, input.as_deref().unwrap_or_default(), wish);
    let verdict = match &*job.value {
        Some(Ok(Ruling::Check(Ok(count), _))) => html! {
            <p class="notice good">
                { Icon::CHECK.html() }
                <span><b>{ lang.pick("Accepted: ", "答案正确：") }</b>{ words::cases(*count, lang) }{ lang.pick(".", "全部通过。") }</span>
            </p>
        },
        Some(Ok(Ruling::Check(Err(wrong), case))) => html! {
            <div class="alert">
                { Icon::CLOSE.html() }
                <div class="stack grow">
                    <p><b>{ lang.pick("Wrong answer. ", "答案错误。") }</b>{ words::wrong_answer(wrong, lang) }{ words::reminder(problem, lang) }</p>
                    if let Some(case) = case {
                        <div class="row wrap">
                            <pre class="grow judge-case">{ beginning(&case.text, 8) }</pre>
                            { openings(problem, case, lang) }
                        </div>
                    }
                </div>
            </div>
        },
        _ if job.is_running() => {
            html! { <Progress label={lang.pick("Checking…", "正在检查…")} onstop={&job.stop} /> }
        }
        _ => job.trouble(lang).unwrap_or_default(),
    };
    let hint = lang.pick(
        "Paste what your program prints for this input. Any right answer is accepted.",
        "用这份输入运行你的程序，把输出粘贴到这里。答案不唯一时，任何一种都算对。",
    );
    html! {
        <section class="card stack judge-check">
            <TextBox label={lang.pick("Check your output", "检查你的输出")} {hint} text={output.text} onchange={output.set} />
            <div class="judge-verdict" role="status">{ verdict }</div>
            <p class="hint">
                { tr!(lang, "To search for an input that your program gets wrong: ", "想自动对拍、找出让程序出错的输入，请运行：") }
                <code>{ tr!(lang, "searchlab stress {problem} -- ./program", "searchlab stress {problem} -- ./程序") }</code>
            </p>
        </section>
    }
}
