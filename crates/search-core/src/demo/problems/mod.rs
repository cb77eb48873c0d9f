//! One file a problem. Recursion is at most 128 deep; flood fill, which is not, keeps its own stack.

pub mod dna;
pub mod maze;
pub mod oil;
pub mod prime_ring;
pub mod queens;
pub mod supplies;
pub mod triangle;
