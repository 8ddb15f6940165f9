//! What the player hears and feels of a game's events.

use tetro_core::{Ending, Event, Game, Lock, Spin};

const HIGH_STACK: usize = 16;

/// A sound.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Cue {
    Move,
    Turn,
    Hold,
    Drop,
    Lock,
    /// By rows, 1 to 4.
    Clear(u8),
    Spin,
    /// By count, from 1.
    Combo(u8),
    /// A back-to-back, by the length of its chain.
    Chain(u8),
    Perfect,
    Level,
    Danger,
    Garbage,
    Count,
    Go,
    GameOver,
    Win,
    /// A stage's stars, or a medal, from 1 to 3.
    Honours(u8),
    Best,
}

impl Cue {
    /// The sounds of something that has happened in a game.
    pub(crate) fn of(event: Event, game: &Game) -> Vec<Self> {
        vec![match event {
            Event::Locked(lock) => return Self::of_a_lock(lock, game),
            Event::Moved => Self::Move,
            Event::Turned(_) => Self::Turn,
            Event::Held | Event::Restored => Self::Hold,
            Event::LevelUp(_) => Self::Level,
            Event::Rose(_) => Self::Garbage,
            Event::Ended(Ending::Completed) => Self::Win,
            Event::Ended(_) => Self::GameOver,
            _ => return Vec::new(),
        }]
    }

    fn of_a_lock(Lock { clear, dropped, .. }: Lock, game: &Game) -> Vec<Self> {
        let fancy = game.rules().scoring.has_bonuses();
        let is_high = game.position().board.height() >= HIGH_STACK;
        let cues = [
            Some(if dropped.is_some() { Self::Drop } else { Self::Lock }),
            (clear.rows > 0).then_some(Self::Clear(clear.rows)),
            (fancy && clear.spin != Spin::None).then_some(Self::Spin),
            (fancy && clear.combo > 0).then_some(Self::Combo(clear.combo)),
            (fancy && clear.back_to_back)
                .then(|| Self::Chain(game.stats().back_to_back_chain.min(255) as u8)),
            clear.perfect.then_some(Self::Perfect),
            (clear.rows == 0 && is_high).then_some(Self::Danger),
        ];
        cues.into_iter().flatten().collect()
    }
}

pub fn vibration_ms(event: Event) -> Option<u32> {
    match event {
        Event::Moved | Event::Turned(_) | Event::Held => Some(4),
        Event::Locked(lock) => Some(10 + 10 * u32::from(lock.clear.rows)),
        Event::Ended(_) => Some(80),
        _ => None,
    }
}
