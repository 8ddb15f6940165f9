//! How hard each stage is for the engine's players. With `--prove` it writes `proofs.txt` afresh.

use clap::Parser;
use std::error::Error;
use tetro_core::{Recording, Replay};
use tetro_descent::{PLAYERS, STAGES, Stage, play};

/// The paces to prove a stage at, in pieces in ten seconds. A slow proof is the easier to follow.
const PACES: [u8; 3] = [8, 11, 14];
const PROVING_TRIES: u64 = 12;

#[derive(Parser)]
struct Arguments {
    /// By each player, at each stage.
    #[arg(default_value_t = 20)]
    tries: u64,
    #[arg(long)]
    prove: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { tries, prove } = Arguments::parse();
    if prove {
        let code = |stage| {
            proof(stage).map(|it| it.short_code() + "\n").ok_or(format!("No proof of {stage:?}"))
        };
        let codes: String = STAGES.iter().map(code).collect::<Result<_, _>>()?;
        return Ok(std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/proofs.txt"), codes)?);
    }
    println!("stage  goal          failed  stars  seconds  passes by level");
    STAGES.iter().for_each(|stage| measure(stage, tries));
    Ok(())
}

/// The seconds are the median of the weakest player who passes half of the time.
fn measure(stage: &Stage, tries: u64) {
    let passes = |level| {
        let games = (0..tries).map(|seed| play(stage.setup(), stage.player(level, seed)));
        let mut passed: Vec<_> =
            games.map(|game| (game.run().clock() / 1000, stage.stars(game.run()))).collect();
        passed.retain(|&(_, stars)| stars > 0);
        passed.sort();
        passed
    };
    let by_level: Vec<_> = PLAYERS.map(passes).collect();
    let (all, passed) = (by_level.len() * tries as usize, by_level.concat());
    let failed = 100 - 100 * passed.len() / all;
    let stars = passed.iter().map(|it| f64::from(it.1)).sum::<f64>() / all as f64;
    let seconds =
        by_level.iter().find(|it| 2 * it.len() as u64 >= tries).map_or(0, |it| it[it.len() / 2].0);
    let counts: Vec<_> = by_level.iter().map(Vec::len).collect();
    println!(
        "{:5}  {:12}  {failed:5}%  {stars:5.2}  {seconds:7}  {counts:?}",
        stage.number,
        stage.goal.name()
    );
}

/// The weakest player's game that earns three stars, since its moves are the plainest.
fn proof(stage: &Stage) -> Option<Replay> {
    let players = (3..=7).flat_map(|level| PACES.map(|pace| (level, pace)));
    let tries = players.flat_map(|(level, pace)| {
        (0..PROVING_TRIES).map(move |seed| stage.player(level, seed).with_pace(pace))
    });
    let is_proof = |game: &Recording| {
        let run = game.run();
        stage.stars(run) == 3 && run.player().stats().placed * 2000 <= run.clock() * 3
    };
    tries.map(|player| play(stage.setup(), player)).find(is_proof).map(|it| it.replay().clone())
}
