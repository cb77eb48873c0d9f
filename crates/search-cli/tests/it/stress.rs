use std::{env, path::Path, process::Command};

use crate::support::{assert_refused, run, stdout};

/// Compiles an example as a student would: `cargo test --test it` builds no examples.
fn compiled(name: &str) -> String {
    let program =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}{}", env::consts::EXE_SUFFIX));
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc
        .args(["--edition=2024", &format!("examples/{name}.rs"), "-o"])
        .arg(&program);
    assert!(rustc.status().unwrap().success());
    program.display().to_string()
}

/// The report of a stress run that must find a fault.
#[track_caller]
fn finding(args: &[&str]) -> String {
    let output = run(&[&["stress"], args].concat(), b"");
    let report = String::from_utf8(output.stdout).unwrap();
    assert_eq!(
        output.status.code(),
        Some(1),
        "{report}{}",
        String::from_utf8_lossy(&output.stderr)
    );
    report
}

fn section<'a>(report: &'a str, title: &str) -> &'a str {
    let (_, rest) = report.split_once(&format!("\n{title}:\n")).expect(report);
    rest.split("\n\n").next().unwrap()
}

#[test]
fn bidirectional_search_node_by_node_is_caught() {
    let report = finding(&["hdu1430", "--", &compiled("hdu1430_node_by_node")]);
    assert!(
        report.starts_with("Wrong answer: case 1, output line 1: valid, but not the"),
        "{report}"
    );
    let (input, answer) = (section(&report, "Input"), section(&report, "Right answer"));
    assert_eq!(input.lines().count(), 2);
    assert_eq!(
        stdout(&["judge", "hdu1430"], input.as_bytes()).trim(),
        answer
    );
    assert_ne!(section(&report, "The program's output").trim(), answer);
}

#[test]
fn forgetting_the_blanks_row_is_caught_and_the_mended_program_passes() {
    let program = compiled("hdu4021_without_blank_row");
    let report = finding(&["hdu4021", "--", &program]);
    assert!(
        report.starts_with("Wrong answer: case 1, output line 1: expected \"N\", but found \"Y\""),
        "{report}"
    );
    assert_eq!(section(&report, "Input").lines().count(), 3);
    assert!(report.contains("Y means that the goal is impossible"));
    let passed = stdout(
        &[
            "stress", "hdu4021", "--seed", "７", "--", &program, "--mended",
        ],
        b"",
    );
    assert_eq!(
        passed,
        "No fault found in 16 edge inputs and 50 random inputs (seed 7).\n"
    );
}

#[test]
fn the_program_runs_with_no_shell() {
    assert_refused(
        &["stress", "hdu2553", "--", "echo 1 | sort"],
        b"",
        "cannot run echo 1 | sort",
    );
    assert_refused(
        &["stress", "hdu2553", "--time-limit", "0", "--", "sort"],
        b"",
        "from 0.01 to 3600",
    );
}

#[cfg(unix)]
#[test]
fn a_crash_a_hang_and_a_flood_are_findings() {
    let script = |script| finding(&["hdu2553", "--time-limit", "2", "--", "sh", "-c", script]);
    let crash = script("echo 1; printf 'oops\\033[2J' >&2; kill -SEGV $$");
    assert!(
        crash.starts_with("Runtime error") && crash.contains("SIGSEGV"),
        "{crash}"
    );
    assert_eq!(
        section(&crash, "The program's error output"),
        "oops\u{FFFD}[2J\n"
    );
    assert!(script("echo 1; exit 3").contains("exit status: 3"));
    assert!(script("exec >&-; sleep 60").starts_with("Time limit exceeded"));
    let flood = script("yes");
    assert!(
        flood.starts_with("Output limit exceeded") && flood.len() < 1000,
        "{flood}"
    );
}

#[cfg(unix)]
#[test]
fn a_fault_between_cases_shrinks_to_two_cases() {
    let first_only = format!(
        "head -n 1 | '{}' judge hdu2553",
        env!("CARGO_BIN_EXE_searchlab")
    );
    let report = finding(&["hdu2553", "--", "sh", "-c", &first_only]);
    assert_eq!(section(&report, "Input"), "1\n1\n0");
}

#[cfg(target_os = "linux")]
mod leftovers {
    use std::{
        fs,
        path::{Path, PathBuf},
        thread,
        time::Duration,
    };

    use rustix::process::{Pid, Signal, kill_process};

    use super::finding;
    use crate::support::searchlab;

    /// A script that starts a child and a grandchild in a session of its own, and lists their ids.
    fn family(name: &str, then: &str) -> (String, PathBuf) {
        let list = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::write(&list, "").unwrap();
        let script = format!(
            "export LIST='{}'; sleep 60 & echo $! $$ >>\"$LIST\"
             setsid sh -c 'sleep 60 & echo $! $$ >>\"$LIST\"; wait' &
             while [ $(wc -l <\"$LIST\") -lt 2 ]; do sleep 0.01; done; {then}",
            list.display()
        );
        (script, list)
    }

    fn assert_all_ended(list: &Path) {
        let ids = fs::read_to_string(list).unwrap();
        let is_alive = |id| Path::new("/proc").join(id).exists();
        assert_eq!(
            ids.split_whitespace().map(is_alive).collect::<Vec<_>>(),
            [false; 4]
        );
    }

    #[test]
    fn none_after_a_hang_or_an_exit() {
        for (name, then) in [("hang.ids", "wait"), ("exit.ids", "echo 0")] {
            let (script, list) = family(name, then);
            finding(&["hdu2553", "--time-limit", "3", "--", "sh", "-c", &script]);
            assert_all_ended(&list);
        }
    }

    #[test]
    fn none_after_ctrl_c_which_is_quiet() {
        for signal in [Signal::INT, Signal::TERM] {
            let (script, list) = family("interrupted.ids", "wait");
            let args = [
                "stress",
                "hdu2553",
                "--time-limit",
                "50",
                "--",
                "sh",
                "-c",
                &script,
            ];
            let child = searchlab(&args).spawn().unwrap();
            for _ in 0..3000 {
                if fs::read_to_string(&list).unwrap().lines().count() < 2 {
                    thread::sleep(Duration::from_millis(10));
                }
            }
            kill_process(Pid::from_child(&child), signal).unwrap();
            let output = child.wait_with_output().unwrap();
            assert_eq!(output.status.code(), Some(130));
            assert_eq!([output.stdout, output.stderr].concat(), b"");
            assert_all_ended(&list);
        }
    }
}
