//! The command line, run as a user runs it.

mod judge;
mod race;
mod shared_data;
mod solve;
mod stress;
mod support;
mod workshop;
