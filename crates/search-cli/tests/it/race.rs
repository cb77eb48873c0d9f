use serde_json::json;

use crate::support::{assert_refused, json, stdout};

/// Scripts read these fields, so this output may gain fields but never lose or change one.
#[test]
fn json_keeps_its_released_form() {
    let mut report = json(&[
        "race",
        "--start",
        "23415x768",
        "--algos",
        "bfs,astar:manhattan",
        "--max-nodes",
        "59085",
    ]);
    for lane in report["results"].as_array_mut().unwrap() {
        assert!(
            lane.as_object_mut()
                .unwrap()
                .remove("millis")
                .unwrap()
                .is_f64()
        );
    }
    assert_eq!(
        (&report["puzzle"], &report["start"], &report["goal"]),
        (
            &json!("eight"),
            &json!([2, 3, 4, 1, 5, 0, 7, 6, 8]),
            &json!([1, 2, 3, 4, 5, 6, 7, 8, 0])
        )
    );
    assert_eq!(
        report["results"][0],
        json!({"algo": "bfs", "status": "solved", "length": 19, "moves": "ullddrurdllurdruldr", "optimal": true,
               "expanded": 21971, "generated": 59085, "stored": 31873, "peak_frontier": 9901})
    );
    assert_eq!(report["results"][1]["algo"], "astar:manhattan");
}

#[test]
fn giving_up_names_the_limit() {
    let lane = &json(&["race", "--start", "23415x768", "--max-nodes", "59084"])["results"][0];
    assert_eq!(
        json!([
            lane["status"],
            lane["limit"],
            lane["length"],
            lane["moves"],
            lane["optimal"]
        ]),
        json!(["gave-up", "max-nodes", null, null, false])
    );
}

#[test]
fn the_table_gives_counts_reason_and_answers() {
    let table = stdout(
        &["race", "--start-file", "-", "--algos", "bfs,dfs:depth=21"],
        b"2 3 4\n1 5 x\n7 6 8\n",
    );
    for part in [
        "Solvable: the start has 4 inversions (even)",
        "21,971",
        "ullddrurdllurdruldr (shortest)",
        "2 more than the best here",
    ] {
        assert!(table.contains(part), "{table}");
    }
}

#[test]
fn bad_input_exits_2_with_its_cause() {
    let check = |extra: &[&str], cause| {
        assert_refused(
            &[&["race", "--start", "23415x768"], extra].concat(),
            b"",
            cause,
        )
    };
    check(&["--puzzle", "nine"], "unknown puzzle \"nine\"");
    check(&["--puzzle", "11x2"], "2 to 10 rows");
    check(
        &["--goal", "123456788"],
        "goal: 8 appears twice and the blank is missing",
    );
    check(
        &["--algos", "astar:ties=first"],
        "ties must be newest or oldest or deepest",
    );
    check(
        &["--algos", "bfs,bfs,bfs,bfs,bfs,bfs,bfs"],
        "limit of 6 lanes",
    );
    check(&["--max-nodes", "-1"], "max-nodes must be a whole number");
    check(
        &["--max-nodes", "99999999999999999999999"],
        "limit of 1000000000000",
    );
    assert_refused(&["race"], b"", "--start");
    assert_refused(
        &["race", "--start-file", "no-such-file"],
        b"",
        "cannot read no-such-file",
    );
}
