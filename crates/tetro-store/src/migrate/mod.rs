//! Reading what earlier releases stored.

mod import;
mod journal;
mod mistake;

pub use import::bare_import;
pub(crate) use journal::{BOARD, MISTAKE, OldEntry, UNREADABLE, board_in, read_entry, rival_of};
pub use mistake::{Opinion, Rejudging, Trial};

/// A record's player and the others. A round against one friend had that friend's name as its player.
pub fn seat_names(player: String, others: Vec<String>, is_import: bool) -> (String, Vec<String>) {
    let is_friends_name = !is_import && others.is_empty() && !player.is_empty();
    if is_friends_name { (String::new(), vec![player]) } else { (player, others) }
}
