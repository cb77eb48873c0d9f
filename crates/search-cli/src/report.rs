//! A finished race, written for a terminal.

use std::io::{self, Write};

use search_core::{
    race::{LaneReport, Race, RaceReport},
    run::{Amount, Searchable},
    text::grouped,
};

use crate::{hints, table::write_table};

/// A path of more steps than this shows only its two ends.
const MOST_STEPS: usize = 200;
const STEPS_AT_AN_END: usize = 20;

pub fn write_report(out: &mut impl Write, race: &Race, report: &RaceReport) -> io::Result<()> {
    let (results, has_costs) = (&report.results, !race.subject.costs().count_moves());
    writeln!(out, "{}", report.given)?;
    if let Some(proof) = race.subject.proof() {
        writeln!(out, "{}", proof.reason)?;
    }
    if let Some(hint) = race.as_puzzle().and_then(|it| hints::reachable_goal(&it)) {
        writeln!(out, "{hint}")?;
    }
    writeln!(out)?;

    let mut rows = vec![
        [
            "algorithm",
            "status",
            "length",
            "expanded",
            "generated",
            "stored",
            "peak frontier",
            "ms",
        ]
        .map(String::from)
        .to_vec(),
    ];
    rows.extend(results.iter().map(row));
    if results.iter().any(|lane| lane.comparisons.is_some()) {
        rows[0].push("comparisons".into());
    }
    if has_costs {
        let costs = results
            .iter()
            .map(|lane| lane.cost.map_or("-".into(), |cost| cost.to_string()));
        for (row, cost) in rows
            .iter_mut()
            .zip(["cost".to_owned()].into_iter().chain(costs))
        {
            row.insert(3, cost);
        }
    }
    write_table(out, &rows, 2)?;

    let least = results.iter().filter_map(|lane| lane.cost).min();
    // A board's moves are all printed, as they are there to be replayed.
    let cuts = race.as_puzzle().is_none();
    let answer = |lane: &LaneReport| {
        let text = match &lane.answer {
            Some(answer) => judged(answer, lane),
            None => format!(
                "{} ({})",
                route(lane, cuts)?,
                remark(lane, least?, has_costs)?
            ),
        };
        Some(vec![lane.algo.clone(), text])
    };
    let answers: Vec<Vec<String>> = results.iter().filter_map(answer).collect();
    if !answers.is_empty() {
        writeln!(out)?;
    }
    write_table(out, &answers, 2)
}

fn row(lane: &LaneReport) -> Vec<String> {
    let status = lane.limit.map_or(lane.status.to_owned(), |limit| {
        format!("{} ({limit})", lane.status)
    });
    let mut row = vec![
        lane.algo.clone(),
        status,
        lane.length
            .map_or("-".into(), |length| grouped(length as u64)),
    ];
    row.extend(
        [
            lane.expanded,
            lane.generated,
            lane.stored,
            lane.peak_frontier,
        ]
        .map(grouped),
    );
    row.push(format!("{:.1}", lane.millis));
    row.extend(lane.comparisons.map(grouped));
    row
}

/// A demonstration's answer.
fn judged(answer: &str, lane: &LaneReport) -> String {
    match lane.moves.as_ref().filter(|moves| !moves.is_empty()) {
        Some(moves) => format!("{answer} ({moves})"),
        None if lane.status == "solved" && !lane.optimal => {
            format!("{answer} (not sure to be right)")
        }
        None => answer.to_owned(),
    }
}

/// The names of a path's states where it has them, and else its moves.
fn route(lane: &LaneReport, cuts: bool) -> Option<String> {
    let moves = lane.moves.as_deref().filter(|moves| !moves.is_empty())?;
    let (steps, between): (Vec<&str>, _) = match &lane.path {
        Some(Some(names)) => (names.iter().map(String::as_str).collect(), " -> "),
        _ if moves.contains(' ') => (moves.split(' ').collect(), " "),
        _ => (moves.split_inclusive(|_| true).collect(), ""),
    };
    if !cuts || steps.len() <= MOST_STEPS {
        return Some(steps.join(between));
    }
    let hidden = STEPS_AT_AN_END..steps.len() - STEPS_AT_AN_END;
    let [first, last] = [&steps[..hidden.start], &steps[hidden.end..]].map(|end| end.join(between));
    Some(format!(
        "{first} … {} more … {last}",
        grouped(hidden.len() as u64)
    ))
}

fn remark(lane: &LaneReport, least: Amount, has_costs: bool) -> Option<String> {
    let (best, worse) = if has_costs {
        ("cheapest", "dearer")
    } else {
        ("shortest", "more")
    };
    Some(match lane.cost? {
        cost if cost > least => format!("{} {worse} than the best here", cost - least),
        _ if lane.optimal => best.to_owned(),
        _ => format!("not sure to be {best}"),
    })
}
