//! A room, from the invitation to the last rematch. `tetro-room` keeps its pages agreed; this plays
//! the page's seats, shows the others, and keeps each round.

mod code;
mod commands;
mod computer;
pub mod english;
mod keeping;
mod line;
mod lobby;
mod names;
mod playing;
mod standing;
mod wells;

use crate::context::Context;
use crate::input::{KeyGuard, confirms};
use crate::page::Page;
use crate::scene::{Picture, Slot};
use crate::session::{Countdown, Session};
use crate::text::Text;
use crate::thinking::{Answer, Job};
use crate::ui::{
    Activity, Invitation, KeyPress, MATCH, Next, Raw, Screen, Sign, Snapshot, Source, Stage, place,
    screen_of, show_legend,
};
use computer::Computer;
use english as say;
use keeping::Meeting;
use tetro_room::{Id, Phase, Turn};
use tetro_store::Fields;
use wells::Wells;

/// The setting that holds the player's name.
const NAME: &str = "friend.name";
/// A second Back or Remove within this time confirms the first.
const ASKING_MS: u64 = 4000;

pub fn open(place: &Fields, context: &mut Context) -> Option<Box<dyn Screen>> {
    let saved = context.storage.tabs_match().filter(|_| screen_of(place) == MATCH)?;
    meet(&Invitation::Resumed(saved), context)
}

/// The room that an invitation leads to. If there is none, a notice says why.
pub fn meet(invitation: &Invitation, context: &mut Context) -> Option<Box<dyn Screen>> {
    let meeting = Meeting::of(invitation, context).map_err(|reason| context.notify(reason)).ok()?;
    let mut screen = RoomScreen::new(meeting, context);
    // The screen that this one replaces reads the tab as it closes, to tell whether it is leaving.
    screen.keep_up(context);
    Some(Box::new(screen))
}

pub struct RoomScreen {
    /// Tells this screen from another that opens the same link in the tab.
    id: u64,
    meeting: Meeting,
    /// The player's game in the latest round, and its turn while it runs.
    session: Option<Session>,
    turn: Option<Turn>,
    countdown: Option<Countdown>,
    computers: Vec<Computer>,
    wells: Wells,
    /// The phase that was last acted on, and since when it has been so.
    phase: (Phase, u64),
    /// The player is out, and has had a moment to see it.
    is_out: bool,
    /// The player has gone from this round to the list of members.
    has_left_round: Option<u32>,
    guard: KeyGuard,
    asked_to_leave: Option<u64>,
    asked_to_remove: Option<(Id, u64)>,
    link: String,
    qr_code: Option<(String, String)>,
}

/// Which of the room's sections is on show.
#[derive(Clone, Copy, PartialEq)]
enum View {
    Lobby,
    /// The player's own well, with the others beside it.
    Well,
    /// A card over that.
    Card,
    /// Every well at one size.
    Watching,
}

impl RoomScreen {
    fn new(meeting: Meeting, context: &Context) -> Self {
        let link = meeting.line.code.link(&*context.host);
        Self {
            id: context.host.random(),
            meeting,
            session: None,
            turn: None,
            countdown: None,
            computers: Vec::new(),
            wells: Wells::default(),
            phase: (Phase::Connecting, context.now),
            is_out: false,
            has_left_round: None,
            guard: KeyGuard::new(0),
            asked_to_leave: None,
            asked_to_remove: None,
            qr_code: context.host.address().and_then(|_| code::qr_code(&link)),
            link,
        }
    }

    fn view(&self) -> View {
        match self.phase.0 {
            Phase::Connecting | Phase::Lobby => View::Lobby,
            Phase::Countdown(_) | Phase::Playing => View::Well,
            _ if self.has_gone_to_lobby() => View::Lobby,
            _ if self.session.is_none() => View::Watching,
            Phase::Watching | Phase::Waiting if self.is_out => View::Watching,
            Phase::Watching => View::Well,
            _ => View::Card,
        }
    }

    fn has_gone_to_lobby(&self) -> bool {
        self.meeting.room.round().is_some_and(|round| self.has_left_round == Some(round.number))
    }

    fn is_under_way(&self) -> bool {
        !matches!(self.phase.0, Phase::Connecting | Phase::Lobby | Phase::Over | Phase::BrokenOff)
    }

    /// How many other people are in the room.
    fn company(&self) -> usize {
        let room = &self.meeting.room;
        room.evening()
            .members
            .iter()
            .filter(|it| it.is_present() && it.computer.is_none() && Some(*it) != room.me())
            .count()
    }

    /// With nobody else to keep waiting, a match can be paused.
    fn can_pause(&self) -> bool {
        let room = &self.meeting.room;
        self.is_under_way() && room.is_host() && self.company() == 0 && !room.is_paused()
    }

    /// What Back would cost, if that is worth asking twice.
    fn cost_of_leaving(&self) -> Option<Text> {
        let room = &self.meeting.room;
        match self.company() {
            0 => None,
            2.. if room.is_host() => Some(say::leaving_closes()),
            _ => (self.is_under_way() && (room.is_host() || room.me()?.is_player()))
                .then(say::leave_again),
        }
    }

    fn show_well(&self, stage: &Stage, page: &mut Page, context: &Context) {
        stage.show_with_figures(page, context);
        show_legend(page, stage.run().player(), |control| control.action().is_some(), context);
        page.text("title", if self.company() > 0 { say::versus_friend() } else { say::versus() });
        page.flag("live", self.company() > 0);
        page.flag("covered", self.view() == View::Card);
        page.flag("show-buttons", context.settings.buttons);
        self.show_crowd(page, context);
        self.show_standing(page);
    }
}

