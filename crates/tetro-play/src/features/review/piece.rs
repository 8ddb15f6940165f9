//! One piece of a review: what was played beside what was better, in pictures and in words.

use super::english as say;
use crate::context::Context;
use crate::modes::has_splits;
use crate::page::Page;
use crate::scene::{self, Picture, Slot};
use crate::text::{self, Text, seconds};
use crate::ui::{grade_of, show_remark};
use tetro_coach::{Claim, Grade, Review, Verdict};
use tetro_core::Run;
use tetro_store::practice_at;

/// The rows of the list of moves, which is centred on this piece.
const LISTED: usize = 11;

pub struct Piece {
    pub index: usize,
    /// The position in which it appeared.
    pub before: Run,
}

impl Piece {
    pub fn at(index: usize, review: &Review) -> Self {
        let setup = practice_at(review, index);
        Self { index, before: Run::new(&setup) }
    }

    pub fn picture(
        &self,
        slot: Slot,
        aspect: f32,
        verdict: &Verdict,
        context: &Context,
    ) -> Option<Picture> {
        let (game, appearance) = (self.before.player(), &context.appearance());
        let picture = match slot {
            Slot::Well => scene::played(game, verdict, appearance),
            Slot::Rival => scene::better(game, verdict, appearance),
            _ => return None,
        };
        let moves = [verdict.played, verdict.best].map(|it| it.placement.cells());
        let cells = moves.into_iter().flatten();
        let height = cells.map(|(_, y)| y as usize + 1).fold(game.stack().rows().len(), usize::max);
        Some(Picture { frame: scene::cropped_frame(height, aspect), ..picture })
    }

    pub fn show(&self, page: &mut Page, review: &Review, is_meant: bool) {
        let verdict = review.verdicts().get(self.index);
        let error = verdict.filter(|verdict| verdict.grade.is_error());
        let label = verdict.map(|it| if is_meant { say::meant() } else { label(it) });
        show_remark(page, label.map(|it| say::piece_graded(self.index + 1, it)).into(), verdict);
        page.text("praise", verdict.map(|it| self.praise(it, review)));
        page.text(
            "played-caption",
            verdict.map(
                |it| if it.played.hold { say::played_after_hold() } else { say::move_played() },
            ),
        );
        page.text(
            "better-caption",
            error.map(|it| match (it.played.hold, it.best.hold) {
                (false, true) => say::better_with_hold(),
                (true, false) => say::better_without_hold(),
                _ => say::better(),
            }),
        );
        let in_match = review.rival(self.index).zip(review.garbage(self.index));
        page.text(
            "garbage",
            in_match.map(|(rival, (waiting, attack))| {
                say::around_the_piece(waiting, attack, rival.room)
            }),
        );
        let timing = review.timing(self.index).filter(|_| has_splits(review.replay().setup()));
        page.text(
            "piece-time",
            timing.map(|timing| match timing.thinking {
                Some(thinking) => say::took_and_thought(seconds(timing.total), seconds(thinking)),
                None => say::took(seconds(timing.total)),
            }),
        );
        let first = self
            .index
            .saturating_sub(LISTED / 2)
            .min(review.verdicts().len().saturating_sub(LISTED));
        let total = review.verdicts().len();
        page.text(
            "listed",
            (total > LISTED).then(|| say::pieces_listed(first + 1, first + LISTED, total)),
        );
        page.list(
            "moves",
            review.verdicts().iter().enumerate().skip(first).take(LISTED),
            |row, (index, verdict)| {
                row.data("id", index);
                row.text("number", index + 1);
                row.piece(verdict.played.placement.piece);
                row.text("label", verdict.habit().map_or(self::label(verdict), text::habit));
                row.data("grade", verdict.grade.name());
                row.flag("current", index == self.index);
            },
        );
    }

    /// What there is to say of the piece's part in an opener or a plan.
    fn praise(&self, verdict: &Verdict, review: &Review) -> Text {
        let made = review.highlights().into_iter().find(|&(index, _)| index == self.index);
        let part = match (made, verdict.book, verdict.plan) {
            (Some((_, pay_off)), ..) => Some(say::made(text::pay_off(pay_off))),
            (_, Some(opener), _) => Some(say::in_book(Text::verbatim(opener))),
            (.., plan) => plan.map(|pay_off| say::served(text::pay_off(pay_off))),
        };
        let is_said =
            verdict.sentence.is_some_and(|it| matches!(it.claim, Claim::LeavesBook { .. }));
        let left = verdict
            .left_book
            .filter(|_| !is_said)
            .map(|opener| say::left_book(Text::verbatim(opener)));
        Text::list(part.into_iter().chain(left), say::between_sentences())
    }
}

fn label(verdict: &Verdict) -> Text {
    if verdict.grade == Grade::Best && verdict.book.is_some() {
        say::book()
    } else {
        grade_of(verdict)
    }
}
