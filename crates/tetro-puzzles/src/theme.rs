//! What a puzzle is about, and what it asks.

/// The skill that a puzzle trains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// Emptying the well.
    PerfectClear,
    /// Building a T-spin and scoring it.
    #[strum(serialize = "t-spin")]
    Spin,
    /// Sliding or twisting a piece under a roof.
    Tuck,
    /// Clearing with one piece after another.
    Combo,
    /// Digging through garbage.
    Downstack,
    /// Bringing a high stack down.
    Survive,
}

impl Theme {
    /// Every theme, so that `ALL[theme as usize] == theme`.
    pub const ALL: [Self; 6] =
        [Self::PerfectClear, Self::Spin, Self::Tuck, Self::Combo, Self::Downstack, Self::Survive];

    /// The theme's name in links and files.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What solves a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Empty the well.
    PerfectClear,
    /// Score a full T-spin.
    Spin {
        /// The fewest rows that it must clear.
        rows: u8,
    },
    /// Clear rows.
    Rows {
        /// How many, in all.
        rows: u8,
    },
    /// Clear something with one piece after another.
    Combo {
        /// How many pieces in a row.
        clears: u8,
    },
    /// Clear rows that hold garbage.
    Dig {
        /// How many, in all.
        rows: u8,
    },
    /// Play every piece without topping out.
    Survive {
        /// The most rows that the stack may then have.
        height: u8,
    },
}

impl Goal {
    /// The theme whose puzzles have this kind of goal.
    pub fn theme(self) -> Theme {
        match self {
            Self::PerfectClear => Theme::PerfectClear,
            Self::Spin { .. } => Theme::Spin,
            Self::Rows { .. } => Theme::Tuck,
            Self::Combo { .. } => Theme::Combo,
            Self::Dig { .. } => Theme::Downstack,
            Self::Survive { .. } => Theme::Survive,
        }
    }

    /// Its rows, clears or height. A perfect clear's is 0.
    pub fn number(self) -> u8 {
        match self {
            Self::PerfectClear => 0,
            Self::Spin { rows } | Self::Rows { rows } | Self::Dig { rows } => rows,
            Self::Combo { clears } => clears,
            Self::Survive { height } => height,
        }
    }

    pub(crate) fn new(theme: Theme, number: u8) -> Self {
        match theme {
            Theme::PerfectClear => Self::PerfectClear,
            Theme::Spin => Self::Spin { rows: number },
            Theme::Tuck => Self::Rows { rows: number },
            Theme::Combo => Self::Combo { clears: number },
            Theme::Downstack => Self::Dig { rows: number },
            Theme::Survive => Self::Survive { height: number },
        }
    }
}
