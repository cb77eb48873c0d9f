//! Reading a text file that the user chooses or drops.

use search_core::{
    puzzle::{MAX_INPUT_BYTES, decode_text},
    text::is_garbled,
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{FileList, HtmlInputElement};
use yew::prelude::*;

use super::Icon;
use crate::{base::i18n::Lang, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Unreadable,
}

impl FileError {
    pub fn message(self, lang: Lang) -> String {
        let limit = MAX_INPUT_BYTES >> 20;
        match self {
            Self::TooLarge => tr!(
                lang,
                "The file is over the limit of {limit} MiB.",
                "文件超过了 {limit} MiB 的上限。"
            ),
            Self::Unreadable => tr!(lang, "The file could not be read.", "无法读取这个文件。"),
        }
    }
}

pub type FileText = Result<String, FileError>;

/// What a file that is neither UTF-8 nor UTF-16 is taken for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Legacy {
    /// Nothing, so that its reader can refuse it.
    #[default]
    Garbled,
    /// What a Chinese Excel saves as CSV. It is a guess, so it is for text that the user will see.
    Gbk,
}

#[wasm_bindgen]
extern "C" {
    type TextDecoder;
    #[wasm_bindgen(constructor, catch)]
    fn new(encoding: &str) -> Result<TextDecoder, JsValue>;
    #[wasm_bindgen(method)]
    fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
}

impl Legacy {
    fn decode(self, bytes: &[u8]) -> String {
        let text = decode_text(bytes);
        // Chinese has bytes past ASCII in pairs. In a Western code page they stand alone.
        let past_ascii = |width| {
            (bytes
                .windows(width)
                .filter(|run| run.iter().all(|byte| !byte.is_ascii())))
            .count()
        };
        if self == Self::Gbk && is_garbled(&text) && 3 * past_ascii(2) > past_ascii(1) {
            return TextDecoder::new("gb18030").map_or(text, |gbk| gbk.decode(bytes));
        }
        text
    }
}

fn read_first(files: Option<FileList>, legacy: Legacy, onread: Callback<FileText>) {
    let Some(file) = files.and_then(|files| files.get(0)) else {
        return;
    };
    if file.size() > MAX_INPUT_BYTES as f64 {
        return onread.emit(Err(FileError::TooLarge));
    }
    spawn_local(async move {
        let buffer = JsFuture::from(file.array_buffer()).await;
        let bytes = buffer.map(|buffer| js_sys::Uint8Array::new(&buffer).to_vec());
        onread.emit(
            bytes
                .map(|bytes| legacy.decode(&bytes))
                .map_err(|_| FileError::Unreadable),
        );
    });
}

/// A handler for both `ondragover` and `ondrop` of an element that takes a file.
pub fn on_file_drop(onread: Callback<FileText>) -> Callback<DragEvent> {
    on_legacy_file_drop(Legacy::default(), onread)
}

pub(super) fn on_legacy_file_drop(
    legacy: Legacy,
    onread: Callback<FileText>,
) -> Callback<DragEvent> {
    Callback::from(move |event: DragEvent| {
        let Some(transfer) = event.data_transfer() else {
            return;
        };
        if transfer.types().includes(&"Files".into(), 0) {
            event.prevent_default();
            event.stop_propagation();
            if event.type_() == "drop" {
                read_first(transfer.files(), legacy, onread.clone());
            }
        }
    })
}

#[derive(Properties, PartialEq)]
pub struct FileButtonProps {
    pub label: AttrValue,
    pub onread: Callback<FileText>,
    #[prop_or_default]
    pub legacy: Legacy,
}

#[component]
pub fn FileButton(props: &FileButtonProps) -> Html {
    let (legacy, onread) = (props.legacy, props.onread.clone());
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        read_first(input.files(), legacy, onread.clone());
        // Otherwise choosing the same file again would not be a change.
        input.set_value("");
    };
    html! {
        <label class="button">
            { Icon::FILE.html() }{ &props.label }
            <input type="file" class="visually-hidden" {onchange} />
        </label>
    }
}
