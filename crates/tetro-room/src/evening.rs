//! Who is in a room, what they play, and the score. The host decides all of it, and sends it whole.

use crate::{Format, Id, Member, Presence, Terms, Wish};
use serde::{Deserialize, Serialize};
use tetro_core::Seat;

/// The most players in a room, computers included.
pub const MOST_PLAYERS: usize = Seat::MOST as usize;
/// The most who watch.
pub const MOST_WATCHERS: usize = 8;
/// Past this, the scoreboard forgets the first of those who have gone.
const MOST_MEMBERS: usize = 32;

/// A room, apart from its round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evening {
    /// In the order in which they came.
    pub members: Vec<Member>,
    /// Of the match under way, or else of the next.
    pub terms: Terms,
    /// Counts the changes that Ready must be pressed again after.
    pub revision: u32,
    /// The door is closed to newcomers.
    pub is_closed: bool,
    /// Rounds follow one another by themselves.
    pub is_in_match: bool,
    /// How many rounds have been begun.
    pub rounds: u32,
}

impl Evening {
    /// The host's number.
    pub const HOST: Id = 1;

    /// The member with this number.
    pub fn member(&self, id: Id) -> Option<&Member> {
        self.members.iter().find(|it| it.id == id)
    }

    /// Those who have a player's place.
    pub fn players(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|it| it.is_player())
    }

    /// Whether there is a place for one more watcher, or for one more player.
    pub fn has_room(&self, to_watch: bool) -> bool {
        let alike = self.members.iter().filter(|it| it.is_present() && it.watches == to_watch);
        alike.count() < if to_watch { MOST_WATCHERS } else { MOST_PLAYERS }
    }

    /// Whether those who are ready make two sides.
    pub fn has_two_sides(&self) -> bool {
        let mut sides = self.ready_players().map(|it| self.side_of(it));
        sides.next().is_some_and(|first| sides.any(|other| other != first))
    }

    pub(crate) fn member_mut(&mut self, id: Id) -> Option<&mut Member> {
        self.members.iter_mut().find(|it| it.id == id)
    }

    pub(crate) fn side_of(&self, member: &Member) -> u8 {
        if self.terms.format == Format::Teams { member.team } else { member.id }
    }

    /// Gives a place to a newcomer, or to a member who had gone. With no player's place free, they watch.
    pub(crate) fn admit(
        &mut self,
        id: Option<Id>,
        watches: bool,
        first_round: u32,
    ) -> Option<&mut Member> {
        let watches = watches || !self.has_room(false);
        if !self.has_room(watches) {
            return None;
        }
        let (team, is_ready) = (self.smaller_team(), self.is_in_match && !watches);
        let id = id.unwrap_or_else(|| self.add_member(team, first_round));
        let member = self.member_mut(id)?;
        (member.presence, member.watches, member.is_ready) = (Presence::Here, watches, is_ready);
        Some(member)
    }

    pub(crate) fn grant(&mut self, id: Id, wish: Wish) -> Option<()> {
        let (revision, is_in_match) = (self.revision, self.is_in_match);
        let (has_room, team) = ([false, true].map(|it| self.has_room(it)), self.smaller_team());
        let member = self.member_mut(id)?;
        match wish {
            Wish::Name(name) => member.name = name,
            Wish::Ready(seen) => member.is_ready |= seen == revision && !member.watches,
            Wish::Unready => member.is_ready &= is_in_match,
            Wish::Watch(watches) if has_room[usize::from(watches)] && watches != member.watches => {
                (member.watches, member.team) = (watches, team);
                member.is_ready = is_in_match && !watches;
            }
            Wish::Leave => member.go(Presence::Left),
            // A host who only watches still runs the room.
            _ if is_in_match || (member.watches && id != Self::HOST) => {}
            change => self.revise(change)?,
        }
        Some(())
    }

    /// Whether a match can start with nobody left out. Those who are out of touch are not waited for.
    pub(crate) fn is_everyone_ready(&self) -> bool {
        let here = || self.players().filter(|it| it.presence == Presence::Here);
        here().any(|it| it.computer.is_none()) && here().count() > 1 && here().all(|it| it.is_ready)
    }

    /// Whoever is out of touch is left out, until they say again that they are ready.
    pub(crate) fn start_match(&mut self) {
        self.is_in_match = true;
        for member in &mut self.members {
            (member.score, member.is_champion) = (0, false);
            member.is_ready &= member.presence == Presence::Here;
        }
    }

    /// Counts a new round, and returns who plays it.
    pub(crate) fn deal(&mut self, last_winners: &[Id]) -> Vec<Member> {
        let mut seated: Vec<_> = self.ready_players().cloned().collect();
        if self.terms.format == Format::WinnerStays {
            seated.sort_by_key(|it| (!last_winners.contains(&it.id), it.last_round));
            seated.truncate(2);
        }
        self.rounds += 1;
        for member in
            self.members.iter_mut().filter(|it| seated.iter().any(|seat| seat.id == it.id))
        {
            (member.played, member.last_round) = (member.played + 1, self.rounds);
        }
        seated
    }

    /// Scores a round, which may end the match.
    pub(crate) fn score(&mut self, winners: &[Id]) {
        for member in self.members.iter_mut().filter(|it| winners.contains(&it.id)) {
            (member.score, member.wins) = (member.score.saturating_add(1), member.wins + 1);
        }
        if self.members.iter().any(|it| it.score >= self.terms.first_to) {
            self.end_match(|it| winners.contains(&it.id));
        }
    }

    pub(crate) fn end_match(&mut self, is_champion: impl Fn(&Member) -> bool) {
        self.members.iter_mut().for_each(|it| it.is_champion = is_champion(it));
        self.is_in_match = false;
        self.ask_again();
    }

    fn ready_players(&self) -> impl Iterator<Item = &Member> {
        self.players()
            .filter(|it| it.is_ready && (self.is_in_match || it.presence == Presence::Here))
    }

    fn smaller_team(&self) -> u8 {
        u8::from(2 * self.players().filter(|it| it.team == 1).count() < self.players().count())
    }

    fn add_member(&mut self, team: u8, first_round: u32) -> Id {
        self.members
            .retain(|it| it.is_present() || it.played > 0 || it.presence == Presence::Removed);
        let is_forgotten = |it: &Member| !it.is_present() && it.last_round < self.rounds.max(1);
        if self.members.len() >= MOST_MEMBERS
            && let Some(index) = self.members.iter().position(is_forgotten)
        {
            self.members.remove(index);
        }
        let id = (Self::HOST..).find(|&id| self.member(id).is_none()).expect("members are few");
        self.members.push(Member {
            id,
            team,
            first_round,
            presence: Presence::Left,
            ..Member::default()
        });
        id
    }

    fn revise(&mut self, change: Wish) -> Option<()> {
        let before = self.clone();
        match change {
            Wish::Format(format) => self.terms.format = format,
            Wish::FirstTo(wins) if Terms::LENGTHS.contains(&wins) => self.terms.first_to = wins,
            Wish::Rules(rules) => self.terms.rules = rules,
            Wish::Handicap(id, burden, value) => self.member_mut(id)?.handicap.set(burden, value),
            Wish::Team(id, team @ 0..=1) => self.member_mut(id)?.team = team,
            _ => {}
        }
        (*self != before).then(|| self.ask_again())
    }

    fn ask_again(&mut self) {
        self.revision = self.revision.wrapping_add(1);
        self.members
            .iter_mut()
            .for_each(|it| it.is_ready = it.computer.is_some() && it.is_present());
    }
}
