//! The commands that mean the same on every screen, and what links and pasted text ask for.

use super::App;
use super::link::{self, Link, Request};
use crate::effect::Effect;
use crate::screens::{Command, Next, Route};
use crate::settings::View;
use crate::storage::{TextFile, is_backup};
use crate::text::{self, Text, say};
use std::rc::Rc;
use tetro_core::{Device, Mode, Replay, Run, Setup};

/// Discord cuts a longer message.
const LONGEST_LINK: usize = 2000;
/// A backup shows itself within this much of a file. Any other file is read whole, up to a limit.
const FILE_HEAD: usize = 1 << 16;
const LARGEST_FILE_MB: usize = 64;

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
        if !matches!(request, Ok(Request::Stay)) {
            self.context.notice = None;
        }
        let next = self.grant(request);
        self.go(next);
    }

    pub(super) fn open_file(&mut self, file: Rc<dyn TextFile>) {
        if is_backup(&file.slice(0..file.length().min(FILE_HEAD))) {
            self.import(file);
        } else if file.length() > LARGEST_FILE_MB * 1_000_000 {
            self.context.notify(say::file_too_large(LARGEST_FILE_MB));
        } else {
            self.context.notice = None;
            let next = self.open_text(&file.slice(0..file.length()));
            self.go(next);
        }
    }

    fn open_text(&mut self, text: &str) -> Next {
        if is_backup(text) {
            self.import(Rc::new(text.to_owned()));
            return Next::Stay;
        }
        self.grant(link::read_text(text))
    }

    fn import(&mut self, file: Rc<dyn TextFile>) {
        self.screens.top_mut().suspend(&mut self.context);
        self.context.notice = None;
        self.context.storage.import(file);
    }

    fn common_command(&mut self, command: &Command) -> Option<Next> {
        let context = &mut self.context;
        match command {
            Command::Back => return Some(self.screens.top_mut().back(context)),
            Command::Home => return Some(Next::Home),
            &Command::Show(menu) => return Some(Next::Push(Route::Menu(menu))),
            &Command::Play(mode) => return Some(self.play(mode)),
            Command::Lesson => return Some(Next::Push(Route::Lesson(None))),
            Command::Mistakes => match &context.storage.overview.next_mistake {
                Some(mistake) => return Some(Next::Push(Route::Mistake(mistake.clone().into()))),
                None => context.notify(say::no_mistakes()),
            },
            Command::Continue(id) => self.load(id, |game| Route::resume(game).map(Next::Start)),
            Command::WatchGame(id) => self.load(id, |game| Route::watch(game).map(Next::Push)),
            Command::ReviewGame(id) => {
                self.load(id, |game| Some(Next::Push(Route::review(game.replay?, &game.record))))
            }
            Command::RaceGame(id) => {
                self.load(id, |game| Route::race(game.replay?).map(Next::Start))
            }
            Command::Open(text) => return Some(self.open_text(text)),
            Command::Export => context.storage.export(&context.settings),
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
            _ => {}
        }
        None
    }

    /// A first game by touch starts with the lesson.
    fn play(&self, mode: Mode) -> Next {
        let context = &self.context;
        let is_new = !context.settings.lesson_seen && context.storage.overview.newest.is_none();
        match is_new && context.device == Device::Touch {
            true => Next::Push(Route::Lesson(Some(mode))),
            false => Next::Start(Route::game(context.fresh_setup(mode))),
        }
    }

    fn share(&mut self, replay: &Replay) {
        let (code, context) = (replay.short_code(), &mut self.context);
        let link = context.host.address().map(|address| format!("{address}#replay={code}"));
        let text = link.unwrap_or_else(|| code.clone());
        if text.len() <= LONGEST_LINK {
            return context.effects.push(Effect::Share(text));
        }
        let name = format!("{}-{}.tetro", replay.setup().mode, replay.setup().seed);
        context.notify(say::saved_as_file(Text::verbatim(&name)));
        context.effects.push(Effect::Download { name, text: code + "\n" });
    }

    fn grant(&mut self, request: Result<Request, Text>) -> Next {
        let context = &mut self.context;
        match request {
            Ok(Request::Play(Link { mode, seed, level, start })) => {
                // A link means the same game for everyone, whatever options they last chose.
                let mut setup = Setup::new(mode, seed.unwrap_or(context.fresh_setup(mode).seed));
                (setup.level, setup.chosen_seed) = (level.unwrap_or(setup.level), seed.is_some());
                setup.start = start;
                if Run::new(&setup).player().ending().is_some() {
                    return self.grant(Err(say::no_room_on_board()));
                }
                Next::Start(Route::game(setup))
            }
            Ok(Request::Watch(replay)) => {
                Route::watch(context.storage.keep_friends(*replay)).map_or(Next::Stay, Next::Push)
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
