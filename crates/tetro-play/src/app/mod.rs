//! The app and its doors: handle a message, advance to a time, take the effects, read the view.

mod commands;
mod exchange;
mod given;
mod imports;
mod keys;
mod later;
mod later_commands;
mod link;
mod message;
mod stack;
mod stored;
mod tickets;
mod view;

pub use commands::Command;
pub use given::GivenFile;
pub use later::Later;
pub use later_commands::LaterCommand;
pub use message::{Failure, Key, Message};
pub use view::{Audio, Tune, Wake};

use crate::context::{Context, NoticeKind, Offer};
use crate::effect::{Effect, Ticket};
use crate::input::{Pads, Tap};
use crate::settings::View;
use crate::text::{self, say};
use crate::ui::{GAME, MATCH, Next, Raw, Route, place, screen_of};
use later::DeferredAction;
use stack::Stack;
use std::cell::RefCell;
use std::rc::Rc;
use tetro_core::Device;
use tetro_store::{Database, Fields, Host, Space, Storage, Warning};

/// The whole game, with no browser. Times are milliseconds on the page's clock.
pub struct App {
    screens: Stack,
    context: Context,
    later: Option<Later>,
    /// What waits for that to be loaded, and since when.
    deferred: Option<(DeferredAction, u64)>,
    pads: Pads,
    last_tap: Option<Tap>,
    /// A finger has come down, and nothing has come of it yet.
    is_touched: bool,
    /// What it takes to undo each import of this visit, the latest last.
    imports: Vec<imports::Undo>,
    /// Records is to open as soon as the import that was just started has something to show.
    shows_import: bool,
    /// The id of a stored game that the player has asked for, and what for.
    loading: Option<(String, stored::Purpose)>,
    worker: tickets::Worker,
}

impl App {
    /// The home screen, or what the last visit was doing. It serves its first requests itself, so
    /// that no other screen is ever shown first. After a reload, all the tab's screens come back.
    pub async fn open(
        host: Rc<dyn Host>,
        database: &dyn Database,
        now: u64,
        is_reload: bool,
    ) -> Self {
        let context = Context::new(host.clone(), Storage::open(host, database.is_lasting()), now);
        let mut app = Self {
            screens: Stack::new(&context),
            context,
            later: None,
            deferred: None,
            pads: Default::default(),
            last_tap: None,
            is_touched: false,
            imports: Vec::new(),
            shows_import: false,
            loading: None,
            worker: Default::default(),
        };
        let replies = RefCell::new(Vec::new());
        for request in app.context.storage.take_requests() {
            request.serve(database, &|reply| replies.borrow_mut().push(reply)).await;
        }
        replies.take().into_iter().for_each(|reply| app.stored(Ticket::default(), reply));
        app.return_to_places(is_reload);
        app.context.effects.push(Effect::LoadLater);
        app.advance(now);
        app
    }

    /// Takes a message at its own time, or at the app's if that is later.
    /// True for a key or a tap that the browser should leave alone.
    pub fn handle(&mut self, at: u64, message: Message) -> bool {
        self.advance(at);
        if matches!(message, Message::Command(_) | Message::Pointer(_)) {
            self.follow_touch();
        }
        let mut taken = false;
        match message {
            Message::Key(key) => taken = self.key(key),
            Message::KeyCaps(caps) => {
                let bindings = &mut self.context.settings.bindings;
                caps.iter().for_each(|(code, cap)| bindings.learn_cap(code, cap));
            }
            Message::Pointer(pointer) => {
                self.screens.top_mut().pointer(at, pointer, &mut self.context)
            }
            Message::Well(well) => self.context.well = well,
            Message::Button { control, down } => self.button(control, down),
            Message::Pad { index, buttons, axes } => self.poll_pad(index, &buttons, &axes),
            Message::PadGone(index) => {
                self.pads.unplug(index);
                self.step_away();
            }
            Message::Shortcut(command) => taken = self.screens_command(command),
            Message::Tap { place, is_touch } => taken = self.tap(place, is_touch),
            Message::Touched => self.context.device = Device::Touch,
            Message::Command(command) => self.command(&command),
            Message::Link(fragment) => self.open_link(&fragment),
            Message::Text(text) => self.command(&format!("open {text}")),
            Message::Files(files) => self.ask(DeferredAction::Files(files)),
            Message::FileReady => {
                self.context.has_file_to_save = true;
                self.context.offer(say::file_ready(), Offer::SaveFile);
            }
            Message::Loaded(later) => self.take_later(later),
            Message::Puzzles(text) => self.context.puzzles = Some(text),
            Message::Network(news) => {
                for screen in self.screens.live_mut() {
                    screen.intercept(Raw::Network(&news), &mut self.context);
                }
            }
            Message::Back => self.command("back"),
            Message::Forward => {
                if !self.screens.forward(&mut self.context) {
                    self.command("resume");
                }
            }
            Message::Away => self.step_away(),
            Message::Returned => {
                self.context.reload_settings();
                self.context.storage.refresh();
            }
            Message::Cell(width) => self.context.cell = width,
            Message::PrefersCalm(calm) => self.context.prefers_calm = calm,
            Message::PrefersLight(light) => self.context.prefers_light = light,
            Message::Language(language) => self.context.language = language,
            Message::Answer(answer) => self.ask(DeferredAction::Answer(answer)),
            Message::Stored(ticket, reply) => self.stored(ticket, reply),
            Message::Space { used, allowed, is_persistent } => {
                let storage = &mut self.context.storage;
                storage.space = Space { used, allowed, is_persistent, ..storage.space };
                if storage.space.is_short() && !storage.space.has_refused {
                    storage.warn(Warning::NearlyFull);
                }
            }
            Message::Failed(failure) => self.fail(failure),
            Message::Copied => self.context.confirm(say::copied()),
            Message::NotCopied(text) => {
                self.go(Next::Push(Route::Text(text)));
                self.context.notify(say::not_copied());
            }
        }
        self.advance(at);
        if self.screens.take_change() | std::mem::take(&mut self.context.has_moved) {
            self.keep_places();
        }
        taken
    }

