//! Algorithms as people write them: `NAME[:HEURISTIC][:KEY=VALUE]…`.

use crate::{
    excerpt,
    expression::{Definition, Expression},
    heuristic::Builtin,
    puzzle::Puzzle,
    search::{AstarOptions, BfsOptions, DbfsOptions, GoalTest, SeenKind, SideRule, Ties},
};

pub const MAX_DEPTH: u32 = 1_000_000;
pub const MAX_WIDTH: u32 = 1_000_000;
pub const MAX_WEIGHT: u32 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Bfs(BfsOptions),
    Dbfs(DbfsOptions),
    Astar(AstarOptions),
    Dfs { depth: u32 },
    Iddfs,
    Idastar,
    Greedy,
    Hill,
    Beam { width: u32 },
}

impl Method {
    pub const NAMES: [&str; 10] = [
        "bfs",
        "dbfs",
        "astar",
        "dbfs-node",
        "dfs",
        "iddfs",
        "idastar",
        "greedy",
        "hill",
        "beam",
    ];

    /// The method with its default options.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "bfs" => Self::Bfs(BfsOptions::default()),
            "dbfs" => Self::Dbfs(DbfsOptions::default()),
            "dbfs-node" => Self::Dbfs(DbfsOptions {
                node_by_node: true,
                ..DbfsOptions::default()
            }),
            "astar" => Self::Astar(AstarOptions::default()),
            "dfs" => Self::Dfs { depth: 20 },
            "iddfs" => Self::Iddfs,
            "idastar" => Self::Idastar,
            "greedy" => Self::Greedy,
            "hill" => Self::Hill,
            "beam" => Self::Beam { width: 100 },
            _ => return None,
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Bfs(_) => "bfs",
            Self::Dbfs(options) if options.node_by_node => "dbfs-node",
            Self::Dbfs(_) => "dbfs",
            Self::Astar(_) => "astar",
            Self::Dfs { .. } => "dfs",
            Self::Iddfs => "iddfs",
            Self::Idastar => "idastar",
            Self::Greedy => "greedy",
            Self::Hill => "hill",
            Self::Beam { .. } => "beam",
        }
    }

    pub fn is_informed(self) -> bool {
        matches!(
            self,
            Self::Astar(_) | Self::Idastar | Self::Greedy | Self::Hill | Self::Beam { .. }
        )
    }

    pub fn is_depth_first(self) -> bool {
        matches!(self, Self::Dfs { .. } | Self::Iddfs | Self::Idastar)
    }

    pub fn default_max_nodes(self) -> u64 {
        if self.is_depth_first() {
            100_000_000
        } else {
            3_000_000
        }
    }

    /// Its options besides `order`, each with its values, the default first. A number has only its default.
    pub fn options(self) -> &'static [(&'static str, &'static [&'static str])] {
        match self {
            Self::Bfs(_) => &[
                ("test", &["generate", "expand"]),
                ("seen", &["hash", "list"]),
            ],
            Self::Dbfs(_) => &[("side", &["smaller", "alternate"])],
            Self::Astar(_) => &[
                ("ties", &["newest", "oldest", "deepest"]),
                ("reopen", &["yes", "no"]),
                ("weight", &["1"]),
            ],
            Self::Dfs { .. } => &[("depth", &["20"])],
            Self::Beam { .. } => &[("width", &["100"])],
            Self::Iddfs | Self::Idastar | Self::Greedy | Self::Hill => &[],
        }
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), AlgoError> {
        let method = *self;
        let Some(&(key, choices)) = self.options().iter().find(|(known, _)| *known == key) else {
            return Err(AlgoError::UnknownOption {
                method,
                key: excerpt(key),
            });
        };
        let bad = |expected| AlgoError::BadValue {
            key,
            value: excerpt(value),
            expected,
        };
        let whole = |least, most| {
            value
                .parse()
                .ok()
                .filter(|number| (least..=most).contains(number))
                .ok_or(bad(Expected::Whole { least, most }))
        };
        match (self, key, value) {
            (Self::Bfs(options), "test", "generate") => options.test = GoalTest::Generate,
            (Self::Bfs(options), "test", "expand") => options.test = GoalTest::Expand,
            (Self::Bfs(options), "seen", "hash") => options.seen = SeenKind::Hash,
            (Self::Bfs(options), "seen", "list") => options.seen = SeenKind::List,
            (Self::Dbfs(options), _, "smaller") => options.side = SideRule::Smaller,
            (Self::Dbfs(options), _, "alternate") => options.side = SideRule::Alternate,
            (Self::Astar(options), "ties", "newest") => options.ties = Ties::Newest,
            (Self::Astar(options), "ties", "oldest") => options.ties = Ties::Oldest,
            (Self::Astar(options), "ties", "deepest") => options.ties = Ties::Deepest,
            (Self::Astar(options), "reopen", "yes" | "no") => options.reopen = value == "yes",
            (Self::Astar(options), "weight", _) => {
                options.weight_percent = hundredths(value).ok_or(bad(Expected::Weight))?
            }
            (Self::Dfs { depth }, ..) => *depth = whole(0, MAX_DEPTH)?,
            (Self::Beam { width }, ..) => *width = whole(1, MAX_WIDTH)?,
            _ => return Err(bad(Expected::OneOf(choices))),
        }
        Ok(())
    }
}

