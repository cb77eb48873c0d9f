//! The state that a lane is expanding, or one for each of its two sides.

use yew::prelude::*;

use crate::{
    draw::{Canvas, Hue, Look, Painter, Picture, Point, Rect},
    subject::{Shown, Subject},
    theme::use_lang,
    ui::use_motion,
};

/// Draws one state, or two with a caption each.
pub fn draw_states(
    subject: &Subject,
    states: &[Shown],
    painter: &mut dyn Painter,
    area: Rect,
    look: &Look,
) {
    let [_, _] = states else {
        return states
            .iter()
            .for_each(|shown| subject.draw_state(painter, area, look, shown));
    };
    let (aspect, gap) = (subject.aspect(), 0.35 * look.em);
    let caption = if area.width > 8.0 * look.em && area.height > 4.0 * look.em {
        1.1 * look.em
    } else {
        0.0
    };
    let board_in = |half: Rect| half.padded(0.0, 0.0, caption, 0.0).fit(aspect);
    let side_by_side =
        board_in(area.column(0, 2, gap)).width >= board_in(area.row(0, 2, gap)).width;
    let captions = [
        look.lang.pick("from start", "从起点"),
        look.lang.pick("from goal", "从目标"),
    ];
    for (side, shown) in states.iter().enumerate() {
        let board = board_in(if side_by_side {
            area.column(side, 2, gap)
        } else {
            area.row(side, 2, gap)
        });
        subject.draw_state(painter, board, look, shown);
        if caption > 0.0 {
            let at = Point::new(board.center().x, board.bottom() + 0.6 * caption);
            painter.text(at, captions[side], look.label().centered());
        }
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct StatesProps {
    pub subject: Subject,
    pub states: Vec<Vec<u8>>,
    pub hue: Hue,
}

#[component]
pub(super) fn States(props: &StatesProps) -> Html {
    let lang = use_lang();
    let (subject, states, hue) = (props.subject.clone(), props.states.clone(), Some(props.hue));
    let motion = use_motion(&states);
    let label: Vec<String> = states
        .iter()
        .map(|state| subject.describe_state(state, lang))
        .collect();
    let picture = Picture::new(move |painter, area, look| {
        let leaving = |side: usize| {
            motion
                .as_ref()
                .and_then(|(before, progress)| Some((&before.get(side)?[..], *progress)))
        };
        let shown = states.iter().enumerate().map(|(side, state)| Shown {
            state,
            hue,
            leaving: leaving(side),
        });
        draw_states(&subject, &shown.collect::<Vec<_>>(), painter, area, look);
    });
    html! { <Canvas class="lane-states" {picture} label={label.join("; ")} /> }
}
