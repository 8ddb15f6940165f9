//! Whole games by the engine's players, in the game's own time.

use crate::{Goal, Stage};
use std::ops::RangeInclusive;
use tetro_bot::{Aim, Opponent, Taste};
use tetro_core::{Input, Mode, Recording, Seat, Setup, Step};

/// The levels whose tries measure how hard a stage is.
pub const PLAYERS: RangeInclusive<u8> = 1..=6;
/// A game that has not ended by then is given up.
const LONGEST_MS: u32 = 10 * 60 * 1000;
/// The engine sees in the dark, so there a player is stood in for by one this much weaker.
const DARK_HANDICAP: u8 = 2;
/// Weaker players neither hold nor move a piece under a roof, whatever the goal.
const FIRST_TO_SPIN: u8 = 3;

/// Plays to the end. In Versus the other seat is played as it is in the app.
pub fn play(setup: Setup, player: Opponent) -> Recording {
    let mut players = vec![player];
    if setup.mode == Mode::Versus {
        players.push(Opponent::character(setup.level, setup.seed).with_pace(setup.pace));
    }
    let mut game = Recording::new(setup);
    while game.run().ending().is_none() && game.run().clock() < LONGEST_MS {
        let mut next = LONGEST_MS;
        for (player, seat) in players.iter_mut().zip([Seat::PLAYER, Seat::OPPONENT]) {
            if let Some(action) = player.act(&game.run().games()[seat.index()]) {
                let step = Step { at: game.run().clock(), input: Input::Press(action) };
                game.apply_for(seat, step).expect("ten minutes fit in a replay");
            }
            if let Some(request) = player.request(&game.run().games()[seat.index()]) {
                player.take(&request, request.answer());
            }
            next = next.min(player.deadline().unwrap_or(next));
        }
        let next = next.min(game.run().deadline().unwrap_or(next));
        game.advance(next).expect("ten minutes fit in a replay");
    }
    game
}

impl Stage {
    /// One of the engine's players who has read the goal. The seed decides its oversights.
    pub fn player(&self, level: u8, seed: u64) -> Opponent {
        let (level, taste) = match self.goal {
            Goal::Lines | Goal::Pieces => (level, Taste::Plain(Aim::Sprint)),
            Goal::Dark => (level.saturating_sub(DARK_HANDICAP), Taste::Plain(Aim::Sprint)),
            Goal::Gem | Goal::Position | Goal::Floor => (level, Taste::Plain(Aim::Dig)),
            Goal::Quad | Goal::BackToBack => (level, Taste::Quads),
            Goal::Spin if level < FIRST_TO_SPIN => (level, Taste::Plain(Aim::Sprint)),
            Goal::Spin => (level, Taste::Spins),
            Goal::Combo => (level, Taste::Combos),
            Goal::Rival => return Opponent::new(level, seed),
        };
        Opponent::new(level, seed).with_taste(taste)
    }
}
