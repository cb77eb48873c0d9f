//! Words and colours for algorithms, their heuristics and their options.

use search_core::race::{
    AlgoError, Expected, MAX_LANES, MAX_NODES_LIMIT, MAX_WEIGHT, Method, Race, RaceError,
};

use super::{board_error, definition_error, puzzle_error, puzzle_name};
use crate::{algo_text::AlgoText, draw::Hue, i18n::Lang, tr};

/// The colour that an algorithm has everywhere.
pub fn method_hue(method: Method) -> Hue {
    match method.name() {
        "bfs" => Hue::Blue,
        "dbfs" => Hue::Vermilion,
        "astar" => Hue::Green,
        "dfs" | "iddfs" => Hue::Purple,
        "dbfs-node" | "beam" => Hue::Orange,
        "idastar" => Hue::Sky,
        "greedy" => Hue::Yellow,
        _ => Hue::Grey,
    }
}

pub fn method_short_name(method: Method, lang: Lang) -> &'static str {
    match method.name() {
        "bfs" => "BFS",
        "dbfs" => "DBFS",
        "dbfs-node" => lang.pick("DBFS by node", "逐点 DBFS"),
        "astar" => "A*",
        "dfs" => "DFS",
        "iddfs" => "IDDFS",
        "idastar" => "IDA*",
        "greedy" => lang.pick("Greedy", "最好优先"),
        "hill" => lang.pick("Hill climbing", "爬山法"),
        _ => lang.pick("Beam", "束搜索"),
    }
}

pub fn method_name(method: Method, lang: Lang) -> &'static str {
    match method.name() {
        "bfs" => lang.pick("Breadth-first search", "广度优先搜索"),
        "dbfs" => lang.pick("Bidirectional BFS", "双向广度优先搜索"),
        "dbfs-node" => lang.pick("Bidirectional, a node at a time", "逐个节点的双向搜索"),
        "astar" => lang.pick("Least g + h first", "g + h 最小者优先"),
        "dfs" => lang.pick("Depth-first search", "深度优先搜索"),
        "iddfs" => lang.pick("Iterative deepening", "迭代加深搜索"),
        "idastar" => lang.pick("Iterative-deepening A*", "迭代加深 A*"),
        "greedy" => lang.pick("Least h first", "h 最小者优先"),
        "hill" => lang.pick("Best child only", "局部择优"),
        _ => lang.pick("The best few of each layer", "每层只留最优的若干个"),
    }
}

/// A heuristic that the user defined keeps its own name.
pub fn heuristic_name(name: &str, lang: Lang) -> &str {
    match name {
        "zero" => "h = 0",
        "misplaced" => lang.pick("Misplaced tiles", "错位数"),
        "manhattan" => lang.pick("Manhattan", "曼哈顿距离"),
        "conflict" => lang.pick("Linear conflict", "线性冲突"),
        "pattern" => lang.pick("Pattern database", "模式数据库"),
        "patchy" => lang.pick("Patchy (inconsistent)", "时有时无（不一致）"),
        "conflict-pairs" => lang.pick("Conflict by pairs (faulty)", "逐对计冲突（有误）"),
        _ => name,
    }
}

pub fn option_name(key: &str, lang: Lang) -> &str {
    match key {
        "test" => lang.pick("Test for the goal", "何时判断目标"),
        "seen" => lang.pick("Find duplicates by", "判重方式"),
        "side" => lang.pick("Side to expand", "扩展哪一端"),
        "ties" => lang.pick("On equal f, take", "f 相同时先取"),
        "reopen" => lang.pick(
            "A shorter path to a CLOSED node",
            "找到通往 CLOSED 节点的更短路径时",
        ),
        "weight" => lang.pick("Weight of h", "h 的权重"),
        "depth" => lang.pick("Depth limit", "深度限制"),
        "width" => lang.pick("Beam width", "束宽"),
        "order" => lang.pick("Move order", "移动顺序"),
        _ => key,
    }
}

/// A setting in words that stand alone, such as "list scan" for `seen=list`.
pub fn option_value(key: &str, value: &str, lang: Lang) -> String {
    let words = match (key, value) {
        ("test", "generate") => lang.pick("test when generated", "生成时判断"),
        ("test", _) => lang.pick("test when expanded", "扩展时判断"),
        ("seen", "hash") => lang.pick("hash table", "哈希表"),
        ("seen", _) => lang.pick("list scan", "线性查找"),
        ("side", "smaller") => lang.pick("smaller side", "队列较短的一端"),
        ("side", _) => lang.pick("sides in turn", "两端轮流"),
        ("ties", "newest") => lang.pick("newest first", "最新者优先"),
        ("ties", "oldest") => lang.pick("oldest first", "最早者优先"),
        ("ties", _) => lang.pick("deepest first", "最深者优先"),
        ("reopen", "yes") => lang.pick("reopens it", "重新打开"),
        ("reopen", _) => lang.pick("no reopening", "不重新打开"),
        ("weight", _) => return tr!(lang, "weight {value}", "权重 {value}"),
        ("depth", _) => return tr!(lang, "depth ≤ {value}", "深度 ≤ {value}"),
        ("width", _) => return tr!(lang, "width {value}", "束宽 {value}"),
        _ => return tr!(lang, "order {value}", "顺序 {value}"),
    };
    words.to_owned()
}

