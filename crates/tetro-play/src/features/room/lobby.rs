//! The room between matches: its link, its members and its terms.

use super::english as say;
use super::line::Setback;
use super::names::{absence, team};
use super::{NAME, RoomScreen};
use crate::context::Context;
use crate::input::Control;
use crate::page::Page;
use crate::text::{self, Text};
use crate::ui::{handicap, rules, show_key_help};
use tetro_core::Preset;
use tetro_room::{Evening, Fault, Format, Member, Phase, Presence, RACE_LINES, Refusal};

impl RoomScreen {
    /// The link is shown only once it would work.
    pub(super) fn is_inviting(&self) -> bool {
        let (room, line) = (&self.meeting.room, &self.meeting.line);
        let works = if room.is_host() {
            line.is_confirmed
        } else {
            room.me().is_some() && room.wait_for_host_ms().is_none()
        };
        self.meeting.is_connected && works && !room.evening().is_closed && !self.is_in_own_round()
    }

    pub(super) fn show_lobby(&self, page: &mut Page, context: &Context) {
        let (room, trouble) = (&self.meeting.room, self.trouble());
        let (evening, me) = (
            room.evening(),
            room.me().filter(|_| room.fault().is_none() && room.wait_for_host_ms().is_none()),
        );
        let has_rivals = evening.players().any(|it| Some(it) != me);
        page.text("privacy", context.privacy().filter(|_| self.company() == 0));
        page.text("connect", context.privacy().and(self.next_step()).map(|step| step.label()));
        page.text("status", trouble.is_none().then(|| self.status()).flatten());
        page.flag("offers-race", trouble.is_some() && self.company() == 0);
        page.text("trouble", trouble);
        page.text("delay", room.delay_ms().filter(|_| me.is_some()).map(say::delay));
        let (view, squares) = self.qr_code.clone().unwrap_or_default();
        page.data("invite", if self.is_inviting() { &self.link } else { "" });
        page.data("room", &self.meeting.line.code);
        page.data("qr-view", view);
        page.data("qr", squares);
        page.flag("in-lobby", me.is_some());
        let is_new = context.settings.games_played.get() == 0 && !context.settings.lesson_seen;
        page.flag("is-newcomer", is_new && me.is_some_and(|it| it.is_player() && it.played == 0));
        show_key_help(
            page,
            Control::all().filter(|it| is_new && it.action().is_some()),
            2,
            evening.terms.rules.hold,
            context,
        );
        page.flag("has-rivals", me.is_some() && has_rivals);
        page.data("name", context.settings.two_players.get(NAME).unwrap_or_default());
        page.number("watches", me.is_some_and(|it| it.watches).into(), 0..=1);
        page.flag("can-switch", me.is_some_and(|it| evening.has_room(!it.watches)));
        page.text(
            "ready",
            me.filter(|it| has_rivals && !it.watches && !(evening.is_in_match && it.is_ready))
                .map(|it| if it.is_ready { say::waiting_for_them() } else { say::ready() }),
        );
        page.flag("can-start-now", self.can_start_now());
        page.flag("has-door", room.is_host() && self.meeting.is_connected);
        page.number("is-closed", evening.is_closed.into(), 0..=1);
        page.flag("can-add", room.is_host() && evening.has_room(false));
        page.list("levels", 1..=tetro_bot::Opponent::LEVELS, |option, level| {
            option.data("value", level);
            option.text(
                "label",
                Text::list([level.into(), text::opponent(level)], Text::verbatim(" · ")),
            );
        });
        page.settings(context.settings.numbers());
        let is_fixed =
            evening.is_in_match || !(room.is_host() || me.is_some_and(Member::is_player));
        self.show_members(page, is_fixed);
        self.show_terms(page, is_fixed, context);
    }

    /// Whether the host could start a match that some players are not ready for.
    pub(super) fn can_start_now(&self) -> bool {
        let (room, evening) = (&self.meeting.room, self.meeting.room.evening());
        room.is_host()
            && !evening.is_in_match
            && evening.has_two_sides()
            && room.me().is_some_and(|it| it.is_ready || it.watches)
    }

    fn is_in_own_round(&self) -> bool {
        matches!(self.phase.0, Phase::Countdown(_) | Phase::Playing)
    }

    fn show_members(&self, page: &mut Page, is_fixed: bool) {
        let (room, evening) = (&self.meeting.room, self.meeting.room.evening());
        let mut members: Vec<_> = evening.members.iter().filter(|it| it.is_present()).collect();
        members.sort_by_key(|it| it.watches);
        page.list("members", members, |row, member| {
            let has_team = evening.terms.format == Format::Teams && !member.watches;
            let state = match (member.watches, member.is_ready) {
                (true, _) => Some(say::state_watching()),
                (_, is_ready) => is_ready.then(say::ready),
            };
            let wins = (member.played > 0).then(|| say::wins(member.wins));
            let about = has_team
                .then(|| team(member.team))
                .into_iter()
                .chain(wins)
                .chain(handicap::parts(member.handicap));
            row.data("id", member.id);
            row.text("name", self.name_of(member.id));
            row.text("about", Text::dotted(about));
            row.text("state", absence(member).or(state));
            row.flag("is-ready", member.is_ready && member.presence == Presence::Here);
            row.data("team", if has_team { member.team.to_string() } else { String::new() });
            row.flag("is-fixed", is_fixed || member.watches);
            row.flag("has-team", has_team && !is_fixed);
            row.flag("can-remove", room.is_host() && Some(member) != room.me());
            handicap::show(row, &member.id.to_string(), member.handicap);
        });
    }

