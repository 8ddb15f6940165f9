//! What a link's fragment, a paste or a dropped file asks for.

use crate::fields::{Fields, unescape};
use crate::settings::View;
use crate::text::{self, Text, say};
use std::ops::RangeInclusive;
use tetro_core::{Mode, Piece, Replay, ReplayError, Start};

/// Leaves a replay room for the bag's pieces, when it starts from a moment of this game.
const LONGEST_QUEUE: usize = Start::MAX_QUEUE / 2;

pub enum Request {
    Play(Link),
    Watch(Box<Replay>),
    /// A fragment that starts nothing.
    Stay,
}

pub struct Link {
    pub mode: Mode,
    pub seed: Option<u64>,
    pub level: Option<u8>,
    pub start: Start,
}

/// Reads text as people paste and save it. The error is for the player.
pub fn read_text(text: &str) -> Result<Request, Text> {
    match Replay::parse(text) {
        Err(ReplayError::NotFound) => {}
        found => return watch(found),
    }
    let text = unescape(text);
    if let Some(fragment) = fragment_in(&text) {
        return read_fragment(fragment);
    }
    if tetro_formats::fumen::looks_like(&text) {
        return read_link(Mode::Practice, Some(&text), &Fields::default()).map(Request::Play);
    }
    Err(say::not_recognised())
}

pub fn read_fragment(fragment: &str) -> Result<Request, Text> {
    view_in(fragment)?;
    let fields = fields_of(fragment);
    if let Some(code) = fields.get("replay") {
        return watch(Replay::parse(code));
    }
    let mode = match fields.get("mode") {
        Some(name) => Mode::from_name(name.trim()).ok_or_else(|| {
            say::unknown_mode(
                Text::quoted(name),
                Text::list(Mode::ALL.iter().map(Text::verbatim), ", "),
            )
        })?,
        None if fields.get("fumen").or(fields.get("queue")).is_some() => Mode::Practice,
        None if fields.get("seed").or(fields.get("level")).is_some() => Mode::Classic,
        None => return Ok(Request::Stay),
    };
    read_link(mode, fields.get("fumen"), &fields).map(Request::Play)
}

/// The view that a fragment chooses, if it does.
pub fn view_in(fragment: &str) -> Result<Option<View>, Text> {
    match fields_of(fragment).get("view") {
        None => Ok(None),
        Some("flat") => Ok(Some(View::Flat)),
        Some("3d") => Ok(Some(View::ThreeD)),
        Some(other) => Err(say::unknown_view(Text::quoted(other))),
    }
}

/// The fields around the first `mode=`, without the punctuation that may surround a link.
fn fragment_in(text: &str) -> Option<&str> {
    let mut words = text.split(|letter: char| letter == '#' || !letter.is_ascii_graphic());
    let word = words.find(|word| word.contains("mode="))?;
    Some(
        word.trim_matches(|letter: char| !letter.is_ascii_alphanumeric() && !"+/".contains(letter)),
    )
}

fn fields_of(fragment: &str) -> Fields {
    let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
    // Some programs escape a whole fragment, separators and all.
    if fragment.contains('=') {
        Fields::parse(fragment)
    } else {
        Fields::parse(&unescape(fragment))
    }
}

fn watch(replay: Result<Replay, ReplayError>) -> Result<Request, Text> {
    replay.map(|replay| Request::Watch(replay.into())).map_err(text::replay_error)
}

fn read_link(mode: Mode, fumen: Option<&str>, fields: &Fields) -> Result<Link, Text> {
    let level = match mode {
        Mode::Classic | Mode::Marathon => number(fields, "level", 1..=15)?,
        Mode::Versus => number(fields, "level", 1..=8)?,
        _ => None,
    };
    if mode != Mode::Practice && fumen.or(fields.get("queue")).is_some() {
        return Err(say::only_in_practice());
    }
    let mut start = match fumen {
        Some(code) => tetro_formats::fumen::read_start(code).map_err(text::fumen_error)?,
        None => Start::default(),
    };
    if let Some(letters) = fields.get("queue") {
        let queue: Option<_> = letters.trim().chars().map(Piece::from_letter).collect();
        start.queue = queue.ok_or_else(|| say::bad_queue(Text::quoted(letters)))?;
    }
    if start.queue.len() > LONGEST_QUEUE {
        return Err(say::queue_too_long(LONGEST_QUEUE));
    }
    let seed = number(fields, "seed", 0..=u64::MAX)?;
    Ok(Link { mode, seed, level: level.map(|level| level as u8), start })
}

fn number(fields: &Fields, name: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, Text> {
    let Some(text) = fields.get(name) else { return Ok(None) };
    let [least, most] = [range.start(), range.end()].map(Text::verbatim);
    match text.trim().parse() {
        Ok(number) if range.contains(&number) => Ok(Some(number)),
        _ => Err(say::bad_number(Text::verbatim(name), Text::quoted(text), least, most)),
    }
}
