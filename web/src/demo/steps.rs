//! A demonstration in the step view: its picture, its pseudocode and its sentence at one moment.

use std::rc::Rc;

use search_core::{
    demo::Trail,
    trace::steps::{Frame, Line},
};

use super::{
    Demonstration, about,
    code::Code,
    show::{Sight, Step},
};
use crate::{
    draw::Picture,
    i18n::Lang,
    step::{Moment, Row},
    tr,
};

impl Demonstration {
    fn code(&self, lane: usize) -> impl Iterator<Item = &'static Code> {
        let variant = self.variant(lane).code;
        about(self.demo.kind)
            .code
            .iter()
            .filter(move |code| code.is_in(variant))
    }

    /// The puzzles' method that a lane is a kind of, which settles what its list of nodes is.
    pub fn method(&self, lane: usize) -> &'static str {
        match self.variant(lane).code {
            method @ ("bfs" | "iddfs" | "idastar") => method,
            _ => "dfs",
        }
    }

    /// Whether a lane's pseudocode has a kind of step.
    pub fn has_line(&self, lane: usize, line: Line) -> bool {
        self.code(lane).any(|code| code.lines.contains(&line))
    }

    /// Whether a round's number is a limit that holds throughout it.
    pub fn has_bounds(&self, lane: usize) -> bool {
        self.has_line(lane, Line::CutOff)
    }

    pub fn listing(&self, lane: usize, lang: Lang) -> Vec<Row> {
        let row = |code: &Code| Row {
            lines: code.lines.to_vec(),
            case: code.case,
            indent: code.indent,
            text: lang.of(code.text).into(),
        };
        self.code(lane).map(row).collect()
    }

    fn step<'a>(&self, lane: usize, frame: Frame<'a>) -> Step<'a> {
        let (line, node) = (frame.line(), frame.focus());
        let state = frame.trace.state(node);
        Step {
            sight: self.sight(lane, state, frame.notes(), line == Line::Exhausted),
            line,
            rule: if line == Line::Prune {
                frame.value() as u32
            } else {
                0
            },
            bound: frame.bound(),
            h: frame.trace.nodes()[node].h(),
        }
    }

    /// Which of the rows that share its line a step lights up.
    pub fn case(&self, lane: usize, frame: Frame) -> u32 {
        self.show.case(&self.step(lane, frame))
    }

    /// What stands under a node of the tree.
    pub fn node_label(&self, state: &[u8], lang: Lang) -> String {
        self.show.node_label(Trail::from_bytes(state), lang)
    }

    /// The width, in ems, at which a node of the tree is just legible.
    pub fn node_ems(&self) -> f64 {
        self.show.node_shape().1
    }

    fn step_sight<'a>(&self, moment: &'a Moment, selected: Option<usize>) -> Sight<'a> {
        let frame = moment.frame();
        let state = frame.trace.state(selected.unwrap_or(moment.current()));
        let is_end = selected.is_none() && frame.line() == Line::Exhausted;
        let sight = self.sight(moment.recording.lane, state, frame.notes(), is_end);
        Sight {
            is_end: is_end || selected.is_none() && frame.line() == Line::Goal,
            ..sight
        }
    }

    /// The picture of the current node, or of one selected in the tree, and the same in words.
    pub fn step_picture(
        self: &Rc<Self>,
        moment: &Moment,
        selected: Option<usize>,
        lang: Lang,
    ) -> (Picture, String) {
        let (this, moment) = (self.clone(), moment.clone());
        let words = self.describe(&self.step_sight(&moment, selected), lang);
        let picture = Picture::new(move |painter, area, look| {
            this.draw(painter, area, look, &this.step_sight(&moment, selected));
        });
        (picture, words)
    }

    /// The step's own sentence or, for a whole expansion, its first and a tally of the rest.
    pub fn sentence(&self, moment: &Moment, lang: Lang) -> String {
        let tell = |frame| {
            self.show
                .sentence(&self.step(moment.recording.lane, frame), lang)
        };
        let Some(expansion) = moment.told().find(|frame| frame.line() == Line::Expand) else {
            return tell(moment.frame());
        };
        let kinds = [
            (Line::Generate, ["generated", "生成"]),
            (Line::Duplicate, ["seen before", "重复"]),
            (Line::Prune, ["pruned", "剪枝"]),
            (Line::CutOff, ["cut off", "剪掉"]),
            (Line::Recall, ["read from the memo", "查表"]),
            (Line::Reject, ["failed the test", "未通过检验"]),
            (Line::Solution, ["complete", "得到解"]),
            (Line::Backtrack, ["backtracked from", "回溯"]),
        ];
        let tally = |(line, [english, chinese]): (Line, [&str; 2])| {
            let count = moment.told().filter(|frame| frame.line() == line).count();
            (count > 0).then(|| tr!(lang, "{count} {english}", "{chinese} {count} 次"))
        };
        let tallies: Vec<String> = kinds.into_iter().filter_map(tally).collect();
        let (first, rest) = (tell(expansion), tallies.join(lang.pick(", ", "，")));
        if rest.is_empty() {
            return first;
        }
        tr!(
            lang,
            "{first} Until the next expansion: {rest}.",
            "{first}到下一次扩展之前：{rest}。"
        )
    }

    /// Why a lane has no step at all.
    pub fn nothing_to_search(lang: Lang) -> &'static str {
        lang.pick(
            "The input leaves nothing to search, so the answer is 0.",
            "这个输入没有可搜索的内容，答案是 0。",
        )
    }
}
