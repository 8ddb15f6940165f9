//! The other seats' wells: small beside the player's own, or all at one size for whoever watches.

use super::english as say;
use super::{RoomScreen, View};
use crate::context::Context;
use crate::page::Page;
use crate::scene::{self, Motion, Picture};
use crate::text::Text;
use tetro_core::{Event, Game, Playhead, Seat};
use tetro_room::{Format, RACE_LINES, Round, Well};

/// A well is shown a little behind what has come, so that batches play evenly. Any further behind than this, it jumps.
const MOST_BEHIND_MS: u32 = 300;
/// How long an attack is named on the well that it hit.
const HIT_MS: u32 = 1500;
/// A small well has room for so many letters of a name.
const SHORT_NAME: usize = 4;

/// The wells whose every move is shown.
#[derive(Default)]
pub struct Wells {
    by_seat: [Option<(Playhead, Motion)>; Seat::MOST as usize],
    shown_at: u64,
}

impl Wells {
    pub fn game(&self, seat: usize) -> Option<&Game> {
        Some(self.by_seat[seat].as_ref()?.0.run().player())
    }

    pub fn is_moving(&self, now: u64) -> bool {
        self.by_seat.iter().flatten().any(|(playhead, motion)| {
            let is_behind = playhead.run().ending().is_none()
                && playhead.run().clock() < playhead.replay().clock();
            is_behind || motion.idle_ms(now, playhead.run().player(), false).is_some()
        })
    }

    /// Plays on by the page time that has passed, takes up what has come meanwhile, and returns what happened.
    pub fn advance(
        &mut self,
        round: Option<&Round>,
        is_shown: impl Fn(usize) -> bool,
        context: &Context,
    ) -> Vec<Event> {
        let passed = context.now - std::mem::replace(&mut self.shown_at, context.now);
        let mut happened = Vec::new();
        for (seat, shown) in self.by_seat.iter_mut().enumerate() {
            let latest = round
                .and_then(|it| it.wells.get(seat))
                .filter(|_| is_shown(seat))
                .map(Well::replay);
            if let (Some((playhead, motion)), Some(latest)) = (shown.as_mut(), latest) {
                let even = playhead
                    .replay()
                    .clock()
                    .min(playhead.run().clock() + passed.min(MOST_BEHIND_MS.into()) as u32);
                if playhead.follow(latest) {
                    let events =
                        playhead.play_to(even.max(latest.clock().saturating_sub(MOST_BEHIND_MS)));
                    let events: Vec<_> =
                        events.into_iter().map(|(_, event)| (Seat::OPPONENT, event)).collect();
                    motion.follow(&events, context.now, context.appearance().liveliness);
                    happened.extend(events.into_iter().map(|(_, event)| event));
                    continue;
                }
            }
            *shown = latest.map(|replay| {
                let mut playhead = Playhead::new(replay.clone());
                playhead.seek(u32::MAX);
                (playhead, Motion::default())
            });
        }
        happened
    }
}

impl RoomScreen {
    /// In a round of two, the other seat. The stage shows it as it does any rival.
    pub(super) fn only_rival(&self) -> Option<usize> {
        let room = &self.meeting.room;
        room.seat()
            .filter(|_| room.round().is_some_and(|it| it.wells.len() == 2))
            .map(|seat| 1 - seat)
    }

    /// A small well shows only what has locked, so it is drawn once for each piece.
    pub(super) fn draw_tile(&self, tile: usize, context: &Context) -> Option<Picture> {
        let (seat, appearance) = (*self.tiles().get(tile)?, &context.appearance());
        let well = &self.meeting.room.round()?.wells[seat];
        Some(match &self.wells.by_seat[seat] {
            Some((playhead, motion)) => scene::well(
                playhead.run().player(),
                Seat::OPPONENT,
                motion,
                context.now,
                appearance,
            ),
            None => scene::well_alone(well.game(), &Motion::default(), context.now, appearance),
        })
    }

    pub(super) fn show_crowd(&self, page: &mut Page, context: &Context) {
        let (room, tiles) = (&self.meeting.room, self.tiles());
        let target = room.round().zip(room.seat()).and_then(|(round, seat)| round.target_of(seat));
        let aim =
            target.filter(|_| !tiles.is_empty()).map(|seat| say::you_attack(self.seats_name(seat)));
        let score = self.only_rival().map(|_| self.score().map(|it| it.to_string()).join(" – "));
        let delay = room.delay_ms().filter(|_| tiles.is_empty()).map(say::delay);
        page.text(
            "split",
            Text::list(
                [score.map(Text::Verbatim), aim, delay].into_iter().flatten(),
                Text::verbatim("\n"),
            ),
        );
        page.data("crowd", if tiles.is_empty() { String::new() } else { tiles.len().to_string() });
        self.show_tiles(page, |row, round, seat| {
            let name = context.words(&self.short_name(seat));
            row.data("name", name.chars().take(SHORT_NAME).collect::<String>());
            row.text("whole-name", self.seats_name(seat));
            row.flag("target", target == Some(seat));
            row.flag("threat", room.seat().is_some() && round.target_of(seat) == room.seat());
        });
    }

    pub(super) fn show_watching(&self, page: &mut Page) {
        page.data("crowd", self.tiles().len());
        self.show_tiles(page, |row, round, seat| {
            let well = &round.wells[seat];
            let lines = (round.format == Format::Race).then(|| {
                Text::verbatim(format!(
                    "{}/{RACE_LINES}",
                    well.game().stats().lines.min(RACE_LINES)
                ))
            });
            row.text("name", self.seats_name(seat));
            row.text(
                "aim",
                lines.or(round.target_of(seat).map(|it| say::aims_at(self.seats_name(it)))),
            );
            row.text("about", self.about_seat(well));
            row.flag("won", round.winners().contains(&well.member));
        });
        self.show_scoreboard(page, true);
        self.show_actions(page);
        page.text("heading", self.heading_for_all());
        page.flag("can-skip", self.can_skip());
    }

    fn show_tiles(&self, page: &mut Page, show_more: impl Fn(&mut Page, &Round, usize)) {
        let round = self.meeting.room.round();
        let tiles = self
            .tiles()
            .into_iter()
            .enumerate()
            .filter_map(|(tile, seat)| Some((tile, round?, seat)));
        page.list("tiles", tiles, |row, (tile, round, seat)| {
            let well = &round.wells[seat];
            let is_running = well.is_in_play() && !round.is_over();
            let hit = well
                .last_hit
                .filter(|it| is_running && well.game().clock() < it.at.saturating_add(HIT_MS));
            row.data("slot", format!("seat {tile}"));
            row.data(
                "team",
                if round.format == Format::Teams { well.side.to_string() } else { String::new() },
            );
            row.flag("idle", well.game().ending().is_some() || (is_running && well.is_stopped));
            row.text("hit", hit.map(|it| Text::verbatim(format!("+{}", it.rows))));
            show_more(row, round, seat);
        });
    }

    /// The seats that are on show as tiles.
    fn tiles(&self) -> Vec<usize> {
        let room = &self.meeting.room;
        let seats = 0..room.round().map_or(0, |round| round.wells.len());
        match self.view() {
            View::Watching => seats.collect(),
            _ => seats
                .filter(|&seat| Some(seat) != room.seat() && self.only_rival().is_none())
                .collect(),
        }
    }
}
