//! A game's line in the history. It outlives the game's replay.

use super::CRC;
use crate::fields::Fields;
use crate::migrate::{bare_import, seat_names};
use crate::{Against, Category, is_ranked_by_time};
use strum::{Display, EnumString};
use tetro_coach::Team;
use tetro_core::{Ending, Mode, Origin, Preset, Replay, Run, Seat, Setup};
use tetro_formats::import::Imported;
use tetro_room::clean_name;

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    Unfinished,
    ToppedOut,
    Completed,
    /// Two friends topped out together.
    Drawn,
    /// A stage's pieces ran out.
    OutOfPieces,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub category: Category,
    pub seed: u64,
    pub chosen_seed: bool,
    pub source: Source,
    /// The other game that it was played in.
    pub origin: Option<Origin>,
    /// Who played it, in another game or in a round with friends.
    pub player: String,
    /// Who else played in such a round, by seat. A name may be empty.
    pub others: Vec<String>,
    pub team: Team,
    pub round: Option<Round>,
    /// If only the start of an imported game could be kept, the length of the whole.
    pub pieces_in_file: Option<u32>,
    /// An imported game's own score. Where that is unknown, `score` is by other rules and is never shown.
    pub score_in_file: Option<u64>,
    /// When it was last played, or else opened, in milliseconds since 1970.
    pub played: u64,
    pub outcome: Outcome,
    /// The player left this round, or all their rivals did.
    pub is_forfeit: bool,
    pub time: u32,
    pub score: u64,
    pub lines: u32,
    pub placed: u32,
}

/// A game's place in a match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    /// The same for all the rounds of one match.
    pub of_match: u64,
    /// From 1.
    pub number: u32,
}

pub const IMPORTED: &str = "imported";
const DESCENT: &str = "descent";

/// How a game came to be here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Played,
    /// The game came as a Tetro replay that someone sent.
    Shared,
    /// The game came as another game's file.
    Imported,
    /// The game is the computer's side of someone's match against it.
    Computer,
}

impl Record {
    /// `is_over` without an ending is a game that reached the limits of a replay.
    pub fn new(setup: &Setup, run: &Run, is_over: bool, played: u64) -> Self {
        let stats = run.player().stats();
        Self {
            category: Category::of(setup),
            seed: setup.seed,
            chosen_seed: setup.chosen_seed,
            source: match (setup.origin, setup.seats, Category::of(setup).against()) {
                (Some(_), ..) => Source::Imported,
                // A game against the computer has told seats only once it has been turned round.
                (None, Some(_), Against::Computer { .. }) => Source::Computer,
                _ => Source::Played,
            },
            origin: setup.origin,
            player: String::new(),
            others: Vec::new(),
            team: Team::default(),
            round: None,
            pieces_in_file: None,
            score_in_file: setup.origin.and(run.player().own_score()),
            played,
            outcome: match run.ending() {
                Some(Ending::Completed) => Outcome::Completed,
                Some(Ending::OutOfPieces) => Outcome::OutOfPieces,
                Some(end)
                    if run.opponent().is_some()
                        && run.games().iter().all(|it| it.ending() == Some(end)) =>
                {
                    Outcome::Drawn
                }
                _ if is_over => Outcome::ToppedOut,
                _ => Outcome::Unfinished,
            },
            is_forfeit: false,
            time: run.players_clock(),
            score: stats.score,
            lines: stats.lines,
            placed: stats.placed,
        }
    }

    pub fn shared(replay: &Replay, at: u64) -> Self {
        let record = Self::opened(replay, at);
        if record.is_shared() { record } else { Self { source: Source::Shared, ..record } }
    }

    /// This game's round from a later seat, given its replay with that seat first. What is theirs says
    /// nothing of how this player plays.
    pub fn of_seat(&self, turned: &Replay, seat: usize) -> Self {
        let mut theirs = Self::shared(turned, self.played);
        if self.origin.is_some() {
            theirs.source = self.source;
        }
        if self.origin.is_some() || !self.others.is_empty() {
            theirs.others = [self.player.clone()].into_iter().chain(self.others.clone()).collect();
            theirs.others.resize(theirs.others.len().max(seat + 1), String::new());
            theirs.others.rotate_left(seat);
            theirs.player = theirs.others.remove(0);
        }
        theirs.team = self.team.seen_from(seat, self.others.len() + 1);
        // A seat that topped out has won if its team has.
        let is_decided = matches!(self.outcome, Outcome::Completed | Outcome::ToppedOut);
        if self.team != Team::default() && is_decided {
            let has_won = (self.outcome == Outcome::Completed) == self.team.joins(0, seat);
            theirs.outcome = if has_won { Outcome::Completed } else { Outcome::ToppedOut };
        }
        // The replay of a forfeit between two may have no ending to say who won.
        if self.is_forfeit && theirs.others.len() < 2 {
            let has_won = self.outcome != Outcome::Completed;
            (theirs.outcome, theirs.is_forfeit) =
                (if has_won { Outcome::Completed } else { Outcome::ToppedOut }, true);
        }
        theirs
    }

