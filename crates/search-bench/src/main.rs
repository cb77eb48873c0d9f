//! Measures the engine against its targets, beside the `pathfinding` crate where it has the same algorithm.

mod boards;
mod budget;
mod explain;
mod grid;
mod judge;
mod measure;
mod peer;
mod race;
mod solve;
mod workshop;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

use boards::Boards;

type Suite = fn(&Boards) -> Result<()>;

const SUITES: &[(&str, Suite)] = &[
    ("race", race::run),
    ("grid", grid::run),
    ("budget", budget::run),
    ("solve", solve::run),
    ("judge", judge::run),
    ("workshop", workshop::run),
    ("explain", explain::run),
];

#[derive(Parser)]
struct Args {
    /// Korf's 100 fifteen-puzzles, as a table of id, tiles and optimal length. Without it, boards are seeded.
    korf_file: Option<PathBuf>,

    /// A Moving AI map, with its scenarios beside it as MAP.scen. Without it, the map is seeded.
    #[arg(long)]
    map: Option<PathBuf>,

    /// Runs one suite only
    #[arg(long, value_parser = SUITES.iter().map(|(name, _)| *name).collect::<Vec<_>>())]
    suite: Option<String>,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let boards = Boards::load(args.korf_file, args.map)?;
    for (name, suite) in SUITES {
        if args.suite.as_deref().is_none_or(|wanted| wanted == *name) {
            println!("\n== {name} ==");
            suite(&boards)?;
        }
    }
    Ok(())
}
