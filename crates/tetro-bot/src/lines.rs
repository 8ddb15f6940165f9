//! The best few ways on from a position, for a person to compare.

use crate::{Aim, Move, Search, Situation, perfect_clear, same_cells};
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

/// The width of the search at each effort. The first answers at once.
const WIDTHS: [u16; 3] = [16, 128, 1024];
const LONGEST_LINE: usize = 6;
const PERFECT_CLEAR_ROWS: u8 = 4;

/// What to find lines for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct LinesRequest {
    pub situation: Situation,
    pub aim: Aim,
    /// How many lines.
    pub count: usize,
    /// From 0 to [`LinesRequest::MOST_EFFORT`].
    pub effort: usize,
}

/// What the engine has found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lines {
    /// Each line's [value](Search::value) and moves, best first. No two start with a piece in the same place.
    pub ranked: Vec<(i32, Vec<Move>)>,
    /// The shortest. It is not looked for at the first effort.
    pub perfect_clear: Option<Vec<Move>>,
}

impl LinesRequest {
    /// The effort of the last answer.
    pub const MOST_EFFORT: usize = WIDTHS.len() - 1;

    /// Searches once for each line, without the first moves of the lines before it.
    pub fn answer(&self) -> Lines {
        let Self { situation, aim, count, effort } = self;
        let mut first_moves = situation.moves();
        let next_best = || {
            let search = Search::new(situation, *aim).with_first_moves(&first_moves);
            let search = search.with_width(WIDTHS[*effort]).with_depth(LONGEST_LINE).finished();
            let first = search.best()?.placement;
            first_moves
                .retain(|it| it.placement.piece != first.piece || !same_cells(it.placement, first));
            Some((search.value()?, search.line()))
        };
        let mut ranked: Vec<_> = core::iter::from_fn(next_best).take(*count).collect();
        ranked.sort_by_key(|&(value, _)| core::cmp::Reverse(value));
        let rows = PERFECT_CLEAR_ROWS.max(situation.position.board.height().min(6) as u8);
        Lines {
            ranked,
            perfect_clear: (*effort > 0).then(|| perfect_clear(situation, rows)).flatten(),
        }
    }
}
