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
    let root = tree.add_root(start)?;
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
        in_tree: root,
    }];
    let mut ids = Ids {
        unused: root + 1,
        freed: Vec::new(),
    };
    let mut offered = FxHashSet::default();
    let mut dropped_any = false;
    for g in 1.. {
        let mut candidates = Vec::new();
        offered.clear();
        for (index, node) in layer.iter().enumerate() {
            monitor.report(Event::Take { node: node.id })?;
            monitor.expand(node.id, Visit::new(node.state, g - 1).with_h(node.h))?;
            for (by, next) in problem.successors(node.state) {
                let h = heuristic.update(node.state, node.h, next);
                monitor.generate(node.id, by, Visit::new(next, g).with_h(h))?;
                if kept.contains(next, &tree) || !offered.insert(next) {
                    monitor.report(Event::Duplicate)?;
                    continue;
                }
                let stored = tree.len() + offered.len();
                if problem.is_goal(next) {
                    monitor.hold(stored, 0);
                    monitor.report(Event::Goal { node: None })?;
                    let goal = tree.add(next, node.in_tree, g)?;
                    return Ok(tree.path(problem, goal));
                }
                // Until its layer is cut, a candidate costs as much as two nodes.
                if tree.len() + 2 * offered.len() > room {
                    return Err(Failure::GaveUp(Limit::Memory));
                }
                let id = ids.take();
                let priority = u128::from(g) << 64 | u128::from(h) << 32 | candidates.len() as u128;
                candidates.push(Member {
                    id,
                    state: next,
                    h,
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
            candidate.in_tree = tree.add(candidate.state, candidate.in_tree, g)?;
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
