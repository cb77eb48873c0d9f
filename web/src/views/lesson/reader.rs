//! One lesson. What follows a question stays hidden until the student has predicted and seen the run.

use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::{
    library::{Block, LESSONS},
    parts::{self, SceneFigure, button, feedback, keep_focus, link, page, remark},
    progress::{Progress, STUDY, Score},
};
use crate::{
    base::{i18n::Lang, kept::use_kept, theme::use_lang},
    problems,
    scene::{Scene, use_navigator},
    tr,
    ui::{Alert, Icon},
};

#[derive(Clone, Default, Serialize, Deserialize)]
struct Reading {
    /// The option picked for each question so far.
    picks: Vec<usize>,
    /// How many of those questions have had their run.
    watched: usize,
    /// Everything is on show, as a teacher preparing a class wants it.
    unfolded: bool,
    /// Counts the fresh starts, each of which gets fresh scenes.
    round: usize,
}

/// The pick of a question that was passed over.
const SKIPPED: usize = usize::MAX;

#[derive(Properties, PartialEq)]
pub(super) struct ReaderProps {
    pub index: usize,
}

#[component]
pub(super) fn Reader(&ReaderProps { index }: &ReaderProps) -> Html {
    let (lang, navigate) = (use_lang(), use_navigator());
    let (lesson, text) = (&LESSONS[index], LESSONS[index].text(lang));
    let key = format!("{STUDY}lesson/{}", lesson.name);
    let (reading, store) = use_kept::<Reading>(key.clone());
    let (blocks, is_finished) = unfold(text.blocks, &reading, &store, &key, lang);

    let pairs = text.answers().zip(&reading.picks);
    let score = Score {
        right: pairs.filter(|(right, pick)| right == *pick).count() as u32,
        of: text.answers().count() as u32,
    };
    let is_earned = is_finished && !reading.unfolded;
    use_effect_with(is_earned, move |&is_earned| {
        if is_earned {
            Progress::load().with_lesson(lesson.name, score).save();
        }
    });
    let (label, wanted) = if is_finished {
        let round = reading.round + 1;
        let afresh = Reading {
            round,
            ..Reading::default()
        };
        (lang.pick("Start again", "从头再来"), afresh)
    } else {
        let unfolded = Reading {
            unfolded: true,
            ..reading.clone()
        };
        (lang.pick("Show the whole lesson", "展开全文"), unfolded)
    };
    let onclick = store.reform(move |event| {
        if is_finished {
            keep_focus(&event);
        }
        wanted.clone()
    });
    let next = LESSONS.get(index + 1).map(|next| {
        let title = next.text(lang).title;
        let label =
            html! { <>{ tr!(lang, "Next: {title}", "下一课：{title}") }{ Icon::RIGHT.html() }</> };
        let class = if is_finished {
            "button primary"
        } else {
            "button quiet"
        };
        link(page(Some(next.name)), class, label)
    });
    let Score { right, of } = score;
    html! {
        <article class="lesson" lang={text.lang.tag()} tabindex="-1" onclick={move |event| follow_link(&event, &navigate)}>
            { parts::heading(text.title, lang) }
            <p class="lede">{ text.summary }</p>
            <div class="lesson-body" key={reading.round}>{ blocks }</div>
            <footer class="lesson-foot">
                if is_earned {
                    <b class="good">{ tr!(lang, "Lesson finished. You predicted {right} of {of}.", "本课学完了，{of} 个问题你猜对了 {right} 个。") }</b>
                }
                { button("button quiet", label, onclick) }
                { next }
            </footer>
        </article>
    }
}

