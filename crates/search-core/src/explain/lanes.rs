//! The lanes that lie near a given one: its usual rules, and its usual faults.

use crate::{
    expression::Definition,
    puzzle::Puzzle,
    race::Race,
    run::{Algo, Orders, Spelling},
};

/// The heuristic that a lane's own becomes if the blank is counted as a tile.
pub const WITH_BLANK: &str = "with-blank";

/// `None` if the lane's heuristic is not a sum over tiles.
fn with_blank(race: &Race, algo: &Algo) -> Option<Definition> {
    // What the tiles are out by in all, the blank is out by the other way.
    let formula = match algo.heuristic_name() {
        "manhattan" => "manhattan+abs(sum(row-goal_row))+abs(sum(col-goal_col))",
        "misplaced" | "hamming" => "misplaced+min(1,abs(sum(row-goal_row))+abs(sum(col-goal_col)))",
        _ => return None,
    };
    let definition = Definition::new(WITH_BLANK, formula);
    let puzzle = race.as_puzzle()?.puzzle;
    (puzzle != Puzzle::Magic && definition.expression(puzzle).is_ok()).then_some(definition)
}

/// The race with that heuristic defined too, and its name, if it can have it.
pub fn offering_blank(race: &Race, algo: &Algo) -> (Race, Option<&'static str>) {
    let mut offering = race.clone();
    let Some(definition) = with_blank(race, algo) else {
        return (offering, None);
    };
    offering.definitions.retain(|it| it.name != WITH_BLANK);
    offering.definitions.push(definition);
    match offering.repertoire() {
        Ok(_) => (offering, Some(WITH_BLANK)),
        Err(_) => (race.clone(), None),
    }
}

/// The other heuristics that a course would set. Those that need tables built are left out.
pub fn other_heuristics(race: &Race, algo: &Algo) -> Vec<String> {
    let Some(own) = &algo.heuristic else {
        return Vec::new();
    };
    let all = race.repertoire().unwrap_or_default().heuristics;
    let names = all.into_iter().map(|it| it.name);
    let left_out = [&own.name, "pattern", "patchy", "hamming", WITH_BLANK];
    names
        .filter(|name| !left_out.contains(&name.as_str()))
        .collect()
}

/// Each value of an option that the lane does not have already.
pub fn other_values(algo: &Algo, key: &str) -> Vec<&'static str> {
    let options = algo
        .method
        .options()
        .iter()
        .filter(|it| it.0 == key && algo.variant.is_none());
    let values = options
        .flat_map(|it| it.1)
        .filter(|it| !algo.method.has(&it.1));
    // A list finds the same duplicates as a hash table, only slowly.
    values
        .map(|it| it.0)
        .filter(|&value| value != "list")
        .collect()
}

pub fn other_orders(race: &Race, algo: &Algo) -> Vec<String> {
    let mut orders = match race.repertoire().unwrap_or_default().orders {
        Orders::Named(names) => names.iter().map(|&name| name.into()).collect(),
        Orders::Letters(letters) if letters.len() <= 4 => permutations(&letters),
        Orders::Letters(letters) => vec![letters.chars().rev().collect(), letters],
    };
    orders.retain(|order| *order != algo.order);
    orders
}

fn permutations(letters: &str) -> Vec<String> {
    if letters.is_empty() {
        return vec![String::new()];
    }
    let beginning_with = |first: char| {
        let rests = permutations(&letters.replace(first, ""));
        rests.into_iter().map(move |rest| format!("{first}{rest}"))
    };
    letters.chars().flat_map(beginning_with).collect()
}

/// `None` leaves the lane as it is.
pub fn changed(lane: &Spelling, key: Option<&str>, value: Option<&str>) -> Spelling {
    match value {
        Some(_) => lane.clone().with(key, value),
        None => lane.clone(),
    }
}
