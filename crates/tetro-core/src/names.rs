//! Pieces and modes as text.

use crate::{Mode, Piece};
use core::{fmt, str::FromStr};

/// The text is not the name of a [`Piece`], or of a [`Mode`].
///
/// ```
/// # use tetro_core::{Mode, Piece};
/// assert_eq!("t".parse(), Ok(Piece::T));
/// assert_eq!("Sprint".parse::<Mode>()?.to_string(), "sprint");
/// assert!("TT".parse::<Piece>().is_err() && "chess".parse::<Mode>().is_err());
/// # Ok::<(), tetro_core::UnknownName>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownName;

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("unknown name")
    }
}

impl core::error::Error for UnknownName {}

/// As [`Piece::letter`].
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// As [`Piece::from_letter`].
impl FromStr for Piece {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        text.parse().ok().and_then(Self::from_letter).ok_or(UnknownName)
    }
}

/// As [`Mode::name`].
impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

/// As [`Mode::from_name`].
impl FromStr for Mode {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        Self::from_name(text).ok_or(UnknownName)
    }
}
