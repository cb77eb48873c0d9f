//! Finds the WebAssembly tools, and installs those that are missing into `.tools`.
//!
//! What is on the path is used as it is. Otherwise micromamba, if present, fetches ready-built
//! programs; failing that, rustup and `cargo install` do the job.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};

use crate::shell::{Run, Shell};

pub const WASM: &str = "wasm32-unknown-unknown";
const TRUNK: &str = "0.21.14";
const CONDA_RUST: &str = "1.96.0";
const CONDA: &str = ".tools/conda";
const CARGO: &str = ".tools/cargo";

/// Puts the tools that an earlier run installed on the path.
fn use_installed(shell: &mut Shell) -> Result<()> {
    shell.prefer(shell.root().join(CONDA).join("bin"))?;
    shell.prefer(shell.root().join(CARGO).join("bin"))
}

/// Afterwards the path has a Rust with the wasm32 target, Trunk and wasm-bindgen.
pub fn install_missing(shell: &mut Shell) -> Result<()> {
    use_installed(shell)?;
    if let Err(error) = install_with_micromamba(shell) {
        eprintln!("{error}; trying rustup and cargo instead");
    }
    if !has_wasm_target(shell) {
        shell.command("rustup target add").arg(WASM).run()?;
        ensure!(has_wasm_target(shell), "the rustc on the path lacks {WASM}");
    }
    if !has_trunk(shell) {
        let trunk = format!("trunk@{TRUNK} --debug");
        // A mirror of the registry may lack the exact versions in Trunk's lock file.
        let locked = cargo_install(shell, &trunk).arg("--locked").run();
        locked.or_else(|_| cargo_install(shell, &trunk).run())?;
    }
    install_wasm_bindgen(shell)
}

/// wasm-opt is slow to build and only trims the result, so serving does without it.
pub fn install_wasm_opt(shell: &Shell) {
    if !has_wasm_opt(shell) && cargo_install(shell, "wasm-opt@0.116.1").run().is_err() {
        eprintln!("Going on without wasm-opt, whose build needs a C++ compiler.");
    }
}

/// Makes a release module smaller and faster, where wasm-opt is at hand. That is slow, so the
/// folder `kept` holds the last input and its result.
pub fn optimise(shell: &Shell, wasm: &Path, level: &str, kept: &Path) -> Result<()> {
    if !has_wasm_opt(shell) {
        return Ok(());
    }
    let (input, output) = (kept.join(format!("input{level}")), kept.join("output.wasm"));
    let bytes = fs::read(wasm)?;
    if fs::read(&input).ok().as_ref() != Some(&bytes) {
        // A run that is cut short must leave no input beside a wrong result.
        _ = fs::remove_dir_all(kept);
        fs::create_dir_all(kept)?;
        run_wasm_opt(shell, wasm, level, &output)?;
        fs::write(input, bytes)?;
    }
    Ok(fs::copy(output, wasm).map(drop)?)
}

fn run_wasm_opt(shell: &Shell, wasm: &Path, level: &str, output: &Path) -> Result<()> {
    let mut command = shell.command(
        "wasm-opt --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
         --enable-reference-types --enable-multivalue --strip-debug",
    );
    command.arg(level).arg(wasm).arg("-o").arg(output).run()
}

/// rustup's minimal profile comes without these.
pub fn install_linters(shell: &Shell) -> Result<()> {
    let is_present = |check| shell.output(check).is_some();
    if is_present("cargo fmt --version") && is_present("cargo clippy --version") {
        return Ok(());
    }
    shell.command("rustup component add rustfmt clippy").run()
}

fn install_with_micromamba(shell: &Shell) -> Result<()> {
    let mut packages = Vec::new();
    if !has_wasm_target(shell) {
        packages.push(format!("rust={CONDA_RUST}"));
        packages.push(format!("rust-std-{WASM}={CONDA_RUST}"));
    }
    if !has_trunk(shell) {
        packages.push(format!("trunk={TRUNK}"));
    }
    if !has_wasm_opt(shell) {
        packages.push("binaryen".to_owned());
    }
    if packages.is_empty() || shell.find("micromamba").is_none() {
        return Ok(());
    }
    let prefix = shell.root().join(CONDA);
    let exists = prefix.join("conda-meta").exists();
    let verb = if exists { "install" } else { "create" };
    let line = format!("micromamba {verb} --yes --quiet --channel conda-forge --prefix");
    shell.command(&line).arg(prefix).args(packages).run()
}

/// The program refuses a module built with any other version of the library.
fn install_wasm_bindgen(shell: &Shell) -> Result<()> {
    let lock_file = fs::read_to_string(shell.root().join("Cargo.lock"))?;
    let version = locked_version(&lock_file, "wasm-bindgen");
    let version = version.context("Cargo.lock names no wasm-bindgen")?;
    let found = shell.output("wasm-bindgen --version").unwrap_or_default();
    if found.split(' ').nth(1) == Some(version) {
        return Ok(());
    }
    let package = format!("wasm-bindgen-cli@{version} --bin wasm-bindgen --debug");
    let mut install = cargo_install(shell, &package);
    // Most of its dependencies serve its test runner; these do the work.
    for hot in ["walrus", "wasmparser", "wasm-bindgen-cli-support"] {
        install.arg(format!("--config=profile.dev.package.{hot}.opt-level=1"));
    }
    install.run()
}

/// A `--debug` build is ready in a fraction of the time, and suits a tool that runs briefly.
fn cargo_install(shell: &Shell, package: &str) -> Command {
    let mut command = shell.command(&format!("cargo install {package} --force --root"));
    command.arg(shell.root().join(CARGO));
    command.arg("--config=profile.dev.debug=false");
    command
}

fn has_wasm_target(shell: &Shell) -> bool {
    let folder = shell.output(&format!("rustc --print target-libdir --target {WASM}"));
    folder.is_some_and(|folder| Path::new(&folder).exists())
}

fn has_trunk(shell: &Shell) -> bool {
    version_of(shell, "trunk") >= numbers(TRUNK)
}

/// Older releases cannot read what today's Rust writes.
fn has_wasm_opt(shell: &Shell) -> bool {
    version_of(shell, "wasm-opt") >= numbers("116")
}

/// Empty, and so below every version, when the program is missing.
fn version_of(shell: &Shell, program: &str) -> Vec<u32> {
    let text = shell.output(&format!("{program} --version"));
    numbers(&text.unwrap_or_default())
}

pub fn numbers(text: &str) -> Vec<u32> {
    let pieces = text.split(|letter: char| !letter.is_ascii_digit());
    pieces.filter_map(|piece| piece.parse().ok()).collect()
}

fn locked_version<'a>(lock_file: &'a str, package: &str) -> Option<&'a str> {
    let name = format!("name = \"{package}\"");
    let mut entry = lock_file.lines().skip_while(|line| *line != name);
    entry.nth(1)?.split('"').nth(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_locked_version_of_exactly_that_package() {
        let lock_file =
            "name = \"a-b\"\r\nversion = \"1.0.0\"\r\nname = \"a\"\r\nversion = \"0.2.9\"";
        assert_eq!(locked_version(lock_file, "a"), Some("0.2.9"));
        assert_eq!(locked_version(lock_file, "b"), None);
    }

    #[test]
    fn compares_versions_as_numbers() {
        assert!(numbers("trunk 0.21.5") < numbers("0.21.14"));
        assert!(numbers("wasm-opt version 116 (version_116)") >= numbers("116"));
        assert!(numbers("") < numbers("0.1"));
    }
}
