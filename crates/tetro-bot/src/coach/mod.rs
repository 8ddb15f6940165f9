//! The coach: reviews, retries and hints. `docs/coach.md` describes the method.

mod decision;
mod explain;
mod judge;
#[cfg(test)]
mod pictures;
mod probe;
mod reason;
mod review;
mod surface;
mod verdict;

pub use decision::{Decision, Hint};
pub use reason::{Claim, Reason};
pub use review::Review;
pub use verdict::{Grade, Outline, Verdict};