impl Screen for RoomScreen {
    fn name(&self) -> &'static str {
        match (self.view(), self.phase.0) {
            (View::Lobby, _) => "friend",
            (View::Watching, _) => "watching",
            (View::Card, _) => "round",
            (View::Well, Phase::Countdown(_)) => "countdown",
            (View::Well, _) => "playing",
        }
    }

    fn show(&self, page: &mut Page, context: &Context) {
        match (self.view(), self.stage()) {
            (View::Watching, _) => self.show_watching(page),
            (_, Some(stage)) => self.show_well(&stage, page, context),
            (_, None) => self.show_lobby(page, context),
        }
    }

    fn command(&mut self, words: &str, context: &mut Context) -> Option<Next> {
        self.obey(words.parse().ok()?, context)
    }

    fn key(&mut self, key: &KeyPress, context: &mut Context) -> Option<Next> {
        (self.is_guarded() && self.guard.swallows(key.control, context.now)).then_some(Next::Stay)
    }

    fn place(&self) -> Fields {
        place(MATCH)
    }

    fn intercept(&mut self, raw: Raw, context: &mut Context) -> bool {
        match raw {
            Raw::Tap { is_touch: true } => {
                self.is_guarded() && self.guard.swallows_touch(context.now)
            }
            Raw::Network(news) if self.meeting.is_connected => {
                self.meeting.line.hear(news, &mut self.meeting.room, context);
                true
            }
            _ => false,
        }
    }

    fn depth(&self) -> usize {
        1 + usize::from(self.has_gone_to_lobby())
            + usize::from(self.can_pause() || self.view() == View::Well)
    }

    fn back(&mut self, context: &mut Context) -> Next {
        let asked = self.asked_to_leave.filter(|&at| context.now < at + ASKING_MS);
        if self.has_gone_to_lobby() {
            self.has_left_round = None;
        } else if self.can_pause() {
            self.pause(context);
        } else if let Some(cost) =
            self.cost_of_leaving().filter(|_| !asked.is_some_and(|at| confirms(at, context.now)))
        {
            self.asked_to_leave = asked.or(Some(context.now));
            context.notify(cost);
        } else {
            return Next::Pop;
        }
        Next::Stay
    }

    fn update(&mut self, context: &mut Context) {
        self.play(context);
    }

    fn idle_ms(&self, context: &Context) -> Option<u64> {
        let Meeting { room, line, is_connected, .. } = &self.meeting;
        let deadlines = [
            room.deadline().filter(|_| room.is_host() || *is_connected),
            is_connected.then(|| line.deadline()),
        ];
        let due = deadlines.into_iter().flatten().map(|at| at.saturating_sub(context.now));
        let own = self.session.as_ref().and_then(|it| it.idle_ms(context.now));
        let is_moving =
            matches!(self.phase.0, Phase::Countdown(_)) || self.wells.is_moving(context.now);
        due.chain(own).chain(is_moving.then_some(0)).min()
    }

    fn activity(&self) -> Activity {
        match (self.view(), self.phase.0) {
            (View::Well, Phase::Countdown(_)) => Activity::Countdown,
            (View::Well, _) => Activity::Playing,
            _ if self.meeting.is_connected
                || (self.is_under_way() && !self.meeting.room.is_paused()) =>
            {
                Activity::Watching
            }
            _ => Activity::Still,
        }
    }

    /// A match with people goes on. But the page may be closing, so the round is kept as far as it has got.
    fn suspend(&mut self, context: &mut Context) {
        self.pause(context);
        self.keep_round(context);
        self.play(context);
    }

    /// A screen that has closed to make way for this one has emptied the tab's room.
    fn uncover(&mut self, _: &mut Context) {
        self.meeting.room.hurry();
    }

    /// Forward finds the same link, with nobody in the room.
    fn close(&mut self, context: &mut Context) -> Option<Text> {
        let is_leaving = !self.is_succeeded(context);
        if is_leaving {
            self.meeting.room.leave();
            self.keep_round(context);
            context.storage.make_tabs_match("");
        }
        self.meeting.disconnect(context);
        *self = Self::new(self.meeting.afresh(context), context);
        None
    }

    fn session(&mut self) -> Option<&mut Session> {
        self.session.as_mut().filter(|_| self.phase.0 == Phase::Playing)
    }

    fn stage(&self) -> Option<Stage<'_>> {
        let session =
            self.session.as_ref().filter(|_| matches!(self.view(), View::Well | View::Card))?;
        let (friend, rivals_name) =
            self.only_rival().map(|seat| (self.wells.game(seat), self.seats_name(seat))).unzip();
        Some(Stage {
            friend: friend.flatten(),
            rivals_name,
            ..Stage::scored(Source::Played(session))
        })
    }

    fn picture(&self, slot: Slot, _: f32, context: &Context) -> Option<Picture> {
        if let Slot::Seat(tile) = slot { self.draw_tile(tile.into(), context) } else { None }
    }

    fn describe(&self, snapshot: &mut Snapshot, _: u64) {
        snapshot.invite = self.is_inviting().then(|| self.link.clone());
        snapshot.seats = Some(self.seats());
    }

    fn sign(&self) -> Option<Sign> {
        Some(Sign {
            text: self.heading().filter(|_| self.view() == View::Card)?,
            since: self.phase.1,
        })
    }

    fn job(&mut self) -> Option<Job> {
        Job::many(self.computers.iter_mut().filter_map(Computer::job))
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) -> Next {
        if let Answer::Move(request, step) = answer {
            self.computers.iter_mut().for_each(|computer| computer.take(&request, step));
        }
        Next::Stay
    }

    fn is_connected(&self) -> bool {
        self.meeting.is_connected
    }
}
