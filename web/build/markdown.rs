//! Reads one lesson. `docs/teaching.md` describes the format.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

#[derive(Debug, Default, PartialEq)]
pub struct Text {
    pub title: String,
    pub summary: String,
    pub blocks: Vec<Block>,
    /// Each figure as it is written, and the fact that it states.
    pub figures: Vec<(String, String)>,
    /// Numbers of two digits or more that state no fact, so that no test checks them.
    pub loose_numbers: Vec<String>,
}

/// Prose, prompts and options are HTML.
#[derive(Debug, PartialEq)]
pub enum Block {
    Prose(String),
    Boards {
        link: String,
    },
    Scene {
        link: String,
        caption: String,
    },
    Question {
        prompt: String,
        options: Vec<String>,
        right: usize,
    },
}

/// The number, the name and the language in `20-bfs.en.md`.
pub fn parts_of_file_name(file: &str) -> Result<(u32, &str, &str), &'static str> {
    let parts = || {
        let (stem, lang) = file.strip_suffix(".md")?.rsplit_once('.')?;
        let (number, name) = stem.split_once('-')?;
        let is_plain = |symbol| matches!(symbol, 'a'..='z' | '0'..='9' | '-');
        let is_good = matches!(lang, "en" | "zh") && !name.is_empty() && name.chars().all(is_plain);
        Some((number.parse().ok()?, name, lang)).filter(|_| is_good)
    };
    parts()
        .ok_or("name it NUMBER-NAME.en.md or NUMBER-NAME.zh.md, with only a-z, 0-9 and - in NAME")
}

pub fn read(source: &str) -> Result<Text, String> {
    let source = source.trim_start_matches('\u{FEFF}');
    let options = Options::ENABLE_TASKLISTS | Options::ENABLE_TABLES;
    let mut reader = Reader::default();
    let (mut element, mut depth, mut line) = (Vec::new(), 0, 0);
    for (event, range) in Parser::new_ext(source, options).into_offset_iter() {
        if depth == 0 {
            line = source[..range.start].matches('\n').count() + 1;
        }
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        element.push(event);
        if depth == 0 {
            (reader.add(&element)).map_err(|cause| format!("line {line}: {cause}"))?;
            element.clear();
        }
    }
    if reader.text.summary.is_empty() {
        return Err(OPENING.into());
    }
    Ok(reader.text)
}

const OPENING: &str = "a lesson begins with \"# Title\" and then a paragraph that sums it up";

#[derive(Default)]
struct Reader {
    text: Text,
    /// Where the last element begins in the last block of prose, if it is a paragraph.
    last_paragraph: Option<usize>,
}

