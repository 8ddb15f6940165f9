//! Reading backups: `name|value;` entries between a header and a checksum. White space means nothing
//! in one, so it survives any editor or mail program.

use super::{Archive, Result};
use crate::fields::{Fields, Unreadable, unescape};
use crate::platform::StoreError;
use crate::storage::CRC;
use crate::storage::game::StoredGame;
use crate::storage::journal::{GAME, MISTAKE, REPLAY, SETTINGS, UNREADABLE};
use crate::storage::mistake::Mistake;
use crate::storage::record::Record;
use std::fmt::Debug;
use std::ops::Range;
use tetro_core::{Replay, ReplayError};

pub(super) const HEADER: &str = "tetro-backup|";
pub(super) const VERSION: &str = "1";
pub(super) const INSIGHT: &str = "insight.";
pub(super) const TRAINING: &str = "training.";
pub(super) const END: &str = "end|";
/// Only a backup's entries have this. Without its header, one would open as the first replay in it.
const TELLTALE: &str = "|v=1&";
/// Twice the longest replay. No backup has such an entry unless it has been damaged.
const LONGEST_ENTRY: usize = 64 << 20;
/// How much of a file is read at a time, and between reports of progress.
const SLICE: usize = 1 << 16;

/// Text that may be too long to take in at once.
pub trait TextFile: Debug {
    /// In the units of [`TextFile::slice`].
    fn length(&self) -> usize;
    /// A part of it. A character that is cut in two need not survive.
    fn slice(&self, range: Range<usize>) -> String;
}

impl TextFile for String {
    fn length(&self) -> usize {
        self.len()
    }

