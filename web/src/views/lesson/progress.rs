//! What the student has finished. It is kept in the browser, or without storage until the page closes.

use std::{cell::RefCell, fmt};

use crate::base::browser;

/// Another format must take another key, so that an older page never overwrites it.
const KEY: &str = "search-lab.v1.progress";

/// The start of each key under which a lesson or an exercise keeps its work in hand.
pub const STUDY: &str = "study/";

thread_local! {
    /// What storage refused.
    static UNSAVED: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// For a lesson, the right predictions of its last reading. For an exercise, the faultless problems.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub right: u32,
    pub of: u32,
}

/// A line for each lesson, exercise and finished problem, such as `lesson:bfs 1 2` or `problem:bfs:7 1 1`.
/// A seed stands as its number, so no typed text is saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(Vec<(String, Score)>);

impl Progress {
    pub fn load() -> Self {
        let text = UNSAVED.with_borrow(Clone::clone);
        Self::read(&text.or_else(|| browser::load(KEY)).unwrap_or_default())
    }

    pub fn save(&self) {
        let text = self.to_string();
        browser::save(KEY, &text);
        UNSAVED.set(Some(text).filter(|text| browser::load(KEY).as_ref() != Some(text)));
    }

    /// A damaged line is left out.
    fn read(text: &str) -> Self {
        let entry = |line: &str| {
            let mut words = line.split(' ');
            let page = words.next()?.to_owned();
            let (right, of) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
            (right <= of).then_some((page, Score { right, of }))
        };
        Self(text.lines().filter_map(entry).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `kind` is `lesson` or `exercise`.
    pub fn score(&self, kind: &str, name: &str) -> Option<Score> {
        let page = format!("{kind}:{name}");
        let entry = self.0.iter().find(|(known, _)| *known == page);
        entry.map(|(_, score)| *score)
    }

    pub fn with_lesson(self, name: &str, score: Score) -> Self {
        self.with(format!("lesson:{name}"), score)
    }

    /// Only the first finish of a problem counts.
    pub fn with_problem(self, exercise: &str, seed: u64, faultless: bool) -> Self {
        if self.has_finished(exercise, seed) {
            return self;
        }
        let score = Score {
            right: faultless.into(),
            of: 1,
        };
        self.with_exercise(exercise, faultless)
            .with(format!("problem:{exercise}:{seed}"), score)
    }

    pub fn has_finished(&self, exercise: &str, seed: u64) -> bool {
        self.score("problem", &format!("{exercise}:{seed}"))
            .is_some()
    }

    fn with_exercise(self, exercise: &str, faultless: bool) -> Self {
        let before = self.score("exercise", exercise).unwrap_or_default();
        let score = Score {
            right: before.right.saturating_add(faultless.into()),
            of: before.of.saturating_add(1),
        };
        self.with(format!("exercise:{exercise}"), score)
    }

    fn with(mut self, page: String, score: Score) -> Self {
        self.0.retain(|(known, _)| *known != page);
        self.0.push((page, score));
        self
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0.iter())
            .try_for_each(|(page, Score { right, of })| writeln!(out, "{page} {right} {of}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// This is in students' browsers. Never change it.
    const VERSION_1: (&str, &str) = (
        "search-lab.v1.progress",
        "lesson:bfs 1 2\nexercise:bfs 2 3\n",
    );

    #[test]
    fn version_1_is_read_and_written() {
        let progress = Progress::default()
            .with_exercise("bfs", true)
            .with_lesson("bfs", Score { right: 0, of: 2 })
            .with_lesson("bfs", Score { right: 1, of: 2 })
            .with_exercise("bfs", false)
            .with_exercise("bfs", true);
        assert_eq!((KEY, &*progress.to_string()), VERSION_1);
        assert_eq!(Progress::read(VERSION_1.1), progress);
    }

    #[test]
    fn a_problem_counts_once() {
        let progress = Progress::default()
            .with_problem("bfs", 7, false)
            .with_problem("bfs", 7, true)
            .with_problem("bfs", 8, true);
        assert_eq!(
            progress.to_string(),
            "problem:bfs:7 0 1\nexercise:bfs 1 2\nproblem:bfs:8 1 1\n"
        );
    }

    #[test]
    fn damaged_lines_are_dropped_and_unknown_pages_kept() {
        let saved = "{\"a\":1}\nlesson:bfs 3 2\nlesson:dfs x 1\n\nquiz:new 1 1\r\nlesson:astar 1";
        assert_eq!(Progress::read(saved).to_string(), "quiz:new 1 1\n");
    }

    #[test]
    fn any_saved_text_can_be_added_to_and_saved_again() {
        let mut read_some = 0;
        for text in crate::base::fuzz::damaged(&[VERSION_1.1, "exercise:bfs 4294967295 4294967295"])
        {
            let read = Progress::read(&text);
            read_some += usize::from(!read.is_empty());
            let progress = read.with_exercise("bfs", true);
            let Score { right, of } = progress.score("exercise", "bfs").unwrap();
            assert!((1..=of).contains(&right), "{text:?}");
            assert_eq!(Progress::read(&progress.to_string()), progress, "{text:?}");
        }
        assert!(read_some > 500, "{read_some}");
    }
}
