//! The app's state and its doors: handle a message, advance to a time, read the view.

mod coaching;
mod commands;
mod game;
mod keys;
mod navigation;
mod sharing;
mod table;
mod view;

pub use sharing::can_race;
pub use table::Table;
pub use view::{Audio, Wake};

use crate::attempt::Attempt;
use crate::host::Host;
use crate::input::{Control, Pad};
use crate::lesson::Lesson;
use crate::library::Library;
use crate::live::Handling;
use crate::message::{Effect, Message};
use crate::modes::Category;
use crate::prelude::*;
use crate::scene::Look;
use crate::screen::Screen;
use crate::settings::{Setting, Settings};
use crate::study::Study;
use crate::summary::Summary;
use crate::text;
use crate::viewer::Viewer;
use alloc::rc::Rc;
use tetro_core::Device;

/// How long a notice stays up during play. On a menu it stays until the player moves on.
const NOTICE_MS: u64 = 5000;
/// How long a mere confirmation stays up, on any screen.
const CONFIRMATION_MS: u64 = 2000;

/// The whole game, with no browser. Times are milliseconds on the page's clock.
pub struct App {
    pub(crate) host: Rc<dyn Host>,
    pub(crate) now: u64,
    pub(crate) settings: Settings,
    pub(crate) library: Library,

    pub(crate) screen: Screen,
    /// The screens that Back leads through.
    trail: Vec<Screen>,
    entered_at: u64,
    pub(crate) notice: Option<Notice>,
    /// For screen readers.
    pub(crate) announcement: String,
    pub(crate) menu: Menu,

    pub(crate) table: Option<Table>,
    pub(crate) summary: Option<Summary>,
    /// The unsaved game of a retry, the lesson or the settings screen.
    sandbox: Option<Table>,
    pub(crate) lesson: Option<Lesson>,
    pub(crate) viewer: Option<Viewer>,
    pub(crate) study: Option<Study>,
    pub(crate) attempt: Option<Attempt>,

    pub(crate) device: Device,
    /// Keys whose press we took, with what each did.
    pub(crate) held: Vec<(String, Option<Control>)>,
    /// Until then, the keys that played the game just ended do nothing.
    deaf_until: u64,
    pad: Pad,
    cell: f32,
    prefers_calm: bool,
    effects: Vec<Effect>,
}

pub struct Notice {
    pub text: String,
    since: u64,
    is_confirmation: bool,
}

/// What the player is in the middle of on a menu. It is forgotten on leaving the screen.
#[derive(Default)]
pub struct Menu {
    /// The next key will be bound to this.
    pub capturing: Option<Control>,
    /// Keys go to the settings screen's well.
    pub trying: bool,
    /// One more press resets the settings.
    pub resetting: bool,
    pub charted: Option<Category>,
    pub extra_pages: usize,
    /// What the Open screen's box holds: what was last tried, or text to copy by hand.
    pub box_text: String,
}

impl App {
    /// The home screen, or the unfinished game of the last visit, paused.
    pub fn new(host: Rc<dyn Host>, now: u64) -> Self {
        let mut library = Library::new(host.clone());
        let mut app = Self {
            host,
            now,
            settings: library.settings(),
            library,
            screen: Screen::Home,
            trail: Vec::new(),
            entered_at: now,
            notice: None,
            announcement: String::new(),
            menu: Menu::default(),
            table: None,
            summary: None,
            sandbox: None,
            lesson: None,
            viewer: None,
            study: None,
            attempt: None,
            device: Device::Keyboard,
            held: Vec::new(),
            deaf_until: 0,
            pad: Pad::default(),
            cell: 32.0,
            prefers_calm: false,
            effects: Vec::new(),
        };
        if let Some((id, racing)) = app.library.current() {
            app.restore(&id, racing);
        }
        app.settle();
        app
    }

