//! A room as text, which outlasts a reload.

use super::{Role, Room};
use crate::message::{VERSION, decode, encode};
use crate::state::State;
use crate::{Evening, Fault, Round};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

/// A host saves a round in play this often. If it crashes, everyone plays on from there.
const SAVE_MS: u64 = 1_000;

/// What the last save was of, and when.
#[derive(PartialEq)]
pub struct Saved(Evening, bool, Option<Fault>, u64);

impl Room {
    /// The text for [`Room::restore`], if it is due. It is stored before any message is sent, so that a
    /// reload never takes back a result.
    pub fn take_save(&mut self) -> Option<String> {
        let is_in_play = self.state.round_in_play().is_some();
        let period = if self.is_host() && is_in_play { self.state.now / SAVE_MS } else { 0 };
        let now = Saved(self.state.evening.clone(), is_in_play, self.fault(), period);
        (self.saved.as_ref() != Some(&now)).then(|| {
            self.saved = Some(now);
            URL_SAFE_NO_PAD.encode(encode(&(VERSION, &self.role, &self.state)))
        })
    }

    /// The room as it was saved, with no channel. `None` for damaged text, or another version's.
    pub fn restore(text: &str, now: u64) -> Option<Self> {
        let (VERSION, mut role, mut state): (u16, Role, State) =
            decode(&URL_SAFE_NO_PAD.decode(text).ok()?).ok()?
        else {
            return None;
        };
        state.now = now;
        state.round.as_ref().is_none_or(Round::is_valid).then(|| {
            if let Role::Host(host) = &mut role {
                host.wake(&mut state);
            }
            Self { state, role, saved: None }
        })
    }
}
