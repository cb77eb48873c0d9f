use search_core::{
    explain::{Match, Matches, Tally},
    race::{Race, Runner},
};

use super::{ask, board};

fn tried(lane: &str, count: u64) -> Matches {
    ask(&board("23415x768"), lane).matches(&mut Runner::default(), count)
}

fn matches(lane: &str, count: u64) -> Vec<Match> {
    tried(lane, count).found
}

#[test]
fn the_nearest_cause_of_a_count_comes_first() {
    for (lane, count, algo, tally) in [
        ("astar", 374, "astar", Tally::Expanded),
        ("astar", 375, "astar", Tally::GoalCounted),
        ("astar", 1004, "astar", Tally::Generated),
        ("astar", 1005, "astar", Tally::GeneratedAndStart),
        ("astar", 601, "astar", Tally::Stored),
        ("astar", 643, "astar:ties=oldest", Tally::Expanded),
        ("astar", 650, "astar:ties=shallowest", Tally::Expanded),
        ("astar", 1834, "astar:misplaced", Tally::Expanded),
        ("dbfs", 1029, "dbfs", Tally::Stored),
    ] {
        let first = matches(lane, count).remove(0);
        assert_eq!((&*first.algo, first.tally), (algo, tally), "{count}");
    }
    assert_eq!(matches("astar", 5), []);
}

#[test]
fn each_match_has_that_count_when_it_is_raced() {
    let with_blank = tried("astar", 0).with_blank;
    let race = Race {
        definitions: Vec::from_iter(with_blank),
        ..board("23415x768")
    };
    let expanded = |lane: &str| {
        Runner::default()
            .run(&race, &race.read_algo(lane).unwrap())
            .counts
            .expanded
    };
    for lane in [
        "astar:order=rdlu",
        "astar:update=no:ties=oldest",
        "astar:with-blank",
    ] {
        let found = matches("astar", expanded(lane));
        let plain = found.iter().filter(|it| it.tally == Tally::Expanded);
        let lanes: Vec<_> = plain
            .flat_map(|it| it.reordered.iter().chain([&it.algo]))
            .collect();
        assert!(lanes.iter().any(|it| *it == lane), "{lane}: {lanes:?}");
        assert!(
            lanes.iter().all(|it| expanded(it) == expanded(lane)),
            "{lane}"
        );
    }
}
