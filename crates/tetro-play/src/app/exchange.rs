//! Games and boards on their way in and out: links, pastes, files and sharing.

use super::later::DeferredAction;
use super::link::{self, Link, Request};
use super::{App, GivenFile};
use crate::context::NoticeKind;
use crate::effect::{Effect, Poster};
use crate::scene;
use crate::text::{self, Text, say};
use crate::ui::{Analysis, FileState, ListedFile, Next, Origin, Play, Route, pieces_a_second};
use std::rc::Rc;
use tetro_core::{Mode, Setup};
use tetro_formats::import;
use tetro_store::{Record, TextFile, is_backup};

/// A backup shows itself within this much of a file. Any other file is read whole, up to a limit.
const FILE_HEAD: usize = 1 << 16;

impl App {
    pub(super) fn open_link(&mut self, fragment: &str) {
        if fragment.len() > import::MAX_BYTES {
            return self.refuse(say::link_too_long(import::MAX_BYTES >> 20));
        }
        if link::leads_beyond_play(fragment) {
            self.ask(DeferredAction::Link(fragment.into()));
        } else {
            match link::read_game(fragment) {
                Ok(game) => {
                    self.take_view(fragment);
                    game.into_iter().for_each(|game| self.start_linked(game));
                }
                Err(reason) => self.refuse(reason),
            }
        }
        match link::language_in(fragment) {
            Ok(Some(tag)) => self.context.change_settings(|settings| settings.language = tag),
            Ok(None) => {}
            Err(reason) => self.context.notify(reason),
        }
    }

    pub(super) fn follow_link(&mut self, fragment: &str) {
        let request = link::read_fragment(fragment);
        if let Some(bare) = link::embedded(fragment) {
            return self.embed(request, bare);
        }
        if request.is_ok() {
            self.take_view(fragment);
        }
        self.grant(request);
    }

    /// Whatever the link holds, the frame shows a board and no other screen.
    fn embed(&mut self, request: Result<Request, Text>, fragment: String) {
        let (analysis, refusal) = match request {
            Ok(Request::Show(Route::Board(analysis))) => (*analysis, None),
            Ok(Request::Watch(replay)) => (Analysis::of_game(&replay, 0, false), None),
            other => (Analysis::of(Default::default()), other.err()),
        };
        let analysis = Analysis { origin: Origin::Embed(fragment), has_engine: false, ..analysis };
        self.go(Next::Push(Route::Board(analysis.into())));
        self.context.notice = None;
        refusal.into_iter().for_each(|reason| self.context.notify(reason));
    }

    /// One file is opened. Several are listed, each with what has become of it.
    pub(super) fn open_files(&mut self, files: Vec<GivenFile>) {
        if files.iter().map(|file| file.size).sum::<u64>() > GivenFile::MOST_BYTES_AT_ONCE
            && files.len() > 1
        {
            return self.refuse(say::files_too_large(GivenFile::MOST_BYTES_AT_ONCE / 1_000_000));
        }
        let files: Vec<_> = files.into_iter().flat_map(GivenFile::unpacked).collect();
        match &files[..] {
            [] => self.refuse(say::no_files()),
            [file] => match kind_of(file) {
                Ok(Kind::Backup(file)) => self.import(file),
                Ok(Kind::Foreign) => {
                    self.go_afresh(Next::Push(Route::Files(vec![ListedFile::unread(
                        file.text.clone(),
                    )])))
                }
                Ok(Kind::Other(text)) => self.grant(link::read_text(&text)),
                Err(reason) => self.grant(Err(reason)),
            },
            _ if files.len() > GivenFile::MOST_AT_ONCE => {
                self.grant(Err(say::too_many_files(GivenFile::MOST_AT_ONCE)))
            }
            _ => {
                let listed = files.into_iter().map(|file| self.take_in(file)).collect();
                self.grant(Ok(Request::Show(Route::Files(listed))));
            }
        }
    }

