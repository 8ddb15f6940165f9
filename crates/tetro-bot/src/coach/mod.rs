//! The coach: reviews, retries and hints. `docs/coach.md` describes the method.

mod explain;
mod hint;
mod judge;
mod probe;
mod reason;
mod review;
mod routes;
#[cfg(test)]
mod sentences;
mod surface;
mod verdict;

pub use hint::Hint;
pub use judge::Judge;
pub use reason::{Claim, Reason};
pub use review::Review;
pub use routes::Press;
pub(crate) use routes::{Routes, fall_us};
pub use verdict::{Grade, Outline, Verdict};
