//! From a `FILE|LINK` argument to a replay.

use anyhow::{Context, Result, bail, ensure};
use std::io::{self, Read};
use std::{fs::File, path::Path};
use tetro_core::{Replay, ReplayError};

/// Above any replay within the limits, even as UTF-16.
const MAX_BYTES: u64 = 128 << 20;
const BACKUP_PREFIX: &str = "tetro-backup|";

/// Reads the replay in a file, in standard input for `-`, or else in the argument itself.
pub fn read(argument: &str) -> Result<Replay> {
    if argument == "-" {
        return from_reader(io::stdin()).context("standard input");
    }
    if Path::new(argument).exists() {
        let file = File::open(argument).map_err(anyhow::Error::from);
        return file.and_then(from_reader).with_context(|| argument.to_owned());
    }
    match Replay::parse(argument) {
        Err(ReplayError::NotFound) if !argument.contains("://") => {
            bail!("{argument}: There is no such file, and it is not a replay link or code.")
        }
        parsed => Ok(parsed?),
    }
}

fn from_reader(reader: impl Read) -> Result<Replay> {
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, ReplayError::TooLong);
    let text = decode(&bytes);
    ensure!(
        !text.trim_start().starts_with(BACKUP_PREFIX),
        "That is a backup of many games, not one replay. Import it in Records, or give one of the \
         codes in it, which start with TTRO."
    );
    Ok(Replay::parse(&text)?)
}

/// UTF-8, or the UTF-16 that Windows tools save. Without a byte-order mark that still reads, since
/// a code is ASCII and the zeros between its characters are dropped.
fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace('\0', "")
}
