//! The puzzles' programs in `programs/`, and their comments in Chinese.

use search_core::{
    heuristic::Builtin,
    problems::puzzle::builtin,
    puzzle::{Boards, Puzzle},
    run::{Algo, Method},
};

use super::board::digits;
use crate::{base::i18n::Text, subject::Program};

macro_rules! files {
    ($name:literal) => {
        ($name, [files!($name, ".cpp"), files!($name, ".py")])
    };
    ($name:literal, $ending:literal) => {
        include_str!(concat!("../../../../programs/", $name, $ending))
    };
}

const SAME: Text = [
    "Same moves and counts as this page.",
    "程序给出的走法和各项计数都与本页相同。",
];
const PLAINER: Text = [
    "It lacks this lane’s settings, so its counts may differ.",
    "程序没有采用这条赛道的设置，计数可能不同。",
];
const UNSOLVABLE: Text = [
    "It has no parity test, so it searches to the end before it says “no solution”.",
    "程序不判断奇偶性，要搜索到底才会输出 no solution。",
];

pub fn of_lane(boards: &Boards, algo: &Algo) -> Option<Program> {
    let Boards {
        puzzle,
        start,
        goal,
    } = boards;
    let ((name, sources), is_plain) = match (*puzzle, algo.method) {
        (Puzzle::Magic, Method::Bfs(own)) => (files!("magic_bfs"), own == Default::default()),
        (Puzzle::EIGHT, Method::Bfs(own)) => (files!("eight_bfs"), own == Default::default()),
        (Puzzle::EIGHT, Method::Dbfs(own)) => (files!("eight_dbfs"), own == Default::default()),
        (Puzzle::EIGHT, Method::Astar(own)) => (
            files!("eight_astar"),
            own == Default::default() && builtin(algo) == Some(Builtin::Manhattan),
        ),
        _ => return None,
    };
    let remark = if !puzzle.solvability(start, goal).is_solvable() {
        UNSOLVABLE
    } else if is_plain && algo.order == puzzle.move_letters() {
        SAME
    } else {
        PLAINER
    };
    Some(Program {
        name,
        sources,
        comments: COMMENTS,
        arguments: format!("{} {}", digits(start), digits(goal)).replace('0', "x"),
        remark,
    })
}

#[rustfmt::skip]
const COMMENTS: &[Text] = &[
    ["Breadth-first search on the eight-puzzle.", "用广度优先搜索解八数码。"],
    ["Bidirectional breadth-first search on the eight-puzzle.", "用双向广度优先搜索解八数码。"],
    ["A* on the eight-puzzle, with the Manhattan distance as h.", "用 A* 解八数码，h 取曼哈顿距离。"],
    ["Breadth-first search on the magic board, read clockwise from the top left.", "用广度优先搜索解魔板，状态从左上角起按顺时针读出。"],
    ["Usage: ", "用法："],
    ["Of the blank.", "空格的走法。"],
    ["The parent and the move.", "父节点和走法。"],
    ["Moves the blank, or gives \"\" at an edge.", "移动空格，出界则返回空串。"],
    ["Follows the parent links back to the root, so the moves come last first.", "沿父节点一路回到根，得到的走法是倒序的。"],
    ["Follows the parent links: the path to the parent, and then one more move.", "沿父节点还原路径：先走到父节点，再走一步。"],
    ["Also the test for duplicates.", "兼作判重。"],
    ["Duplicates count too.", "重复的也计数。"],
    ["Safe here, as every move costs the same.", "每步代价相同，生成时就可以判断目标。"],
    ["Side 0 grows from the start, and side 1 from the goal.", "0 号端从起点出发，1 号端从目标出发。"],
    ["A whole layer: node by node, the path may not be shortest.", "一次扩展一整层；逐个节点换端，路径未必最短。"],
    ["The goal's half is walked backwards, undoing each move.", "目标一端的半条路径要倒着走，每步取逆操作。"],
    ["Both hold the child.", "相遇点只算一次。"],
    ["Counting the blank would overestimate.", "算上空格就会高估。"],
    ["The least f is first, then the newest.", "f 小的优先，相同则取最新的。"],
    ["A shorter path has replaced this entry.", "已有更短的路径，此项作废。"],
    ["On leaving OPEN, not on entering it.", "取出时才判断目标，而非生成时。"],
    ["Where each cell's tile comes from. This order finds the alphabetically first answer.", "每格的数字来自原先的哪一格。按这个顺序尝试，得到的解字典序最小。"],
    ["A swaps the rows.", "A：交换上下两行。"],
    ["B rotates both rows right.", "B：两行循环右移。"],
    ["C turns the middle four clockwise.", "C：中间四格顺时针旋转。"],
    ["The Cantor rank: a different number below 8! for every board.", "康托展开：每个状态对应一个小于 8! 的编号，互不相同。"],
    ["By rank; -1 until the board is seen.", "以编号为下标，-1 表示没见过。"],
];
