//! A* with Manhattan on a rectangle of up to 16 cells, for when nobody watches.
//!
//! A move leaves f as it is or raises it by 2, so OPEN is two rows of stacks, h is never needed
//! and no closed state is reopened. The move back to the parent is counted, but not made.

use super::{Outcome, Race};
use crate::{
    puzzle::{BLANK, Puzzle},
    search::{
        Answer, AstarOptions, Budget, Counts, Failure, HashSeen, Limit, NodeId, Problem, Ties, Tree,
    },
    spaces::{Packing, Sliding},
};

/// The same outcome as the plain algorithm's, or `None` where this does not apply.
pub(super) fn run(
    race: &Race,
    options: AstarOptions,
    order: &str,
    budget: Budget,
) -> Option<Outcome> {
    let (puzzle, start, goal) = (race.puzzle, &race.start, &race.goal);
    // The eight-puzzle's plain states are smaller, and so is what they count against the budget.
    let fits = matches!(puzzle, Puzzle::Rectangle { .. }) && (10..=16).contains(&puzzle.cells());
    let is_usual = options.weight_percent == 100 && options.ties != Ties::Oldest;
    if !fits || !is_usual || !puzzle.solvability(start, goal).is_solvable() {
        return None;
    }
    let space = Sliding::new(puzzle, start, goal, order);
    let mut counts = Counts::default();
    let answer = search(
        &space,
        &ways(race, order),
        options.ties,
        budget,
        &mut counts,
    );
    let answer = answer.map(String::from_iter);
    Some(Outcome { answer, counts })
}

fn search(
    space: &Sliding<u64>,
    ways: &[Way; 256],
    ties: Ties,
    budget: Budget,
    counts: &mut Counts,
) -> Answer<char> {
    let (mut tree, mut reached) = (Tree::new(budget), HashSeen::default());
    let mut open = Open::new(ties);
    let mut is_superseded = vec![false];
    let mut state = space.start();
    reached.find_or_insert(state, &tree);
    let (node, way) = (tree.add_root(state)?, 17 * state.blank() as u8);
    let mut parent = Waiting { node, g: 0, way };
    (counts.stored, counts.peak_frontier) = (1, 1);

    while !space.is_goal(state) {
        counts.expanded += 1;
        let (blank, g) = (usize::from(parent.way / 16), parent.g + 1);
        let (way, generated) = (&ways[usize::from(parent.way)], counts.generated);
        for exit in &way.exits {
            if generated + u64::from(exit.number) > budget.max_nodes {
                break;
            }
            counts.generated = generated + u64::from(exit.number);
            let cell = usize::from(exit.way / 16);
            let next = state.slide(blank, cell);
            let is_new = match reached.find_or_insert(next, &tree) {
                None => true,
                Some(&mut known) if tree[known].g <= g.into() => continue,
                Some(known) => {
                    is_superseded[*known as usize] = true;
                    *known = tree.len() as NodeId;
                    false
                }
            };
            let (node, way) = (tree.add(next, parent.node, g.into())?, exit.way);
            is_superseded.push(false);
            let rises = exit.rising_tiles >> state.tile(cell) & 1 == 1;
            open.push(Waiting { node, g, way }, rises);
            counts.stored += u64::from(is_new);
            counts.peak_frontier = counts.peak_frontier.max(counts.stored - counts.expanded);
        }
        counts.generated = budget.max_nodes.min(generated + way.moves);
        if generated + way.moves > budget.max_nodes {
            return Err(Failure::GaveUp(Limit::Nodes));
        }
        parent = open.pop();
        while is_superseded[parent.node as usize] {
            parent = open.pop();
        }
        state = tree[parent.node].state;
    }
    Ok(tree.path(space, parent.node))
}

/// What can follow a move. Its number is 16 times the blank's cell, plus the cell that it came from.
#[derive(Default)]
struct Way {
    /// The moves from here, the one back included.
    moves: u64,
    exits: Vec<Exit>,
}

struct Exit {
    way: u8,
    /// Its place among the moves, from 1.
    number: u8,
    /// A bit for each tile that this move takes further from home.
    rising_tiles: u16,
}

fn ways(race: &Race, order: &str) -> [Way; 256] {
    let puzzle = race.puzzle;
    let distance = |from, to| puzzle.position(from).distance(puzzle.position(to));
    std::array::from_fn(|number| {
        let (blank, came_from) = (number / 16, number % 16);
        let mut way = Way::default();
        if blank.max(came_from) >= puzzle.cells() || distance(blank, came_from) > 1 {
            return way;
        }
        for cell in order
            .chars()
            .filter_map(|letter| puzzle.neighbour(blank, letter))
        {
            let rises = |&(home, &tile): &(usize, &u8)| {
                tile != BLANK && distance(blank, home) > distance(cell, home)
            };
            let rising = race.goal.iter().enumerate().filter(rises);
            way.moves += 1;
            way.exits.extend((cell != came_from).then(|| Exit {
                way: (16 * cell + blank) as u8,
                number: way.moves as u8,
                rising_tiles: rising.map(|(_, &tile)| 1 << tile).sum(),
            }));
        }
        way
    })
}

/// A node in OPEN. No board of 16 cells is 255 moves deep.
#[derive(Clone, Copy)]
struct Waiting {
    node: NodeId,
    g: u8,
    way: u8,
}

struct Open {
    /// For the least f and for the next: a stack for each g, or only one if ties ignore g.
    stacks: [[Vec<Waiting>; 256]; 2],
    depth_mask: u8,
    /// No deeper stack of the least f holds a node.
    deepest: u8,
}

impl Open {
    fn new(ties: Ties) -> Self {
        Self {
            stacks: [const { [const { Vec::new() }; 256] }; 2],
            depth_mask: if ties == Ties::Deepest { u8::MAX } else { 0 },
            deepest: 0,
        }
    }

    #[inline(always)]
    fn push(&mut self, waiting: Waiting, rises: bool) {
        let depth = waiting.g & self.depth_mask;
        self.stacks[usize::from(rises)][usize::from(depth)].push(waiting);
        self.deepest = self.deepest.max(depth);
    }

    /// The goal can be reached, so a node is always left.
    #[inline(always)]
    fn pop(&mut self) -> Waiting {
        loop {
            if let Some(waiting) = self.stacks[0][usize::from(self.deepest)].pop() {
                return waiting;
            }
            self.deepest = self.deepest.checked_sub(1).unwrap_or_else(|| {
                self.stacks[0].fill(Vec::new());
                self.stacks.swap(0, 1);
                self.depth_mask
            });
        }
    }
}
