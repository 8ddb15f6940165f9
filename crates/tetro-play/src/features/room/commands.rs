//! What the room's controls do.

use super::english as say;
use super::line::Setback;
use super::{ASKING_MS, NAME, RoomScreen};
use crate::context::Context;
use crate::effect::Effect;
use crate::input::confirms;
use crate::settings::ChosenRules;
use crate::text::Text;
use crate::ui::{Next, Route, commands, handicap, rules};
use tetro_core::Preset;
use tetro_room::{Fault, Format, Id, Order, Phase, Wish, clean_name};

commands! {
    pub enum Command {
        "connect" => Connect,
        "share" => Share,
        "share-watching" => ShareWatching,
        "name" => Name(String),
        "ready" => Ready,
        "start-now" => StartNow,
        "only-watch" => OnlyWatch(u8),
        "format" => Format(Format),
        "first-to" => FirstTo(u8),
        "rules" => Rules(String),
        "handicap" => Handicap(String),
        "change-team" => ChangeTeam(Id),
        "add-computer" => AddComputer,
        "remove" => Remove(Id),
        "close-door" => CloseDoor(u8),
        "members" => Members,
        "skip" => Skip,
        "pause" => Pause,
        "report" => Report,
    }
}

/// The one button that brings people together, whatever keeps them apart.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    MakeLink,
    Join,
    TryAgain,
    LetIn,
}

impl Step {
    pub fn label(self) -> Text {
        [say::make_a_link, say::join_the_room, say::try_again, say::let_in][self as usize]()
    }
}

impl RoomScreen {
    pub(super) fn obey(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        let (can_pause, can_report) = (self.can_pause(), self.can_report());
        let room = &mut self.meeting.room;
        match command {
            Command::Connect => self.take_step(self.next_step()?, context)?,
            Command::Share => context.effects.push(Effect::Share(self.link.clone())),
            Command::ShareWatching => {
                context.effects.push(Effect::Share(format!("{}&watch", self.link)))
            }
            Command::Name(name) => {
                context
                    .change_settings(|settings| settings.two_players.set(NAME, clean_name(&name)));
                room.wish(Wish::Name(name.into()));
            }
            Command::Ready if room.is_paused() => room.order(Order::Pause(false)),
            Command::Ready => room.wish(Wish::Ready(room.evening().revision)),
            Command::StartNow => {
                room.wish(Wish::Ready(room.evening().revision));
                room.order(Order::Start);
            }
            Command::OnlyWatch(watches) => room.wish(Wish::Watch(watches == 1)),
            Command::Format(format) => room.wish(Wish::Format(format)),
            Command::FirstTo(wins) => room.wish(Wish::FirstTo(wins)),
            Command::Rules(name) => {
                room.wish(Wish::Rules(rules::named(&name, context)?));
                // The choice is remembered, as it is elsewhere.
                context.change_settings(|settings| {
                    settings.rules = ChosenRules(Preset::from_name(&name))
                });
            }
            Command::Handicap(words) => {
                let (whose, burden, value) = handicap::read(&words)?;
                room.wish(Wish::Handicap(whose.parse().ok()?, burden, value));
            }
            Command::ChangeTeam(id) => {
                room.wish(Wish::Team(id, room.evening().member(id)?.team ^ 1))
            }
            Command::AddComputer => {
                room.order(Order::AddComputer(context.settings.opponent.get() as u8))
            }
            Command::Remove(id) => self.remove(id, context)?,
            Command::CloseDoor(is_closed) => room.order(Order::Close(is_closed == 1)),
            Command::Members => self.has_left_round = room.round().map(|round| round.number),
            Command::Skip => self.can_skip().then(|| self.meeting.room.order(Order::Skip))?,
            Command::Pause => can_pause.then(|| self.pause(context))?,
            Command::Report => {
                let (replay, record) = self.meeting.last_round.as_ref().filter(|_| can_report)?;
                // A rematch would otherwise start behind the report.
                room.wish(Wish::Unready);
                return Some(Next::Push(Route::Report(replay.clone().into(), record.clone())));
            }
        }
        Some(Next::Stay)
    }

    pub(super) fn can_report(&self) -> bool {
        self.meeting.last_round.as_ref().is_some_and(|(replay, _)| replay.clock() > 0)
            && !self.is_under_way()
    }

    /// Whether this is the host's page, and only computers are left in a round that people began.
    pub(super) fn can_skip(&self) -> bool {
        let room = &self.meeting.room;
        let is_computer = |id| room.evening().member(id).is_some_and(|it| it.computer.is_some());
        let wells = room.round().map_or(&[][..], |round| &round.wells);
        room.is_host()
            && self.phase.0 == Phase::Watching
            && wells.iter().all(|it| !it.is_in_play() || is_computer(it.member))
    }

    pub(super) fn next_step(&self) -> Option<Step> {
        let (room, setback) = (&self.meeting.room, self.meeting.line.setback);
        match (room.fault(), self.meeting.is_connected) {
            (Some(Fault::WeShouldReload | Fault::Removed | Fault::HostLeft), _) => None,
            (_, false) => Some(if room.is_host() { Step::MakeLink } else { Step::Join }),
            _ if self.phase.0 == Phase::Waiting && room.successor().is_some() => Some(Step::LetIn),
            _ if self.is_under_way() => None,
            _ => matches!(setback, Some(Setback::NoWebRtc | Setback::NoBroker))
                .then_some(Step::TryAgain),
        }
    }

    /// A person cannot come back, so that takes two presses.
    fn remove(&mut self, id: Id, context: &mut Context) -> Option<()> {
        let is_computer = self.meeting.room.evening().member(id)?.computer.is_some();
        let asked =
            self.asked_to_remove.filter(|&(whom, at)| whom == id && context.now < at + ASKING_MS);
        if is_computer || asked.is_some_and(|(_, at)| confirms(at, context.now)) {
            self.meeting.room.order(Order::Remove(id));
        } else {
            self.asked_to_remove = asked.or(Some((id, context.now)));
            context.notify(say::remove_again(self.name_of(id)));
        }
        Some(())
    }

    fn take_step(&mut self, step: Step, context: &mut Context) -> Option<()> {
        context.privacy()?;
        context.accept_privacy();
        match step {
            Step::Join if self.meeting.room.fault().is_some() => {
                *self = Self::new(self.meeting.afresh(context), context)
            }
            Step::TryAgain => self.meeting.line.dial_again(),
            Step::LetIn => self.meeting.room.order(Order::LetIn),
            _ => {}
        }
        self.meeting.is_connected = true;
        self.meeting.room.hurry();
        Some(())
    }

    /// Passes on the player's latest moves, and then pauses a room that can be paused.
    pub(super) fn pause(&mut self, context: &mut Context) {
        self.meeting.room.hurry();
        self.play_own(context);
        if self.can_pause() {
            self.meeting.room.order(Order::Pause(true));
        }
    }
}
