//! What the problems that a teacher writes out share: lines, fields, and what can be wrong in them.

mod fault;
mod fields;

pub use fault::{End, Fault, InputFault, Limited, Remark};
pub(crate) use fields::{fields, numbered_lines, tidy};
