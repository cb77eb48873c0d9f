use serde_json::json;

use crate::support::{assert_refused, json, stdout};

/// A* closes B by the dear edge, as h(A) is not consistent, and must reopen it.
const REOPENS: &str = "start: S\ngoal: G\nS -> A 1\nS -> B 3\nA -> B 0.5\nB -> G 4\nh(A) = 4";

fn on_graph<'a>(input: &'a str, algo: &'a str) -> Vec<&'a str> {
    vec![
        "table", "--puzzle", "graph", "--input", input, "--algo", algo,
    ]
}

#[test]
fn json_has_a_step_for_each_expansion_and_the_goal_apart() {
    let table = json(&on_graph(REOPENS, "astar"));
    assert_eq!(
        table["steps"],
        json!([
            {"state": "S", "g": 0, "h": 0, "open": ["B", "A"], "closed": ["S"]},
            {"state": "B", "g": 3, "h": 0, "open": ["A", "G"], "closed": ["S", "B"]},
            {"state": "A", "g": 1, "h": 4, "open": ["B", "G"], "closed": ["S", "A"]},
            {"state": "B", "g": 1.5, "h": 0, "open": ["G"], "closed": ["S", "A", "B"]},
        ])
    );
    assert_eq!(table["found"]["g"], 5.5);
    assert_eq!(table["status"], "solved");
}

#[test]
fn csv_ends_with_the_goal_and_keeps_names_as_text() {
    let csv = |input| stdout(&[on_graph(input, "ucs"), vec!["--csv"]].concat(), b"");
    assert_eq!(
        csv("start: S\ngoal: G\nS @A 1\nS G 2"),
        "step,state,g,open,closed\n1,S,0,\"'@A(1), G(2)\",S\n2,'@A,1,G(2),\"S, @A\"\ngoal,G,2,,\"S, @A, G\"\n"
    );
}

#[test]
fn nilssons_boards_have_the_names_of_the_book() {
    let algo = "astar:misplaced:order=lurd:ties=oldest";
    let text = stdout(
        &[
            "table",
            "--start",
            "283164705",
            "--goal",
            "spiral",
            "--algo",
            algo,
        ],
        b"",
    );
    let words = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    let lines: Vec<String> = text.lines().map(words).collect();
    for line in [
        "1 S 0 4 4 B(4), A(6), C(6) S",
        "2 B 1 3 4 D(5), E(5), A(6), C(6), F(6) S, B",
        "L 1238x4765",
    ] {
        assert!(lines.iter().any(|own| own == line), "{line}\n{text}");
    }
    assert!(
        lines.iter().any(|own| own.starts_with("goal L 5 0 5")),
        "{text}"
    );
}

#[test]
fn states_are_written_as_they_are_given() {
    let first = |args: &[&str]| json(&[&["table", "--algo"], args].concat())["steps"][0].clone();
    let grid = first(&["bfs", "--puzzle", "grid", "--input", "S..\n..G"]);
    assert_eq!(
        (&grid["state"], &grid["open"]),
        (&json!("0,0"), &json!(["1,0", "0,1"]))
    );
    let boards = first(&["dbfs", "--start", "123456x78"]);
    assert_eq!(boards["side"], "backward");
    assert_eq!(
        boards["open"],
        json!(["123456x78", "12345x786", "1234567x8"])
    );
    assert_eq!(
        first(&["bfs", "--puzzle", "jugs", "--input", "3,5:4"])["open"],
        json!(["3,0", "0,5"])
    );
    assert_eq!(first(&["iddfs", "--puzzle", "river"])["bound"], 1);
    assert_eq!(
        first(&["pruned", "--puzzle", "queens", "--input", "4"])["state"],
        "S"
    );
}

#[test]
fn a_search_with_no_expansion_has_no_steps() {
    for (start, found) in [
        ("12345678x", json!("12345678x")),
        ("21345678x", json!(null)),
    ] {
        let table = json(&["table", "--start", start, "--algo", "bfs"]);
        assert_eq!(
            (&table["steps"], &table["found"]["state"]),
            (&json!([]), &found)
        );
    }
}

#[test]
fn what_would_be_too_large_is_refused_with_its_limit() {
    let bfs = |start, more: &[&'static str]| {
        [&["table", "--algo", "bfs", "--start", start], more].concat()
    };
    assert_refused(&bfs("23415x768", &["--json"]), b"", "limit of 5,000,000");
    assert_refused(&bfs("8672543x1", &[]), b"", "100,000 expanded");
    let first_rows = stdout(&bfs("8672543x1", &["--max-nodes", "200"]), b"");
    assert!(
        first_rows.contains("gave-up") && first_rows.contains(" more"),
        "{first_rows}"
    );
    assert_refused(&on_graph(REOPENS, "bfs,ucs"), b"", "one algorithm");
}
