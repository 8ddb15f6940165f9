//! Games and boards on their way in and out: links, pastes, files and sharing.

use super::App;
use super::later::Errand;
use super::link::{self, Link, Request};
use crate::context::{Context, NoticeKind};
use crate::effect::{Effect, Poster};
use crate::scene;
use crate::screens::{Next, Play, Route, pieces_a_second};
use crate::storage::{Record, Source, TextFile, is_backup};
use crate::text::{self, Text, say};
use std::rc::Rc;
use tetro_core::Setup;
use tetro_formats::{fumen, import};

/// Discord cuts a longer message.
const LONGEST_LINK: usize = 2000;
/// A backup shows itself within this much of a file. Any other file is read whole, up to a limit.
const FILE_HEAD: usize = 1 << 16;

impl App {
    pub(super) fn open_link(&mut self, fragment: &str) {
        if fragment.len() > import::MAX_BYTES {
            return self.grant(Err(say::file_too_large(import::MAX_BYTES >> 20)));
        }
        match link::has_fumen(fragment) {
            true => self.ask(Errand::Fumen(fragment.into())),
            false => self.follow_link(fragment, link::read_fragment(fragment)),
        }
        match link::language_in(fragment) {
            Ok(Some(tag)) => self.context.change_settings(|settings| settings.language = tag),
            Ok(None) => {}
            Err(reason) => self.context.notify(reason),
        }
    }

    pub(super) fn open_fumen_link(&mut self, fragment: &str) {
        self.follow_link(fragment, link::read_fumen_fragment(fragment));
    }

    pub(super) fn open_file(&mut self, file: Rc<dyn TextFile>) {
        if is_backup(&file.slice(0..file.length().min(FILE_HEAD))) {
            self.import(file);
        } else if file.length() > import::MAX_BYTES {
            self.context.notify(say::file_too_large(import::MAX_BYTES >> 20));
        } else {
            self.open_text(&file.slice(0..file.length()));
        }
    }

    fn open_text(&mut self, text: &str) {
        if is_backup(text) {
            self.import(Rc::new(text.to_owned()));
        } else if import::looks_like(text) {
            self.grant(Ok(Request::Show(Route::Import(text.into()))));
        } else {
            self.grant(link::read_text(text));
        }
    }

    pub(super) fn share(&mut self) {
        let Some(replay) = self.replay() else { return };
        let name = format!("{}-{}.tetro", replay.setup().mode, replay.setup().seed);
        let (code, context) = (replay.short_code(), &mut self.context);
        let text = link_to(&code, context);
        if text.len() <= LONGEST_LINK {
            return context.effects.push(Effect::Share(text));
        }
        context.notify(say::saved_as_file(Text::verbatim(&name)));
        context.effects.push(Effect::Download { name, text: code + "\n" });
    }

    /// A picture of the game on show, with its link.
    pub(super) fn share_picture(&mut self) {
        let (Some(run), Some(replay), context) = (self.run(), self.replay(), &self.context) else {
            return;
        };
        let (setup, stats) = (replay.setup(), run.player().stats());
        let figures = [
            (say::label_lines(), stats.lines.into()),
            (say::label_pieces(), stats.placed.into()),
            pieces_a_second(run),
        ];
        let link = link_to(&replay.short_code(), context);
        let poster = Poster {
            name: format!("{}-{}.png", setup.mode, setup.seed),
            title: context.words(&context.setup_title(setup)),
            result: context.words(&Record::new(setup, run, true, 0).result_text()),
            figures: figures
                .map(|(label, value)| (context.words(&label), context.words(&value)))
                .into(),
            sign: scene::sign("TETRO", 1.0),
            well: scene::last_look(run.player(), &context.appearance()),
            appearance: context.appearance(),
            address: context.host.address().unwrap_or_default(),
            link,
        };
        self.context.effects.push(Effect::SharePicture(poster.into()));
    }

    pub(super) fn copy_board(&mut self) {
        let Some(run) = self.run() else { return };
        match fumen::write_start(&run.player().to_start()) {
            Ok(code) => self.context.effects.push(Effect::Copy(code)),
            Err(error) => self.context.notify(text::fumen_error(error)),
        }
    }

    fn import(&mut self, file: Rc<dyn TextFile>) {
        self.screens.top_mut().suspend(&mut self.context);
        self.context.notice = None;
        self.context.storage.import(file);
    }

    fn follow_link(&mut self, fragment: &str, request: Result<Request, Text>) {
        if let (Ok(_), Ok(Some(view))) = (&request, link::view_in(fragment)) {
            self.context.change_settings(|settings| settings.view = view);
        }
        self.grant(request);
    }

    fn grant(&mut self, request: Result<Request, Text>) {
        let context = &mut self.context;
        let next = match request {
            Ok(Request::Play(Link { mode, seed, level, start })) => {
                // A link means the same game for everyone, whatever options they last chose.
                let mut setup = Setup::new(mode, seed.unwrap_or(context.fresh_setup(mode).seed));
                (setup.level, setup.chosen_seed) = (level.unwrap_or(setup.level), seed.is_some());
                setup.start = start;
                Next::Start(Play::new(setup))
            }
            Ok(Request::Watch(replay)) => {
                Route::watch(context.storage.keep_opened(*replay, Source::Friend))
                    .map_or(Next::Stay, Next::Push)
            }
            Ok(Request::Show(route)) => Next::Push(route),
            Ok(Request::Stay) => return,
            Err(reason) => {
                self.screens.top_mut().suspend(context);
                return context.notify(reason);
            }
        };
        context.notice.take_if(|notice| notice.kind != NoticeKind::Warning);
        self.go(next);
    }
}

/// Where the page has no address, the code alone.
fn link_to(code: &str, context: &Context) -> String {
    context.host.address().map_or(code.into(), |address| format!("{address}#replay={code}"))
}
