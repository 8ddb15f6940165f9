//! Why a replay was refused.

/// Why text is not a usable replay. It displays as a sentence for players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplayError {
    /// The text holds no code.
    NotFound,
    /// The code stops before its end.
    Truncated,
    /// The code does not match its checksum, or describes something impossible.
    Altered,
    /// A later version of the format or the rules wrote it.
    Newer,
    /// It is past [`Replay::MAX_MS`](crate::Replay::MAX_MS) or
    /// [`Replay::MAX_STEPS`](crate::Replay::MAX_STEPS).
    TooLong,
    /// Its setup has a queue of over [`Start::MAX_QUEUE`](crate::Start::MAX_QUEUE) pieces.
    QueueTooLong,
}

impl core::fmt::Display for ReplayError {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(match self {
            Self::NotFound => "There is no replay code in that. A code starts with TTRO.",
            Self::Truncated => "That replay is cut short or damaged. Copy the whole code again.",
            Self::Altered => "That replay was altered or damaged: it fails its check.",
            Self::Newer => "That replay is from a newer version. Update Tetro to open it.",
            Self::TooLong => {
                "That replay is too long: the limits are 48 hours and 2.5 million actions."
            }
            Self::QueueTooLong => "That queue is too long: the limit is 1,000 pieces.",
        })
    }
}

impl core::error::Error for ReplayError {}
