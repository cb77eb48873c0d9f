//! The programs that are handed out, each with one slip, and what `explain` says of them.

use crate::{
    explain::verdict,
    programs::{Program, source},
    support::json,
};

/// Each text of `changes` must be in the program, and gives way to the other.
fn changed(file: &str, changes: &[[&str; 2]]) -> Program {
    let text = changes.iter().fold(source(file), |text, [old, new]| {
        assert!(text.contains(old), "{file} has no {old}");
        text.replace(old, new)
    });
    Program::new(file, &text)
}

const KEY: &str = "(g + 1 + h, -generated, g + 1, child)";
const WITH_BLANK: [&str; 2] = ["if tile != \"x\":", "if True:"];
const IS_KNOWN: &str = "if child in best_g and best_g[child] <= g + 1:";

#[test]
#[ignore = "needs python3"]
fn any_key_for_ties_gives_a_correct_astar() {
    for (ties, count) in [("h", 309), ("child", 344), ("generated", 643), ("g", 650)] {
        let key = KEY.replace("-generated", ties);
        let first = [
            "goal), 0, 0, start)]",
            if ties == "child" {
                "goal), start, 0, start)]"
            } else {
                "goal), 0, 0, start)]"
            },
        ];
        let trace = changed("eight_astar.py", &[[KEY, &key], first]).stdout(&["--trace"]);
        let (code, answer) = verdict(&["--start", "23415x768"], "astar", trace.as_bytes());
        assert_eq!(
            (code, answer["states"].as_u64()),
            (0, Some(count)),
            "{ties}"
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn each_slip_is_named() {
    let slips: [(&str, &str, &[[&str; 2]], &str); 7] = [
        ("astar", "23415x768", &[WITH_BLANK], "counts the blank"),
        (
            "astar",
            "1237x8564",
            &[[IS_KNOWN, "if child in best_g:"]],
            "keeps the first path",
        ),
        (
            "astar",
            "23415x768",
            &[["if g > best_g[board]:", "if False:"]],
            "a cheaper one replaced",
        ),
        (
            "astar",
            "1237x8564",
            &[
                [IS_KNOWN, "if False:"],
                ["if g > best_g[board]:", "if False:"],
                ["path_to(goal, parent),", "'',"],
            ],
            "no test for duplicates",
        ),
        (
            "astar",
            "23415x768",
            &[
                ["(g + 1 + h, -", "(h, -"],
                [IS_KNOWN, "if child in best_g:"],
            ],
            "a correct greedy",
        ),
        (
            "astar",
            "23415x768",
            &[[
                "abs(cell // 3 - home // 3) + abs(cell % 3 - home % 3)",
                "cell != home",
            ]],
            "a correct astar:misplaced",
        ),
        (
            "bfs",
            "243x76518",
            &[
                ["if child in parent:", "if False:"],
                ["path_to(goal, parent),", "'',"],
            ],
            "no test for duplicates",
        ),
    ];
    for (algo, start, changes, cause) in slips {
        let trace = changed(&format!("eight_{algo}.py"), changes).stdout(&["--trace", start]);
        let (code, answer) = verdict(&["--start", start], algo, trace.as_bytes());
        let mistake = answer["mistake"].as_str().unwrap_or_default();
        assert!(code == 1 && mistake.contains(cause), "{cause}: {answer}");
    }
}

#[test]
#[ignore = "needs python3"]
fn the_count_of_a_program_that_counts_the_blank_is_explained() {
    let output = changed("eight_astar.py", &[WITH_BLANK]).stdout(&[]);
    let count = output
        .lines()
        .find_map(|line| line.strip_prefix("expanded: "))
        .unwrap();
    let answer = json(&[
        "explain",
        "--start",
        "23415x768",
        "--algo",
        "astar",
        "--count",
        count,
    ]);
    assert_eq!(answer["mix_ups"][0]["algo"], "astar:with-blank", "{answer}");
}
