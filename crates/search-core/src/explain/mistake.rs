//! The known mistakes, each as the rules that a program with it follows.

use serde::{Deserialize, Serialize};

use super::{
    Inquiry,
    lanes::{offering_blank, other_heuristics, other_values},
};
use crate::{
    race::{Race, Runner},
    replay::{BestFirst, DepthFirst, Fault, Key, Requeue, Rules, Steps, TwoSided, Wrong},
    run::{Algo, Spelling},
    search::{GoalTest, SideRule},
    trace::Outcome,
};

/// One thing that, if the program does it, makes its whole trace right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Mistake {
    #[error("it is a correct {0}")]
    OtherLane(String),
    /// Unlike the rest, this is no fault: it is the same algorithm by another usual rule.
    #[error("it follows another usual rule, {0}")]
    OtherRule(String),
    #[error("it also prints the nodes at the depth limit, which are not expanded")]
    ListsCutOff,
    #[error("it counts the blank in h, which overestimates")]
    BlankCounted,
    #[error("it keeps the first path to each state, even when it finds a cheaper one (update=no)")]
    NeverUpdates,
    #[error("it never reopens a closed state (reopen=no)")]
    NeverReopens,
    #[error("it has no test for duplicates")]
    NoDuplicateTest,
    #[error("it stops on generating the goal, and not on taking it")]
    EarlyGoalTest,
    #[error(
        "it marks a state only on expanding it, or keeps an entry that a cheaper one replaced, and expands both"
    )]
    ExpandsStale,
    #[error("it takes the greatest key, as C++'s priority_queue does unless told otherwise")]
    GreatestFirst,
    #[error("it changes sides after each node, and not after each layer")]
    NodeByNode,
}

impl Mistake {
    /// Whether the program is right all the same.
    pub fn is_harmless(&self) -> bool {
        matches!(self, Self::OtherRule(_) | Self::ListsCutOff)
    }

    pub fn lesson(&self) -> Option<&'static str> {
        Some(match self {
            Self::OtherLane(lane) if lane.contains("conflict-pairs") => "pitfall-conflict-pairs",
            Self::OtherLane(_) | Self::OtherRule(_) | Self::ListsCutOff => return None,
            Self::NeverReopens => "pitfall-never-reopening",
            Self::NodeByNode => "pitfall-node-by-node",
            Self::GreatestFirst => "astar",
            _ => "pitfall-common-slips",
        })
    }
}

#[derive(Default)]
pub struct Diagnosis {
    pub mistake: Option<Mistake>,
    /// With no such mistake: a rule as right, by which the trace goes wrong only at a later step.
    pub later: Option<(String, u64)>,
}

pub fn diagnose(
    runner: &mut Runner,
    inquiry: &Inquiry,
    steps: &Steps,
    own: Rules,
    wrong: &Wrong,
) -> Diagnosis {
    let Inquiry { race, algo, lane } = inquiry;
    let (race, blank) = offering_blank(race, algo);
    // Every step was right, so following them all again is worth it only if the last could be the last.
    if wrong.fault == Fault::StopsEarly
        && matches!(own, Rules::BestFirst(_))
        && !ends_beside_goal(runner, &race, algo, steps)
    {
        return Diagnosis::default();
    }
    let mut suspects: Vec<(Mistake, Spelling, Option<Rules>)> = Vec::new();
    suspects.extend(
        other_rules(lane, algo).map(|other| (Mistake::OtherRule(other.to_string()), other, None)),
    );
    suspects.extend(blank.map(|_| (Mistake::BlankCounted, lane.clone().with(None, blank), None)));
    suspects.extend(
        slips(own)
            .into_iter()
            .map(|(mistake, rules)| (mistake, lane.clone(), Some(rules))),
    );
    if blank.is_some() && algo.name() == "astar" {
        // That heuristic is inconsistent, so a closed list now makes a difference.
        suspects.push((
            Mistake::BlankCounted,
            lane.clone()
                .with(None, blank)
                .with(Some("reopen"), Some("no")),
            None,
        ));
    }
    let heuristics = other_heuristics(&race, algo)
        .into_iter()
        .filter(|name| name != "zero");
    let methods = [
        "bfs",
        "bfs:test=expand",
        "ucs",
        "greedy",
        "astar",
        "dfs:seen=queued",
        "dfs:seen=visited",
    ];
    let others = (heuristics.map(|name| lane.clone().with(None, Some(&name)))).chain(
        methods
            .map(Spelling::new)
            .into_iter()
            .filter(|it| it.name != algo.name()),
    );
    suspects.extend(others.map(|other| (Mistake::OtherLane(other.to_string()), other, None)));

    let mut later = Vec::new();
    for (mistake, lane, rules) in suspects {
        let Ok(algo) = race.read_algo(&lane.to_string()) else {
            continue;
        };
        let Some(rules) = rules.or(Rules::of(algo.method)) else {
            continue;
        };
        match (runner.follow(&race, &algo, steps, rules, None), mistake) {
            ((outcome, None), mistake) if outcome.status() != "gave-up" => {
                return Diagnosis {
                    mistake: Some(mistake),
                    later: None,
                };
            }
            ((_, Some(then)), Mistake::OtherRule(lane)) if then.step > wrong.step => {
                later.push((lane, then.step))
            }
            _ => {}
        }
    }
    Diagnosis {
        mistake: None,
        later: later.into_iter().max_by_key(|it| it.1),
    }
}

