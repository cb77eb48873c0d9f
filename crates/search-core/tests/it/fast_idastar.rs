//! A silent `idastar:manhattan` lane takes a fast path. It must end exactly as the plain algorithm does.

use search_core::{
    heuristic::{Estimator, OnSpace, PerTile},
    puzzle::Puzzle,
    race::{Outcome, Race, Runner},
    random::Random,
    search::{Budget, Monitor, idastar},
    spaces::Sliding,
};

use crate::support;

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

/// Boards 12, 19, 31, 42, 48, 55, 73, 79, 85 and 94 of R. Korf, 1985.
#[test]
fn korfs_easy_ten_have_their_published_lengths_and_counts() {
    for (tiles, length, nodes) in [
        ("14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15", 45, 546_344),
        ("7 11 8 3 14 0 6 15 1 4 13 9 5 12 2 10", 46, 1_280_495),
        ("12 8 15 13 1 0 5 4 6 3 2 11 9 7 14 10", 50, 2_351_811),
        ("4 5 7 2 9 14 12 13 0 3 6 11 8 1 15 10", 42, 877_823),
        ("8 11 4 6 7 3 10 9 2 12 15 13 0 1 5 14", 49, 1_905_023),
        ("13 8 14 3 9 1 0 7 15 5 4 10 12 2 6 11", 41, 927_212),
        ("6 14 10 5 15 8 7 1 3 4 2 0 12 9 11 13", 49, 3_222_276),
        ("0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15", 42, 540_860),
        ("4 7 13 10 1 2 9 6 12 8 14 5 3 0 11 15", 44, 2_725_456),
        ("5 7 11 8 0 14 9 13 10 12 3 15 6 1 4 2", 53, 1_337_340),
    ] {
        let outcome = support::run(&support::race(
            tiles,
            "blank-first",
            "idastar:manhattan:order=ulrd",
        ));
        assert_eq!(
            (outcome.length(), outcome.counts.generated + 1),
            (Some(length), nodes),
            "{tiles}"
        );
    }
}
