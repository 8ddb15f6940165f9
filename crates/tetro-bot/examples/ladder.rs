//! Each opponent level against the one below, in timed games: `ladder [GAMES]`.
//! Level 1 plays alone, which shows how long a player has to last to beat it without attacking.

#[path = "../tests/engine/common/mod.rs"]
mod common;

use clap::Parser;
use tetro_bot::Opponent;
use tetro_core::{Ending, Mode, Run, Setup};

const LONGEST_MS: u32 = 30 * 60 * 1000;

#[derive(Parser)]
struct Arguments {
    /// At each level.
    #[arg(default_value_t = 40)]
    games: u64,
}

fn main() {
    let Arguments { games } = Arguments::parse();
    println!("level  wins  pieces a second  attack a minute  seconds: least  median  most");
    for level in 1..=Opponent::LEVELS {
        let (mut wins, mut placed, mut attack, mut lengths) = (0, 0, 0, Vec::new());
        for seed in 0..games {
            let mut setup = Setup::new(if level == 1 { Mode::Sprint } else { Mode::Versus }, seed);
            setup.goal = 0;
            let (mut run, mut upper) = (Run::new(&setup), Opponent::character(level, seed));
            let mut lower = (level > 1).then(|| Opponent::character(level - 1, !seed));
            common::duel(&mut run, [Some(&mut upper), lower.as_mut()], LONGEST_MS);
            wins += u32::from(run.ending() == Some(Ending::Completed));
            placed += run.player().stats().placed;
            attack += run.player().stats().attack;
            lengths.push(run.clock() / 1000);
        }
        lengths.sort();
        let seconds = f64::from(lengths.iter().sum::<u32>());
        let (pace, force) = (f64::from(placed) / seconds, f64::from(attack) * 60.0 / seconds);
        let [least, median, most] = [0, lengths.len() / 2, lengths.len() - 1].map(|i| lengths[i]);
        println!(
            "{level:5}  {wins:4}  {pace:15.2}  {force:15.1}  {least:14}  {median:6}  {most:4}"
        );
    }
}
