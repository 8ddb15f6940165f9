//! What takes too long to work out between frames. The app asks for a [`Job`] as an effect, and its
//! [`Answer`] comes back as a message: from a worker in the page, and from a plain call in tests.
//!
//! A job holds all that its answer depends on, so it can be asked again of a new worker. An answer
//! repeats its question, so that whoever asked can tell when it has gone stale.

mod quiz;
mod reading;

pub use quiz::Question;
pub use reading::{ReadFile, ReadGame};

use crate::scene::Drawing;
use serde::{Deserialize, Serialize};
use tetro_bot::{Lines, LinesRequest, Move, MoveRequest};
use tetro_coach::{Course, Decision, Hint, Opener, Report, Review, Team, Verdict};
use tetro_core::Replay;
use tetro_puzzles::Puzzle;
use tetro_store::migrate::{Opinion, Trial};

/// Enough to keep a worker busy, and few enough that an opponent's move is not kept waiting.
const VERDICTS_A_JOB: usize = 4;

/// How many jobs a screen gives at a time, where it has many.
pub const JOBS_AT_ONCE: usize = 4;

/// Something to think about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// Grade these moves.
    Verdicts(Vec<(Decision, Move)>),
    /// Suggest a move.
    Hint(Decision),
    /// Choose the opponent's move.
    Move(MoveRequest),
    /// Find the best lines from a position.
    Lines(LinesRequest),
    /// Encode a picture, or a part of one. The number comes back with its bytes.
    Draw(u64, Drawing),
    /// Judge again a mistake that an earlier release stored.
    SecondOpinion(Trial),
    /// Read another game's replay.
    #[allow(missing_docs)]
    Import { ticket: u64, text: String, now: u64 },
    /// Report on the round that this replay's code holds.
    Report(String, Team),
    /// Do these, on as many cores as there are.
    Many(Vec<Job>),
    /// Find a goal for the position that this replay's code starts from.
    Puzzle(String),
    /// Find pieces that build an opener.
    Course(CourseRequest),
    /// Count the first bags that build each opener.
    Chances,
    /// Find a question for the quiz, from this seed up.
    Question(u64),
    /// Find the scores that earn medals in this day's Daily.
    Marks(u32),
}

/// How soon a job is wanted, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// It fills a screen in, and only while that is on show.
    Filling,
    /// The player has asked for it, and waits.
    Awaited,
    /// A game in play needs it.
    Urgent,
}

/// Which pieces to build an opener with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct CourseRequest {
    pub opener: Opener,
    /// `None` is either way round.
    pub mirrored: Option<bool>,
    /// The first to try.
    pub seed: u64,
}

/// A job, and what came of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Answer {
    Verdicts(Vec<(Decision, Move, Option<Verdict>)>),
    Hint(Decision, Option<Hint>),
    Move(MoveRequest, Option<Move>),
    Lines(LinesRequest, Lines),
    Drawn(u64, Vec<u8>),
    SecondOpinion(Opinion),
    Import { ticket: u64, file: ReadFile },
    Report(String, Option<Report>),
    Many(Vec<Answer>),
    Puzzle(String, Option<Puzzle>),
    Course(CourseRequest, Course),
    Chances(Vec<u32>),
    Question(u64, Question),
    Marks(u32, [u64; 3]),
}

impl Job {
    /// The next part of a review, unless it is done.
    pub(crate) fn reviewing(review: &mut Review) -> Option<Self> {
        let moves = review.pending(VERDICTS_A_JOB);
        (!moves.is_empty()).then_some(Self::Verdicts(moves))
    }

    /// The first few of some jobs, unless there are none.
    pub(crate) fn many(jobs: impl Iterator<Item = Self>) -> Option<Self> {
        let mut jobs: Vec<_> = jobs.take(JOBS_AT_ONCE).collect();
        if jobs.len() > 1 { Some(Self::Many(jobs)) } else { jobs.pop() }
    }

    pub(crate) fn priority(&self) -> Priority {
        match self {
            Self::Move(_) | Self::Hint(_) => Priority::Urgent,
            Self::Verdicts(_) | Self::SecondOpinion(_) | Self::Chances => Priority::Filling,
            Self::Lines(_) => Priority::Filling,
            Self::Many(jobs) => jobs[0].priority(),
            _ => Priority::Awaited,
        }
    }

    /// Whether it may take longer than starting another worker does.
    pub(crate) fn is_long(&self) -> bool {
        match self {
            Self::Many(jobs) => jobs[0].is_long(),
            _ => matches!(self, Self::Import { .. } | Self::Puzzle(_) | Self::Course(_)),
        }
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
            Self::SecondOpinion(trial) => Answer::SecondOpinion(trial.judge()),
            Self::Lines(request) => Answer::Lines(request.clone(), request.answer()),
            Self::Draw(number, drawing) => Answer::Drawn(number, drawing.encode()),
            Self::Import { ticket, text, now } => {
                Answer::Import { ticket, file: reading::read_file(&text, now) }
            }
            Self::Report(code, team) => {
                let report = Replay::parse(&code).ok().and_then(|it| Report::of_teams(it, team));
                Answer::Report(code, report)
            }
            Self::Many(jobs) => Answer::Many(jobs.into_iter().map(Self::answer).collect()),
            Self::Puzzle(code) => {
                let puzzle =
                    Replay::parse(&code).ok().and_then(|it| Puzzle::from_start(&it.setup().start));
                Answer::Puzzle(code, puzzle)
            }
            Self::Course(it) => Answer::Course(it, Course::deal(it.opener, it.mirrored, it.seed)),
            Self::Chances => Answer::Chances(Opener::ALL.map(Opener::chance).into()),
            Self::Marks(day) => Answer::Marks(day, tetro_descent::daily_marks(day)),
            Self::Question(seed) => Answer::Question(seed, Question::deal(seed)),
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
