//! What the commands read: files, and the board that they work on.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use search_core::{
    puzzle::{Board, MAX_INPUT_BYTES, Puzzle, decode_text},
    race::Race,
    run::{RaceError, Searchable, Written},
};

use crate::hints;

/// The text of a file, or of standard input for `-`. It reads no further than the limit.
pub fn read_text(path: &Path) -> Result<String> {
    read_text_within(path, MAX_INPUT_BYTES)
}

pub fn read_text_within(path: &Path, limit: usize) -> Result<String> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin {
        "standard input".to_owned()
    } else {
        path.display().to_string()
    };
    let read = || -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> = if is_stdin {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::new();
        source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    let bytes = read().with_context(|| format!("cannot read {name}"))?;
    ensure!(
        bytes.len() <= limit,
        "{name} is over the limit of {} MiB",
        limit >> 20
    );
    Ok(decode_text(&bytes))
}

#[derive(clap::Args)]
pub struct BoardArgs {
    /// eight, fifteen, twenty-four, cross, magic or RxC [default: told from the board]
    #[arg(long)]
    pub puzzle: Option<String>,

    /// The start board, such as 23415x768 or "2 3 4 / 1 5 0 / 7 6 8"
    #[arg(long, value_name = "BOARD", group = "source")]
    pub start: Option<String>,

    /// A file that holds the start board, and perhaps the goal; - is standard input
    #[arg(long, value_name = "FILE", group = "source")]
    pub start_file: Option<PathBuf>,

    /// A board, or ordered, blank-first or spiral [default: ordered]
    #[arg(long)]
    pub goal: Option<String>,
}

impl BoardArgs {
    /// The subject that these and `input` describe, with its usual lanes.
    pub fn read<S: Searchable>(&self, input: Option<&str>) -> Result<Race<S>> {
        let start = text_or_file(&self.start, &self.start_file)?;
        let written = Written {
            puzzle: self.puzzle.as_deref(),
            start: start.as_deref(),
            goal: self.goal.as_deref(),
            input,
        };
        let race: Race<S> = match Race::of(written) {
            Err(RaceError::NoStart) => bail!("give the start board with --start or --start-file"),
            race => race?,
        };
        if self.puzzle.is_none() && race.subject.name() == Puzzle::Magic.to_string() {
            writeln!(io::stderr(), "note: {}", hints::MAGIC)?;
        }
        Ok(race)
    }
}

pub fn text_or_file(text: &Option<String>, file: &Option<PathBuf>) -> Result<Option<String>> {
    let read = file.as_deref().map(read_text).transpose()?;
    Ok(read.or(text.clone()))
}

/// For the commands that make their own boards.
#[derive(clap::Args)]
pub struct GoalArgs {
    /// eight, fifteen, twenty-four, cross, magic or RxC
    #[arg(long, default_value = "eight")]
    puzzle: String,

    /// A board, or ordered, blank-first or spiral
    #[arg(long, default_value = "ordered")]
    goal: String,
}

impl GoalArgs {
    pub fn read(&self) -> Result<(Puzzle, Board)> {
        let puzzle: Puzzle = self.puzzle.parse()?;
        let goal = puzzle.read_goal(&self.goal).map_err(RaceError::Goal)?;
        Ok((puzzle, goal))
    }
}
