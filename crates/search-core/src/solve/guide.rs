//! What steers the searches: a bound that never overestimates, and a finer score for the beam.

use super::task::{Slide, Task};
use crate::pattern::{Cursor, Lookups, MAX_CELLS, Update};

/// A heuristic that is kept up to date slide by slide.
pub(super) trait Guide {
    /// A board with what is known of it. The blank's cell holds a stale tile.
    type State: Copy;
    /// The part of a state that a slide changes.
    type Change: Copy + Default;

    fn state(&self, tiles: &[u8]) -> Self::State;
    fn tile(state: &Self::State, cell: usize) -> u8;
    fn peek(&self, state: &Self::State, tile: usize, slide: Slide) -> Self::Change;
    /// Makes the slide that `change` came from, which puts `tile` in `cell`.
    fn apply(&self, state: &mut Self::State, tile: usize, cell: usize, change: Self::Change);
    fn bound_at(state: &Self::State) -> usize;
    /// The least moves left after a change. It is 0 only at the goal.
    fn bound(change: Self::Change) -> usize;
    /// How far from the goal a change seems to lead. The beam adds the tiles' spread to it.
    fn score(change: Self::Change) -> u32;
}

impl Guide for Lookups<'_> {
    type State = ([u8; MAX_CELLS], Cursor);
    type Change = Update;

    fn state(&self, tiles: &[u8]) -> Self::State {
        (padded(tiles), self.cursor(tiles))
    }

    #[inline(always)]
    fn tile(state: &Self::State, cell: usize) -> u8 {
        state.0[cell]
    }

    #[inline(always)]
    fn peek(&self, state: &Self::State, tile: usize, slide: Slide) -> Update {
        self.slide(&state.1, tile, slide.from(), slide.direction.into())
    }

    #[inline(always)]
    fn apply(&self, state: &mut Self::State, tile: usize, cell: usize, change: Update) {
        state.0[cell] = tile as u8;
        self.apply(&mut state.1, tile, change);
    }

    fn bound_at(state: &Self::State) -> usize {
        state.1.sums[0].max(state.1.sums[1]).into()
    }

    #[inline(always)]
    fn bound(change: Update) -> usize {
        change.sums[0].max(change.sums[1]).into()
    }

    /// Each division sees conflicts that the other misses, so their sum ranks better than the larger.
    #[inline(always)]
    fn score(change: Update) -> u32 {
        8 * (u32::from(change.sums[0]) + u32::from(change.sums[1]))
    }
}

/// The Manhattan distance, for boards too large for pattern databases.
pub(super) struct Manhattan {
    cells: usize,
    /// By tile, then cell.
    distances: Vec<u8>,
}

impl Manhattan {
    pub fn new(task: &Task) -> Self {
        let cells = task.grid.cells();
        let distance = |index| match index / cells {
            tile if tile == task.blank => 0,
            tile => task.grid.distance(tile, index % cells) as u8,
        };
        Self {
            cells,
            distances: (0..cells * cells).map(distance).collect(),
        }
    }

    #[inline(always)]
    fn distance(&self, tile: usize, cell: usize) -> u16 {
        self.distances[tile * self.cells + cell].into()
    }
}

impl Guide for Manhattan {
    type State = ([u8; 100], u16);
    type Change = u16;

    fn state(&self, tiles: &[u8]) -> Self::State {
        let distance = |(cell, &tile): (usize, &u8)| self.distance(tile.into(), cell);
        (padded(tiles), tiles.iter().enumerate().map(distance).sum())
    }

    #[inline(always)]
    fn tile(state: &Self::State, cell: usize) -> u8 {
        state.0[cell]
    }

    #[inline(always)]
    fn peek(&self, state: &Self::State, tile: usize, slide: Slide) -> u16 {
        state.1 + self.distance(tile, slide.from()) - self.distance(tile, slide.to())
    }

    #[inline(always)]
    fn apply(&self, state: &mut Self::State, tile: usize, cell: usize, change: u16) {
        state.0[cell] = tile as u8;
        state.1 = change;
    }

    fn bound_at(state: &Self::State) -> usize {
        state.1.into()
    }

    #[inline(always)]
    fn bound(change: u16) -> usize {
        change.into()
    }

    #[inline(always)]
    fn score(change: u16) -> u32 {
        2 * u32::from(change)
    }
}

fn padded<const CELLS: usize>(tiles: &[u8]) -> [u8; CELLS] {
    let mut all = [0; CELLS];
    all[..tiles.len()].copy_from_slice(tiles);
    all
}
