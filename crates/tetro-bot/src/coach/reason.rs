//! The coach's sentences.

use core::fmt;
use tetro_core::{Piece, Spin};

/// Why a placement is an error. It displays as one sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    /// It adds to what lies on the highest hole.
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
    /// Whether the board shows no harm. Such a move is never worse than an inaccuracy.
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
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (this, other) = (self.played.letter(), self.better.letter());
        match self.claim {
            Claim::TopsOut => write!(f, "This {this} leaves no room for the pieces to come."),
            Claim::FinishesLater { pieces: 1 } => write!(f, "The outlined {other} ends the game."),
            Claim::FinishesLater { pieces } => {
                write!(f, "The outlined {other} finishes sooner, in {pieces} pieces.")
            }
            Claim::MissesClear { rows, spin } => {
                write!(f, "The outlined {other} would have cleared {}.", clear(rows, spin))
            }
            Claim::BlocksWell { column } => {
                write!(f, "This {this} blocks the well in column {}.", column + 1)
            }
            Claim::Covers { cells: 1, column } => {
                write!(f, "This {this} covers a cell in column {}.", column + 1)
            }
            Claim::Covers { cells, .. } => write!(f, "This {this} covers {cells} empty cells."),
            Claim::Buries { column } => {
                write!(f, "This {this} buries the hole in column {} deeper.", column + 1)
            }
            Claim::NeedsI { column } => {
                write!(f, "This {this} leaves a gap in column {} that only an I fills.", column + 1)
            }
            Claim::Burns { rows } => {
                write!(
                    f,
                    "This clears only {}: saving rows for a quad earns more.",
                    clear(rows, Spin::None)
                )
            }
            Claim::MissesSetup { rows, spin } => {
                write!(
                    f,
                    "The outlined {other} leads to {} with the next pieces.",
                    clear(rows, spin)
                )
            }
            Claim::TooHigh { height } => {
                write!(f, "This {this} takes the stack up to {height} rows.")
            }
            Claim::Rough => {
                write!(f, "This {this} leaves a bumpier surface than the outlined {other}.")
            }
            Claim::ClearsLess => {
                write!(f, "The outlined {other} lets the next pieces clear more rows.")
            }
            Claim::ShouldHold => write!(f, "Hold this {this}: the {other} fits better here."),
            Claim::NeedlessHold => write!(f, "There was no need to hold: the {other} fits better."),
            Claim::FitsWorse => write!(f, "The next pieces fit better after the outlined {other}."),
        }
    }
}

fn clear(rows: u8, spin: Spin) -> &'static str {
    let names: &[_] = match spin {
        Spin::Full => &["a T-spin single", "a T-spin double", "a T-spin triple"],
        _ => &["a single", "a double", "a triple", "a quad"],
    };
    names.get(usize::from(rows).wrapping_sub(1)).unwrap_or(&"a clear")
}
