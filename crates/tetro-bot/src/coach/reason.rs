//! The coach's sentences.

use core::fmt::{self, Write};
use serde::{Deserialize, Serialize};
use tetro_core::{Piece, Spin};

const CLEARS: [&str; 4] = ["single", "double", "triple", "quad"];

/// Why a placement is an error. It displays as one sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    /// What the sentence says.
    pub claim: Claim,
    /// The piece that was played.
    pub played: Piece,
    /// The piece in the outlined place.
    pub better: Piece,
}

/// Something that is true of the played move and not of the better one. Columns count from 0 here,
/// and from 1 in the sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Claim {
    /// The stack is left in the way of a piece that is in sight.
    TopsOut,
    /// The better move ends the race within this many pieces, itself included.
    FinishesLater { pieces: u8 },
    /// The better move clears more rows, or clears them with a spin.
    MissesClear { rows: u8, spin: Spin },
    /// It covers the column that two rows or more were waiting for.
    BlocksWell { column: u8 },
    /// It covers empty cells, the first in this column.
    Covers { cells: u8, column: u8 },
    /// It covers a cell wherever it goes, and the better move holds it.
    NoCleanPlace,
    /// It adds to what lies on a hole near the surface.
    Buries { column: u8 },
    /// It leaves a gap one wide and at least three deep, besides the well.
    NeedsI { column: u8 },
    /// It makes a small plain clear where big ones pay, and the better move keeps those rows.
    Burns { rows: u8 },
    /// The better move leads to a quad or a spin with the pieces in sight.
    MissesSetup { rows: u8, spin: Spin },
    /// It raises the top of a stack that is over half way up.
    TooHigh { height: u8 },
    /// It leaves bigger steps between the columns.
    Rough,
    /// The better move's line clears more rows with the pieces in sight.
    ClearsLess,
    /// The better move holds it.
    ShouldHold,
    /// It came out of hold, where the better move leaves it.
    NeedlessHold,
    /// The pieces in sight do better after the better move.
    FitsWorse,
}

impl Claim {
    /// Whether the board shows no harm. Such a move is judged gently, and is at worst an inaccuracy.
    pub(super) fn is_subtle(self) -> bool {
        use Claim::*;
        matches!(
            self,
            Burns { .. } | MissesSetup { .. } | ClearsLess | ShouldHold | NeedlessHold | FitsWorse
        )
    }

    /// Whether it takes every piece in sight to show it.
    pub(super) fn needs_whole_line(self) -> bool {
        matches!(self, Self::FinishesLater { .. } | Self::MissesSetup { .. } | Self::ClearsLess)
    }

    /// The sentence, with `@` for the played piece, `*` for the better one, `#` for the number that
    /// comes with it, and `%` for the clear of that many rows.
    fn wording(self) -> (&'static str, u8) {
        match self {
            Self::TopsOut => ("This @ leaves no room for the pieces to come.", 0),
            Self::FinishesLater { pieces: 1 } => {
                ("The outlined * would have finished the game.", 0)
            }
            Self::FinishesLater { pieces } => {
                ("The outlined * finishes sooner, in # pieces.", pieces)
            }
            Self::MissesClear { rows, .. } => ("The outlined * would have cleared a %.", rows),
            Self::BlocksWell { column } => ("This @ blocks the well in column #.", column + 1),
            Self::Covers { cells: 1, column } => ("This @ covers a cell in column #.", column + 1),
            Self::Covers { cells, .. } => ("This @ covers # empty cells.", cells),
            Self::NoCleanPlace => ("This @ has no clean place: hold it and play the *.", 0),
            Self::Buries { column } => ("This @ buries the hole in column # deeper.", column + 1),
            Self::NeedsI { column } => {
                ("This @ leaves a gap in column # that only an I fills.", column + 1)
            }
            Self::Burns { rows } => {
                ("This clears only a %: saving rows for a quad earns more.", rows)
            }
            Self::MissesSetup { rows, .. } => {
                ("The outlined * leads to a % with the next pieces.", rows)
            }
            Self::TooHigh { height } => ("This @ takes the stack up to # rows.", height),
            Self::Rough => ("This @ leaves a bumpier surface than the outlined *.", 0),
            Self::ClearsLess => ("The outlined * lets the next pieces clear more rows.", 0),
            Self::ShouldHold => ("Hold this @: the * fits better here.", 0),
            Self::NeedlessHold => ("There was no need to hold: the * fits better.", 0),
            Self::FitsWorse => ("The next pieces fit better after the outlined *.", 0),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (wording, number) = self.claim.wording();
        for letter in wording.bytes().map(char::from) {
            match letter {
                '@' => f.write_char(self.played.letter()),
                '*' => f.write_char(self.better.letter()),
                '#' => u32::from(number).fmt(f),
                '%' => {
                    if let Claim::MissesClear { spin: Spin::Full, .. }
                    | Claim::MissesSetup { spin: Spin::Full, .. } = self.claim
                    {
                        f.write_str("T-spin ")?;
                    }
                    let name = CLEARS.get(usize::from(number).wrapping_sub(1));
                    f.write_str(name.unwrap_or(&"row"))
                }
                _ => f.write_char(letter),
            }?;
        }
        Ok(())
    }
}
