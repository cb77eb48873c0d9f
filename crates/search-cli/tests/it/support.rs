use std::{
    io::Write,
    path::PathBuf,
    process::{Command, Output, Stdio},
};

use serde_json::Value;

pub fn searchlab(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_searchlab"));
    command
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn run(args: &[&str], input: &[u8]) -> Output {
    let mut child = searchlab(args).spawn().unwrap();
    // A command that refuses its input may close the pipe first.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

/// The standard output of a command that must succeed.
pub fn stdout(args: &[&str], input: &[u8]) -> String {
    let output = run(args, input);
    assert!(
        output.status.success(),
        "{args:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

pub fn json(args: &[&str]) -> Value {
    serde_json::from_str(&stdout(&[args, &["--json"]].concat(), b"")).unwrap()
}

#[track_caller]
pub fn assert_refused(args: &[&str], input: &[u8], cause: &str) {
    let output = run(args, input);
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{args:?}: {message}");
    assert!(message.contains(cause), "{args:?}: {message}");
}

pub fn shared_path(name: &str) -> PathBuf {
    PathBuf::from(
        std::env::var_os("SEARCH_LAB_DATA").expect("SEARCH_LAB_DATA names the data folder"),
    )
    .join(name)
}

/// The rows of a table in the shared data, without its heading.
pub fn shared_table(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(shared_path(name)).unwrap();
    let rows: Vec<_> = text
        .lines()
        .skip(1)
        .map(|line| line.split('\t').map(String::from).collect())
        .collect();
    assert!(!rows.is_empty());
    rows
}
