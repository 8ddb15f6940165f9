//! The command-line tool, run as a user runs it.

mod board;
mod common;
mod engine;
mod imports;
mod puzzles;
mod referee;
mod report;
mod review;
mod solve;
mod terminal;
mod verify;
