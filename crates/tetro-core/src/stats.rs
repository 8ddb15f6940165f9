//! A game's running totals.

use crate::{Clear, Piece, Spin};

/// A game's totals so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// All points.
    pub score: u64,
    /// The part of the score that drops paid.
    pub drop_points: u32,
    /// Rows cleared.
    pub lines: u32,
    /// Cleared rows that held garbage.
    pub garbage_lines: u32,
    /// Pieces locked.
    pub placed: u32,
    /// Singles, doubles, triples and quads.
    pub clears: [u32; 4],
    /// Spins, minis included.
    pub spins: u32,
    /// Those that cleared rows.
    pub spin_clears: u32,
    /// Back-to-back clears.
    pub back_to_backs: u32,
    /// Those in the chain that is still going.
    pub back_to_back_chain: u32,
    /// Perfect clears.
    pub perfect_clears: u32,
    /// Clears that went on with a combo.
    pub combos: u32,
    /// The highest [`Clear::combo`].
    pub best_combo: u32,
    /// Rows of attack, those spent on cancelling included.
    pub attack: u32,
    /// The part of the attack that was left after cancelling.
    pub sent: u32,
    /// The pieces that have locked since the last I did.
    pub drought: u32,
    /// The highest that [`Stats::drought`] has been.
    pub longest_drought: u32,
}

impl Stats {
    pub(crate) fn count_drop(&mut self, points: u32) {
        self.drop_points += points;
        self.score += u64::from(points);
    }

    pub(crate) fn count_lock(&mut self, piece: Piece, clear: Clear, points: u64, attack: u32) {
        self.score += points;
        self.placed += 1;
        self.drought = if piece == Piece::I { 0 } else { self.drought + 1 };
        self.longest_drought = self.longest_drought.max(self.drought);
        self.lines += u32::from(clear.rows);
        if let Some(size) = clear.rows.checked_sub(1) {
            self.clears[usize::from(size)] += 1;
            self.back_to_back_chain =
                if clear.back_to_back { self.back_to_back_chain + 1 } else { 0 };
        }
        self.spins += u32::from(clear.spin != Spin::None);
        self.spin_clears += u32::from(clear.spin != Spin::None && clear.rows > 0);
        self.back_to_backs += u32::from(clear.back_to_back);
        self.perfect_clears += u32::from(clear.perfect);
        self.combos += u32::from(clear.combo > 0);
        self.best_combo = self.best_combo.max(clear.combo.into());
        self.attack = self.attack.saturating_add(attack);
    }
}