fn ends_beside_goal(runner: &mut Runner, race: &Race, algo: &Algo, steps: &Steps) -> bool {
    let mut is_beside = false;
    runner.visit(race, algo, &mut |problem, _| {
        if let Some(last) = steps.states().last() {
            (problem.successors)(last, &mut |_, child, _| {
                is_beside |= (problem.is_goal)(child)
            });
        }
        Outcome::interrupted()
    });
    is_beside
}

/// The same algorithm by each other rule that is as right.
fn other_rules(lane: &Spelling, algo: &Algo) -> impl Iterator<Item = Spelling> {
    let keys = [if algo.name() == "dfs" { "seen" } else { "test" }, "side"];
    keys.into_iter().flat_map(move |key| {
        let values = other_values(algo, key).into_iter();
        values.map(move |value| lane.clone().with(Some(key), Some(value)))
    })
}

/// The rules with one slip each.
fn slips(rules: Rules) -> Vec<(Mistake, Rules)> {
    let slips = match rules {
        Rules::DepthFirst(own) => {
            vec![(
                Mistake::ListsCutOff,
                Rules::DepthFirst(DepthFirst {
                    lists_cut_off: true,
                    ..own
                }),
            )]
        }
        Rules::TwoSided(own) => {
            let by_node = |side| {
                Rules::TwoSided(TwoSided {
                    node_by_node: true,
                    side,
                })
            };
            [own.side, Some(SideRule::Alternate)]
                .map(|side| (Mistake::NodeByNode, by_node(side)))
                .into()
        }
        Rules::BestFirst(own) => {
            let requeue = |requeue| BestFirst { requeue, ..own };
            let mut slips = vec![
                (
                    Mistake::EarlyGoalTest,
                    BestFirst {
                        test: GoalTest::Generate,
                        ..own
                    },
                ),
                (Mistake::NeverReopens, requeue(Requeue::IfCheaperAndOpen)),
                (Mistake::NeverUpdates, requeue(Requeue::Never)),
                (
                    Mistake::ExpandsStale,
                    BestFirst {
                        keeps_stale: true,
                        ..own
                    },
                ),
                (Mistake::ExpandsStale, requeue(Requeue::IfOpen)),
                (Mistake::NoDuplicateTest, requeue(Requeue::Always)),
                (
                    Mistake::GreatestFirst,
                    BestFirst {
                        is_reversed: true,
                        ..own
                    },
                ),
            ];
            if own.key == Key::Depth {
                // Either time for the goal test is right here, so each slip may come with either.
                slips.retain(|it| matches!(it.0, Mistake::ExpandsStale | Mistake::NoDuplicateTest));
                let test = if own.test == GoalTest::Expand {
                    GoalTest::Generate
                } else {
                    GoalTest::Expand
                };
                let retested = slips
                    .clone()
                    .into_iter()
                    .map(|(mistake, rules)| (mistake, BestFirst { test, ..rules }));
                slips.extend(retested);
            }
            slips
                .into_iter()
                .map(|(mistake, rules)| (mistake, Rules::BestFirst(rules)))
                .collect()
        }
    };
    slips.into_iter().filter(|it| it.1 != rules).collect()
}
