//! A button that saves slides made elsewhere, such as a lecture's, as one deck.

use std::rc::Rc;

use futures::future::LocalBoxFuture;
use yew::prelude::*;

use super::{
    exporter::{Exporter, Status},
    formats::Format,
    offer::{Content, Series},
    slide::{EM, Slide},
    task::{Made, Task},
};
use crate::{base::theme::use_appearance, draw::Look, share::file_name, ui::Icon};

#[derive(Properties, PartialEq)]
pub struct DeckButtonProps {
    pub label: AttrValue,
    /// Names the file.
    pub title: Option<AttrValue>,
    /// Called at each press.
    pub slides: Callback<Task, LocalBoxFuture<'static, Made<Vec<Slide>>>>,
}

/// The button, and after it a `div.deck-status`. The export stops if they leave the page.
#[component]
pub fn DeckButton(props: &DeckButtonProps) -> Html {
    let look = Look::new(use_appearance(), EM);
    let status = use_state_eq(|| Status::Idle(String::new()));
    let exporter = Exporter {
        lang: look.lang,
        status: status.setter(),
        running: use_mut_ref(|| None),
    };
    use_effect_with((), {
        let running = exporter.running.clone();
        |()| move || drop(running.take())
    });
    let is_busy = matches!(*status, Status::Busy(_));
    let onclick = {
        let (exporter, slides) = (exporter.clone(), props.slides.clone());
        let name = format!("{}.pptx", file_name(props.title.as_deref()));
        let deck = Content::Deck(Rc::new(move |task| {
            let slides = slides.emit(task);
            Box::pin(async { slides.await.map(Series::from) })
        }));
        // A disabled button would drop the focus.
        move |_| {
            if !is_busy {
                exporter.save(deck.clone(), Format::Pptx, name.clone(), look);
            }
        }
    };
    let onstop = Callback::from(move |()| exporter.stop());
    html! {
        <>
            <button type="button" class="button" aria-disabled={is_busy.to_string()} {onclick}>
                { Icon::DOWNLOAD.html() }{ &props.label }
            </button>
            <div class="deck-status">{ status.html(onstop, look.lang) }</div>
        </>
    }
}
