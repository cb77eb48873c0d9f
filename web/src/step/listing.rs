//! The pseudocode of each algorithm. Every line that can light up is one kind of step.

use std::rc::Rc;

use search_core::{
    race::{Algo, Method},
    search::{AstarOptions, BfsOptions, DbfsOptions, GoalTest, SeenKind, SideRule},
    trace::steps::{Frame, Line},
};

use super::Recording;
use crate::{demo::Demonstration, i18n::Lang, tr};

pub struct Row {
    /// The kinds of step that light it up.
    pub lines: Vec<Line>,
    /// Tells apart the rows of a demonstration that share a kind of step.
    pub case: u32,
    pub indent: u8,
    pub text: String,
}

impl Row {
    pub fn is_at(&self, recording: &Recording, frame: Frame) -> bool {
        let is_case = |demo: &Rc<Demonstration>| demo.case(recording.lane, frame) == self.case;
        self.lines.contains(&frame.line()) && recording.demo.as_ref().is_none_or(is_case)
    }
}

struct Listing {
    lang: Lang,
    rows: Vec<Row>,
}

pub fn listing(algo: &Algo, lang: Lang) -> Vec<Row> {
    let mut listing = Listing {
        lang,
        rows: Vec::new(),
    };
    match algo.method {
        Method::Bfs(options) => listing.bfs(options),
        Method::Dbfs(options) => listing.dbfs(options),
        Method::Astar(options) => listing.best_first(Some(options)),
        Method::Greedy => listing.best_first(None),
        Method::Hill => listing.hill(),
        Method::Beam { width } => listing.beam(width),
        Method::Dfs { .. } | Method::Iddfs | Method::Idastar => listing.depth_first(algo.method),
    }
    listing.rows
}

impl Listing {
    fn push(&mut self, line: Line, indent: u8, text: String) {
        self.rows.push(Row {
            lines: vec![line],
            case: 0,
            indent,
            text,
        });
    }

    fn add(&mut self, line: Line, indent: u8, english: &str, chinese: &str) {
        self.push(line, indent, self.lang.pick(english, chinese).to_owned());
    }

    fn expand(&mut self, indent: u8) {
        self.add(
            Line::Expand,
            indent,
            "expand n: for each move",
            "扩展 n：对每种走法",
        );
        self.add(
            Line::Generate,
            indent + 1,
            "c ← the child of n",
            "c ← n 的子节点",
        );
    }

    fn test_node(&mut self) {
        self.add(
            Line::Goal,
            1,
            "if n is the goal: return its path",
            "若 n 是目标：返回路径",
        );
    }

    fn test_child(&mut self, indent: u8) {
        self.add(
            Line::Goal,
            indent,
            "if c is the goal: return its path",
            "若 c 是目标：返回路径",
        );
    }

    fn skip_seen(&mut self, indent: u8) {
        self.add(
            Line::Duplicate,
            indent,
            "if c was seen: skip it",
            "若 c 已出现过：跳过",
        );
    }

    fn no_path(&mut self) {
        self.add(Line::Exhausted, 0, "return \"no path\"", "返回“无解”");
    }

    fn bfs(&mut self, options: BfsOptions) {
        self.add(Line::Start, 0, "queue ← [start]", "队列 ← [起点]");
        self.add(
            Line::Take,
            0,
            "while n ← front of the queue:",
            "队列非空时，取出队首 n：",
        );
        if options.test == GoalTest::Expand {
            self.test_node();
        }
        self.expand(1);
        if options.seen == SeenKind::List {
            self.add(
                Line::Duplicate,
                2,
                "if a scan of the list finds c: skip it",
                "若逐个比较找到 c：跳过",
            );
        } else {
            self.skip_seen(2);
        }
        if options.test == GoalTest::Generate {
            self.test_child(2);
        }
        self.add(
            Line::Queue,
            2,
            "put c at the back of the queue",
            "把 c 加入队尾",
        );
        self.no_path();
    }

    fn dbfs(&mut self, options: DbfsOptions) {
        self.add(
            Line::Start,
            0,
            "queues ← [start], [goal]",
            "两个队列 ← [起点]、[目标]",
        );
        match options.side {
            SideRule::Alternate => self.add(
                Line::Choose,
                0,
                "while both hold nodes: take turns",
                "两个队列都非空时：轮流选一端",
            ),
            _ => self.add(
                Line::Choose,
                0,
                "while both hold nodes: pick the shorter",
                "两个队列都非空时：选较短的一端",
            ),
        }
        if options.node_by_node {
            self.add(
                Line::Take,
                1,
                "n ← its front, one node only:",
                "只取它的队首 n：",
            );
        } else {
            self.add(
                Line::Take,
                1,
                "for each n of its whole layer:",
                "对它这一整层的每个 n：",
            );
        }
        self.expand(2);
        self.add(
            Line::Duplicate,
            3,
            "if this side has c: skip it",
            "若本端已有 c：跳过",
        );
        self.add(
            Line::Meet,
            3,
            "if the other has c: join the paths",
            "若另一端已有 c：拼接路径",
        );
        self.add(
            Line::Queue,
            3,
            "put c at the back of this queue",
            "把 c 加入本端队尾",
        );
        self.no_path();
    }

