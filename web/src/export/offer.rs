//! What a source can give. Nothing is computed or drawn until an offer is taken up.

use std::rc::Rc;

use futures::future::LocalBoxFuture;

use super::{
    slide::Slide,
    task::{Made, Task},
};
use crate::{
    base::{csv::Cell, text_table::TextTable},
    draw::{Look, Paint, Painter, Picture, Rect},
};

pub struct Offer {
    pub label: String,
    /// The end of the file's name.
    pub name: String,
    pub content: Content,
}

impl Offer {
    pub fn new(label: &str, name: &str, content: Content) -> Self {
        Self {
            label: label.into(),
            name: name.into(),
            content,
        }
    }
}

#[derive(Clone)]
pub enum Content {
    Deck(Script<Slide>),
    Film(Script<Frame>),
    Figure(Figure),
    /// The first row is the heading.
    Table(Script<Vec<Cell>>),
    /// Tables for a handout, one after another.
    Handout(Script<TextTable>),
}

/// Has the engine replay whatever a series needs.
pub type Script<T> = Rc<dyn Fn(Task) -> LocalBoxFuture<'static, Made<Series<T>>>>;

/// A script that works on its own handle to `source`.
pub fn script<S: 'static, T, F: Future<Output = Made<Series<T>>> + 'static>(
    source: &Rc<S>,
    run: impl Fn(Rc<S>, Task) -> F + 'static,
) -> Script<T> {
    let source = source.clone();
    Rc::new(move |task| Box::pin(run(source.clone(), task)))
}

/// Items that are made one at a time, so that the page can breathe between them.
pub struct Series<T> {
    pub len: usize,
    pub item: Box<dyn Fn(usize) -> T>,
}

impl<T> Series<T> {
    pub fn all(self) -> Vec<T> {
        (0..self.len).map(self.item).collect()
    }
}

pub fn series<T>(len: usize, item: impl Fn(usize) -> T + 'static) -> Made<Series<T>> {
    let item = Box::new(item);
    Ok(Series { len, item })
}

/// Each item can be taken once.
impl<T: 'static> From<Vec<T>> for Series<T> {
    fn from(items: Vec<T>) -> Self {
        let items: Vec<_> = items
            .into_iter()
            .map(Some)
            .map(std::cell::Cell::new)
            .collect();
        Self {
            len: items.len(),
            item: Box::new(move |index| items[index].take().expect("an item is taken once")),
        }
    }
}

/// A picture of a fixed size, on an opaque background.
#[derive(Clone, PartialEq)]
pub struct Figure {
    pub picture: Picture,
    pub width: f64,
    pub height: f64,
}

impl Figure {
    pub fn new(width: f64, height: f64, margin: f64, content: Picture) -> Self {
        let picture = Picture::new(move |painter, area, look| {
            painter.rect(area, 0.0, Paint::fill(look.palette.surface));
            content.draw(painter, area.inset(margin), look);
        });
        Self {
            picture,
            width,
            height,
        }
    }

    /// A picture in the shape of a slide.
    pub fn wide(draw: impl Fn(&mut dyn Painter, Rect, &Look) + 'static) -> Content {
        Content::Figure(Self::new(960.0, 540.0, 16.0, Picture::new(draw)))
    }
}

pub struct Frame {
    pub slide: Slide,
    pub centiseconds: u16,
}
