//! A silent `idastar:manhattan` lane takes a fast path. It must end exactly as the plain algorithm does.

use search_core::{
    heuristic::{Estimator, OnSpace, PerTile},
    puzzle::Puzzle,
    race::{Outcome, Race, Runner},
    random::Random,
    search::{Budget, Monitor, idastar},
    spaces::Sliding,
};

fn check(race: &Race, order: &str, max_nodes: u64) -> Outcome {
    let space = &Sliding::<u64>::new(race.puzzle, &race.start, &race.goal, order);
    let estimator = &Estimator::PerTile(PerTile::manhattan(race.puzzle, &race.goal));
    let monitor = &mut Monitor::new(Budget::nodes(max_nodes));
    let answer = idastar(space, &OnSpace { space, estimator }, monitor).map(String::from_iter);
    let plain = Outcome {
        answer,
        counts: monitor.counts(),
    };

    let race = Race {
        max_nodes: Some(max_nodes),
        ..race.clone()
    };
    let fast = Runner::default().run(
        &race,
        &race
            .read_algo(&format!("idastar:manhattan:order={order}"))
            .unwrap(),
    );
    assert_eq!(fast, plain, "{race:?} {order}");
    fast
}

#[test]
fn answers_and_counts_equal_the_plain_ones_under_any_budget() {
    let mut random = Random::new(7);
    for name in ["2x2", "2x3", "eight", "5x2", "3x4", "2x8", "5x3", "fifteen"] {
        let puzzle: Puzzle = name.parse().unwrap();
        for seed in 0..25 {
            let goal = puzzle.random_board(&puzzle.ordered(), seed);
            let race = Race::new(
                puzzle,
                puzzle.scramble(&goal, 2 * seed as usize + random.below(2), seed),
                goal,
            );
            let mut order = *b"udlr";
            random.shuffle(&mut order);
            let order = std::str::from_utf8(&order).unwrap();
            let needed = check(&race, order, 100_000).counts.generated;
            for max_nodes in [
                0,
                needed.saturating_sub(1),
                needed,
                random.below(needed as usize) as u64,
            ] {
                check(&race, order, max_nodes.max(1));
            }
        }
    }
}

#[test]
fn korfs_twelfth_board_has_the_published_count() {
    let race = Race::read(
        None,
        "14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15",
        Some("blank-first"),
    )
    .unwrap();
    // Korf counts the start too.
    assert_eq!(check(&race, "ulrd", u64::MAX).counts.generated + 1, 546_344);
}
