//! Searches on grids, against Moving AI's costs and the `pathfinding` crate.

use std::f64::consts::SQRT_2;

use pathfinding::prelude::dijkstra;
use search_core::{
    problems::{Subject, grid::Place},
    race::{Race, Runner},
    random::Random,
    run::Searchable,
};

use super::{cost, lane, read, shared_text};

#[test]
#[ignore = "reads ../shared/data"]
fn every_moving_ai_cost_holds() {
    let mut count = 0;
    for name in ["arena", "brc202d", "lak110d"] {
        let Subject::Grid(grid) = read("grid8", &shared_text(&format!("grids/{name}.map"))).subject
        else {
            panic!("{name} is no grid");
        };
        let mut race = Race::on(grid);
        let scenarios = shared_text(&format!("grids/{name}.map.scen"));
        for row in scenarios.lines().skip(1).filter(|row| !row.is_empty()) {
            let numbers: Vec<f64> = row
                .split('\t')
                .skip(4)
                .map(|field| field.parse().unwrap())
                .collect();
            race.subject.ends = [0, 2].map(|x| Place {
                row: numbers[x + 1] as u16,
                column: numbers[x] as u16,
            });
            for algo in ["astar", "biastar"] {
                let ticks = Runner::default()
                    .run(&race, &race.read_algo(algo).unwrap())
                    .cost();
                let found = race.subject.costs().amount(ticks.unwrap()).to_f64();
                // The files give six significant digits.
                let margin = if numbers[4] < 1000.0 { 0.001 } else { 0.006 };
                assert!(
                    (found - numbers[4]).abs() < margin,
                    "{algo}: {row}: {found}"
                );
            }
            count += 1;
        }
    }
    assert_eq!(count, 2749);
}

/// Its corners are the start and the goal.
pub fn seeded_grid(random: &mut Random, most: usize) -> Vec<Vec<u8>> {
    let [rows, columns] = [(); 2].map(|()| 2 + random.below(most - 1));
    let mut row = |_| {
        (0..columns)
            .map(|_| b"......##2359"[random.below(12)])
            .collect()
    };
    let mut cells: Vec<Vec<u8>> = (0..rows).map(&mut row).collect();
    (cells[0][0], cells[rows - 1][columns - 1]) = (b'S', b'G');
    cells
}

pub fn text_of(cells: &[Vec<u8>]) -> String {
    String::from_utf8(cells.join(&b'\n')).unwrap()
}

/// By its own rules for moves, and its own √2.
fn least_cost(cells: &[Vec<u8>], has_diagonals: bool) -> Option<f64> {
    const SCALE: f64 = 1e12;
    let price = |row: i32, column: i32| match cells.get(row as usize)?.get(column as usize)? {
        b'#' => None,
        digit @ b'2'..=b'9' => Some(f64::from(digit - b'0')),
        _ => Some(1.0),
    };
    let next = |&(row, column): &(i32, i32)| {
        let ways = (0..9).map(|way| (way / 3 - 1, way % 3 - 1));
        ways.filter_map(move |(down, right)| {
            let is_diagonal = down * right != 0;
            price(row + down, column)
                .and(price(row, column + right))
                .filter(|_| has_diagonals || !is_diagonal)?;
            let cost = price(row + down, column + right)? * if is_diagonal { SQRT_2 } else { 1.0 };
            Some(((row + down, column + right), (cost * SCALE) as u64))
        })
    };
    let found = dijkstra(&(0, 0), next, |&(row, column)| {
        cells[row as usize][column as usize] == b'G'
    });
    found.map(|(_, cost)| cost as f64 / SCALE)
}

#[test]
fn cheapest_paths_over_terrain_agree_with_the_peer() {
    let (mut random, mut solved) = (Random::new(1), 0);
    for _ in 0..200 {
        let cells = seeded_grid(&mut random, 14);
        for puzzle in ["grid", "grid8"] {
            let (race, least) = (
                read(puzzle, &text_of(&cells)),
                least_cost(&cells, puzzle == "grid8"),
            );
            solved += usize::from(least.is_some());
            for algo in [
                "ucs",
                "astar",
                "astar:euclidean:reopen=no",
                "astar:octile:order=rdlu",
                "biastar",
                "biastar:euclidean",
            ] {
                let lane = lane(&race, algo);
                let gap = lane.cost.map_or(-1.0, |cost| cost.to_f64()) - least.unwrap_or(-1.0);
                assert!(
                    gap.abs() < 1e-6 && lane.optimal == least.is_some(),
                    "{algo}: {}",
                    text_of(&cells)
                );
            }
        }
    }
    assert!((200..400).contains(&solved), "{solved}");
}

#[test]
fn a_diagonal_needs_both_cells_beside_it() {
    let moves = |puzzle, text, algo| {
        let lane = lane(&read(puzzle, text), algo);
        (cost(&lane), lane.moves.unwrap(), lane.optimal)
    };
    assert_eq!(
        moves("grid8", "S./.G", "astar"),
        ("1.414214".into(), "dr".into(), true)
    );
    assert_eq!(
        moves("grid8", "S#/.G", "astar"),
        ("2".into(), "d r".into(), true)
    );
    assert_eq!(
        moves("grid8", "S./.G", "astar:manhattan"),
        ("1.414214".into(), "dr".into(), false)
    );
    assert_eq!(
        moves("grid", "S9/.G", "bfs:order=rdlu"),
        ("10".into(), "rd".into(), false)
    );
}
