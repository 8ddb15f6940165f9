//! Reading what earlier releases stored.

mod import;
mod journal;
mod mistake;

pub use import::bare_import;
pub(crate) use journal::{BOARD, MISTAKE, OldEntry, UNREADABLE, board_in, read_entry, rival_of};
pub use mistake::{Opinion, Rejudging, Trial};