/// What sets a lane apart from the plain method: its heuristic, and the options written.
fn settings(race: &Race, algo: &str, lang: Lang) -> Vec<String> {
    let heuristic = race.read_algo(algo).ok().and_then(|algo| algo.heuristic);
    let heuristic = heuristic.map(|heuristic| heuristic_name(heuristic.name(), lang).to_owned());
    let text = AlgoText::new(algo);
    let options = text
        .options
        .iter()
        .map(|(key, value)| option_value(key, value, lang));
    heuristic.into_iter().chain(options).collect()
}

/// A lane's subtitle: its settings, or else its method's full name.
pub fn algo_detail(race: &Race, algo: &str, lang: Lang) -> String {
    match (settings(race, algo, lang), race.read_algo(algo)) {
        (settings, Ok(algo)) if settings.is_empty() => method_name(algo.method, lang).to_owned(),
        (settings, _) => settings.join(" · "),
    }
}

/// The shortest name that tells a lane from the others: "A*", or "A* (Manhattan)" beside another A*.
pub fn algo_title(race: &Race, algo: &str, lang: Lang) -> String {
    let name_of = |algo| {
        race.read_algo(algo)
            .map_or("", |algo| method_short_name(algo.method, lang))
    };
    let name = name_of(algo);
    let namesakes = race.algos.iter().filter(|other| name_of(other) == name);
    let all: Vec<Vec<String>> = namesakes.map(|other| settings(race, other, lang)).collect();
    let mut own = settings(race, algo, lang);
    own.retain(|setting| !all.iter().all(|other| other.contains(setting)));
    if own.is_empty() {
        return name.to_owned();
    }
    let own = own.join(lang.pick(", ", "，"));
    tr!(lang, "{name} ({own})", "{name}（{own}）")
}

/// The cause, as a clause without a full stop. The English is the core's own.
pub fn race_error(error: &RaceError, lang: Lang) -> String {
    if lang == Lang::En {
        return error.to_string();
    }
    match error {
        RaceError::Puzzle(error) => puzzle_error(error, lang),
        RaceError::Start(error) => format!("初始状态：{}", board_error(error, lang)),
        RaceError::Goal(error) => format!("目标状态：{}", board_error(error, lang)),
        RaceError::Algo { text, cause } => {
            format!("“{text}”有误：{}", algo_error_in_chinese(cause))
        }
        RaceError::Definition(error) => definition_error(error, lang),
        RaceError::NoLanes => "至少需要一种算法".to_owned(),
        RaceError::TooManyLanes => format!("赛道数的上限是 {MAX_LANES}"),
        RaceError::MaxNodes => format!("max-nodes 应为整数，最小为 1，上限为 {MAX_NODES_LIMIT}"),
    }
}

fn algo_error_in_chinese(error: &AlgoError) -> String {
    match error {
        AlgoError::UnknownName(name) => {
            format!("没有“{name}”这种算法，请用 {}", Method::NAMES.join("、"))
        }
        AlgoError::UnknownHeuristic(name) => {
            format!(
                "没有“{name}”这种启发函数，请用 zero、misplaced、manhattan、conflict 或 pattern"
            )
        }
        AlgoError::TakesNoHeuristic { method, name } => {
            format!(
                "{} 不使用启发函数，而“{name}”也不是 KEY=VALUE 形式的选项",
                method.name()
            )
        }
        AlgoError::WrongPuzzle { builtin, puzzle } => {
            format!(
                "启发函数 {} 不适用于{}",
                builtin.name(),
                puzzle_name(*puzzle, Lang::Zh)
            )
        }
        AlgoError::UnknownOption { method, key } => {
            let keys: String = method
                .options()
                .iter()
                .flat_map(|(key, _)| [key, "、"])
                .collect();
            format!(
                "{} 没有“{key}”这个选项，可用的是 {keys}order",
                method.name()
            )
        }
        AlgoError::BadValue {
            key,
            value,
            expected,
        } => {
            let expected = match expected {
                Expected::OneOf(choices) => choices.join(" 或 "),
                Expected::Whole { least, most } => format!("{least} 到上限 {most} 之间的整数"),
                Expected::Weight => format!("0 到上限 {MAX_WEIGHT} 之间、至多两位小数的数"),
                Expected::Ordering(letters) => format!("{letters} 这几个字母的一个排列"),
            };
            format!("{key} 应为 {expected}，而不是“{value}”")
        }
        AlgoError::Repeated(key) => format!("{key} 写了两次"),
    }
}
