//! `cargo xtask bench`: the native suites, then the page in Chromium.

use anyhow::Result;

use crate::{
    browser::Browser,
    shell::{Run, Shell},
    site, tools,
};

pub fn run(shell: &mut Shell, browser_only: bool, arguments: &[String]) -> Result<()> {
    // The same compiler then builds both sides of the native-to-Chromium ratio.
    tools::install_missing(shell)?;
    if !browser_only {
        let mut native = shell.command("cargo run --release --package search-bench --");
        native.args(arguments).run()?;
    }
    let browser = match Browser::find(shell) {
        Ok(browser) => browser,
        Err(cause) if browser_only => return Err(cause),
        Err(cause) => {
            eprintln!("SKIPPED the measurements in Chromium: {cause}");
            return Ok(());
        }
    };
    let dist = site::dist(shell)?;
    let mut measure = browser.command(shell, &dist, "node tests/bench/main.js")?;
    measure.args(arguments).run()
}
