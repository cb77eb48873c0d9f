//! A lane's program, to read, copy or save. The step view and the lessons both show it.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::{
    base::{browser, kept, theme::use_lang},
    subject::{Language, Program},
    ui::{CopyButton, Icon, Segmented, labels},
};

/// The element that scrolls.
pub const CODE: &str = ".program > pre";
const CHOICE: &str = "program-language";

/// The language that this reader last chose.
pub fn last_language() -> Language {
    let index = kept::get::<usize>(CHOICE).unwrap_or(0);
    *Language::ALL.get(index).unwrap_or(&Language::Cpp)
}

#[derive(Properties, PartialEq)]
pub struct ProgramViewProps {
    pub program: Program,
    pub language: Language,
    pub onlanguage: Callback<Language>,
    /// Scrolled to the function that the pseudocode stands for.
    #[prop_or_default]
    pub opens_at_search: bool,
}

#[component]
pub fn ProgramView(props: &ProgramViewProps) -> Html {
    let (lang, program, language) = (use_lang(), &props.program, props.language);
    let (file, text) = (program.file_name(language), program.text(language, lang));
    let save = {
        let file = file.clone();
        // Without the mark, compilers and editors on Chinese Windows read UTF-8 as GBK.
        let mark = if text.is_ascii() { "" } else { "\u{FEFF}" };
        let marked = format!("{mark}{text}");
        move |_| browser::download(&file, "application/octet-stream", marked.as_bytes())
    };
    let onchange = props.onlanguage.reform(|index: usize| {
        kept::set(CHOICE, &index);
        Language::ALL[index]
    });
    let first = (program.search_line(language)).filter(|_| props.opens_at_search);
    let (pre, mark) = (use_node_ref(), use_node_ref());
    use_effect_with(file.clone(), {
        let (pre, mark) = (pre.clone(), mark.clone());
        move |_| {
            let top = mark.cast::<HtmlElement>().map_or(0, |own| own.offset_top());
            (pre.cast::<HtmlElement>()).inspect(|pre| pre.set_scroll_top(top));
        }
    });
    let line = |(index, (code, comment)): (usize, (&'static str, String))| {
        html! {
            <>
                if first == Some(index) { <b ref={&mark}>{ code }</b> } else { { code } }
                if !comment.is_empty() { <i>{ comment }</i> }
                { "\n" }
            </>
        }
    };
    html! {
        <div class="program">
            <div class="program-tools">
                <Segmented class="small" label={lang.pick("Programming language", "编程语言")} options={labels(Language::ALL.map(Language::title))} selected={language as usize} {onchange} />
                <CopyButton key={format!("{file} {}", lang.code())} class="small quiet" text={move |()| text.clone()} />
                <button type="button" class="button small quiet" onclick={save}>{ Icon::DOWNLOAD.html() }{ lang.pick("Save", "保存") }</button>
            </div>
            <pre ref={pre} class="scroll" tabindex="0" role="group" aria-label={file} translate="no">
                { for program.lines(language, lang).into_iter().enumerate().map(line) }
            </pre>
            <p class="hint"><code>{ program.command(language) }</code>{ " " }<span>{ lang.of(program.remark) }</span></p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct HandoutProps {
    pub program: Program,
    /// As the lesson's author wrote it. C++ is the default, so it gives way to the reader's choice.
    pub language: Language,
}

/// A program in a lesson, where no link holds the choice of language.
#[component]
pub fn Handout(HandoutProps { program, language }: &HandoutProps) -> Html {
    let chosen = use_state(|| match language {
        Language::Cpp => last_language(),
        other => *other,
    });
    let language = *chosen;
    html! { <ProgramView program={program.clone()} {language} onlanguage={move |own| chosen.set(own)} /> }
}
