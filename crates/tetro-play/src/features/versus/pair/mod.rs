//! Two players at one screen: their keys and handling, and then round after round.

mod keeper;
mod player;
mod round;

use super::english as say;
use crate::context::Context;
use crate::input::{Bindings, Control, HeldKeys, KeyGuard, Phase, Pointer, Zone, is_pad};
use crate::page::Page;
use crate::scene::{self, Picture, Slot};
use crate::text::Text;
use crate::ui::{
    Activity, KeyPress, Next, Raw, Route, Screen, Sign, Source, Stage, commands, handicap, place,
    rules, typed,
};
use keeper::Keeper;
use player::Player;
use round::Round;
use tetro_core::Device;
use tetro_core::Replay;
use tetro_room::clean_name;
use tetro_store::Round as Place;
use tetro_store::{Fields, Outcome, Record, StoredGame};

commands! {
    enum Command {
        "pause" => Pause,
        "report" => Report,
        "ready" => Ready,
        "bind-for" => BindFor(String),
        "type" => Type(String),
        "name" => Name(String),
        "handicap" => Handicap(String),
    }
}

pub struct PairScreen {
    /// `None` while the keys are being chosen.
    round: Option<Round>,
    /// Whose control waits for a key.
    binding: Option<(Player, Control)>,
    held: [HeldKeys; 2],
    score: [u8; 2],
    /// The round on show, once it has ended.
    ended: Option<StoredGame>,
    keeper: Keeper,
    stopped_at: u64,
    guard: KeyGuard,
}

impl PairScreen {
    pub fn new(context: &Context) -> Self {
        let (held, guard) = (Default::default(), KeyGuard::new(0));
        Self {
            round: None,
            binding: None,
            held,
            score: [0; 2],
            ended: None,
            keeper: Keeper {
                round: Place { of_match: context.host.random(), number: 0 },
                unfinished: None,
            },
            stopped_at: context.now,
            guard,
        }
    }

    pub fn restore(place: &Fields, context: &Context) -> Option<Self> {
        let mut screen = Self::new(context);
        if let (Some(left), Some(right)) = (place.parsed("left"), place.parsed("right")) {
            let seats = [left, right];
            Replay::of_seats(&seats)?;
            let round = Round::stopped(seats, context);
            screen.keeper.round =
                Place { of_match: place.parsed("match")?, number: place.parsed("round")? };
            screen.ended = round.is_over().then(|| {
                let (replay, now) = (round.replay(), context.host.unix_ms());
                let record = Record::of_round(&replay, names(context), None, now);
                StoredGame { id: String::new(), record, replay: Some(replay), rival: None }
            });
            screen.score = [place.parsed("left-wins")?, place.parsed("right-wins")?];
            (screen.round, screen.keeper.unfinished) = (Some(round), place.parsed("kept"));
        }
        Some(screen)
    }

    fn is_running(&self) -> bool {
        self.round.as_ref().is_some_and(Round::is_running)
    }

    fn is_stopped(&self) -> bool {
        self.round.is_some() && !self.is_running()
    }

    /// The round is kept, whether or not it is over.
    fn stop(&mut self, context: &mut Context) {
        let Some(round) = &mut self.round else { return };
        round.stop();
        if round.is_over() {
            let game = self.keeper.keep(round.replay(), names(context), context);
            for (wins, outcome) in
                self.score.iter_mut().zip([Outcome::Completed, Outcome::ToppedOut])
            {
                *wins = wins.saturating_add((game.record.outcome == outcome).into());
            }
            self.ended = Some(game);
        } else {
            self.keeper.keep_unfinished(round.replay(), names(context), context);
        }
        (self.held, self.stopped_at, self.guard) =
            (Default::default(), context.now, KeyGuard::new(context.now));
    }

