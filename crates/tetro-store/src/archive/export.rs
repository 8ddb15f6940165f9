//! Writing backups.

use super::backup::{END, HEADER, INSIGHT, STUDY, TRAINING, VERSION};
use super::{ALL, Archive, Result, id_in, keys, read_entry, transact};
use crate::fields::{Fields, escape};
use crate::game::Entry;
use crate::journal::{Backlog, GAME, MISTAKE, REPLAY, SETTINGS, UNREADABLE};
use crate::mistake::Mistake;
use crate::record::Record;
use crate::{CRC, Database};
use std::collections::BTreeMap;
use std::ops::RangeBounds;
use tetro_core::Replay;

/// A file is ended once it is this long, and the rest goes in another, so that each can be read back.
const FILE_BYTES: usize = 400_000_000;

/// The next stretch of a backup's text.
#[derive(Clone, Debug, PartialEq)]
pub struct BackupText {
    /// This text follows the stretch before.
    pub text: String,
    /// This stretch starts a file, so what is left of an export that failed is to be dropped.
    pub is_first: bool,
    /// This stretch ends a file.
    pub is_last: bool,
    /// The games written so far.
    pub games: u32,
}

impl BackupText {
    /// What to call the file.
    pub const FILE_NAME: &str = "tetro-backup.txt";
}

/// Writes everything: what is in the database, and a backlog that found no room there.
pub async fn export(
    database: &dyn Database,
    settings: &Fields,
    backlog: &Backlog,
    unix_ms: u64,
    output: &dyn Fn(BackupText),
) -> Result<()> {
    let mut writer = Writer::new(output, FILE_BYTES);
    writer.add(SETTINGS, &settings.to_string());
    for prefix in [keys::GAMES, keys::INSIGHTS, keys::STUDIES] {
        let mut rest = keys::under(prefix);
        let mut export_batch = async |archive: Archive| {
            let batch = archive.batch(&mut rest).await?;
            match prefix {
                keys::GAMES => archive.export_games(&batch, ..unix_ms, &mut writer).await?,
                keys::INSIGHTS => writer.add_each(INSIGHT, &batch),
                _ => writer.add_each(STUDY, &batch),
            }
            writer.flush();
            Ok(!batch.is_empty())
        };
        while transact(database, &mut export_batch).await? {}
    }
    transact(database, async |archive| archive.export_rest(backlog, unix_ms, &mut writer).await)
        .await?;
    writer.end_file();
    Ok(())
}

impl Archive<'_> {
    async fn export_rest(
        self,
        backlog: &Backlog,
        unix_ms: u64,
        writer: &mut Writer<'_>,
    ) -> Result<()> {
        // A game that is played on meanwhile takes a new id, which the batches may have passed.
        let since = keys::HISTORY.into()..keys::past(&keys::at(keys::HISTORY, unix_ms));
        for entry in self.0.read(since, ALL).await? {
            self.export_games(&[entry], unix_ms.., writer).await?;
        }
        for game in backlog.games.iter().filter(|game| game.record.has_substance()) {
            writer.add_game(
                &game.record,
                game.replay.as_ref(),
                game.rival.as_ref().map(Replay::code),
            );
        }
        for (key, text) in self.0.read(keys::under(keys::MISTAKES), ALL).await? {
            match Mistake::read(id_in(&key), &Fields::parse(&text)) {
                Some(mistake) => writer.add_mistake(&mistake),
                None => writer.add_unreadable(&key, &text),
            }
        }
        backlog.mistakes.iter().for_each(|mistake| writer.add_mistake(mistake));
        for (name, text) in self.training().await? {
            writer.add(&format!("{TRAINING}{name}"), &text);
        }
        for (key, value) in self.0.read(keys::under(keys::UNREADABLE), ALL).await? {
            writer.add_unreadable(key.splitn(3, '/').last().unwrap_or(&key), &value);
        }
        backlog.unreadable.iter().for_each(|(name, value)| writer.add_unreadable(name, value));
        Ok(())
    }

    /// Writes the games of a batch that were played within a time. Replays and rivals sort as their
    /// games do, so a batch's are one read each.
    async fn export_games(
        self,
        batch: &[(String, String)],
        played: impl RangeBounds<u64>,
        writer: &mut Writer<'_>,
    ) -> Result<()> {
        let Some(((first, _), (last, _))) = batch.first().zip(batch.last()) else { return Ok(()) };
        let (first, last) = (id_in(first), id_in(last));
        let mut codes = BTreeMap::<String, String>::new();
        for (key, part) in
            self.0.read(keys::replay(first)..keys::past(&keys::replay(last)), ALL).await?
        {
            *codes.entry(key.split('/').nth(1).unwrap_or_default().into()).or_default() += &part;
        }
        let rivals =
            self.0.read(keys::rival(first)..keys::only(&keys::rival(last)).end, ALL).await?;
        for (key, value) in batch {
            let code = codes.remove(id_in(key)).unwrap_or_default();
            let (entry, replay) = (read_entry(key, value), Replay::parse(&code).ok());
            if !code.is_empty() && (entry.is_none() || replay.is_none()) {
                writer.add_unreadable(&keys::replay(id_in(key)), &code);
            }
            let rival =
                rivals.iter().find(|(of, _)| id_in(of) == id_in(key)).map(|(_, code)| code.clone());
            match entry {
                Some(Entry { record, .. })
                    if record.has_substance() && played.contains(&record.played) =>
                {
                    writer.add_game(&record, replay.as_ref(), rival)
                }
                Some(_) => {}
                None => writer.add_unreadable(key, value),
            }
        }
        Ok(())
    }
}

