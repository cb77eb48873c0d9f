//! The command line, run as a user runs it.

mod race;
mod shared_data;
mod support;
