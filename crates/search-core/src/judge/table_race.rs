//! The magic board's one table, raced against one breadth-first search for each query.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::table::search_everything;
use crate::{
    puzzle::{Board, Puzzle},
    search::{BfsOptions, Budget, Counts, Event, Monitor, Observer, bfs},
    spaces::Magic,
};

/// A lane at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub expanded: u64,
    pub generated: u64,
    pub stored: u64,
    /// How many queries have their answer.
    pub answered: usize,
}

impl Tally {
    fn of(counts: &Counts) -> Self {
        Self {
            expanded: counts.expanded,
            generated: counts.generated,
            stored: counts.stored,
            answered: 0,
        }
    }

    fn then(self, next: Self) -> Self {
        Self {
            expanded: self.expanded + next.expanded,
            generated: self.generated + next.generated,
            stored: self.stored.max(next.stored),
            answered: self.answered + next.answered,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableRace {
    /// The search that fills the table, after 0, 1, 2, … expansions.
    filling: Vec<Tally>,
    /// Each query's path, and what its own search cost.
    pub searches: Vec<(String, Tally)>,
}

/// Notes the counts between expansions.
impl<State, Move> Observer<State, Move> for Vec<Tally> {
    fn observe(&mut self, event: Event<State, Move>, counts: &Counts) -> ControlFlow<()> {
        if matches!(event, Event::Take { .. } | Event::Exhausted) {
            self.push(Tally::of(counts));
        }
        ControlFlow::Continue(())
    }
}

impl TableRace {
    /// Each query is a start and a goal on the magic board.
    pub fn run(queries: &[(Board, Board)]) -> Self {
        let (order, budget) = (Puzzle::Magic.move_letters(), Budget::nodes(u64::MAX));
        let search = |(start, goal): &(Board, Board)| {
            let mut monitor = Monitor::new(budget);
            let path = bfs(
                &Magic::new(start, goal, order),
                BfsOptions::default(),
                &mut monitor,
            );
            let tally = Tally {
                answered: 1,
                ..Tally::of(&monitor.counts())
            };
            (path.into_iter().flatten().collect(), tally)
        };
        Self {
            filling: search_everything(Puzzle::Magic, &Puzzle::Magic.ordered(), order, Vec::new()),
            searches: queries.iter().map(search).collect(),
        }
    }

    /// The table's lane after `expansions`. Once the table is full, each answer is a look-up.
    pub fn table_at(&self, expansions: u64) -> Tally {
        let last = self.filling.len() - 1;
        if expansions < last as u64 {
            return self.filling[expansions as usize];
        }
        Tally {
            answered: self.searches.len(),
            ..self.filling[last]
        }
    }

    /// The other lane after `expansions`.
    pub fn searches_at(&self, expansions: u64) -> Tally {
        let mut total = Tally::default();
        for (_, search) in &self.searches {
            let left = expansions - total.expanded;
            if left < search.expanded {
                // But for the names of its tiles, each search is the table's until it meets its goal.
                return total.then(self.filling[left as usize]);
            }
            total = total.then(*search);
        }
        total
    }
}
