//! Editing an input as text, beside a pad on which it is drawn. The text is what both change.

use search_core::{problems::Subject, run::Searchable};
use yew::prelude::*;

use super::{complaint, on_subject, read};
use crate::{
    base::{
        browser,
        i18n::{Text, sentence},
        kept::use_kept,
        theme::use_lang,
    },
    problems::present,
    subject::EditorProps,
    ui::{Alert, Dialog, FileButton, FileText, Icon, IconButton, on_file_drop},
    words,
};

/// Undo forgets its oldest texts beyond this many bytes.
const UNDONE_BYTES: usize = 32 << 20;

pub struct Edit {
    pub text: String,
    /// Whether it goes on from the last edit, so that one undo takes back both.
    pub continues: bool,
}

/// What a problem's own pad is given.
#[derive(Clone, Properties, PartialEq)]
pub struct Pad {
    pub text: AttrValue,
    /// What the text reads as or, while it is wrong, what it last read as.
    pub subject: Subject,
    pub is_wrong: bool,
    pub onedit: Callback<Edit>,
}

#[derive(Clone, Properties, PartialEq)]
pub struct EditInputProps {
    pub editing: EditorProps,
    /// The subject as its editor writes it.
    pub text: AttrValue,
    pub label: Text,
    pub help: Text,
    pub pad: Callback<Pad, Html>,
    #[prop_or_default]
    pub class: Classes,
}

/// The button, and the editor that it opens.
#[component]
pub fn EditInput(props: &EditInputProps) -> Html {
    let lang = use_lang();
    let (is_open, open) =
        use_kept::<bool>(format!("editing/{}", props.editing.race.subject.name()));
    html! {
        <>
            <button type="button" class="button" onclick={open.reform(|_| true)}>
                { Icon::EDIT.html() }{ lang.pick("Edit input", "编辑输入") }
            </button>
            if is_open {
                <Editor input={props.clone()} onclose={open.reform(|()| false)} />
            }
        </>
    }
}

#[derive(Default)]
struct History {
    /// The texts before the present one, and those after it.
    texts: [Vec<AttrValue>; 2],
    is_typing: bool,
}

impl History {
    const BACK: usize = 0;
    const ON: usize = 1;

    fn leave(&mut self, text: AttrValue) {
        let [past, future] = &mut self.texts;
        past.push(text);
        future.clear();
        while past.iter().map(|text| text.len()).sum::<usize>() > UNDONE_BYTES {
            past.remove(0);
        }
    }

    fn go(&mut self, way: usize, from: AttrValue) -> Option<AttrValue> {
        let text = self.texts[way].pop()?;
        self.texts[1 - way].push(from);
        self.is_typing = false;
        Some(text)
    }
}

#[derive(Properties, PartialEq)]
struct DraftProps {
    input: EditInputProps,
    onclose: Callback<()>,
}

