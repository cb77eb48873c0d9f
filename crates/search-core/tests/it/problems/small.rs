//! The jugs, the river and other magic boards, and what each problem offers its lanes.

use pathfinding::prelude::bfs;
use search_core::{
    race::{LaneReport, Race},
    random::Random,
    run::{Method, Searchable, Written},
};

use super::{assert_refused, lane, read, read_between};
use crate::fuzz::fuzz;

#[test]
fn the_textbooks_answers_hold() {
    let moves = |puzzle, input| lane(&read(puzzle, input), "bfs").moves;
    assert_eq!(moves("jugs", "３，５：４").unwrap(), "+B B>A -A B>A +B B>A");
    assert_eq!(moves("jugs", "2,6:5"), None);
    assert_eq!(
        moves("river", "3,3:2").unwrap(),
        "1M1C 1M 2C 1C 2M 1M1C 2M 1C 2C 1M 1M1C"
    );
    let lengths = ["4,4:2", "4,4:3", "5,5:3", "6,6:3", "6,6:4"]
        .map(|input| lane(&read("river", input), "dbfs").length);
    assert_eq!(lengths, [None, Some(9), Some(11), None, Some(9)]);
}

#[test]
fn jugs_agree_with_a_plain_bfs() {
    let mut random = Random::new(1);
    for _ in 0..200 {
        let sizes: Vec<usize> = (0..=random.below(4))
            .map(|_| 1 + random.below(11))
            .collect();
        let wanted = random.below(12);
        let next = |levels: &Vec<usize>| {
            let mut all = Vec::new();
            let mut change = |changes: [(usize, usize); 2]| {
                let mut after = levels.clone();
                changes
                    .into_iter()
                    .for_each(|(jug, level)| after[jug] = level);
                all.push(after);
            };
            for from in 0..sizes.len() {
                change([(from, 0); 2]);
                change([(from, sizes[from]); 2]);
                for to in (0..sizes.len()).filter(|&to| to != from) {
                    let both = levels[from] + levels[to];
                    change([
                        (to, both.min(sizes[to])),
                        (from, both.saturating_sub(sizes[to])),
                    ]);
                }
            }
            all
        };
        let path = bfs(&vec![0; sizes.len()], next, |levels| {
            levels.contains(&wanted)
        });
        let text = format!("{}:{wanted}", format!("{sizes:?}").trim_matches(['[', ']']));
        for algo in ["bfs", "bfs:order=pef", "ucs"] {
            assert_eq!(
                lane(&read("jugs", &text), algo).length,
                path.as_ref().map(|path| path.len() - 1),
                "{text}"
            );
        }
    }
}

#[test]
fn the_river_agrees_with_a_plain_bfs() {
    let is_safe = |m: i32, c: i32| m >= 0 && c >= 0 && (m == 0 || m >= c);
    for (all_m, all_c, seats) in (0..7 * 7 * 5).map(|case| (case % 7, case / 7 % 7, 1 + case / 49))
    {
        if !is_safe(all_m, all_c) || all_m + all_c == 0 {
            continue;
        }
        let next = |&(m, c, way): &(i32, i32, i32)| {
            (0..49)
                .map(|boat| (boat / 7, boat % 7))
                .filter(|&(m, c)| (1..=seats).contains(&(m + c)) && is_safe(m, c))
                .map(move |boat| (m - way * boat.0, c - way * boat.1, -way))
                .filter(|&(m, c, _)| is_safe(m, c) && is_safe(all_m - m, all_c - c))
        };
        let length =
            bfs(&(all_m, all_c, 1), next, |&bank| bank == (0, 0, -1)).map(|path| path.len() - 1);
        let text = format!("{all_m},{all_c}:{seats}");
        for algo in ["bfs:order=cm", "dbfs", "biastar"] {
            assert_eq!(
                lane(&read("river", &text), algo).length,
                length,
                "{algo}: {text}"
            );
        }
    }
}

fn shuffled(random: &mut Random) -> String {
    let mut tiles = *b"12345678";
    random.shuffle(&mut tiles);
    String::from_utf8(tiles.into()).unwrap()
}

#[test]
fn the_standard_operations_are_the_magic_board() {
    let mut random = Random::new(1);
    for _ in 0..3 {
        let ends = [(); 2].map(|()| shuffled(&mut random));
        let [start, goal] = ends.each_ref().map(|board| Some(board.as_str()));
        let own = read_between(
            "permutation",
            "A=87654321,B=41236785,C=17245368",
            [start, goal],
        )
        .unwrap();
        let magic = Race::of(Written {
            puzzle: Some("magic"),
            start,
            goal,
            input: None,
        })
        .unwrap();
        let limited = |race: &Race, algo| -> LaneReport {
            lane(
                &Race {
                    max_nodes: Some(60_000),
                    ..race.clone()
                },
                algo,
            )
        };
        for algo in Method::all()
            .map(Method::name)
            .into_iter()
            .chain(["astar:misplaced", "bfs:order=cab"])
        {
            assert_eq!(limited(&own, algo), limited(&magic, algo));
        }
    }
}