/// A weight such as `1.25`, read without floating point.
fn hundredths(text: &str) -> Option<u32> {
    let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
    let is_number = !whole.is_empty()
        && decimals.len() <= 2
        && whole
            .bytes()
            .chain(decimals.bytes())
            .all(|byte| byte.is_ascii_digit());
    format!("{whole}{decimals:0<2}")
        .parse()
        .ok()
        .filter(|&weight| is_number && weight <= 100 * MAX_WEIGHT)
}

/// The heuristic of a lane.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HeuristicChoice {
    Builtin(Builtin),
    /// Nothing is proved about it, so it never makes a lane optimal.
    Defined {
        name: String,
        expression: Expression,
    },
}

impl HeuristicChoice {
    pub fn name(&self) -> &str {
        match self {
            Self::Builtin(builtin) => builtin.name(),
            Self::Defined { name, .. } => name,
        }
    }

    pub fn builtin(&self) -> Option<Builtin> {
        match self {
            Self::Builtin(builtin) => Some(*builtin),
            Self::Defined { .. } => None,
        }
    }
}

/// An algorithm with all its settings, checked against a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Algo {
    pub method: Method,
    /// Present exactly when the method is informed.
    pub heuristic: Option<HeuristicChoice>,
    /// The move letters, in the order that they are tried.
    pub order: String,
}

impl Algo {
    pub(super) fn parse(
        text: &str,
        puzzle: Puzzle,
        definitions: &[Definition],
    ) -> Result<Self, AlgoError> {
        let lowercase = text.to_ascii_lowercase();
        let mut parts = lowercase.split(':').map(str::trim);
        let name = parts.next().unwrap_or_default();
        let mut method =
            Method::named(name).ok_or_else(|| AlgoError::UnknownName(excerpt(name)))?;
        let mut heuristic = None;
        let mut order = puzzle.move_letters().to_owned();
        let mut given = Vec::new();
        for part in parts {
            let (key, value) = part
                .split_once('=')
                .map_or(("heuristic", part), |(key, value)| {
                    (key.trim(), value.trim())
                });
            if given.contains(&key) {
                return Err(AlgoError::Repeated(excerpt(key)));
            }
            given.push(key);
            match key {
                "heuristic" if !part.contains('=') => {
                    heuristic = Some(read_heuristic(value, method, puzzle, definitions)?)
                }
                "order" => order = read_order(value, puzzle)?,
                _ => method.set(key, value)?,
            }
        }
        let heuristic = heuristic.or(method
            .is_informed()
            .then(|| HeuristicChoice::Builtin(Builtin::default_for(puzzle))));
        Ok(Self {
            method,
            heuristic,
            order,
        })
    }

