//! The perfect-clear solver.

use crate::{Move, Moves, Situation};
use alloc::vec::Vec;
use tetro_core::{Piece, Position, WIDTH};

/// The shortest perfect clear of at most `most_rows` rows, with the piece in play, the hold and the
/// previews. The last move may hold a piece that is not yet in view, to play the one in hold.
pub fn perfect_clear(situation: &Situation, most_rows: u8) -> Option<Vec<Move>> {
    let board = situation.position.board;
    let filled: usize = (0..board.height()).map(|y| board.row(y).count_ones() as usize).sum();
    let known = 1 + usize::from(situation.hold.is_some()) + situation.previews.len();
    (board.height().max(1)..=usize::from(most_rows)).find_map(|rows| {
        let empty = rows * WIDTH - filled;
        if !empty.is_multiple_of(4) || empty / 4 > known {
            return None;
        }
        situation.moves().into_iter().find_map(|first| {
            let (hold, queue) = match (first.hold, situation.hold) {
                (false, hold) => (hold, &situation.previews[..]),
                (true, Some(_)) => (Some(situation.piece.piece), &situation.previews[..]),
                (true, None) => (Some(situation.piece.piece), &situation.previews[1..]),
            };
            finish(situation.position, rows, first, hold, queue)
        })
    })
}

fn finish(
    mut position: Position,
    rows: usize,
    first: Move,
    hold: Option<Piece>,
    queue: &[Piece],
) -> Option<Vec<Move>> {
    if first.placement.cells().iter().any(|&(_, y)| y as usize >= rows) {
        return None;
    }
    let clear = position.lock(first.placement, first.spin);
    if clear.perfect {
        return Some([first].into());
    }
    let (next, after) = (queue.first().copied(), |used| queue.get(used..).unwrap_or_default());
    let swapped = hold.map_or((queue.get(1).copied(), 2), |held| (Some(held), 1));
    let choices = [(next, false, hold, after(1)), (swapped.0, true, next, after(swapped.1))];
    let mut line = choices.into_iter().find_map(|(piece, held, hold, queue)| {
        Moves::from_spawn(&position, piece?).find_map(|(placement, spin)| {
            let rows = rows - usize::from(clear.rows);
            finish(position, rows, Move { placement, spin, hold: held }, hold, queue)
        })
    })?;
    line.insert(0, first);
    Some(line)
}
