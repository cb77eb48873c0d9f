//! Silent `bfs` and `dbfs` lanes on the eight-puzzle take a fast path, and watched ones the plain one.

use search_core::{
    puzzle::Puzzle,
    race::{Race, Runner},
    random::Random,
};

fn check(race: &Race, order: &str) {
    for name in ["bfs", "dbfs"] {
        let algo = race.read_algo(&format!("{name}:order={order}")).unwrap();
        let plain = Runner::default().watch(race, &algo, &mut ());
        assert_eq!(
            Runner::default().run(race, &algo),
            plain,
            "{race:?} {algo:?}"
        );
    }
}

#[test]
fn answers_and_counts_equal_the_plain_ones() {
    let (puzzle, mut random) = (Puzzle::EIGHT, Random::new(3));
    for seed in 0..300 {
        let goal = puzzle.random_board(&puzzle.ordered(), seed);
        let start = puzzle.scramble(&goal, seed as usize % 20, seed);
        let mut order = *b"udlr";
        random.shuffle(&mut order);
        check(
            &Race::new(puzzle, start, goal),
            str::from_utf8(&order).unwrap(),
        );
    }
}

#[test]
fn so_do_they_on_the_farthest_board_and_on_an_unsolvable_one() {
    for start in ["867254301", "213456780"] {
        let mut race = Race::read(None, start, None).unwrap();
        race.search_anyway = true;
        check(&race, "udlr");
    }
}
