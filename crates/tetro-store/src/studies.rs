//! Keeping studies as they are changed, so that no tab writes over another's work.

use super::archive::{Archive, StoredStudy, transact};
use super::journal::Journal;
use super::migrate::{BOARD, board_in};
use super::{Reply, Request, Storage, checksum_of};
use crate::fields::Fields;

/// Saves one study for one screen.
pub struct Saver {
    id: String,
    /// Where the study goes if another tab has changed it.
    spare_id: String,
    /// The checksum of the version that the database last had.
    saved: String,
    /// Those of the versions that have been sent since. A save may write over any of these, and no other.
    sent: Vec<String>,
}

/// What work in another tab, or on another screen, means for a study on screen.
pub enum StudyNews {
    /// Both have changed it, so this one has become a copy.
    Copied,
    /// Only the other has, and this is its code now.
    Changed(String),
    /// The database no longer has it.
    Deleted,
}

impl Saver {
    /// For a study that is not stored yet.
    pub fn new(storage: &Storage) -> Self {
        Self::at(storage.new_id(), String::new(), storage)
    }

    pub fn of(study: &StoredStudy, storage: &Storage) -> Self {
        Self::at(study.id.clone(), checksum_of(&study.code), storage)
    }

    /// From the fields that [`Saver::add_to`] has added to.
    pub fn restore(place: &Fields, storage: &Storage) -> Option<Self> {
        Some(Self::at(place.parsed("id")?, place.parsed("saved")?, storage))
    }

    fn at(id: String, saved: String, storage: &Storage) -> Self {
        Self { id, spare_id: storage.new_id(), saved, sent: Vec::new() }
    }

    pub fn add_to(&self, place: Fields) -> Fields {
        place.with("id", Some(&self.id)).with("saved", Some(&self.saved))
    }

    pub fn is_saved(&self) -> bool {
        self.sent.is_empty()
    }

    /// Saves a version, unless it is the one that is saved.
    pub fn save(&mut self, title: &str, chapters: usize, code: &str, storage: &mut Storage) {
        let checksum = checksum_of(code);
        if self.is_saved() && checksum == self.saved {
            return;
        }
        self.sent.push(checksum.clone());
        let seen = [&self.sent[..], std::slice::from_ref(&self.saved)].concat();
        let (spare_id, changed) = (self.spare_id.clone(), storage.host.unix_ms());
        let mut study = StoredStudy {
            id: self.id.clone(),
            title: title.into(),
            chapters,
            changed,
            code: code.into(),
        };
        storage.ask(Request::new(async move |archive| {
            if archive
                .study(&study.id)
                .await?
                .is_some_and(|it| !seen.contains(&checksum_of(&it.code)))
            {
                study.id = spare_id;
            }
            archive.put_study(&study)?;
            Ok(Reply::StudySaved { id: study.id, checksum })
        }));
    }

    /// Asks whether another tab has changed or deleted it.
    pub fn look_again(&self, storage: &mut Storage) {
        storage.load_study(&self.id);
    }

    pub fn follow(&mut self, reply: &Reply, storage: &Storage) -> Option<StudyNews> {
        match reply {
            Reply::StudySaved { id, checksum } => {
                self.saved.clone_from(checksum);
                self.sent
                    .drain(..self.sent.iter().position(|it| it == checksum).map_or(0, |at| at + 1));
                (*id == self.spare_id).then(|| {
                    self.id = std::mem::replace(&mut self.spare_id, storage.new_id());
                    StudyNews::Copied
                })
            }
            Reply::Study(Some(study))
                if self.is_saved() && checksum_of(&study.code) != self.saved =>
            {
                *self = Self::of(study, storage);
                Some(StudyNews::Changed(study.code.clone()))
            }
            Reply::Study(None) if self.is_saved() => Some(StudyNews::Deleted),
            _ => None,
        }
    }
}

impl Storage {
    pub fn list_studies(&mut self) {
        self.carry_over_board();
        self.ask(Request::new(async |archive| Ok(Reply::Studies(archive.studies().await?))));
    }

    /// An earlier release's board becomes a study. It leaves the journal once a database that lasts has it.
    pub(super) fn carry_over_board(&mut self) {
        let Some(code) = self.journal.get(BOARD).and_then(|text| board_in(&text)) else { return };
        let (id, changed, journal) =
            (checksum_of(&code), self.host.unix_ms(), Journal(self.host.clone()));
        let study = StoredStudy { id, title: String::new(), chapters: 1, changed, code };
        self.ask(Request::long(async move |database, _| {
            let add = async |archive: Archive| match archive.study(&study.id).await? {
                Some(_) => Ok(()),
                None => archive.put_study(&study),
            };
            transact(database, add).await?;
            if database.is_lasting() {
                journal.remove(BOARD);
            }
            Ok(Reply::Done)
        }));
    }

    pub fn load_study(&mut self, id: &str) {
        let id = id.to_owned();
        self.ask(Request::new(async move |archive| Ok(Reply::Study(archive.study(&id).await?))));
    }

    /// The reply holds the study, so that it can be put back.
    pub fn delete_study(&mut self, id: &str) {
        let id = id.to_owned();
        self.ask(Request::new(async move |archive| {
            let Some(study) = archive.study(&id).await? else { return Ok(Reply::Done) };
            archive.remove_study(&study)?;
            Ok(Reply::StudyDeleted(study))
        }));
    }

    pub fn put_back_study(&mut self, study: StoredStudy) {
        self.ask(Request::change(async move |archive| archive.put_study(&study)));
    }
}
