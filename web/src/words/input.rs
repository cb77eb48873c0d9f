//! What is wrong in a graph, a grid or another problem that was written out. The English is the core's own.

use search_core::input::{End, Fault, InputFault, Limited, Remark};

use crate::base::i18n::{Lang, number};

/// A clause without a full stop.
pub fn input_fault(error: &InputFault, lang: Lang) -> String {
    match (lang, error.line) {
        (Lang::En, _) => error.to_string(),
        (_, Some(line)) => format!("第 {line} 行：{}", in_chinese(&error.fault)),
        (_, None) => in_chinese(&error.fault),
    }
}

pub fn remark(remark: &Remark, lang: Lang) -> String {
    match remark {
        _ if lang == Lang::En => remark.to_string(),
        Remark::Title(line, text) => format!("第 {line} 行“{text}”被当作标题跳过了"),
        Remark::Edge(line, from, to) => format!("第 {line} 行被读作“{from}”与“{to}”之间的一条边"),
    }
}

fn end(end: &End) -> &'static str {
    ["起点", "目标"][*end as usize]
}

#[rustfmt::skip]
fn in_chinese(fault: &Fault) -> String {
    match fault {
        Fault::OverLimit(most, what) => {
            let what = match what {
                Limited::Mebibytes => "文本大小（MiB）",
                Limited::Lines => "行数",
                Limited::Edges => "边数",
                Limited::NameLength => "名称的字数",
                Limited::Side => "每边的格数",
                Limited::Operations => "操作的个数",
                Limited::Jugs => "水壶的个数",
                Limited::Capacity => "容量或水量",
                Limited::People => "人数或座位数",
            };
            format!("{what}超过了上限 {}", number(*most as u64))
        }
        Fault::Garbled => "这不是 UTF-8 文本，请把文件另存为 UTF-8".into(),
        Fault::OpenQuote => "引号没有闭合".into(),
        Fault::EmptyCell => "有一个单元格是空的".into(),
        Fault::Twice(what) => format!("{what} 出现了两次"),
        Fault::NotAnEdge(text) => format!("“{text}”既不是 A B 2 这样的边，也不是 start:、goal:、h(A) = 或 at(A) = 开头的行"),
        Fault::TwoReadings(text) => format!("“{text}”有两种读法：请用同一种符号分隔各项，小数点请用“.”"),
        Fault::Negative(text) => format!("{text} 是负数，代价和估计值都不能小于 0"),
        Fault::BadAmount(text, most) => format!("“{text}”不符合要求：应为不小于 0 的数，上限为 {}，最多三位小数", number(*most)),
        Fault::BadPosition(text) => format!("位置应为两个数，如 120 80，而不是“{text}”"),
        Fault::NoEnd(own) => format!("缺少{}，请加一行“{own}: 节点名”", end(own)),
        Fault::UnknownEnd(own, name) => format!("{}“{name}”不是图中的节点", end(own)),
        Fault::UnknownEstimate(name) => format!("给“{name}”写了估计值，但图中没有这个节点"),
        Fault::Ragged { found, expected } => format!("这一行有 {found} 格，而每行应有 {expected} 格"),
        Fault::MapHeight { found, expected } => format!("地图有 {found} 行，而文件头写的是 {expected} 行"),
        Fault::BadCell(text, allowed) => format!("“{text}”不能表示格子，请用 {allowed}"),
        Fault::NoFreeCell => "网格中没有可以走的格子".into(),
        Fault::BadPlace(own, text, last) => format!("{}应写成“行,列”，范围是 0,0 到 {last}，而不是“{text}”", end(own)),
        Fault::InWall(own, place) => format!("{} {place} 在墙里", end(own)),
        Fault::BadOperation(text) => format!("“{text}”不是 A=87654321 这样的操作：名称是一个字母，1 到 8 各出现一次"),
        Fault::BadJugs(text) => format!("“{text}”应先写各壶容量（至少为 1），再写要量出的水量，如 3,5:4"),
        Fault::BadRiver(text) => format!("“{text}”应依次写传教士人数、野人人数和座位数，如 3,3:2，且至少有一个人、一个座位"),
        Fault::Outnumbered => "还没过河，传教士就已经比野人少了".into(),
    }
}