#[test]
fn other_operations_agree_with_a_plain_bfs() {
    let mut random = Random::new(2);
    for count in [1, 2, 2, 3, 8] {
        let operations: Vec<String> = (0..count).map(|_| shuffled(&mut random)).collect();
        let [start, goal] = [(); 2].map(|()| shuffled(&mut random));
        let tiles = |board: &str| <[u8; 8]>::try_from(board.as_bytes()).unwrap();
        let next = |&board: &[u8; 8]| {
            (operations.iter())
                .map(move |result| tiles(result).map(|tile| board[usize::from(tile - b'1')]))
        };
        let length =
            bfs(&tiles(&start), next, |&board| board == tiles(&goal)).map(|path| path.len() - 1);
        let race = read_between(
            "permutation",
            &operations.join(","),
            [Some(&start), Some(&goal)],
        )
        .unwrap();
        for algo in ["bfs", "dbfs", "astar", "biastar"] {
            assert_eq!(lane(&race, algo).length, length, "{algo}: {operations:?}");
        }
    }
}

#[test]
fn each_problem_has_its_own_defaults() {
    let visited = [
        ("dfs", "dfs:seen=visited"),
        ("iddfs", "iddfs:seen=path"),
        ("idastar", "idastar:seen=path"),
    ];
    for (puzzle, usual, astar, has_cycles) in [
        (
            "graph",
            "ucs greedy astar",
            "astar:given:ties=name:order=name",
            true,
        ),
        (
            "grid",
            "bfs dbfs astar",
            "astar:manhattan:ties=newest:order=udlr",
            true,
        ),
        ("grid8", "bfs dbfs astar", "astar:octile", true),
        ("jugs", "bfs dfs iddfs", "astar:zero:order=fep", true),
        ("river", "bfs dbfs dfs", "astar:zero:order=mc", true),
        (
            "permutation",
            "bfs dbfs astar",
            "astar:pattern:order=ABC",
            false,
        ),
    ] {
        let race: Race = Race::of(Written {
            puzzle: Some(puzzle),
            ..Written::default()
        })
        .unwrap();
        assert_eq!(race.algos.join(" "), usual);
        assert_eq!(
            race.read_algo("astar").unwrap(),
            race.read_algo(astar).unwrap()
        );
        for (short, long) in visited {
            assert_eq!(
                race.read_algo(short) == race.read_algo(long),
                has_cycles,
                "{puzzle}: {short}"
            );
        }
        for algo in &race.algos {
            assert_eq!(lane(&race, algo).status, "solved", "{puzzle}: {algo}");
        }
    }
}

#[test]
fn a_search_from_both_ends_needs_one_goal() {
    for race in [
        read("jugs", "3,5:4"),
        read("graph", "start: S\ngoal: A B\nS A\nS B"),
    ] {
        for algo in ["dbfs", "dbfs-node", "biastar"] {
            assert!(!race.repertoire().unwrap().names().contains(&algo));
            let cause = "searches back from the goal too, and here more than one state is a goal";
            assert_eq!(
                race.read_algo(algo).unwrap_err().to_string(),
                format!("in \"{algo}\": {algo} {cause}")
            );
        }
    }
}

#[test]
fn bad_input_names_its_cause() {
    for (puzzle, text, message) in [
        ("jugs", "3,5", "\"3,5\" is not capacities"),
        ("jugs", "0,5:4", "\"0,5:4\" is not capacities"),
        ("jugs", "1,2,3,4,5:4", "over the limit of 4 jugs"),
        (
            "jugs",
            "3,99999999999999999999999:4",
            "over the limit of 10,000",
        ),
        ("river", "3,3:0", "\"3,3:0\" is not missionaries"),
        ("river", "2,3:2", "the missionaries are outnumbered"),
        ("river", "201,3:2", "over the limit of 200"),
        (
            "permutation",
            "A=87654322",
            "\"A=87654322\" is not an operation",
        ),
        ("permutation", "A=87654321,a=12345687", "a is given twice"),
        (
            "permutation",
            &"87654321,".repeat(9),
            "over the limit of 8 operations",
        ),
    ] {
        assert_refused(puzzle, text, message);
    }
}

#[test]
fn damaged_text_is_refused_or_reads_back() {
    for (puzzle, text) in [
        ("jugs", "3,5,8:4"),
        ("river", "3,3:2"),
        ("permutation", "A=87654321, B: 41236785"),
    ] {
        fuzz(&[text], 1000, |text| {
            read_between(puzzle, text, [None; 2]).map(|race| {
                assert_eq!(read(puzzle, &race.subject.given().input.unwrap()), race);
                assert!(
                    lane(
                        &Race {
                            max_nodes: Some(50),
                            ..race
                        },
                        "bfs"
                    )
                    .generated
                        <= 50
                );
            })
        });
    }
}
