//! The fields that choose a range of steps.

use yew::prelude::*;

use super::range::Range;
use crate::{
    base::{
        browser,
        choice::Choice,
        i18n::{Lang, number},
    },
    scene::Stride,
    subject::Recording,
    tr,
    ui::{Segmented, labels},
};

/// A range as it was typed.
#[derive(Clone, PartialEq)]
pub struct Draft {
    ends: [String; 2],
    stride: Stride,
}

impl Draft {
    pub fn of(Range { from, to, stride }: Range) -> Self {
        let ends = [from.to_string(), to.to_string()];
        Self { ends, stride }
    }

    pub fn read(&self, recording: &Recording, lang: Lang) -> Result<Range, String> {
        let end = recording.outline.outcome.counts.expanded;
        Range::read(&self.ends[0], &self.ends[1], self.stride, end, lang)
    }

    pub fn fields(&self, recording: &Recording, onchange: &Callback<Self>, lang: Lang) -> Html {
        let range = self.read(recording, lang);
        let field = |index: usize, label: &'static str| {
            let draft = self.clone();
            let oninput = onchange.reform(move |event: InputEvent| {
                let mut draft = draft.clone();
                draft.ends[index] = browser::value_of(&event);
                draft
            });
            html! {
                <label class="field">
                    <span>{ label }</span>
                    <input class="input" inputmode="numeric" autocomplete="off" maxlength="20" value={self.ends[index].clone()} {oninput} />
                </label>
            }
        };
        let (outline, layering) = (&recording.outline, recording.outline.layering);
        let strides = labels(Stride::ALL.iter().map(|by| by.title(layering, lang)));
        let onstride = onchange.reform({
            let ends = self.ends.clone();
            move |index: usize| Self {
                ends: ends.clone(),
                stride: Stride::ALL[index],
            }
        });
        let end = number(outline.outcome.counts.expanded);
        let note = match &range {
            Err(cause) => cause.clone(),
            Ok(range) => match range.steps(recording).map(number) {
                Some(count) => tr!(
                    lang,
                    "Steps in this range: {count}. The search ends at expansion {end}.",
                    "此范围共 {count} 步。整个搜索共扩展 {end} 次。"
                ),
                None => tr!(
                    lang,
                    "The search ends at expansion {end}.",
                    "整个搜索共扩展 {end} 次。"
                ),
            },
        };
        let by = lang.pick("Step by", "步长");
        html! {
            <div class="export-range">
                { field(0, lang.pick("From expansion", "起始（扩展次数）")) }
                { field(1, lang.pick("To expansion", "结束（扩展次数）")) }
                <div class="field">
                    <span>{ by }</span>
                    <Segmented label={by} options={strides} selected={self.stride as usize} onchange={onstride} />
                </div>
                <p class={classes!("hint", range.is_err().then_some("warning"))} aria-live="polite">{ note }</p>
            </div>
        }
    }
}
