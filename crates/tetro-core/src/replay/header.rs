//! A setup as bytes.

use super::wire::{Reader, write_number};
use super::{Replay, ReplayError};
use crate::{
    Challenge, Feat, HEIGHT, Mode, Origin, Piece, Row, Rule, Ruleset, Seat, Setup, Stack, Start,
    Tile,
};
use alloc::{vec, vec::Vec};

/// A change in how any rule set plays adds a version here and keeps the old behaviour.
const RULES_VERSION: u64 = 1;

const CHOSEN_SEED: u64 = 1;
const HAS_START: u64 = 2;
const MANUAL_LOCK: u64 = 4;
const HAS_ORIGIN: u64 = 8;
const ONE_SEAT: u64 = 16;
const TWO_SEATS: u64 = 32;
const MORE_SEATS: u64 = ONE_SEAT | TWO_SEATS;
const HAS_RULESET: u64 = 64;
const HAS_PACE: u64 = 128;
const HAS_CHALLENGE: u64 = 256;
const HAS_EARLIER_LINES: u64 = 512;

const GARBAGE: u8 = 8;
const JOINS_RIGHT: u8 = 16;
const JOINS_UP: u8 = 32;

pub fn write(setup: &Setup) -> Vec<u8> {
    let Setup {
        mode,
        ruleset,
        level,
        pace,
        goal,
        seed,
        chosen_seed,
        ref start,
        manual_lock,
        origin,
        seats,
        challenge,
        earlier_lines,
    } = *setup;
    let changes = ruleset.changes_from(&Ruleset::default());
    let has_start = *start != Start::default();
    let flags = u64::from(chosen_seed) * CHOSEN_SEED
        + u64::from(has_start) * HAS_START
        + u64::from(manual_lock) * MANUAL_LOCK
        + u64::from(origin.is_some()) * HAS_ORIGIN
        + seats.map_or(0, |seats| u64::from(seats.clamp(1, 3)) * ONE_SEAT)
        + u64::from(!changes.is_empty()) * HAS_RULESET
        + u64::from(pace > 0) * HAS_PACE
        + u64::from(challenge.is_some()) * HAS_CHALLENGE
        + u64::from(earlier_lines > 0) * HAS_EARLIER_LINES;
    let mut numbers = vec![RULES_VERSION, mode as u64, flags, level.into(), goal.into(), seed];
    numbers.extend(origin.map(|origin| origin as u64));
    numbers.extend(seats.filter(|&seats| seats > 2).map(|seats| u64::from(seats.min(Seat::MOST))));
    numbers.extend((pace > 0).then_some(u64::from(pace)));
    if let Some(Challenge { stage, feat, pieces }) = challenge {
        numbers.extend([stage.into(), feat.map_or(0, |feat| feat as u64), pieces.into()]);
    }
    numbers.extend((earlier_lines > 0).then_some(u64::from(earlier_lines)));
    numbers.extend((!changes.is_empty()).then_some(changes.len() as u64));
    numbers.extend(changes.iter().flat_map(|&(rule, value)| [rule as u64, u64::from(value)]));
    if has_start {
        let queue = &start.queue[..start.queue.len().min(Start::MAX_QUEUE)];
        let rows = start.stack.rows();
        numbers.extend([start.skipped.into(), start.streak.into(), u64::from(start.chain)]);
        numbers.extend([piece_number(start.hold).into(), queue.len() as u64]);
        numbers.extend(queue.iter().map(|&piece| u64::from(piece_number(Some(piece)))));
        numbers.push(rows.len() as u64);
        numbers.extend(rows.iter().flatten().map(|cell| u64::from(cell.map_or(0, tile_number))));
    }
    let mut bytes = Vec::new();
    for number in numbers {
        write_number(&mut bytes, number);
    }
    bytes
}