    /// Takes a message at its own time, or at the app's if that is later.
    /// True for a key that the browser should leave alone, and for a command that exists.
    pub fn handle(&mut self, at: u64, message: Message) -> bool {
        self.advance(at);
        let mut taken = false;
        match message {
            Message::Key(key) => taken = self.key(key),
            Message::KeyCaps(caps) => {
                caps.iter().for_each(|(code, cap)| self.settings.bindings.learn_cap(code, cap))
            }
            Message::Pointer(pointer) => self.pointer(at, pointer),
            Message::Button { control, down } => self.button(&control, down),
            Message::Pad { buttons, axes } => self.poll_pad(&buttons, &axes),
            Message::PadGone => {
                self.pad = Pad::default();
                self.step_away();
            }
            Message::Touched => self.device = Device::Touch,
            Message::Command(command) => taken = self.command(&command),
            Message::Link(fragment) => self.open_link(&fragment),
            Message::Text(text) => self.open_text(&text),
            Message::File(bytes) => self.open_text(&text::decode(&bytes)),
            Message::Back => self.back(),
            Message::Away => self.step_away(),
            Message::Cell(width) => {
                self.cell = width;
                self.apply_handling();
            }
            Message::PrefersCalm(calm) => self.prefers_calm = calm,
            Message::No3d => {
                self.change_settings(&|settings| settings.switch(Setting::View3d, false));
                self.tell("The 3D view needs WebGL2, which this browser does not offer. This is the flat view.");
            }
            Message::Failed(reason) => self.tell(reason),
            Message::Copied => self.confirm("Copied to the clipboard."),
            Message::NotCopied(text) => {
                self.go(Screen::Open);
                self.menu.box_text = text;
                self.tell("This browser would not copy it. Copy it from the box.");
            }
        }
        self.settle();
        taken
    }

    /// Lets time pass.
    pub fn advance(&mut self, to: u64) {
        let before = self.now;
        self.now = before.max(to);
        if self.screen == Screen::Countdown {
            self.count_down(before);
        }
        let now = self.now;
        let is_retry = self.screen == Screen::Retry;
        if let Some(table) = self.steered() {
            // A piece that appears on top of the stack must not lock while the player is thinking.
            if is_retry && table.live.run().presses() == 0 {
                table.live.skip_to(now);
            }
            table.live.advance(now);
        }
        if self.notice_left() == Some(0) {
            self.notice = None;
        }
        self.settle();
    }

    /// What the outside should do, since this was last called.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        core::mem::take(&mut self.effects)
    }

    /// How the player likes things drawn.
    pub fn look(&self) -> Look {
        Look::new(&self.settings, self.prefers_calm)
    }

    fn tell(&mut self, text: &str) {
        self.notice = Some(Notice { text: text.into(), since: self.now, is_confirmation: false });
    }

    fn confirm(&mut self, text: &str) {
        self.notice = Some(Notice { text: text.into(), since: self.now, is_confirmation: true });
    }

    /// Milliseconds until the notice goes by itself.
    fn notice_left(&self) -> Option<u64> {
        let notice = self.notice.as_ref().filter(|it| it.is_confirmation || self.is_in_play())?;
        let lasts = if notice.is_confirmation { CONFIRMATION_MS } else { NOTICE_MS };
        Some((notice.since + lasts).saturating_sub(self.now))
    }

    fn handling(&self) -> Handling {
        Handling::new(&self.settings, self.cell)
    }

    fn apply_handling(&mut self) {
        let handling = self.handling();
        for table in self.table.iter_mut().chain(&mut self.sandbox) {
            table.live.set_handling(handling);
        }
    }

    /// Starts from what is stored, so that a change made in another tab is not undone.
    fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        self.settings.adopt(self.library.settings());
        change(&mut self.settings);
        self.library.save_settings(&self.settings);
        self.apply_handling();
    }

    /// The game that keys and fingers go to.
    fn steered(&mut self) -> Option<&mut Table> {
        match self.screen {
            Screen::Playing => self.table.as_mut(),
            _ => self.sandbox.as_mut(),
        }
    }
}
