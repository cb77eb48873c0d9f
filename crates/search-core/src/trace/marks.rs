//! Where a search stands on each state, for a picture of the whole problem such as a map.
//!
//! It serves the problems whose states are [numbers](state_number). The marks are kept as notes.

use rustc_hash::FxHashMap;

use super::{AnyEvent, Journal, Move, Notes, Snapshot};
use crate::search::{Cost, Event, NodeId, Side, Visit};

/// The number of a state that is written as four bytes.
pub fn state_number(state: &[u8]) -> Option<u32> {
    state.try_into().ok().map(u32::from_le_bytes)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The best node of this state waits in the queue, the stack or OPEN.
    Open,
    Closed,
    /// The search has been here, and has backtracked or thrown the node away.
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub status: Status,
    /// The cost of the best path to it that the search holds, and that path's last move. A root has
    /// no move, and a state that was left has neither.
    pub g: Cost,
    pub by: Option<Move>,
}

impl Mark {
    const LEFT: Self = Self {
        status: Status::Left,
        g: 0,
        by: None,
    };

    fn pack(self) -> u128 {
        let by = self.by.map_or(0, |by| by.0 + 1);
        u128::from(self.g) << 34 | u128::from(by) << 2 | self.status as u128
    }

    fn unpack(bits: u128) -> Self {
        Self {
            status: [Status::Open, Status::Closed, Status::Left][bits as usize & 3],
            g: (bits >> 34) as Cost,
            by: ((bits >> 2) as u32).checked_sub(1).map(Move),
        }
    }
}

impl Notes<'_> {
    /// Each state's number with a side and its mark there. A later mark replaces an earlier.
    pub fn marks(self) -> impl Iterator<Item = (usize, Side, Mark)> {
        self.iter().map(|(slot, bits)| {
            let side = [Side::Forward, Side::Backward][slot as usize % 2];
            (slot as usize / 2, side, Mark::unpack(bits))
        })
    }
}

struct Entry {
    mark: Mark,
    written: Option<Mark>,
    /// The node that the mark is of. A search with no test for duplicates holds dearer ones too.
    node: NodeId,
    is_changed: bool,
}

/// Follows a search, and writes the marks that have changed whenever it is asked.
#[derive(Default)]
pub(super) struct Marker {
    /// By slot: twice the state's number, plus its side.
    entries: FxHashMap<u32, Entry>,
    changed: Vec<u32>,
    /// Each node's slot.
    nodes: Vec<u32>,
    child: Option<(u32, Mark)>,
    taken: Option<NodeId>,
}

impl Marker {
    pub fn watch(&mut self, event: &AnyEvent<'_>) {
        if let Some(node) = self.taken.take() {
            self.release(node, Status::Closed);
        }
        match *event {
            Event::Root { node, visit, .. } => {
                self.meet(visit, None);
                self.queue(node);
            }
            Event::Generate { by, visit, .. } => self.meet(visit, Some(by)),
            Event::Queue { node, .. } => self.queue(node),
            Event::Requeue { node, replaces, .. } => {
                self.release(replaces, Status::Closed);
                self.queue(node);
            }
            Event::Take { node } => self.release(node, Status::Closed),
            Event::Discard { node } | Event::Backtrack { node } => self.release(node, Status::Left),
            _ => {}
        }
    }

    /// As [`watch`](Self::watch), but a node that is taken shows as waiting until the next event.
    pub fn watch_lagging(&mut self, event: &AnyEvent<'_>) {
        match *event {
            Event::Take { node } => self.taken = Some(node),
            _ => self.watch(event),
        }
    }

    pub fn write(&mut self, journal: &mut Journal, time: u32) {
        for slot in self.changed.drain(..) {
            let entry = self.entries.get_mut(&slot).expect("a changed slot");
            entry.is_changed = false;
            if entry.written.replace(entry.mark) != Some(entry.mark) {
                journal.write(time, slot, entry.mark.pack());
            }
        }
    }

    fn meet(&mut self, visit: Visit<&dyn Snapshot>, by: Option<Move>) {
        let mut bytes = [0; 4];
        visit.state.write(&mut bytes);
        let (status, g) = (Status::Open, visit.cost);
        let slot = 2 * u32::from_le_bytes(bytes) + visit.side as u32;
        self.child = Some((slot, Mark { status, g, by }));
    }

    fn queue(&mut self, node: NodeId) {
        let Some((slot, child)) = self.child else {
            return;
        };
        if self.nodes.len() <= node as usize {
            self.nodes.resize(node as usize + 1, 0);
        }
        self.nodes[node as usize] = slot;
        let entry = self.change(slot);

        // Only a cheaper path replaces one, so that following the moves back never goes in a circle.
        if entry.mark.status == Status::Left || child.g < entry.mark.g {
            (entry.mark, entry.node) = (child, node);
        }
    }

    fn release(&mut self, node: NodeId, status: Status) {
        let entry = self.change(self.nodes[node as usize]);
        match status {
            _ if entry.node != node => {}
            Status::Left => entry.mark = Mark::LEFT,
            _ => entry.mark.status = status,
        }
    }

    fn change(&mut self, slot: u32) -> &mut Entry {
        let entry = self.entries.entry(slot).or_insert(Entry {
            mark: Mark::LEFT,
            written: None,
            node: 0,
            is_changed: false,
        });
        if !std::mem::replace(&mut entry.is_changed, true) {
            self.changed.push(slot);
        }
        entry
    }
}
