//! Watching a replay.

pub mod english;

use crate::context::Context;
use crate::modes::can_race;
use crate::page::Page;
use crate::session::Viewer;
use crate::text::{self, Text, clock};
use crate::ui::{
    Activity, Direction, KeyPress, Next, Play, Route, Screen, Source, Stage, commands,
    place_of_game, screen_of, seen_from,
};
use english as say;
use tetro_core::Replay;
use tetro_store::{Fields, Record, Reply};

commands! {
    enum Command {
        "review" => Review,
        "run" => Run,
        "speed" => Speed,
        "race" => Race,
        "other-side" => OtherSide,
        "report" => Report,
        "step" => Step(Direction),
        "seek" => Seek(u32),
    }
}

pub fn open(place: &Fields, context: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match screen_of(place) {
        "replay" => Box::new(ReplayScreen::restore(place, context)?),
        _ => return None,
    })
}

pub struct ReplayScreen {
    viewer: Viewer,
    /// The record of the seat that is watched.
    record: Record,
    seat: usize,
    /// The game as it was opened, from its first seat.
    opened: (Replay, Record),
}

impl ReplayScreen {
    pub fn new(record: Record, replay: Replay, context: &Context) -> Self {
        let opened = (replay.clone(), record.clone());
        Self { viewer: Viewer::new(replay, context.now), record, seat: 0, opened }
    }

    pub fn restore(place: &Fields, context: &Context) -> Option<Self> {
        let mut screen = Self::new(Record::read(place)?, place.parsed("replay")?, context);
        if let Some(seat @ 1..) = place.parsed("seat") {
            screen.take_seat(seat, context)?;
        }
        screen.viewer.seek(place.parsed("at")?);
        Some(screen)
    }

    fn take_seat(&mut self, seat: usize, context: &Context) -> Option<()> {
        let (replay, record) = seen_from(seat, &self.opened.0, &self.opened.1)?;
        (self.viewer, self.record, self.seat) = (Viewer::new(replay, context.now), record, seat);
        Some(())
    }

    fn watched(&self) -> Stage<'_> {
        let is_players = self.opened.1.is_own() && self.seat + 1 == self.viewer.run().games().len();
        let rivals_name = self.record.name_of(1).map(Text::verbatim).or(is_players.then(say::you));
        Stage { rivals_name, ..Stage::scored(Source::Watched(&self.viewer)) }
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        let viewer = &mut self.viewer;
        match command {
            Command::Run => viewer.toggle(context.now),
            Command::Speed => viewer.change_speed(context.now),
            Command::Step(Direction::On) => viewer.step_on(),
            Command::Step(Direction::Back) => viewer.step_back(),
            Command::Seek(time) => viewer.seek(time),
            Command::Race => return Play::race(viewer.replay().clone()).map(Next::Start),
            Command::OtherSide => {
                let next = (self.seat + 1) % viewer.run().games().len();
                self.take_seat(next, context)?
            }
            Command::Report => {
                let (replay, record) = (viewer.replay().clone(), self.record.clone());
                return viewer
                    .run()
                    .opponent()
                    .map(|_| Next::Push(Route::Report(replay.into(), record)));
            }

            Command::Review => {
                return Some(Next::Push(Route::Review(
                    viewer.replay().clone().into(),
                    self.record.clone(),
                )));
            }
        }
        Some(Next::Stay)
    }
}

impl Screen for ReplayScreen {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn show(&self, page: &mut Page, context: &Context) {
        let viewer = &self.viewer;
        self.watched().show_with_figures(page, context);
        page.text(
            "title",
            Text::dotted([context.title(&self.record), text::outcome(&self.record)]),
        );
        page.number("scrub", viewer.time(), 0..=viewer.length());
        page.text("position", say::position(clock(viewer.time(), 0), clock(viewer.length(), 0)));
        page.text("run", if viewer.is_playing() { say::pause() } else { say::play() });
        page.data("speed", viewer.speed_label());
        page.flag("has-other-side", viewer.run().opponent().is_some());
        page.list("more-seats", 2..viewer.run().games().len(), |row, seat| {
            row.data("slot", format!("seat {seat}"))
        });
        page.flag("can-race", can_race(viewer.replay().setup()));
    }

    fn command(&mut self, words: &str, context: &mut Context) -> Option<Next> {
        self.obey(words.parse().ok()?, context)
    }

    fn key(&mut self, key: &KeyPress, context: &mut Context) -> Option<Next> {
        self.obey(key.browsing(Command::Step, Command::Seek)?, context)
    }

    fn update(&mut self, context: &mut Context) {
        let events = self.viewer.advance(context.now, context.appearance().liveliness);
        context.sound_events(&events, self.viewer.run().player());
    }

    fn idle_ms(&self, context: &Context) -> Option<u64> {
        self.viewer.idle_ms(context.now)
    }

    fn activity(&self) -> Activity {
        if self.viewer.is_playing() { Activity::Watching } else { Activity::Still }
    }

    fn suspend(&mut self, _: &mut Context) {
        self.viewer.pause();
    }

    fn place(&self) -> Fields {
        place_of_game("replay", &self.opened.1, &self.opened.0)
            .with("at", Some(self.viewer.time()))
            .with("seat", Some(self.seat))
    }

    /// A link to one of the player's own games is no friend's.
    fn stored(&mut self, reply: &Reply, _: &mut Context) -> Next {
        if let Reply::OwnGame(game) = reply
            && game.replay.as_ref().is_some_and(|it| it.continues(&self.opened.0))
        {
            self.opened.1.source = game.record.source;
            if self.seat == 0 {
                self.record.source = game.record.source;
            }
        }
        Next::Stay
    }

    fn stage(&self) -> Option<Stage<'_>> {
        Some(self.watched())
    }
}
