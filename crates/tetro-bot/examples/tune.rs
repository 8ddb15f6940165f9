//! Tunes one aim's weights by self-play: `tune AIM [ROUNDS] [WIDTH] [SEED]`. It rewrites that
//! aim's column of `src/profiles.rs` as it goes, so it can be stopped at any time. With `--games N`
//! it tunes nothing, and plays the aim's weights against those for attack under Tetro's rules.
//!
//! Each round nudges every weight at random, plays the nudged weights against their mirror image on
//! the same pieces, and steps toward the winner. A weight of 0 is switched off, and stays so.

mod play;

use clap::Parser;
use play::turn;
use rand_pcg::{Pcg32, rand_core::Rng};
use std::{array, fs};
use tetro_bot::{Aim, Search, Situation, Weights};
use tetro_core::{Action, Ending, Mode, Preset, Run, Seat, Setup};

const COUNT: usize = Weights::NAMES.len();
/// In a match each player places two and a half pieces a second.
const TURN_MS: u32 = 400;
const MOST_PIECES: u32 = 1000;
/// How much of a nudge a clear win keeps.
const STEP: f64 = 0.04;
/// Matches and benchmarks use small seeds, so tuning never sees their pieces.
const FIRST_SEED: u64 = 1 << 32;
/// What one sealed hole under one cell counts as. It is held at -1,000, to keep values on one scale.
const HOLE: [&str; 8] =
    ["Holes", "Sealed", "SealedRows", "Roofs", "Cover", "TopCover", "RowEdges", "RowEdges"];
/// These are counted by the cell or the row, so a small nudge goes a long way.
const FINE: &str = "Height Garbage High HighMiddle Cells RowEdges Cover TopCover WellRows Steps \
    Cliffs HighCliffs Pits DeepPits Shafts Sides Combo Gaps1 Gaps2 Gaps3 Gaps4";

#[derive(Parser)]
struct Arguments {
    #[arg(value_parser = ["attack", "classic", "sprint", "dig", "league"])]
    aim: String,
    #[arg(default_value_t = 2_000)]
    rounds: u32,
    #[arg(default_value_t = 12)]
    width: u16,
    #[arg(default_value_t = 1)]
    seed: u64,
    #[arg(long)]
    games: Option<u64>,
}

fn main() {
    let Arguments { aim, rounds, width, seed, games } = Arguments::parse();
    let (aim, preset) = match aim.as_str() {
        "attack" => (Aim::Attack, Preset::Tetro),
        "classic" => (Aim::Classic, Preset::Tetro),
        "sprint" => (Aim::Sprint, Preset::Tetro),
        "dig" => (Aim::Dig, Preset::Tetro),
        _ => (Aim::Attack, Preset::League),
    };
    let player = Player { aim, preset, width, weights: Weights::under(&preset.ruleset(), aim) };
    if let Some(games) = games {
        let other = Player { weights: Weights::of(Aim::Attack), ..player };
        let leads: Vec<_> = (0..games).map(|game| player.lead(&other, seed + game, game)).collect();
        let [wins, losses] = [1.0, -1.0].map(|it| leads.iter().filter(|&&lead| lead == it).count());
        return println!("{wins} wins and {losses} losses in {games} games");
    }
    let column = if preset == Preset::League { Weights::LEAGUE } else { aim as usize };
    let mut random = Pcg32::new(seed, 0);
    let start = player.weights.0.map(f64::from);
    let (mut weights, mut average, mut spread, mut recent) = (start, start, 0.0, 0.0);
    for round in 0..rounds {
        let nudge: [f64; COUNT] = array::from_fn(|i| {
            let least =
                if FINE.split(' ').any(|name| name == Weights::NAMES[i]) { 7.0 } else { 45.0 };
            let size = if weights[i] == 0.0 { 0.0 } else { least + weights[i].abs() * 0.12 };
            if random.next_u32().is_multiple_of(2) { size } else { -size }
        });
        let seed = FIRST_SEED + u64::from(random.next_u32());
        let [plus, minus] = [1.0, -1.0].map(|sign| Player {
            weights: rounded(array::from_fn(|i| weights[i] + sign * nudge[i])),
            ..player
        });
        let (high, low) = (plus.alone(seed), minus.alone(seed));
        spread += ((high - low).abs() - spread) / f64::from(round + 1).min(100.0);
        let mut lead = ((high - low) / (spread + f64::EPSILON)).clamp(-2.0, 2.0);
        if aim == Aim::Attack {
            lead += 0.7 * plus.lead(&minus, seed, round.into());
        }
        for i in 0..COUNT {
            // Without the pull back, a weight that seldom matters would wander into nonsense.
            weights[i] += STEP * lead * nudge[i] + (start[i] - weights[i]) / 1_200.0;
            // The walk is noisy, so the answer is the average of its last stretch.
            average[i] += (weights[i] - average[i]) / (1.0 + f64::from(round) / 4.0);
        }
        recent += (high + low) / 2.0;
        if round % 200 == 199 {
            println!("round {}: {:.3}", round + 1, std::mem::take(&mut recent) / 200.0);
            save(column, average);
        }
    }
    save(column, average);
}

