//! Be the algorithm: the student picks each node to expand.
//!
//! The engine settles every tie one way, and a student may settle it any way, so a drill keeps a
//! tree of its own. A test holds it to the engine, expansion for expansion.

use super::{Boards, Exercise};
use crate::{
    heuristic::{Estimate, PerTile},
    puzzle::{Board, Puzzle},
    search::Side,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// The shallowest node.
    Bfs,
    /// The deepest node above [`Drill::DEPTH_LIMIT`].
    Dfs,
    /// A whole layer of the side with fewer nodes waiting.
    Dbfs,
    /// The least g + h, where h counts misplaced tiles.
    Astar,
}

impl Rule {
    pub const ALL: [Self; 4] = [Self::Bfs, Self::Dfs, Self::Dbfs, Self::Astar];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Waiting,
    Expanded,
    /// At the depth limit.
    CutOff,
    /// A shorter path reached its board.
    Superseded,
    /// The goal, or where the two sides meet.
    Found,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub board: Board,
    pub parent: Option<usize>,
    pub side: Side,
    pub g: u32,
    /// 0 except in A*.
    pub h: u32,
    pub standing: Standing,
}

impl Node {
    pub fn f(&self) -> u32 {
        self.g + self.h
    }
}

/// Why a pick is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    NotWaiting,
    AtLimit,
    /// The rule prefers this other node, by depth or by f.
    Outranked(usize),
    /// This node of the layer in hand still waits.
    LayerUnfinished(usize),
    /// How many wait on the picked side, and on the other.
    LargerSide(usize, usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    pub rule: Rule,
    pub boards: Boards,
    /// In the order of their generation.
    pub nodes: Vec<Node>,
    /// The right picks so far.
    pub picks: Vec<usize>,
}

impl Drill {
    pub const DEPTH_LIMIT: u32 = 3;

    /// A problem that takes the engine from 6 to 10 picks.
    pub fn new(rule: Rule, seed: u64) -> Self {
        let random = &mut Exercise::Drill(rule).random(seed);
        loop {
            // No cycle is shorter than 12 moves, so up to 6 a scramble's length is the distance.
            let moves = match rule {
                Rule::Bfs | Rule::Dfs => Self::DEPTH_LIMIT as usize,
                Rule::Dbfs => 5 + random.below(2),
                Rule::Astar => 5 + random.below(3),
            };
            // So near one goal there are only a handful of boards, so the goal varies too.
            let goal = Boards::eight(30 + random.below(2), random).start;
            let drill = Self::on(rule, Boards::scrambled(Puzzle::EIGHT, goal, moves, random));
            let picks = drill.clone().played().picks.len();
            // An A* that walks straight to the goal would teach nothing.
            if (6.max(moves + 2)..=10).contains(&picks) {
                return drill;
            }
        }
    }

    fn on(rule: Rule, boards: Boards) -> Self {
        let mut drill = Self {
            rule,
            boards: boards.clone(),
            nodes: Vec::new(),
            picks: Vec::new(),
        };
        drill.add(boards.start, None, Side::Forward);
        if rule == Rule::Dbfs {
            drill.add(boards.goal, None, Side::Backward);
        }
        drill
    }

