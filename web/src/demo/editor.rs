//! Editing a demonstration's input: as text, and by painting where it is a grid.

use std::rc::Rc;

use search_core::{
    demo::{Case, Demo, Trail},
    trace::Notes,
};
use yew::prelude::*;

use super::{about, grid_painter::GridPainter, show, show::Sight, title};
use crate::{
    browser,
    draw::{Canvas, Hue, Picture},
    judge::words,
    theme::use_lang,
    ui::{Alert, Dialog, FileButton, FileText, on_file_drop},
};

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    pub demo: Demo,
    /// Hears the new input, in the notation of links.
    pub onaccept: Callback<String>,
    pub onclose: Callback<()>,
}

#[component]
pub fn Editor(
    EditorProps {
        demo,
        onaccept,
        onclose,
    }: &EditorProps,
) -> Html {
    let (lang, kind) = (use_lang(), demo.kind);
    let text = use_state_eq(|| AttrValue::from(kind.judge_text(&demo.input)));
    let file_error = use_state_eq(|| None);
    let read = use_memo((*text).clone(), |text| kind.read(text));
    // While the text is wrong, the picture keeps the last case that was right.
    let last_good = use_mut_ref(|| None);
    if let Ok(case) = &*read {
        last_good.replace(Some(Rc::new(case.clone())));
    }
    let onread = Callback::from({
        let (text, file_error) = (text.setter(), file_error.setter());
        move |read: FileText| {
            file_error.set(read.as_ref().err().copied());
            read.into_iter().for_each(|read| text.set(read.into()));
        }
    });
    let onpaint = onread.reform(move |case: Case| Ok(kind.judge_text(&case.notation())));
    let accept = {
        let (read, onaccept, onclose) = (read.clone(), onaccept.clone(), onclose.clone());
        move |_| {
            if let Ok(case) = &*read {
                onaccept.emit(case.notation());
                onclose.emit(());
            }
        }
    };
    let complaint = match (*file_error, &*read) {
        (Some(error), _) => Some(error.message(lang)),
        (None, Err(error)) => Some(words::input_error(error, lang)),
        (None, Ok(_)) => None,
    };
    let picture = last_good.borrow().clone().map(|case| match *case {
        Case::Oil(_) | Case::Maze(_) => html! { <GridPainter {case} onchange={onpaint} /> },
        _ => html! { <Canvas class="demo-preview" picture={preview(&case)} label={title(kind, lang)} /> },
    });
    let ondrop = on_file_drop(onread.clone());
    html! {
        <Dialog class="demo-editor" title={title(kind, lang)} {onclose}>
            <div class="demo-editor-parts" ondragover={&ondrop} {ondrop}>
                { picture }
                <div class="stack">
                    <label class="field">
                        <span>{ lang.pick("One case, as the judge writes it", "一组数据（评测系统的格式）") }</span>
                        <textarea
                            class="input"
                            rows="9"
                            wrap="off"
                            spellcheck="false"
                            aria-invalid={read.is_err().to_string()}
                            value={(*text).clone()}
                            oninput={onread.reform(|event: InputEvent| Ok(browser::value_of(&event)))}
                        />
                    </label>
                    <p class="hint">{ lang.of(about(kind).format) }</p>
                    if let Some(complaint) = complaint {
                        <Alert>{ complaint }</Alert>
                    }
                </div>
            </div>
            <div class="row dialog-actions">
                <FileButton label={lang.pick("Open a file", "打开文件")} {onread} />
                <button type="button" class="button primary" disabled={read.is_err()} onclick={accept}>
                    { lang.pick("Use this input", "使用这个输入") }
                </button>
            </div>
        </Dialog>
    }
}

/// A case before any search.
pub fn preview(case: &Case) -> Picture {
    let show = show(case.clone());
    Picture::new(move |painter, area, look| {
        let sight = Sight {
            variant: "",
            hue: Hue::Blue,
            trail: Trail::ROOT,
            notes: Notes::default(),
            is_end: false,
        };
        show.draw(painter, area, look, &sight);
    })
}
