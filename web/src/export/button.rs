//! The header's button, which is all of Export that a page needs before it is pressed.

use yew::prelude::*;

use super::ExportDialog;
use crate::{
    app::{HandOver, IS_WHOLE},
    theme::use_lang,
    ui::Icon,
};

const ID: &str = "export";

#[component]
pub fn ExportButton() -> Html {
    let (lang, is_open) = (use_lang(), use_state(|| false));
    let (open, close) = (is_open.setter(), is_open.setter());
    html! {
        <>
            <button id={ID} type="button" class="button quiet" onclick={move |_| open.set(true)}>
                { Icon::DOWNLOAD.html() }<span class="label">{ lang.pick("Export", "导出") }</span>
            </button>
            if *is_open {
                if IS_WHOLE {
                    <ExportDialog onclose={move |()| close.set(false)} />
                } else {
                    <HandOver press={ID} />
                }
            }
        </>
    }
}
