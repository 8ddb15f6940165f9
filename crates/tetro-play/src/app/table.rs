//! A game on screen, with everything that belongs to that one game.

use crate::library::Save;
use crate::live::{Handling, Live};
use crate::prelude::*;
use crate::scene::Motion;
use crate::timeline::Timeline;
use tetro_bot::{Fault, Hint};
use tetro_core::{Event, Replay, Setup, Side};

pub struct Table {
    pub live: Live,
    pub motion: Motion,
    pub save: Save,
    /// The replay being raced, kept level with the player's clock.
    pub rival: Option<Timeline>,
    /// For the piece in play.
    pub hint: Option<Hint>,
    /// Why the drill gave this piece back.
    pub fault: Option<Fault>,
}

impl Table {
    pub fn new(replay: Replay, handling: Handling) -> Self {
        Self {
            live: Live::new(replay, handling),
            motion: Motion::default(),
            save: Save::default(),
            rival: None,
            hint: None,
            fault: None,
        }
    }

    pub fn setup(&self) -> &Setup {
        self.live.replay().setup()
    }

    pub fn race(&mut self, replay: Replay) {
        self.rival.insert(Timeline::new(replay)).seek(self.live.run().clock());
    }

    pub fn is_thinking(&self) -> bool {
        self.live.is_thinking() || self.hint.as_ref().is_some_and(|hint| !hint.is_done())
    }

    /// True if a hint is ready to be shown.
    pub fn think(&mut self) -> bool {
        self.live.think();
        self.hint.iter_mut().for_each(Hint::work);
        self.hint.as_ref().is_some_and(Hint::is_done)
    }

    /// What has happened since this was last called. The raced replay counts as the opponent.
    pub fn take_events(&mut self) -> Vec<(Side, Event)> {
        let mut events = self.live.take_events();
        if events.iter().any(|(_, event)| matches!(event, Event::Locked(_) | Event::Restored)) {
            self.hint = None;
        }
        if let Some(rival) = &mut self.rival {
            for &(_, event) in &rival.play_to(self.live.run().clock()) {
                events.push((Side::Opponent, event));
            }
        }
        events
    }
}
