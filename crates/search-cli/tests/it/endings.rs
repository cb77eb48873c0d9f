//! A reader that goes away, and Ctrl-C. `stress` has its own test of Ctrl-C, since it has children.

use std::io::{self, Write};

use crate::support::searchlab;

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let sample = format!("{}/one-ring.in", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&sample, "2\n").unwrap();
    let check = format!("check|hdu1016|{sample}|-");
    let stress = format!(
        "stress|hdu2553|--|{}|--version",
        env!("CARGO_BIN_EXE_searchlab")
    );
    // A verdict keeps its exit code.
    for (line, input, code) in [
        ("--help", "", 0),
        ("race|--start|1234567x8", "", 0),
        ("race|--start|1234567x8|--json", "", 0),
        ("solve|--start|123/4x5", "", 0),
        ("solve|--start|123/4x5|--json", "", 0),
        ("solve|--each", "123/4x5\n123/x45\n", 0),
        ("judge|hdu1016", "2\n", 0),
        (&check, "Case 1:\n1 2\n\n", 0),
        (&check, "Case 1:\n2 1\n\n", 1),
        (&stress, "", 1),
        ("audit|--puzzle|2x2|--heuristic|zero", "", 0),
        ("audit|--puzzle|2x2|--heuristic|zero|--json", "", 0),
        ("experiment|--puzzle|2x2|--depths|3", "", 0),
        ("experiment|--puzzle|2x2|--depths|3|--csv", "", 0),
    ] {
        let args: Vec<&str> = line.split('|').collect();
        let (_, unread) = io::pipe().unwrap();
        let mut child = searchlab(&args).stdout(unread).spawn().unwrap();
        (child.stdin.take().unwrap().write_all(input.as_bytes())).unwrap();
        let output = child.wait_with_output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), &*errors), (Some(code), ""), "{line}");
    }
}

#[test]
fn bad_input_still_exits_2_when_nobody_reads_the_cause() {
    let (_, unread) = io::pipe().unwrap();
    let status = searchlab(&["race", "--start", "1"]).stderr(unread).status();
    assert_eq!(status.unwrap().code(), Some(2));
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_ends_every_command_quietly() {
    use std::{os::unix::process::ExitStatusExt, process, thread, time::Duration};

    use rustix::process::{Pid, Signal, kill_process};

    // A shell's background job ignores Ctrl-C, and its children inherit that. A handler is not inherited.
    ctrlc::set_handler(|| process::exit(130)).unwrap();
    let hard = "--start 0,12,9,13,15,11,10,14,3,7,2,5,4,8,6,1";
    let children = [
        &format!("race {hard} --algos iddfs --max-nodes 1000000000000"),
        &format!("solve {hard} --seconds 1000"),
        "solve --each",
        "judge hdu1043",
        "check hdu1043 - unread.out",
        "audit --puzzle twenty-four --heuristic pattern",
        "experiment --depths 30 --samples 100000",
    ]
    .map(|line| {
        let args: Vec<&str> = line.split(' ').collect();
        (line.to_owned(), searchlab(&args).spawn().unwrap())
    });
    thread::sleep(Duration::from_millis(200));
    for (_, child) in &children {
        kill_process(Pid::from_child(child), Signal::INT).unwrap();
    }
    for (line, child) in children {
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.signal(), Some(Signal::INT.as_raw()), "{line}");
        assert_eq!([output.stdout, output.stderr].concat(), b"", "{line}");
    }
}
