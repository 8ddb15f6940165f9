//! Opens every game in the TETR.IO and Jstris files that it is given, and counts those that check
//! out.

use std::time::{Duration, Instant};
use tetro_formats::import::{self, Opened, Pick};

fn main() -> std::io::Result<()> {
    let (mut games, mut whole, mut slowest) = (0, 0, Duration::ZERO);
    for path in std::env::args().skip(1) {
        let text = std::fs::read_to_string(&path)?;
        for pick in picks(&text) {
            let started = Instant::now();
            let opened = import::open(&text, Some(pick));
            slowest = slowest.max(started.elapsed());
            games += 1;
            match opened {
                Ok(Opened::Game(game)) if game.cut.is_some() => {
                    println!("{path} {pick:?}: {:?}", game.cut)
                }
                Ok(_) => whole += 1,
                Err(error) => println!("{path} {pick:?}: {error}"),
            }
        }
    }
    println!("{whole} of {games} games check out. The slowest took {slowest:.0?}.");
    Ok(())
}

fn picks(text: &str) -> Vec<Pick> {
    let Ok(Opened::Match(rounds)) = import::open(text, None) else { return vec![Pick::default()] };
    let seats = rounds.iter().map(|round| round.players.len()).enumerate();
    seats.flat_map(|(round, seats)| (0..seats).map(move |player| Pick { round, player })).collect()
}
