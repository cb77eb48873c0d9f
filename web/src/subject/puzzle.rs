//! A race on a sliding puzzle or the magic board, as a subject.

use search_core::{
    job::Job,
    puzzle::Puzzle,
    race::{Outcome, Race},
    search::{Counts, Failure, Limit},
};

use super::{Ending, LaneInfo, Raced, Shown, verdict};
use crate::{
    draw::{Look, Painter, Rect},
    i18n::{Lang, number},
    pictures::board::{self, BoardPicture},
    tr, words,
};

impl Raced for Race {
    fn job(&self, around: Option<u64>) -> Job {
        let race = self.clone();
        match around {
            Some(around) => Job::Moments { race, around },
            None => Job::Race(race),
        }
    }

    fn lanes(&self, lang: Lang) -> Vec<LaneInfo> {
        let info = |text: &String| {
            let algo = self.read_algo(text).ok()?;
            Some(LaneInfo {
                algo: text.clone(),
                name: words::method_short_name(algo.method, lang).to_owned(),
                detail: words::algo_detail(self, text, lang),
                title: words::algo_title(self, text, lang),
                hue: words::method_hue(algo.method),
                counts_comparisons: algo.counts_comparisons(),
            })
        };
        self.algos.iter().filter_map(info).collect()
    }

    fn state_after(&self, moves: &str) -> Option<Vec<u8>> {
        Some(self.puzzle.replay(&self.start, moves).ok()?.to_vec())
    }

    fn goal_state(&self) -> Option<Vec<u8>> {
        Some(self.goal.to_vec())
    }

    fn aspect(&self) -> f64 {
        board::aspect(self.puzzle)
    }

    fn draw_state(&self, painter: &mut dyn Painter, area: Rect, look: &Look, shown: &Shown) {
        let leaving = shown
            .leaving
            .filter(|(before, _)| before.len() == shown.state.len());
        BoardPicture {
            hue: shown.hue,
            leaving,
            ..BoardPicture::new(self.puzzle, shown.state)
        }
        .draw(painter, area, look);
    }

    fn describe_state(&self, state: &[u8], lang: Lang) -> String {
        board::describe(self.puzzle, state, lang)
    }

    fn ending(&self, outcome: &Outcome, best: Option<&str>, lang: Lang) -> Ending {
        let failed = |text: &str, note: String| Ending {
            text: text.to_owned(),
            note: Some(note),
            is_good: false,
        };
        let (no_solution, gave_up) = (
            lang.pick("No solution", "无解"),
            lang.pick("Gave up", "已放弃"),
        );
        let Counts {
            expanded,
            generated,
            comparisons,
            ..
        } = outcome.counts;
        match &outcome.answer {
            Ok(moves) => solved(self.puzzle, moves, best, lang),
            Err(Failure::Unsolvable) if expanded == 0 => failed(
                no_solution,
                tr!(lang, "proved without searching", "无需搜索即可证明"),
            ),
            Err(Failure::Unsolvable) => failed(
                no_solution,
                tr!(lang, "tried every reachable state", "已穷尽所有可达状态"),
            ),
            Err(Failure::Stuck) => failed(
                lang.pick("Stuck", "卡住了"),
                tr!(lang, "no node left to try", "没有可再扩展的节点"),
            ),
            Err(Failure::GaveUp(Limit::Memory)) => {
                failed(gave_up, tr!(lang, "at the memory limit", "达到内存上限"))
            }
            Err(Failure::GaveUp(Limit::Comparisons)) => failed(
                gave_up,
                tr!(
                    lang,
                    "at the limit of {} comparisons",
                    "达到 {} 次比较的上限",
                    number(comparisons)
                ),
            ),
            Err(_) => failed(
                gave_up,
                tr!(
                    lang,
                    "at the limit of {} generated",
                    "达到生成 {} 个节点的上限",
                    number(generated)
                ),
            ),
        }
    }

    fn verdict(&self, outcomes: &[Option<&Outcome>], best: Option<&str>, lang: Lang) -> String {
        let solvability = self.puzzle.solvability(&self.start, &self.goal);
        if self.start == self.goal {
            return tr!(
                lang,
                "The start is already the goal, so there is nothing to search.",
                "初始状态就是目标状态，无需搜索。"
            );
        }
        if !solvability.is_solvable() && !self.search_anyway {
            let reason = words::solvability(solvability, self.puzzle, lang);
            return tr!(lang, "No solution. {reason}", "无解。{reason}");
        }
        let titles = Raced::lanes(self, lang).into_iter().map(|lane| lane.title);
        let lanes: Vec<_> = titles.zip(outcomes.iter().copied()).collect();
        verdict::sentences(&lanes, best.map(str::len), lang)
    }
}

fn solved(puzzle: Puzzle, moves: &str, best: Option<&str>, lang: Lang) -> Ending {
    let excess = best.map_or(0, |best| moves.len().saturating_sub(best.len()));
    let note = match best {
        Some(_) if excess > 0 => Some(tr!(
            lang,
            "{} longer than the shortest",
            "比最短解多 {}",
            lang.moves(excess)
        )),
        Some(_) if puzzle != Puzzle::Magic || moves.is_empty() => None,
        Some(best) if best == moves => Some(tr!(
            lang,
            "{moves}, the alphabetically first",
            "{moves}，字典序最小"
        )),
        Some(_) => Some(tr!(
            lang,
            "{moves}, not the alphabetically first",
            "{moves}，不是字典序最小的"
        )),
        None => Some(tr!(lang, "not proved shortest", "未证明是最短解")),
    };
    Ending {
        text: lang.moves(moves.len()),
        note,
        is_good: excess == 0,
    }
}
