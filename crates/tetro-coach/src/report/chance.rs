//! The chance of winning, from what is on the screen at one moment.

use crate::surface::Surface;
use tetro_core::{Ending, Game, Seat};

/// What each of a well's [signs](signs_of) is worth, in thousandths. `examples/chance.rs` fits them.
const WEIGHTS: [i32; SIGNS] = [22, -21, -4, -2, -23, -82, -17, 36];

/// How many signs a well has.
pub const SIGNS: usize = 8;

/// What a well shows of how its player stands.
pub fn signs_of(game: &Game) -> [i32; SIGNS] {
    let board = &game.position().board;
    let (surface, waiting) = (Surface::of(board), game.incoming().min(20) as i32);
    let load = board.height() as i32 + waiting;
    let middle = i32::from((3..7).map(|x| surface.height(x)).max().unwrap_or(0)) + waiting;
    let holes = |y| surface.holes(board, y);
    // Holes that lie in one column are dug out together.
    let layers = (0..board.height() as i8).filter(|&y| holes(y) & !holes(y + 1) != 0).count();

    [
        load,
        (load - 10).clamp(0, 16).pow(2) / 4,
        (middle - 14).clamp(0, 12).pow(2) / 4,
        surface.roughness().min(40) as i32,
        waiting,
        layers as i32,
        garbage_rows(game) as i32,
        game.surge().min(20) as i32 + i32::from(game.position().chain > 0),
    ]
}

/// The rows of garbage at the bottom of a well.
pub fn garbage_rows(game: &Game) -> u32 {
    let rows = game.stack().rows().iter();
    rows.take_while(|row| row.iter().flatten().any(|tile| tile.piece.is_none())).count() as u32
}

/// A seat's chance of winning, from 0 to 100. Only a result makes it certain.
pub fn chance(games: &[Game], seat: Seat) -> u8 {
    let is_out = |game: &Game| game.ending().is_some_and(|it| it != Ending::Completed);
    let worth = |game| signs_of(game).iter().zip(WEIGHTS).map(|(sign, it)| sign * it).sum::<i32>();
    let own = &games[seat.index()];
    let others =
        games.iter().enumerate().filter(|&(index, game)| index != seat.index() && !is_out(game));
    // The odds against the seat, in thousandths, add up over its rivals.
    let odds: i64 =
        others.map(|(_, other)| odds_against(i64::from(worth(own) - worth(other))).max(1)).sum();
    match (is_out(own), odds) {
        (true, 0) => 50,
        (true, _) => 0,
        (false, 0) => 100,
        (false, _) => ((100_000 + (1000 + odds) / 2) / (1000 + odds)).clamp(1, 99) as u8,
    }
}

/// With a lead of x, the chance is (1 + x / √(1 + x²)) / 2. Both numbers are in thousandths.
fn odds_against(lead: i64) -> i64 {
    ((1_000_000 + lead * lead).isqrt() - lead).pow(2) / 1000
}
