//! Everything that is kept between visits. `docs/formats.md` describes the keys and values.
//!
//! Screens call [`Storage`], which answers at once from what it knows, and queues requests to the
//! database for the rest. A game in progress is written both to the journal and to the database:
//! the first outlives a crash of the tab, and the second one of the browser.
//!
//! This crate is internal to Tetro and unpublished. Its items may change in any release.
#![allow(missing_docs, reason = "an item is public only so that tetro-play can use it")]

mod archive;
mod category;
mod coaching;
mod database;
mod fields;
mod game;
mod host;
mod insight;
mod journal;
mod matches;
pub mod migrate;
mod mistake;
mod preferences;
mod rating;
mod record;
mod request;
mod saving;
mod schedule;
mod space;
mod studies;
mod tab;
mod training;
mod transfer;
mod tries;

pub use archive::{
    BackupError, BackupText, Best, Change, Expendable, Imported, LONGEST_ENTRY_MB, Listing,
    NotImported, Overview, StoredStudy, TextFile, is_backup,
};
pub use category::{Against, Category, is_ranked_by_time, is_timed};
pub use database::{Database, MemoryDatabase, Pending, Transaction};

pub use fields::{Fields, unescape};
pub use game::{Entry, StoredGame};
pub use host::{DatePart, Host, StoreError};
pub use insight::{HabitCost, Insight, Insights};
pub use matches::Side;
pub use mistake::{Mistake, practice_at, practice_from};
pub use record::{Outcome, Record, Round, Source};
pub use request::{Reply, Request};
pub use saving::{Progress, Save};
pub use space::Space;
pub use studies::{Saver, StudyNews};
pub use training::{Tally, Training};
pub use transfer::Transfer;

use crc::{CRC_32_ISO_HDLC, Crc};
use journal::{Backlog, Journal};
use std::ops::RangeInclusive;
use std::rc::Rc;
use tetro_core::Replay;

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// A short name for a text.
pub fn checksum_of(text: &str) -> String {
    CRC.checksum(text.as_bytes()).to_string()
}

/// Something about storage that the player is told once a visit.
#[derive(Clone, Copy, PartialEq)]
pub enum Warning {
    Blocked,
    Full,
    NearlyFull,
    /// The page is inside another site's, where storage may be temporary.
    Framed,
    /// Something could not be read, and has been set aside.
    SetAside,
    /// Something is from a newer version.
    Newer,
}

pub struct Storage {
    host: Rc<dyn Host>,
    journal: Journal,
    /// The database outlives the page, so what is in it may leave the journal.
    is_lasting: bool,
    requests: Vec<Request>,
    /// One save is out at a time, and only the latest waits, so a slow database piles none up.
    /// A game is closed before another is saved.
    is_saving: bool,
    next_save: Option<Box<StoredGame>>,
    /// Games that the database had no room for. They are tried again, and an export holds them.
    unsaved: Vec<StoredGame>,
    /// The settings, while the journal refuses them.
    unsaved_settings: Option<Fields>,
    warnings: Vec<Warning>,
    warnings_given: usize,
    /// What home and Records show, as of the last [`Storage::refresh`].
    pub overview: Overview,
    pub space: Space,
    pub transfer: Option<Transfer>,
}

