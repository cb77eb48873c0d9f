//! `cargo xtask test`: the quick checks first, the browser last.

use anyhow::{Result, anyhow};

use crate::{
    browser::{self, Browser},
    shell::{Run, Shell},
    site,
    tools::{self, WASM},
};

pub fn run(shell: &mut Shell, no_skip: bool) -> Result<()> {
    let browser = Browser::find(shell);
    let skipped = match &browser {
        Err(cause) => Some(format!("the browser tests and JavaScript checks: {cause}")),
        Ok(browser) if !browser.has_firefox() => Some(
            "the Firefox tests: found no Firefox; install it (`apt install firefox-esr`), \
             or set FIREFOX to its path"
                .to_owned(),
        ),
        Ok(_) => None,
    };
    if let (true, Some(skipped)) = (no_skip, &skipped) {
        return Err(anyhow!("--no-skip forbids skipping {skipped}"));
    }

    check_rust(shell)?;
    if let Ok(browser) = browser {
        browser::install_packages(shell)?;
        shell.command("npx eslint --max-warnings 0").run()?;
        shell.command("npm run --silent types").run()?;
        let dist = site::dist(shell)?;
        browser.test(shell, &dist, &[])?;
    }
    match skipped {
        Some(skipped) => eprintln!("\nWhat ran has passed, but SKIPPED {skipped}"),
        None => eprintln!("\nEvery check passed."),
    }
    Ok(())
}

fn check_rust(shell: &mut Shell) -> Result<()> {
    tools::install_missing(shell)?;
    tools::install_linters(shell)?;
    let for_wasm = format!("--package search-web --package search-wasm --target {WASM}");
    for line in [
        "cargo fmt --all --check",
        "cargo clippy --workspace --all-targets -- --deny warnings",
        &format!("cargo clippy {for_wasm} --all-targets -- --deny warnings"),
        "cargo test --workspace",
    ] {
        shell.command(line).run()?;
    }
    Ok(())
}
