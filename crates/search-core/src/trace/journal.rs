//! What a search writes down beside its tree: marks on a grid, a memo table, the best answer so far.

use serde::{Deserialize, Serialize};

/// A value written to a numbered slot. What a slot means is the problem's affair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    time: u32,
    pub slot: u32,
    pub value: u128,
}

/// Every note in order of time. Of those to one slot at one time only the last is kept, so a
/// journal is no longer than the trace that it belongs to can show.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Journal {
    notes: Vec<Note>,
    /// Where each slot's last note is, while the journal is being written.
    #[serde(skip)]
    latest: Vec<usize>,
}

impl Journal {
    pub fn write(&mut self, time: u32, slot: u32, value: u128) {
        if self.latest.len() <= slot as usize {
            self.latest.resize(slot as usize + 1, usize::MAX);
        }
        let latest = &mut self.latest[slot as usize];
        match self.notes.get_mut(*latest) {
            Some(note) if note.time == time => note.value = value,
            _ => {
                *latest = self.notes.len();
                self.notes.push(Note { time, slot, value });
            }
        }
    }

    pub fn close(&mut self) {
        self.latest = Vec::new();
    }

    pub fn until(&self, time: usize) -> Notes<'_> {
        let count = self
            .notes
            .partition_point(|note| note.time as usize <= time);
        Notes(&self.notes[..count])
    }
}

/// The notes made by some moment, the oldest first.
#[derive(Clone, Copy, Debug, Default)]
pub struct Notes<'a>(&'a [Note]);

impl Notes<'_> {
    pub(super) fn iter(self) -> impl Iterator<Item = (u32, u128)> {
        self.0.iter().map(|note| (note.slot, note.value))
    }

    pub fn get(self, slot: u32) -> Option<u128> {
        let last = self.0.iter().rfind(|note| note.slot == slot);
        last.map(|note| note.value)
    }

    /// What `count` slots hold, from `first` on.
    pub fn table(self, first: u32, count: usize) -> Vec<Option<u128>> {
        let mut table = vec![None; count];
        for note in self.0.iter().filter(|note| note.slot >= first) {
            if let Some(entry) = table.get_mut((note.slot - first) as usize) {
                *entry = Some(note.value);
            }
        }
        table
    }
}
