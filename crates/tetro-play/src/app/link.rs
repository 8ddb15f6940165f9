//! What a link's fragment, a paste or a dropped file asks for.

use crate::modes::practice_on;
use crate::settings::{LanguageTag, View};
use crate::text::{self, Text, say};
use crate::ui::place;
use crate::ui::{Analysis, Invitation, Puzzles, Route};
use std::ops::RangeInclusive;
use tetro_core::Preset;
use tetro_core::{Mode, Piece, Replay, ReplayError, Stack, Start};
use tetro_descent::{STAGES, Stage};
use tetro_formats::fumen;
use tetro_store::{Fields, unescape};
use tetro_study::{Study, StudyError};

/// Leaves a replay room for the bag's pieces, when it starts from a moment of this game.
const LONGEST_QUEUE: usize = Start::MAX_QUEUE / 2;

pub enum Request {
    Play(Link),
    Stage(&'static Stage),
    Watch(Box<Replay>),
    Show(Route),
    /// A fragment that starts nothing.
    Stay,
}

pub struct Link {
    pub mode: Mode,
    pub seed: Option<u64>,
    pub level: Option<u8>,
    pub rules: Option<Preset>,
    pub start: Start,
}

/// Reads text as people paste and save it. The error is for the player.
pub fn read_text(text: &str) -> Result<Request, Text> {
    match Study::parse(text) {
        Err(StudyError::NotFound) => {}
        found => {
            return show_study(found, &fields_of(fragment_in(text, "study=").unwrap_or_default()));
        }
    }
    // Its name may hold anything, so it is found before anything is unescaped.
    if let Some(fragment) = fragment_in(text, "custom=") {
        return read_fragment(fragment);
    }
    match Replay::parse(text) {
        Err(ReplayError::NotFound) => {}
        found => return watch(found),
    }
    let text = unescape(text);
    if fumen::looks_like(&text) {
        // Its code may have spaces or line breaks in it, so the link's other fields are found apart.
        let mut fields = fields_of(fragment_in(&text, "mode=").unwrap_or_default());
        let page = fragment_in(&text, "page=").and_then(|it| fields_of(it).parsed::<u64>("page"));
        if let Some(page) = page {
            fields.set("page", page);
        }
        return read_fumen(&text, &fields);
    }
    if ["tetr.io/", "jstris.jezevec10.com/"].iter().any(|site| text.contains(site)) {
        return Err(say::not_fetched());
    }
    let names =
        ["mode=", "stage=", "puzzle=", "opener=", "join=", "queue=", "seed=", "level=", "rules="];
    let fragment = names.iter().find_map(|name| fragment_in(&text, name));
    let fragment = fragment.or(text.contains("#friend").then_some("friend"));
    match read_fragment(fragment.unwrap_or_default())? {
        Request::Stay => Err(say::not_recognised()),
        request => Ok(request),
    }
}

/// Whether a fragment asks for more than a game, which takes the rest of the app.
pub fn leads_beyond_play(fragment: &str) -> bool {
    let (fields, screens) = (fields_of(fragment), ["puzzle", "opener", "join"]);
    let has_any = |names: &[&str]| names.iter().any(|name| fields.get(name).is_some());
    let is_invitation = invites(fragment) && fields.get("mode").is_none();
    has_any(&["fumen", "study", "replay", "custom", "stage"])
        || is_invitation
        || (has_any(&screens) && matches!(mode_in(&fields), Ok(None)))
}

/// Reads any other fragment. `None` if it starts nothing.
pub fn read_game(fragment: &str) -> Result<Option<Link>, Text> {
    view_in(fragment)?;
    let fields = fields_of(fragment);
    mode_in(&fields)?.map(|mode| read_link(mode, Start::default(), &fields)).transpose()
}

pub fn read_fragment(fragment: &str) -> Result<Request, Text> {
    if !leads_beyond_play(fragment) {
        return Ok(read_game(fragment)?.map_or(Request::Stay, Request::Play));
    }
    view_in(fragment)?;
    let fields = fields_of(fragment);
    if let Some(code) = fields.get("fumen") {
        return read_fumen(code, &fields);
    }
    mode_in(&fields)?;
    if let Some(code) = fields.get("replay") {
        watch(Replay::parse(code))
    } else if let Some(code) = fields.get("study") {
        show_study(Study::parse(code), &fields)
    } else if let Some(number) = number(&fields, "stage", 1..=STAGES.len() as u64)? {
        Ok(Request::Stage(&STAGES[number as usize - 1]))
    } else if fields.get("custom").is_some() {
        Ok(Request::Show(Route::Place(place("custom").with("link", Some(&fields)))))
    } else if invites(fragment) {
        Ok(Request::Show(Route::Room(Invitation::Host(rules_in(&fields)?))))
    } else {
        Ok(screen_in(&fields, fragment).map_or(Request::Stay, Request::Show))
    }
}

/// If a fragment asks for a board that is shown bare: the same fragment without that.
pub fn embedded(fragment: &str) -> Option<String> {
    let parts = fragment.trim_start_matches('#').split('&');
    let (asked, rest): (Vec<_>, Vec<_>) = parts.partition(|&it| it == "embed");
    let has_board = ["study=", "fumen=", "replay="]
        .iter()
        .any(|name| rest.iter().any(|it| it.starts_with(name)));
    (has_board && !asked.is_empty()).then(|| rest.join("&"))
}

fn show_study(study: Result<Study, StudyError>, fields: &Fields) -> Result<Request, Text> {
    let study = study.map_err(text::study_error)?;
    let page = number(fields, "page", 1..=study.chapters[0].tree.list().len() as u64)?;
    let page = page.map_or(0, |page| page as usize - 1);
    Ok(Request::Show(Route::Board(Analysis { page, ..Analysis::of(study) }.into())))
}

fn invites(fragment: &str) -> bool {
    fragment.trim_start_matches('#').split('&').any(|it| it == "friend")
}

/// Each screen says so itself if what it is given makes no sense.
fn screen_in(fields: &Fields, fragment: &str) -> Option<Route> {
    let value = |name| fields.get(name).map(String::from);
    let puzzle = value("puzzle").map(Puzzles::Linked).map(Route::Puzzles);
    let join = fields.get("join").map(|code| Route::Room(Invitation::join(code, fragment)));
    puzzle.or(value("opener").map(Route::OpenerNamed)).or(join)
}

/// A link that asks for a game plays from the page, unless that would show nothing of the code.
fn read_fumen(code: &str, fields: &Fields) -> Result<Request, Text> {
    let mode = mode_in(fields)?
        .map(|mode| if fields.get("mode").is_some() { mode } else { Mode::Practice });
    if mode.is_some_and(|mode| mode != Mode::Practice) {
        return Err(say::only_in_practice());
    }
    let pages = fumen::read(code).map_err(text::fumen_error)?;
    let index = number(fields, "page", 1..=pages.len() as u64)?.map_or(0, |page| page as usize - 1);
    let mut field = pages[index].field.clone();
    field.remove_full_rows();
    let is_blank =
        |page: &fumen::Page| page.field == fumen::Field::default() && page.piece.is_none();
    if mode.is_none() || (field.to_stack() == Stack::default() && !pages.iter().all(is_blank)) {
        return Ok(Request::Show(Route::Board(Analysis::of_pages(pages, index).into())));
    }
    let link = read_link(Mode::Practice, pages[index].to_start(), fields)?;
    practice_on(link.start.clone(), link.seed.unwrap_or(0)).map(|_| Request::Play(link))
}

/// The mode that the fields name, or imply.
fn mode_in(fields: &Fields) -> Result<Option<Mode>, Text> {
    Ok(match fields.get("mode") {
        Some(name) => Some(Mode::from_name(name.trim()).ok_or_else(|| {
            say::unknown_mode(
                Text::quoted(name),
                Text::list(Mode::ALL.iter().map(Text::verbatim), say::comma()),
            )
        })?),
        None if fields.get("queue").is_some() => Some(Mode::Practice),
        None => fields
            .get("seed")
            .or(fields.get("level"))
            .or(fields.get("rules"))
            .map(|_| Mode::Classic),
    })
}

fn rules_in(fields: &Fields) -> Result<Option<Preset>, Text> {
    fields.get("rules").map(text::preset_named).transpose()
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

/// The language that a fragment chooses, if it does.
pub fn language_in(fragment: &str) -> Result<Option<LanguageTag>, Text> {
    let Some(tag) = fields_of(fragment).get("lang").map(String::from) else { return Ok(None) };
    LanguageTag::nearest(&tag).map(Some).ok_or_else(|| {
        let offered = LanguageTag::offered().map(|it| Text::verbatim(it.0));
        say::unknown_language(Text::quoted(&tag), Text::list(offered, say::comma()))
    })
}

/// The fields around the first of this name, without the punctuation that may surround a link.
fn fragment_in<'a>(text: &'a str, field: &str) -> Option<&'a str> {
    let mut words = text.split(|letter: char| letter == '#' || !letter.is_ascii_graphic());
    let word = words.find(|word| word.contains(field))?;
    Some(
        word.trim_matches(|letter: char| !letter.is_ascii_alphanumeric() && !"+/".contains(letter)),
    )
}

