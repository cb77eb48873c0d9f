//! What was read of a trace, and what was skipped.

use search_core::explain::{Line, Reading};
use yew::prelude::*;

use crate::{
    base::i18n::{Lang, number},
    tr,
};

pub fn shown(reading: &Reading, lang: Lang) -> Html {
    let states = lang.counted(reading.states as u128, ["state", "states", "个状态"]);
    let skipped = lang.counted(reading.skipped as u128, ["line", "lines", "行"]);
    let convention = reading.convention;
    let notes = [
        (
            convention.has_column_first,
            lang.pick(
                "Cells were read as column, then row.",
                "格子按“列，行”读入。",
            ),
        ),
        (
            convention.counts_from_one,
            lang.pick(
                "Rows and columns were counted from 1.",
                "行号和列号从 1 算起。",
            ),
        ),
        (
            convention.is_by_rows,
            lang.pick(
                "Boards were read row by row, not clockwise.",
                "魔板按行读入，而不是按顺时针。",
            ),
        ),
    ];
    let row = |line: &Line| {
        let steps = match line
            .steps
            .map(|steps| steps.map(|step| number(step as u64)))
        {
            Some([first, last]) if first == last => tr!(lang, "step {first}", "第 {first} 步"),
            Some([first, last]) => tr!(lang, "steps {first}–{last}", "第 {first}–{last} 步"),
            None => tr!(lang, "skipped", "已跳过"),
        };
        let class = classes!(
            line.steps.is_none().then_some("muted"),
            (Some(line.number) == reading.wrong_line).then_some("wrong")
        );
        html! { <tr {class}><td class="number">{ number(line.number as u64) }</td><td>{ steps }</td><td><code>{ &line.text }</code></td></tr> }
    };
    html! {
        <details class="reading">
            <summary>
                { tr!(lang, "Read {states}, skipped {skipped}.", "读入 {states}，跳过 {skipped}。") }
                { for notes.iter().filter(|note| note.0).map(|note| format!("{}{}", lang.pick(" ", ""), note.1)) }
            </summary>
            <div class="scroll" tabindex="0" role="region" aria-label={lang.pick("What was read", "读入的内容")}>
                <table class="table">
                    <thead><tr><th class="number">{ lang.pick("Line", "行") }</th><th>{ lang.pick("Read as", "读作") }</th><th>{ lang.pick("Text", "原文") }</th></tr></thead>
                    <tbody>{ for reading.sample.iter().map(row) }</tbody>
                </table>
            </div>
            <p class="hint">{ lang.pick("Of a long text, these are the first and last lines, and those around a wrong step.", "文本较长时，这里只列出开头、结尾和出错处附近的几行。") }</p>
        </details>
    }
}
