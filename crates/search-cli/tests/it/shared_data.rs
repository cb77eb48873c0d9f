//! The race against values computed elsewhere.

use serde_json::{Value, json};

use crate::support::{assert_refused, json, shared_path, shared_table};

#[test]
#[ignore = "reads ../shared/data"]
fn counts_equal_the_reference() {
    for row in shared_table("race-counts.tsv") {
        let lane = &json(&[
            "race", "--puzzle", &row[0], "--start", &row[1], "--goal", &row[2], "--algos", &row[3],
        ])["results"][0];
        assert_eq!(
            ["length", "expanded", "generated", "stored"].map(|field| lane[field].to_string()),
            row[4..8],
            "{row:?}"
        );
    }
}

/// `answer` is a length, `unsolvable` or `reject`. Only a board past `solvable_within` moves may give up.
fn check_answer(args: &[&str], answer: &str, solvable_within: u64) {
    if answer == "reject" {
        return assert_refused(args, b"", "error: start: ");
    }
    for lane in json(args)["results"].as_array().unwrap() {
        let ending = [&lane["status"], &lane["length"]];
        match answer.parse::<u64>() {
            Ok(length) if length > solvable_within && lane["status"] == "gave-up" => {}
            Ok(length) => assert_eq!(ending, [&json!("solved"), &json!(length)], "{args:?}"),
            Err(_) => assert_eq!(ending, [&json!(answer), &Value::Null], "{args:?}"),
        }
    }
}

#[test]
#[ignore = "reads ../shared/data"]
fn known_faults_are_absent() {
    for row in shared_table("known-faults.tsv") {
        check_answer(
            &[
                "race", "--puzzle", &row[0], "--start", &row[1], "--goal", &row[2],
            ],
            &row[3],
            u64::MAX,
        );
    }
}

#[test]
#[ignore = "reads ../shared/data"]
fn saved_boards_give_their_answers() {
    for row in shared_table("boards/answers.tsv") {
        let file = shared_path("boards").join(&row[0]);
        check_answer(
            &[
                "race",
                "--start-file",
                file.to_str().unwrap(),
                "--goal",
                &row[1],
                "--algos",
                "astar",
            ],
            &row[2],
            45,
        );
    }
}