    /// True if the key is one of the two players' own.
    fn take_key(&mut self, code: &str, pad: usize, down: bool, context: &mut Context) -> bool {
        if let Some((player, control)) = self.binding.take_if(|_| down) {
            if Bindings::can_bind(code) && code != "Escape" {
                context.change_settings(|settings| player.bind(control, code, settings));
            }
            return true;
        }
        let is_theirs =
            Player::BOTH.iter().any(|it| it.control(code, pad, &context.settings).is_some());
        match self.is_running() {
            true => self.steer(code, pad, down, context),
            false => down && is_theirs && self.guard.swallows(Some(Control::HardDrop), context.now),
        }
    }

    fn steer(&mut self, code: &str, pad: usize, down: bool, context: &Context) -> bool {
        let of = |player: Player| Some((player, player.control(code, pad, &context.settings)?));
        let (Some((player, control)), Some(round)) =
            (Player::BOTH.into_iter().find_map(of), &mut self.round)
        else {
            return false;
        };
        let (takes_input, held) = (round.takes_input(), &mut self.held[player.0]);
        let session = &mut round.sessions[player.0];
        if !down {
            if let Some(control) = held.release(code) {
                session.release(control);
            }
        } else if !held.contains(code) {
            held.press(code, Some(control));
            if takes_input {
                let device = if is_pad(code) { Device::Gamepad } else { Device::Keyboard };
                session.press(control, device);
            }
        }
        true
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        self.binding = None;
        match (&command, &mut self.round) {
            (Command::Ready, Some(round)) if round.is_running() => {}
            (Command::Ready, Some(round)) if self.ended.is_none() => round.resume(context),
            (Command::Ready, _) => {
                (self.round, self.ended) = (Some(Round::new(context)), None);
                self.keeper.round.number += 1;
            }
            (Command::Pause, _) => self.suspend(context),
            (Command::BindFor(name), None) => {
                let (player, control) = Player::in_name(name)?;
                self.binding = Some((player, control.parse().ok()?));
            }
            (Command::Type(entry), None) => {
                let (name, text) = entry.split_once(' ')?;
                let (_, setting) = Player::in_name(name)?;
                let number = typed::number(setting, text, Player::range(setting)?, context)?;
                context.change_settings(|settings| settings.two_players.set(name, number));
            }
            (Command::Name(entry), None) => {
                let (player, name) = Player::in_name(entry)?;
                context.change_settings(|settings| {
                    settings.two_players.set(&player.name("name"), clean_name(name))
                });
            }
            (Command::Handicap(words), None) => {
                let (whose, burden, value) = handicap::read(words)?;
                let name = Player::in_name(whose)?.0.name(&burden.to_string());
                context.change_settings(|settings| settings.two_players.set(&name, value));
            }
            (Command::Report, _) => return Route::report(self.ended.clone()?).map(Next::Push),
            _ => return None,
        }
        Some(Next::Stay)
    }
}

