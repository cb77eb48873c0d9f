//! Which rules, and which mix-ups, make a program print a given count.

use std::{iter, ops::ControlFlow};

use serde::{Deserialize, Serialize};

use super::{
    Inquiry,
    lanes::{WITH_BLANK, changed, offering_blank, other_heuristics, other_orders, other_values},
};
use crate::{
    expression::Definition,
    race::{Race, Runner},
    run::{Algo, Spelling},
    search::{Counts, Event, Failure},
    trace::{AnyEvent, Watcher},
};

/// The nodes that all the lanes tried may generate together.
const MOST_GENERATED: u64 = 30_000_000;

/// What a program may be counting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tally {
    Expanded,
    /// The nodes taken from the frontier, of which the goal is the last.
    GoalCounted,
    /// The expansions until a goal is generated, in a search that should go on until it takes one.
    GoalGenerated,
    Generated,
    GeneratedAndStart,
    Stored,
    StoredButStart,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub algo: String,
    pub tally: Tally,
    /// Lanes that differ from it only in their order of moves, and give the same number.
    pub reordered: Vec<String>,

    /// How many things set it apart from the lane that was asked about.
    pub departures: usize,
}

impl Match {
    pub fn counts_blank(&self) -> bool {
        Spelling::new(&self.algo)
            .parts
            .contains(&(None, WITH_BLANK.into()))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Matches {
    /// The nearest first.
    pub found: Vec<Match>,
    pub tried: usize,
    /// The lanes that a limit cut short, or left no time for.
    pub untried: usize,
    /// What a lane that counts the blank must be raced with.
    pub with_blank: Option<Definition>,
}

struct Candidate {
    lane: Spelling,
    /// The same in the asked lane's order of moves.
    family: String,
    departures: usize,
}

impl Inquiry {
    pub fn matches(&self, runner: &mut Runner, count: u64) -> Matches {
        let Self { race, algo, lane } = self;
        let (race, blank) = offering_blank(race, algo);
        let with_blank = blank.and(race.definitions.last().cloned());
        let mut matches = Matches {
            with_blank,
            ..Matches::default()
        };
        let (mut spent, mut families) = (0, Vec::new());
        for Candidate {
            lane,
            family,
            departures,
        } in candidates(&race, lane, algo, blank)
        {
            let text = lane.to_string();
            let Ok(algo) = race.read_algo(&text) else {
                continue;
            };
            if spent > MOST_GENERATED {
                matches.untried += 1;
                continue;
            }
            let mut watch = Watch {
                count,
                goal_generated: None,
                takes_goal: false,
            };
            let outcome = runner.watch(&race, &algo, &mut watch);
            let Counts {
                expanded,
                generated,
                stored,
                ..
            } = outcome.counts;
            spent += generated;
            let has_ended = match outcome.answer {
                Err(Failure::GaveUp(_)) => {
                    matches.untried += 1;
                    continue;
                }
                ref answer => *answer != Err(Failure::Interrupted),
            };
            matches.tried += 1;
            let ended = |number| has_ended.then_some(number);
            let should_go_on = algo.method.is_informed() || algo.method.name() == "ucs";
            let tallies = [
                (Tally::Expanded, ended(expanded)),
                (
                    Tally::GoalCounted,
                    ended(expanded + 1).filter(|_| {
                        outcome.moves().is_some()
                            && (watch.takes_goal || algo.method.descends_at_once())
                    }),
                ),
                (
                    Tally::GoalGenerated,
                    watch
                        .goal_generated
                        .filter(|_| should_go_on && !algo.method.is_two_sided()),
                ),
                (Tally::Generated, ended(generated)),
                (Tally::GeneratedAndStart, ended(generated + 1)),
                (Tally::Stored, ended(stored)),
                (Tally::StoredButStart, ended(stored.saturating_sub(1))),
            ];
            let Some(&(tally, _)) = tallies.iter().find(|it| it.1 == Some(count)) else {
                continue;
            };
            match families
                .iter()
                .position(|it| *it == (family.clone(), tally))
            {
                Some(known) => matches.found[known].reordered.push(text),
                None => {
                    families.push((family, tally));
                    let departures = departures + usize::from(tally != Tally::Expanded);

                    matches.found.push(Match {
                        algo: text,
                        tally,
                        reordered: Vec::new(),
                        departures,
                    });
                }
            }
        }
        matches
            .found
            .sort_by_key(|it| (it.departures, it.counts_blank(), it.tally));
        matches
    }
}

/// The nearest first, so that a limit leaves out the least likely.
fn candidates(race: &Race, lane: &Spelling, algo: &Algo, blank: Option<&str>) -> Vec<Candidate> {
    let or_same = |values: Vec<&'static str>| iter::once(None).chain(values.into_iter().map(Some));
    let mut bases = vec![(lane.clone(), 0)];
    for key in ["test", "update", "reopen", "side", "seen"] {
        // Under a consistent heuristic nothing is ever reopened.
        let is_idle = key == "reopen" && algo.heuristic.as_ref().is_some_and(|it| it.is_consistent);
        let values = other_values(algo, key).into_iter().filter(|_| !is_idle);
        bases.extend(values.map(|value| (lane.clone().with(Some(key), Some(value)), 1)));
    }
    let others = match (algo.variant, algo.name()) {
        (Some(_), _) => race.repertoire().unwrap_or_default().names(),
        (_, "dbfs") => vec!["dbfs-node"],
        _ => Vec::new(),
    };
    for name in others.into_iter().filter(|&name| name != algo.name()) {
        bases.push((
            Spelling {
                name: name.into(),
                ..lane.clone()
            },
            1,
        ));
    }
    if blank.is_some() {
        let blanked = bases
            .iter()
            .filter(|it| !it.0.to_string().contains("seen=none"));
        let blanked: Vec<_> = blanked
            .map(|(lane, far)| (lane.clone().with(None, blank), far + 1))
            .collect();
        bases.extend(blanked);
        if algo.method.name() == "astar" {
            bases.push((
                lane.clone()
                    .with(None, blank)
                    .with(Some("reopen"), Some("no")),
                2,
            ));
        }
    }
    let in_every_order = bases.len();
    bases.extend(
        other_heuristics(race, algo)
            .iter()
            .map(|name| (lane.clone().with(None, Some(name)), 1)),
    );

    let (orders, mut all) = (other_orders(race, algo), Vec::new());
    for (index, (base, far)) in bases.iter().enumerate() {
        for ties in or_same(other_values(algo, "ties")) {
            // Boards have no names, so that rule would only repeat `oldest`.
            if ties == Some("name") && !race.subject.names_its_states() {
                continue;
            }
            let family = changed(base, Some("ties"), ties);
            let others = orders.iter().filter(|_| index < in_every_order);
            all.extend(
                iter::once(None)
                    .chain(others.map(Some))
                    .map(|order| Candidate {
                        lane: changed(&family, Some("order"), order.map(String::as_str)),
                        family: family.to_string(),
                        departures: far
                            + usize::from(ties.is_some())
                            + usize::from(order.is_some()),
                    }),
            );
        }
    }
    all.sort_by_key(|it| it.departures);
    all
}

/// Stops a search once none of its counts can be the wanted one.
struct Watch {
    count: u64,
    goal_generated: Option<u64>,
    takes_goal: bool,
}

impl Watcher for Watch {
    fn watch(&mut self, event: AnyEvent<'_>, counts: &Counts) -> ControlFlow<()> {
        match event {
            Event::Generate { visit, .. }
                if self.goal_generated.is_none() && visit.state.is_goal() =>
            {
                self.goal_generated = Some(counts.expanded);
            }
            Event::Goal { node } => self.takes_goal = node.is_some(),
            Event::Expand { .. }
                if counts.expanded > self.count && counts.stored > self.count + 1 =>
            {
                return ControlFlow::Break(());
            }
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn building_tables(&mut self, _: f32) {}
}
