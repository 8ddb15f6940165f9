//! A plain player, whose games the tests write down as other games would.

use tetro_core::{
    Board, Event, Piece, Placement, Playhead, Position, Replay, Rotation, Spin, WIDTH,
};
use tetro_formats::import::{self, ImportError, Imported, Opened, Pick};

/// A piece that is turned where it appears, moved, and dropped.
pub struct Move {
    pub clockwise_turns: usize,
    pub shift: i8,
    pub landed: Placement,
    pub lines_after: u32,
    pub board_after: Board,
}

/// Plays the pieces without holding, each where it leaves the stack lowest and most whole.
pub fn play(pieces: &str, mut position: Position) -> Vec<Move> {
    let mut lines = 0;
    let take_turn = |piece| {
        let spawn = Placement::spawn(piece);
        let aims = (0..4).flat_map(|turns| (-5..6).map(move |shift| (turns, shift)));
        let moves = aims.filter_map(|(clockwise_turns, shift)| {
            let turned = Placement { rotation: Rotation::ALL[clockwise_turns], ..spawn };
            let landed = position.dropped(position.shifted(turned, shift, 0)?);
            let mut after = position;
            let lines_after = lines + u32::from(after.lock(landed, Spin::None).rows);
            Some(Move { clockwise_turns, shift, landed, lines_after, board_after: after.board })
        });
        let best = moves.min_by_key(|it| badness(&it.board_after)).unwrap();
        (position.board, lines) = (best.board_after, best.lines_after);
        best
    };
    pieces.chars().filter_map(Piece::from_letter).map(take_turn).collect()
}

fn badness(board: &Board) -> i32 {
    let height = |x| (0..20).rfind(|&y| board.is_solid(x, y)).map_or(0, |y| i32::from(y) + 1);
    let heights: Vec<i32> = (0..WIDTH as i8).map(height).collect();
    let cells: u32 = (0..20).map(|y| board.row(y).count_ones()).sum();
    let bumps: i32 = heights.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum();
    let total: i32 = heights.iter().sum();
    3 * total + 8 * (total - cells as i32) + bumps
}

pub fn open(text: &str, pick: Option<Pick>) -> Result<Imported, ImportError> {
    assert!(import::looks_like(text));
    match import::open(text, pick)? {
        Opened::Game(game) => Ok(game),
        Opened::Match(rounds) => panic!("a match: {rounds:?}"),
    }
}

/// When and where each piece of a replay locks.
pub fn locks(replay: &Replay) -> Vec<(u32, Placement)> {
    let (mut playhead, mut locks) = (Playhead::new(replay.clone()), Vec::new());
    while let Some((_, events)) = playhead.tick(u32::MAX) {
        for (_, event) in events {
            if let Event::Locked(lock) = event {
                locks.push((playhead.run().clock(), lock.placement));
            }
        }
    }
    locks
}
