//! Components that show a [`Picture`].

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, HtmlCanvasElement, ResizeObserver};
use yew::prelude::*;

use super::{CanvasPainter, Look, Picture, Point, Rect, to_svg};
use crate::{browser, theme::use_appearance};

#[derive(Properties, PartialEq)]
pub struct SvgProps {
    pub picture: Picture,
    /// The size that the picture is drawn at. CSS may scale it.
    pub width: f64,
    pub height: f64,
    /// What a screen reader says.
    pub label: AttrValue,
    #[prop_or_default]
    pub class: Classes,
}

/// A small picture, as SVG.
#[component]
pub fn Svg(props: &SvgProps) -> Html {
    let look = Look::new(use_appearance(), 16.0);
    let markup = to_svg(&props.picture, props.width, props.height, &look);
    html! {
        <span class={classes!("svg", props.class.clone())} role="img" aria-label={&props.label}>
            { Html::from_html_unchecked(markup.into()) }
        </span>
    }
}

/// A place on a [`Canvas`], with what its picture was given, so that a view can test for a hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub at: Point,
    pub area: Rect,
    pub look: Look,
}

#[derive(Properties, PartialEq)]
pub struct CanvasProps {
    pub picture: Picture,
    /// What a screen reader says.
    pub label: AttrValue,
    /// CSS gives the element its size; the picture never does.
    #[prop_or_default]
    pub class: Classes,
    /// Hears where the mouse or a finger is, and `None` when the mouse leaves.
    #[prop_or_default]
    pub onpoint: Option<Callback<Option<Pointer>>>,
    /// Hears the picture's area, at first and after each change.
    #[prop_or_default]
    pub onresize: Callback<Rect>,
}

/// A picture on a canvas that fills its box, sharp at any pixel ratio or CSS scale.
#[component]
pub fn Canvas(props: &CanvasProps) -> Html {
    let appearance = use_appearance();
    let node = use_node_ref();
    let measure = use_state_eq(Measure::default);
    use_effect_with((), {
        let (node, measure) = (node.clone(), measure.setter());
        move |()| {
            let watch = node.cast().map(|element| Watch::new(element, measure));
            move || drop(watch)
        }
    });
    let Measure { area, ratio, em } = *measure;
    let look = Look::new(appearance, em);
    use_effect_with(area, {
        let onresize = props.onresize.clone();
        move |&area| {
            if area.width > 0.0 {
                onresize.emit(area);
            }
        }
    });
    use_effect_with((props.picture.clone(), *measure, look), {
        let node = node.clone();
        move |(picture, ..)| {
            if let Some(canvas) = node.cast::<HtmlCanvasElement>()
                && area.width * area.height > 0.0
                && let Some(mut painter) =
                    CanvasPainter::new(&canvas, area.width, area.height, ratio)
            {
                picture.draw(&mut painter, area, &look);
            }
        }
    });
    let point = props.onpoint.as_ref().map(|onpoint| {
        onpoint.reform(move |event: PointerEvent| {
            let at = Point::new(event.offset_x().into(), event.offset_y().into());
            Some(Pointer { at, area, look })
        })
    });
    // A finger "leaves" when it lifts, which is when its owner can first see the spot.
    let leave = props.onpoint.clone().map(|onpoint| {
        Callback::from(move |event: PointerEvent| {
            if event.pointer_type() != "touch" {
                onpoint.emit(None);
            }
        })
    });
    html! {
        <div class={classes!("canvas", props.class.clone())} role="img" aria-label={&props.label}>
            <canvas ref={node} onpointermove={point.clone()} onpointerdown={point} onpointerleave={leave} />
        </div>
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Measure {
    area: Rect,
    ratio: f64,
    em: f64,
}

impl Measure {
    fn of(element: &Element) -> Self {
        /// Browsers refuse much larger canvases.
        const MOST_PIXELS: f64 = 16e6;
        let window = browser::window();
        let area = Rect::sized(
            element.client_width().into(),
            element.client_height().into(),
        );
        let css_scale = element.get_bounding_client_rect().width() / area.width.max(1.0);
        // A slide deck scales its frames, which cannot be seen from inside one.
        let spare = if browser::is_framed() { 2.0 } else { 1.0 };
        let ratio = window.device_pixel_ratio() * spare * (css_scale * 8.0).round().max(8.0) / 8.0;
        let style = window.get_computed_style(element).ok().flatten();
        let font_size = style.and_then(|style| style.get_property_value("font-size").ok());
        Self {
            area,
            ratio: ratio.min((MOST_PIXELS / (area.width * area.height).max(1.0)).sqrt()),
            em: font_size.map_or(16.0, |size| js_sys::parse_float(&size)),
        }
    }
}

/// Measures an element whenever its size or the window's zoom changes.
struct Watch {
    observer: Option<ResizeObserver>,
    _on_resize: Closure<dyn Fn()>,
    _on_zoom: EventListener,
}

impl Watch {
    fn new(element: Element, measure: UseStateSetter<Measure>) -> Self {
        let target = element.clone();
        let update = move || measure.set(Measure::of(&element));
        let on_resize = Closure::<dyn Fn()>::new(update.clone());
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        if let Some(observer) = &observer {
            observer.observe(&target);
        }
        Self {
            observer,
            _on_resize: on_resize,
            _on_zoom: EventListener::new(&browser::window(), "resize", move |_| update()),
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        if let Some(observer) = &self.observer {
            observer.disconnect();
        }
    }
}
