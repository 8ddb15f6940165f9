//! What a room and a match on a shared screen have in common: keeping rounds, and the card
//! between them.

use super::Route;
use super::screen::Next;
use crate::context::Context;
use crate::page::Page;
use crate::text::{Text, say};
use tetro_core::Replay;
use tetro_store::{Record, Round, StoredGame};

/// Stores rounds. The page may close during one, so that is kept early too, and replaced later.
pub struct Keeper {
    /// The round under way.
    pub round: Round,
    /// The id under which the round so far was kept.
    pub unfinished: Option<String>,
}

impl Keeper {
    pub fn keep(&mut self, round: Replay, names: [String; 2], context: &mut Context) -> StoredGame {
        if let Some(id) = self.unfinished.take() {
            context.storage.delete(&id);
        }
        let record = Record::of_round(&round, names, Some(self.round), context.host.unix_ms());
        context.storage.keep(record, round)
    }

    pub fn keep_unfinished(&mut self, round: Replay, names: [String; 2], context: &mut Context) {
        if round.clock() > 0 {
            self.unfinished = Some(self.keep(round, names, context).id);
        }
    }
}

/// The score of two players, and their reviews, on the card over the wells.
pub struct Interval {
    /// The two players, as the last round's replay has them.
    pub names: [Text; 2],
    pub score: [u8; 2],
    pub can_review: bool,
}

impl Interval {
    pub fn show(self, page: &mut Page) {
        let ([one, other], [ones, others]) = (self.names.clone(), self.score);
        let [ours, theirs] = self.names.map(|name| self.can_review.then(|| say::review_of(name)));
        page.text("match-score", say::match_score(one, ones, others, other));

        page.text("review-ours", ours);
        page.text("review-theirs", theirs);
    }
}

/// Opens the review of a round, from the player's side or from the other's.
pub fn review(replay: &Replay, record: &Record, is_theirs: bool) -> Option<Next> {
    let (replay, record) = seen_from(usize::from(is_theirs), replay, record)?;
    Some(Next::Push(Route::Review(replay.into(), record)))
}

/// A match with another seat first. `None` if it has no such seat.
pub fn seen_from(seat: usize, replay: &Replay, record: &Record) -> Option<(Replay, Record)> {
    if seat == 0 {
        return Some((replay.clone(), record.clone()));
    }
    let mut seats = Some(replay.seats()).filter(|seats| seat < seats.len())?;
    seats.rotate_left(seat);
    let turned = Replay::of_seats(&seats)?;
    let record = record.of_seat(&turned, seat);
    Some((turned, record))
}
