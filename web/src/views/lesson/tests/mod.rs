//! Checks every lesson against the engine, and each language against the other.

mod facts;
mod format;
#[path = "../../../../build/markdown.rs"]
mod markdown;

use search_core::exercise::Exercise;

use super::library::{Block, LESSONS, Text};
use crate::{base::i18n::Lang, scene::Scene};

fn texts() -> impl Iterator<Item = (String, &'static Text)> {
    LESSONS.iter().flat_map(|lesson| {
        let name = |text: &Text| format!("{}.{}.md", lesson.name, text.lang.code());
        lesson.texts.iter().map(move |text| (name(text), text))
    })
}

fn scenes(text: &Text) -> Vec<&'static str> {
    let link = |block: &Block| match *block {
        Block::Scene { link, .. } => Some(link),
        _ => None,
    };
    text.blocks.iter().filter_map(link).collect()
}

fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_figure_is_what_the_engine_gives() {
    let (mut facts, mut faults) = (facts::Facts::default(), Vec::new());
    for (file, text) in texts() {
        for (written, fact) in text.figures {
            match facts.value(fact, &scenes(text)) {
                Ok(value) if value == *written => {}
                Ok(value) => faults.push(format!("{file}: {fact} is {value}, not {written}")),
                Err(cause) => faults.push(format!("{file}: {fact}: {cause}")),
            }
        }
        for number in text.loose_numbers {
            faults.push(format!(
                "{file}: give {number} a fact, or write it as `code`"
            ));
        }
    }
    assert_none(&faults);
    assert!(texts().any(|(_, text)| !text.figures.is_empty()));
}

#[test]
fn every_link_opens() {
    let mut faults = Vec::new();
    for (file, text) in texts() {
        for block in text.blocks {
            let links = match *block {
                Block::Scene { link, .. } | Block::Boards { link } => vec![link],
                Block::Prose(html) | Block::Question { prompt: html, .. } => {
                    // Markdown leaves ** as it is between Chinese punctuation and a letter.
                    assert!(!html.contains("**"), "{file}: {html}");
                    let addresses = html.split("href=\"?").skip(1);
                    addresses
                        .filter_map(|rest| rest.split('"').next())
                        .collect()
                }
            };
            let broken = links.into_iter().filter(|link| !opens(link));
            faults.extend(broken.map(|link| format!("{file}: {link}")));
        }
    }
    assert_none(&faults);
    assert!(!opens("view=lesson&lesson=none") && !opens("algos=none"));
}

fn opens(link: &str) -> bool {
    let (scene, errors) = Scene::from_link(link);
    let (page, problem) = (&scene.states.lesson, &scene.states.judge.problem);
    let is_lesson = |name| LESSONS.iter().any(|each| each.name == name);
    let is_exercise =
        |name| name == super::WORKSHEET || Exercise::ALL.iter().any(|each| each.name() == name);
    errors.is_empty()
        && page.lesson.as_deref().is_none_or(is_lesson)
        && page.exercise.as_deref().is_none_or(is_exercise)
        && problem.as_ref().is_none_or(Result::is_ok)
}

#[test]
fn both_languages_ask_the_same_questions_about_the_same_scenes() {
    let outline = |text: &Text| {
        let mut figures = text.figures.to_vec();
        figures.sort_unstable();
        figures.dedup();
        (scenes(text), text.answers().collect::<Vec<_>>(), figures)
    };
    for lesson in LESSONS {
        let [english, chinese] = [Lang::En, Lang::Zh].map(|lang| lesson.text(lang));
        assert_eq!(outline(english), outline(chinese), "{}", lesson.name);
    }
}

#[test]
fn a_question_about_a_board_has_that_board_above_it() {
    let subject = |link| Scene::from_link(link).0.race.subject;
    let (mut asked, mut faults) = (0, Vec::new());
    for (file, text) in texts() {
        let mut shown = None;
        for pair in text.blocks.windows(2) {
            match *pair {
                [Block::Boards { link } | Block::Scene { link, .. }, _] => {
                    shown = Some(subject(link))
                }
                [Block::Question { prompt, .. }, Block::Scene { link, .. }] => {
                    let words = [
                        "his board",
                        "next board",
                        "our board",
                        "这个局面",
                        "his graph",
                        "his map",
                        "这张图",
                        "这张地图",
                    ];
                    if words.iter().any(|words| prompt.contains(words)) {
                        asked += 1;
                        faults.extend((shown != Some(subject(link))).then(|| file.clone()));
                    }
                }
                _ => {}
            }
        }
    }
    assert_none(&faults);
    assert!(asked > 5, "{asked}");
}

/// These names are in teachers' links. Lessons may be added between them.
#[test]
fn the_course_is_whole_and_in_order_and_asks_before_it_shows() {
    let course = "search-tree bfs dfs flood-fill dbfs magic-board backtracking queens \
        branch-and-bound memoisation heuristics astar uniform-cost astar-map grid-heuristics \
        solvability contest-problems \
        pitfall-node-by-node pitfall-borrowed-heuristic pitfall-never-reopening \
        pitfall-dbfs-savings pitfall-inversions-alone pitfall-conflict-pairs pitfall-triangle-min";
    let mut lessons = LESSONS.iter();
    for name in course.split(' ') {
        let lesson = lessons.find(|lesson| lesson.name == name).expect(name);
        assert_eq!(lesson.texts.len(), 2, "{name}");
        for text in lesson.texts {
            let is_asked =
                |pair: &&[Block]| matches!(pair, [Block::Question { .. }, Block::Scene { .. }]);
            let asked = text.blocks.windows(2).filter(is_asked).count();
            assert!(asked > 0 && asked == scenes(text).len(), "{name}");
        }
    }
}
