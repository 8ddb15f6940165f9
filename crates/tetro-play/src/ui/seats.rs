//! A match as each of its players saw it.

use tetro_core::Replay;
use tetro_store::Record;

/// A match with another seat first. `None` if it has no such seat.
pub fn seen_from(seat: usize, replay: &Replay, record: &Record) -> Option<(Replay, Record)> {
    if seat == 0 {
        return Some((replay.clone(), record.clone()));
    }
    let mut seats = Some(replay.seats()).filter(|seats| seat < seats.len())?;
    seats.rotate_left(seat);
    let turned = Replay::of_seats(&seats)?;
    let record = record.of_seat(&turned, seat);
    Some((turned, record))
}
