//! What members, seats and kinds of game are called.

use super::RoomScreen;
use super::english as say;
use crate::text::{self, English, Text};
use crate::ui::{SeatState, handicap};
use tetro_room::{Evening, Format, Id, Member, Presence, Well};

impl RoomScreen {
    /// Of two people, one with no name is just the friend.
    pub(super) fn name_of(&self, id: Id) -> Text {
        let (room, evening) = (&self.meeting.room, self.meeting.room.evening());
        let counts =
            |it: &Member| it.computer.is_none() && (it.presence == Presence::Here || it.played > 0);
        match evening.member(id) {
            Some(member) if !member.name.as_str().is_empty() || member.computer.is_some() => {
                public_name(member, evening)
            }
            member if member == room.me() => say::you(),
            _ if evening
                .members
                .iter()
                .filter(|&it| Some(it) != room.me() && it.id != id)
                .all(|it| !counts(it)) =>
            {
                say::friend()
            }
            _ => say::player_number(id),
        }
    }

    pub(super) fn seats_name(&self, seat: usize) -> Text {
        self.seats_member(seat).map_or(Text::default(), |member| self.name_of(member.id))
    }

    /// Its first letters must tell it from the others.
    pub(super) fn short_name(&self, seat: usize) -> Text {
        let (evening, name) = (self.meeting.room.evening(), self.seats_name(seat));
        match self.seats_member(seat).filter(|_| name != say::friend()) {
            Some(member)
                if member.name.as_str().is_empty()
                    && (member.computer.is_none() || has_twin(member, evening)) =>
            {
                number(member)
            }
            _ => name,
        }
    }

    /// For Records, which says "You" and a lone rival's "Friend" by itself, in any language.
    pub(super) fn kept_name(&self, seat: usize) -> Option<Text> {
        let room = &self.meeting.room;
        let is_duel = room.seat().is_some() && room.round()?.wells.len() == 2;
        Some(self.seats_name(seat))
            .filter(|name| *name != say::you() && !(is_duel && *name == say::friend()))
    }

    /// Whether its player is there, or else their handicap.
    pub(super) fn about_seat(&self, well: &Well) -> Text {
        let Some(member) = self.meeting.room.evening().member(well.member) else {
            return Text::default();
        };
        absence(member).unwrap_or_else(|| Text::dotted(handicap::parts(member.handicap)))
    }

    /// For `window.tetro`: the latest round's seats, or before any the players.
    pub(super) fn seats(&self) -> Vec<SeatState> {
        let (room, evening) = (&self.meeting.room, self.meeting.room.evening());
        let seat = |member: &Member, alive, placed| SeatState {
            name: public_name(member, evening).in_language(&English),
            alive,
            placed,
        };
        let of_well = |well: &Well| {
            Some(seat(
                evening.member(well.member)?,
                well.game().ending().is_none(),
                well.game().stats().placed,
            ))
        };
        match room.round() {
            Some(round) => round.wells.iter().filter_map(of_well).collect(),
            None => evening.players().map(|member| seat(member, true, 0)).collect(),
        }
    }

    fn seats_member(&self, seat: usize) -> Option<&Member> {
        let room = &self.meeting.room;
        room.evening().member(room.round()?.wells.get(seat)?.member)
    }
}

pub fn team(team: u8) -> Text {
    if team == 0 { say::team_amber() } else { say::team_blue() }
}

/// `None` for a member who is there.
pub fn absence(member: &Member) -> Option<Text> {
    match member.presence {
        Presence::Here => None,
        Presence::Away(seconds) => Some(say::state_away(say::seconds(seconds))),
        _ => Some(say::state_gone()),
    }
}

/// The same on every page.
fn public_name(member: &Member, evening: &Evening) -> Text {
    match (member.computer, member.name.as_str()) {
        (Some(level), _) => {
            let name = text::opponent(level.clamp(1, tetro_bot::Opponent::LEVELS));
            Text::list(
                [name].into_iter().chain(has_twin(member, evening).then(|| number(member))),
                Text::verbatim(" "),
            )
        }
        (None, "") => say::player_number(member.id),
        (None, name) => Text::verbatim(name),
    }
}

fn has_twin(computer: &Member, evening: &Evening) -> bool {
    evening.members.iter().any(|it| it.id != computer.id && it.computer == computer.computer)
}

fn number(member: &Member) -> Text {
    Text::verbatim(format!("#{}", member.id))
}

pub fn format_name(format: Format) -> Text {
    match format {
        Format::LastStanding => say::last_standing(),
        Format::Teams => say::two_teams(),
        Format::WinnerStays => say::winner_stays(),
        Format::Race => say::format_race(),
    }
}
