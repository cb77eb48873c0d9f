//! The eight-puzzle, as the order of its tiles and the blank's cell.
//!
//! A sideways move leaves the order alone, and an upright one rotates three tiles.

use super::{
    Exits, Slide, Space, opposite,
    permutation::{self, BLANK_SHIFT, Permutation, RankedSeen},
};
use crate::{
    puzzle::{BLANK, Puzzle},
    search::{Problem, Reversible},
};

#[derive(Clone, Copy, Default)]
struct Exit {
    direction: char,
    /// Turns the blank's cell into its new one, by exclusive or.
    blank_change: u32,
    /// Where the three tiles lie, and by how much they rotate, in bits.
    shift: u32,
    rotation: u32,
}

pub struct Eight {
    start: Permutation,
    goal: Permutation,
    exits: [Exits<Exit>; 9],
}

impl Eight {
    pub fn new(start: &[u8], goal: &[u8], order: &str) -> Self {
        let exits = std::array::from_fn(|blank| {
            Exits::new(Puzzle::EIGHT, blank, order, |direction, cell| Exit {
                direction,
                blank_change: ((blank ^ cell) as u32) << BLANK_SHIFT,
                shift: 3 * blank.min(cell) as u32,
                rotation: match direction {
                    'u' => 3,
                    'd' => 6,
                    _ => 0,
                },
            })
        });
        Self {
            start: permutation::pack(start),
            goal: permutation::pack(goal),
            exits,
        }
    }
}

#[inline(always)]
fn blank(state: Permutation) -> usize {
    (state >> BLANK_SHIFT) as usize
}

#[inline(always)]
fn tile(state: Permutation, cell: usize) -> u8 {
    if cell == blank(state) {
        BLANK
    } else {
        permutation::tile(state, cell - usize::from(cell > blank(state)))
    }
}

impl Problem for Eight {
    type State = Permutation;
    type Move = char;
    type Seen = RankedSeen;

    fn start(&self) -> Permutation {
        self.start
    }

    #[inline(always)]
    fn is_goal(&self, state: Permutation) -> bool {
        state == self.goal
    }

    #[inline(always)]
    fn successors(&self, state: Permutation) -> impl Iterator<Item = (char, Permutation)> {
        self.exits[blank(state)].iter().map(move |exit| {
            let three = state >> exit.shift & 0o777;
            let rotated = (three | three << 9) >> exit.rotation & 0o777;
            (
                exit.direction,
                state ^ (three ^ rotated) << exit.shift ^ exit.blank_change,
            )
        })
    }
}

impl Reversible for Eight {
    fn goal(&self) -> Permutation {
        self.goal
    }

    #[inline(always)]
    fn predecessors(&self, state: Permutation) -> impl Iterator<Item = (char, Permutation)> {
        self.successors(state)
            .map(|(direction, previous)| (opposite(direction), previous))
    }
}

impl Space for Eight {
    fn cells(&self) -> usize {
        9
    }

    fn pack(&self, tiles: &[u8]) -> Permutation {
        permutation::pack(tiles)
    }

    fn unpack(&self, state: Permutation, tiles: &mut [u8]) {
        for (cell, place) in tiles.iter_mut().enumerate() {
            *place = tile(state, cell);
        }
    }

    #[inline(always)]
    fn slide(&self, parent: Permutation, child: Permutation) -> Option<Slide> {
        Some(Slide {
            tile: tile(parent, blank(child)).into(),
            from: blank(child),
            to: blank(parent),
        })
    }
}
