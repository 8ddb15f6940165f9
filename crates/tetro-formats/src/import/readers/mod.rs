//! Each reader plays the other game's keys on a [`well::Well`], to learn where and when each piece
//! locked and what garbage came. The rules themselves are a `Ruleset` of `tetro-core`.

mod json;
mod jstris;
mod tetrio;
mod transcript;
mod well;

use super::detect::{Found, find};
use super::{ImportError, Imported, MAX_BYTES, Opened, Pick};

/// Opens a TETR.IO or Jstris replay. A match gives its rounds unless one game is picked; a file of
/// one game counts as one round of one player.
pub fn open(text: &str, pick: Option<Pick>) -> Result<Opened, ImportError> {
    let game = match read(text)? {
        Read::Tetrio(file) if file.is_match() && pick.is_none() => {
            return Ok(Opened::Match(file.rounds()));
        }
        Read::Tetrio(file) => {
            let (Pick { round, player }, rounds) = (pick.unwrap_or_default(), file.rounds.len());
            let players = file.rounds.get(round).ok_or(ImportError::NoSuchRound { rounds })?.len();
            file.round(round).nth(player).ok_or(ImportError::NoSuchPlayer { players })??
        }
        Read::Jstris(game) => only_game(pick).map(|()| *game)?,
    };
    Ok(Opened::Game(game))
}

/// Opens every game of a replay: for each round, the game of each player that checks out. A round in
/// which none does has the first cause.
pub fn open_all(text: &str) -> Result<Vec<Result<Vec<Imported>, ImportError>>, ImportError> {
    let file = match read(text)? {
        Read::Tetrio(file) => file,
        Read::Jstris(game) => return Ok(vec![Ok(vec![*game])]),
    };
    let games = |round| {
        let (games, errors): (Vec<_>, Vec<_>) = file.round(round).partition(Result::is_ok);
        if games.is_empty() { errors } else { games }.into_iter().collect()
    };
    Ok((0..file.rounds.len()).map(games).collect())
}

/// A TETR.IO file's games are played only when they are asked for.
enum Read<'a> {
    Tetrio(tetrio::File<'a>),
    Jstris(Box<Imported>),
}

fn read(text: &str) -> Result<Read<'_>, ImportError> {
    if text.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    Ok(match find(text).ok_or(ImportError::NotFound)? {
        Found::Archive => return Err(ImportError::Compressed),
        Found::Tetrio(json) => Read::Tetrio(tetrio::File::read(json)?),
        Found::Jstris(json) => Read::Jstris(jstris::play(json)?.into()),
        Found::CompressedJstris(code) => {
            Read::Jstris(jstris::play(&jstris::decompress(code)?)?.into())
        }
    })
}

fn only_game(pick: Option<Pick>) -> Result<(), ImportError> {
    match pick.unwrap_or_default() {
        Pick { round: 1.., .. } => Err(ImportError::NoSuchRound { rounds: 1 }),
        Pick { player: 1.., .. } => Err(ImportError::NoSuchPlayer { players: 1 }),
        _ => Ok(()),
    }
}
