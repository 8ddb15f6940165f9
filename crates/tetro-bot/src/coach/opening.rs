//! An opening that is in no book, in a replay that ends before it could pay.
//!
//! A player who fumbles an opener starts again. So the last piece is the suspect, and those before
//! it have the benefit of the doubt.

use super::compare::is_near;
use super::hindsight::{Hindsight, Step};
use super::probe::Choice;
use super::serve::is_mended;
use crate::{Aim, Move, Search};
use alloc::vec::Vec;
use tetro_core::{Board, Spin, WIDTH};

/// Fewer pieces than this show no intent.
const TELLING: usize = 4;
/// How far an opener may rise above the rows that its cells would fill.
const SLACK: usize = 4;
/// The search for what the last piece was meant for. It reaches the T of the next bag.
const WIDTH_OF_SEARCH: u16 = 128;
/// How much more the meant line must be worth: about what a T-spin double earns.
const WORTH: i32 = 1_000;

/// Whether the replay's last piece came to a board that looks built on purpose.
fn was_under_way(hindsight: &Hindsight, line: &[Step]) -> bool {
    let (Some(earlier), Some(last)) = (hindsight.opening, line.last()) else { return false };
    let is_whole = hindsight.is_cut_short() && line.len() == hindsight.moves.len();
    is_whole && usize::from(earlier) + line.len() > TELLING && is_compact(&last.before.board)
}

fn is_compact(board: &Board) -> bool {
    let cells: u32 = (0..board.height()).map(|y| board.row(y).count_ones()).sum();
    board.height() <= cells as usize / WIDTH + SLACK
}

/// Whether a line's first piece may have been part of a plan that had no time to pay.
pub fn is_unfinished(hindsight: &Hindsight, line: &[Step]) -> bool {
    line.len() > 1 && was_under_way(hindsight, line) && !is_mended(line)
}

/// If the replay's last piece was a slip away from a line that spins, that line and the spin's rows.
pub fn intended_spin(
    choice: &Choice,
    hindsight: &Hindsight,
    real: &[Step],
) -> Option<(Vec<Move>, u8)> {
    if choice.aim != Aim::Attack || real.len() != 1 || !was_under_way(hindsight, real) {
        return None;
    }
    // Whoever plays an opener knows what the bag must bring, so the search may know it too.
    let (situation, played) = (hindsight.foreseen(&choice.situation), real[0].played);
    let probe = |first: Move| {
        let search = Search::new(&situation, choice.aim).with_first_moves(&[first]);
        let search = search.with_width(WIDTH_OF_SEARCH).finished();
        Some((search.value()?, search.line()))
    };
    let is_slip = |other: &Move| is_near(&situation.position, played.placement, other.placement);
    let slips = choice.reachable.iter().copied().filter(is_slip);
    let (value, line) = slips.filter_map(probe).max_by_key(|(value, _)| *value)?;
    let steps = super::hindsight::steps(situation.position, line.iter().copied());
    let spin = steps.iter().find(|step| step.clear.rows > 0 && step.clear.spin == Spin::Full)?;
    (value - probe(played)?.0 >= WORTH).then_some((line, spin.clear.rows))
}
