//! Finding the games in a file, in the layout used since 2024 or the one before.

use super::events::{RawEvent, Snapshot};
use crate::import::readers::json::{self, count, name, value};
use crate::import::{ImportError, Player, Round};
use serde::Deserialize;
use serde_json::{Value, value::RawValue};
use tetro_core::Ending;

/// Far more rounds, or games, than a match has. It bounds the list that a player chooses from.
const MOST_GAMES: usize = 5_000;

#[derive(Deserialize)]
struct Top<'a> {
    #[serde(default)]
    ts: String,
    /// A game or a [`Match`].
    #[serde(borrow)]
    replay: Option<&'a RawValue>,
    users: Option<&'a RawValue>,
    /// In the older layout: a game, or a list of [`OlderRound`]s.
    data: Option<&'a RawValue>,
    user: Option<&'a RawValue>,
    endcontext: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Body<'a> {
    frames: u32,
    #[serde(borrow, default)]
    events: Vec<RawEvent<'a>>,
    options: Option<&'a RawValue>,
    results: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Match<'a> {
    #[serde(borrow)]
    rounds: Option<Vec<Vec<Seat<'a>>>>,
}

#[derive(Deserialize)]
struct Seat<'a> {
    #[serde(borrow)]
    replay: Body<'a>,
}

#[derive(Deserialize)]
struct OlderRound<'a> {
    #[serde(borrow)]
    replays: Vec<Body<'a>>,
}

pub struct File<'a> {
    pub rounds: Vec<Vec<Recorded<'a>>>,
    is_match: bool,
}

/// One player's game.
pub struct Recorded<'a> {
    /// When the file was made, such as `2026-04-14T11:36:17.997Z`.
    pub date: String,
    pub events: Vec<RawEvent<'a>>,
    options: Option<&'a RawValue>,
    pub player: Player,
    pub ending: Option<Ending>,
    /// How the game stood at its end.
    pub last: Option<Snapshot>,
}

impl<'a> Top<'a> {
    /// The games by round, and whether they are a match.
    fn games(&self) -> Result<(Vec<Vec<Body<'a>>>, bool), ImportError> {
        let text = self.replay.or(self.data).ok_or(ImportError::NotFound)?.get();
        Ok(if text.starts_with('[') {
            let rounds: Vec<OlderRound> = json::parse(text)?;
            (rounds.into_iter().map(|round| round.replays).collect(), true)
        } else if let Match { rounds: Some(rounds) } = json::parse(text)? {
            let games = |seats: Vec<Seat<'a>>| seats.into_iter().map(|it| it.replay).collect();
            (rounds.into_iter().map(games).collect(), true)
        } else {
            (vec![vec![json::parse(text)?]], false)
        })
    }
}

impl<'a> File<'a> {
    pub fn read(text: &'a str) -> Result<Self, ImportError> {
        let top: Top = json::parse(text)?;
        let (rounds, is_match) = top.games()?;
        if rounds.iter().map(|games| games.len().max(1)).sum::<usize>() > MOST_GAMES {
            return Err(ImportError::TooManyGames { most: MOST_GAMES });
        }
        if rounds.iter().flatten().all(|game| game.events.is_empty()) {
            return Err(ImportError::NoEvents);
        }
        let date: String = top.ts.chars().take(24).collect();
        let record = |round: Vec<Body<'a>>| {
            let mut games: Vec<_> = round.into_iter().map(|it| Recorded::new(it, &date)).collect();
            // A file may put each round's winner first.
            games.sort_by(|a, b| a.player.name.cmp(&b.player.name));
            games
        };
        let mut rounds: Vec<_> = rounds.into_iter().map(record).collect();
        if !is_match {
            let first = &mut rounds[0][0];
            let (users, user) = (value(top.users), value(top.user));
            first.player.name =
                name(users.get(0).unwrap_or(&user).get("username").unwrap_or_default());
            if let Some(ms) = value(top.endcontext).get("finalTime") {
                first.player.ms = count(ms);
            }
        }
        Ok(Self { rounds, is_match })
    }

    pub fn is_match(&self) -> bool {
        self.is_match
    }

    pub fn rounds(&self) -> Vec<Round> {
        let players = |games: &[Recorded]| games.iter().map(|game| game.player.clone()).collect();
        self.rounds.iter().map(|games| Round { players: players(games) }).collect()
    }
}

impl<'a> Recorded<'a> {
    fn new(body: Body<'a>, date: &str) -> Self {
        let Body { frames, events, options, results } = body;
        let end = value(events.iter().rfind(|event| event.is("end")).and_then(|end| end.data));
        let state = end.get("export").unwrap_or(&end);
        let results = value(results);
        let summary = if results.is_null() { state } else { &results };
        let last = Snapshot::read(&summary["stats"], &state["game"]);
        let ending = match end["reason"].as_str().or(summary["gameoverreason"].as_str()) {
            Some("clear" | "winner") => Some(Ending::Completed),
            Some("topout" | "topout_clear" | "garbagesmash") => Some(Ending::ToppedOut),
            _ => None,
        };
        let by_frames = (f64::from(frames) * 1000.0 / 60.0).round() as u32;
        let player = Player {
            name: String::new(),
            won: ending == Some(Ending::Completed),
            ms: summary["stats"].get("finaltime").map_or(by_frames, count),
            totals: last.as_ref().map(|last| last.totals).unwrap_or_default(),
        };
        let mut game = Self { date: date.into(), events, options, player, ending, last };
        game.player.name = name(&game.options()["username"]);
        game
    }

    /// The older layout has them in the first snapshot.
    pub fn options(&self) -> Value {
        if self.options.is_some() {
            return value(self.options);
        }
        let first = self.events.iter().find(|event| event.is("full"));
        value(first.and_then(|event| event.data))["options"].clone()
    }
}
