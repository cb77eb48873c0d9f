//! `searchlab race`.

use std::{
    io::{self, Write},
    process::ExitCode,
    time::Instant,
};

use anyhow::Result;
use search_core::{
    race::{Race, Runner, split_algos},
    run::{RaceError, Searchable},
    text::whole_number,
};

use crate::{define::DefineArgs, problem::ProblemArgs, report::write_report};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,

    #[command(flatten)]
    lanes: LaneArgs,

    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct LaneArgs {
    /// Up to six of bfs, dbfs, dbfs-node, ucs, astar, biastar, dfs, iddfs, idastar, greedy, hill and beam, each as NAME[:HEURISTIC][:KEY=VALUE]...; for a demonstration, its variants [default: bfs,dbfs,astar; on a graph ucs,greedy,astar; on jugs bfs,dfs,iddfs; on river bfs,dbfs,dfs; a demonstration's sound variants]
    #[arg(long)]
    algos: Option<String>,

    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(clap::Args)]
pub struct LimitArgs {
    /// The nodes that each algorithm may generate [default: 3000000; 100000000 for dfs, iddfs and idastar]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    max_nodes: Option<String>,

    #[command(flatten)]
    define: DefineArgs,
}

impl LaneArgs {
    /// These lanes on the subject of `race`.
    pub fn read<S: Searchable>(&self, mut race: Race<S>) -> Result<Race<S>> {
        race.algos = self.algos.as_deref().map_or(race.algos, split_algos);
        self.limits.read(race)
    }
}

impl LimitArgs {
    pub fn read<S: Searchable>(&self, mut race: Race<S>) -> Result<Race<S>> {
        let read = |text| whole_number(text).ok_or(RaceError::MaxNodes);
        race.max_nodes = self.max_nodes.as_deref().map(read).transpose()?;
        race.definitions = self.define.read(&race.subject)?;
        Ok(race)
    }

    /// For a command with `--algo`.
    pub fn read_one_lane(&self, problem: &ProblemArgs, algo: &str) -> Result<Race> {
        let mut race = self.read(problem.read()?)?;
        race.algos = split_algos(algo);
        anyhow::ensure!(race.algos.len() == 1, "--algo takes one algorithm");
        Ok(race)
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let race = args.lanes.read(args.problem.read()?)?;
    let began = Instant::now();
    let report = Runner::default().report(&race, &|| began.elapsed().as_secs_f64() * 1000.0)?;
    for note in &report.given.notes {
        writeln!(io::stderr(), "note: {note}")?;
    }
    let out = &mut io::stdout().lock();
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&report)?)?;
    } else {
        write_report(out, &race, &report)?;
    }
    Ok(ExitCode::SUCCESS)
}
