use std::collections::BTreeSet;

use search_core::{
    explain::NoRange,
    expression::Definition,
    race::{Race, Runner},
    search::Limit,
};

use super::{SmallGraph, ask, board};
use crate::problems::read;

fn range(race: &Race, lane: &str) -> Result<(u64, u64), NoRange> {
    ask(race, lane)
        .expected(&mut Runner::default())
        .range
        .map(|it| (it.least, it.most))
}

#[test]
fn the_course_example_has_these_ranges() {
    let race = board("23415x768");
    assert_eq!(range(&race, "astar"), Ok((306, 650)));
    assert_eq!(range(&race, "astar:misplaced"), Ok((1730, 2725)));
    assert_eq!(range(&race, "ucs"), range(&race, "bfs:test=expand"));
    for lane in [
        "bfs",
        "bfs:order=rldu",
        "ucs",
        "ucs:ties=newest",
        "astar:ties=oldest",
        "astar:conflict",
        "astar:weight=0.5",
    ] {
        let explanation = ask(&race, lane).expected(&mut Runner::default());
        assert!(
            explanation
                .range
                .unwrap()
                .holds(explanation.ours.counts.expanded),
            "{lane}"
        );
    }
    assert_eq!(range(&board("12345678x"), "bfs"), Ok((0, 0)));
}

#[test]
fn where_there_is_no_range_it_says_why() {
    let mut race = board("23415x768");
    race.definitions = vec![
        Definition::new("twice", "2*manhattan"),
        Definition::new("same", "manhattan"),
    ];
    for (lane, cause) in [
        ("dbfs", NoRange::Method),
        ("greedy", NoRange::Method),
        ("dfs:seen=queued", NoRange::Method),
        ("astar:patchy", NoRange::Inconsistent),
        ("astar:twice", NoRange::Inconsistent),
        ("astar:weight=1.5", NoRange::Weighted),
        ("astar:update=no", NoRange::FirstPath),
    ] {
        assert_eq!(range(&race, lane), Err(cause), "{lane}");
    }
    assert_eq!(range(&race, "astar:same"), Ok((306, 650)));
    race.max_nodes = Some(1200);
    assert_eq!(range(&race, "astar"), Err(NoRange::Limit(Limit::Nodes)));
    assert_eq!(range(&read("queens", "5"), "pruned"), Err(NoRange::Method));
}

#[test]
fn with_no_solution_every_state_is_expanded() {
    let race = Race {
        search_anyway: true,
        ..board("213/45x")
    };
    assert_eq!(range(&race, "astar"), Ok((360, 360)));
    assert_eq!(range(&race, "bfs"), Ok((360, 360)));
}

/// The counts of the textbook's search under every sequence of choices among ties.
fn every_count(
    graph: &SmallGraph,
    lane: &str,
    g: [Option<u64>; 7],
    closed: u8,
    counts: &mut BTreeSet<u64>,
) {
    let key = |node: usize| {
        Some(
            g[node].filter(|_| closed >> node & 1 == 0)?
                + if lane == "astar" { graph.h[node] } else { 0 },
        )
    };
    let (least, expanded) = ((0..7).filter_map(key).min(), u64::from(closed.count_ones()));
    if least.is_none() {
        counts.insert(expanded);
    }
    for node in (0..7).filter(|&node| least.is_some() && key(node) == least) {
        let arcs = graph.arcs.iter().filter(|arc| arc.0 == node);
        if node >= 5 || (lane == "bfs" && arcs.clone().any(|arc| arc.1 >= 5)) {
            counts.insert(expanded + u64::from(node < 5));
            continue;
        }
        let mut next = g;
        for &(_, to, cost) in arcs {
            let reached = g[node].unwrap() + if lane.starts_with("bfs") { 1 } else { cost };
            next[to] = Some(next[to].map_or(reached, |known| known.min(reached)));
        }
        every_count(graph, lane, next, closed | 1 << node, counts);
    }
}

#[test]
fn the_range_is_what_trying_every_tie_gives() {
    let mut wide = 0;
    for seed in 0..400 {
        let graph = SmallGraph::seeded(seed).consistent();
        for lane in ["astar", "ucs", "bfs", "bfs:test=expand"] {
            let (mut counts, g) = (
                BTreeSet::new(),
                std::array::from_fn(|node| (node == 0).then_some(0)),
            );
            every_count(&graph, lane, g, 0, &mut counts);
            let (least, most) = range(&graph.race("N5 N6"), lane).unwrap();
            assert_eq!(counts, (least..=most).collect(), "{lane}, seed {seed}");
            wide += usize::from(least < most);
        }
    }
    assert!(wide > 100, "{wide}");
}
