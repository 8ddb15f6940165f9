//! The attack profile playing alone: `solo [PIECES] [MS A MOVE] [SEED] [WIDTH]`.
//! It thinks until the time is up or the width is reached.

mod play;

use play::{argument, turn};
use std::time::{Duration, Instant};
use tetro_bot::{Aim, Search};
use tetro_core::{Mode, Run, Setup, Side};

/// How many nodes to think between looks at the clock.
const SLICE_NODES: u32 = 1_500;

fn main() {
    let (pieces, time) = (argument(1, 10_000), Duration::from_millis(argument(2, 20).into()));
    let mut run = Run::new(&Setup::new(Mode::Practice, argument(3, 1).into()));
    let width = argument(4, 16_384).try_into().unwrap_or(u16::MAX);
    let (mut nodes, start) = (0, Instant::now());
    for _ in 0..pieces {
        turn(&mut run, Side::Player, |situation| {
            let deadline = Instant::now() + time;
            let mut search = Search::new(situation, Aim::Attack).with_width(width);
            while search.nodes() == 0 || !search.is_done() && Instant::now() < deadline {
                search.think(SLICE_NODES);
            }
            nodes += search.nodes();
            search
        });
    }
    let (stats, seconds) = (run.player().stats(), start.elapsed().as_secs_f64());
    let placed = f64::from(stats.placed);
    let fate = if run.player().ending().is_some() { "topped out" } else { "still playing" };
    println!("{placed} pieces, {fate}, {:.3} attack a piece", f64::from(stats.attack) / placed);
    println!(
        "{:.0} nodes a move, {:.1} million a second",
        nodes as f64 / placed,
        nodes as f64 / seconds / 1e6
    );
    println!(
        "{:?} clears by size, {} spins, {} perfect clears",
        stats.clears, stats.spins, stats.perfect_clears
    );
}
