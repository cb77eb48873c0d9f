//! `searchlab race`.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    time::Instant,
};

use anyhow::{Error, Result, anyhow};
use search_core::{
    problems::Subject,
    puzzle::PuzzleError,
    race::{Race, Runner, split_algos},
    run::{RaceError, Searchable},
    text::whole_number,
};

use crate::{
    define::DefineArgs,
    input::{BoardArgs, text_or_file},
    report::write_report,
};

#[derive(clap::Args)]
#[command(
    mut_arg("puzzle", |arg| arg.help("A board: eight, fifteen, twenty-four, cross, magic or RxC; or a problem that takes --input, such as graph, grid, grid8, permutation, jugs or river [default: told from the board]")),
    mut_arg("start", |arg| arg.help("The start board, such as 23415x768 or \"2 3 4 / 1 5 0 / 7 6 8\"; on a graph, a node; on a grid, row,column from 0")),
    mut_arg("goal", |arg| arg.help("A board, or ordered, blank-first or spiral; on a graph, one node or several; on a grid, row,column [default: ordered, or the input's own]"))
)]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,

    /// The input of --puzzle graph, grid, grid8, permutation, jugs or river, or of a demonstration: oil, supplies, queens, triangle, maze, prime-ring or dna [default: its first example]
    #[arg(long, value_name = "TEXT", group = "text")]
    input: Option<String>,

    /// A file that holds that input; - is standard input
    #[arg(long, value_name = "FILE", group = "text")]
    input_file: Option<PathBuf>,

    #[command(flatten)]
    lanes: LaneArgs,

    /// Search even where parity shows that the goal cannot be reached
    #[arg(long)]
    search_anyway: bool,

    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct LaneArgs {
    /// Up to six of bfs, dbfs, dbfs-node, ucs, astar, biastar, dfs, iddfs, idastar, greedy, hill and beam, each as NAME[:HEURISTIC][:KEY=VALUE]...; for a demonstration, its variants [default: bfs,dbfs,astar; on a graph ucs,greedy,astar; on jugs bfs,dfs,iddfs; on river bfs,dbfs,dfs; a demonstration's sound variants]
    #[arg(long)]
    algos: Option<String>,

    /// The nodes that each algorithm may generate [default: 3000000; 100000000 for dfs, iddfs and idastar]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    max_nodes: Option<String>,

    #[command(flatten)]
    define: DefineArgs,
}

impl LaneArgs {
    /// These lanes on the subject of `race`.
    pub fn read<S: Searchable>(&self, mut race: Race<S>) -> Result<Race<S>> {
        let read = |text| whole_number(text).ok_or(RaceError::MaxNodes);
        race.max_nodes = self.max_nodes.as_deref().map(read).transpose()?;
        race.algos = self.algos.as_deref().map_or(race.algos, split_algos);
        race.definitions = self.define.read(&race.subject)?;
        Ok(race)
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let input = text_or_file(&args.input, &args.input_file)?;
    let race: Race = Race {
        search_anyway: args.search_anyway,
        ..args
            .lanes
            .read(args.board.read(input.as_deref()).map_err(reworded)?)?
    };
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

fn reworded(error: Error) -> Error {
    match error.downcast_ref() {
        // The boards' own message lists only boards, which are all that the other commands take.
        Some(RaceError::Puzzle(PuzzleError::Unknown(_))) => {
            anyhow!(
                "{error}; or a problem with an input: {}",
                Subject::names().join(", ")
            )
        }
        // Its message holds its cause, which would otherwise be printed again.
        Some(RaceError::Text(_)) => anyhow!("{error}"),
        _ => error,
    }
}