    /// The name of whoever played in a seat, if it is known.
    pub fn name_of(&self, seat: usize) -> Option<&str> {
        [&self.player]
            .into_iter()
            .chain(&self.others)
            .nth(seat)
            .map(String::as_str)
            .filter(|name| !name.is_empty())
    }

    /// A match's rounds all have its file's date, a millisecond apart so that they keep their order.
    pub fn imported(game: &Imported, at: u64) -> Self {
        let round = game
            .round
            .as_ref()
            .map(|it| Round { of_match: CRC.checksum(it.id.as_bytes()).into(), number: it.number });
        let at = game.played.unwrap_or(at) + round.map_or(0, |it| it.number.into());
        Self {
            player: clean_name(&game.player),
            others: game.others.iter().map(|name| clean_name(name)).collect(),
            round,
            pieces_in_file: game.cut.as_ref().map(|cut| cut.of),
            ..Self::opened(&game.replay, at)
        }
    }

    fn opened(replay: &Replay, at: u64) -> Self {
        let run = replay.play();
        let mut record = Self::new(replay.setup(), &run, run.ending().is_some(), at);
        // Games are looked for among those of their seed, which an imported one lacks.
        if record.origin.is_some() {
            record.seed = CRC.checksum(bare_import(replay).code().as_bytes()).into();
        }
        record
    }

    /// With the names by seat.
    pub fn of_round(
        replay: &Replay,
        names: impl IntoIterator<Item = String>,
        round: Option<Round>,
        at: u64,
    ) -> Self {
        let run = replay.play();
        let record = Self::new(replay.setup(), &run, run.ending().is_some(), at);
        let mut names = names.into_iter().map(|name| clean_name(&name));
        Self {
            player: names.next().unwrap_or_default(),
            others: names.collect(),
            round,
            chosen_seed: false,
            ..record
        }
    }

    pub fn read(fields: &Fields) -> Option<Self> {
        let mode = fields.parsed("mode")?;
        let origin = Origin::ALL.iter().copied().find(|it| fields.get("origin") == Some(it.name()));
        let source = match (fields.get("friend"), origin) {
            (Some("computer"), _) => Source::Computer,
            (Some(_), _) => Source::Shared,
            (None, Some(_)) => Source::Imported,
            (None, None) => Source::Played,
        };
        let others = fields.get("others").unwrap_or_default().lines().take(Seat::MOST.into());
        let (player, others) = seat_names(
            clean_name(fields.get("player").unwrap_or_default()),
            others.map(clean_name).collect(),
            origin.is_some(),
        );
        Some(Self {
            category: Category {
                mode,
                level: fields.parsed("level")?,
                goal: fields.parsed("goal")?,
                pace: fields.parsed("pace").unwrap_or(0),
                rules: fields.get("rules").map_or(Some(Preset::Tetro), Preset::from_name),
                stage: fields.parsed("stage"),
            },
            seed: fields.parsed("seed")?,
            chosen_seed: fields.parsed::<u64>("chosen")? != 0,
            source,
            origin,
            player,
            others,
            team: Team(fields.parsed("team").unwrap_or(0)),
            round: fields
                .parsed("match")
                .zip(fields.parsed("round"))
                .map(|(of_match, number)| Round { of_match, number }),
            pieces_in_file: fields.parsed("of"),
            score_in_file: fields.parsed("points"),
            played: fields.parsed("played")?,
            outcome: fields.parsed("outcome")?,
            is_forfeit: fields.get("forfeit").is_some(),
            time: fields.parsed("time")?,
            score: fields.parsed("score")?,
            lines: fields.parsed("lines")?,
            placed: fields.parsed("placed")?,
        })
    }