fn fields_of(fragment: &str) -> Fields {
    let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
    // Some programs escape a whole fragment, separators and all.
    let fragment = if fragment.contains('=') { fragment.into() } else { unescape(fragment) };
    // Mail and HTML write a separator as an entity, and may do so twice over.
    let entities = ["&#38;", "&#x26;", "&amp%3B", "&amp;", "&amp;"];
    Fields::parse(&entities.iter().fold(fragment, |text, entity| text.replace(entity, "&")))
}

fn watch(replay: Result<Replay, ReplayError>) -> Result<Request, Text> {
    replay.map(|replay| Request::Watch(replay.into())).map_err(text::replay_error)
}

fn read_link(mode: Mode, mut start: Start, fields: &Fields) -> Result<Link, Text> {
    let level = match mode {
        Mode::Classic | Mode::Marathon => number(fields, "level", 1..=15)?,
        Mode::Retro => number(fields, "level", 1..=20)?,
        Mode::Versus => number(fields, "level", 1..=8)?,
        _ => None,
    };
    if mode != Mode::Practice && fields.get("queue").is_some() {
        return Err(say::only_in_practice());
    }
    if let Some(letters) = fields.get("queue") {
        let queue: Option<_> = letters.trim().chars().map(Piece::from_letter).collect();
        start.queue = queue.ok_or_else(|| say::bad_queue(Text::quoted(letters)))?;
    }
    if start.queue.len() > LONGEST_QUEUE {
        return Err(say::queue_too_long(LONGEST_QUEUE));
    }
    let seed = number(fields, "seed", 0..=u64::MAX)?;
    Ok(Link { mode, seed, level: level.map(|level| level as u8), rules: rules_in(fields)?, start })
}

fn number(fields: &Fields, name: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, Text> {
    let Some(text) = fields.get(name) else { return Ok(None) };
    let [least, most] = [range.start(), range.end()].map(Text::verbatim);
    match text.trim().parse() {
        Ok(number) if range.contains(&number) => Ok(Some(number)),
        _ => Err(say::bad_number(Text::verbatim(name), Text::quoted(text), least, most)),
    }
}
