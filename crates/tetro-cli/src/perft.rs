//! `tetro perft`.

use crate::source::pieces;
use anyhow::{Result, ensure};
use std::{io::Write, time::Instant};
use tetro_core::{Board, Position, Preset};

/// Eleven pieces would take years, and thirteen would overflow the count.
const LONGEST_QUEUE: usize = 10;

/// Prints the number of ways to play a queue, and then the speed.
pub fn run(letters: &str, preset: Preset, out: &mut impl Write) -> Result<()> {
    let queue = pieces(letters)?;
    ensure!((1..=LONGEST_QUEUE).contains(&queue.len()), "Give 1 to {LONGEST_QUEUE} pieces.");
    let start = Instant::now();
    let nodes =
        tetro_bot::perft(&Position::under(preset.ruleset().placing(), Board::default()), &queue);
    let seconds = start.elapsed().as_secs_f64();
    let speed = nodes as f64 / seconds / 1e6;
    Ok(writeln!(out, "{nodes}\n{seconds:.3} s, {speed:.1} million nodes a second")?)
}
