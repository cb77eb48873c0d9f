//! Where searches keep their nodes. The speed is here and in the problems, not in the algorithms.

mod open;
mod seen;
mod tree;

pub(super) use open::Open;
pub use open::Ties;
pub use seen::{HashSeen, Seen};
pub use tree::Tree;
