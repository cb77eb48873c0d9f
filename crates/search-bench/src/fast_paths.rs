//! What each fast path gains over the plain algorithm on the same containers, with no observer.

use anyhow::Result;
use search_core::{
    heuristic::{Estimator, OnSpace, PerTile},
    race::{Method, Race, Runner},
    search::{self, Budget, Counts, Monitor},
    spaces::{Space, WithSpace, with_space},
};

use crate::{
    boards::Boards,
    measure::{duel, print_figure},
    race::{ASTAR, hardest_eights},
};

pub fn run(boards: &Boards) -> Result<()> {
    let (hardest, easy_ten) = (&hardest_eights()?[..], &boards.easy_ten[..]);
    for (name, races, rounds) in [
        ("bfs", hardest, 30),
        ("dbfs", hardest, 200),
        (ASTAR, easy_ten, 5),
        ("idastar", easy_ten, 5),
    ] {
        let algo = races[0].read_algo(name)?;
        let fast = |race| Runner::default().run(race, &algo).counts;
        let plain = |race: &Race| {
            let work = Plain(race, algo.method);
            with_space(race.puzzle, &race.start, &race.goal, &algo.order, work)
        };
        let costs = duel(
            rounds,
            || races.iter().map(fast).collect::<Vec<_>>(),
            || races.iter().map(plain).collect(),
        );
        let [fast, plain] = costs.map(|cost| cost.millis);
        let gain = plain / fast;
        print_figure(
            name,
            &format!("{fast:.2} ms, plain {plain:.2} ms: {gain:.1}x"),
        );
    }
    Ok(())
}

struct Plain<'a>(&'a Race, Method);

impl WithSpace for Plain<'_> {
    type Output = Counts;

    fn run(self, space: &impl Space) -> Counts {
        let Self(race, method) = self;
        let estimator = &Estimator::PerTile(PerTile::manhattan(race.puzzle, &race.goal));
        let manhattan = &OnSpace { space, estimator };
        let monitor = &mut Monitor::new(Budget::nodes(method.default_max_nodes()));
        _ = match method {
            Method::Bfs(options) => search::bfs(space, options, monitor),
            Method::Dbfs(options) => search::dbfs(space, options, monitor),
            Method::Astar(options) => search::astar(space, manhattan, options, monitor),
            _ => search::idastar(space, manhattan, monitor),
        };
        monitor.counts()
    }
}
