//! The demonstrations: the course's backtracking problems, each with variants that race.
//!
//! A problem is one file in `problems/`, and its name in the list below. It reports the same
//! events as the puzzles' algorithms, so the same traces record it and the same views play it.
//!
//! ```
//! use search_core::demo::Demo;
//!
//! let queens = Demo::read("queens", "8")?;
//! assert_eq!(queens.run("pruned")?.value(), Some(92));
//! # Ok::<(), search_core::demo::DemoError>(())
//! ```

mod problems;
mod read;
mod run;
mod trail;

use serde::{Deserialize, Serialize};

pub use crate::judge::Grid;
pub use problems::{
    dna::Dna,
    maze::Maze,
    oil::Oil,
    prime_ring::PrimeRing,
    queens::Queens,
    supplies::{Fate, Supplies},
    triangle::Triangle,
};
pub use read::MAX_CASE_BYTES;
pub use run::slot;
pub use trail::Trail;

use crate::{
    excerpt,
    judge::{Cause, InputError, Tokens},
    race::{MAX_LANES, MAX_NODES_LIMIT, Outcome},
    search::Failure,
    trace::{Watcher, steps::Layering},
};
use run::Run;

/// As for the puzzles' depth-first searches: these hold little, so time is the only cost.
pub const DEFAULT_MAX_NODES: u64 = 100_000_000;

/// What each problem must supply.
trait Problem: Sized {
    const ABOUT: About;

    /// The judge's format for a text in the notation of links, or `None` if it is not in that.
    fn from_notation(text: &str) -> Option<String>;

    /// Reads one case in the judge's format.
    fn read(tokens: &mut Tokens) -> Result<Self, Cause>;

    /// The notation of links, which needs no percent escape.
    fn notation(&self) -> String;

    /// Runs one of the variants, and gives a number or the letters of a path.
    fn search(&self, variant: &str, run: &mut Run) -> Result<String, Failure>;
}

#[derive(Clone, Copy, Debug)]
pub struct About {
    /// The value of `puzzle=`.
    pub name: &'static str,
    /// The variants that race unless others are asked for.
    pub variants: &'static [&'static str],
    /// Variants that are wrong on purpose.
    pub faulty: &'static [&'static str],
    /// Where some variants may miss the right answer, a quick one that never does.
    pub referee: Option<&'static str>,
    /// The input to begin with.
    pub example: &'static str,
    pub layering: Layering,
    /// Whether the judge ends its input with a line of zeros.
    ends_with_zeros: bool,
}

/// Lists the problems. Dispatch is by `match`, so the page can read cases without linking a search.
macro_rules! problems {
    ($($problem:ident),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Kind { $($problem),* }

        /// One input of one problem.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Case { $($problem($problem)),* }

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$problem),*];

            pub const fn about(self) -> &'static About {
                match self { $(Self::$problem => &$problem::ABOUT),* }
            }

            /// Reads the notation of links, or one case in the judge's format.
            pub fn read(self, text: &str) -> Result<Case, InputError> {
                match self { $(Self::$problem => read::case(text).map(Case::$problem)),* }
            }

            /// A text in the notation of links as the judge would write it.
            pub fn judge_text(self, notation: &str) -> String {
                match self { $(Self::$problem => $problem::from_notation(notation)),* }
                    .unwrap_or_else(|| notation.to_owned())
            }
        }

        impl Case {
            pub fn notation(&self) -> String {
                match self { $(Self::$problem(case) => case.notation()),* }
            }

            fn search(&self, variant: &str, run: &mut Run) -> Result<String, Failure> {
                match self { $(Self::$problem(case) => case.search(variant, run)),* }
            }
        }
    };
}

problems!(Oil, Supplies, Queens, Triangle, Maze, PrimeRing, Dna);

impl Kind {
    pub fn named(name: &str) -> Option<Self> {
        let is_it = |kind: &Self| kind.about().name.eq_ignore_ascii_case(name.trim());
        Self::ALL.iter().copied().find(is_it)
    }

    /// Every variant, the faulty ones last.
    pub fn variants(self) -> impl Iterator<Item = &'static str> {
        let about = self.about();
        about.variants.iter().chain(about.faulty).copied()
    }

    /// A variant's own name, however it was written.
    pub fn variant(self, written: &str) -> Result<&'static str, DemoError> {
        self.variants()
            .find(|name| name.eq_ignore_ascii_case(written.trim()))
            .ok_or_else(|| DemoError::Variant(self, excerpt(written)))
    }
}

/// A race between variants on one input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Demo {
    pub kind: Kind,
    /// In the notation of links.
    pub input: String,
    /// Each lane's variant, as it was written.
    pub algos: Vec<String>,
    pub max_nodes: Option<u64>,
}

impl Demo {
    /// The problem's first example, with all its sound variants.
    pub fn new(kind: Kind) -> Self {
        let about = kind.about();
        Self {
            kind,
            input: about.example.to_owned(),
            algos: about.variants.iter().map(|&name| name.into()).collect(),
            max_nodes: None,
        }
    }

    pub fn read(puzzle: &str, input: &str) -> Result<Self, DemoError> {
        let kind = Kind::named(puzzle).ok_or_else(|| DemoError::Name(excerpt(puzzle)))?;
        Ok(Self::new(kind).with_input(input)?)
    }

    pub fn with_input(&self, text: &str) -> Result<Self, InputError> {
        Ok(Self {
            input: self.kind.read(text)?.notation(),
            ..self.clone()
        })
    }

    /// Checks the whole race, and gives its case and each lane's variant.
    pub fn lanes(&self) -> Result<(Case, Vec<&'static str>), DemoError> {
        if !(1..=MAX_LANES).contains(&self.algos.len()) {
            return Err(DemoError::Lanes);
        }
        if !(1..=MAX_NODES_LIMIT).contains(&self.node_limit()) {
            return Err(DemoError::MaxNodes);
        }
        let variants = self.algos.iter().map(|algo| self.kind.variant(algo));
        let variants = variants.collect::<Result<_, _>>()?;
        Ok((self.kind.read(&self.input)?, variants))
    }

    pub fn node_limit(&self) -> u64 {
        self.max_nodes.unwrap_or(DEFAULT_MAX_NODES)
    }

    /// Runs any of the problem's variants to its end.
    pub fn run(&self, variant: &str) -> Result<Outcome, DemoError> {
        self.watch(variant, None)
    }

    /// [`Demo::run`], with every event shown to `watcher`. A state is the bytes of a [`Trail`].
    pub fn watch(
        &self,
        variant: &str,
        watcher: Option<&mut dyn Watcher>,
    ) -> Result<Outcome, DemoError> {
        let (case, variant) = (self.kind.read(&self.input)?, self.kind.variant(variant)?);
        let mut run = Run::new(self.node_limit(), watcher);
        Ok(Outcome {
            answer: case.search(variant, &mut run),
            counts: run.monitor.counts(),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DemoError {
    #[error("there is no demonstration \"{0}\"")]
    Name(String),
    #[error("input: {0}")]
    Input(#[from] InputError),
    #[error("{name} has no variant \"{1}\"", name = .0.about().name)]
    Variant(Kind, String),
    #[error("a race has from 1 to {MAX_LANES} lanes")]
    Lanes,
    #[error("max-nodes must be a whole number from 1 to the limit of {MAX_NODES_LIMIT}")]
    MaxNodes,
}
