//! The words that programs print around their states, and what each says of the state beside it.

/// Where two stand before one state, the later in this list decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// It numbers a step, or points at its state.
    Step,
    /// The start or the goal, as a program echoes them.
    End,
    /// A child, a parent, or what a list holds.
    Aside,
    /// The answer, which may be followed by the boards along it.
    Answer,
    Expanded,
    /// A state that the program passed over.
    Passed,
}

/// A `*` stands for any ending.
#[rustfmt::skip]
const ROLES: [(Role, &[&str]); 6] = [
    (Role::Step, &["step", "iter*", "cur*", "round", "第", "步骤", "当前"]),
    (Role::End, &[
        "start*", "init*", "goal", "target", "input", "solving", "searching", "source",
        "初始", "起点", "起始", "目标", "终点", "输入",
    ]),
    (Role::Aside, &[
        "child*", "succ", "successor*", "neighb*", "gen", "generat*", "push*", "enqueu*", "add", "added",
        "adding", "insert*", "updat*", "relax*", "discover*", "parent", "prev*", "open*", "closed*",
        "frontier", "fringe", "queue*", "stack", "heap", "visited", "explored", "seen",
        "子", "生成", "入队", "入栈", "入堆", "加入", "插入", "更新", "后继", "邻", "父", "队列", "栈", "已访问",
    ]),
    (Role::Answer, &[
        "path", "solution", "solved", "route", "found", "success", "answer", "result",
        "路径", "找到", "成功", "答案", "结果",
    ]),
    (Role::Expanded, &[
        "expan*", "pop", "popp*", "dequeu*", "visit", "visiting", "exploring", "processing", "take", "taking",
        "扩展", "拓展", "展开", "取出", "出队", "出栈", "弹出", "访问",
    ]),
    (Role::Passed, &["already", "skip*", "duplicate*", "stale", "ignor*", "跳过", "重复", "已扩展"]),
];

/// A number after one of these is no part of a state.
#[rustfmt::skip]
const FIGURES: &[&str] = &[
    "g", "h", "f", "d", "gn", "hn", "fn", "step*", "iter*", "round", "depth", "level", "layer", "cost", "dist*",
    "heur*", "priority", "score", "size", "len*", "count", "total", "time", "moves", "nodes", "generated", "stored",
    "第", "步骤", "步数", "深度", "层", "代价", "距离", "估价", "长度",
];

/// `rest` is the line from `word` on, as a Chinese word is several tokens.
#[inline(always)]
fn is_written(entry: &str, word: &str, rest: &str) -> bool {
    if entry.as_bytes()[0] != word.as_bytes()[0].to_ascii_lowercase() {
        return false;
    }
    match entry.strip_suffix('*') {
        Some(stem) => (word.get(..stem.len())).is_some_and(|it| it.eq_ignore_ascii_case(stem)),
        None if entry.is_ascii() => word.eq_ignore_ascii_case(entry),
        None => rest.starts_with(entry),
    }
}

/// With the entry that it answers to.
pub fn role(word: &str, rest: &str) -> Option<(Role, &'static str)> {
    ROLES.iter().find_map(|&(role, entries)| {
        let entry = entries.iter().find(|entry| is_written(entry, word, rest))?;
        Some((role, *entry))
    })
}

pub fn figure(word: &str, rest: &str) -> Option<&'static str> {
    (FIGURES.iter().copied()).find(|entry| is_written(entry, word, rest))
}
