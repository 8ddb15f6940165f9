//! A game on screen, with everything that belongs to that one game.

use crate::library::Save;
use crate::live::{Handling, Live};
use crate::scene::Motion;
use crate::timeline::Timeline;
use tetro_core::{Event, Replay, Setup, Side};

pub struct Table {
    pub live: Live,
    pub motion: Motion,
    pub save: Save,
    /// The replay being raced, kept level with the player's clock.
    pub rival: Option<Timeline>,
}

impl Table {
    pub fn new(replay: Replay, handling: Handling) -> Self {
        Self {
            live: Live::new(replay, handling),
            motion: Motion::default(),
            save: Save::default(),
            rival: None,
        }
    }

    pub fn setup(&self) -> &Setup {
        self.live.replay().setup()
    }

    pub fn race(&mut self, replay: Replay) {
        self.rival.insert(Timeline::new(replay)).seek(self.live.run().clock());
    }

    pub fn advance(&mut self, now: u64) {
        self.live.advance(now);
    }

    /// What has happened since this was last called. The raced replay counts as the opponent.
    pub fn take_events(&mut self) -> Vec<(Side, Event)> {
        let mut events = self.live.take_events();
        if let Some(rival) = &mut self.rival {
            let theirs = rival.play_to(self.live.run().clock());
            events.extend(theirs.into_iter().map(|(_, event)| (Side::Opponent, event)));
        }
        events
    }
}
