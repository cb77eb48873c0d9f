//! Beam search for a shorter answer than the best so far.

use super::{
    construct::{Extent, construct, push_move},
    effort::Effort,
    guide::Guide,
    layer::{Child, Layer, Move},
    task::Task,
};
use crate::random::Random;

const MEMORY_BYTES: usize = 80 << 20;
/// A beam that finds no better board in this many layers has stalled.
const PATIENCE: usize = 40;

/// The widest beam that fits in memory when it may run for so many layers.
pub(super) fn widest(layers: usize) -> usize {
    MEMORY_BYTES / (400 + 4 * layers)
}

/// Searches with up to `width` boards a layer, and fewer if that is what it takes to finish in time.
/// Each `seed` breaks near ties differently.
///
/// On a large board a beam often stalls, with a few tiles wrong far from the blank. Then one line is
/// finished without search, and the beam goes on in the rest of the board.
pub(super) fn beam<G: Guide>(
    task: &Task,
    guide: &G,
    width: usize,
    seed: u64,
    effort: &mut Effort,
) -> Option<Vec<u8>> {
    let terms = Terms::new(task, seed);
    let (mut path, mut rest) = (Vec::new(), task.after(&[], &|_| true));
    while path.len() + G::bound_at(&guide.state(&rest.start)) < effort.best() {
        let searched = leg(
            &rest,
            guide,
            &terms,
            width,
            effort.best() - path.len(),
            effort,
        );
        let extent = if effort.must_stop() {
            Extent::Whole
        } else {
            Extent::OneLine
        };
        let stalled = rest.after(&searched, &|_| true);
        let (built, open) = if stalled.is_solved() {
            Default::default()
        } else {
            construct(&stalled, extent)
        };
        rest = stalled.after(&built, &|cell| open.contains(&cell));
        for direction in searched.into_iter().chain(built) {
            push_move(&mut path, direction);
        }
        if rest.is_solved() {
            return (path.len() < effort.best()).then_some(path);
        }
    }
    None
}

/// Fewer than `to_beat` moves that lead to the goal, or else to the best board that was found.
fn leg<G: Guide>(
    task: &Task,
    guide: &G,
    terms: &Terms,
    width: usize,
    to_beat: usize,
    effort: &mut Effort,
) -> Vec<u8> {
    let (mut layer, mut next) = (Layer::root(task, guide), Layer::new());
    let (mut sums, mut next_sums) = (vec![terms.sum(task)], Vec::new());
    let (mut scores, mut chosen) = (Vec::new(), Vec::new());
    // For each board kept in each layer, its parent's place times four plus its direction.
    let mut history: Vec<Vec<u32>> = Vec::new();
    // A lossy record of recent boards. A collision only costs the beam one candidate.
    let mut seen = vec![0u32; (4 * width).max(1 << 12).next_power_of_two()];
    let (mut best_score, mut best_depth, mut best_place) = (u32::MAX, 0, 0);
    let (began, mut expanded) = (effort.now, 0);

    while !layer.states.is_empty() && history.len() < best_depth + PATIENCE && !effort.must_stop() {
        let moves_left = to_beat - history.len() - 1;
        let generated = layer.expand(guide, moves_left);
        expanded += layer.states.len();
        effort.spend(layer.states.len(), generated);
        if let Some(step) = layer.goal() {
            let mut path = path_to(&history, step.parent as usize);
            path.push(step.slide.direction);
            return path;
        }

        let sum_of = |child: &Child<G::Change>| {
            terms.after(sums[child.step.parent as usize], child.tile, child.step)
        };
        scores.clear();
        scores.extend(
            layer
                .children()
                .iter()
                .map(|child| G::score(child.change) + sum_of(child).spread),
        );
        let boards_a_second = expanded as f64 / (effort.now - began);
        let affordable = (effort.until - effort.now) * boards_a_second / moves_left as f64;
        let pace_is_known = expanded > 2 * width && !task.is_small();
        choose(
            &scores,
            if pace_is_known {
                width.min(affordable as usize)
            } else {
                width
            },
            &mut chosen,
        );

        let mut links = Vec::with_capacity(chosen.len());
        next.reset(chosen.len());
        next_sums.clear();
        for &place in &chosen {
            let (child, score) = (&layer.children()[place as usize], scores[place as usize]);
            let sum = sum_of(child);
            let slot = sum.hash as usize & (seen.len() - 1);
            if std::mem::replace(&mut seen[slot], sum.hash) == sum.hash {
                continue;
            }
            if score < best_score {
                (best_score, best_depth, best_place) = (score, history.len() + 1, links.len());
            }
            next.push(task, guide, &layer, child);
            next_sums.push(sum);
            links.push(child.step.parent * 4 + u32::from(child.step.slide.direction));
        }
        effort.hold(layer.states.len() + links.len(), links.len());
        history.push(links);
        std::mem::swap(&mut layer, &mut next);
        std::mem::swap(&mut sums, &mut next_sums);
    }

    path_to(&history[..best_depth], best_place)
}

