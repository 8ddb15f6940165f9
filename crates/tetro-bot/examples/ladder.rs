//! Each opponent level against the one below, in timed games: `ladder [GAMES]`.
//! Level 1 meets a player who does nothing and so never attacks, which shows how long it lasts.

#[path = "../tests/common/mod.rs"]
mod common;

use tetro_bot::Opponent;
use tetro_core::{Ending, Mode, Run, Setup};

fn main() {
    let games = std::env::args().nth(1).map_or(40, |text| text.parse().expect("a number of games"));
    println!("level  wins  pieces a second  attack a minute  median game");
    for level in 1..=Opponent::LEVELS {
        let (mut wins, mut placed, mut attack, mut lengths) = (0, 0, 0, Vec::new());
        for seed in 0..games {
            let mut run = Run::new(&Setup::new(Mode::Versus, seed));
            let (mut upper, mut lower) =
                (Opponent::new(level, seed), Opponent::new(level - 1, !seed));
            common::duel(
                &mut run,
                [Some(&mut upper), Some(&mut lower).filter(|_| level > 1)],
                1,
                1_800_000,
            );
            wins += u32::from(run.ending() == Some(Ending::Completed));
            placed += run.player().stats().placed;
            attack += run.player().stats().attack;
            lengths.push(run.clock() / 1000);
        }
        lengths.sort();
        let seconds = f64::from(lengths.iter().sum::<u32>());
        let (pace, force) = (f64::from(placed) / seconds, f64::from(attack) * 60.0 / seconds);
        println!(
            "{level:5}  {wins:4}  {pace:15.2}  {force:15.1}  {:9} s",
            lengths[lengths.len() / 2]
        );
    }
}