    /// The lane that searches as [`Drill::played`] does.
    pub fn algo(&self) -> &'static str {
        match self.rule {
            Rule::Bfs => "bfs",
            Rule::Dfs => "dfs:depth=3",
            Rule::Dbfs => "dbfs",
            Rule::Astar => "astar:misplaced",
        }
    }

    /// The length of the path, once it is found.
    pub fn length(&self) -> Option<u32> {
        let found = self.with(Standing::Found);
        found.map(|node| self.nodes[node].g).reduce(|a, b| a + b)
    }

    /// The picks but the goal, which A* takes from OPEN and does not expand.
    pub fn expanded(&self) -> &[usize] {
        let took_goal = self.rule == Rule::Astar && self.length().is_some();
        &self.picks[..self.picks.len() - usize::from(took_goal)]
    }

    /// Every node that the rule allows next, oldest first.
    pub fn right_picks(&self) -> Vec<usize> {
        (0..self.nodes.len())
            .filter(|&node| self.mistake(node).is_none())
            .collect()
    }

    /// Expands `node` if the rule allows it, and otherwise changes nothing.
    pub fn pick(&mut self, node: usize) -> Result<(), Mistake> {
        if let Some(mistake) = self.mistake(node) {
            return Err(mistake);
        }
        self.picks.push(node);
        if self.rule == Rule::Astar && self.nodes[node].board == self.boards.goal {
            self.nodes[node].standing = Standing::Found;
        } else {
            self.expand(node);
        }
        Ok(())
    }

    /// The drill at its end, with the ties that remain settled as the engine settles them.
    pub fn played(mut self) -> Self {
        loop {
            let right = self.right_picks();
            let backward = |node: &&usize| self.nodes[**node].side == Side::Backward;
            let choice = match self.rule {
                Rule::Astar => right.last(),
                _ => right.iter().find(backward).or(right.first()),
            };
            if choice.is_none_or(|&node| self.pick(node).is_err()) {
                return self;
            }
        }
    }

    fn with(&self, standing: Standing) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(move |&node| self.nodes[node].standing == standing)
    }

    fn mistake(&self, node: usize) -> Option<Mistake> {
        let picked = match self.nodes.get(node).filter(|_| self.length().is_none()) {
            Some(picked) if picked.standing == Standing::Waiting => picked,
            Some(picked) if picked.standing == Standing::CutOff => return Some(Mistake::AtLimit),
            _ => return Some(Mistake::NotWaiting),
        };
        let rank = |node: &usize| match self.rule {
            Rule::Dfs => !self.nodes[*node].g,
            _ => self.nodes[*node].f(),
        };
        if self.rule == Rule::Dbfs {
            return self.layer_mistake(picked);
        }
        let best = self.with(Standing::Waiting).min_by_key(rank)?;
        (rank(&best) < rank(&node)).then_some(Mistake::Outranked(best))
    }

    fn layer_mistake(&self, picked: &Node) -> Option<Mistake> {
        let layer = |node: &Node| (node.side, node.g);
        let in_hand = self.picks.last().map(|&last| layer(&self.nodes[last]));
        let waiting = || self.with(Standing::Waiting);
        if let Some(left) = waiting().find(|&node| Some(layer(&self.nodes[node])) == in_hand) {
            return (Some(layer(picked)) != in_hand).then_some(Mistake::LayerUnfinished(left));
        }
        let own = waiting()
            .filter(|&node| self.nodes[node].side == picked.side)
            .count();
        let other = waiting().count() - own;
        (own > other).then_some(Mistake::LargerSide(own, other))
    }

    fn expand(&mut self, node: usize) {
        self.nodes[node].standing = Standing::Expanded;
        let Node { board, side, g, .. } = self.nodes[node].clone();
        for (_, next) in self.boards.puzzle.successors(&board) {
            let known = self.nodes.iter().rposition(|other| other.board == next);
            let meeting = known.filter(|&known| self.nodes[known].side != side);
            match known {
                Some(known) if meeting.is_some() => self.nodes[known].standing = Standing::Found,
                Some(known) if self.nodes[known].g <= g + 1 => continue,
                Some(known) => self.nodes[known].standing = Standing::Superseded,
                None => {}
            }
            let is_goal = self.rule != Rule::Astar && next == self.boards.goal;
            let is_cut_off = self.rule == Rule::Dfs && g + 1 == Self::DEPTH_LIMIT;
            let child = self.add(next, Some(node), side);
            if is_goal || meeting.is_some() {
                self.nodes[child].standing = Standing::Found;
                return;
            } else if is_cut_off {
                self.nodes[child].standing = Standing::CutOff;
            }
        }
    }

    fn add(&mut self, board: Board, parent: Option<usize>, side: Side) -> usize {
        let h = match self.rule {
            Rule::Astar => PerTile::misplaced(&self.boards.goal).estimate(&board),
            _ => 0,
        };
        self.nodes.push(Node {
            board,
            parent,
            side,
            g: parent.map_or(0, |parent| self.nodes[parent].g + 1),
            h,
            standing: Standing::Waiting,
        });
        self.nodes.len() - 1
    }
}
