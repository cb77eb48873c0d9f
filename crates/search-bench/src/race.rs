//! BFS, DBFS and A* beside the peer, set-up included.

use anyhow::Result;
use search_core::race::{Race, Runner};

use crate::{
    boards::Boards,
    measure::{Cost, duel, print_ratio},
    peer::Peer,
};

pub const ASTAR: &str = "astar:manhattan:ties=deepest";

/// The two boards that are 31 moves from the goal.
pub fn hardest_eights() -> Result<[Race; 2]> {
    let read = |start| Race::read(None, start, None);
    Ok([read("867254301")?, read("647850321")?])
}

pub fn run(boards: &Boards) -> Result<()> {
    let hardest = hardest_eights()?;
    let millis = |costs: [Cost; 2]| costs.map(|cost| cost.millis);
    print_ratio(
        "BFS, both 31-move eight-puzzles",
        millis(compare(30, &hardest, "bfs", Peer::bfs)?),
        "ms",
        8.0,
    );
    print_ratio(
        "DBFS, the same boards",
        millis(compare(200, &hardest, "dbfs", Peer::dbfs)?),
        "ms",
        4.0,
    );
    let astar = compare(5, &boards.easy_ten, ASTAR, Peer::astar)?;
    print_ratio(
        &format!("A*, ties=deepest, {}", boards.easy_ten_name()),
        millis(astar),
        "ms",
        3.0,
    );
    print_ratio(
        "  its peak heap",
        astar.map(|cost| cost.megabytes),
        "MB",
        3.0,
    );
    Ok(())
}

pub fn compare(
    rounds: usize,
    races: &[Race],
    algo: &str,
    peer: fn(&Peer) -> Option<usize>,
) -> Result<[Cost; 2]> {
    let algo = races[0].read_algo(algo)?;
    let ours = || {
        races
            .iter()
            .map(|race| Runner::default().run(race, &algo).length())
            .collect::<Vec<_>>()
    };
    Ok(duel(rounds, ours, || {
        races.iter().map(|race| peer(&Peer::new(race))).collect()
    }))
}
