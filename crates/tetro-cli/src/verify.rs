//! `tetro verify`.

use anyhow::Result;
use serde::Serialize;
use std::io::Write;
use tetro_core::{Ending, Game, Mode, Origin, Piece, Replay};
use tetro_descent::Stage;

/// The names are those of `window.tetro.state()`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Report {
    mode: &'static str,
    rules: &'static str,
    /// Text, because JavaScript's numbers cannot hold 64 bits.
    seed: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<&'static str>,
    /// Of the Descent, with the stars that the game earns there.
    #[serde(skip_serializing_if = "Option::is_none")]
    stage: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stars: Option<u8>,
    time_ms: u32,
    #[serde(flatten)]
    player: Side,
    #[serde(skip_serializing_if = "Option::is_none")]
    opponent: Option<Side>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Side {
    ending: Option<&'static str>,
    score: Option<u64>,
    lines: u32,
    level: u32,
    placed: u32,
    attack: u32,
    sent: u32,
    perfect_clears: u32,
    hold: Option<char>,
    next: Vec<char>,
    board: Vec<String>,
}

impl Side {
    fn of(game: &Game, ending: Option<Ending>) -> Self {
        let stats = game.stats();
        Self {
            ending: ending.map(|ending| match ending {
                Ending::Completed => "completed",
                Ending::OutOfPieces => "outOfPieces",
                Ending::Retired => "retired",
                _ => "toppedOut",
            }),
            score: game.own_score(),
            lines: stats.lines,
            level: game.level(),
            placed: stats.placed,
            attack: stats.attack,
            sent: stats.sent,
            perfect_clears: stats.perfect_clears,
            hold: game.hold().map(Piece::letter),
            next: game.previews().iter().copied().map(Piece::letter).collect(),
            board: game.stack().letters(),
        }
    }
}

/// Plays a replay and prints its result.
pub fn run(replay: &Replay, json: bool, out: &mut impl Write) -> Result<()> {
    let run = replay.play();
    let player = Side::of(run.player(), run.ending());
    let report = Report {
        mode: replay.setup().mode.name(),
        rules: replay.setup().rules_name(),
        seed: replay.setup().seed.to_string(),
        origin: replay.setup().origin.map(Origin::name),
        stage: replay.setup().challenge.map(|it| it.stage),
        stars: Stage::of(replay.setup()).map(|stage| stage.stars(&run)),
        time_ms: run.players_clock(),
        player,
        opponent: run.opponent().map(|game| Side::of(game, game.ending())),
    };
    if json {
        return Ok(writeln!(out, "{}", serde_json::to_string_pretty(&report)?)?);
    }
    let Report { mode, rules, seed, origin, stage, stars, time_ms: ms, player, opponent } = report;
    let result = match (run.ending(), replay.setup().mode == Mode::Versus) {
        (None, _) => "unfinished",
        (Some(Ending::Completed), false) => "completed",
        (Some(Ending::Completed), true) => "won",
        (Some(Ending::OutOfPieces), _) => "out of pieces",
        (Some(Ending::Retired), _) => "retired",
        (Some(_), false) => "topped out",
        (Some(end), true) if run.opponent().and_then(|it| it.ending()) == Some(end) => "drawn",
        (Some(_), true) => "lost",
    };
    let Side { score, lines, level, placed, .. } = player;
    let dealer = origin.map_or(format!("seed    {seed}"), |origin| format!("from    {origin}"));
    let rules = if rules == "tetro" { String::new() } else { format!("\nrules   {rules}") };
    writeln!(out, "mode    {mode}{rules}\n{dealer}\nresult  {result}")?;
    if let Some((stage, stars)) = stage.zip(stars) {
        writeln!(out, "stage   {stage}\nstars   {stars}")?;
    }
    let level = match opponent {
        Some(_) if replay.setup().seats.is_none() => {
            format!("{} (the opponent's)", replay.setup().level)
        }
        _ => level.to_string(),
    };
    writeln!(out, "time    {}", tetro_play::clock(ms, 3))?;
    if let Some(score) = score {
        writeln!(out, "score   {score}")?;
    }
    writeln!(out, "lines   {lines}\nlevel   {level}\npieces  {placed}")?;
    if let Some(opponent) = opponent {
        writeln!(out, "attack  {} against {}", player.attack, opponent.attack)?;
    }
    Ok(())
}