impl Storage {
    /// The first requests carry over the journal, and find what the last visit was doing.
    pub fn open(host: Rc<dyn Host>, is_lasting: bool) -> Self {
        let mut storage = Self {
            journal: Journal(host.clone()),
            host: host.clone(),
            is_lasting,
            requests: Vec::new(),
            is_saving: false,
            next_save: None,
            unsaved: Vec::new(),
            unsaved_settings: None,
            warnings: Vec::new(),
            warnings_given: 0,
            overview: Overview::default(),
            space: Space::default(),
            transfer: None,
        };
        storage.refresh();
        let tabs_game = host.tab_get(tab::GAME);
        storage.ask(Request::open(tabs_game, storage.journal.current(), host.unix_ms()));
        if !is_lasting {
            storage.warn(Warning::Blocked);
        }
        storage
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn take_warning(&mut self) -> Option<Warning> {
        let warning = self.warnings[self.warnings_given..].last().copied();
        self.warnings_given = self.warnings.len();
        warning
    }

    pub fn warn(&mut self, warning: Warning) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// Takes in what other tabs have written, and what a new day changes.
    pub fn refresh(&mut self) {
        let backlog = self.backlog();
        if backlog.has_newer {
            self.warn(Warning::Newer);
        }
        if !backlog.unreadable.is_empty() {
            self.warn(Warning::SetAside);
        }
        if !backlog.is_empty() {
            self.ask(Request::new(async move |archive| {
                archive.merge_backlog(&backlog).await?;
                Ok(Reply::CarriedOver(backlog))
            }));
        }
        self.ask_for_overview();
    }

    /// Keeps up with a reply, before any screen sees it.
    pub fn note(&mut self, reply: &Reply) {
        match reply {
            Reply::CarriedOver(backlog) => {
                self.unsaved.retain(|game| !backlog.games.contains(game));
                if self.is_lasting {
                    self.journal.clear(backlog);
                }
            }
            Reply::Opened { settings: Some(settings), .. } => self.recover_settings(settings),
            Reply::Overview(overview) => self.overview = (**overview).clone(),
            Reply::Closed { id, .. } if self.is_lasting => self.journal.forget(id),
            Reply::Exporting(text) => {
                self.transfer = (!text.is_last).then_some(Transfer::Export(text.games))
            }
            &Reply::Importing(share) => self.transfer = Some(Transfer::Import(share)),
            Reply::Imported(_, outcome) => {
                self.transfer = None;
                self.space.has_refused |=
                    matches!(outcome, Err(NotImported::Refused(StoreError::Full)));
            }
            Reply::ImportUndone => self.transfer = None,
            Reply::GaveUp(_) | Reply::Deleted(_) => self.space.has_refused = false,
            Reply::Saved => self.send_save(),
            Reply::Failed(error, game) => {
                self.send_save();
                self.unsaved.extend(game.as_deref().cloned());
                self.transfer = None;
                // The app says so each time that the database is lost, with an offer to reload.
                if *error == StoreError::Full {
                    self.space.has_refused = true;
                    self.warn(Warning::Full);
                }
            }
            _ => {}
        }
    }

    pub fn keep_shared(&mut self, replay: Replay) -> StoredGame {
        self.keep(Record::shared(&replay, self.host.unix_ms()), replay)
    }

    pub fn keep(&mut self, record: Record, replay: Replay) -> StoredGame {
        let game = StoredGame { id: self.new_id(), record, replay: Some(replay), rival: None };
        self.add(game.clone());
        game
    }

    pub fn add(&mut self, game: StoredGame) {
        // For a reload that comes before the database has it. Any refusal is the database's to report.
        _ = self.journal.write(&game, 0);
        self.ask(Request::add(game.into()));
    }

    pub fn load(&mut self, id: &str) {
        let id = id.to_owned();
        self.ask(Request::new(async move |archive| {
            let game = archive.game(&id).await?;
            Ok(Reply::Loaded(id, game.map(Box::new)))
        }));
    }

    pub fn load_best(&mut self, category: Category) {
        self.ask(Request::new(async move |archive| {
            let Some(best) = archive.best_but(category, "").await? else { return Ok(Reply::Done) };
            Ok(archive.game(&best.id).await?.map_or(Reply::Done, |game| Reply::Best(game.into())))
        }));
    }

    /// Counts the player's tries at a stage that did not reach its goal.
    pub fn count_failures(&mut self, seed: u64) {
        self.ask(Request::new(async move |archive| {
            Ok(Reply::Failures(archive.failures(seed).await?))
        }));
    }

    /// Finds the Dailies of these days.
    pub fn load_dailies(&mut self, days: RangeInclusive<u32>) {
        self.ask(Request::new(async move |archive| {
            Ok(Reply::Dailies(archive.dailies(days).await?))
        }));
    }

    /// Lists the games of a shelf, or every game if no shelf is named.
    pub fn list(&mut self, rows: u32, shelf: String, charted: Option<Category>) {
        self.ask(Request::new(async move |archive| {
            Ok(Reply::Listed(archive.listing(rows, &shelf, charted).await?))
        }));
    }

    pub fn delete(&mut self, id: &str) {
        self.journal.forget(id);
        let id = id.to_owned();
        self.ask(Request::new(async move |archive| {
            Ok(archive.delete(&id).await?.map_or(Reply::Done, |game| Reply::Deleted(game.into())))
        }));
    }

    pub fn give_up(&mut self, kind: Expendable) {
        let unix_ms = self.host.unix_ms();
        self.ask(Request::long(async move |database, _| {
            Ok(Reply::GaveUp(archive::give_up(database, kind, unix_ms).await?))
        }));
    }

    fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    fn ask_for_overview(&mut self) {
        let today = self.host.day();
        self.ask(Request::new(async move |archive| {
            Ok(Reply::Overview(archive.overview(today).await?.into()))
        }));
    }

    fn new_id(&self) -> String {
        (self.host.random() >> 16).to_string()
    }

    fn backlog(&self) -> Backlog {
        let mut backlog = self.journal.backlog();
        backlog.games.extend(self.unsaved.iter().cloned());
        backlog
    }
}
