//! What a link's fragment, a paste or a dropped file asks for.

use crate::fields::{Fields, unescape};
use crate::library::Backup;
use crate::prelude::*;
use crate::text::{find, joined, quoted};
use tetro_core::{Mode, Piece, Replay, ReplayError, Start};

pub enum Request {
    Play(Link),
    Watch(Box<Replay>),
    Import(Backup),
    /// A fragment that starts nothing.
    Stay,
}

pub struct Link {
    pub mode: Mode,
    pub seed: Option<u64>,
    pub level: Option<u8>,
    pub start: Start,
}

/// Reads text as people paste and save it. The error is a sentence for the player.
pub fn read_text(text: &str) -> Result<Request, String> {
    if let Some(backup) = Backup::find(text) {
        return backup.map(Request::Import).map_err(|error| error.to_string());
    }
    match Replay::parse(text) {
        Err(ReplayError::NotFound) => {}
        found => return watch(found),
    }
    let text = unescape(text);
    if let Some(fragment) = fragment_in(&text) {
        return read_fragment(fragment);
    }
    if tetro_fumen::looks_like(&text) {
        return read_link(Mode::Practice, Some(&text), &Fields::default()).map(Request::Play);
    }
    Err("That is not a replay, a fumen code or a backup. A replay's code starts with TTRO.".into())
}

/// The fields around the first `mode=`, without the punctuation that may follow a link.
fn fragment_in(text: &str) -> Option<&str> {
    let (bytes, at) = (text.as_bytes(), find(text, "mode=")?);
    let is_edge = |&i: &usize| bytes[i] == b'#' || !bytes[i].is_ascii_graphic();
    let is_part = |&i: &usize| bytes[i].is_ascii_alphanumeric() || matches!(bytes[i], b'+' | b'/');
    let start = (0..at).rfind(is_edge).unwrap_or(0);
    let end = (at..bytes.len()).find(is_edge).unwrap_or(bytes.len());
    text.get((start..end).find(is_part)?..=(start..end).rfind(is_part)?)
}

pub fn fields_of(fragment: &str) -> Fields {
    let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
    // Some programs escape a whole fragment, separators and all.
    if find(fragment, "=").is_some() {
        Fields::parse(fragment)
    } else {
        Fields::parse(&unescape(fragment))
    }
}

pub fn read_fragment(fragment: &str) -> Result<Request, String> {
    let fields = fields_of(fragment);
    if let Some(view) = fields.get("view").filter(|&view| view != "3d" && view != "flat") {
        return Err(format!(
            "The link asks for an unknown view, {}. The views are flat and 3d.",
            quoted(view)
        ));
    }
    if let Some(code) = fields.get("replay") {
        return watch(Replay::parse(code));
    }
    let mode = match fields.get("mode") {
        Some(name) => Mode::from_name(name.trim_ascii()).ok_or_else(|| {
            format!(
                "The link asks for an unknown mode, {}. The modes are {}.",
                quoted(name),
                joined(Mode::ALL.iter().map(|mode| mode.name()), ", ")
            )
        })?,
        None if fields.get("fumen").or(fields.get("queue")).is_some() => Mode::Practice,
        None if fields.get("seed").or(fields.get("level")).is_some() => Mode::Classic,
        None => return Ok(Request::Stay),
    };
    read_link(mode, fields.get("fumen"), &fields).map(Request::Play)
}

fn watch(replay: Result<Replay, ReplayError>) -> Result<Request, String> {
    replay.map(|replay| Request::Watch(Box::new(replay))).map_err(|error| error.to_string())
}

fn read_link(mode: Mode, fumen: Option<&str>, fields: &Fields) -> Result<Link, String> {
    let number = |name, least, most| {
        let Some(text) = fields.get(name) else { return Ok(None) };
        match text.trim_ascii().parse::<u64>() {
            Ok(number) if (least..=most).contains(&number) => Ok(Some(number)),
            _ => Err(format!(
                "The link's {name}, {}, is not a whole number from {least} to {most}.",
                quoted(text)
            )),
        }
    };
    let level = match mode {
        Mode::Classic | Mode::Marathon => number("level", 1, 15)?,
        Mode::Versus => number("level", 1, 8)?,
        _ => None,
    };
    if mode != Mode::Practice && fumen.or(fields.get("queue")).is_some() {
        return Err("A link's fumen and queue work only with mode=practice.".into());
    }
    let mut start = match fumen {
        Some(code) => tetro_fumen::decode(code).map_err(|error| error.to_string())?,
        None => Start::default(),
    };
    if let Some(letters) = fields.get("queue") {
        start.queue.clear();
        for letter in letters.trim_ascii().bytes() {
            start.queue.push(Piece::from_letter(letter.into()).ok_or_else(|| {
                let letters = quoted(letters);
                format!(
                    "The link's queue, {letters}, may hold only the letters I, O, T, S, Z, J and L."
                )
            })?);
        }
    }
    if start.queue.len() > LONGEST_QUEUE {
        return Err(format!("That queue is too long: the limit is {LONGEST_QUEUE} pieces."));
    }
    Ok(Link {
        mode,
        seed: number("seed", 0, u64::MAX)?,
        level: level.map(|level| level as u8),
        start,
    })
}

/// Leaves a replay room for the bag's pieces, when it starts from a moment of this game.
const LONGEST_QUEUE: usize = Start::MAX_QUEUE / 2;
