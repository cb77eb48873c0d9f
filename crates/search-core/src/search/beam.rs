//! Beam search.

use rustc_hash::FxHashSet;

use super::{
    Answer, Event, Failure, Heuristic, Limit, Monitor, NodeId, Observer, Problem, Seen, Tree, Visit,
};

/// Searches layer by layer, but keeps of each only the `width` new states of least h, the oldest
/// among equals. A dropped state is forgotten, and counts as new if it is met again.
pub fn beam<P: Problem>(
    problem: &P,
    heuristic: &impl Heuristic<P::State>,
    width: usize,
    monitor: &mut Monitor<impl Observer<P::State, P::Move>>,
) -> Answer<P::Move> {
    let room = monitor.budget().room::<P::State>();
    let mut tree = Tree::new(monitor.budget());
    let mut kept = P::Seen::default();
    let start = problem.start();
    let h = heuristic.estimate(start);
    kept.insert(start, &tree);
    let root = tree.add_root::<P>(start)?;
    monitor.hold(1, 1);
    monitor.report(Event::Root {
        node: root,
        visit: Visit::new(start, 0).with_h(h),
        priority: 0,
    })?;
    if problem.is_goal(start) {
        monitor.report(Event::Goal { node: Some(root) })?;
        return Ok(Vec::new());
    }

    let mut layer = vec![Member {
        id: root,
        state: start,
        h,
        move_cost: 0,
        in_tree: root,
    }];
    let mut ids = Ids {
        unused: root + 1,
        freed: Vec::new(),
    };
    let mut offered = FxHashSet::default();
    let mut dropped_any = false;
    for depth in 1_u32.. {
        let mut candidates = Vec::new();
        // Clearing takes as long as the table is large, so one wide layer must not leave it so.
        let last_offered = offered.len();
        offered.clear();
        offered.shrink_to(4 * last_offered);
        for (index, node) in layer.iter().enumerate() {
            monitor.report(Event::Take { node: node.id })?;
            let here = tree.visit::<P>(node.in_tree);
            monitor.expand(node.id, here.with_h(node.h))?;
            for (by, next) in problem.successors(node.state) {
                let h = heuristic.update(node.state, node.h, next);
                let move_cost = problem.cost(node.state, by, next);
                let visit = here.child(next, move_cost);
                monitor.generate(node.id, by, visit.with_h(h))?;
                if kept.contains(next, &tree) || !offered.insert(next) {
                    monitor.report(Event::Duplicate)?;
                    continue;
                }
                let stored = tree.len() + offered.len();
                if problem.is_goal(next) {
                    monitor.hold(stored, 0);
                    monitor.report(Event::Goal { node: None })?;
                    let goal = tree.add::<P>(visit, node.in_tree)?;
                    return Ok(tree.path(problem, goal));
                }
                // Until its layer is cut, a candidate costs as much as two nodes.
                if tree.len() + 2 * offered.len() > room {
                    return Err(Failure::GaveUp(Limit::Memory));
                }
                let id = ids.take();
                let priority =
                    u128::from(depth) << 64 | u128::from(h) << 32 | candidates.len() as u128;
                candidates.push(Member {
                    id,
                    state: next,
                    h,
                    move_cost,
                    in_tree: node.in_tree,
                });
                monitor.hold(stored, layer.len() - index - 1 + candidates.len());
                monitor.report(Event::Queue { node: id, priority })?;
            }
        }
        candidates.sort_by_cached_key(|candidate| candidate.h);
        for dropped in candidates.drain(width.min(candidates.len())..) {
            dropped_any = true;
            ids.freed.push(dropped.id);
            monitor.report(Event::Discard { node: dropped.id })?;
        }
        for candidate in &mut candidates {
            kept.insert(candidate.state, &tree);
            let parent = tree.visit::<P>(candidate.in_tree);
            let visit = parent.child(candidate.state, candidate.move_cost);
            candidate.in_tree = tree.add::<P>(visit, candidate.in_tree)?;
        }
        if candidates.is_empty() {
            break;
        }
        layer = candidates;
    }
    monitor.exhausted(if dropped_any {
        Failure::Stuck
    } else {
        Failure::Unsolvable
    })
}

struct Member<State> {
    /// Its number for the observer.
    id: NodeId,
    state: State,
    h: u32,
    /// The cost of the move from its parent.
    move_cost: u32,
    /// Its place in the tree once it is kept; until then, its parent's.
    in_tree: NodeId,
}

/// Hands out the numbers of dropped nodes again, so that an observer's memory is bounded as ours is.
struct Ids {
    unused: NodeId,
    freed: Vec<NodeId>,
}

impl Ids {
    fn take(&mut self) -> NodeId {
        self.freed.pop().unwrap_or_else(|| {
            self.unused += 1;
            self.unused - 1
        })
    }
}
