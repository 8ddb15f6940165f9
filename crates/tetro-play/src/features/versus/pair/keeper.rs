//! Keeping the rounds of a shared screen in Records.

use crate::context::Context;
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
