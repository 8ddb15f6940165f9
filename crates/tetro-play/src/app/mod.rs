//! The app and its doors: handle a message, advance to a time, take the effects, read the view.

mod commands;
mod keys;
mod link;
mod message;
mod stack;
mod view;

pub use message::{Failure, Key, Message};
pub use view::{Audio, Snapshot, Wake};

use crate::context::Context;
use crate::input::Pad;
use crate::platform::{Effect, Host};
use crate::screens::{Command, Next, Route};
use crate::settings::View;
use crate::text::say;
use stack::Stack;
use std::rc::Rc;
use tetro_core::Device;

/// After the worker has been lost this often in a row, it is left until the player's next command.
const WORKER_TRIES: u8 = 3;

/// The whole game, with no browser. Times are milliseconds on the page's clock.
pub struct App {
    screens: Stack,
    context: Context,
    pad: Pad,
    /// A job is out, and the next waits for its answer.
    is_thinking: bool,
    workers_lost: u8,
}

impl App {
    /// The home screen, or the unfinished game of the last visit, paused.
    pub fn new(host: Rc<dyn Host>, now: u64) -> Self {
        let mut context = Context::new(host, now);
        let screens = Stack::new(&mut context);
        let mut app =
            Self { screens, context, pad: Pad::default(), is_thinking: false, workers_lost: 0 };
        if let Some((id, is_race)) = app.context.storage.current()
            && let Some(route) = app.saved_game(&id, is_race)
        {
            app.go(Next::Start(route));
        }
        app.advance(now);
        app
    }

    /// Takes a message at its own time, or at the app's if that is later.
    /// True for a key that the browser should leave alone.
    pub fn handle(&mut self, at: u64, message: Message) -> bool {
        self.advance(at);
        let mut taken = false;
        match message {
            Message::Key(key) => taken = self.key(key),
            Message::KeyCaps(caps) => {
                let bindings = &mut self.context.settings.bindings;
                caps.iter().for_each(|(code, cap)| bindings.learn_cap(code, cap));
            }
            Message::Pointer(pointer) => {
                self.screens.top_mut().session().into_iter().for_each(|it| it.touch(at, pointer));
            }
            Message::Button { control, down } => self.button(control, down),
            Message::Pad { buttons, axes } => self.poll_pad(&buttons, &axes),
            Message::PadGone => {
                self.pad = Pad::default();
                self.step_away();
            }
            Message::Touched => self.context.device = Device::Touch,
            Message::Command(command) => self.command(&command),
            Message::Link(fragment) => self.open_link(&fragment),
            Message::Text(text) => self.command(&Command::Open(text)),
            Message::Back => self.command(&Command::Back),
            Message::Away => self.step_away(),
            Message::Cell(width) => self.context.cell = width,
            Message::PrefersCalm(calm) => self.context.prefers_calm = calm,
            Message::Answer(answer) => {
                (self.is_thinking, self.workers_lost) = (false, 0);
                self.screens.top_mut().answer(answer, &mut self.context);
            }
            Message::Failed(failure) => self.fail(failure),
            Message::Copied => self.context.confirm(say::copied()),
            Message::NotCopied(text) => {
                self.go(Next::Push(Route::Text(text)));
                self.context.notify(say::not_copied());
            }
        }
        self.advance(at);
        taken
    }

    /// Lets time pass.
    pub fn advance(&mut self, to: u64) {
        self.context.now = self.context.now.max(to);
        self.screens.top_mut().update(&mut self.context);
        if self.notice_left() == Some(0) {
            self.context.notice = None;
        }
        if let Some(warning) = self.context.storage.take_warning() {
            self.context.notify(warning);
        }
    }

    /// What the outside should do, since this was last called.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        if !self.is_thinking
            && self.workers_lost < WORKER_TRIES
            && let Some(job) = self.screens.top_mut().job()
        {
            self.is_thinking = true;
            self.context.effects.push(Effect::Think(job));
        }
        std::mem::take(&mut self.context.effects)
    }

    fn go(&mut self, next: Next) {
        self.screens.go(next, &mut self.context);
    }

    /// Pauses whatever is running, and forgets the keys, whose release we may never hear of.
    fn step_away(&mut self) {
        self.release_keys();
        self.screens.top_mut().suspend(&mut self.context);
    }

    fn fail(&mut self, failure: Failure) {
        let text = match failure {
            Failure::No3d => {
                self.context.change_settings(|settings| settings.view = View::Flat);
                say::no_3d()
            }
            Failure::FileTooLarge { most_mb } => say::file_too_large(most_mb),
            Failure::FileUnreadable => say::file_unreadable(),
            // The screen still wants its job done, so it is simply asked for again.
            Failure::WorkerLost => {
                (self.is_thinking, self.workers_lost) = (false, self.workers_lost + 1);
                if self.workers_lost < WORKER_TRIES {
                    return;
                }
                say::cannot_think()
            }
        };
        self.context.notify(text);
    }
}
