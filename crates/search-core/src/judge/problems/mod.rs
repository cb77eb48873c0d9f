//! The problems of the backtracking course, one a file.
//!
//! Each takes the quickest plain route to the answer. The demonstrations show the slower, taught ones.

mod dna;
mod grid;
mod maze;
mod oil;
mod prime_ring;
mod queens;
mod supplies;
mod triangle;

pub use grid::Grid;
pub(super) use {
    dna::Dna, maze::Maze, oil::Oil, prime_ring::PrimeRing, queens::Queens, supplies::Supplies,
    triangle::Triangle,
};
