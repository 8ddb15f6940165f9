//! Finding the games in a file, in the layout used since 2024 or the one before.

use super::events::{RawEvent, Snapshot};
use crate::import::readers::json::{self, count, name, value};
use crate::import::{ImportError, Pick, Player, Round};
use serde::Deserialize;
use serde_json::{Value, value::RawValue};
use tetro_core::Ending;

#[derive(Deserialize)]
struct Top<'a> {
    #[serde(default)]
    ts: String,
    #[serde(borrow)]
    replay: Option<Body<'a>>,
    users: Option<&'a RawValue>,
    // The older layout. Its `data` is a game, or a list of rounds.
    data: Option<&'a RawValue>,
    user: Option<&'a RawValue>,
    endcontext: Option<&'a RawValue>,
}

/// A game, or a match's rounds.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Body<'a> {
    #[serde(borrow)]
    rounds: Option<Vec<Vec<Seat<'a>>>>,
    frames: u32,
    events: Vec<RawEvent<'a>>,
    options: Option<&'a RawValue>,
    results: Option<&'a RawValue>,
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
    rounds: Vec<Vec<Recorded<'a>>>,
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

impl<'a> File<'a> {
    pub fn read(text: &'a str) -> Result<Self, ImportError> {
        let top: Top = json::parse(text)?;
        let (rounds, is_match): (Vec<Vec<Body>>, _) = match (top.replay, top.data) {
            (Some(Body { rounds: Some(rounds), .. }), _) => {
                let games = |seats: Vec<Seat<'a>>| seats.into_iter().map(|it| it.replay).collect();
                (rounds.into_iter().map(games).collect(), true)
            }
            (Some(game), _) => (vec![vec![game]], false),
            (None, Some(data)) if data.get().starts_with('[') => {
                let rounds: Vec<OlderRound> = json::parse(data.get())?;
                (rounds.into_iter().map(|round| round.replays).collect(), true)
            }
            (None, Some(data)) => (vec![vec![json::parse(data.get())?]], false),
            (None, None) => return Err(ImportError::NotFound),
        };
        let date: String = top.ts.chars().take(24).collect();
        let record = |round: Vec<Body<'a>>| {
            let mut games: Vec<_> = round.into_iter().map(|it| Recorded::new(it, &date)).collect();
            // A file may put each round's winner first.
            games.sort_by(|a, b| a.player.name.cmp(&b.player.name));
            games
        };
        let mut rounds: Vec<_> = rounds.into_iter().map(record).collect();
        let first = rounds.iter_mut().flatten().next().ok_or(ImportError::Damaged)?;
        if !is_match {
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

    pub fn game(&self, pick: Pick) -> Result<&Recorded<'a>, ImportError> {
        let rounds = self.rounds.len();
        let games = self.rounds.get(pick.round).ok_or(ImportError::NoSuchRound { rounds })?;
        games.get(pick.player).ok_or(ImportError::NoSuchPlayer { players: games.len() })
    }
}

impl<'a> Recorded<'a> {
    fn new(body: Body<'a>, date: &str) -> Self {
        let Body { frames, events, options, results, .. } = body;
        let end = value(events.iter().rfind(|event| event.is("end")).and_then(|end| end.data));
        let state = end.get("export").unwrap_or(&end);
        let results = value(results);
        let summary = if results.is_null() { state } else { &results };
        let last = Snapshot::read(&summary["stats"], &state["game"]);
        let ending = match summary["gameoverreason"].as_str() {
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
