//! What is said between rounds and while they wait, and the scoreboard.

use super::RoomScreen;
use super::english as say;
use super::lobby::setback;
use super::names::{format_name, team};
use crate::page::Page;
use crate::text::Text;
use std::cmp::Reverse;
use tetro_room::{Doubt, Fault, Format, Id, Member, Outcome, Phase, Presence};

impl RoomScreen {
    /// The card over the player's own well.
    pub(super) fn show_standing(&self, page: &mut Page) {
        let (room, rival) = (&self.meeting.room, self.only_rival());
        let is_duel = rival.is_some()
            && room.evening().members.iter().filter(|it| it.played > 0).count() == 2;
        let (name, [ours, theirs]) = (rival.map(|seat| self.seats_name(seat)), self.score());
        page.text(
            "match-score",
            say::match_score(say::you(), ours, theirs, name.unwrap_or_default()),
        );
        page.flag("is-duel", is_duel);
        self.show_scoreboard(
            page,
            !is_duel || room.round().is_some_and(|it| it.number > it.place.1),
        );
        self.show_actions(page);
    }

    /// What the card and the view of every well have in common.
    pub(super) fn show_actions(&self, page: &mut Page) {
        let room = &self.meeting.room;
        let can_rematch = self.phase.0 == Phase::Over
            && self.is_in_touch()
            && room.evening().players().count() > 1;
        let rematch = room.me().filter(|me| can_rematch && me.is_player());
        // Where the winner stays on, the next match may be between others.
        let is_new_game = self.have_terms_changed()
            || (room.evening().terms.format == Format::WinnerStays
                && room.evening().players().count() > 2);
        let rematch = rematch.map(|me| match (me.is_ready, is_new_game) {
            (true, _) => say::waiting_for_them(),
            (_, true) => say::ready(),
            _ => say::rematch(),
        });
        let joins = room.me().filter(|me| {
            room.evening().is_in_match && me.is_player() && !me.is_ready && self.is_in_touch()
        });
        let words: Vec<_> = self.words().into_iter().flatten().collect();
        page.text("round-words", Text::list(words, say::between_sentences()));
        page.text(
            "round-action",
            rematch.or(joins.map(|_| say::ready())).or(room.is_paused().then(say::resume)),
        );
        page.text(
            "connect",
            self.next_step()
                .filter(|_| self.meeting.is_connected || !room.is_host())
                .map(|it| it.label()),
        );
        page.flag("can-start-now", self.can_start_now());
        page.flag("can-report", self.can_report());
        page.flag("has-members", self.is_in_touch());
    }

    /// Everyone who has played or will, by the rounds that they have won.
    pub(super) fn show_scoreboard(&self, page: &mut Page, is_shown: bool) {
        let (room, evening) = (&self.meeting.room, self.meeting.room.evening());
        let mut members: Vec<_> = evening
            .members
            .iter()
            .filter(|it| is_shown && (it.played > 0 || it.is_player()))
            .collect();
        members.sort_by_key(|it| Reverse(it.wins));
        page.flag("has-scoreboard", is_shown);
        page.list("scoreboard", members, |row, member| {
            let marks = (0..evening.terms.first_to.min(5))
                .map(|round| if round < member.score { '●' } else { '○' });
            row.text("name", self.name_of(member.id));
            row.data(
                "marks",
                marks
                    .filter(|_| evening.terms.first_to > 1 && member.is_player())
                    .collect::<String>(),
            );
            row.text("wins", member.wins);
            row.flag("is-me", Some(member) == room.me());
            row.flag("has-gone", !member.is_present());
        });
    }

    /// The rounds of this match that the player has won, and their only rival.
    pub(super) fn score(&self) -> [u8; 2] {
        let room = &self.meeting.room;
        let of = |seat: Option<usize>| {
            room.evening().member(room.round()?.wells[seat?].member).map(|it| it.score)
        };
        [room.seat(), self.only_rival()].map(|seat| of(seat).unwrap_or(0))
    }

    /// For a player with a seat, in block letters.
    pub(super) fn heading(&self) -> Option<Text> {
        let room = &self.meeting.room;
        let has_champion = room.evening().members.iter().any(|it| it.is_champion);
        Some(match (self.phase.0, room.round()?.outcome(room.seat()?)) {
            _ if room.is_paused() => say::sign_paused(),
            (Phase::Waiting, _) => say::sign_waiting(),
            (Phase::RoundOver, Some(Outcome::Won)) => say::sign_round_won(),
            (Phase::RoundOver, Some(Outcome::Drawn)) => say::sign_draw(),
            (Phase::RoundOver, _) => say::sign_round_lost(),
            (Phase::Over, _) if room.me()?.is_champion => say::sign_won(),
            (Phase::Over, _) if has_champion => say::sign_lost(),
            _ => say::sign_ended(),
        })
    }

