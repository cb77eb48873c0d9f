//! A lecture as a list of items that can be moved, renamed and removed. Each change is a new text.

use std::ops::Range;

use super::{Document, Kind, inline::escaped};
use crate::scene::Scene;

/// A heading, a scene or a question, with the prose that follows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub source: Range<usize>,
    /// The block that it is called after.
    pub block: usize,
    pub name: String,
    pub can_be_renamed: bool,
}

/// A scene as it stands in a lecture, which has its own language and theme.
pub fn scene_line(scene: &Scene, caption: &str) -> String {
    let mut scene = scene.clone();
    (scene.title, scene.lang, scene.theme, scene.autoplay) = (None, None, None, None);
    (scene.present, scene.embed) = (false, false);
    format!("![{}]({})", escaped(caption), scene.whole_link())
}

fn joined<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    let parts = parts
        .into_iter()
        .map(|part| part.trim_start_matches('\n').trim_end());
    parts
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("\n\n")
        + "\n"
}

/// `source` with more Markdown at a place between two items.
pub fn with_more(source: &str, at: usize, more: &str) -> String {
    joined([&source[..at], more, &source[at..]])
}

impl Document {
    pub fn items(&self) -> Vec<Item> {
        let mut items = Vec::<Item>::new();
        for (block, own) in self.blocks.iter().enumerate() {
            let (name, can_be_renamed) = match &own.kind {
                Kind::Heading { words, .. } => (words.plain.clone(), true),
                Kind::Scene { caption, .. } | Kind::Program { caption, .. } => {
                    (caption.clone(), true)
                }
                Kind::Question(question) => (question.prompt.plain.clone(), true),
                Kind::Prose { .. } if !items.is_empty() => continue,
                Kind::Mistake { .. } if own.source.is_empty() => continue,

                _ => (
                    search_core::text::excerpt(&self.source[own.source.clone()]),
                    false,
                ),
            };
            let follows_task = block > 0
                && matches!(
                    (&self.blocks[block - 1].kind, &own.kind),
                    (Kind::Boards(_), Kind::Question(_))
                );
            let start = match items.last_mut() {
                None => 0,
                Some(_) if follows_task => items.pop().map_or(0, |task| task.source.start),
                Some(last) => {
                    last.source.end = own.source.start;
                    own.source.start
                }
            };
            items.push(Item {
                source: start..self.source.len(),
                block,
                name,
                can_be_renamed,
            });
        }
        items
    }

    /// With these items alone, in this order. The addresses of reference links stay, as others may use them.
    pub fn rearranged(&self, items: Vec<&Item>) -> String {
        let is_dropped =
            |span: &&Range<usize>| items.iter().all(|item| !item.source.contains(&span.start));
        let kept = items
            .iter()
            .map(|item| &item.source)
            .chain(self.definitions.iter().filter(is_dropped));
        joined(kept.map(|span| &self.source[span.clone()]))
    }

    pub fn renamed(&self, item: &Item, name: &str) -> String {
        let (block, name, mut source) =
            (&self.blocks[item.block], escaped(name), self.source.clone());
        let (end, line) = match &block.kind {
            Kind::Heading { level, .. } => {
                (block.source.end, format!("{} {name}\n", "#".repeat(*level)))
            }
            Kind::Scene { link, .. } | Kind::Program { link, .. }
                if link.contains([' ', '(', ')']) =>
            {
                (block.source.end, format!("![{name}](<{link}>)\n"))
            }
            Kind::Scene { link, .. } | Kind::Program { link, .. } => {
                (block.source.end, format!("![{name}]({link})\n"))
            }
            Kind::Question(question) if !name.is_empty() => (question.list, format!("{name}\n\n")),
            _ => return source,
        };
        source.replace_range(block.source.start..end, &line);
        source
    }
}
