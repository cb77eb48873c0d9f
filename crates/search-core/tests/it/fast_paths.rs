//! Some silent lanes take a fast path. Each must end exactly as the watched lane, which takes none.

use search_core::{
    puzzle::Puzzle,
    race::{Outcome, Race, Runner},
    random::Random,
};

fn check(runner: &mut Runner, race: &Race, algo: &str) -> Outcome {
    let algo = race.read_algo(algo).unwrap();
    let plain = runner.watch(race, &algo, &mut ());
    assert_eq!(runner.run(race, &algo), plain, "{race:?} {algo:?}");
    plain
}

/// A race to a random goal, and a random order of moves.
fn scrambled(puzzle: Puzzle, moves: usize, seed: u64) -> (Race, String) {
    let goal = puzzle.random_board(&puzzle.ordered(), seed);
    let mut order = ['u', 'd', 'l', 'r'];
    Random::new(seed).shuffle(&mut order);
    let race = Race::new(puzzle, puzzle.scramble(&goal, moves, seed), goal);
    (race, String::from_iter(order))
}

#[test]
fn bfs_and_dbfs_on_the_eight_puzzle() {
    let near = (0..300).map(|seed| scrambled(Puzzle::EIGHT, seed as usize % 20, seed));
    let farthest_and_unsolvable = ["867254301", "213456780"].map(|start| {
        let mut race = Race::read(None, start, None).unwrap();
        race.search_anyway = true;
        (race, "udlr".to_owned())
    });
    for (race, order) in near.chain(farthest_and_unsolvable) {
        for name in ["bfs", "dbfs"] {
            check(
                &mut Runner::default(),
                &race,
                &format!("{name}:order={order}"),
            );
        }
    }
}

#[test]
fn astar_under_any_budget() {
    let mut random = Random::new(5);
    for name in ["2x5", "3x4", "2x8", "5x3", "fifteen"] {
        for seed in 0..40 {
            let (mut race, order) = scrambled(name.parse().unwrap(), seed as usize, seed);
            for options in ["ties=newest", "ties=deepest", "reopen=no"] {
                let algo = format!("astar:{options}:order={order}");
                race.max_nodes = Some(20_000);
                let counts = check(&mut Runner::default(), &race, &algo).counts;
                let bytes = 1 + random.below(200 * counts.stored as usize);
                check(&mut Runner::with_memory(bytes as u64), &race, &algo);
                let needed = counts.generated as usize;
                for max_nodes in [needed.saturating_sub(1), needed, random.below(needed + 1)] {
                    race.max_nodes = Some(max_nodes.max(1) as u64);
                    check(&mut Runner::default(), &race, &algo);
                }
            }
        }
    }
}
