//! The algorithms, for any [`Problem`].
//!
//! Each is a plain function that reports what it does to a [`Monitor`], which counts, keeps the
//! [`Budget`] and tells an [`Observer`]. Every move costs 1. `examples/water_jugs.rs` defines a
//! problem and races it.

mod astar;
mod beam;
mod bfs;
mod containers;
mod dbfs;
mod depth_first;
mod event;
mod greedy;
mod hill;
mod monitor;
mod problem;

pub use astar::{AstarOptions, astar};
pub use beam::beam;
pub use bfs::{BfsOptions, GoalTest, SeenKind, bfs};
pub use containers::{HashSeen, Ties};
#[doc(hidden)]
pub use containers::{Seen, Tree};
pub use dbfs::{DbfsOptions, SideRule, dbfs};
pub use depth_first::{dfs, idastar, iddfs};
pub use event::{Event, NodeId, Observer, Side, Visit};
pub use greedy::greedy;
pub use hill::hill;
pub use monitor::{Answer, Budget, Counts, Failure, Limit, Monitor};
pub use problem::{Heuristic, Problem, Reversible};
