//! What the puzzle screen says.

use super::super::words;
use super::{Current, PuzzleScreen};
use crate::context::Context;
use crate::features::train::deal::LESSON_STEPS;
use crate::features::train::english as say;
use crate::features::train::rush::MISSES_ALLOWED;
use crate::page::{Labelled, Page};
use crate::text::{Text, clock};
use crate::ui::{Screen, Stage};
use tetro_puzzles::Standing;

impl PuzzleScreen {
    pub(super) fn show_card(&self, page: &mut Page, context: &Context) {
        page.text("title", say::puzzle());
        page.flag("show-buttons", context.settings.buttons);
        let (Some(current), Some(stage)) = (&self.current, self.stage()) else {
            page.data("exercise", "waiting");
            return page.text("goal", context.waiting(say::loading()));
        };
        Stage { headline: Some(self.headline(current)), ..stage }.show(page, context);
        page.figures("figures", self.figures(current));
        let (heading, grade, note) = self.words(current, context);
        page.data("exercise", if current.lesson_step.is_some() { "lesson" } else { "puzzle" });
        page.text("goal", heading);
        page.data("grade", grade);
        page.text("note", note);
        current.attempt.guidance.show(page);
        let is_over = self.is_rush_over();
        page.flag("can-undo", !is_over);
        page.flag("can-be-helped", self.rush.is_none() && current.lesson_step.is_none());
        page.flag("can-share", self.rush.is_none());
        page.flag("can-analyse", self.rush.is_none());
        page.text("restart", if is_over { say::rush_again() } else { say::restart() });
        let skip = match current.lesson_step {
            Some(_) => say::skip_lesson(),
            None if current.is_marked => say::next(),
            None => say::skip_puzzle(),
        };
        page.text("skip", (!is_over).then_some(skip));
    }

    fn headline(&self, current: &Current) -> Labelled {
        match (&self.rush, current.lesson_step) {
            (Some(rush), _) => (say::label_time_left(), clock(rush.ms_left + 999, 0)),
            (_, Some(step)) => (say::label_lesson(), say::page_of(step + 1, LESSON_STEPS)),
            _ => (say::label_your_rating(), Text::verbatim(self.rating())),
        }
    }

    fn figures(&self, current: &Current) -> Vec<Labelled> {
        match (&self.rush, current.entry.as_ref().filter(|_| current.lesson_step.is_none())) {
            (Some(rush), _) => vec![
                (say::label_solved(), rush.solved.into()),
                (say::label_lives(), MISSES_ALLOWED.saturating_sub(rush.missed).into()),
            ],
            (_, entry) => {
                let (before, now) = (current.rating_before, self.rating());
                let lost = (now < before)
                    .then(|| (say::label_rating_lost(), Text::verbatim(before - now)));
                let difficulty =
                    entry.map(|it| (say::label_difficulty(), Text::verbatim(it.rating)));
                lost.into_iter().chain(difficulty).collect()
            }
        }
    }

    /// The card's heading, its grade for the style sheet, and the line under it.
    fn words(&self, current: &Current, context: &Context) -> (Text, &'static str, Option<Text>) {
        let Current { attempt, entry, .. } = current;
        if let Some(rush) = self.rush.as_ref().filter(|_| self.is_rush_over()) {
            let best = if rush.solved > rush.best {
                say::new_best()
            } else {
                say::your_best_is(rush.best)
            };
            return (say::rush_over(rush.solved), "best", Some(best));
        }
        let (before, after) = (current.rating_before, self.rating());
        let change = (before != after)
            .then(|| say::rating_change(Text::verbatim(before), Text::verbatim(after)));
        let goal = words::goal(attempt.puzzle.goal, attempt.puzzle.pieces());
        let due = entry.as_ref().and_then(|it| self.training.as_ref()?.comes_back(&it.id));
        let days =
            due.filter(|_| current.is_marked).map(|day| day.saturating_sub(context.host.day()));
        let with_return = |words: Option<Text>| {
            let comes_back = days.filter(|&days| days > 0).map(say::comes_back);
            Some(Text::list(words.into_iter().chain(comes_back), say::between_sentences()))
        };
        match attempt.standing {
            Standing::Solved if attempt.is_demonstration() => {
                (goal, "", with_return(Some(say::solution_shown())))
            }
            Standing::Solved => (say::solved(), "best", change),
            Standing::Failed if self.rush.is_some() => (say::not_solved(), "mistake", None),
            Standing::Failed => {
                (say::not_solved(), "mistake", with_return(Some(say::undo_or_hint())))
            }
            Standing::Going => {
                let idea = entry.as_ref().filter(|_| current.lesson_step.is_some());
                (goal, "", idea.map(|entry| words::idea(entry.theme)))
            }
        }
    }
}
