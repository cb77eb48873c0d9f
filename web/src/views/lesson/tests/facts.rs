//! Works out the facts that lessons state, such as `2/bfs/expanded`. `docs/teaching.md` lists them.

use std::{collections::BTreeMap, error::Error};

use search_core::{
    heuristic::{Builtin, Estimate},
    job::{Engine, Job, Reply},
    judge::table::{cantor_digits, cantor_rank},
    problems::{Subject, graph::COSTS, triangle::Triangle},
    puzzle::{BLANK, Board, Boards},
    race::{Race, Runner},
    run::Searchable,
    spaces::Atlas,
};

use crate::{base::i18n::number, scene::Scene};

type Found<T> = Result<T, Box<dyn Error>>;

#[derive(Default)]
pub struct Facts {
    runner: Runner,
    /// Both languages state the same facts, and some take a while.
    known: BTreeMap<(String, String), String>,
}

impl Facts {
    /// The fact as a lesson should write it. `scenes` are the links of the lesson's scenes.
    pub fn value(&mut self, fact: &str, scenes: &[&str]) -> Found<String> {
        let (scene, question) = fact.split_once('/').ok_or("write SCENE/FACT")?;
        let link = match scene.parse::<usize>() {
            Ok(number) => scenes.get(number.wrapping_sub(1)).ok_or("no such scene")?,
            Err(_) => scene,
        };
        let key = (link.to_owned(), question.to_owned());
        if !self.known.contains_key(&key) {
            let (scene, errors) = Scene::from_link(link);
            if let Some(error) = errors.first() {
                return Err(format!("{error:?}").into());
            }
            let value = self.work_out(&scene, question)?;
            self.known.insert(key.clone(), value);
        }
        Ok(self.known[&key].clone())
    }

    fn work_out(&mut self, scene: &Scene, question: &str) -> Found<String> {
        let Boards {
            puzzle,
            start,
            goal,
        } = &scene.last_puzzle.subject;
        let from_start = || Atlas::from_start(*puzzle, start).ok_or("too many states");
        let count = match question.split_once('/').unwrap_or(("", question)) {
            ("", "states") => from_start()?.state_count() as u64,
            ("", "other-states") => from_start()?.state_count() as u64 - 1,
            ("layer", depth) => {
                let depth: u8 = depth.parse()?;
                count_states(&from_start()?, |_, distance| distance == depth)
            }
            ("start", "inversions") => inversions(start),
            ("goal", "inversions") => inversions(goal),
            ("start", "rank") => cantor_rank(start) as u64,
            ("goal", "rank") => cantor_rank(goal) as u64,
            ("goal", "digits") => {
                let digits: Vec<_> = cantor_digits(goal).map(|digit| digit.to_string()).collect();
                return Ok(digits.join(" "));
            }
            (wanted @ ("g" | "h" | "f"), way) => return on_graph(&scene.race, wanted, way),
            ("calls", cell) => calls(scene.race.clone(), cell)?,
            (name, wanted @ ("h" | "overestimates")) => {
                let builtin = Builtin::named(name).filter(|builtin| builtin.applies_to(*puzzle));
                let builtin = builtin.ok_or("no such heuristic")?;
                let h = (self.runner.tables).estimator(builtin, *puzzle, goal, &mut |_| {});
                if wanted == "h" {
                    h.estimate(start).into()
                } else {
                    let atlas = Atlas::to_goal(*puzzle, goal).ok_or("too many states")?;
                    count_states(&atlas, |tiles, distance| {
                        h.estimate(tiles) > distance.into()
                    })
                }
            }
            (algo, "too-long") => {
                let (algo, mut race) = (scene.race.read_algo(algo)?, scene.last_puzzle.clone());
                count_states(&from_start()?, |tiles, distance| {
                    race.goal = Board::new(*puzzle, tiles).expect("an atlas holds boards");
                    self.runner.run(&race, &algo).length() > Some(distance.into())
                })
            }
            (algo, wanted) => {
                let outcome = self.runner.run(&scene.race, &scene.race.read_algo(algo)?);
                match wanted {
                    "moves" => return Ok(outcome.letters().ok_or("no path")?),
                    "cost" => {
                        let cost = outcome.cost().ok_or("no path")?;
                        return Ok(scene.race.subject.costs().write(cost));
                    }
                    "path" => {
                        let names =
                            (scene.race.subject).path_names(outcome.moves().ok_or("no path")?);
                        return Ok(names.ok_or("not a graph")?.join(" → "));
                    }
                    "length" => outcome.length().ok_or("no path")? as u64,
                    "answer" => outcome.number().ok_or("no answer")?.try_into()?,
                    "expanded" => outcome.counts.expanded,
                    "generated" => outcome.counts.generated,
                    "stored" => outcome.counts.stored,
                    "comparisons" => outcome.counts.comparisons,
                    _ => return Err("no such fact".into()),
                }
            }
        };
        Ok(number(count))
    }
}