    /// Whether any path that it finds is sure to be a shortest one.
    pub fn is_optimal(&self, puzzle: Puzzle) -> bool {
        let builtin = self.heuristic.as_ref().and_then(HeuristicChoice::builtin);
        let admissible = builtin.is_some_and(|builtin| builtin.is_admissible(puzzle));
        let consistent = builtin.is_some_and(|builtin| builtin.is_consistent(puzzle));
        match self.method {
            Method::Bfs(_) | Method::Iddfs => true,
            Method::Dbfs(options) => !options.node_by_node,
            Method::Astar(options)
                if options.weight_percent == 0 || builtin == Some(Builtin::Zero) =>
            {
                true
            }
            Method::Astar(options) => {
                options.weight_percent <= 100
                    && if options.reopen {
                        admissible
                    } else {
                        consistent
                    }
            }
            Method::Idastar => admissible,
            Method::Dfs { .. } | Method::Greedy | Method::Hill | Method::Beam { .. } => false,
        }
    }

    pub fn counts_comparisons(&self) -> bool {
        matches!(self.method, Method::Bfs(options) if options.seen == SeenKind::List)
    }
}

fn read_heuristic(
    name: &str,
    method: Method,
    puzzle: Puzzle,
    definitions: &[Definition],
) -> Result<HeuristicChoice, AlgoError> {
    if !method.is_informed() {
        return Err(AlgoError::TakesNoHeuristic {
            method,
            name: excerpt(name),
        });
    }
    match Builtin::named(name) {
        Some(builtin) if builtin.applies_to(puzzle) => Ok(HeuristicChoice::Builtin(builtin)),
        Some(builtin) => Err(AlgoError::WrongPuzzle { builtin, puzzle }),
        None => definitions
            .iter()
            .find(|definition| definition.name == name)
            .and_then(|definition| definition.expression(puzzle).ok())
            .map(|expression| HeuristicChoice::Defined {
                name: name.to_owned(),
                expression,
            })
            .ok_or_else(|| AlgoError::UnknownHeuristic(excerpt(name))),
    }
}

fn read_order(value: &str, puzzle: Puzzle) -> Result<String, AlgoError> {
    let letters = puzzle.move_letters();
    let order = if puzzle == Puzzle::Magic {
        value.to_ascii_uppercase()
    } else {
        value.to_owned()
    };
    if order.len() == letters.len() && letters.chars().all(|letter| order.contains(letter)) {
        Ok(order)
    } else {
        Err(AlgoError::BadValue {
            key: "order",
            value: excerpt(value),
            expected: Expected::Ordering(letters),
        })
    }
}

/// What an option's value must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Expected {
    #[error("{}", .0.join(" or "))]
    OneOf(&'static [&'static str]),
    #[error("a whole number from {least} to the limit of {most}")]
    Whole { least: u32, most: u32 },
    #[error("a number from 0 to the limit of {MAX_WEIGHT}, with at most two decimals")]
    Weight,
    #[error("the letters {0}, each once")]
    Ordering(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AlgoError {
    #[error("unknown algorithm \"{0}\": use {names}", names = Method::NAMES.join(", "))]
    UnknownName(String),
    #[error("unknown heuristic \"{0}\": use zero, misplaced, manhattan, conflict or pattern")]
    UnknownHeuristic(String),
    #[error("{} takes no heuristic, and \"{name}\" is not KEY=VALUE", method.name())]
    TakesNoHeuristic { method: Method, name: String },
    #[error("the heuristic {} does not apply to {puzzle}", builtin.name())]
    WrongPuzzle { builtin: Builtin, puzzle: Puzzle },
    #[error("{} has no option \"{key}\": it takes {}order", method.name(), method.options().iter().map(|(key, _)| format!("{key}, ")).collect::<String>())]
    UnknownOption { method: Method, key: String },
    #[error("{key} must be {expected}, not \"{value}\"")]
    BadValue {
        key: &'static str,
        value: String,
        expected: Expected,
    },
    #[error("{0} is given twice")]
    Repeated(String),
}
