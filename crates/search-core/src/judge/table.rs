//! One breadth-first search that answers every query.
//!
//! A move shuffles cells, whatever is written on the tiles. So the tiles of any start can be renamed
//! to 1, 2, 3, …, and the path to the goal, renamed alike, is read from a table made once.

use std::{cell::OnceCell, collections::VecDeque};

use crate::puzzle::{BLANK, Board, Puzzle};

const MOST_CELLS: usize = 9;
type Tiles = [u8; MOST_CELLS];

/// For each tile, how many of the tiles after it are smaller: the digits of its Cantor rank.
pub fn cantor_digits(tiles: &[u8]) -> impl Iterator<Item = usize> {
    let smaller_after = |cell: usize| {
        tiles[cell..]
            .iter()
            .filter(|&&tile| tile < tiles[cell])
            .count()
    };
    (0..tiles.len()).map(smaller_after)
}

/// The place of an arrangement among all of them in dictionary order, from 0.
pub fn cantor_rank(tiles: &[u8]) -> usize {
    let bases = (1..=tiles.len()).rev();
    cantor_digits(tiles)
        .zip(bases)
        .fold(0, |rank, (digit, base)| rank * base + digit)
}

pub fn factorial(number: usize) -> usize {
    (1..=number).product()
}

/// `board` under the renaming that turns the tiles of `start` into 1, 2, 3, … The blank stays blank.
pub fn relabel(start: &Board, board: &Board) -> Board {
    let mut names = [BLANK; 256];
    for (name, &tile) in (1..).zip(start.iter().filter(|&&tile| tile != BLANK)) {
        names[usize::from(tile)] = name;
    }
    Board(board.iter().map(|&tile| names[usize::from(tile)]).collect())
}

/// How the search first reached a state: the parent's rank, and the move in the low byte.
#[derive(Clone, Copy, PartialEq)]
struct Link(u32);

impl Link {
    const UNSEEN: Self = Self(u32::MAX);
    const ROOT: Self = Self(0);
}

/// Shortest paths between any two boards of a puzzle with at most nine cells.
pub struct PathTable {
    puzzle: Puzzle,
    order: &'static str,
    /// By the start's blank cell, which renaming cannot move. Each is built when first needed.
    trees: [OnceCell<Vec<Link>>; MOST_CELLS],
}

impl PathTable {
    /// Of all shortest paths, it gives the first in a dictionary whose alphabet is `order`.
    pub fn new(puzzle: Puzzle, order: &'static str) -> Self {
        assert!(
            puzzle.cells() <= MOST_CELLS,
            "{puzzle} is too large for a table"
        );
        let trees = Default::default();
        Self {
            puzzle,
            order,
            trees,
        }
    }

    pub fn path(&self, start: &Board, goal: &Board) -> Option<String> {
        let blank = start.cell_of(BLANK).unwrap_or(0);
        let tree = self.trees[blank].get_or_init(|| self.search(&relabel(start, start)));
        let mut link = tree[cantor_rank(&relabel(start, goal))];
        if link == Link::UNSEEN {
            return None;
        }
        let mut backwards = Vec::with_capacity(32);
        while link != Link::ROOT {
            backwards.push(char::from(link.0 as u8));
            link = tree[(link.0 >> 8) as usize];
        }
        Some(backwards.iter().rev().collect())
    }

    fn search(&self, root: &Board) -> Vec<Link> {
        let cells = self.puzzle.cells();
        let moves: Vec<_> = (0..cells).map(|blank| self.moves_from(blank)).collect();
        let mut tree = vec![Link::UNSEEN; factorial(cells)];
        let mut first = Tiles::default();
        first[..cells].copy_from_slice(root);
        let mut queue = VecDeque::from([(first, cantor_rank(root))]);
        tree[cantor_rank(root)] = Link::ROOT;
        while let Some((tiles, rank)) = queue.pop_front() {
            let blank = tiles[..cells].iter().position(|&tile| tile == BLANK);
            for (letter, sources) in &moves[blank.unwrap_or(0)] {
                let child = sources.map(|source| tiles[usize::from(source)]);
                let child_rank = cantor_rank(&child[..cells]);
                if tree[child_rank] == Link::UNSEEN {
                    tree[child_rank] = Link((rank as u32) << 8 | u32::from(*letter));
                    queue.push_back((child, child_rank));
                }
            }
        }
        tree
    }

    /// Each legal move with the blank in a cell, as the cell that each cell takes its tile from.
    fn moves_from(&self, blank: usize) -> Vec<(u8, Tiles)> {
        let ordered = self.puzzle.ordered();
        let before = ordered.swapped(blank, ordered.cell_of(BLANK).unwrap_or(blank));
        let sources_of = |letter: u8| {
            let after = self.puzzle.apply(&before, letter.into())?;
            let mut sources = Tiles::default();
            for (source, &tile) in sources.iter_mut().zip(after.iter()) {
                *source = before.cell_of(tile)? as u8;
            }
            Some((letter, sources))
        };
        self.order.bytes().filter_map(sources_of).collect()
    }
}