/// The blocks that may be seen so far, and whether they are all there are.
fn unfold(
    blocks: &[Block],
    reading: &Reading,
    store: &Callback<Reading>,
    key: &str,
    lang: Lang,
) -> (Html, bool) {
    let (mut shown, mut asked, mut rest) = (Vec::new(), 0, blocks);
    let mut is_open = true;
    let place = |shown: &[Html]| format!("{key}/{}/{}", reading.round, shown.len());
    while let ([block, after @ ..], true) = (rest, is_open) {
        rest = after;
        let &Block::Question {
            prompt,
            options,
            right,
        } = block
        else {
            shown.push(plain_block(
                block,
                place(&shown),
                None,
                Html::default(),
                lang,
            ));
            continue;
        };
        let run = rest
            .first()
            .filter(|next| matches!(next, Block::Scene { .. }));
        rest = &rest[usize::from(run.is_some())..];
        let picked = (reading.picks.get(asked).copied()).or(reading.unfolded.then_some(SKIPPED));
        asked += 1;
        is_open =
            picked.is_some() && (run.is_none() || reading.watched >= asked || reading.unfolded);

        let onpick = store.reform({
            let reading = reading.clone();
            move |option| Reading {
                picks: [&reading.picks[..], &[option]].concat(),
                ..reading.clone()
            }
        });
        let onend = store.reform({
            let reading = reading.clone();
            move |()| Reading {
                watched: reading.watched.max(asked),
                ..reading.clone()
            }
        });
        let labels = options.iter().map(|option| raw(option)).collect();
        let rights = if is_open { &[right][..] } else { &[] };
        shown.push(html! {
            <div class="question card" role="group" aria-labelledby={format!("question-{asked}")}>
                <span class="badge">{ lang.pick("Predict", "猜一猜") }</span>
                <div class="prose" id={format!("question-{asked}")}>{ raw(prompt) }</div>
                { parts::choices(labels, picked, rights, &onpick) }
            </div>
        });
        let verdict = feedback(match picked {
            None => Html::default(),
            Some(pick) if is_open => verdict(pick, right, options[right], lang),
            Some(_) => {
                let onclick = onend.reform(|event| keep_focus(&event));
                button("button", lang.pick("Show the answer", "揭晓答案"), onclick)
            }
        });
        shown.push(match run.filter(|_| picked.is_some()) {
            Some(run) => plain_block(
                run,
                place(&shown),
                (!is_open).then_some(onend),
                verdict,
                lang,
            ),
            None => verdict,
        });
    }
    // Without keys, each new block would rebuild the scenes above it.
    let keyed = |(index, block): (usize, Html)| html! { <key={index}>{ block }</> };
    (shown.into_iter().enumerate().map(keyed).collect(), is_open)
}

fn verdict(pick: usize, right: usize, answer: &'static str, lang: Lang) -> Html {
    let (is_right, opening) = match pick {
        SKIPPED => (None, lang.pick("The answer: ", "答案：")),
        _ if pick == right => (Some(true), lang.pick("As you predicted: ", "猜对了：")),
        _ => (
            Some(false),
            lang.pick("Not this time. The answer: ", "没猜中。答案是："),
        ),
    };
    remark(is_right, html! { <>{ opening }<b>{ raw(answer) }</b></> })
}

/// `onend` is given to the scene that a prediction waits for, and `below` goes under a scene.
fn plain_block(
    block: &Block,
    place: String,
    onend: Option<Callback<()>>,
    below: Html,
    lang: Lang,
) -> Html {
    let (link, caption) = match *block {
        Block::Prose(html) | Block::Question { prompt: html, .. } => {
            return html! { <div class="prose">{ raw(html) }</div> };
        }
        Block::Boards { link } => (link, None),
        Block::Scene { link, caption } => (link, Some(caption)),
    };
    let (scene, errors) = Scene::from_link(link);
    match (errors.first(), caption) {
        (Some(error), _) => html! { <><Alert>{ error.message(lang) }</Alert>{ below }</> },
        (None, None) => {
            let subject = problems::present(&scene.race.subject);
            match subject.illustration().is_some_and(|own| own.is_map()) {
                true => html! { <div class="whole-map">{ subject.still(lang) }</div> },
                false => subject.still(lang),
            }
        }
        (None, Some(caption)) => {
            html! { <SceneFigure {scene} {caption} {place} awaited={onend.is_some()} onend={onend.unwrap_or_default()}>{ below }</SceneFigure> }
        }
    }
}

/// The build renders this HTML, and escapes any that the lesson's own text holds.
fn raw(html: &'static str) -> Html {
    Html::from_html_unchecked(html.into())
}

/// Opens a link in the prose without loading the page again, and so in the same language.
fn follow_link(event: &MouseEvent, navigate: &Callback<Scene>) {
    let anchor = (event.target_dyn_into::<web_sys::Element>())
        .and_then(|target| target.closest(".prose a[href^='?']").ok()?);
    if let Some(address) = anchor.and_then(|anchor| anchor.get_attribute("href"))
        && !(event.ctrl_key() || event.meta_key() || event.shift_key())
    {
        event.prevent_default();
        navigate.emit(Scene::from_link(&address).0);
    }
}
