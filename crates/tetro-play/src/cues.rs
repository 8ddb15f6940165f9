//! What the player hears and feels of a game's events.

use crate::message::Cue;
use crate::prelude::*;
use tetro_core::{Ending, Event, Game, Lock, Scoring, Spin};

const HIGH_STACK: usize = 16;

pub fn sounds(event: Event, game: &Game) -> Vec<Cue> {
    vec![match event {
        Event::Locked(lock) => return of_a_lock(lock, game),
        Event::Moved => Cue::Move,
        Event::Turned(_) => Cue::Turn,
        Event::Held | Event::Restored => Cue::Hold,
        Event::LevelUp(_) => Cue::Level,
        Event::Rose(_) => Cue::Garbage,
        Event::Ended(Ending::Completed) => Cue::Win,
        Event::Ended(_) => Cue::GameOver,
        _ => return Vec::new(),
    }]
}

fn of_a_lock(Lock { clear, dropped, .. }: Lock, game: &Game) -> Vec<Cue> {
    let fancy = game.rules().scoring == Scoring::Full;
    let cues = [
        (true, if dropped.is_some() { Cue::Drop } else { Cue::Lock }),
        (clear.rows > 0, Cue::Clear(clear.rows)),
        (fancy && clear.spin != Spin::None, Cue::Spin),
        (fancy && clear.combo > 0, Cue::Combo(clear.combo)),
        (clear.perfect, Cue::Perfect),
        (clear.rows == 0 && game.position().board.height() >= HIGH_STACK, Cue::Danger),
    ];
    cues.iter().filter(|(applies, _)| *applies).map(|&(_, cue)| cue).into_vec()
}

/// Milliseconds of vibration.
pub fn buzz(event: Event) -> Option<u32> {
    match event {
        Event::Moved | Event::Turned(_) | Event::Held => Some(4),
        Event::Locked(lock) => Some(10 + 10 * u32::from(lock.clear.rows)),
        Event::Ended(_) => Some(80),
        _ => None,
    }
}
