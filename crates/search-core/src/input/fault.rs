//! Why a text is refused, and what is worth saying of one that is not. The page has the same in Chinese.

use std::fmt;

use super::PADDING;
use crate::text::grouped;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{fault}", line.map_or(String::new(), |line| format!("line {line}: ")))]
pub struct InputFault {
    /// From 1, if one line is to blame.
    pub line: Option<usize>,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Start,
    Goal,
}

impl End {
    pub const BOTH: [Self; 2] = [Self::Start, Self::Goal];

    /// What a line such as `start: S` names, and the rest of that line.
    pub(crate) fn of_line(line: &str) -> Option<(Self, &str)> {
        let (label, rest) = line.split_once([':', '='])?;
        let end = match label.trim().to_ascii_lowercase().as_str() {
            "start" | "起点" | "初始状态" => Self::Start,
            "goal" | "goals" | "终点" | "目标" | "目标状态" => Self::Goal,
            _ => return None,
        };
        Some((end, rest.trim_matches(PADDING)))
    }
}

impl fmt::Display for End {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(["start", "goal"][*self as usize])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Limited {
    #[error("MiB")]
    Mebibytes,
    #[error("lines")]
    Lines,
    #[error("edges")]
    Edges,
    #[error("characters in a name")]
    NameLength,
    #[error("cells a side")]
    Side,
    #[error("operations")]
    Operations,
    #[error("jugs")]
    Jugs,
    #[error("for a capacity or an amount")]
    Capacity,
    #[error("for missionaries, cannibals or seats")]
    People,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("over the limit of {} {}", grouped(*.0 as u64), .1)]
    OverLimit(usize, Limited),
    #[error("this is not UTF-8 text: save the file as UTF-8")]
    Garbled,
    #[error("a quotation mark is never closed")]
    OpenQuote,
    #[error("a cell is empty")]
    EmptyCell,
    #[error("{0} is given twice")]
    Twice(String),

    #[error("\"{0}\" is not an edge such as A B 2, nor a start:, goal:, h(A) = or at(A) = line")]
    NotAnEdge(String),
    #[error(
        "\"{0}\" can be read in two ways: part all its fields alike, and write decimals with a point"
    )]
    TwoReadings(String),
    #[error("{0} is negative, and a cost or an estimate must be 0 or more")]
    Negative(String),
    #[error("\"{}\" is not a number from 0 to the limit of {}, with at most three decimals", .0, grouped(*.1))]
    BadAmount(String, u32),
    #[error("a position is two numbers, such as 120 80, not \"{0}\"")]
    BadPosition(String),
    #[error("the {0} is missing: add a line \"{0}: NAME\"")]
    NoEnd(End),
    #[error("the {0} \"{1}\" is not a node of the graph")]
    UnknownEnd(End, String),
    #[error("there is an estimate for \"{0}\", which is not a node of the graph")]
    UnknownEstimate(String),

    #[error("this row has {found} cells, and the rows should have {expected}")]
    Ragged { found: usize, expected: usize },
    #[error("the map has {found} rows, and its header says {expected}")]
    MapHeight { found: usize, expected: usize },
    #[error("\"{0}\" is not a cell: use {1}")]
    BadCell(String, &'static str),
    #[error("the grid has no free cell")]
    NoFreeCell,
    #[error("the {0} must be row,column from 0,0 to {last}, not \"{1}\"", last = .2)]
    BadPlace(End, String, String),
    #[error("the {0} {1} is inside a wall")]
    InWall(End, String),

    #[error("\"{0}\" is not an operation such as A=87654321: one letter, and each of 1 to 8 once")]
    BadOperation(String),
    #[error("\"{0}\" is not capacities of 1 or more and then an amount, such as 3,5:4")]
    BadJugs(String),
    #[error(
        "\"{0}\" is not missionaries, cannibals and seats, such as 3,3:2, with at least one person and one seat"
    )]
    BadRiver(String),
    #[error("the missionaries are outnumbered before anyone crosses")]
    Outnumbered,
}

impl Fault {
    pub fn at(self, line: impl Into<Option<usize>>) -> InputFault {
        let line = line.into();
        InputFault { line, fault: self }
    }
}

/// How a line was read, where it could have been meant otherwise.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Remark {
    #[error("line {0}, \"{1}\", was skipped as a title")]
    Title(usize, String),
    #[error("line {0} was read as an edge between \"{1}\" and \"{2}\"")]
    Edge(usize, String, String),
}

impl serde::Serialize for Remark {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