    /// Over the view of every well.
    pub(super) fn heading_for_all(&self) -> Option<Text> {
        let round = self.meeting.room.round()?;
        self.winner().or(Some(Text::dotted([format_name(round.format), say::round(round.place.1)])))
    }

    /// Whether the next match would be of another kind than the last round.
    fn have_terms_changed(&self) -> bool {
        let (room, terms) = (&self.meeting.room, self.meeting.room.evening().terms);
        room.round().is_some_and(|it| {
            (it.format, it.wells[0].replay().setup().ruleset) != (terms.format, terms.rules)
        })
    }

    fn is_in_touch(&self) -> bool {
        let room = &self.meeting.room;
        room.fault().is_none() && room.wait_for_host_ms().is_none()
    }

    /// Who has won the match, or else the round.
    fn winner(&self) -> Option<Text> {
        let (evening, round) = (self.meeting.room.evening(), self.meeting.room.round()?);
        let name = |id: Id| match round.format {
            Format::Teams => Some(team(round.wells[round.seat_of(id)?].side)),
            _ => Some(self.name_of(id)),
        };
        match self.phase.0 {
            Phase::Over => {
                name(evening.members.iter().find(|it| it.is_champion)?.id).map(say::match_goes_to)
            }
            Phase::RoundOver => name(*round.winners().first()?).map(say::round_goes_to),
            _ => None,
        }
    }

    fn words(&self) -> Vec<Option<Text>> {
        let (room, line) = (&self.meeting.room, &self.meeting.line);
        let Some(round) = room.round() else { return Vec::new() };
        let seated = || round.wells.iter().filter_map(|well| room.evening().member(well.member));
        let is_named = self.view() == super::View::Card && self.only_rival().is_none();
        let has_won = room.me().is_some_and(|me| round.winners().contains(&me.id));
        let winner =
            self.winner().filter(|_| is_named && (!has_won || round.format == Format::Teams));
        let parted = room.fault().map(|it| self.about_fault(it)).or_else(|| {
            let causes = [say::host_gone()].into_iter().chain(line.setback.map(setback));
            (room.wait_for_host_ms() == Some(0))
                .then(|| Text::list(causes, say::between_sentences()))
        });
        match self.phase.0 {
            _ if room.is_paused() => Vec::new(),
            Phase::Waiting => {
                let away = seated().find_map(|it| {
                    if let Presence::Away(seconds) = it.presence {
                        Some(u64::from(seconds))
                    } else {
                        None
                    }
                });
                let seconds = room.wait_for_host_ms().map(|ms| ms.div_ceil(1000)).or(away);
                let successor = room.successor().map(|id| say::caller_may_be(self.name_of(id)));
                vec![seconds.map(say::waiting_seconds), line.setback.map(setback), successor]
            }
            Phase::Watching if room.seat().is_none() => {
                vec![room.me().filter(|me| me.is_ready).map(|_| say::your_turn_comes())]
            }
            Phase::Watching if parted.is_none() => vec![self.is_out.then(say::you_are_out)],
            Phase::RoundOver => vec![winner, Some(say::next_round())],
            Phase::Over => {
                let doubt = round.abandoned().flatten().map(|doubt| match doubt {
                    Doubt::NoBroker => say::undecided_broker(),
                    Doubt::NoRoute => say::undecided_route(),
                });
                let news = self
                    .only_rival()
                    .and_then(|seat| room.evening().member(round.wells[seat].member));
                let news = news
                    .and_then(|rival| self.news_of(rival))
                    .filter(|_| doubt.is_none() && room.fault() != Some(Fault::HostLeft));
                let was_away = room.seat().is_some_and(|it| {
                    round.is_forfeit(it) && round.outcome(it) == Some(Outcome::Lost)
                });
                let ready = (self.company() > 0
                    && room.evening().players().count() > 2
                    && self.is_in_touch())
                .then(|| self.ready_count());
                vec![
                    winner,
                    doubt,
                    (was_away && room.fault().is_none()).then(say::you_were_away),
                    (self.have_terms_changed() && self.is_in_touch()).then(say::terms_changed),
                    parted.or(ready).or(news),
                ]
            }
            _ => vec![parted],
        }
    }

    fn news_of(&self, rival: &Member) -> Option<Text> {
        let name = self.name_of(rival.id);
        Some(match rival.presence {
            Presence::Here if rival.is_ready && rival.computer.is_none() => {
                say::wants_rematch(name)
            }
            Presence::Here => return None,
            Presence::Away(_) => say::out_of_touch(name),
            Presence::Lost => say::was_away(name),
            Presence::Dropped => say::was_dropped(name),
            Presence::Left | Presence::Removed => say::has_left(name),
        })
    }
}
