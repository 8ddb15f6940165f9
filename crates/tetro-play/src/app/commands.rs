//! The commands that mean the same on every screen, as far as home and a game need them.

use super::App;
use super::later::DeferredAction;
use crate::context::{Context, NoticeKind};
use crate::effect::Effect;
use crate::settings::{Legend, View};
use crate::text::say;
use crate::ui::{Next, Play, Route, commands};
use std::rc::Rc;
use tetro_core::Mode;
use tetro_store::Overview;

commands! {
    /// What a control can ask for on any screen. The screen on show has the first look at its words.
    pub enum Command {
        "back" => Back,
        "home" => Home,
        "show" => Show(String),
        "play" => Play(Mode),
        "continue" => Continue(String),
        "race-game" => RaceGame(String),
        "open" => Open(String),
        "switch-view" => SwitchView,
        "switch-music" => SwitchMusic,
        "hide-legend" => HideLegend,
        "fullscreen" => Fullscreen,
        "dismiss" => Dismiss,
        "try-again" => TryAgain,
        "reload" => Reload,
    }
}

/// A press on Back takes the focus from a field at most this long before it goes back.
const LEAVING_MS: u64 = 1000;

impl App {
    /// A command that makes no sense on this screen does nothing.
    pub(super) fn command(&mut self, words: &str) {
        if self.screens_command(words) {
            return;
        }
        match words.parse() {
            Ok(command) => {
                if let Some(next) = self.common_command(&command) {
                    self.go(next)
                }
            }
            // Waiting for the rest of the app would pause the game, which has no other command.
            Err(_) if self.later.is_none() && self.is_in_play() => {}
            Err(_) => self.ask(DeferredAction::Command(words.into())),
        }
    }

    /// True if the screen on show has taken it. Every command takes the notice away, and all but
    /// that one let what has failed be tried again.
    pub(super) fn screens_command(&mut self, words: &str) -> bool {
        let command = words.parse().ok();
        let Context { notice, now, .. } = &mut self.context;
        let is_leaving = |since| command == Some(Command::Back) && *now < since + LEAVING_MS;
        notice.take_if(|it| it.kind != NoticeKind::Adjustment || !is_leaving(it.since));
        if command != Some(Command::Dismiss) {
            self.end_stall();
        }
        self.deferred.take_if(|_| command != Some(Command::TryAgain));
        let next = self.screens.top_mut().command(words, &mut self.context);
        next.map(|next| self.go(next)).is_some()
    }

    /// Lets what has failed be tried again.
    pub(super) fn end_stall(&mut self) {
        (self.context.is_stalled, self.worker.losses) = (false, 0);
    }

    fn common_command(&mut self, command: &Command) -> Option<Next> {
        let context = &mut self.context;
        match command {
            Command::Back => return Some(self.screens.top_mut().back(context)),
            Command::Home => return Some(Next::Home),
            Command::Show(screen) => return Some(Next::Push(Route::named(screen))),
            &Command::Play(mode) => match (mode, &context.storage.overview) {
                (Mode::Daily, Overview { unfinished_daily: Some(id), .. }) => {
                    let resume = Command::Continue(id.clone());
                    return self.common_command(&resume);
                }
                (Mode::Zen, Overview { zen: Some(_), .. }) => self.return_to_zen(),
                _ => return Some(Next::Start(Play::or_lesson(context.fresh_setup(mode), context))),
            },
            Command::Continue(id) => self.load(id, |game| Play::resume(game).map(Next::Start)),
            Command::RaceGame(id) => {
                self.load(id, |game| Play::race(game.replay?).map(Next::Start))
            }
            Command::Open(text) => return Some(Next::Open(Rc::new(text.clone()))),
            Command::SwitchView => context.change_settings(|settings| {
                settings.view = if settings.view == View::Flat { View::ThreeD } else { View::Flat };
            }),
            Command::SwitchMusic => {
                let was_heard = context.settings.has_music();
                context.change_settings(|settings| settings.switch_music(!was_heard));
                if self.is_in_play() {
                    self.context.notify(say::music_off());
                }
            }
            Command::HideLegend => {
                context.change_settings(|settings| settings.legend = Legend::Never);
                context.notify(say::legend_hidden());
            }
            Command::Fullscreen => context.effects.push(Effect::Fullscreen),
            // A screen asks afresh for what it needs whenever it is uncovered.
            Command::TryAgain if self.later.is_some() => self.screens.top_mut().uncover(context),
            Command::TryAgain => context.effects.push(Effect::LoadLater),
            Command::Reload => context.effects.push(Effect::Reload),
            Command::Dismiss => {}
        }
        None
    }

    /// If that game is the one on show, what storage has of it is out of date.
    pub(super) fn return_to_zen(&mut self) {
        let is_zen =
            self.replay().is_some_and(|it| it.setup().mode == Mode::Zen && !it.setup().chosen_seed);
        if is_zen && self.screens.game_on_show().is_some() {
            self.screens_command("resume");
        } else if let Some(id) = self.context.storage.overview.zen.clone() {
            self.load(&id, |game| Play::zen(game).map(Next::Start));
        }
    }
}
