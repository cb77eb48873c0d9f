//! Where searches keep their nodes. The speed is here and in the problems, not in the algorithms.

mod buckets;
mod heap;
mod open;
mod reached;
mod seen;
mod tree;

pub use open::Ties;
pub(super) use open::{Open, Place};
pub(super) use reached::Reached;
pub use seen::{HashSeen, Seen};
pub use tree::Tree;
