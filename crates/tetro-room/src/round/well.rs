//! One seat of a round: its game as far as the host has passed it on, and the garbage that it is owed.

use super::report::{Report, checksum};
use crate::{Burden, Fault, Handicap, Id, Member, RACE_LINES, Terms};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use tetro_core::{
    Action, Ending, Event, Fact, Game, Input, Recording, Replay, ReplayError, Seat, Step,
};

/// No game runs further than this past the last of it that the host has passed on. So an honest one
/// hears of each attack, and takes it, within this much game time, whatever the network does.
pub const LEAD_MS: u32 = 3_000;
pub const MOVES_A_REPORT: usize = 1_000;
/// A well may make this many moves at once, and one more every few milliseconds, up to a total that
/// leaves room for every seat in one replay.
const BURST_MOVES: usize = 2_000;
const MS_A_MOVE: usize = 4;
const MOST_MOVES: usize = Replay::MAX_STEPS as usize / (Seat::MOST as usize + 1);

/// Garbage on its way to a well.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attack {
    /// How much.
    pub rows: u8,
    /// The receiver's clock when the host ordered it.
    pub at: u32,
}

/// A recording that travels as its replay's code.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Played(Recording);

impl TryFrom<String> for Played {
    type Error = ReplayError;

    fn try_from(code: String) -> Result<Self, ReplayError> {
        Replay::parse(&code).map(|replay| Self(replay.into()))
    }
}

impl From<Played> for String {
    fn from(played: Played) -> Self {
        played.0.replay().code()
    }
}

/// A seat.
#[derive(Clone, Serialize, Deserialize)]
pub struct Well {
    /// Whose it is.
    pub member: Id,
    /// Seats of one side win together.
    pub side: u8,
    /// The latest attack on it.
    pub last_hit: Option<Attack>,
    /// Its game stands still, until the host starts its next stretch.
    pub is_stopped: bool,
    pub(crate) stretch: u32,
    /// The seat that it attacked last.
    pub(super) aimed_at: usize,
    /// When it cleared a race's last line.
    pub(super) finished_at: Option<u32>,
    pub(crate) owed: VecDeque<Attack>,
    /// How many attacks it has taken.
    pub(crate) taken: usize,
    handicap: Handicap,
    carried: u8,
    moves: usize,
    played: Played,
}

impl Well {
    /// It starts stopped.
    pub(super) fn new(seat: usize, member: &Member, side: u8, seed: u64, terms: Terms) -> Self {
        Self {
            member: member.id,
            side,
            last_hit: None,
            is_stopped: true,
            stretch: 0,
            aimed_at: seat,
            finished_at: None,
            owed: VecDeque::new(),
            taken: 0,
            handicap: member.handicap,
            carried: 0,
            moves: 0,
            played: Played(member.handicap.opening(seed, terms).into()),
        }
    }

    /// Its game.
    pub fn game(&self) -> &Game {
        self.played.0.run().player()
    }

    /// That game's replay.
    pub fn replay(&self) -> &Replay {
        self.played.0.replay()
    }

    /// Whether it has neither topped out, nor been retired, nor finished a race.
    pub fn is_in_play(&self) -> bool {
        self.game().ending().is_none() && self.finished_at.is_none()
    }

    pub(crate) fn is_running(&self) -> bool {
        self.is_in_play() && !self.is_stopped
    }

    pub(crate) fn clock(&self) -> u32 {
        self.game().clock()
    }

