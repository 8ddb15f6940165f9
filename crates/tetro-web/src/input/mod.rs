//! The player's events, as messages.

mod controls;
mod files;
mod keyboard;
mod pointer;
mod taps;

use crate::mailbox::Mailbox;

pub fn listen(mailbox: &Mailbox) {
    // This holds events back from the rest, so it listens first.
    taps::listen(mailbox);

    keyboard::listen(mailbox);
    pointer::listen(mailbox);
    controls::listen(mailbox);
    files::listen(mailbox);
}
