//! Tetro's coach: reviews, retries, hints, finesse and the opener school. `docs/coach.md` describes the
//! method.
//!
//! This crate is internal to Tetro and unpublished. Its items may change in any release.
#![no_std]

extern crate alloc;

mod attempt;
mod book;
mod compare;
mod confirm;
mod decision;
mod drawing;
mod explain;
mod finding;
mod finesse;
mod habit;
mod hindsight;
mod judge;
mod openers;
mod opening;
#[cfg(test)]
mod pictures;
mod plan;
mod probe;
mod reason;
mod report;
mod review;
mod school;
mod serve;
mod summary;
mod surface;
mod taught;
mod turns;
mod verdict;
mod wall;
mod well;

pub use decision::{Conditions, Decision, Hint};
pub use drawing::twin;
pub use finesse::{Fault, Finesse, Tally};
pub use habit::Habit;
use hindsight::LONGEST_OPENER;
pub use plan::{Opener, PayOff, Stacking};
pub use probe::Rival;
pub use reason::{Claim, Reason};
pub use report::{
    Cause, Downfall, Figures, Loss, Report, SIGNS, Spike, Summary, Team, chance, signs_of,
};
pub use review::Review;
pub use school::{Advice, Course};
pub use turns::Timing;
use verdict::follow_up;
pub use verdict::{Grade, Outline, Verdict};
