//! The commands of the `tetro` tool. This is a library so that tests and fuzzers can reach them.
// All printing goes through `terminal`.
#![deny(clippy::print_stdout, clippy::print_stderr)]

pub mod analyse;
pub mod perft;
pub mod picture;
pub mod puzzles;
pub mod referee;
pub mod report;
pub mod review;
pub mod rules;
pub mod solve;
pub mod source;
pub mod stages;
pub mod tbp;
pub mod terminal;
pub mod verify;
