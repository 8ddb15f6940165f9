//! A page's cells, from the top left, as runs of one kind.

use crate::FumenError;
use crate::digits::{Reader, Writer};
use alloc::string::String;
use tetro_core::{Piece, Stack, WIDTH};

const ROWS: usize = 23;
/// One more row waits under the floor, to rise on a later page.
pub const CELLS: u32 = ((ROWS + 1) * WIDTH) as u32;
/// Each kind of cell, as [`Stack::from_letters`] spells it.
const KINDS: &[u8; 9] = b".ILOZTJSG";
/// A run holds its difference from the page before, plus this. Before the first, all is empty.
const UNCHANGED: u32 = 8;

pub fn piece(kind: u32) -> Option<Piece> {
    Piece::from_letter(letter(kind)?)
}

fn letter(kind: u32) -> Option<char> {
    KINDS.get(kind as usize).map(|&letter| letter.into())
}

pub fn read(reader: &mut Reader) -> Result<Stack, FumenError> {
    let mut cells = String::new();
    while cells.len() < CELLS as usize {
        let run = reader.number(2)?;
        let (change, length) = (run / CELLS, run % CELLS + 1);
        let letter = change.checked_sub(UNCHANGED).and_then(letter).ok_or(FumenError::Damaged)?;
        (0..length).for_each(|_| cells.push(letter));
        if change == UNCHANGED && length == CELLS {
            let _later_pages_alike = reader.number(1)?;
        }
    }
    if cells.len() > CELLS as usize {
        return Err(FumenError::Damaged);
    }
    let rows = (0..ROWS).filter_map(|row| cells.get(row * WIDTH..(row + 1) * WIDTH));
    Stack::from_letters(rows).ok_or(FumenError::Damaged)
}

pub fn write(writer: &mut Writer, stack: &Stack) -> Result<(), FumenError> {
    let empty_rows = ROWS.checked_sub(stack.rows().len()).ok_or(FumenError::TooTall)?;
    let mut cells = [b'.'; CELLS as usize];
    for (row, letters) in stack.letters().iter().enumerate() {
        cells[(empty_rows + row) * WIDTH..][..WIDTH].copy_from_slice(letters.as_bytes());
    }
    for run in cells.chunk_by(|a, b| a == b) {
        let kind = KINDS.iter().take_while(|&&letter| letter != run[0]).count() as u32;
        writer.number((UNCHANGED + kind) * CELLS + run.len() as u32 - 1, 2);
    }
    if empty_rows == ROWS {
        writer.number(0, 1);
    }
    Ok(())
}
