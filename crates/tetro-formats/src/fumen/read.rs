//! From text to pages.

use super::digits::Reader;
use super::error::FumenError;
use super::field::{Cell, Field, ROWS, UNCHANGED, cell_count};
use super::page::{MAX_PAGES, Page};
use super::{action, comment};
use crate::pasted::{Space, unquoted};
use percent_encoding::percent_decode_str;
use tetro_core::Start;

/// Whether the text holds the start of a code, so that [`read`] is the reader to ask.
pub fn looks_like(text: &str) -> bool {
    !matches!(find(text), Err(FumenError::NotFound))
}

/// Reads every page of the first code in some text: alone or in a link, among other words, broken
/// over lines, percent-encoded, or with spaces for its `+`. There is at least one page.
pub fn read(text: &str) -> Result<Vec<Page>, FumenError> {
    let Reading { mut pages, whole, error, .. } = best_reading(text)?;
    pages.truncate(whole.ok_or(error)?.pages);
    Ok(pages)
}

/// Reads the first page as a position, even if the code breaks off after it.
pub fn read_start(text: &str) -> Result<Start, FumenError> {
    let Reading { pages, error, .. } = best_reading(text)?;
    pages.first().map(Page::to_start).ok_or(error)
}

/// The text after the first prefix, and the number of rows in that version's field.
/// A prefix is `v115@`, or has `m` or `d` for the editor's other views.
fn find(text: &str) -> Result<(String, usize), FumenError> {
    let text = unquoted(&percent_decode_str(text).decode_utf8_lossy());
    for (at, _) in text.match_indices('@') {
        // Inside a word it is more likely an address, such as david115@example.org.
        if let [ref before @ .., view, a, b, c] = text.as_bytes()[..at]
            && b"vmd".contains(&view.to_ascii_lowercase())
            && [a, b, c].iter().all(u8::is_ascii_digit)
            && !before.last().is_some_and(u8::is_ascii_alphanumeric)
            && let Ok(version) = text[at - 3..at].parse()
        {
            let rows = match version {
                115 => ROWS,
                110 => 21,
                version => return Err(FumenError::OtherVersion { version }),
            };
            return Ok((text[at + 1..].into(), rows));
        }
    }
    Err(FumenError::NotFound)
}

/// Nothing marks the end of a code, and words after it are digits too. So pages are read for as
/// long as they make sense, and the code is taken to end with the last that ends a word.
struct Reading {
    pages: Vec<Page>,
    whole: Option<End>,
    /// What stopped the reading.
    error: FumenError,
}

#[derive(Clone, Copy)]
struct End {
    pages: usize,
    bytes: usize,
}

fn best_reading(text: &str) -> Result<Reading, FumenError> {
    let (text, rows) = find(text)?;
    let [plain, plus] = Space::ALL.map(|space| read_pages(&text, rows, space));
    let reach = |reading: &Reading| reading.whole.map(|end| end.bytes);
    Ok(if reach(&plus) > reach(&plain) { plus } else { plain })
}

fn read_pages(text: &str, rows: usize, space: Space) -> Reading {
    let mut decoder = Decoder { reader: Reader::new(text, space), rows, unchanged_fields: 0 };
    let (mut pages, mut whole) = (Vec::<Page>::new(), None::<End>);
    loop {
        let page = pages.last().map_or_else(Page::default, Page::following);
        let may_be_prose = whole.is_some_and(|end| end.pages == pages.len());
        match decoder.page(page, pages.len() + 1, may_be_prose) {
            Ok(page) => pages.push(page),
            Err(error) => return Reading { pages, whole, error },
        }
        if pages.len() > MAX_PAGES {
            let error = FumenError::TooManyPages { most: MAX_PAGES };
            return Reading { pages, whole: None, error };
        }
        if decoder.reader.is_between_words() {
            let bytes = text.len() - decoder.reader.remaining();
            whole = Some(End { pages: pages.len(), bytes });
        }
    }
}

struct Decoder<'a> {
    reader: Reader<'a>,
    rows: usize,
    /// How many of the coming pages leave their field out.
    unchanged_fields: u32,
}

impl Decoder<'_> {
    /// Reads how page `number` differs from what the one before it leads to.
    fn page(&mut self, mut page: Page, number: usize, strict: bool) -> Result<Page, FumenError> {
        let truncated = FumenError::Truncated { page: number };
        match self.unchanged_fields.checked_sub(1) {
            Some(fewer) => self.unchanged_fields = fewer,
            None => self.field(&mut page.field, number, strict)?,
        }
        if action::read(self.reader.number(3).ok_or(truncated)?, self.rows, &mut page) {
            page.comment = comment::read(&mut self.reader).ok_or(truncated)?;
        }
        Ok(page)
    }

    /// Some editors write a last run that is too long. Prose almost always does, so it is let
    /// through unless `strict`.
    fn field(&mut self, field: &mut Field, page: usize, strict: bool) -> Result<(), FumenError> {
        let (truncated, damaged) = (FumenError::Truncated { page }, FumenError::Damaged { page });
        let (mut cells, count, mut covered) =
            (field.cells_mut(self.rows), cell_count(self.rows), 0);
        while covered < count {
            let run = self.reader.number(2).ok_or(truncated)?;
            let (change, length) = (run / count, run % count + 1);
            for cell in cells.by_ref().take(length as usize) {
                let number = (cell.number() + change).checked_sub(UNCHANGED).ok_or(damaged)?;
                *cell = *Cell::ALL.get(number as usize).ok_or(damaged)?;
            }
            if (change, length) == (UNCHANGED, count) {
                self.unchanged_fields = self.reader.number(1).ok_or(truncated)?;
            }
            covered += length;
        }
        if strict && covered > count { Err(damaged) } else { Ok(()) }
    }
}
