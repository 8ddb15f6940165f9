//! Why there are no pages, or no code.

use std::fmt;

/// Why there are no pages, or no code. Pages count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum FumenError {
    /// The text holds no code, or there are no pages to write.
    NotFound,
    /// The code is neither version 115 nor 110.
    OtherVersion { version: u16 },
    /// The code stops inside a page.
    Truncated { page: usize },
    /// A page describes something impossible.
    Damaged { page: usize },
    /// There are more pages than `most`.
    TooManyPages { most: usize },
    /// A stack has more rows than `most`.
    TooTall { most: usize },
    /// A queue has more pieces than `most`.
    QueueTooLong { most: usize },
    /// A page's comment is longer than a code can hold: 4,095 plain letters, or 682 of other
    /// scripts.
    CommentTooLong { page: usize },
    /// A page's piece is outside its field.
    PieceOutside { page: usize },
}

impl fmt::Display for FumenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotFound => write!(f, "There is no fumen code in that. One starts with v115@."),
            Self::OtherVersion { version } => {
                write!(f, "That fumen is version {version}. Tetro reads 115 and 110.")
            }
            Self::Truncated { page } => {
                write!(f, "That fumen is cut short at page {page}. Copy the whole code again.")
            }
            Self::Damaged { page } => {
                write!(f, "That fumen is damaged at page {page}. Copy the whole code again.")
            }
            Self::TooManyPages { most } => write!(f, "A fumen holds at most {most} pages."),
            Self::TooTall { most } => write!(f, "A fumen holds at most {most} rows."),
            Self::QueueTooLong { most } => write!(f, "A queue holds at most {most} pieces."),
            Self::CommentTooLong { page } => write!(f, "The comment on page {page} is too long."),
            Self::PieceOutside { page } => {
                write!(f, "The piece on page {page} is outside the board.")
            }
        }
    }
}

impl std::error::Error for FumenError {}
