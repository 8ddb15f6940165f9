//! What a stage of the Descent asks for beyond its mode.

use crate::Stats;

/// The terms of a stage. A replay holds them, so it plays the same whatever becomes of that stage.
///
/// ```
/// # use tetro_core::{Action, Challenge, Ending, Game, Mode, Setup};
/// let mut setup = Setup::new(Mode::Sprint, 7);
/// setup.challenge = Some(Challenge { stage: 1, feat: None, pieces: 1 });
/// let mut game = Game::new(setup.rules(), setup.seed);
/// game.act(0, Action::HardDrop);
/// assert_eq!(game.ending(), Some(Ending::OutOfPieces));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// The stage's number, from 1.
    pub stage: u8,
    /// What [`Setup::goal`](crate::Setup::goal) counts, in place of the mode's own goal.
    pub feat: Option<Feat>,
    /// The most pieces that may be placed. With 0 there is no limit.
    pub pieces: u16,
}

/// A kind of clear that a goal can count. The numbers are those of the replay format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feat {
    /// Clears of four rows.
    Quads = 1,
    /// Spins that clear rows.
    Spins = 2,
    /// Clears that go on with a combo.
    Combos = 3,
    /// Back-to-back clears.
    BackToBacks = 4,
}

impl Feat {
    /// Every feat.
    pub const ALL: &[Self] = &[Self::Quads, Self::Spins, Self::Combos, Self::BackToBacks];

    /// How many a game has made.
    pub fn count(self, stats: &Stats) -> u32 {
        match self {
            Self::Quads => stats.clears[3],
            Self::Spins => stats.spin_clears,
            Self::Combos => stats.combos,
            Self::BackToBacks => stats.back_to_backs,
        }
    }
}
