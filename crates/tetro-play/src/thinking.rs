//! What takes too long to work out between frames. The app asks for a [`Job`] as an effect, and its
//! [`Answer`] comes back as a message: from a worker in the page, and from a plain call in tests.
//!
//! A job holds all that its answer depends on, so it can be asked again of a new worker. An answer
//! repeats its question, so that whoever asked can tell when it has gone stale.

use serde::{Deserialize, Serialize};
use tetro_bot::{Decision, Hint, Move, MoveRequest, Review, Verdict};

/// Enough to keep a worker busy, and few enough that an opponent's move is not kept waiting.
const VERDICTS_A_JOB: usize = 4;

/// Something to think about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// Grade these moves.
    Verdicts(Vec<(Decision, Move)>),
    /// Suggest a move.
    Hint(Decision),
    /// Choose the opponent's move.
    Move(MoveRequest),
}

/// A job, and what came of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Answer {
    Verdicts(Vec<(Decision, Move, Option<Verdict>)>),
    Hint(Decision, Option<Hint>),
    Move(MoveRequest, Option<Move>),
}

impl Job {
    /// The next part of a review, unless it is done.
    pub(crate) fn reviewing(review: &mut Review) -> Option<Self> {
        let moves = review.pending(VERDICTS_A_JOB);
        (!moves.is_empty()).then_some(Self::Verdicts(moves))
    }

    /// Does the thinking. The same job has the same answer on any machine.
    pub fn answer(self) -> Answer {
        match self {
            Self::Verdicts(moves) => {
                let judge = |(decision, played): (Decision, Move)| {
                    let verdict = decision.judge(played);
                    (decision, played, verdict)
                };
                Answer::Verdicts(moves.into_iter().map(judge).collect())
            }
            Self::Hint(decision) => Answer::Hint(decision.clone(), decision.hint()),
            Self::Move(request) => Answer::Move(request.clone(), request.answer()),
        }
    }
}

impl Answer {
    /// Adds any verdicts to a review, which ignores those that it no longer waits for.
    pub(crate) fn add_to(self, review: &mut Review) {
        if let Self::Verdicts(verdicts) = self {
            for (decision, played, verdict) in verdicts {
                review.record(&decision, played, verdict);
            }
        }
    }
}
