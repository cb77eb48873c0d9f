//! A problem of one's own, raced: measure 4 litres with a 3-litre and a 5-litre jug.
//!
//! `cargo run -p search-core --example water_jugs`

use search_core::search::{
    Answer, AstarOptions, BfsOptions, Budget, HashSeen, Monitor, Problem, astar, bfs, dfs, iddfs,
};

type Litres = (u32, u32);

struct Jugs {
    capacity: Litres,
    wanted: u32,
}

impl Problem for Jugs {
    type State = Litres;
    type Move = &'static str;
    type Seen = HashSeen;

    fn start(&self) -> Litres {
        (0, 0)
    }

    fn is_goal(&self, (small, large): Litres) -> bool {
        small == self.wanted || large == self.wanted
    }

    fn successors(&self, (small, large): Litres) -> impl Iterator<Item = (&'static str, Litres)> {
        let into_large = small.min(self.capacity.1 - large);
        let into_small = large.min(self.capacity.0 - small);
        let moves = [
            ("fill small", (self.capacity.0, large)),
            ("fill large", (small, self.capacity.1)),
            ("empty small", (0, large)),
            ("empty large", (small, 0)),
            ("pour into large", (small - into_large, large + into_large)),
            ("pour into small", (small + into_small, large - into_small)),
        ];
        moves
            .into_iter()
            .filter(move |&(_, next)| next != (small, large))
    }
}

fn run(name: &str, search: impl FnOnce(&mut Monitor) -> Answer<&'static str>) {
    let mut monitor = Monitor::new(Budget::nodes(100_000));
    let answer = match search(&mut monitor) {
        Ok(moves) => format!("{} moves: {}", moves.len(), moves.join(", ")),
        Err(failure) => failure.to_string(),
    };
    println!(
        "{name:<6}{:>6} expanded  {answer}",
        monitor.counts().expanded
    );
}

fn main() {
    let jugs = Jugs {
        capacity: (3, 5),
        wanted: 4,
    };
    let one_more_unless_done = |state| u32::from(!jugs.is_goal(state));
    run("bfs", |monitor| bfs(&jugs, BfsOptions::default(), monitor));
    run("dfs", |monitor| dfs(&jugs, 8, monitor));
    run("iddfs", |monitor| iddfs(&jugs, monitor));
    run("astar", |monitor| {
        astar(
            &jugs,
            &one_more_unless_done,
            AstarOptions::default(),
            monitor,
        )
    });
}