struct Writer<'a> {
    output: &'a dyn Fn(BackupText),
    file_bytes: usize,
    text: String,
    checksum: crc::Digest<'static, u32>,
    /// The length of this file so far.
    bytes: usize,
    games: u32,
}

impl<'a> Writer<'a> {
    fn new(output: &'a dyn Fn(BackupText), file_bytes: usize) -> Self {
        Self { output, file_bytes, text: String::new(), checksum: CRC.digest(), bytes: 0, games: 0 }
    }

    fn add_game(&mut self, record: &Record, replay: Option<&Replay>, rival: Option<String>) {
        if self.bytes > self.file_bytes {
            self.end_file();
        }
        self.games += 1;
        let mut fields = record.fields();
        if let Some(rival) = rival {
            fields.set("rival", rival);
        }
        self.add(&format!("{GAME}{}", self.games), &fields.to_string());
        if let Some(replay) = replay {
            self.add(&format!("{REPLAY}{}", self.games), &replay.code());
        }
    }

    fn add_each(&mut self, kind: &str, batch: &[(String, String)]) {
        batch.iter().for_each(|(key, text)| self.add(&format!("{kind}{}", id_in(key)), text));
    }

    fn add_mistake(&mut self, mistake: &Mistake) {
        self.add(&format!("{MISTAKE}{}", mistake.id), &mistake.text());
    }

    fn add_unreadable(&mut self, name: &str, value: &str) {
        self.add(&format!("{UNREADABLE}{name}"), &escape(value));
    }

    fn add(&mut self, name: &str, value: &str) {
        if self.bytes == 0 {
            self.add_line(&format!("{HEADER}{VERSION};"));
        }
        self.add_line(&format!("{}|{value};", escape(name)));
    }

    fn add_line(&mut self, line: &str) {
        self.checksum.update(line.as_bytes());
        self.bytes += line.len() + 1;
        self.text.extend([line, "\n"]);
    }

    fn flush(&mut self) {
        if !self.text.is_empty() {
            self.send(false);
        }
    }

    fn send(&mut self, is_last: bool) {
        let text = std::mem::take(&mut self.text);
        let is_first = text.len() == self.bytes;
        (self.output)(BackupText { text, is_first, is_last, games: self.games });
    }

    fn end_file(&mut self) {
        self.add_line(&format!("{END}{};", self.checksum.clone().finalize()));
        self.send(true);
        (self.checksum, self.bytes) = (CRC.digest(), 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::MemoryDatabase;
    use std::cell::RefCell;
    use tetro_core::{Mode, Run, Setup};

    #[test]
    fn a_backup_too_long_for_one_file_is_several_that_each_import() {
        let files = RefCell::new(Vec::new());
        let output = |BackupText { text, .. }| files.borrow_mut().push(text);
        let (mut writer, setup) = (Writer::new(&output, 300), Setup::new(Mode::Classic, 7));
        for played in 0..5 {
            let record = Record::new(&setup, &Run::new(&setup), true, played);
            writer.add_game(&record, Some(&Replay::new(setup.clone())), None);
        }
        writer.end_file();
        let import = |file: &String| {
            let database = MemoryDatabase::default();
            pollster::block_on(super::super::import(&database, file, &|_| {})).unwrap().new_games
        };
        assert_eq!(files.borrow().iter().map(import).collect::<Vec<_>>(), [2, 2, 1]);
    }
}
