//! What every screen shares: the clock, the settings, storage, and the ways to reach the player.

mod notice;
mod playing;
mod privacy;
mod reviews;
mod sharing;
mod titles;

pub use notice::{NoticeKind, Offer};

use crate::effect::{Effect, Ticket};
use crate::input::HeldKeys;
use crate::modes;
use crate::scene::{Appearance, Rect, Stratum};
use crate::settings::{Settings, Theme};
use crate::text::{English, Language, Text, say};
use notice::Notice;
use reviews::Reviews;
use std::rc::Rc;
use tetro_core::{Device, Mode, Setup};
use tetro_store::{Host, Storage, TextFile};

pub struct Context {
    pub host: Rc<dyn Host>,
    /// Milliseconds on the page's clock.
    pub now: u64,
    /// A change that must last goes through [`Context::change_settings`], which stores it.
    pub settings: Settings,
    pub storage: Storage,
    pub language: Rc<dyn Language>,
    /// The text of the puzzle collection, loaded when Train first opens.
    pub puzzles: Option<String>,
    pub reviews: Reviews,
    /// What the player last used.
    pub device: Device,
    pub held: HeldKeys,
    /// The width of a cell of the well, in CSS pixels.
    pub cell: f32,
    /// The well's 10 × 20 cells on the page, as of the last touch outside a game.
    pub well: Rect,
    /// The system asks for reduced motion.
    pub prefers_calm: bool,
    pub prefers_light: bool,
    pub notice: Option<Notice>,
    /// A download, the worker or the database has failed, and has not been tried again.
    pub is_stalled: bool,
    /// What has come of each import of this visit, by its number.
    pub import_reports: Vec<Text>,
    /// The latest import can be undone.
    pub can_undo_import: bool,
    /// A file waits for a press before the browser will save it.
    pub has_file_to_save: bool,
    /// The screen's place has changed in a way that should outlive a crash.
    pub has_moved: bool,
    /// For screen readers.
    pub announcement: Text,
    pub effects: Vec<Effect>,
}

impl Context {
    pub fn new(host: Rc<dyn Host>, storage: Storage, now: u64) -> Self {
        Self {
            host,
            now,
            settings: Settings::read(&storage.settings()),
            storage,
            language: Rc::new(English),
            puzzles: None,
            reviews: Reviews::default(),
            device: Device::Keyboard,
            held: HeldKeys::default(),
            cell: 32.0,
            well: Rect::default(),
            prefers_calm: false,
            prefers_light: false,
            notice: None,
            is_stalled: false,
            import_reports: Vec::new(),
            can_undo_import: false,
            has_file_to_save: false,
            has_moved: false,
            announcement: Text::default(),
            effects: Vec::new(),
        }
    }

    pub fn appearance(&self) -> Appearance {
        Appearance::new(&self.settings, self.prefers_calm)
    }

    /// The deepest stratum that the player has reached in the Descent.
    pub fn depth(&self) -> Stratum {
        Stratum::of_stage(self.storage.overview.next_stage())
    }

    /// Where the modes that have no stratum of their own are played.
    pub fn scenery(&self) -> Stratum {
        let chosen = usize::from(self.settings.scenery.get())
            .checked_sub(1)
            .map(|index| Stratum::ALL[index]);
        chosen.filter(|&it| it <= self.depth()).unwrap_or_else(|| self.depth())
    }

    pub fn is_light(&self) -> bool {
        let theme = self.settings.theme;
        theme == Theme::Light || (theme == Theme::AsTheSystem && self.prefers_light)
    }

    pub fn words(&self, text: &Text) -> String {
        text.in_language(&*self.language)
    }

    pub fn reload_settings(&mut self) {
        self.settings.adopt(Settings::read(&self.storage.settings()));
    }

    /// Starts from what is stored, so that a change made in another tab is not undone.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.reload_settings();
        change(&mut self.settings);
        self.storage.save_settings(self.settings.write());
    }

    /// Sends off what has been asked of storage since this was last called. The replies go to the
    /// ticket's screen.
    pub fn send_requests(&mut self, ticket: Ticket) {
        let requests = self.storage.take_requests().into_iter();
        self.effects.extend(requests.map(|request| Effect::Store(ticket, request)));
    }

    /// Starts to import a backup, and returns the number of its report.
    pub fn import(&mut self, file: Rc<dyn TextFile>) -> usize {
        let number = self.import_reports.len();
        self.import_reports.push(say::importing());
        self.storage.import(number, file);
        number
    }

    /// Short enough for JavaScript's numbers, and for a person to pass on.
    pub fn new_seed(&self) -> u64 {
        self.host.random() >> 32
    }

    /// A mode with the player's options and a new seed.
    pub fn fresh_setup(&self, mode: Mode) -> Setup {
        let seed = match mode {
            Mode::Daily => self.host.day().into(),
            _ => self.new_seed(),
        };
        modes::chosen_setup(mode, seed, &self.settings)
    }
}
