//! Depth-limited search, and the two searches that repeat it with a growing bound.
//!
//! They keep only their path and test for no cycle, but never produce the move that undoes the last.

use super::{Answer, Event, Failure, Heuristic, Limit, Monitor, NodeId, Observer, Problem, Visit};

/// Finds a path of at most `depth` moves, the first in the order of the moves.
pub fn dfs<P: Problem>(
    problem: &P,
    depth: u32,
    monitor: &mut Monitor<impl Observer<P::State, P::Move>>,
) -> Answer<P::Move> {
    match descend(problem, None::<&fn(P::State) -> u32>, depth, monitor)? {
        Descent::Found(moves) => Ok(moves),
        Descent::Cut { .. } => monitor.exhausted(Failure::Stuck),
        Descent::Exhausted => monitor.exhausted(Failure::Unsolvable),
    }
}

/// Finds a shortest path by [`dfs`] to depth 1, 2, 3 and so on.
pub fn iddfs<P: Problem>(
    problem: &P,
    monitor: &mut Monitor<impl Observer<P::State, P::Move>>,
) -> Answer<P::Move> {
    deepen(problem, None::<&fn(P::State) -> u32>, 1, monitor)
}

/// Searches depth first within a bound on f = g + h, raised each round to the least f that passed it.
/// The path is a shortest one if `heuristic` never overestimates.
pub fn idastar<P: Problem>(
    problem: &P,
    heuristic: &impl Heuristic<P::State>,
    monitor: &mut Monitor<impl Observer<P::State, P::Move>>,
) -> Answer<P::Move> {
    deepen(
        problem,
        Some(heuristic),
        heuristic.estimate(problem.start()),
        monitor,
    )
}

fn deepen<P: Problem>(
    problem: &P,
    heuristic: Option<&impl Heuristic<P::State>>,
    mut bound: u32,
    monitor: &mut Monitor<impl Observer<P::State, P::Move>>,
) -> Answer<P::Move> {
    loop {
        monitor.report(Event::Round { bound })?;
        match descend(problem, heuristic, bound, monitor)? {
            Descent::Found(moves) => return Ok(moves),
            Descent::Cut { next_bound } => bound = next_bound,
            Descent::Exhausted => return monitor.exhausted(Failure::Unsolvable),
        }
    }
}

enum Descent<Move> {
    Found(Vec<Move>),
    Cut { next_bound: u32 },
    Exhausted,
}

/// A node on the path, with the children that it has yet to make.
struct Frame<State, Move, Children> {
    state: State,
    by: Option<Move>,
    h: Option<u32>,
    children: Children,
}

/// One round: `bound` is on f with a heuristic, and on depth without. The stack is explicit, as a
/// path may be far deeper than the call stack. A node's number is its depth.
fn descend<P: Problem>(
    problem: &P,
    heuristic: Option<&impl Heuristic<P::State>>,
    bound: u32,
    monitor: &mut Monitor<impl Observer<P::State, P::Move>>,
) -> Result<Descent<P::Move>, Failure> {
    let room = monitor.budget().room::<P::State>();
    let start = problem.start();
    let visit = Visit {
        h: heuristic.map(|heuristic| heuristic.estimate(start)),
        ..Visit::new(start, 0)
    };
    monitor.hold(1, 1);
    monitor.report(Event::Root {
        node: 0,
        visit,
        priority: u128::MAX,
    })?;
    if problem.is_goal(start) {
        monitor.report(Event::Goal { node: Some(0) })?;
        return Ok(Descent::Found(Vec::new()));
    }
    if heuristic.is_none() && bound == 0 {
        return Ok(Descent::Cut { next_bound: 1 });
    }

    let mut next_bound = None;
    let mut path = vec![Frame {
        state: start,
        by: None,
        h: visit.h,
        children: problem.successors(start),
    }];
    monitor.expand(0, visit)?;
    while let Some((top, below)) = path.split_last_mut() {
        let (node, g) = (below.len() as NodeId, below.len() as u32 + 1);
        let came_from = below.last().map(|frame| frame.state);
        let Some((by, next)) = top.children.find(|&(_, next)| Some(next) != came_from) else {
            path.pop();
            monitor.report(Event::Backtrack { node })?;
            continue;
        };
        let h = heuristic
            .zip(top.h)
            .map(|(heuristic, h)| heuristic.update(top.state, h, next));
        let visit = Visit {
            h,
            ..Visit::new(next, g)
        };
        monitor.generate(node, by, visit)?;
        monitor.hold(path.len() + 1, path.len() + 1);

        let f = g.saturating_add(h.unwrap_or(0));
        if f <= bound && problem.is_goal(next) {
            monitor.report(Event::Goal { node: None })?;
            return Ok(Descent::Found(
                path.iter()
                    .filter_map(|frame| frame.by)
                    .chain([by])
                    .collect(),
            ));
        }
        // Without a heuristic, a node at the bound is tested but has no children within it.
        let needed = if h.is_some() { f } else { g + 1 };
        if needed > bound {
            next_bound = Some(needed.min(next_bound.unwrap_or(needed)));
            monitor.report(Event::CutOff)?;
            continue;
        }
        if 2 * path.len() >= room {
            return Err(Failure::GaveUp(Limit::Memory));
        }
        path.push(Frame {
            state: next,
            by: Some(by),
            h,
            children: problem.successors(next),
        });
        monitor.report(Event::Queue {
            node: g,
            priority: (!g).into(),
        })?;
        monitor.expand(g, visit)?;
    }
    Ok(next_bound.map_or(Descent::Exhausted, |next_bound| Descent::Cut { next_bound }))
}