    fn slice(&self, range: Range<usize>) -> String {
        String::from_utf8_lossy(&self.as_bytes()[range]).into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BackupError {
    Truncated,
    Altered,
    Newer,
    Storing(StoreError),
}

impl From<StoreError> for BackupError {
    fn from(error: StoreError) -> Self {
        Self::Storing(error)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Imported {
    /// How many were new, or had been played further.
    pub games: u32,
    pub settings: Vec<Fields>,
}

/// One thing that a backup holds.
enum Item {
    Settings(Fields),
    Game(Box<StoredGame>),
    Mistake(Box<Mistake>),
    Insight(String, String),
    Training(String, String),
    Unreadable(String, String),
}

/// Whether text is a backup, or a damaged one.
pub fn is_backup(text: &str) -> bool {
    let packed = pack(text);
    packed.contains(HEADER) || packed.contains(TELLTALE)
}

impl Archive<'_> {
    /// Adds every backup in a file. After an error the transaction must not be committed.
    /// `progress` is told what share of the file has been read.
    pub async fn import(
        self,
        file: &dyn TextFile,
        progress: &dyn Fn(f32),
    ) -> Result<Imported, BackupError> {
        let (mut reader, mut imported) = (Reader::default(), Imported::default());
        for start in (0..file.length()).step_by(SLICE) {
            if start > 0 {
                progress(start as f32 / file.length() as f32);
            }
            for item in reader.read(&file.slice(start..file.length().min(start + SLICE)))? {
                match item {
                    Item::Settings(settings) => imported.settings.push(settings),
                    Item::Game(game) => imported.games += u32::from(self.merge(&game).await?),
                    Item::Mistake(mistake) => self.merge_mistake(&mistake).await?,
                    Item::Insight(name, text) => self.merge_insight(&name, &text).await?,
                    Item::Training(name, text) => self.merge_training(&name, &text).await?,
                    Item::Unreadable(name, value) => self.set_aside(&name, &value)?,
                }
            }
        }
        reader.finish().map(|()| imported)
    }
}

/// Turns text into items, a slice at a time.
#[derive(Default)]
struct Reader {
    /// The start of an entry whose end is yet to come.
    partial: String,
    /// The checksum so far of the backup being read. `None` in the text around backups.
    checksum: Option<crc::Digest<'static, u32>>,
    /// It is reported only if the checksum is right, so that damage is not taken for a newer version.
    first_error: Option<BackupError>,
    /// The last game, whose replay may follow, and its id in the backup.
    game: Option<(String, StoredGame)>,
    items: Vec<Item>,
}

impl Reader {
    fn read(&mut self, text: &str) -> Result<Vec<Item>, BackupError> {
        for piece in pack(text).split_inclusive(';') {
            self.partial += piece;
            if self.partial.len() > LONGEST_ENTRY {
                return Err(BackupError::Altered);
            }
            if let Some(entry) = self.partial.strip_suffix(';').map(String::from) {
                self.partial.clear();
                self.take_entry(&entry)?;
            }
        }
        Ok(std::mem::take(&mut self.items))
    }

    fn finish(self) -> Result<(), BackupError> {
        match self.checksum.is_some() || is_backup(&self.partial) {
            true => Err(BackupError::Truncated),
            false => Ok(()),
        }
    }

    fn take_entry(&mut self, entry: &str) -> Result<(), BackupError> {
        let Some(mut checksum) = self.checksum.take() else { return self.begin(entry) };
        if let Some(expected) = entry.strip_prefix(END) {
            self.release_game();
            let is_whole = expected == checksum.finalize().to_string();
            return if is_whole {
                self.first_error.map_or(Ok(()), Err)
            } else {
                Err(BackupError::Altered)
            };
        }
        checksum.update(entry.as_bytes());
        checksum.update(b";");
        self.checksum = Some(checksum);
        self.first_error = self.first_error.or_else(|| self.take_item(entry).err());
        Ok(())
    }

    fn begin(&mut self, text: &str) -> Result<(), BackupError> {
        let Some((_, version)) = text.split_once(HEADER) else {
            return if text.contains(TELLTALE) { Err(BackupError::Altered) } else { Ok(()) };
        };
        if version != VERSION {
            return Err(refusal(version.parse::<u64>().is_ok()));
        }
        self.checksum.insert(CRC.digest()).update(format!("{HEADER}{VERSION};").as_bytes());
        Ok(())
    }

    fn take_item(&mut self, entry: &str) -> Result<(), BackupError> {
        let (name, value) = entry.split_once('|').ok_or(BackupError::Altered)?;
        let name = unescape(name);
        let fields =
            || Fields::parse_stored(value).map_err(|why| refusal(why == Unreadable::Newer));
        let replay = |code| Replay::parse(code).map_err(|why| refusal(why == ReplayError::Newer));
        let id =
            |kind| name.strip_prefix(kind).filter(|id| id.bytes().all(|it| it.is_ascii_digit()));
        if let Some(id) = id(REPLAY) {
            let (_, game) =
                self.game.as_mut().filter(|(of, _)| of == id).ok_or(BackupError::Altered)?;
            game.replay = Some(replay(value)?);
            return Ok(());
        }
        self.release_game();
        if let Some(id) = id(GAME) {
            let fields = fields()?;
            let record = Record::read(&fields).ok_or(BackupError::Altered)?;
            let rival = fields.get("rival").and_then(|code| Replay::parse(code).ok());
            self.game =
                Some((id.into(), StoredGame { id: String::new(), record, replay: None, rival }));
        } else if let Some(id) = id(MISTAKE) {
            self.items.push(Item::Mistake(
                Mistake::read(id, &fields()?).ok_or(BackupError::Altered)?.into(),
            ));
        } else if let Some(name) = name.strip_prefix(INSIGHT) {
            self.items.push(Item::Insight(name.into(), fields()?.to_string()));
        } else if let Some(name) = name.strip_prefix(TRAINING) {
            self.items.push(Item::Training(name.into(), fields()?.to_string()));
        } else if name == SETTINGS {
            self.items.push(Item::Settings(fields()?));
        } else {
            let name = name.strip_prefix(UNREADABLE).ok_or(BackupError::Newer)?;
            self.items.push(Item::Unreadable(name.into(), unescape(value)));
        }
        Ok(())
    }

    fn release_game(&mut self) {
        self.items.extend(self.game.take().map(|(_, game)| Item::Game(game.into())));
    }
}

fn refusal(is_newer: bool) -> BackupError {
    if is_newer { BackupError::Newer } else { BackupError::Altered }
}

/// Without white space, invisible characters, or a mail program's quoting.
fn pack(text: &str) -> String {
    text.chars().filter(|&letter| letter.is_ascii_graphic() && letter != '>').collect()
}
