//! Who the player is up against.

use crate::thinking::Job;
use tetro_core::{Action, Event, Game, Mode, Playhead, Replay, Run, Seat, Setup};

#[derive(Clone)]
pub enum Opponent {
    None,
    /// The engine, which plays the second game of a Versus run.
    Bot(Box<tetro_bot::Opponent>),
    /// A replay that is being raced, or whose attacks Practice takes, kept level with the player's clock.
    Replay(Box<Playhead>),
}

impl Opponent {
    /// The replay to race, if there is one, or else whoever the mode has.
    pub fn new(setup: &Setup, raced: Option<Replay>) -> Self {
        match raced {
            Some(replay) => Self::Replay(Playhead::new(replay).into()),
            None if setup.mode == Mode::Versus => Self::Bot(
                tetro_bot::Opponent::character(setup.level, setup.seed)
                    .with_pace(setup.pace)
                    .into(),
            ),
            None => Self::None,
        }
    }

    pub fn game<'a>(&'a self, run: &'a Run) -> Option<&'a Game> {
        match self {
            Self::Replay(playhead) => Some(playhead.run().player()),
            _ => run.opponent(),
        }
    }

    pub fn raced(&self) -> Option<&Replay> {
        match self {
            Self::Replay(playhead) => Some(playhead.replay()),
            _ => None,
        }
    }

    /// When it next wants to act, by the game's clock.
    pub(super) fn deadline(&self) -> Option<u32> {
        match self {
            Self::Bot(bot) => bot.deadline(),
            _ => None,
        }
    }

    /// What it does now, for the run to record.
    pub(super) fn act(&mut self, run: &Run) -> Option<Action> {
        match self {
            Self::Bot(bot) if bot.deadline()? <= run.clock() => bot.act(run.opponent()?),
            _ => None,
        }
    }

    /// Brings a game outside the run up to its clock, and returns what happened there.
    pub(super) fn catch_up(&mut self, run: &Run) -> Vec<(Seat, Event)> {
        let Self::Replay(playhead) = self else { return Vec::new() };
        let events = playhead.play_to(run.clock()).into_iter();
        events
            .filter(|&(seat, _)| seat == Seat::PLAYER)
            .map(|(_, event)| (Seat::OPPONENT, event))
            .collect()
    }

    /// The thinking that it waits for.
    pub(super) fn job(&mut self, run: &Run) -> Option<Job> {
        match self {
            Self::Bot(bot) => bot.request(run.opponent()?).map(Job::Move),
            _ => None,
        }
    }
}
