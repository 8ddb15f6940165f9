//! What is stored of a match: each round in Records, and the whole for a reload of its tab.

use super::FriendScreen;
use super::line::Line;
use super::room::Room;
use crate::context::Context;
use crate::fields::Fields;
use tetro_duel::Duel;

impl FriendScreen {
    /// Stores the rounds that have ended, unless nothing was played of them, and then the duel.
    pub(super) fn keep_up(&mut self, context: &mut Context) {
        while let Some(round) = self.duel.take_round() {
            if round.clock() > 0 {
                self.last_round = Some(self.keeper.keep(round, self.duel.friend_name(), context));
            }
        }
        if let Some(save) = self.duel.take_save() {
            self.save = save;
            self.save_for_reload(context);
        }
    }

    pub(super) fn keep_unfinished(&mut self, context: &mut Context) {
        if let Some(round) = self.duel.round_so_far() {
            self.keeper.keep_unfinished(round, self.duel.friend_name(), context);
            self.save_for_reload(context);
        }
    }

    fn save_for_reload(&self, context: &Context) {
        let mut fields = Fields::stored();
        fields.set("room", &self.line.room);
        fields.set("token", &self.line.token);
        if let Some(id) = &self.keeper.unfinished {
            fields.set("kept", id);
        }
        fields.set("duel", &self.save);
        context.storage.make_tabs_match(&fields.to_string());
    }
}

/// The duel, its line, and the id of any round that was kept unfinished.
pub fn restore(text: &str, now: u64) -> Option<(Duel, Line, Option<String>)> {
    let fields = Fields::parse_stored(text).ok()?;
    let line = Line::new(Room::parse(fields.get("room")?)?, fields.get("token")?.into());
    Some((Duel::restore(fields.get("duel")?, now)?, line, fields.parsed("kept")))
}
