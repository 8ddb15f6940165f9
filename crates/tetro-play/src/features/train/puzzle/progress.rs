//! What solving, failing or skipping a puzzle does to the player's progress.

use super::{Current, PuzzleScreen};
use crate::context::Context;
use crate::features::train::deal::{DAILY_RATINGS, LESSON_STEPS};
use crate::platform::Cue;
use crate::ui::Puzzles;
use tetro_store::Tally;

/// How long a finished puzzle stays in view.
const PAUSE_MS: u64 = 1100;
const RUSH_PAUSE_MS: u64 = 450;

impl PuzzleScreen {
    /// Only the first thing to happen to a puzzle counts.
    pub(super) fn mark(&mut self, passed: bool, context: &mut Context) {
        let (Some(current), Some(training)) = (&mut self.current, &mut self.training) else {
            return;
        };
        match (std::mem::replace(&mut current.is_marked, true), &mut self.rush, &current.entry) {
            (false, Some(rush), _) => {
                *(if passed { &mut rush.solved } else { &mut rush.missed }) += 1;
                training.raise(Tally::Rush, rush.solved, &mut context.storage);
            }
            (false, None, Some(entry)) if current.lesson_step.is_none() => {
                training.tried(entry, passed, &mut context.storage)
            }
            _ => {}
        }
    }

    pub(super) fn finish(&mut self, is_solved: bool, context: &mut Context) {
        context.sound(if is_solved { Cue::Win } else { Cue::Garbage });
        self.mark(is_solved, context);
        let (Some(current), Some(training)) = (&mut self.current, &mut self.training) else {
            return;
        };
        let pause =
            if self.rush.is_some() { Some(RUSH_PAUSE_MS) } else { is_solved.then_some(PAUSE_MS) };
        current.next_at = pause.map(|ms| context.now + ms);
        if let (true, Some(entry), Some(step)) = (is_solved, &current.entry, current.lesson_step) {
            training.raise(Tally::Lesson(entry.theme), step + 1, &mut context.storage);
        } else if is_solved && matches!(self.which, Puzzles::Daily(_)) {
            let strength = DAILY_RATINGS.iter().position(|it| {
                current.entry.as_ref().is_some_and(|entry| it.contains(&entry.rating))
            });
            training.raise(
                Tally::DailyOf(strength.unwrap_or(0)),
                current.day,
                &mut context.storage,
            );
            training.raise(Tally::Daily, current.day, &mut context.storage);
        }
    }

    /// A whole lesson is skipped at once.
    pub(super) fn skip(&mut self, context: &mut Context) {
        if let (Some(Current { entry: Some(entry), lesson_step: Some(_), .. }), Some(training)) =
            (&self.current, &mut self.training)
        {
            training.raise(Tally::Lesson(entry.theme), LESSON_STEPS, &mut context.storage);
        }
        if let Puzzles::Lesson(_, step) = &mut self.which {
            *step = LESSON_STEPS;
        }
        if self.rush.is_some() {
            self.mark(false, context);
        }
        self.move_on(context);
    }
}