/// What one tile in one cell adds to a board's score and hash, or the sum of that over a board.
#[derive(Clone, Copy, Default)]
struct Term {
    /// Grows with the square of the distance from home. One far tile is worse than several near
    /// ones, for the blank must walk round it at every step. A tile that is wrong far from the
    /// blank's home costs a little extra, so that the blank does not leave it behind.
    spread: u32,
    hash: u32,
}

struct Terms {
    cells: usize,
    by_tile_and_cell: Vec<Term>,
}

impl Terms {
    fn new(task: &Task, seed: u64) -> Self {
        let cells = task.grid.cells();
        let mut random = Random::new(seed);
        let term = |index| {
            let (rows, columns) = task.grid.offset(index / cells, index % cells);
            let remoteness = task.grid.distance(index / cells, task.blank)
                + task.grid.distance(index % cells, task.blank);
            let misplaced = if rows + columns > 0 {
                remoteness / 6 + random.below(2)
            } else {
                0
            };
            Term {
                spread: (2 * (rows * rows + columns * columns - rows - columns) + misplaced) as u32,
                hash: random.below(u32::MAX as usize) as u32,
            }
        };
        Self {
            cells,
            by_tile_and_cell: (0..cells * cells).map(term).collect(),
        }
    }

    #[inline(always)]
    fn of(&self, tile: u8, cell: usize) -> Term {
        self.by_tile_and_cell[usize::from(tile) * self.cells + cell]
    }

    /// The hash is relative to the start's, which may be anything but an empty slot's 0.
    fn sum(&self, task: &Task) -> Term {
        let tiles = task
            .start
            .iter()
            .enumerate()
            .filter(|&(_, &tile)| usize::from(tile) != task.blank);
        Term {
            spread: tiles.map(|(cell, &tile)| self.of(tile, cell).spread).sum(),
            hash: 1,
        }
    }

    #[inline(always)]
    fn after(&self, sum: Term, tile: u8, step: Move) -> Term {
        let (old, new) = (
            self.of(tile, step.slide.to()),
            self.of(tile, step.slide.from()),
        );
        Term {
            spread: sum.spread + new.spread - old.spread,
            hash: sum.hash ^ old.hash ^ new.hash,
        }
    }
}

/// Lists, in order, the places of the `width` least scores. Ties go to the earlier.
fn choose(scores: &[u32], width: usize, chosen: &mut Vec<u32>) {
    let least = scores.iter().copied().min().unwrap_or(0);
    let mut counts = vec![0u32; (scores.iter().copied().max().unwrap_or(0) - least) as usize + 1];
    for score in scores {
        counts[(score - least) as usize] += 1;
    }
    let (mut cutoff, mut ties) = (least, width);
    for count in counts {
        if count as usize >= ties {
            break;
        }
        (cutoff, ties) = (cutoff + 1, ties - count as usize);
    }
    chosen.resize(width.min(scores.len()) + 1, 0);
    let mut taken = 0;
    for (place, &score) in scores.iter().enumerate() {
        let tie = (score == cutoff) & (ties > 0);
        chosen[taken] = place as u32;
        taken += usize::from((score < cutoff) | tie);
        ties -= usize::from(tie);
    }
    chosen.truncate(taken);
}

/// The moves to the board at `place` in the last layer of `history`.
fn path_to(history: &[Vec<u32>], mut place: usize) -> Vec<u8> {
    let mut path = vec![0; history.len()];
    for (direction, links) in path.iter_mut().zip(history).rev() {
        *direction = (links[place] % 4) as u8;
        place = links[place] as usize / 4;
    }
    path
}
