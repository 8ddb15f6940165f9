//! The player's events, as messages.

mod controls;
mod files;
mod gamepad;
mod keyboard;
mod pointer;

use crate::mailbox::Mailbox;

pub fn listen(mailbox: &Mailbox) {
    keyboard::listen(mailbox);
    pointer::listen(mailbox);
    controls::listen(mailbox);
    files::listen(mailbox);
    gamepad::listen(mailbox);
}