    pub fn fields(&self) -> Fields {
        let mut fields = Fields::stored();
        fields.set("mode", self.category.mode);
        fields.set("outcome", self.outcome);
        for (name, number) in [
            ("level", self.category.level.into()),
            ("goal", self.category.goal.into()),
            ("seed", self.seed),
            ("chosen", self.chosen_seed.into()),
            ("played", self.played),
            ("time", self.time.into()),
            ("score", self.score),
            ("lines", self.lines.into()),
            ("placed", self.placed.into()),
        ] {
            fields.set(name, number);
        }
        if self.is_shared() {
            fields.set("friend", if self.source == Source::Computer { "computer" } else { "1" });
        }
        if self.is_forfeit {
            fields.set("forfeit", 1);
        }
        if let Some(origin) = self.origin {
            fields.set("origin", origin.name());
        }
        if self.origin.is_some() || !self.player.is_empty() {
            fields.set("player", &self.player);
        }
        let Category { pace, rules, stage, .. } = self.category;
        fields
            .with("of", self.pieces_in_file)
            .with("points", self.score_in_file)
            .with(
                "rules",
                (rules != Some(Preset::Tetro)).then(|| rules.map_or("custom", Preset::name)),
            )
            .with("pace", (pace > 0).then_some(pace))
            .with("stage", stage)
            .with("others", (!self.others.is_empty()).then(|| self.others.join("\n") + "\n"))
            .with("team", Some(self.team.0).filter(|&seats| seats != 0))
            .with("match", self.round.map(|it| it.of_match))
            .with("round", self.round.map(|it| it.number))
    }

    /// The time or the score, if the game got as far as having one.
    pub fn result(&self) -> Option<u64> {
        match (self.outcome, is_ranked_by_time(self.category.mode)) {
            (Outcome::Completed, true) => Some(self.time.into()),
            (Outcome::Unfinished, _) | (_, true) => None,
            _ if self.origin.is_some() => self.score_in_file,
            _ if self.category.mode == Mode::Survival => Some(self.time.into()),
            (_, false) => Some(self.score),
        }
    }

    /// Higher is better. `None` can set no best.
    pub fn rank(&self) -> Option<u64> {
        let counts = !self.chosen_seed
            && !self.is_shared()
            && !matches!(self.category.mode, Mode::Practice | Mode::Zen);
        let is_comparable = self.is_played_alone()
            && self.category.rules.is_some()
            && self.category.stage.is_none();
        let result = self.result().filter(|_| counts && is_comparable)?;
        Some(if is_ranked_by_time(self.category.mode) { u64::MAX - result } else { result })
    }

    /// Whether it was played here. A game that was opened from outside may be anyone's.
    pub fn is_own(&self) -> bool {
        self.source == Source::Played
    }

    pub fn is_shared(&self) -> bool {
        matches!(self.source, Source::Shared | Source::Computer)
    }

    /// Whether it is a round of Versus that is over, and has the other seats in it.
    pub fn is_round(&self) -> bool {
        let has_seats =
            self.origin.is_none() || (!self.others.is_empty() && self.pieces_in_file.is_none());
        self.category.mode == Mode::Versus && has_seats && !self.is_in_progress()
    }

    /// Whether it is worth a place in the history.
    pub fn has_substance(&self) -> bool {
        !self.is_in_progress() || self.placed >= if self.category.mode == Mode::Zen { 1 } else { 3 }
    }

    /// What Records files it under: its mode's name, [`IMPORTED`] or `descent`.
    pub fn shelf(&self) -> &'static str {
        match (self.origin, self.category.stage) {
            (Some(_), _) => IMPORTED,
            (_, Some(_)) => DESCENT,
            _ => self.category.mode.name(),
        }
    }

    /// Whether it says something of how the player plays.
    pub fn shows_form(&self) -> bool {
        let is_practice = self.category.mode == Mode::Practice && self.origin.is_none();
        !self.is_shared() && !self.is_in_progress() && !is_practice && self.placed > 0
    }

    /// Whether it was begun here, and can be played on.
    pub fn is_in_progress(&self) -> bool {
        self.outcome == Outcome::Unfinished && !self.is_shared() && self.is_played_alone()
    }

    /// In this game, and against nobody or the computer.
    pub fn is_played_alone(&self) -> bool {
        self.origin.is_none() && self.category.against() != Against::Friend
    }

    /// Whether a game that continues it, or repeats it at another time, takes its place.
    pub(super) fn is_replaceable(&self) -> bool {
        self.outcome == Outcome::Unfinished || self.is_shared() || self.origin.is_some()
    }

    /// Whether this game may be the other one, as far as their records tell. A friend's game never
    /// takes the place of the player's own.
    pub(super) fn may_hold(&self, other: &Self) -> bool {
        // An earlier release kept an imported game without its rules.
        let rules = if self.origin.is_some() { other.category.rules } else { self.category.rules };
        let is_alike =
            (Category { rules, ..self.category }, self.seed) == (other.category, other.seed);
        let may_follow =
            is_alike && self.time >= other.time && (other.is_shared() || !self.is_shared());
        self == other || (other.is_replaceable() && may_follow)
    }
}
