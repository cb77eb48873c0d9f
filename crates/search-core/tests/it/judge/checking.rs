use super::judge;

#[track_caller]
fn check(problem: &str, input: &str, output: &str, expected: &str) {
    let verdict = judge(problem).check(input, output).unwrap();
    assert_eq!(
        verdict.map_or_else(|wrong| wrong.to_string(), |_| "right".into()),
        expected
    );
}

#[test]
fn any_valid_path_is_right_for_hdu1043() {
    for path in ["luuldrdr", "ululdrrd", "udluuldrdr"] {
        check("hdu1043", "243156780", path, "right");
    }
    check(
        "hdu1043",
        "12345678x 12345678x 21345678x",
        "\r\nud \r\nunsolvable\r\n\r\n",
        "right",
    );
}

#[test]
fn a_wrong_path_is_explained() {
    let second = |path: &str, why: &str| {
        check(
            "hdu1043",
            "1234567x8 243156780",
            &format!("r\n{path}\n"),
            &format!("case 2, output line 2: {why}"),
        );
    };
    second("luuldrrr", "move 8 leaves the board");
    second("luU", "move 3 is \"U\", but the moves are udlr");
    second("l", "the moves end at 2431567x8, not at the goal 12345678x");
    second("unsolvable", "the board is solvable, by ululdrrd for one");
    second("", "the output ends where \"ululdrrd\" should be");
    check(
        "poj1077",
        "21345678x",
        "ud",
        "case 1, output line 1: the board is unsolvable, but the output has \"ud\"",
    );
    check(
        "hdu1043",
        "12345678x 1234567x8",
        "r",
        "case 1, output line 1: expected an empty line, but found \"r\"",
    );
}

#[test]
fn shortest_and_first_are_told_apart() {
    let input = "12345678 58763214";
    check("hdu1430", input, "AB", "right");
    check(
        "hdu1430",
        input,
        "BA",
        "case 1, output line 1: valid, but not the alphabetically first, which is AB",
    );
    check(
        "hdu1430",
        input,
        "AAAB",
        "case 1, output line 1: valid, but not the shortest: 4 moves, where 2 are enough",
    );
    let input = "1 24315678X 12345678X";
    check("hdu3567", input, "Case 1: 8\nluuldrdr", "right");
    check(
        "hdu3567",
        input,
        "Case 1: 8\nululdrrd",
        "case 1, output line 2: valid, but not the alphabetically first, which is luuldrdr",
    );
    check(
        "hdu3567",
        input,
        "Case 1: 10\nudluuldrdr",
        "case 1, output line 2: valid, but not the shortest: 10 moves, where 8 are enough",
    );
    check(
        "hdu3567",
        input,
        "Case 0: 8\nluuldrdr",
        "case 1, output line 1: expected \"Case 1: 8\", but found \"Case 0: 8\"",
    );
    check("msquare", "12345678", "0", "right");
    check(
        "msquare",
        "87654321",
        "2\nA",
        "case 1, output line 1: expected \"1\", but found \"2\"",
    );
}

#[test]
fn lines_count_but_spacing_does_not() {
    check(
        "hdu1016",
        "2 3",
        "\u{FEFF}Case 1:\r\r\n1  2 \r\r\n\r\r\nCase 2:",
        "right",
    );
    check(
        "hdu1016",
        "2 3",
        "Case 1:\n1 2\nCase 2:\n",
        "case 1, output line 3: expected an empty line, but found \"Case 2:\"",
    );
    check(
        "hdu1016",
        "4",
        "Case 1:\n1 2 3 4\n",
        "case 1, output line 3: the output ends where \"1 4 3 2\" should be",
    );
    check(
        "hdu2553",
        "1 8 0",
        "1\n\n92",
        "case 2, output line 2: expected \"92\", but found an empty line",
    );
    check(
        "hdu2553",
        "1 8 0",
        "1\n92\n\n0",
        "output line 4: \"0\" follows the last answer",
    );
}
