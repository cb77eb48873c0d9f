//! How a search ended, in the same terms for every problem.

use serde::{Deserialize, Serialize};

use crate::search::{Cost, Counts, Failure};

/// A move of any problem. What the number means is that problem's affair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move(pub u32);

impl From<char> for Move {
    #[inline]
    fn from(letter: char) -> Self {
        Self(letter.into())
    }
}

impl Move {
    /// For a problem that names its moves by letters.
    pub fn letter(self) -> char {
        char::from_u32(self.0).unwrap_or(char::REPLACEMENT_CHARACTER)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Found {
    Path {
        moves: Vec<Move>,
        cost: Cost,
    },
    /// A count of solutions, or the best value.
    Number(u128),
}

impl Found {
    /// A path whose moves cost 1 each.
    pub fn path(moves: impl IntoIterator<Item = impl Into<Move>>) -> Self {
        let moves: Vec<Move> = moves.into_iter().map(Into::into).collect();
        let cost = moves.len() as Cost;
        Self::Path { moves, cost }
    }

    pub fn moves(&self) -> Option<&[Move]> {
        match self {
            Self::Path { moves, .. } => Some(moves),
            Self::Number(_) => None,
        }
    }

    pub fn length(&self) -> Option<usize> {
        self.moves().map(<[Move]>::len)
    }

    pub fn number(&self) -> Option<u128> {
        match self {
            Self::Path { .. } => None,
            Self::Number(number) => Some(*number),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub answer: Result<Found, Failure>,
    pub counts: Counts,
}

impl Outcome {
    /// Of a look at a problem that was no search.
    pub(crate) fn interrupted() -> Self {
        Self {
            answer: Err(Failure::Interrupted),
            counts: Counts::default(),
        }
    }

    /// The name of the ending, in JSON and in `data-status`.
    pub fn status(&self) -> &'static str {
        match self.answer {
            Ok(_) => "solved",
            Err(Failure::Unsolvable) => "unsolvable",
            Err(Failure::Stuck | Failure::Strayed) => "stuck",
            Err(Failure::GaveUp(_) | Failure::Interrupted) => "gave-up",
        }
    }

    /// Whether the search answered the question. "There is no way" is an answer.
    pub fn is_settled(&self) -> bool {
        matches!(self.answer, Ok(_) | Err(Failure::Unsolvable))
    }

    /// Whether the subject was proved unsolvable before any search.
    pub fn was_ruled_out(&self) -> bool {
        self.answer == Err(Failure::Unsolvable) && self.counts.expanded == 0
    }

    pub fn moves(&self) -> Option<&[Move]> {
        self.answer.as_ref().ok()?.moves()
    }

    /// The path, for a problem that names its moves by letters.
    pub fn letters(&self) -> Option<String> {
        Some(self.moves()?.iter().map(|by| by.letter()).collect())
    }

    pub fn length(&self) -> Option<usize> {
        self.moves().map(<[Move]>::len)
    }

    pub fn cost(&self) -> Option<Cost> {
        match self.answer {
            Ok(Found::Path { cost, .. }) => Some(cost),
            _ => None,
        }
    }

    pub fn number(&self) -> Option<u128> {
        self.answer.as_ref().ok()?.number()
    }
}