    /// Plays a report, and returns what each of its locks sends. One that is wrong changes nothing.
    pub(super) fn play(&mut self, report: &Report, is_race: bool) -> Result<Vec<Vec<u8>>, Fault> {
        let steps = self.check(report)?;
        let mut trial = self.played.0.run().clone();
        steps.iter().for_each(|&step| _ = trial.apply(step));
        trial.advance(report.clock);
        if checksum(trial.player()) != report.checksum || trial.clock() != report.clock {
            return Err(Fault::Diverged);
        }
        let mut volleys: Vec<Vec<u8>> = Vec::new();
        for step in steps.into_iter().map(Some).chain([None]) {
            if let Some(Step { input: Input::Garbage(_), .. }) = step {
                self.owed.pop_front();
                self.taken = self.taken.wrapping_add(1);
            }
            let game = &mut self.played.0;
            let events = match step {
                Some(step) => game.apply(step),
                None => game.advance(report.clock),
            };
            for (_, event) in events.or(Err(Fault::Flooding))? {
                match (event, volleys.last_mut()) {
                    (Event::Locked(_), _) => volleys.push(Vec::new()),
                    (Event::Attacked(rows), Some(volley)) if !is_race => {
                        volley.extend(
                            Some(self.handicap.share(rows, &mut self.carried)).filter(|&it| it > 0),
                        );
                    }
                    _ => {}
                }
            }
            if is_race && self.game().stats().lines >= RACE_LINES {
                self.finished_at = self.finished_at.or(Some(self.clock()));
            }
        }
        self.moves += report.moves.len();
        volleys.retain(|volley| !volley.is_empty());
        Ok(volleys)
    }

    /// Starts a stretch at this time on the round's clock. Until then no piece falls.
    pub(super) fn resume(&mut self, at: u32) -> Result<(), ReplayError> {
        let from = self.clock();
        if at > from {
            let speed = Input::Gravity(self.handicap.get(Burden::Speed));
            for (at, input) in
                [(from, Input::Press(Action::SoftDropEnd)), (from, Input::Gravity(0)), (at, speed)]
            {
                self.played.0.apply(Step { at, input })?;
            }
        }
        self.owed.iter_mut().for_each(|attack| attack.at = at);
        (self.is_stopped, self.stretch) = (false, self.stretch.wrapping_add(1));
        Ok(())
    }

    pub(super) fn retire(&mut self) -> Result<(), ReplayError> {
        let input = Input::Fact(Fact::Ended(Ending::Retired));
        self.played.0.apply(Step { at: self.clock(), input }).map(drop)
    }

    /// Its replay as far as a time, where it is told this ending unless it has had one.
    pub(super) fn ended_at(&self, time: u32, ending: Ending) -> Replay {
        if self.game().ending().is_some() && self.clock() <= time {
            return self.replay().clone();
        }
        let end = Step { at: time.min(self.clock()), input: Input::Fact(Fact::Ended(ending)) };
        let mut cut = Replay::new(self.replay().setup().clone());
        let steps = self.replay().steps().take_while(|step| step.at <= end.at);
        steps.chain([end]).for_each(|step| _ = cut.push(step));
        cut
    }

    /// The report's steps, if they are in order, not too many, and take just the garbage that is owed, in time.
    fn check(&self, report: &Report) -> Result<Vec<Step>, Fault> {
        let allowed = (BURST_MOVES + report.clock as usize / MS_A_MOVE).min(MOST_MOVES);
        if report.moves.len() > MOVES_A_REPORT.min(allowed.saturating_sub(self.moves)) {
            return Err(Fault::Flooding);
        }
        let steps: Option<Vec<_>> = report.moves.iter().map(|it| it.step()).collect();
        let steps = steps.ok_or(Fault::Malformed)?;
        let times = [self.clock()].into_iter().chain(steps.iter().map(|it| it.at));
        let is_in_order = times.chain([report.clock, self.clock() + LEAD_MS]).is_sorted();
        let mut owed = self.owed.iter();
        let is_in_time = |attack: &Attack, at: u32| at <= attack.at.saturating_add(LEAD_MS);
        let takes_its_due = steps.iter().all(|step| match step.input {
            Input::Garbage(rows) => {
                owed.next().is_some_and(|it| it.rows == rows && is_in_time(it, step.at))
            }
            _ => true,
        });
        let is_right = is_in_order
            && report.clock <= Replay::MAX_MS
            && takes_its_due
            && owed.next().is_none_or(|it| is_in_time(it, report.clock));
        if is_right { Ok(steps) } else { Err(Fault::Impossible) }
    }
}
