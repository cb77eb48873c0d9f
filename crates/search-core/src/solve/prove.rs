//! One round of IDA*: finds an answer within a bound, or proves that there is none.
//!
//! It goes depth first by batches of boards instead of single ones; see [`Layer`] for why.

use std::ops::Range;

use super::{
    effort::Effort,
    guide::Guide,
    layer::{Child, Layer},
    task::Task,
};

const BATCH: usize = 64;

pub(super) enum Verdict {
    Found(Vec<u8>),
    NoneWithinBound,
    Stopped,
}

/// The boards in hand at one depth.
struct Level<G: Guide> {
    layer: Layer<G>,
    /// For each board, its packed tiles XOR the start's. They are exact only up to 16 cells.
    keys: Vec<u64>,
    /// Which of the children make up the level below.
    batch: Range<usize>,
}

/// No answer may be shorter than `bound`, which must not be 0.
pub(super) fn round<G: Guide>(
    task: &Task,
    guide: &G,
    bound: usize,
    expected_nodes: f64,
    effort: &mut Effort,
) -> Verdict {
    let level = |layer| Level {
        layer,
        keys: vec![0],
        batch: 0..0,
    };
    let mut levels = vec![level(Layer::root(task, guide))];
    levels.resize_with(bound, || level(Layer::new()));
    let mut visited = task.is_small().then(|| Visited::new(expected_nodes));
    let (mut depth, mut held) = (0, 1);
    loop {
        let Level { layer, keys, batch } = &mut levels[depth];
        let generated = layer.expand(guide, bound - depth);
        if let Some(visited) = &mut visited {
            layer.retain(|child| visited.is_new(key(task, keys, child), depth as u8));
        }
        *batch = 0..0;
        effort.hold(
            held + visited.as_ref().map_or(0, |visited| visited.filled),
            held,
        );
        effort.spend(layer.states.len(), generated);
        if depth + 1 == bound
            && let Some(mut step) = layer.goal()
        {
            let mut path = vec![step.slide.direction; bound];
            for (direction, level) in path.iter_mut().zip(&levels[..depth]).rev() {
                step = level.layer.children()[level.batch.start + step.parent as usize].step;
                *direction = step.slide.direction;
            }
            return Verdict::Found(path);
        }
        if effort.must_stop() {
            return Verdict::Stopped;
        }

        while levels[depth].batch.end == levels[depth].layer.children().len() {
            if depth == 0 {
                return Verdict::NoneWithinBound;
            }
            held -= levels[depth].keys.len();
            depth -= 1;
        }
        let (above, below) = levels.split_at_mut(depth + 1);
        above[depth].pass_batch(task, guide, &mut below[0]);
        held += below[0].keys.len();
        depth += 1;
    }
}

impl<G: Guide> Level<G> {
    /// Makes the next children of this level the boards of the one `below`.
    fn pass_batch(&mut self, task: &Task, guide: &G, below: &mut Self) {
        let children = self.layer.children();
        self.batch = self.batch.end..children.len().min(self.batch.end + BATCH);
        below.layer.reset(self.batch.len());
        below.keys.clear();
        for child in &children[self.batch.clone()] {
            below.layer.push(task, guide, &self.layer, child);
            below.keys.push(key(task, &self.keys, child));
        }
    }
}

#[inline(always)]
fn key<Change>(task: &Task, parent_keys: &[u64], child: &Child<Change>) -> u64 {
    let difference = u64::from(child.tile) ^ task.blank as u64;
    let at = |cell: usize| difference.wrapping_shl(4 * cell as u32);
    parent_keys[child.step.parent as usize]
        ^ at(child.step.slide.from())
        ^ at(child.step.slide.to())
}

/// Recent boards with their depths. It forgets, but never takes one board for another, so a round
/// that skips what it remembers is still a proof.
struct Visited {
    /// The low 56 bits of a mixed key, then 255 less the depth. The place gives the other bits.
    slots: Vec<u64>,
    shift: u32,
    filled: usize,
}

impl Visited {
    fn new(expected_nodes: f64) -> Self {
        // Beyond the processor's cache, a larger table costs more than the few boards it saves.
        let slots = ((expected_nodes / 16.0) as usize)
            .clamp(1 << 10, 1 << 17)
            .next_power_of_two();
        Self {
            slots: vec![0; slots],
            shift: 64 - slots.trailing_zeros(),
            filled: 0,
        }
    }

    /// Whether the board has not yet been met this near the start.
    #[inline(always)]
    fn is_new(&mut self, key: u64, depth: u8) -> bool {
        // Multiplying by an odd number loses nothing.
        let mixed = key.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let slot = &mut self.slots[(mixed >> self.shift) as usize];
        let entry = mixed << 8 | u64::from(!depth);
        let known = (*slot ^ entry < 256) & (*slot >= entry);
        self.filled += usize::from(*slot == 0);
        *slot = if known { *slot } else { entry };
        !known
    }
}