#[component]
fn Editor(DraftProps { input, onclose }: &DraftProps) -> Html {
    let (lang, subject, own) = (
        use_lang(),
        &input.editing.race.subject,
        input.text.to_string(),
    );
    // What was typed over this case, and not used, is there again the next time.
    let (draft, keep) = use_kept::<Option<[String; 2]>>(format!("editor/{}", subject.name()));
    let text = draft.and_then(|[case, typed]| (case == own).then_some(typed));
    let text = text.map_or(input.text.clone(), AttrValue::from);
    let show = keep.reform(move |typed| Some([own.clone(), typed]));
    let (file_error, history) = (use_state_eq(|| None), use_mut_ref(History::default));
    let read = use_memo(text.clone(), |text| read(subject, text));
    let last_good = use_mut_ref(|| subject.clone());
    if let Ok(case) = &*read {
        last_good.replace(case.clone());
    }

    let onedit = Callback::from({
        let (history, before, show) = (history.clone(), text.clone(), show.clone());
        let file_error = file_error.setter();
        move |Edit { text, continues }| {
            if !continues && before != text {
                history.borrow_mut().leave(before.clone());
            }
            history.borrow_mut().is_typing = false;
            file_error.set(None);
            show.emit(text);
        }
    });
    let oninput = {
        let (history, onedit) = (history.clone(), onedit.clone());
        move |event: InputEvent| {
            let is_paste = event.input_type() == "insertFromPaste";
            let continues = history.borrow().is_typing && !is_paste;
            onedit.emit(Edit {
                text: browser::value_of(&event),
                continues,
            });
            history.borrow_mut().is_typing = !is_paste;
        }
    };
    let onread = Callback::from({
        let (file_error, onedit) = (file_error.setter(), onedit.clone());
        move |read: FileText| match read {
            Ok(text) => onedit.emit(Edit {
                text,
                continues: false,
            }),
            Err(error) => file_error.set(Some(error)),
        }
    });
    let go = Callback::from({
        let (history, text) = (history.clone(), text.clone());
        move |way| {
            let other = history.borrow_mut().go(way, text.clone());
            other
                .into_iter()
                .for_each(|text| show.emit(text.to_string()));
        }
    });
    let onkeydown = {
        let go = go.clone();
        move |event: KeyboardEvent| {
            let way = match event.key().to_ascii_lowercase().as_str() {
                "z" if !event.shift_key() => History::BACK,
                "z" | "y" => History::ON,
                _ => return,
            };
            if event.ctrl_key() || event.meta_key() {
                event.prevent_default();
                go.emit(way);
            }
        }
    };
    let accept = {
        let (read, accept, onclose) = (read.clone(), on_subject(&input.editing), onclose.clone());
        move |_| {
            if let Ok(case) = &*read {
                keep.emit(None);
                onclose.emit(());
                accept.emit(case.clone());
            }
        }
    };

    let complaint = match (*file_error, &*read) {
        (Some(error), _) => Some(error.message(lang)),
        (None, read) => read.as_ref().err().map(|error| complaint(error, lang)),
    };
    let remarks = Result::as_ref(&read).map_or(Vec::new(), |case| case.given().notes);
    let remarks = remarks
        .iter()
        .map(|remark| sentence(&words::remark(remark, lang), lang));
    let (case, is_wrong) = (last_good.borrow().clone(), read.is_err());
    let pad = input.pad.emit(Pad {
        text: text.clone(),
        subject: case,
        is_wrong,
        onedit,
    });
    let travel = |icon, label: &'static str, way: usize| {
        html! { <IconButton {icon} {label} disabled={history.borrow().texts[way].is_empty()} onclick={go.reform(move |_| way)} /> }
    };
    let ondrop = on_file_drop(onread.clone());
    html! {
        <div class="contents" {onkeydown}>
            <Dialog class={classes!("demo-editor", input.class.clone())} title={present(subject).title(lang)} {onclose}>
                <div class="demo-editor-parts" ondragover={&ondrop} {ondrop}>
                    { pad }
                    <div class="stack">
                        <label class="field">
                            <span>{ lang.of(input.label) }</span>
                            <textarea class="input" rows="9" wrap="off" spellcheck="false" aria-invalid={is_wrong.to_string()} value={text.clone()} {oninput} />
                        </label>
                        if let Some(complaint) = complaint {
                            <Alert>{ complaint }</Alert>
                        }
                        { for remarks.map(|remark| html! { <p class="notice warning" role="status">{ remark }</p> }) }
                        <p class="hint">{ lang.of(input.help) }</p>
                    </div>
                </div>
                <div class="row wrap dialog-actions">
                    { travel(Icon::UNDO, lang.pick("Undo", "撤销"), History::BACK) }
                    { travel(Icon::REDO, lang.pick("Redo", "重做"), History::ON) }
                    <span class="grow" />
                    <FileButton label={lang.pick("Open a file", "打开文件")} {onread} />
                    <button type="button" class="button primary" disabled={is_wrong} onclick={accept}>
                        { lang.pick("Use this input", "使用这个输入") }
                    </button>
                </div>
            </Dialog>
        </div>
    }
}
