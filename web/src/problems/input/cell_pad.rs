//! A sheet that lies over a picture of cells, and turns mouse, finger and keys into strokes on them.

use web_sys::Element;
use yew::prelude::*;

use crate::{
    base::theme::use_lang,
    draw::{Cells, Measure, Point, Rect, use_measure},
};

/// The cells that a stroke has newly touched, in order.
pub struct Dab {
    pub cells: Vec<usize>,
    pub begins: bool,
}

#[derive(Properties, PartialEq)]
pub struct CellPadProps {
    pub rows: usize,
    pub columns: usize,
    /// The part of the picture that the cells are fitted into, given its area and its em. All, by default.
    #[prop_or_default]
    pub within: Option<Callback<(Rect, f64), Rect>>,
    pub ondab: Callback<Dab>,
    /// A cell in words. Without it, the sheet takes no keys.
    #[prop_or_default]
    pub describe: Option<Callback<usize, String>>,
}

/// It fills its positioned parent.
#[component]
pub fn CellPad(props: &CellPadProps) -> Html {
    let (lang, node, &CellPadProps { rows, columns, .. }) = (use_lang(), use_node_ref(), props);
    let Measure { area, em, .. } = use_measure(&node);
    let area = props
        .within
        .as_ref()
        .map_or(area, |within| within.emit((area, em)));
    let cells = Cells::new(area, rows, columns);
    let (cursor, last) = (use_state_eq(|| 0), use_mut_ref(|| None::<Point>));
    let at = (*cursor).min(rows * columns - 1);
    let onpointer = Callback::from({
        let (ondab, cursor, node) = (props.ondab.clone(), cursor.setter(), node.clone());
        move |event: PointerEvent| {
            let point = Point::new(event.offset_x().into(), event.offset_y().into());
            let begins = event.type_() == "pointerdown";
            if begins {
                last.replace(cells.under(point).map(|_| point));
                let _ = node
                    .cast::<Element>()
                    .map(|sheet| sheet.set_pointer_capture(event.pointer_id()));
            }
            let Some(from) = last.take().filter(|_| event.buttons() & 1 == 1) else {
                return;
            };
            last.replace(Some(point));
            let dabs = (2.0 * from.distance(point) / cells.side) as u32 + 1;
            let dab = |index| cells.under(from.towards(point, f64::from(index) / f64::from(dabs)));
            let cells: Vec<usize> = (1..=dabs).filter_map(dab).collect();
            if let Some(&cell) = cells.last() {
                cursor.set(cell);
                ondab.emit(Dab { cells, begins });
            }
        }
    });
    let onkeydown = {
        let ondab = props.ondab.clone();
        move |event: KeyboardEvent| {
            let (row, column) = (at / columns, at % columns);
            let (row, column) = match event.key().as_str() {
                "ArrowUp" => (row.saturating_sub(1), column),
                "ArrowDown" => (row + 1, column),
                "ArrowLeft" => (row, column.saturating_sub(1)),
                "ArrowRight" => (row, column + 1),
                " " | "Enter" => {
                    ondab.emit(Dab {
                        cells: vec![at],
                        begins: true,
                    });
                    (row, column)
                }
                _ => return,
            };
            event.prevent_default();
            cursor.set(row.min(rows - 1) * columns + column.min(columns - 1));
        }
    };
    let Some(describe) = &props.describe else {
        return html! { <div ref={node} class="cell-pad" onpointerdown={&onpointer} onpointermove={onpointer} /> };
    };
    let help = lang.pick(
        "Click or drag to paint; or use the arrow keys and Space.",
        "点击或拖动即可涂画，也可以用方向键和空格键。",
    );
    let ring = cells.cell(at);
    let [x, y, side] = [ring.x, ring.y, ring.width].map(|px| px.round() as i32);
    html! {
        <div ref={node} class="cell-pad" tabindex="0" role="application" aria-label={help} onpointerdown={&onpointer} onpointermove={onpointer} {onkeydown}>
            <span class="cell-cursor" style={format!("left:{x}px;top:{y}px;width:{side}px;height:{side}px")} />
            <span class="visually-hidden" role="status">{ describe.emit(at) }</span>
        </div>
    }
}