impl Reader {
    /// Takes one whole heading, paragraph, list or the like.
    fn add(&mut self, element: &[Event]) -> Result<(), &'static str> {
        use Event::{End, Start};
        let last_paragraph = self.last_paragraph.take();
        let is_image = |event: &&Event| matches!(event, Start(Tag::Image { .. }));
        match element {
            [Start(Tag::Heading { level, .. }), ..]
                if *level == HeadingLevel::H1 && self.text.title.is_empty() =>
            {
                self.text.title = plain(element);
            }
            [Start(Tag::Paragraph), ..]
                if !self.text.title.is_empty() && self.text.summary.is_empty() =>
            {
                self.text.summary = plain(element);
            }
            _ if self.text.summary.is_empty() => return Err(OPENING),
            [
                Start(Tag::Paragraph),
                Start(Tag::Image { dest_url, .. }),
                caption @ ..,
                End(TagEnd::Image),
                _,
            ] if !caption.iter().any(|event| is_image(&event)) => {
                let (link, caption) = (dest_url.to_string(), plain(caption));
                self.text.blocks.push(match dest_url.split_once('?') {
                    Some(("boards", _)) => Block::Boards { link },
                    // An address copied from the browser works too: only its query counts.
                    Some(_) => Block::Scene { link, caption },
                    None => {
                        return Err("a picture must be a scene, such as ![caption](?puzzle=magic)");
                    }
                });
            }
            _ if element.iter().any(|event| is_image(&event)) => {
                return Err("a scene must stand alone, with an empty line before and after it");
            }
            _ if element.iter().any(|event| mark(event).is_some()) => {
                self.add_question(element, last_paragraph)?;
            }
            _ => {
                let html = self.html(element)?;
                if !matches!(self.text.blocks.last(), Some(Block::Prose(_))) {
                    self.text.blocks.push(Block::Prose(String::new()));
                }
                if let Some(Block::Prose(prose)) = self.text.blocks.last_mut() {
                    self.last_paragraph = html.starts_with("<p>").then_some(prose.len());
                    *prose += &html;
                }
            }
        }
        Ok(())
    }

    fn add_question(&mut self, list: &[Event], prompt: Option<usize>) -> Result<(), &'static str> {
        let (Some(at), Some(Block::Prose(prose))) = (prompt, self.text.blocks.last_mut()) else {
            return Err("the paragraph just before a list of choices must be its question");
        };
        let prompt = prose.split_off(at);
        if prose.is_empty() {
            self.text.blocks.pop();
        }
        let (mut options, mut ticked) = (Vec::new(), Vec::new());
        for item in list
            .split(|event| *event == Event::Start(Tag::Item))
            .skip(1)
        {
            let is_ticked = item.iter().find_map(mark);
            ticked.push(is_ticked.ok_or("every choice begins with [ ] or [x]")?);
            let is_wording = |event: &&Event| match event {
                Event::Start(Tag::Paragraph) | Event::TaskListMarker(_) => false,
                Event::End(end) => {
                    !matches!(end, TagEnd::Paragraph | TagEnd::Item | TagEnd::List(_))
                }
                _ => true,
            };
            let wording: Vec<Event> = item.iter().filter(is_wording).cloned().collect();
            options.push(self.html(&wording)?);
        }
        let mut rights = (0..ticked.len()).filter(|&option| ticked[option]);
        let (Some(right), None, 2..) = (rights.next(), rights.next(), options.len()) else {
            return Err("a question needs two choices or more, and [x] on exactly one");
        };
        self.text.blocks.push(Block::Question {
            prompt,
            options,
            right,
        });
        Ok(())
    }

    /// Renders the events, and notes their figures. HTML in a lesson is shown as text.
    fn html(&mut self, events: &[Event]) -> Result<String, &'static str> {
        let (mut shown, mut rest, mut in_code) = (Vec::new(), events, false);
        while let [event, after @ ..] = rest {
            rest = after;
            match event {
                Event::Start(Tag::Link { dest_url, .. }) if dest_url.starts_with('=') => {
                    let is_end = |event: &Event| *event == Event::End(TagEnd::Link);
                    let (figure, after) = rest.split_at(rest.iter().position(is_end).unwrap_or(0));
                    (self.text.figures).push((plain(figure), dest_url[1..].to_owned()));
                    shown.extend(figure.iter().cloned());
                    rest = &after[1..];
                    continue;
                }
                Event::Start(Tag::Link { dest_url, .. })
                    if !["?", "https://", "http://"]
                        .iter()
                        .any(|start| dest_url.starts_with(start)) =>
                {
                    return Err("a link begins with ?, = or https://");
                }
                Event::Start(Tag::CodeBlock(_)) => in_code = true,
                Event::End(TagEnd::CodeBlock) => in_code = false,
                Event::Text(text) if !in_code => self.text.loose_numbers.extend(numbers(text)),
                _ => {}
            }
            shown.push(event.clone());
        }
        let mut rendered = String::new();
        html::push_html(&mut rendered, shown.into_iter().map(fit_for_the_page));
        Ok(rendered.trim_end().to_owned())
    }
}

fn fit_for_the_page(mut event: Event) -> Event {
    // The page has the first level, and the lesson's title the second.
    match &mut event {
        Event::Html(text) | Event::InlineHtml(text) => return Event::Text(text.clone()),
        Event::Start(Tag::Heading { level, .. }) | Event::End(TagEnd::Heading(level)) => {
            *level = HeadingLevel::try_from((*level as usize + 1).max(3)).unwrap_or(*level);
        }
        _ => {}
    }
    event
}

fn mark(event: &Event) -> Option<bool> {
    match event {
        Event::TaskListMarker(is_ticked) => Some(*is_ticked),
        _ => None,
    }
}

fn plain(events: &[Event]) -> String {
    let mut words = String::new();
    for event in events {
        match event {
            Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => words += text,
            Event::SoftBreak => words += " ",
            _ => {}
        }
    }
    words
}

/// The numbers from 10 up, other than those in the name of a problem or a puzzle.
fn numbers(text: &str) -> Vec<String> {
    let words: Vec<&str> = text
        .split(|symbol: char| !(symbol.is_ascii_alphanumeric() || "-,".contains(symbol)))
        .map(|word| word.trim_end_matches(','))
        .collect();
    let is_number =
        |word: &str| word.len() > 1 && word.bytes().all(|b| b.is_ascii_digit() || b == b',');
    let is_name = |at: usize| at > 0 && matches!(words[at - 1], "HDU" | "POJ" | "NYOJ");
    (0..words.len())
        .filter(|&at| is_number(words[at]) && !is_name(at))
        .map(|at| words[at].to_owned())
        .collect()
}
