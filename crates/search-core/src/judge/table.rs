//! One breadth-first search that answers every query.
//!
//! A move shuffles cells, whatever is written on the tiles. So the tiles of any start can be renamed
//! to 1, 2, 3, …, and the path to the goal, renamed alike, is read from a table made once.

use std::{cell::OnceCell, ops::ControlFlow};

use crate::{
    puzzle::{BLANK, Board, Puzzle},
    search::{BfsOptions, Budget, Counts, Event, Monitor, NodeId, Observer, bfs},
    spaces::{Atlas, Eight, Magic, Permutation, permutation_index},
};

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

/// Searches the eight-puzzle or the magic board from `root` until no state is left.
pub(super) fn search_everything<O: Observer<Permutation, char>>(
    puzzle: Puzzle,
    root: &Board,
    order: &str,
    observer: O,
) -> O {
    const NO_BOARD: [u8; 8] = [1; 8];
    let mut monitor = Monitor::with_observer(Budget::nodes(u64::MAX), observer);
    let _ = match puzzle {
        Puzzle::Magic => bfs(
            &Magic::new(root, &NO_BOARD, order),
            BfsOptions::default(),
            &mut monitor,
        ),
        _ => bfs(
            &Eight::new(root, &NO_BOARD, order),
            BfsOptions::default(),
            &mut monitor,
        ),
    };
    monitor.into_observer()
}

/// How one search first reached each state. The root is node 0.
struct Tree {
    /// By rank; `NodeId::MAX` for a state that was never reached.
    nodes: Vec<NodeId>,
    /// By node: its parent, and the move from there.
    links: Vec<(NodeId, u8)>,
    child: (Permutation, (NodeId, u8)),
}

impl Observer<Permutation, char> for Tree {
    #[inline(always)]
    fn observe(&mut self, event: Event<Permutation, char>, _: &Counts) -> ControlFlow<()> {
        match event {
            Event::Root { visit, .. } => self.nodes[permutation_index(visit.state)] = 0,
            Event::Generate { parent, by, visit } => self.child = (visit.state, (parent, by as u8)),
            Event::Queue { node, .. } => {
                self.nodes[permutation_index(self.child.0)] = node;
                self.links.push(self.child.1);
            }
            _ => {}
        }
        ControlFlow::Continue(())
    }
}

/// Shortest paths between any two boards of the eight-puzzle or of the magic board.
pub struct PathTable {
    puzzle: Puzzle,
    order: &'static str,
    /// By the start's blank cell, which renaming cannot move. Each is built when first needed.
    trees: [OnceCell<Tree>; 9],
}

impl PathTable {
    /// Of all shortest paths, it gives the first in a dictionary whose alphabet is `order`.
    pub fn new(puzzle: Puzzle, order: &'static str) -> Self {
        assert!(Atlas::exists_for(puzzle), "{puzzle} has no table");
        let trees = Default::default();
        Self {
            puzzle,
            order,
            trees,
        }
    }

    pub fn path(&self, start: &Board, goal: &Board) -> Option<String> {
        let tree = self.trees[start.cell_of(BLANK).unwrap_or(0)].get_or_init(|| {
            let empty = Tree {
                nodes: vec![NodeId::MAX; factorial(self.puzzle.cells())],
                links: vec![(0, 0)],
                child: Default::default(),
            };
            search_everything(self.puzzle, &relabel(start, start), self.order, empty)
        });
        let mut node = tree.nodes[Atlas::index(&relabel(start, goal))];
        let mut backwards = Vec::with_capacity(32);
        while node != 0 {
            let &(parent, letter) = tree.links.get(node as usize)?;
            backwards.push(char::from(letter));
            node = parent;
        }
        Some(backwards.iter().rev().collect())
    }
}