    /// A* with its options, or else greedy search.
    fn best_first(&mut self, astar: Option<AstarOptions>) {
        self.add(Line::Start, 0, "OPEN ← [start]", "OPEN ← [起点]");
        let key = if astar.is_some() { "f" } else { "h" };
        self.push(
            Line::Take,
            0,
            tr!(
                self.lang,
                "while OPEN: take n of least {key}, close it",
                "OPEN 非空时：{key} 最小的 n 移入 CLOSED"
            ),
        );
        self.test_node();
        self.expand(1);
        if let Some(options) = astar {
            self.add(
                Line::Duplicate,
                2,
                "if c is known with no larger g: skip",
                "若 c 已出现过且 g 没变小：跳过",
            );
            if !options.reopen {
                self.add(
                    Line::NotReopened,
                    2,
                    "if c is in CLOSED: skip it",
                    "若 c 在 CLOSED 中：跳过",
                );
            }
            self.add(
                Line::Requeue,
                2,
                "if c is known: queue it anew",
                "若 c 已出现过：更新 g，放回 OPEN",
            );
            self.add(Line::Queue, 2, "else put c in OPEN", "否则把 c 放入 OPEN");
        } else {
            self.skip_seen(2);
            self.add(Line::Queue, 2, "put c in OPEN", "把 c 放入 OPEN");
        }
        self.no_path();
    }

    fn hill(&mut self) {
        self.add(Line::Start, 0, "best ← start", "best ← 起点");
        self.add(
            Line::Take,
            0,
            "while there is a best: n ← best",
            "best 存在时：n ← best",
        );
        self.test_node();
        self.expand(1);
        self.add(
            Line::CutOff,
            2,
            "if h(c) is no new low: skip it",
            "若 h(c) 不低于已有的最小值：跳过",
        );
        self.add(
            Line::Discard,
            2,
            "forget the best child so far",
            "丢弃此前的最优子节点",
        );
        self.add(Line::Queue, 2, "best ← c", "best ← c");
        self.add(Line::Exhausted, 0, "return \"stuck\"", "返回“卡住了”");
    }

    fn beam(&mut self, width: u32) {
        self.add(Line::Start, 0, "layer ← [start]", "当前层 ← [起点]");
        self.add(
            Line::Take,
            0,
            "layer by layer, for each n:",
            "逐层取出每个 n：",
        );
        self.expand(1);
        self.skip_seen(2);
        self.test_child(2);
        self.add(Line::Queue, 2, "add c to the next layer", "把 c 加入下一层");
        self.push(
            Line::Discard,
            1,
            tr!(
                self.lang,
                "layer done: keep the {width} of least h",
                "一层结束：只留 h 最小的 {width} 个"
            ),
        );
        self.add(Line::Exhausted, 0, "return \"none found\"", "返回“未找到”");
    }

    fn depth_first(&mut self, method: Method) {
        match method {
            Method::Iddfs => self.add(
                Line::Round,
                0,
                "for limit = 1, 2, …: stack ← [start]",
                "深度限制依次取 1、2……：栈 ← [起点]",
            ),
            Method::Idastar => self.add(
                Line::Round,
                0,
                "for each bound on f: stack ← [start]",
                "逐轮提高 f 的上界：栈 ← [起点]",
            ),
            _ => self.add(Line::Start, 0, "stack ← [start]", "栈 ← [起点]"),
        }
        let indent = u8::from(!matches!(method, Method::Dfs { .. }));
        self.add(
            Line::Expand,
            indent,
            "expand the top n: for each move",
            "扩展栈顶 n：对每种走法",
        );
        self.add(
            Line::Generate,
            indent + 1,
            "c ← the child, unless it undoes",
            "c ← 子节点（不走回头路）",
        );
        if method == Method::Idastar {
            self.add(
                Line::CutOff,
                indent + 1,
                "if f(c) > bound: skip it",
                "若 f(c) > 上界：剪掉",
            );
        }
        self.test_child(indent + 1);
        if method != Method::Idastar {
            self.add(
                Line::CutOff,
                indent + 1,
                "if c is at the depth limit: skip it",
                "若 c 已到深度限制：跳过",
            );
        }
        self.add(
            Line::Queue,
            indent + 1,
            "push c, and go deeper",
            "把 c 压栈，继续深入",
        );
        self.add(
            Line::Backtrack,
            indent,
            "no move left: pop n, and go back",
            "走法用完：弹出 n，回溯",
        );
        if indent == 0 {
            self.add(
                Line::Exhausted,
                0,
                "return \"none within the limit\"",
                "返回“限制内无解”",
            );
        }
    }
}
