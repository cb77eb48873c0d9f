mod boards;
mod counts;
mod exhaustive;
mod judge;
mod oracle;
mod support;
mod traces;
