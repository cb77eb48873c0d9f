//! The nodes that wait, by key and then by state, so that any node of least key can be taken.

use std::collections::BTreeSet;

use super::explored::StateId;
use crate::search::NodeId;

#[derive(Default)]
pub struct Frontier(pub BTreeSet<(u64, StateId, NodeId)>);

impl Frontier {
    /// The nodes of least key, from `state` on.
    fn least_from(&self, state: StateId) -> impl Iterator<Item = (StateId, NodeId)> {
        let least = self.0.first().map_or(0, |first| first.0);
        let tied = self
            .0
            .range((least, state, 0)..=(least, StateId::MAX, NodeId::MAX));
        tied.map(|&(_, state, node)| (state, node))
    }

    pub fn least(&self) -> impl Iterator<Item = NodeId> {
        self.least_from(0).map(|(_, node)| node)
    }

    /// The node of `state`, if it is among those of least key.
    pub fn due(&self, state: StateId) -> Option<NodeId> {
        let (found, node) = self.least_from(state).next()?;
        (found == state).then_some(node)
    }

    pub fn waiting(&self, state: StateId) -> Option<NodeId> {
        Some(self.0.iter().find(|entry| entry.1 == state)?.2)
    }
}
