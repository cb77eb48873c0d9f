//! The programs in `programs/`, compiled and run as a student runs them, against the race.

use std::{
    fs,
    path::PathBuf,
    process::{Command, Output},
    sync::atomic::{AtomicUsize, Ordering},
};

use search_core::puzzle::Puzzle;

use crate::{explain::verdict, support::json};

/// Each program's name, puzzle and lane.
const PROGRAMS: [(&str, &str, &str); 4] = [
    ("eight_bfs", "eight", "bfs"),
    ("eight_dbfs", "eight", "dbfs"),
    ("eight_astar", "eight", "astar"),
    ("magic_bfs", "magic", "bfs"),
];

/// The text of a file in `programs/`.
pub fn source(file: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../programs");
    fs::read_to_string(format!("{folder}/{file}")).unwrap()
}

/// A program's text, made ready to run in a folder of its own.
pub struct Program {
    folder: PathBuf,
    is_python: bool,
}

impl Program {
    /// The ending of `file` tells the language. C++ must compile without a warning.
    pub fn new(file: &str, text: &str) -> Self {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let number = MADE.fetch_add(1, Ordering::Relaxed);
        let name = format!("program-{}-{number}", std::process::id());
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
        let is_python = file.ends_with(".py");
        fs::create_dir_all(&folder).unwrap();
        fs::write(
            folder.join(if is_python { "main.py" } else { "main.cpp" }),
            text,
        )
        .unwrap();
        let program = Self { folder, is_python };
        if !is_python {
            let built = Command::new("g++")
                .args("-std=c++17 -Wall -Wextra -Werror -pedantic -O1 main.cpp -o main".split(' '))
                .current_dir(&program.folder)
                .output()
                .expect("g++ is installed");
            assert!(
                built.status.success(),
                "{file}: {}",
                String::from_utf8_lossy(&built.stderr)
            );
        }
        program
    }

    pub fn run(&self, args: &[&str]) -> Output {
        let mut command = match self.is_python {
            true => Command::new("python3"),
            false => Command::new(self.folder.join("main")),
        };
        command.args(self.is_python.then(|| self.folder.join("main.py")));
        command.args(args).output().expect("the program starts")
    }

    /// The output of a run that must succeed.
    pub fn stdout(&self, args: &[&str]) -> String {
        let output = self.run(args);
        assert!(
            output.status.success(),
            "{args:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap().replace('\r', "")
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}

/// The course's example first, and then a start equal to the goal, and seeded pairs near and far.
fn pairs(puzzle: &str) -> Vec<[String; 2]> {
    let (puzzle, written) = match puzzle {
        "eight" => (
            Puzzle::EIGHT,
            [
                ["23415x768", "12345678x"],
                ["2x3184765", "2x3184765"],
                ["2x3184765", "1238x4765"],
            ],
        ),
        _ => (
            Puzzle::Magic,
            [
                ["12345678", "26845731"],
                ["26845731", "26845731"],
                ["85724136", "12345678"],
            ],
        ),
    };
    let seeded = (1..=10).map(|seed| {
        let goal = puzzle.random_board(&puzzle.ordered(), seed);
        let start = match seed {
            1 | 2 => puzzle.random_board(&goal, 100 + seed),
            _ => puzzle.scramble(&goal, 2 * seed as usize - 5, seed),
        };
        // These have 0 for the blank, as the page's links do.
        [start, goal].map(|board| board.iter().map(u8::to_string).collect())
    });
    (written.into_iter().map(|pair| pair.map(String::from)))
        .chain(seeded)
        .collect()
}

fn check((name, puzzle, algo): (&str, &str, &str)) {
    let race = |start: &str, goal: &str, more: &[&str]| {
        let args = [
            "race", "--puzzle", puzzle, "--algos", algo, "--start", start, "--goal", goal,
        ];
        json(&[&args, more].concat())["results"][0].clone()
    };
    let expected = |start: &str, goal: &str| {
        let lane = race(start, goal, &[]);
        let line = |field| format!("{field}: {}\n", lane[field].to_string().trim_matches('"'));
        ["moves", "length", "expanded", "generated", "stored"]
            .map(line)
            .concat()
    };
    let pairs = pairs(puzzle);
    let [start, goal] = &pairs[0];
    let traces = ["cpp", "py"].map(|ending| {
        let file = format!("{name}.{ending}");
        let program = Program::new(&file, &source(&file));
        for [start, goal] in &pairs {
            assert_eq!(
                program.stdout(&[start, goal]),
                expected(start, goal),
                "{file} {start} {goal}"
            );
        }
        assert_eq!(program.stdout(&[]), expected(start, goal), "{file}");
        let alone = if puzzle == "eight" {
            "243x76518"
        } else {
            "85724136"
        };
        assert_eq!(
            program.stdout(&[alone]),
            expected(alone, "ordered"),
            "{file}"
        );

        let too_long = format!("{start}1");
        for bad in [
            &["123"][..],
            &[""],
            &["--help"],
            &[&too_long],
            &[&start.replace('1', "2")],
            &[start, "spiral"],
            &[start, goal, goal],
        ] {
            assert_fails(&program.run(bad), "give a start", &file);
        }
        if puzzle == "eight" {
            let output = program.run(&["812043765", "--trace"]);
            assert_fails(&output, "no solution", &file);
            let steps = String::from_utf8_lossy(&output.stdout).lines().count();
            assert_eq!(
                race("812043765", "ordered", &["--search-anyway"])["expanded"],
                steps,
                "{file}"
            );
        }
        program.stdout(&["--trace", start, goal])
    });
    assert!(
        traces[0] == traces[1],
        "{name}: the two languages' traces differ"
    );
    let (code, answer) = verdict(
        &["--puzzle", puzzle, "--start", start, "--goal", goal],
        algo,
        traces[0].as_bytes(),
    );
    assert_eq!(
        (code, &answer["states"]),
        (0, &race(start, goal, &[])["expanded"]),
        "{name}: {answer}"
    );
    let steps = traces[0]
        .strip_suffix(&expected(start, goal))
        .expect("the counts follow the trace");
    assert_eq!(race(start, goal, &[])["expanded"], steps.lines().count());
    for (line, number) in steps.lines().zip(1..) {
        assert!(line.starts_with(&format!("step {number}: ")), "{line}");
    }
}

fn assert_fails(output: &Output, cause: &str, file: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{file}: {message}");
    assert!(
        message.starts_with(cause) && message.lines().count() == 1,
        "{file}: {message}"
    );
}

#[test]
#[ignore = "needs g++ and python3"]
fn each_program_counts_as_its_lane_does() {
    std::thread::scope(|scope| {
        for program in PROGRAMS {
            scope.spawn(move || check(program));
        }
    });
}

#[test]
fn each_program_is_short_and_plain_ascii() {
    for (name, ..) in PROGRAMS {
        for file in [format!("{name}.cpp"), format!("{name}.py")] {
            let text = source(&file);
            let lines = text.lines().filter(|line| !line.is_empty()).count();
            assert!(lines <= 80 && text.is_ascii(), "{file}: {lines} lines");
        }
    }
}