impl Screen for PairScreen {
    fn name(&self) -> &'static str {
        match &self.round {
            None => "pair",
            Some(round) if round.is_running() => "together",
            Some(_) => "between",
        }
    }

    fn show(&self, page: &mut Page, context: &Context) {
        let Some(round) = &self.round else {
            rules::show_choice(page, context);
            return page.list("players", Player::BOTH, |row, player| {
                player.show(row, self.binding.filter(|it| it.0 == player).map(|it| it.1), context)
            });
        };
        page.flag("covered", !round.is_running());
        page.text(
            "round-action",
            if self.ended.is_some() { say::next_round_button() } else { say::resume() },
        );
        for (name, player) in ["left-handicap", "right-handicap"].into_iter().zip(Player::BOTH) {
            page.text(name, Text::dotted(handicap::parts(player.handicap(&context.settings))));
        }
        let [left, right] = Player::BOTH.map(|it| it.title(&context.settings));
        page.text("match-score", say::match_score(left, self.score[0], self.score[1], right));
        page.flag("can-report", self.ended.is_some());
    }

    fn command(&mut self, words: &str, context: &mut Context) -> Option<Next> {
        self.obey(words.parse().ok()?, context)
    }

    fn intercept(&mut self, raw: Raw, context: &mut Context) -> bool {
        match raw {
            Raw::Key { code, pad, down } => self.take_key(code, pad, down, context),
            Raw::Tap { is_touch } => {
                self.binding = None;
                is_touch && self.ended.is_some() && self.guard.swallows_touch(context.now)
            }
            Raw::Network(_) => false,
        }
    }

    /// The pad's Start, and the key for pause, go on as well as stop.
    fn key(&mut self, key: &KeyPress, context: &mut Context) -> Option<Next> {
        let is_paused = self.is_stopped() && self.ended.is_none();
        (is_paused && key.control_in_menu() == Some(Control::Pause) && !key.repeat)
            .then(|| self.obey(Command::Ready, context))?
    }

    /// A finger belongs to the player on whose half it lands, and a tap turns clockwise in either.
    fn pointer(&mut self, at: u64, pointer: Pointer, _: &mut Context) {
        let Some(round) = self.round.as_mut().filter(|round| round.takes_input()) else { return };
        match pointer.phase {
            Phase::Down(zone) => {
                let (player, zone) = match zone {
                    Zone::LeftHalf => (0, Zone::RightHalf),
                    Zone::HoldBox => (0, Zone::HoldBox),
                    Zone::RightHalf => (1, Zone::RightHalf),
                    Zone::RivalHoldBox => (1, Zone::HoldBox),
                };
                round.sessions[player].touch(at, Pointer { phase: Phase::Down(zone), ..pointer })
            }
            _ => round.sessions.iter_mut().for_each(|session| session.touch(at, pointer)),
        }
    }

    fn place(&self) -> Fields {
        let replay = |side: usize| self.round.as_ref().map(|round| round.sessions[side].replay());
        place("pair")
            .with("left", replay(0))
            .with("right", replay(1))
            .with("left-wins", Some(self.score[0]))
            .with("right-wins", Some(self.score[1]))
            .with("match", Some(self.keeper.round.of_match))
            .with("round", Some(self.keeper.round.number))
            .with("kept", self.keeper.unfinished.as_ref())
    }

    fn back(&mut self, context: &mut Context) -> Next {
        if !self.is_running() {
            return Next::Pop;
        }
        self.stop(context);
        Next::Stay
    }

    fn update(&mut self, context: &mut Context) {
        let Some(round) = self.round.as_mut().filter(|round| round.is_running()) else { return };
        round.update(&self.held, context);
        if round.is_over() {
            self.stop(context);
        }
    }

    fn idle_ms(&self, context: &Context) -> Option<u64> {
        let round = self.round.as_ref()?;
        let moving = round.sessions.iter().filter_map(|session| session.idle_ms(context.now));
        moving.chain((round.is_running() && !round.takes_input()).then_some(0)).min()
    }

    fn activity(&self) -> Activity {
        if self.is_running() { Activity::Playing } else { Activity::Still }
    }

    fn suspend(&mut self, context: &mut Context) {
        if self.is_running() {
            self.stop(context);
        }
    }

    fn close(&mut self, context: &mut Context) -> Option<Text> {
        self.suspend(context);
        None
    }

    fn stage(&self) -> Option<Stage<'_>> {
        Some(Stage::new(Source::Played(&self.round.as_ref()?.sessions[0])))
    }

    fn picture(&self, slot: Slot, aspect: f32, context: &Context) -> Option<Picture> {
        let right = &self.round.as_ref()?.sessions[1];
        match slot {
            Slot::Rival => Some(Stage::new(Source::Played(right)).well(context)),
            Slot::RivalHold => Some(scene::hold(right.game().hold(), right.game().can_hold())),
            Slot::RivalNext => Some(scene::next(right.game().previews(), aspect)),
            _ => None,
        }
    }

    fn sign(&self) -> Option<Sign> {
        let text = match self.ended.as_ref().map(|game| game.record.outcome) {
            _ if !self.is_stopped() => return None,
            None => say::sign_paused(),
            Some(Outcome::Completed) => say::sign_left_wins(),
            Some(Outcome::ToppedOut) => say::sign_right_wins(),
            Some(_) => say::sign_draw(),
        };
        Some(Sign { text, since: self.stopped_at })
    }
}

fn names(context: &Context) -> [String; 2] {
    Player::BOTH.map(|player| player.given_name(&context.settings))
}
