//! The backup file: `name|value;` entries between a header and a checksum. White space means
//! nothing in it, so it survives any editor or mail program.

use super::store::{REPLAY, UNREADABLE};
use super::{GAME, MISTAKE, Mistake, Record, SETTINGS, Storage, checksum_of};
use crate::fields::{Fields, Unreadable, escape, unescape};
use crate::settings::Settings;
use crate::text::{Text, say};
use tetro_core::{Replay, ReplayError};

const HEADER: &str = "tetro-backup|";
const VERSION: &str = "1";
const END: &str = "end|";

/// A backup, read and checked whole before any of it is used.
#[derive(Default)]
pub struct Backup {
    pub settings: Fields,
    pub games: Vec<(String, Record, Option<Replay>)>,
    pub mistakes: Vec<Mistake>,
    pub unreadable: Vec<(String, String)>,
}

#[derive(Clone, Copy)]
pub enum BackupError {
    Truncated,
    Altered,
    Newer,
}

impl From<BackupError> for Text {
    fn from(error: BackupError) -> Self {
        match error {
            BackupError::Truncated => say::backup_truncated(),
            BackupError::Altered => say::backup_altered(),
            BackupError::Newer => say::backup_newer(),
        }
    }
}

impl Storage {
    /// Everything, as the text of a backup.
    pub fn export(&mut self, settings: &Settings) -> String {
        self.refresh();
        let mut text = format!("{HEADER}{VERSION};\n");
        let mut add =
            |kind: &str, id: &str, value: &str| text += &format!("{kind}{}|{value};\n", escape(id));
        add(SETTINGS, "", &settings.write().to_string());
        let games = self.history.newest_first().rev();
        for (id, record) in
            &games.map(|entry| (entry.id.clone(), entry.record.text())).collect::<Vec<_>>()
        {
            add(GAME, id, record);
            if let Some(replay) = self.replay(id) {
                add(REPLAY, id, &replay.code());
            }
        }
        for mistake in &self.mistakes {
            add(MISTAKE, &mistake.id, &mistake.text());
        }
        for name in &self.store.names(UNREADABLE) {
            let value = self.store.get(&[UNREADABLE, name].concat()).unwrap_or_default();
            add(UNREADABLE, name, &escape(&value));
        }
        format!("{text}{END}{};\n", checksum_of(&pack(&text)))
    }
}

impl Backup {
    /// `None` if the text is no backup at all.
    pub fn find(text: &str) -> Option<Result<Self, BackupError>> {
        let packed = pack(text);
        match packed.find(HEADER) {
            Some(start) => Some(Self::parse(packed.get(start..)?)),
            // Without its first line it would otherwise open as the first replay in it.
            None => packed.find("|v=1&").map(|_| Err(BackupError::Altered)),
        }
    }

    fn parse(text: &str) -> Result<Self, BackupError> {
        let version = value_at(text, HEADER.len())?;
        if version != VERSION {
            return Err(version
                .parse::<u64>()
                .map_or(BackupError::Altered, |_| BackupError::Newer));
        }
        let end = text.find(&format!(";{END}")).ok_or(BackupError::Truncated)? + 1;
        let checked = text.get(..end).unwrap_or_default();
        if value_at(text, end + END.len())? != checksum_of(checked) {
            return Err(BackupError::Altered);
        }
        let (mut backup, entries) =
            (Self::default(), checked.split_once(';').unwrap_or_default().1);
        for entry in entries.split(';').filter(|entry| !entry.is_empty()) {
            let (name, value) = entry.split_once('|').ok_or(BackupError::Altered)?;
            backup.add(&unescape(name), value)?;
        }
        Ok(backup)
    }

    fn add(&mut self, name: &str, value: &str) -> Result<(), BackupError> {
        let fields = || {
            let newer = |why| why == Unreadable::Newer;
            Fields::parse_stored(value).map_err(|why| refusal(newer(why)))
        };
        let id = |kind| {
            name.strip_prefix(kind).filter(|id| id.bytes().all(|byte| byte.is_ascii_digit()))
        };
        if name == SETTINGS {
            self.settings = fields()?;
        } else if let Some(id) = id(GAME) {
            self.games.push((
                id.into(),
                Record::read(&fields()?).ok_or(BackupError::Altered)?,
                None,
            ));
        } else if let Some(id) = id(REPLAY) {
            let game =
                self.games.last_mut().filter(|game| game.0 == id).ok_or(BackupError::Altered)?;
            game.2 = Some(Replay::parse(value).map_err(|why| refusal(why == ReplayError::Newer))?);
        } else if let Some(id) = id(MISTAKE) {
            self.mistakes.push(Mistake::read(id, &fields()?).ok_or(BackupError::Altered)?);
        } else {
            let name = name.strip_prefix(UNREADABLE).ok_or(BackupError::Newer)?;
            self.unreadable.push((name.into(), unescape(value)));
        }
        Ok(())
    }
}

/// From a place in the text to the end of its entry.
fn value_at(text: &str, start: usize) -> Result<&str, BackupError> {
    let entry = text.get(start..).and_then(|rest| rest.split_once(';'));
    entry.map(|(value, _)| value).ok_or(BackupError::Truncated)
}

fn refusal(newer: bool) -> BackupError {
    if newer { BackupError::Newer } else { BackupError::Altered }
}

/// Without white space, invisible characters, or a mail program's quoting.
fn pack(text: &str) -> String {
    text.chars().filter(|&letter| letter.is_ascii_graphic() && letter != '>').collect()
}