    fn show_terms(&self, page: &mut Page, is_fixed: bool, context: &Context) {
        let terms = self.meeting.room.evening().terms;
        let about = match terms.format {
            Format::LastStanding => say::about_last_standing(),
            Format::Teams => say::about_teams(),
            Format::WinnerStays => say::about_winner_stays(),
            Format::Race => say::about_race(RACE_LINES),
        };
        page.flag("is-fixed", is_fixed);
        page.data("format", terms.format);
        page.text("about-format", about);
        page.data("first-to", terms.first_to);
        rules::show_menu(page, terms.rules, context);
        let preset = Preset::ALL.iter().copied().find(|it| it.ruleset() == terms.rules);
        page.text("about-rules", preset.map(rules::about));
    }

    /// What keeps this page from the others.
    fn trouble(&self) -> Option<Text> {
        let (room, line) = (&self.meeting.room, &self.meeting.line);
        match (room.fault().or(room.other_version()), room.refusal(), line.setback) {
            (Some(it), ..) => Some(self.about_fault(it)),
            _ if !room.is_host() && room.wait_for_host_ms().is_none() => None,
            (_, Some(Refusal::Full), _) => Some(say::room_full()),
            (_, Some(Refusal::Closed), _) => Some(say::door_closed()),
            (.., Some(Setback::SlowBroker)) => None,
            (.., Some(it)) => Some(setback(it)),
            _ if room.me().is_some() => (room.wait_for_host_ms() == Some(0)).then(say::host_gone),
            _ => line.has_waited_long().then(say::no_answer_yet),
        }
    }

    fn status(&self) -> Option<Text> {
        let (room, line, evening) =
            (&self.meeting.room, &self.meeting.line, self.meeting.room.evening());
        let is_other = |it: &&Member| Some(*it) != room.me();
        let mut others: Vec<_> = evening.players().filter(is_other).collect();
        if others.iter().any(|it| it.presence == Presence::Here) {
            others.retain(|it| it.presence == Presence::Here);
        }
        // Of several who have gone, nothing says who was the last.
        let gone = Vec::from_iter(
            evening.members.iter().filter(|it| it.computer.is_none() && !it.is_present()),
        );
        let is_calling = !room.is_host() && room.wait_for_host_ms().is_some();
        Some(match (&others[..], line.setback) {
            _ if !self.meeting.is_connected && !room.is_host() => say::invited(),
            ([], _) if !self.meeting.is_connected => return None,
            (_, Some(it)) if others.is_empty() || is_calling => setback(it),
            _ if (others.is_empty() || is_calling) && !line.is_confirmed => say::connecting(),
            _ if is_calling => say::waiting_for_host(),
            _ if evening.is_in_match => say::match_under_way(),
            ([], _) if evening.is_closed => return None,
            ([], _) => match gone[..] {
                [only] if matches!(only.presence, Presence::Left | Presence::Lost) => {
                    say::link_still_good(self.name_of(only.id))
                }
                _ => say::waiting_for_friend(),
            },
            _ if evening.terms.format == Format::Teams
                && evening.players().all(|it| it.team == others[0].team) =>
            {
                say::teams_need_players()
            }
            _ if self.company() == 0 => return None,
            ([other], _) if other.presence != Presence::Here => {
                say::out_of_touch(self.name_of(other.id))
            }
            ([other], _) if other.is_ready => say::is_ready(self.name_of(other.id)),
            ([other], _) => say::is_here(self.name_of(other.id)),
            _ => self.ready_count(),
        })
    }

    pub(super) fn about_fault(&self, fault: Fault) -> Text {
        match fault {
            Fault::TheyShouldReload => say::they_should_reload(),
            Fault::WeShouldReload => say::we_should_reload(),
            Fault::Moved => say::seat_moved(),
            Fault::Removed => say::you_were_removed(),
            Fault::HostLeft => say::host_left(self.name_of(Evening::HOST)),
            Fault::Diverged => say::diverged(),
            Fault::SlowClock => say::slow_clock(),
            Fault::Malformed | Fault::Oversized | Fault::Flooding | Fault::Impossible => {
                say::bad_messages()
            }
        }
    }

    pub(super) fn ready_count(&self) -> Text {
        let players =
            || self.meeting.room.evening().players().filter(|it| it.presence == Presence::Here);
        say::ready_count(players().filter(|it| it.is_ready).count(), players().count())
    }
}

pub fn setback(setback: Setback) -> Text {
    match setback {
        Setback::NoWebRtc => say::no_webrtc(),
        Setback::NoBroker => say::broker_down(),
        Setback::SlowBroker => say::broker_slow(),
        Setback::NoRoute => say::no_route(),
    }
}