pub fn read(mut reader: Reader) -> Result<Setup, ReplayError> {
    let [version, mode, flags] = [reader.number()?, reader.number()?, reader.number()?];
    let mode = *Mode::ALL.iter().find(|&&known| known as u64 == mode).ok_or(ReplayError::Newer)?;
    if version != RULES_VERSION || flags >= 2 * HAS_EARLIER_LINES {
        return Err(ReplayError::Newer);
    }
    Ok(Setup {
        mode,
        chosen_seed: flags & CHOSEN_SEED != 0,
        manual_lock: flags & MANUAL_LOCK != 0,
        level: reader.number_up_to(u8::MAX.into())? as u8,
        goal: reader.number_up_to(u16::MAX.into())? as u16,
        seed: reader.number()?,
        origin: if flags & HAS_ORIGIN != 0 { Some(read_origin(&mut reader)?) } else { None },
        seats: match flags & MORE_SEATS {
            0 => None,
            MORE_SEATS => Some(reader.number_up_to(Seat::MOST.into())?.max(3) as u8),
            few => Some((few / ONE_SEAT) as u8),
        },
        pace: if flags & HAS_PACE != 0 { reader.number_up_to(u8::MAX.into())? as u8 } else { 0 },
        challenge: if flags & HAS_CHALLENGE != 0 {
            Some(read_challenge(&mut reader)?)
        } else {
            None
        },
        earlier_lines: if flags & HAS_EARLIER_LINES != 0 {
            reader.number_up_to(u32::MAX)?
        } else {
            0
        },
        ruleset: if flags & HAS_RULESET != 0 {
            read_ruleset(&mut reader)?
        } else {
            Ruleset::default()
        },
        start: if flags & HAS_START != 0 { read_start(&mut reader)? } else { Start::default() },
    })
}

fn read_origin(reader: &mut Reader) -> Result<Origin, ReplayError> {
    let number = reader.number()?;
    Origin::ALL.iter().copied().find(|&known| known as u64 == number).ok_or(ReplayError::Newer)
}

fn read_challenge(reader: &mut Reader) -> Result<Challenge, ReplayError> {
    let (stage, number) = (reader.number_up_to(u8::MAX.into())? as u8, reader.number()?);
    let feat = Feat::ALL.iter().copied().find(|&known| known as u64 == number);
    if feat.is_none() && number != 0 {
        return Err(ReplayError::Newer);
    }
    Ok(Challenge { stage, feat, pieces: reader.number_up_to(u16::MAX.into())? as u16 })
}

/// Only a later version can have written an unknown rule, or a value out of range.
fn read_ruleset(reader: &mut Reader) -> Result<Ruleset, ReplayError> {
    let mut ruleset = Ruleset::default();
    for _ in 0..reader.number()? {
        let rule =
            Rule::ALL.get(reader.number_up_to(u32::MAX)? as usize).ok_or(ReplayError::Newer)?;
        ruleset
            .set(*rule, reader.number_up_to(u16::MAX.into())? as u16)
            .or(Err(ReplayError::Newer))?;
    }
    Ok(ruleset)
}

fn read_start(reader: &mut Reader) -> Result<Start, ReplayError> {
    let mut start = Start {
        skipped: reader.number_up_to(4 * Replay::MAX_STEPS)?,
        streak: reader.number_up_to(u8::MAX.into())? as u8,
        chain: reader.number_up_to(u8::MAX.into())? as u8,
        hold: piece_of(reader.number_up_to(7)? as u8),
        ..Start::default()
    };
    let queued = reader.number()?;
    if queued > Start::MAX_QUEUE as u64 {
        return Err(ReplayError::QueueTooLong);
    }
    for _ in 0..queued {
        start.queue.push(piece_of(reader.byte()?).ok_or(ReplayError::Altered)?);
    }
    let mut rows = Vec::new();
    for _ in 0..reader.number_up_to(HEIGHT as u32)? {
        let mut row = Row::default();
        for cell in &mut row {
            let number = reader.number_up_to((GARBAGE | JOINS_RIGHT | JOINS_UP).into())? as u8;
            *cell = (number != 0).then(|| Tile {
                piece: piece_of(number % JOINS_RIGHT),
                joins_right: number & JOINS_RIGHT != 0,
                joins_up: number & JOINS_UP != 0,
            });
        }
        rows.push(row);
    }
    start.stack = Stack::from_rows(rows);
    Ok(start)
}

/// 0 for none, then 1 to 7 for I, O, T, S, Z, J, L.
fn piece_number(piece: Option<Piece>) -> u8 {
    piece.map_or(0, |piece| piece as u8 + 1)
}

fn piece_of(number: u8) -> Option<Piece> {
    Piece::ALL.get(usize::from(number.checked_sub(1)?)).copied()
}

fn tile_number(tile: Tile) -> u8 {
    let kind = if tile.piece.is_some() { piece_number(tile.piece) } else { GARBAGE };
    kind + u8::from(tile.joins_right) * JOINS_RIGHT + u8::from(tile.joins_up) * JOINS_UP
}