    /// Lets time pass.
    pub fn advance(&mut self, to: u64) {
        self.context.now = self.context.now.max(to);

        if let Some(next) = self.screens.take_put_off() {
            self.go(next);
        }
        if let (Some(later), Some(game)) = (self.later, self.screens.game_on_show()) {
            game.meet_coach(later.start_coach, &mut self.context);
        }
        self.screens.live_mut().for_each(|screen| screen.update(&mut self.context));
        self.context.send_requests(self.screens.top_ticket());
        if self.notice_left() == Some(0) {
            self.context.notice = None;
        }
        if let Some(warning) = self.context.storage.take_warning() {
            self.context.give_notice(text::warning(warning), NoticeKind::Warning);
        }
    }

    /// What the outside should do, since this was last called.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        if let Some(later) = self.later {
            (later.send_job)(self);
        }
        std::mem::take(&mut self.context.effects)
    }

    fn go(&mut self, next: Next) {
        if !matches!(next, Next::Stay) {
            (self.loading, self.deferred, self.shows_import) = (None, None, false);
        }
        match next {
            Next::Stay => {}
            Next::Push(route) => self.ask(DeferredAction::Push(route)),
            Next::Replace(route) => self.ask(DeferredAction::Replace(route)),
            Next::Pop => self.screens.pop(&mut self.context),
            Next::Home => self.screens.go_home(&mut self.context),
            Next::Start(play) => self.screens.start(play, &mut self.context),
            Next::StartInstead(play) => {
                self.screens.pop(&mut self.context);
                self.screens.start(play, &mut self.context);
            }
            Next::Open(text) => self.ask(DeferredAction::Files(vec![GivenFile::pasted(text)])),
        }
    }

    /// Pauses whatever is running, and forgets the keys, whose release we may never hear of.
    fn step_away(&mut self) {
        self.release_keys();
        self.screens.top_mut().suspend(&mut self.context);
        self.keep_places();
    }

    /// The places that a reload comes back to are kept until their screens are back.
    fn keep_places(&self) {
        if !self.is_restoring() {
            self.context.storage.keep_places(self.screens.places());
        }
    }

    /// A new visit in the same tab starts afresh, but a friend may be waiting in a match.
    fn return_to_places(&mut self, is_reload: bool) {
        let mut places = if is_reload { self.context.storage.places() } else { Vec::new() };
        let is_match = |place: &Fields| screen_of(place) == MATCH;
        if self.context.storage.tabs_match().is_some() && !places.iter().any(is_match) {
            places.push(place(MATCH));
        }
        if places.iter().any(|place| screen_of(place) != GAME) {
            self.ask(DeferredAction::Restore(places));
        }
    }

    fn fail(&mut self, failure: Failure) {
        let context = &mut self.context;
        match failure {
            Failure::No3d => {
                context.change_settings(|settings| settings.view = View::Flat);
                context.notify(say::no_3d());
            }
            Failure::Framed => context.storage.warn(Warning::Framed),
            Failure::NoLanguage => context.offer(say::not_loaded(), Offer::Reload),
            Failure::NotLoaded => context.stall(say::not_loaded(), Offer::TryAgain),
            Failure::WorkerLost => self.lose_worker(),
        }
    }
}