#[derive(Clone, Copy)]
struct Player {
    aim: Aim,
    preset: Preset,
    width: u16,
    weights: Weights,
}

impl Player {
    fn search(&self, situation: &Situation, slip: Option<u32>) -> Search {
        let mut search = Search::new(situation, self.aim).with_weights(self.weights);
        if self.aim != Aim::Attack {
            search = search.with_depth(4);
        }
        if let Some(slip) = slip {
            let moves = situation.moves();
            let few = [slip, slip >> 8, slip >> 16].map(|pick| moves[pick as usize % moves.len()]);
            search = search.with_first_moves(&few);
        }
        search.with_width(self.width).finished()
    }

    /// How well it serves its aim in a game alone. Except in attack, it slips as people do: at times
    /// it sees only three moves. Otherwise it would never learn what a risk costs.
    fn alone(&self, seed: u64) -> f64 {
        let (mode, most) = match self.aim {
            Aim::Attack => (Mode::Versus, 280),
            Aim::Classic => (Mode::Classic, 200),
            Aim::Sprint => (Mode::Sprint, 200),
            Aim::Dig => (Mode::Dig, 200),
        };
        let (mut run, mut slips) = (self.run(mode, seed), Pcg32::new(seed, 9));
        let (mut effort, mut heights, mut points, mut attack) = (0.0, 0.0, 0, 0);
        for _ in 0..most {
            let slip = Some(slips.next_u32()).filter(|n| self.aim != Aim::Attack && n % 11 == 0);
            let (before, level) = (*run.player().stats(), run.player().level());
            let Some(actions) = turn(&mut run, Seat::PLAYER, |seen| self.search(seen, slip)) else {
                break;
            };
            let after = run.player().stats();
            points +=
                (after.score - before.score - u64::from(after.drop_points - before.drop_points))
                    / u64::from(level);
            attack = after.attack;
            // A soft drop from top to bottom takes about as long as a whole piece.
            let downs = actions.iter().filter(|&&action| action == Action::Down).count();
            effort += 5.0 + 0.25 * downs as f64;
            heights += run.player().position().board.height() as f64;
            run.advance(run.clock() + u32::from(run.player().rules().clear_wait_ms));
        }
        let placed = f64::from(run.player().stats().placed);
        let lost = run.ending() == Some(Ending::ToppedOut);
        match self.aim {
            Aim::Attack => f64::from(attack) / f64::from(most),
            Aim::Classic => (points as f64 - 4.0 * heights) / f64::from(most),
            _ if lost => -2_000.0,
            Aim::Sprint => -effort - 5.0 * heights / placed,
            Aim::Dig => -effort,
        }
    }

    fn run(&self, mode: Mode, seed: u64) -> Run {
        let mut setup = Setup::new(mode, seed);
        setup.ruleset = self.preset.ruleset();
        Run::new(&setup)
    }

    /// As [`Player::against`], going first in even games.
    fn lead(&self, other: &Self, seed: u64, game: u64) -> f64 {
        if game.is_multiple_of(2) { self.against(other, seed) } else { -other.against(self, seed) }
    }

    /// 1 for a win in Versus, -1 for a loss, 0 for a long draw.
    fn against(&self, other: &Self, seed: u64) -> f64 {
        let mut run = self.run(Mode::Versus, seed + 1);
        for _ in 0..MOST_PIECES {
            turn(&mut run, Seat::PLAYER, |seen| self.search(seen, None));
            turn(&mut run, Seat::OPPONENT, |seen| other.search(seen, None));
            run.advance(run.clock() + TURN_MS);
        }
        run.ending().map_or(0.0, |ending| if ending == Ending::Completed { 1.0 } else { -1.0 })
    }
}

/// Whole numbers, of which only those that are switched off are 0.
fn rounded(weights: [f64; COUNT]) -> Weights {
    Weights(weights.map(|w| if w == 0.0 { 0 } else { w.abs().round().max(1.0).copysign(w) as i16 }))
}

fn save(column: usize, weights: [f64; COUNT]) {
    let index = |name| Weights::NAMES.iter().position(|&known| known == name);
    let hole: f64 = HOLE.into_iter().filter_map(index).map(|i| weights[i]).sum();
    let weights = rounded(weights.map(|weight| weight * 1_000.0 / hole.abs()));
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/src/profiles.rs");
    let mut text = fs::read_to_string(file).expect("the source is there");
    for (name, weight) in Weights::NAMES.iter().zip(weights.0) {
        let opening = format!("\n    {name} [");
        let start = text.find(&opening).expect("every feature has a row") + opening.len();
        let row = start..start + text[start..].find(']').expect("every row ends");
        let mut columns: Vec<_> = text[row.clone()].split(", ").map(String::from).collect();
        columns[column] = weight.to_string();
        text.replace_range(row, &columns.join(", "));
    }
    fs::write(file, text).expect("the source can be written");
}
