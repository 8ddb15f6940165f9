//! The player's consent to contacting servers.

use super::Context;
use crate::text::{Text, say};

impl Context {
    /// Who is contacted to play a friend. `None` if this build cannot.
    pub fn privacy(&self) -> Option<Text> {
        let servers = self.host.servers();
        (!servers.is_empty())
            .then(|| say::privacy(Text::list(servers.iter().map(Text::verbatim), say::comma())))
    }

    /// Whether the player has gone on after reading that, of these very servers.
    pub fn has_accepted_privacy(&self) -> bool {
        self.settings.two_players.get("friend.servers") == Some(&self.host.servers().join(" "))
    }

    pub fn accept_privacy(&mut self) {
        let servers = self.host.servers().join(" ");
        self.change_settings(|settings| settings.two_players.set("friend.servers", servers));
    }
}
