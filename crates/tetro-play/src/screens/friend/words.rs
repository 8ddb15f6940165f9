//! What is said of a match with a friend, before it and between its rounds.

use super::{FriendScreen, NAME, terms};
use crate::context::Context;
use crate::page::Page;
use crate::screens::rounds::Interval;
use crate::text::{Text, say};
use tetro_duel::{Fault, Outcome, Phase, Role};

impl FriendScreen {
    pub(super) fn friends_name(&self) -> Text {
        let name = self.duel.friend_name();
        if name.is_empty() { say::friend() } else { Text::verbatim(name) }
    }

    /// The link is shown only once it would work.
    pub(super) fn is_inviting(&self) -> bool {
        self.duel.role() == Role::Host && self.line.is_registered && !self.duel.has_friend()
    }

    pub(super) fn show_lobby(&self, page: &mut Page, context: &Context) {
        let (duel, phase) = (&self.duel, self.phase.0);
        let trouble =
            if let Phase::Failed(it) = phase { Some(fault(it)) } else { self.line.trouble.clone() };
        let connect = match (phase, &trouble, duel.role()) {
            (Phase::Failed(_), ..) => None,
            (_, Some(_), _) => Some(say::try_again()),
            _ if self.is_connected => None,
            (.., Role::Host) => Some(say::make_a_link()),
            (.., Role::Guest) => Some(say::join_the_match()),
        };
        let status = match phase {
            _ if trouble.is_some() => None,
            _ if !self.is_connected => (duel.role() == Role::Guest).then(say::invited),
            Phase::Lobby if duel.is_ready().1 => Some(say::is_ready(self.friends_name())),
            Phase::Lobby => Some(say::is_here(self.friends_name())),
            _ if duel.has_friend() => Some(say::friend_lost()),
            _ if self.line.has_lost_broker() => Some(say::broker_down()),
            _ if self.is_inviting() => Some(say::waiting_for_friend()),
            _ => Some(say::connecting()),
        };
        page.text("privacy", context.privacy().filter(|_| phase == Phase::Connecting));
        page.text("connect", connect);
        page.text("status", status);
        page.text("trouble", trouble);
        page.text("delay", duel.delay_ms().filter(|_| phase == Phase::Lobby).map(say::delay));

        let (view, squares) = self.qr_code.clone().unwrap_or_default();
        page.data("invite", if self.is_inviting() { &self.link } else { "" });
        page.data("room", &self.line.room);
        page.data("qr-view", view);
        page.data("qr", squares);

        page.flag("in-lobby", phase == Phase::Lobby);
        page.data("name", context.settings.two_players.get(NAME).unwrap_or_default());
        page.data("first-to", duel.terms().first_to);
        page.data("handicap", terms::handicap(duel));
        page.text("ready", if duel.is_ready().0 { say::waiting_for_them() } else { say::ready() });
    }

    pub(super) fn show_standing(&self, page: &mut Page, context: &Context) {
        let (duel, score) = (&self.duel, <[u8; 2]>::from(self.duel.score()));
        let tally = Text::Verbatim(format!("{} – {}", score[0], score[1]));
        page.text(
            "split",
            Text::list(
                [tally].into_iter().chain(duel.delay_ms().map(say::delay)),
                Text::verbatim("\n"),
            ),
        );
        let words = match self.phase.0 {
            Phase::Waiting { until } => {
                say::waiting_seconds(until.saturating_sub(context.now).div_ceil(1000))
            }
            Phase::RoundOver { .. } => say::next_round(),
            Phase::Over { .. } if duel.is_ready().1 => say::wants_rematch(self.friends_name()),
            Phase::Over { by_forfeit: true, .. } => say::by_forfeit(),
            Phase::Over { .. } if self.line.trouble.is_some() => say::friend_left(),
            Phase::Over { .. } if duel.wants_new_channel() => say::friend_lost(),
            Phase::Failed(it) => fault(it),
            _ => say::first_to(duel.terms().first_to),
        };
        let rematch = if duel.is_ready().0 { say::waiting_for_them() } else { say::rematch() };
        let can_rematch = matches!(self.phase.0, Phase::Over { .. }) && !duel.wants_new_channel();
        let interval = Interval {
            words: Some(words),
            action: can_rematch.then_some(rematch),
            names: [say::you(), self.friends_name()],
            score,
            can_review: self.can_review(),
        };
        interval.show(page);
    }
}

pub fn sign(phase: Phase) -> Option<Text> {
    Some(match phase {
        Phase::Waiting { .. } => say::sign_waiting(),
        Phase::RoundOver { outcome: Outcome::Won } => say::sign_round_won(),
        Phase::RoundOver { outcome: Outcome::Lost } => say::sign_round_lost(),
        Phase::Over { outcome: Outcome::Won, .. } => say::sign_won(),
        Phase::Over { outcome: Outcome::Lost, .. } => say::sign_lost(),
        Phase::RoundOver { .. } | Phase::Over { .. } => say::sign_draw(),
        Phase::Failed(_) => say::sign_ended(),
        _ => return None,
    })
}

fn fault(fault: Fault) -> Text {
    match fault {
        Fault::TheyShouldReload => say::they_should_reload(),
        Fault::WeShouldReload => say::we_should_reload(),
        Fault::RoomFull => say::room_full(),
        Fault::Left => say::friend_left(),
        Fault::Diverged => say::diverged(),
        Fault::SlowClock => say::slow_clock(),
        Fault::Malformed | Fault::Oversized | Fault::Flooding | Fault::Impossible => {
            say::bad_messages()
        }
    }
}
