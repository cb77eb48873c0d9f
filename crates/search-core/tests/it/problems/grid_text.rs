//! Reading and writing a grid's text.

use search_core::run::Searchable;

use super::{assert_refused, read, read_between, saved_forms};
use crate::fuzz::fuzz;

/// As the page would write it.
fn plain(text: &str) -> String {
    read("grid", text).subject.given().input.unwrap()
}

const WALLS: &str = "#S.#\n.#..\n..G#\n";
const FORMS: [&str; 10] = [
    WALLS,
    "#,S,.,#\n.,#,.,.\n.,.,G,#\n",
    "# S . #\n. # . .\n. . G #\n",
    "\"#\"; \"s\"; \".\"; \"#\"\n.\t#\t1\t.\n．，．，Ｇ，＃\n",
    "3 4\n1001\n0100\n0001\n",
    "#S.#/.#../..G#\n",
    "#S.#,.#..,..G#\n",
    "maze = [[1,0,0,1],\n [0,1,0,0],\n [0,0,0,1]]\n",
    "start: 0,1\ngoal: (2, 2)\n#..#\n.#..\n...#\n",
    "type octile\nheight 3\nwidth 4\nmap\n@.GT\n.O..\n..S@\n",
];

#[test]
fn every_form_reads_as_the_clean_one() {
    for text in FORMS
        .into_iter()
        .flat_map(|form| [vec![form.into()], saved_forms(form)].concat())
    {
        assert_eq!(plain(&text), WALLS, "{text:?}");
    }
}

#[test]
fn an_end_on_terrain_or_on_the_other_end_is_written_as_a_line() {
    assert_eq!(plain("23\n9."), "start: 0,0\n23\n9G\n");
    assert_eq!(plain("#.#"), "goal: 0,1\n#S#\n");
    let race = read_between("grid", WALLS, [Some("2，0"), Some("[1, 3]")]).unwrap();
    assert_eq!(race.subject.given().input.unwrap(), "#..#\n.#.G\nS..#\n");
}

#[test]
fn a_title_as_long_as_a_row_gets_a_note() {
    let notes = |title| {
        read("grid", &format!("{title}\n{WALLS}"))
            .subject
            .given()
            .notes
    };
    assert_eq!(
        notes("Maze")[0].to_string(),
        "line 1, \"Maze\", was skipped as a title"
    );
    assert_eq!(notes("A,B,C,D").len(), 1);
    assert_eq!(notes("Level 1/2 [easy]"), []);
}

#[test]
fn bad_input_names_its_line_and_cause() {
    for (text, message) in [
        (
            "S..\n..\n..G",
            "line 2: this row has 2 cells, and the rows should have 3",
        ),
        (
            "S.\n...\n..G",
            "line 1: this row has 2 cells, and the rows should have 3",
        ),
        (
            "S.x\n...\n..G",
            "line 1: \"x\" is not a cell: use . # S G 1-9",
        ),
        ("S..x.\n...\n..G", "line 1: \"x\" is not a cell"),
        ("#xx#\nS..G", "line 1: \"x\" is not a cell"),
        ("oxo\nooo", "line 1: \"o\" is not a cell"),
        ("S..\n.0.\n..G", "line 2: \"0\" is not a cell"),
        ("000\n010\n0x0", "line 3: \"x\" is not a cell: use 0 1 S G"),
        ("S,1,1\n1,12,G", "line 2: \"12\" is not a cell"),
        ("S,1\n10,11", "line 2: \"10\" is not a cell"),
        ("S,.,.\n.,,G", "line 2: a cell is empty"),
        ("S.\nSG", "line 2: S is given twice"),
        ("start: 0,0\nstart: 0,1\n..", "line 2: start is given twice"),
        ("start: 0,1\n.#.", "line 1: the start 0,1 is inside a wall"),
        (
            "...\ngoal: 1,0",
            "line 2: the goal must be row,column from 0,0 to 0,2",
        ),
        ("##", "the grid has no free cell"),
        ("", "the grid has no free cell"),
        (
            "height 3\nwidth 2\nmap\n..\n..",
            "the map has 2 rows, and its header says 3",
        ),
        (
            "height 1\nwidth 2\nmap\n.#",
            "line 4: \"#\" is not a cell: use . G S @ O T W",
        ),
    ] {
        assert_refused("grid", text, message);
    }
}

#[test]
fn damaged_text_is_refused_or_reads_back() {
    let texts: Vec<String> = FORMS.into_iter().flat_map(saved_forms).collect();
    let texts: Vec<&str> = texts.iter().map(String::as_str).collect();
    fuzz(&texts, 6000, |text| {
        read_between("grid8", text, [None; 2]).map(|race| {
            assert_eq!(
                read("grid8", &race.subject.given().input.unwrap()),
                race,
                "{text:?}"
            );
        })
    });
}
