//! Reading what earlier releases stored.

mod import;
mod journal;
mod mistake;

pub use import::bare_import;
pub(crate) use journal::{BOARD, MISTAKE, OldEntry, UNREADABLE, board_in, read_entry, rival_of};
pub use mistake::{Opinion, Rejudging, Trial};

/// A round against one friend had that friend's name as its `player`.
pub fn seat_names(mut record: crate::Record) -> crate::Record {
    if record.origin.is_none() && record.others.is_empty() && !record.player.is_empty() {
        record.others.push(std::mem::take(&mut record.player));
    }
    record
}
