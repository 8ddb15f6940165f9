//! Reading backups: `name|value;` entries between a header and a checksum. White space means nothing
//! in one, so it survives any editor or mail program.

use super::studies::StoredStudy;
use crate::CRC;
use crate::fields::{Fields, Unreadable, unescape};
use crate::game::StoredGame;
use crate::journal::{GAME, MISTAKE, REPLAY, SETTINGS, UNREADABLE};
use crate::mistake::Mistake;
use crate::record::Record;
use std::fmt::Debug;
use std::ops::Range;
use tetro_core::{Replay, ReplayError};

pub(super) const HEADER: &str = "tetro-backup|";
pub(super) const VERSION: &str = "1";
pub(super) const INSIGHT: &str = "insight.";
pub(super) const STUDY: &str = "study.";
pub(super) const TRAINING: &str = "training.";
pub(super) const END: &str = "end|";
/// Only a backup's entries have this. Without its header, one would open as the first replay in it.
const TELLTALE: &str = "|v=1&";
/// Twice the longest replay. No backup has such an entry unless it has been damaged.
pub const LONGEST_ENTRY_MB: usize = 64;
/// How much of a file is read at a time.
const SLICE: usize = 1 << 17;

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
    EntryTooLong,
}

/// One thing that a backup holds.
pub enum Item {
    Settings(Fields),
    Game(Box<StoredGame>),
    Mistake(Box<Mistake>),
    Insight(String, String),
    Training(String, String),
    Study(StoredStudy),
    Unreadable(String, String),
}

impl Item {
    /// The seed of its pieces, if it is a game.
    pub fn seed(&self) -> Option<u64> {
        if let Item::Game(game) = self { Some(game.record.seed) } else { None }
    }
}

/// Whether text is a backup, or a damaged one. Another game's replay is JSON, in which a player's
/// name may be anything, so only the text before any JSON counts.
pub fn is_backup(text: &str) -> bool {
    let packed = pack(text);
    let packed = packed.split("{\"").next().unwrap_or_default();
    packed.contains(HEADER) || packed.contains(TELLTALE)
}

/// The items of every backup in a file, a slice at a time, each with the share of the file that has
/// been read. The items are sound only if no later slice gives an error.
pub fn read(file: &dyn TextFile) -> impl Iterator<Item = Result<(Vec<Item>, f32), BackupError>> {
    let (mut reader, length) = (Reader::default(), file.length());
    (0..length).step_by(SLICE).map(move |start| {
        let end = length.min(start + SLICE);
        let items = reader.read(&file.slice(start..end))?;
        match end == length && reader.is_in_backup() {
            true => Err(BackupError::Truncated),
            false => Ok((items, end as f32 / length as f32)),
        }
    })
}

/// Turns text into items, a slice at a time.
#[derive(Default)]
struct Reader {
    /// The start of an entry whose end is yet to come.
    partial: String,
    /// The checksum so far of the backup being read. `None` in the text around backups.
    checksum: Option<crc::Digest<'static, u32>>,
    /// A newer version is reported only if the checksum is right, so that damage is not taken for a newer version.
    first_error: Option<BackupError>,
    /// The last game, whose replay may follow, and its id in the backup.
    game: Option<(String, StoredGame)>,
    items: Vec<Item>,
}

impl Reader {
    fn read(&mut self, text: &str) -> Result<Vec<Item>, BackupError> {
        for piece in pack(text).split_inclusive(';') {
            self.partial += piece;
            if self.partial.len() > LONGEST_ENTRY_MB << 20 {
                return Err(BackupError::EntryTooLong);
            }
            if let Some(entry) = self.partial.strip_suffix(';').map(String::from) {
                self.partial.clear();
                self.take_entry(&entry)?;
            }
        }
        Ok(std::mem::take(&mut self.items))
    }

    fn is_in_backup(&self) -> bool {
        self.checksum.is_some() || is_backup(&self.partial)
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
        } else if let Some(id) = id(STUDY) {
            self.items
                .push(Item::Study(StoredStudy::read(id, &fields()?).ok_or(BackupError::Altered)?));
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
