//! Playing a lane's answer on its board.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    i18n::{Lang, number},
    theme::use_lang,
    tr,
    ui::{Icon, IconButton},
};

const MOVE_MILLISECONDS: u32 = 450;
/// A depth-first answer can have a million moves, so they are listed a page at a time.
const PAGE: usize = 48;

#[derive(Properties, PartialEq)]
pub(super) struct SolutionProps {
    pub moves: AttrValue,
    /// The number of moves made on the board.
    pub made: usize,
    pub onchange: Callback<usize>,
}

#[component]
pub(super) fn Solution(props: &SolutionProps) -> Html {
    let lang = use_lang();
    let (made, length) = (props.made, props.moves.len());
    let wanted = use_state_eq(|| true);
    let playing = *wanted && made < length;
    use_effect_with((playing, made), {
        let onchange = props.onchange.clone();
        move |_| {
            let timer =
                playing.then(|| Timeout::new(MOVE_MILLISECONDS, move || onchange.emit(made + 1)));
            move || drop(timer)
        }
    });
    let go = |made: usize, play: bool| {
        let wanted = wanted.setter();
        props.onchange.reform(move |_: MouseEvent| {
            wanted.set(play);
            made
        })
    };
    let (icon, label, toggle) = match (playing, made < length) {
        (true, _) => (
            Icon::PAUSE,
            lang.pick("Pause the solution", "暂停演示"),
            go(made, false),
        ),
        (false, true) => (
            Icon::PLAY,
            lang.pick("Play the solution", "继续演示"),
            go(made, true),
        ),
        (false, false) => (
            Icon::REPLAY,
            lang.pick("Play the solution again", "重新演示"),
            go(0, true),
        ),
    };
    let first = made.saturating_sub(1) / PAGE * PAGE;
    let letter = |(index, letter): (usize, char)| {
        let class = classes!(
            (index < made).then_some("made"),
            (index + 1 == made).then_some("last")
        );
        html! { <span {class}>{ letter }</span> }
    };
    let (shown, total) = (number(made as u64), number(length as u64));
    let hint = key_to_moves(&props.moves, lang);
    html! {
        <div class="solution">
            <div class="row wrap">
                <IconButton class="small" icon={Icon::LEFT} label={lang.pick("Previous move", "上一步")} onclick={go(made.saturating_sub(1), false)} />
                <IconButton class="small" {icon} {label} onclick={toggle} />
                <IconButton class="small" icon={Icon::RIGHT} label={lang.pick("Next move", "下一步")} onclick={go(length.min(made + 1), false)} />
                <span>{ tr!(lang, "Move {shown} of {total}", "第 {shown} / {total} 步") }</span>
            </div>
            <p class="moves">
                { (first > 0).then_some("…") }
                { for props.moves.chars().enumerate().skip(first).take(PAGE).map(letter) }
                { (first + PAGE < length).then_some("…") }
            </p>
            <p class="hint">{ hint }</p>
        </div>
    }
}

/// What the letters of `moves` mean.
pub fn key_to_moves(moves: &str, lang: Lang) -> &'static str {
    match moves.chars().next() {
        Some('A'..='C') => lang.pick(
            "A swaps the rows, B rotates them, C turns the middle.",
            "A 交换上下两行，B 循环右移，C 顺时针旋转中间四格。",
        ),
        _ => lang.pick(
            "The blank goes up, down, left or right.",
            "u、d、l、r 表示空格向上、下、左、右移动。",
        ),
    }
}
