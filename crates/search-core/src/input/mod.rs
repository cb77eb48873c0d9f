//! What the problems that a teacher writes out share: lines, fields, and what can be wrong in them.

mod fault;
mod fields;

pub use fault::{End, Fault, InputFault, Limited, Remark};
pub(crate) use fields::{
    Splitter, has_open_quote, numbered_lines, outside_quotes, quotation, tidy, unquoted, words,
};

/// What may part two fields, and so may stand around a line as empty cells.
pub(crate) const PADDING: [char; 4] = [' ', '\t', ',', ';'];