    /// Keeps what needs no choice from the player.
    fn take_in(&mut self, file: GivenFile) -> ListedFile {
        let context = &mut self.context;
        // A folder of matches is listed without a look into each.
        let is_tetrio =
            file.is_tetrio() && file.text.is_some() && file.size <= import::MAX_BYTES as u64;
        let state = match if is_tetrio { Ok(Kind::Foreign) } else { kind_of(&file) } {
            Ok(Kind::Backup(file)) => FileState::Backup(context.import(file)),
            Ok(Kind::Foreign) => FileState::Unread,
            Ok(Kind::Other(text)) => match link::read_text(&text) {
                Ok(Request::Watch(replay)) => {
                    FileState::Kept(context.storage.keep_shared(*replay).record)
                }
                Ok(_) => FileState::Unopened,
                Err(reason) => FileState::Refused(reason),
            },
            Err(reason) => FileState::Refused(reason),
        };
        ListedFile { name: file.name, text: file.text, state, missing: None }
    }

    pub(super) fn share(&mut self) {
        let Some(replay) = self.replay() else { return };
        let name = format!("{}-{}.tetro", replay.setup().mode, replay.setup().seed);
        let code = replay.short_code();
        self.context.share(self.context.link_to("replay", &code), &code, name);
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
        let link = context.link_to("replay", &replay.short_code());
        let poster = Poster {
            name: format!("{}-{}.png", setup.mode, setup.seed),
            title: context.words(&context.setup_title(setup)),
            result: context.words(&text::outcome(&Record::new(setup, run, true, 0))),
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

    fn import(&mut self, file: Rc<dyn TextFile>) {
        self.screens.top_mut().suspend(&mut self.context);
        self.context.notice = None;
        self.context.import(file);
        self.shows_import = self.screen() != "records";
    }

    fn take_view(&mut self, fragment: &str) {
        if let Ok(Some(view)) = link::view_in(fragment) {
            self.context.change_settings(|settings| settings.view = view);
        }
    }

    fn grant(&mut self, request: Result<Request, Text>) {
        match request {
            Ok(Request::Play(link)) => self.start_linked(link),
            Ok(Request::Stage(stage)) => self.go_afresh(Next::Start(Play::new(stage.setup()))),
            Ok(Request::Watch(replay)) => {
                let game = self.context.storage.keep_shared(*replay);
                self.go_afresh(Route::watch(game).map_or(Next::Stay, Next::Push));
            }
            Ok(Request::Show(route)) => self.go_afresh(Next::Push(route)),
            Ok(Request::Stay) => {}
            Err(reason) => self.refuse(reason),
        }
    }

    /// A link means the same game for everyone, whatever options they last chose.
    fn start_linked(&mut self, Link { mode, seed, level, rules, start }: Link) {
        if mode == Mode::Zen
            && seed.is_none()
            && rules.is_none()
            && self.context.storage.overview.zen.is_some()
        {
            return self.return_to_zen();
        }
        let mut setup = Setup::new(mode, seed.unwrap_or(self.context.fresh_setup(mode).seed));
        (setup.level, setup.chosen_seed) = (level.unwrap_or(setup.level), seed.is_some());
        (setup.ruleset, setup.start) = (rules.unwrap_or(mode.preset()).ruleset(), start);
        self.go_afresh(Next::Start(Play::new(setup)));
    }

    fn go_afresh(&mut self, next: Next) {
        self.context.notice.take_if(|notice| notice.kind != NoticeKind::Warning);
        self.go(next);
    }

    fn refuse(&mut self, reason: Text) {
        self.screens.top_mut().suspend(&mut self.context);
        self.context.notify(reason);
    }
}

/// What a file holds, as far as a glance can tell.
enum Kind {
    Backup(Rc<dyn TextFile>),
    /// Another game's replay.
    Foreign,
    Other(String),
}

/// The error is for the player.
fn kind_of(file: &GivenFile) -> Result<Kind, Text> {
    if file.size > GivenFile::MOST_BYTES {
        return Err(say::file_too_large(GivenFile::MOST_BYTES / 1_000_000));
    }
    let unreadable = if file.zip.is_some() { say::zip_damaged } else { say::file_unreadable };
    let file = file.text.clone().ok_or_else(unreadable)?;
    if is_backup(&file.slice(0..file.length().min(FILE_HEAD))) {
        return Ok(Kind::Backup(file));
    } else if file.length() > import::MAX_BYTES {
        return Err(say::file_too_large(import::MAX_BYTES >> 20));
    }
    Ok(match file.slice(0..file.length()) {
        text if text.len() > FILE_HEAD && is_backup(&text) => Kind::Backup(file),
        text if import::looks_like(&text) => Kind::Foreign,
        text => Kind::Other(text),
    })
}
