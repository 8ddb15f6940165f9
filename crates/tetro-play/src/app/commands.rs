//! The commands that mean the same on every screen, and what links and pasted text ask for.

use super::App;
use super::link::{self, Link, Request};
use crate::modes::practice_from;
use crate::platform::Effect;
use crate::screens::{Command, Menu, Next, Route, Whose};
use crate::settings::View;
use crate::text::{self, Text, say};
use tetro_core::{Device, Mode, Replay, Setup};

/// Chat programs and servers cut longer links.
const LONGEST_LINK: usize = 8000;

impl App {
    /// A command that makes no sense on this screen does nothing.
    pub(super) fn command(&mut self, command: &Command) {
        (self.context.notice, self.workers_lost) = (None, 0);
        let next = self.screens.top_mut().command(command, &mut self.context);
        if let Some(next) = next.or_else(|| self.common_command(command)) {
            self.go(next);
        }
    }

    pub(super) fn open_link(&mut self, fragment: &str) {
        let request = link::read_fragment(fragment);
        if let (Ok(_), Ok(Some(view))) = (&request, link::view_in(fragment)) {
            self.context.change_settings(|settings| settings.view = view);
        }
        let next = self.open(request);
        self.go(next);
    }

    pub(super) fn saved_game(&mut self, id: &str, is_race: bool) -> Option<Route> {
        let storage = &mut self.context.storage;
        let (replay, save) = storage.resume(id)?;
        let has_same_pieces = |rival: &Replay| rival.setup().seed == replay.setup().seed;
        let rival = is_race.then(|| storage.rival()).flatten().filter(has_same_pieces);
        Some(Route::SavedGame(replay.into(), save, rival.map(Box::new)))
    }

    fn common_command(&mut self, command: &Command) -> Option<Next> {
        let context = &mut self.context;
        match command {
            Command::Back => return Some(self.screens.top_mut().back(context)),
            Command::Home => return Some(Next::Home),
            &Command::Show(menu) => return Some(Next::Push(Route::Menu(menu))),
            &Command::Play(mode) => return Some(self.play(mode)),
            Command::Lesson => return Some(Next::Push(Route::Lesson(None))),
            Command::Mistakes => match context.storage.next_mistake() {
                Some(mistake) => return Some(Next::Push(Route::Mistake(mistake.clone().into()))),
                None => context.notify(say::no_mistakes()),
            },
            Command::Continue(id) => return self.saved_game(id, false).map(Next::Start),
            Command::WatchGame(id) => {
                return Some(Next::Push(Route::Replay(
                    context.storage.replay(id)?.into(),
                    Whose::Own,
                )));
            }
            Command::ReviewGame(id) => {
                return Some(Next::Push(Route::review(context.storage.replay(id)?, Whose::Own)));
            }
            Command::RaceGame(id) => {
                return Route::race(context.storage.replay(id)?).map(Next::Start);
            }
            Command::Open(text) => return Some(self.open(link::read_text(text))),
            Command::Export => {
                let text = context.storage.export(&context.settings);
                context.effects.push(Effect::Download { name: "tetro-backup.txt".into(), text });
            }
            &Command::Set(assignment) => context.change_settings(|it| it.assign(assignment)),
            Command::SwitchView => context.change_settings(|settings| {
                settings.view = if settings.view == View::Flat { View::ThreeD } else { View::Flat };
            }),
            Command::Fullscreen => context.effects.push(Effect::Fullscreen),
            Command::Share => self.share(&self.replay()?.clone()),
            Command::CopyBoard => match tetro_fumen::encode(&self.run()?.player().to_start()) {
                Ok(code) => self.context.effects.push(Effect::Copy(code)),
                Err(error) => self.context.notify(text::fumen_error(error)),
            },
            Command::FromHere => {
                let setup = practice_from(self.run()?.player(), self.replay()?.setup().seed);
                return Some(Next::Start(Route::game(setup)));
            }
            _ => {}
        }
        None
    }

    /// A first game by touch starts with the lesson.
    fn play(&self, mode: Mode) -> Next {
        let context = &self.context;
        let is_new = !context.settings.lesson_seen && context.storage.history.is_empty();
        match is_new && context.device == Device::Touch {
            true => Next::Push(Route::Lesson(Some(mode))),
            false => Next::Start(Route::game(context.fresh_setup(mode))),
        }
    }

    fn share(&mut self, replay: &Replay) {
        let (code, context) = (replay.code(), &mut self.context);
        let link = context.host.address().map(|address| format!("{address}#replay={code}"));
        let text = link.unwrap_or_else(|| code.clone());
        if text.len() <= LONGEST_LINK {
            return context.effects.push(Effect::Share(text));
        }
        let name = format!("{}-{}.tetro", replay.setup().mode, replay.setup().seed);
        context.notify(say::saved_as_file(Text::verbatim(&name)));
        context.effects.push(Effect::Download { name, text: code + "\n" });
    }

    fn open(&mut self, request: Result<Request, Text>) -> Next {
        let context = &mut self.context;
        match request {
            Ok(Request::Play(Link { mode, seed, level, start })) => {
                // A link means the same game for everyone, whatever options they last chose.
                let mut setup = Setup::new(mode, seed.unwrap_or(context.fresh_setup(mode).seed));
                (setup.level, setup.chosen_seed) = (level.unwrap_or(setup.level), seed.is_some());
                setup.start = start;
                Next::Start(Route::game(setup))
            }
            Ok(Request::Watch(replay)) => Next::Push(Route::Replay(replay, Whose::Friends)),
            Ok(Request::Import(backup)) => {
                let report = context.storage.import(&backup, &mut context.settings);
                context.notify(report);
                Next::Push(Route::Menu(Menu::Records))
            }
            Ok(Request::Stay) => Next::Stay,
            Err(reason) => {
                self.screens.top_mut().suspend(context);
                context.notify(reason);
                Next::Stay
            }
        }
    }
}
