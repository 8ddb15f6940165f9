//! What Practice adds to a game: hints, the finesse drill, and gravity that follows its setting.

use crate::session::Session;
use crate::settings::Settings;
use crate::text::{self, Text, say};
use crate::thinking::Job;
use tetro_bot::{Aim, Decision, Fault, Finesse, Hint};
use tetro_core::{Event, Gravity, Input, Mode, Start};

pub struct Practice {
    advice: Advice,
    /// The setting as the game last knew it. Only a change applies, since a link or a position from
    /// a replay starts with no gravity whatever the setting.
    gravity_setting: u8,
}

/// What the coach has to say about the piece in play.
enum Advice {
    None,
    /// A hint has been asked for.
    Wanted(Decision),
    Hint(Hint),
    /// Why the drill gave this piece back.
    Fault(Fault),
}

impl Practice {
    pub fn new(settings: &Settings) -> Self {
        Self { advice: Advice::None, gravity_setting: setting(settings) }
    }

    /// A saved game that was started from home takes up any change made since.
    pub fn follow_setting(&mut self, session: &Session) {
        if !session.setup().chosen_seed && session.setup().start == Start::default() {
            self.gravity_setting = level(session);
        }
    }

    /// The level of gravity to play on with.
    pub fn gravity(&self, session: &Session, settings: &Settings) -> u8 {
        if setting(settings) == self.gravity_setting { level(session) } else { setting(settings) }
    }

    pub fn apply_gravity(&mut self, session: &mut Session, settings: &Settings) {
        let wanted = self.gravity(session, settings);
        self.gravity_setting = setting(settings);
        if wanted != level(session) {
            session.record(Input::Gravity(wanted));
        }
    }

    pub fn ask_for_hint(&mut self, session: &Session) {
        let decision = Decision::of(session.game(), Aim::of(Mode::Practice));
        self.advice = decision.map_or(Advice::None, Advice::Wanted);
    }

    pub fn job(&self) -> Option<Job> {
        match &self.advice {
            Advice::Wanted(decision) => Some(Job::Hint(decision.clone())),
            _ => None,
        }
    }

    pub fn take_hint(&mut self, decision: &Decision, hint: Option<Hint>, session: &mut Session) {
        if matches!(&self.advice, Advice::Wanted(wanted) if wanted == decision) {
            self.advice = hint.map_or(Advice::None, Advice::Hint);
            // So that following it is never a fault of finesse.
            session.record(Input::Hint);
        }
    }

    /// A hint goes with its piece, and is worked out again after a hold.
    pub fn follow(&mut self, events: &[Event], session: &Session) {
        for event in events {
            match (event, &self.advice) {
                (_, Advice::None | Advice::Fault(_)) => {}
                (Event::Locked(_) | Event::Restored, _) => self.advice = Advice::None,
                (Event::Held, _) => self.ask_for_hint(session),
                _ => {}
            }
        }
    }

    /// A piece has been placed, or redone. In the drill, one with too many presses comes back.
    pub fn drill(&mut self, finesse: &Finesse, session: &mut Session, settings: &Settings) {
        let fault = finesse.fault().filter(|_| settings.drill);
        self.advice = fault.cloned().map_or(Advice::None, Advice::Fault);
        if fault.is_some() {
            session.record(Input::Undo);
        }
    }

    pub fn hint(&self) -> Option<&Hint> {
        match &self.advice {
            Advice::Hint(hint) => Some(hint),
            _ => None,
        }
    }

    pub fn advice(&self) -> Option<Text> {
        match &self.advice {
            Advice::Hint(hint) if !hint.perfect_clear.is_empty() => Some(say::perfect_clear_hint(
                hint.perfect_clear.len() + 1,
                text::presses(&hint.presses),
            )),
            Advice::Hint(hint) => Some(Text::Capitalised(text::presses(&hint.presses).into())),
            Advice::Fault(fault) => Some(text::finesse(fault)),
            _ => None,
        }
    }
}

fn setting(settings: &Settings) -> u8 {
    settings.practice_gravity.get() as u8
}

fn level(session: &Session) -> u8 {
    match session.game().rules().gravity {
        Gravity::Steady(level) => level,
        _ => 0,
    }
}
