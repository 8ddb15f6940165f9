//! The hold and the queue, as the comment `#Q=[hold](current)next`.
//!
//! A comment is percent-encoded, then packed four characters to a number.

use crate::FumenError;
use crate::digits::{Reader, Writer};
use alloc::{string::String, vec::Vec};
use tetro_core::{Piece, Start};

const BEFORE_HOLD: &str = "%23Q%3D%5B";
const BEFORE_CURRENT: &str = "%5D%28";
const BEFORE_NEXT: &str = "%29";
/// Characters count from the space.
const BASE: u32 = 96;

/// Any other comment leaves `start` as it is.
pub fn read(reader: &mut Reader, start: &mut Start) -> Result<(), FumenError> {
    let length = reader.number(2)? as usize;
    let mut comment = Vec::new();
    while comment.len() < length {
        let mut number = reader.number(5)?;
        for _ in 0..4 {
            comment.push((number % BASE) as u8 + b' ');
            number /= BASE;
        }
    }
    comment.truncate(length);
    if let Some((hold, queue)) = parse(&comment) {
        check(&queue)?;
        (start.hold, start.queue) = (hold, queue);
    }
    Ok(())
}

fn parse(mut comment: &[u8]) -> Option<(Option<Piece>, Vec<Piece>)> {
    let (mut hold, mut queue) = (Vec::new(), Vec::new());
    comment = take_pieces(comment, BEFORE_HOLD, &mut hold)?;
    comment = take_pieces(comment, BEFORE_CURRENT, &mut queue)?;
    take_pieces(comment, BEFORE_NEXT, &mut queue)?;
    Some((hold.pop(), queue))
}

/// Reads the pieces that follow `mark`, and returns the rest.
fn take_pieces<'a>(text: &'a [u8], mark: &str, pieces: &mut Vec<Piece>) -> Option<&'a [u8]> {
    let mut text = text.strip_prefix(mark.as_bytes())?;
    while let [letter, rest @ ..] = text
        && let Some(piece) = Piece::from_letter((*letter).into())
    {
        pieces.push(piece);
        text = rest;
    }
    Some(text)
}

pub fn write(writer: &mut Writer, start: &Start) -> Result<(), FumenError> {
    check(&start.queue)?;
    let (current, next) = start.queue.split_at(start.queue.len().min(1));
    let mut comment = String::new();
    for (mark, pieces) in
        [(BEFORE_HOLD, start.hold.as_slice()), (BEFORE_CURRENT, current), (BEFORE_NEXT, next)]
    {
        comment.push_str(mark);
        pieces.iter().for_each(|piece| comment.push(piece.letter()));
    }
    writer.number(comment.len() as u32, 2);
    for four in comment.as_bytes().chunks(4) {
        writer.number(four.iter().rfold(0, |sum, &byte| sum * BASE + u32::from(byte - b' ')), 5);
    }
    Ok(())
}

fn check(queue: &[Piece]) -> Result<(), FumenError> {
    if queue.len() > Start::MAX_QUEUE { Err(FumenError::QueueTooLong) } else { Ok(()) }
}
