//! From pages to a code.

use super::digits::Writer;
use super::error::FumenError;
use super::field::{Field, ROWS, UNCHANGED, cell_count};
use super::page::{MAX_PAGES, Page};
use super::{action, comment};
use tetro_core::Start;

/// One digit counts the pages that leave their field out, after one that changes nothing.
const MOST_UNCHANGED: usize = 63;

/// Writes a version 115 code. Its `?` marks mean nothing, and may be left out of a link.
pub fn write(pages: &[Page]) -> Result<String, FumenError> {
    if pages.is_empty() {
        return Err(FumenError::NotFound);
    }
    if pages.len() > MAX_PAGES {
        return Err(FumenError::TooManyPages { most: MAX_PAGES });
    }
    let implied = [Page::default()].into_iter().chain(pages.iter().map(Page::following));
    let pairs: Vec<(Page, &Page)> = implied.zip(pages).collect();
    let is_unchanged = |(implied, page): &&(Page, &Page)| implied.field == page.field;

    let mut writer = Writer::new();
    let mut left_out = 0;
    for (number, (implied, page)) in (1..).zip(&pairs) {
        if left_out > 0 {
            left_out -= 1;
        } else {
            write_field(&mut writer, &implied.field, &page.field);
            if implied.field == page.field {
                left_out =
                    pairs[number..].iter().take(MOST_UNCHANGED).take_while(is_unchanged).count();
                writer.number(left_out as u32, 1);
            }
        }
        let new_comment = page.comment != implied.comment;
        let action = action::write(page, new_comment);
        writer.number(action.ok_or(FumenError::PieceOutside { page: number })?, 3);
        if new_comment {
            comment::write(&mut writer, &page.comment)
                .ok_or(FumenError::CommentTooLong { page: number })?;
        }
    }
    Ok(writer.finish())
}

/// Writes a position as a code of one page, unless some of it would be lost.
pub fn write_start(start: &Start) -> Result<String, FumenError> {
    if start.stack.rows().len() > ROWS {
        return Err(FumenError::TooTall { most: ROWS });
    }
    if start.queue.len() > Start::MAX_QUEUE {
        return Err(FumenError::QueueTooLong { most: Start::MAX_QUEUE });
    }
    write(&[Page::from_start(start)])
}

fn write_field(writer: &mut Writer, before: &Field, after: &Field) {
    let cells = before.cells(ROWS).zip(after.cells(ROWS));
    let changes: Vec<u32> =
        cells.map(|(old, new)| UNCHANGED + new.number() - old.number()).collect();
    for run in changes.chunk_by(|a, b| a == b) {
        writer.number(run[0] * cell_count(ROWS) + run.len() as u32 - 1, 2);
    }
}
