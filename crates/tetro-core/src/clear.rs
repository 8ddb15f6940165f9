//! What a locked piece achieved, and what that is worth.

use crate::Scoring;

/// Whether a piece was spun into place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Spin {
    /// It was not.
    #[default]
    None,
    /// A T-spin mini.
    Mini,
    /// A T-spin.
    Full,
}

/// The outcome of locking a piece, whether or not it cleared rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clear {
    /// Rows cleared, 0 to 4.
    pub rows: u8,
    /// How the piece got there.
    pub spin: Spin,
    /// This clear and the one before it were both difficult.
    pub back_to_back: bool,
    /// How many pieces in a row cleared just before this one. 0 if this one cleared nothing.
    pub combo: u8,
    /// The well is empty now.
    pub perfect: bool,
}

impl Clear {
    /// Whether this is a quad, or a spin that cleared rows.
    pub fn is_difficult(self) -> bool {
        self.rows == 4 || (self.rows > 0 && self.spin != Spin::None)
    }

    /// The points for this lock at level 1.
    pub fn points(self, scoring: Scoring) -> u32 {
        let plain = by_rows([0, 100, 300, 500, 800], self.rows);
        if scoring == Scoring::Plain {
            return plain;
        }
        let base = match self.spin {
            Spin::None => plain,
            Spin::Mini => by_rows([100, 200, 400], self.rows),
            Spin::Full => by_rows([400, 800, 1200, 1600], self.rows),
        };
        let perfect = match (self.perfect, self.back_to_back && self.rows == 4) {
            (false, _) => 0,
            (true, false) => by_rows([0, 800, 1200, 1800, 2000], self.rows),
            (true, true) => 3200,
        };
        let chain = if self.back_to_back { base / 2 } else { 0 };
        base + chain + perfect + 50 * u32::from(self.combo)
    }

    /// The rows of garbage that this lock sends, before any cancel incoming garbage.
    pub fn attack(self) -> u32 {
        if self.perfect {
            return 10;
        }
        let base = match self.spin {
            Spin::Full => by_rows([0, 2, 4, 6], self.rows),
            _ => by_rows([0, 0, 1, 2, 4], self.rows),
        };
        let combo = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4].get(usize::from(self.combo)).unwrap_or(&5);
        base + u32::from(self.back_to_back) + combo
    }
}

fn by_rows<const N: usize>(table: [u32; N], rows: u8) -> u32 {
    table[usize::from(rows).min(N - 1)]
}