/// The g, h or f at the end of a way through a graph, written `S-A-G`.
fn on_graph(race: &Race, wanted: &str, way: &str) -> Found<String> {
    let Subject::Graph(graph) = &race.subject else {
        return Err("not a graph".into());
    };
    let sketch = graph.sketch();
    let nodes: Option<Vec<usize>> = way.split('-').map(|name| sketch.node_named(name)).collect();
    let nodes = nodes.ok_or("no such node")?;
    let cost = |pair: &[usize]| {
        let steps = sketch.moves().map(|by| sketch.step(by));
        let joining = steps.filter(|step| [step.from, step.to] == pair);
        joining.map(|step| step.cost).min()
    };
    let g: u32 = (nodes.windows(2).map(cost).sum::<Option<_>>()).ok_or("no such edge")?;
    let h = sketch.nodes[nodes[nodes.len() - 1]].h;
    Ok(COSTS.write(match wanted {
        "g" => g,
        "h" => h,
        _ => g + h,
    }))
}

/// How often plain recursion works out a triangle's cell, written `ROW-PLACE` from 1.
fn calls(mut race: Race, cell: &str) -> Found<u64> {
    let (row, place) = cell.split_once('-').ok_or("write calls/ROW-PLACE")?;
    let (row, place): (usize, usize) = (row.parse()?, place.parse()?);
    let Subject::Triangle(triangle) = race.subject.clone() else {
        return Err("not a triangle".into());
    };
    if !(1..=row).contains(&place) || row > triangle.0.len() {
        return Err("no such cell".into());
    }
    race.algos = vec!["recursion".into()];
    let mut table = Vec::new();
    Engine::default().run(Job::Race(race), &|| 0.0, &mut |reply| {
        if let Reply::Lane { trace, .. } = reply {
            table = triangle.table(trace.notes(trace.samples.len() - 1));
        }
    });
    Ok(table[Triangle::entry(row - 1, place - 1)].ok_or("never reached")? as u64)
}

fn count_states(atlas: &Atlas, mut counts: impl FnMut(&[u8], u8) -> bool) -> u64 {
    let mut count = 0;
    atlas.for_each(|tiles, distance| count += u64::from(counts(tiles, distance)));
    count
}

fn inversions(board: &Board) -> u64 {
    let pairs = (0..board.len()).flat_map(|later| (0..later).map(move |first| (first, later)));
    let is_inverted =
        |&(first, later): &(usize, usize)| board[later] != BLANK && board[first] > board[later];
    pairs.filter(is_inverted).count() as u64
}

#[test]
fn a_fact_that_does_not_exist_is_an_error() {
    let mut value = {
        let mut facts = Facts::default();
        move |fact| facts.value(fact, &["?start=23415x768"]).ok()
    };
    assert_eq!(value("1/bfs/expanded").as_deref(), Some("21,971"));
    for fact in [
        "2/bfs/expanded",
        "0/states",
        "1/bfs/speed",
        "1/fast/length",
        "?start=1/states",
        "1",
        "1/g/S-A",
        "?puzzle=graph/h/Paris",
        "?puzzle=graph/g/Arad-Bucharest",
    ] {
        assert_eq!(value(fact), None, "{fact}");
    }
}
