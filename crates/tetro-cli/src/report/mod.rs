//! `tetro report`.

mod files;
mod text;

use crate::terminal::warn;
use anyhow::{Context, Result, ensure};
use files::Found;
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::{Value, json};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::io::Write;
use std::path::PathBuf;
use tetro_coach::{Opener, Report, Review};
use tetro_core::Replay;
use tetro_formats::import::{self, Imported};
use tetro_play::{PlayedRound, Profile, cause};

/// What to report on, and how.
#[derive(clap::Args)]
pub struct Options {
    /// TETR.IO matches or Tetro's own Versus replays, or folders or zips of them; - reads standard input.
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Prints a line of JSON for each round.
    #[arg(long)]
    json: bool,
    /// Prints one player's rounds as CSV.
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Grades every piece too, for each player's accuracy.
    #[arg(long)]
    review: bool,
    /// The player whose rounds are added up. The default is the one who played most.
    #[arg(long)]
    name: Option<String>,
}

struct Round {
    file: String,
    number: usize,
    /// From the first player's seat.
    report: Report,
    players: Vec<Player>,
}

struct Player {
    /// The round from this player's seat.
    played: PlayedRound,
    accuracy: Option<u8>,
}

/// Prints the reports. A file that cannot be read is named, and the rest go on.
pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let files: Vec<_> = options.files.iter().flat_map(|path| files::find(path)).collect();
    ensure!(!files.is_empty(), "There is no file in that.");
    let progress = ProgressBar::new(files.len() as u64);
    let read = |file| {
        let rounds = read(file, options.review).unwrap_or_else(|error| vec![Err(error)]);
        progress.inc(1);
        rounds.into_iter().map(|round| round.context(file.name.clone())).collect::<Vec<_>>()
    };
    let results: Vec<_> = files.par_iter().flat_map(read).collect();
    progress.finish_and_clear();
    let count = results.len();
    let rounds: Vec<_> = results
        .into_iter()
        .filter_map(|it| it.map_err(|error| warn(format_args!("{error:#}"))).ok())
        .collect();
    if options.json {
        rounds.iter().try_for_each(|round| writeln!(out, "{}", as_json(round)))?;
    } else if !rounds.is_empty() {
        let (name, profile) = profile_of(&rounds, options.name.as_deref())?;
        if options.csv {
            write!(out, "{}", profile.csv())?;
        } else {
            rounds.iter().try_for_each(|round| text::print_round(round, out))?;
            text::print_profile(name, &profile, out)?;
        }
    }
    ensure!(
        rounds.len() == count,
        "{} of the files or rounds could not be read.",
        count - rounds.len()
    );
    Ok(())
}

fn read(file: &Found, is_reviewed: bool) -> Result<Vec<Result<Round>>> {
    let text = file.read()?;
    let rounds = match import::looks_like(&text) {
        true => import::open_all(&text)?,
        false => vec![Ok(sides_of(Replay::parse(&text)?))],
    };
    let round = |(index, sides): (usize, Result<Vec<Imported>, _>)| {
        let sides = sides.with_context(|| format!("round {}", index + 1))?;
        let reports: Option<Vec<_>> =
            sides.iter().map(|it| Report::of(it.replay.clone())).collect();
        let mut reports = reports
            .filter(|it| !it.is_empty())
            .context("That is not a round with every player's well in it.")?;
        let player = |(side, report): (&Imported, &Report)| Player {
            played: PlayedRound {
                id: side.replay.code(),
                played: side.played.map(|played| played + index as u64),
                of_match: side.played,
                player: side.player.clone(),
                opponent: side.others.join(", "),
                summary: report.summary(),
            },
            accuracy: is_reviewed.then(|| accuracy(side.replay.clone())),
        };
        let players = sides.iter().zip(&reports).map(player).collect();
        Ok(Round {
            file: file.name.clone(),
            number: index + 1,
            report: reports.swap_remove(0),
            players,
        })
    };
    Ok(rounds.into_par_iter().enumerate().map(round).collect())
}

/// One of Tetro's own replays from each seat. Its players have only numbers.
fn sides_of(replay: Replay) -> Vec<Imported> {
    let mut seats = replay.seats();
    let mut names: Vec<_> = (1..=seats.len()).map(|number| format!("Player {number}")).collect();
    let side = |index| {
        let turned = if index == 0 { Some(replay.clone()) } else { Replay::of_seats(&seats) };
        let (player, others) = (names[0].clone(), names[1..].to_vec());
        seats.rotate_left(1);
        names.rotate_left(1);
        Some(Imported { player, others, ..Imported::anonymous(turned?) })
    };
    (0..replay.play().games().len()).filter_map(side).collect()
}

fn accuracy(replay: Replay) -> u8 {
    let mut review = Review::new(replay);
    while !review.is_done() {
        review.work();
    }
    review.accuracy()
}

/// A round that is in several files counts once.
fn profile_of<'a>(rounds: &'a [Round], name: Option<&'a str>) -> Result<(&'a str, Profile)> {
    let mut seen = HashSet::new();
    let played = rounds.iter().flat_map(|round| &round.players).map(|player| &player.played);
    let mut by_name = BTreeMap::<&str, Vec<PlayedRound>>::new();
    for round in played.filter(|round| seen.insert((&round.id, &round.player))) {
        by_name.entry(&round.player).or_default().push(round.clone());
    }
    let busiest =
        by_name.iter().min_by_key(|(_, rounds)| Reverse(rounds.len())).map(|(&name, _)| name);
    let name = name.or(busiest).unwrap_or_default();
    let own = by_name
        .remove(name)
        .with_context(|| format!("Nobody in those rounds is named {name:?}."))?;
    Ok((name, Profile::new(own)))
}

fn as_json(round: &Round) -> Value {
    let player = |Player { played, accuracy }: &Player| {
        let figures = played.summary.own;
        let [apm, pps, vs] =
            [figures.apm(), figures.pps(), figures.vs()].map(|it| it as f64 / 100.0);
        let mut fields = json!({
            "name": played.player,
            "won": figures.won,
            "pieces": figures.pieces,
            "attack": figures.attack,
            "sent": figures.sent,
            "received": figures.received,
            "apm": apm,
            "pps": pps,
            "vs": vs,
            "opener": figures.opener.map(Opener::name),
        });
        accuracy.iter().for_each(|it| fields["accuracy"] = json!(it));
        fields
    };
    json!({
        "file": round.file,
        "round": round.number,
        "cause": round.cause(),
        "chance": round.report.chance,
        "players": round.players.iter().map(player).collect::<Value>(),
    })
}

impl Round {
    /// Who lost, why, and when.
    fn cause(&self) -> Option<String> {
        let loss = self.report.loss?;
        let (name, time) = (
            &self.players.get(usize::from(loss.seat))?.played.player,
            tetro_play::clock(loss.at, 0),
        );
        Some(format!("{name}, at {time}: {}", cause(loss.cause)))
    }
}
