//! Measures whether the coach is right, and how fast. `docs/coach.md` gives the method and figures.
//!
//! `cargo run --release -p tetro-bot --example coach`

#[path = "../tests/coach/games.rs"]
mod games;

use games::{Play, after, engine_move, hard_drops, holes, judged, opponent_game, reviewed};
use rand_pcg::{Pcg32, rand_core::Rng};
use std::process::ExitCode;
use std::time::Instant;
use tetro_bot::{Aim, Grade, Move, Opponent};
use tetro_core::{Game, Mode, Recording, Setup};

/// A mode for each aim.
const MODES: [Mode; 4] = [Mode::Classic, Mode::Sprint, Mode::Dig, Mode::Ultra];
const PLANTED_PER_MODE: u32 = 50;
const SOUND_WIDTH: u16 = 64;
const LONG_WIDTH: u16 = 2_048;
const LONG_MOVES_PER_MODE: u32 = 150;

/// How many moves got each grade.
#[derive(Default)]
struct Tally([u32; 5]);

impl Tally {
    fn count(&self) -> u32 {
        self.0.iter().sum()
    }

    fn add(&mut self, name: &str, other: &Self) {
        other.print(name);
        (0..5).for_each(|grade| self.0[grade] += other.0[grade]);
    }

    /// The percentage of mistakes and blunders.
    fn serious(&self) -> f64 {
        let serious: u32 = self.0[Grade::Mistake as usize..].iter().sum();
        100.0 * f64::from(serious) / f64::from(self.count())
    }

    fn print(&self, name: &str) {
        println!("  {name:<8} {:>3?}  {:5.1}% of {}", self.0, self.serious(), self.count());
    }
}

/// Plays games with a search of some width, and tallies the grades of the moves that `pick` offers.
fn tally(
    width: u16,
    per_mode: u32,
    first_seed: u64,
    mut pick: impl FnMut(&Recording, Move) -> Option<Move>,
) -> Tally {
    let mut all = Tally::default();
    for mode in MODES {
        let (aim, mut tally, mut seed) = (Aim::of(mode), Tally::default(), first_seed);
        while tally.count() < per_mode {
            let mut setup = Setup::new(mode, seed);
            // At the end of a race a hole may cost nothing, and the longer search knows of no end.
            setup.goal = 100;
            let mut game = Recording::new(setup);
            seed += 1;
            while let Some(situation) = game.situation()
                && game.run().player().stats().placed < 110
                && tally.count() < per_mode
            {
                let sound = engine_move(&situation, aim, width);
                if let Some(played) = pick(&game, sound) {
                    tally.0[judged(game.run().player(), aim, played).grade as usize] += 1;
                }
                game.play(sound);
            }
        }
        all.add(mode.name(), &tally);
    }
    all.print("all");
    all
}

/// At every seventh piece, a random plain drop of it that makes a hole where the sound move makes none.
fn plant(recording: &Recording, sound: Move, random: &mut Pcg32) -> Option<Move> {
    let game: &Game = recording.run().player();
    let adds_hole =
        |choice| holes(&after(game, choice)).len() > holes(&game.position().board).len();
    let mut errors = recording.situation()?.moves();
    errors.retain(|&choice| {
        let from_above = game.position().dropped(choice.placement.shifted(0, 20));
        !choice.hold && from_above == choice.placement && adds_hole(choice)
    });
    let is_due = game.stats().placed % 7 == 6 && !adds_hole(sound) && !errors.is_empty();
    is_due.then(|| errors[random.next_u32() as usize % errors.len()])
}

/// The mean accuracy of each level, over ten games of 100 pieces.
fn ladder(first_seed: u64) -> Vec<f64> {
    let level = |level| {
        let game = |seed| opponent_game(Setup::new(Mode::Versus, seed), level, 100);
        let games: Vec<_> = (first_seed..first_seed + 10).map(game).collect();
        let start = Instant::now();
        let reviews: Vec<_> = games.into_iter().map(reviewed).collect();
        let pieces: usize = reviews.iter().map(|review| review.total()).sum();
        let seconds = start.elapsed().as_secs_f64() * 100.0 / pieces as f64;
        let accuracy =
            reviews.iter().map(|review| f64::from(review.accuracy())).sum::<f64>() / 10.0;
        println!("  level {level}  {accuracy:5.1}  {seconds:.2} s for 100 pieces");
        accuracy
    };
    (1..=Opponent::LEVELS).map(level).collect()
}

/// The highest accuracy of ten such games in each mode.
fn dropping(first_seed: u64) -> u8 {
    let mode = |mode: Mode| {
        let game = |seed| reviewed(hard_drops(mode, seed)).accuracy();
        let accuracies: Vec<_> = (first_seed..first_seed + 10).map(game).collect();
        println!("  {:<8} {accuracies:>2?}", mode.name());
        accuracies
    };
    MODES.into_iter().flat_map(mode).max().unwrap_or(0)
}

fn main() -> ExitCode {
    let seed = std::env::args().nth(1).map_or(1_000, |text| text.parse().expect("a seed"));
    let mut random = Pcg32::new(seed, 1);
    println!("Planted holes: grades from best to blunder, and the share of the last two");
    let planted =
        tally(SOUND_WIDTH, PLANTED_PER_MODE, seed, |game, sound| plant(game, sound, &mut random));
    println!("The moves of a much longer search");
    let long = tally(LONG_WIDTH, LONG_MOVES_PER_MODE, seed, |_, sound| Some(sound));
    println!("Accuracy by opponent");
    let ladder = ladder(seed);
    println!("Accuracy of nothing but hard drops");
    let dropping = dropping(seed);

    let targets = [
        (planted.serious() >= 90.0, "at least 90% of planted holes are mistakes or blunders"),
        (long.serious() <= 3.0, "at most 3% of the longer search's moves are"),
        (
            ladder.is_sorted_by(|weaker, stronger| weaker < stronger),
            "accuracy rises with the level",
        ),
        (dropping < 40, "hard drops score under 40"),
    ];
    for (is_met, target) in targets {
        println!("{}: {target}", if is_met { "met" } else { "MISSED" });
    }
    if targets.iter().all(|target| target.0) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
