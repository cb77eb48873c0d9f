//! Expands many boards at once. A table look-up waits on memory, and a processor can wait on many
//! together only if no branch depends on them, so the loop over a layer has no such branch.

use super::{
    guide::Guide,
    task::{Slide, Task},
};

/// Boards at one depth, and the moves that lead on from them.
pub(super) struct Layer<G: Guide> {
    pub states: Vec<G::State>,
    /// The first `moves` entries are in use; the rest is scratch space.
    pending: Vec<Move>,
    moves: usize,
    children: Vec<Child<G::Change>>,
    kept: usize,
}

/// A slide from the board at a place in a layer.
#[derive(Clone, Copy, Default)]
pub(super) struct Move {
    pub parent: u32,
    pub slide: Slide,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Child<Change> {
    pub step: Move,
    pub tile: u8,
    pub change: Change,
}

impl<G: Guide> Layer<G> {
    pub fn new() -> Self {
        Self {
            states: Vec::new(),
            pending: Vec::new(),
            moves: 0,
            children: Vec::new(),
            kept: 0,
        }
    }

    pub fn root(task: &Task, guide: &G) -> Self {
        let mut layer = Self::new();
        layer.reset(1);
        layer.add_moves(task, task.blank_in(&task.start), None);
        layer.states.push(guide.state(&task.start));
        layer
    }

    /// Empties the layer, and makes room for `boards`.
    pub fn reset(&mut self, boards: usize) {
        self.states.clear();
        self.states.reserve_exact(boards);
        self.moves = 0;
        grow(&mut self.pending, 3 * boards + 1);
    }

    #[inline(always)]
    pub fn push(&mut self, task: &Task, guide: &G, parents: &Self, child: &Child<G::Change>) {
        let Move { parent, slide } = child.step;
        self.add_moves(task, slide.to(), Some(slide.direction));
        let place = self.states.len();
        self.states.push(parents.states[parent as usize]);
        guide.apply(
            &mut self.states[place],
            child.tile.into(),
            slide.from(),
            child.change,
        );
    }

    #[inline(always)]
    fn add_moves(&mut self, task: &Task, blank: usize, arrival: Option<u8>) {
        let (parent, choices) = (self.states.len() as u32, task.choices(blank, arrival));
        let moves = choices.slides.map(|slide| Move { parent, slide });
        self.pending[self.moves..][..4].copy_from_slice(&moves);
        self.moves += usize::from(choices.count);
    }

    /// Generates every child, and keeps those that might reach the goal within `moves_left` of
    /// their parent. Returns how many were generated.
    pub fn expand(&mut self, guide: &G, moves_left: usize) -> usize {
        grow(&mut self.children, self.moves);
        let (states, children, mut kept) = (&self.states[..], &mut self.children[..], 0);
        for &step in &self.pending[..self.moves] {
            let state = &states[step.parent as usize];
            let tile = G::tile(state, step.slide.to());
            let change = guide.peek(state, tile.into(), step.slide);
            children[kept] = Child { step, tile, change };
            kept += usize::from(G::bound(change) < moves_left);
        }
        self.kept = kept;
        self.moves
    }

    /// Drops the children that `wanted` refuses.
    #[inline(always)]
    pub fn retain(&mut self, mut wanted: impl FnMut(&Child<G::Change>) -> bool) {
        let (children, mut kept) = (&mut self.children[..self.kept], 0);
        for place in 0..children.len() {
            let child = children[place];
            children[kept] = child;
            kept += usize::from(wanted(&child));
        }
        self.kept = kept;
    }

    pub fn children(&self) -> &[Child<G::Change>] {
        &self.children[..self.kept]
    }

    /// The move to a child that is the goal.
    pub fn goal(&self) -> Option<Move> {
        let mut children = self.children().iter();
        Some(children.find(|child| G::bound(child.change) == 0)?.step)
    }
}

fn grow<T: Clone + Default>(items: &mut Vec<T>, length: usize) {
    if items.len() < length {
        items.reserve_exact(length - items.len());
        items.resize(length, T::default());
    }
}
