//! The first wrong step of a trace.

use serde::{Deserialize, Serialize};

use super::Key;
use crate::{run::Costs, trace::Reach};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wrong {
    /// From 1.
    pub step: u64,
    pub fault: Fault,
    pub taken: Option<Placed>,
    /// A state that would have been right.
    pub due: Option<Placed>,
}

impl Wrong {
    /// The keys of the node that was taken and of the one that was due, for a reader.
    pub fn keys(&self, key: Key, costs: Costs) -> Option<[String; 2]> {
        let [taken, due] = [&self.taken, &self.due].map(|it| Some(key.of(it.as_ref()?.reach?)));
        let write = |value: u64| match key {
            Key::Depth => value.to_string(),
            Key::F { .. } => costs.write_hundredths(value.into()),
            Key::Cost | Key::H => costs.write(value),
        };
        Some([taken?, due?].map(write))
    }
}

/// A state, and its values if it was waiting.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placed {
    pub state: Vec<u8>,
    pub reach: Option<Reach>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    /// With the text that stands where a state should.
    NotAState(String),
    NotTheStart,
    NotGenerated,
    /// With the step that last did.
    AlreadyExpanded(u64),
    /// It was waiting, but the method puts another first.
    OutOfTurn,
    /// It lies at the depth limit.
    TooDeep,
    /// It changes sides within a layer.
    LayerUnfinished,
    /// With the sizes of its side's frontier and the other's.
    WrongSide([u64; 2]),
    /// The goal was found, or the sides met.
    PastTheGoal,
    /// No node was left.
    PastTheEnd,
    StopsEarly,
}
