use serde_json::{Value, json};

use crate::support::{assert_refused, json, stdout};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn fields(object: &Value, names: &str) -> Value {
    names.split(' ').map(|name| object[name].clone()).collect()
}

#[test]
fn a_defined_heuristic_races() {
    let line = "race --start 23415x768 --define mine=2*manhattan --algos astar:mine,astar:weight=2";
    let results = &json(&words(line))["results"];
    let counts = |lane: usize| fields(&results[lane], "moves expanded generated optimal");
    assert_eq!(counts(0), counts(1));
    assert_eq!(
        fields(&results[0], "algo status"),
        json!(["astar:mine", "solved"])
    );
}

#[test]
fn an_audit_prints_its_verdicts() {
    let verdicts = |line| {
        fields(
            &json(&words(line)),
            "sampled overestimates admissible consistent",
        )
    };
    assert_eq!(
        verdicts("audit --puzzle magic --heuristic misplaced"),
        json!([false, 225, false, false])
    );
    assert_eq!(
        verdicts("audit --puzzle eight --goal spiral --heuristic patchy"),
        json!([false, 0, true, false])
    );
    assert_eq!(
        verdicts("audit --puzzle fifteen --heuristic conflict"),
        json!([true, 0, null, null])
    );
    let text = stdout(&words("audit --puzzle eight --heuristic 2*manhattan"), b"");
    assert!(text.contains("all 181,440 states"), "{text}");
    assert!(
        text.contains("Admissible: no\n  It overestimates in 157,176 states."),
        "{text}"
    );
}

#[test]
fn an_experiment_prints_a_row_for_each_depth_and_algorithm() {
    let line = "experiment --puzzle 2x2 --algos bfs,astar:h --define h=manhattan --depths 5,6 --samples 3 --seed 1";
    let csv = stdout(&words(&format!("{line} --csv")), b"");
    let lines: Vec<&str> = csv.lines().collect();
    assert_eq!(lines.len(), 5);
    assert!(
        lines[0].starts_with("depth,algo,samples,mean_expanded,mean_generated,branching_factor,")
    );
    // The 2×2 puzzle is a ring of 12 states, and A* walks straight round it.
    assert!(lines[4].starts_with("6,astar:h,3,6.00,12.00,1.2"), "{csv}");
    assert!(stdout(&words(line), b"").contains("3 boards at each depth"));
}

#[test]
fn an_experiment_says_how_to_run_it_again() {
    let line = "experiment --puzzle 2x2 --goal blank-first --algos bfs,astar:h --define h=max(manhattan,misplaced) --define idle=0 --depths 5 --samples 3 --seed 77";
    let csv = stdout(&words(&format!("{line} --csv")), b"");
    let endings = [
        ",max_generated,puzzle,goal,seed,max_nodes,define,book_generated",
        ",2x2,x123,77,,,",
        ",2x2,x123,77,,\"h=max(manhattan,misplaced)\",",
    ];
    assert_eq!(csv.lines().count(), endings.len());
    for (line, ending) in csv.lines().zip(endings) {
        assert!(line.ends_with(ending), "{line}");
    }
    assert!(stdout(&words(line), b"").contains("astar:h runs with h=max(manhattan,misplaced)."));
}

#[test]
fn an_experiment_takes_text_as_its_seed_and_reports_the_number() {
    let run = |seed: &str| {
        let line = format!("experiment --algos bfs --depths 8 --samples 3 --csv --seed {seed}");
        stdout(&words(&line), b"")
    };
    assert_eq!(run("FooBar"), run("9625390261332436968"));
    assert_ne!(run("FooBar"), run("第三周"));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (line, cause) in [
        (
            "race --start 23415x768 --define a=2*mnhattan",
            "\n  2*mnhattan\n    ^^^^^^^^",
        ),
        (
            "race --start 23415x768 --define manhattan",
            "NAME=EXPRESSION",
        ),
        (
            "race --start 23415x768 --algos astar:mine",
            "unknown heuristic \"mine\"",
        ),
        (
            "audit --puzzle magic --heuristic manhattan",
            "does not apply to magic",
        ),
        (
            "audit --heuristic zero --against （1+",
            "--against: at character 4",
        ),
        ("experiment --depths 8,32", "the farthest are 31"),
        ("experiment --depths -8", "from 1 to the limit of 200"),
        ("experiment --samples 0", "samples must be"),
        ("experiment --algos nothing", "unknown algorithm"),
    ] {
        assert_refused(&words(line), b"", cause);
    }
}

#[test]
fn a_hopeless_depth_on_the_fifteen_puzzle_is_refused_without_a_search() {
    for (goal, depth, cause) in [
        ("ordered", "200", "the farthest are 80"),
        ("ordered", "75", "choose a smaller depth"),
        ("spiral", "200", "choose a smaller depth"),
    ] {
        let args = [
            "experiment",
            "--puzzle",
            "fifteen",
            "--goal",
            goal,
            "--depths",
            depth,
        ];
        assert_refused(&args, b"", cause);
    }
}
