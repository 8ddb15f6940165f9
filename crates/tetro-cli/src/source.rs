//! From the arguments to what they name: a replay, or some pieces.

use crate::terminal::warn;
use anyhow::{Context, Result, bail, ensure};
use std::io::{self, Read};
use std::{fs::File, num::NonZeroUsize, path::Path};
use tetro_core::{Piece, Replay, ReplayError};
use tetro_formats::import::{self, Cut, Opened, Pick, Player, Round};

/// Above any replay within the limits, even as UTF-16.
pub(crate) const MAX_BYTES: u64 = 128 << 20;
/// The most text that a code is sought in.
const MAX_TEXT: usize = 64 << 20;

/// Where a replay is.
#[derive(clap::Args)]
pub struct Source {
    /// A file, a link or a code, from Tetro, TETR.IO or Jstris; - reads standard input.
    #[arg(value_name = "FILE|LINK")]
    replay: String,
    /// Which round of a TETR.IO match, from 1.
    #[arg(long, value_name = "N")]
    round: Option<NonZeroUsize>,
    /// Which player in that round, from 1.
    #[arg(long, value_name = "N")]
    player: Option<NonZeroUsize>,
}

impl Source {
    /// Reads the replay in a file, in standard input for `-`, or else in the argument itself.
    pub fn read(&self) -> Result<Replay> {
        self.read_as(|text| self.parse(text))
    }

    /// The same for anything else that such a text may hold.
    pub(crate) fn read_as<T>(&self, parse: impl Fn(&str) -> Result<T>) -> Result<T> {
        let argument = &self.replay;
        if argument == "-" {
            return text_of(io::stdin()).and_then(|text| parse(&text)).context("standard input");
        }
        let is_barred = |error: io::Error| error.kind() == io::ErrorKind::PermissionDenied;
        if Path::new(argument).try_exists().unwrap_or_else(is_barred) {
            let file = File::open(argument).map_err(anyhow::Error::from);
            return file.and_then(|file| parse(&text_of(file)?)).with_context(|| argument.clone());
        }
        let parsed = parse(argument);
        let error = parsed.as_ref().err().and_then(anyhow::Error::downcast_ref::<ReplayError>);
        if error == Some(&ReplayError::NotFound) && !argument.contains("://") {
            bail!("{argument}: There is no such file, and it is not a replay link or code.")
        }
        parsed
    }

    pub(crate) fn parse(&self, text: &str) -> Result<Replay> {
        if !import::looks_like(text) {
            return self.only_game(Replay::parse(text)?);
        }
        let index = |number: NonZeroUsize| number.get() - 1;
        let pick = self.round.map(index).zip(self.player.map(index));
        match import::open(text, pick.map(|(round, player)| Pick { round, player }))? {
            Opened::Match(rounds) => {
                bail!("That is a match. Choose a game with --round N --player N:{}", list(&rounds))
            }
            Opened::Game(game) => {
                if let Some(Cut { kept, of }) = game.cut {
                    warn(format_args!(
                        "Only the first {kept} of {of} pieces play out as the file says."
                    ));
                }
                if pick.is_some() { Ok(game.replay) } else { self.only_game(game.replay) }
            }
        }
    }

    fn only_game(&self, game: Replay) -> Result<Replay> {
        let furthest = self.round.max(self.player).map_or(1, NonZeroUsize::get);
        ensure!(furthest == 1, "That is one game, and not a match.");
        Ok(game)
    }
}

/// The pieces that some letters name.
pub(crate) fn pieces(letters: &str) -> Result<Vec<Piece>> {
    let piece = |letter| {
        Piece::from_letter(letter)
            .with_context(|| format!("{letter:?} is not a piece. The pieces are IOTSZJL."))
    };
    letters.trim().chars().map(piece).collect()
}

/// The text of a file that may hold a replay.
pub(crate) fn text_of(reader: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= MAX_BYTES,
        "That is too large to be a replay: the limit is {} MB.",
        MAX_BYTES >> 20
    );
    let text = decode(&bytes);
    ensure!(
        !tetro_play::is_backup(&text),
        "That is a backup of many games, not one replay. Import it in Records, or give one of \
         the codes in it, which start with TTRO."
    );
    ensure!(
        text.len() <= MAX_TEXT || import::looks_like(&text),
        "That is too large to be a replay: the limit is {} MB of text.",
        MAX_TEXT >> 20
    );
    Ok(text)
}

/// A line for each game. Names are quoted, since one may be empty or hold a line break.
fn list(rounds: &[Round]) -> String {
    let mut lines = String::new();
    for (round, Round { players }) in (1..).zip(rounds) {
        for (player, Player { name, won, totals, .. }) in (1..).zip(players) {
            let (cleared, pieces, won) =
                (totals.lines, totals.pieces, if *won { ", won" } else { "" });
            lines += &format!(
                "\n  round {round}  player {player}  {name:?}: {cleared} lines, {pieces} pieces{won}"
            );
        }
    }
    lines
}

/// UTF-8, or the UTF-16 that Windows tools save. Without a byte-order mark that still reads, since
/// a code is ASCII and the zeros between its characters are dropped.
fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace('\0', "")
}
