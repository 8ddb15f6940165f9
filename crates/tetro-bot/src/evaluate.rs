//! What a position promises. Most features are counts of cells, found for a whole band at once.

use crate::band::{self, BANDS, FULL, FULL_ROW, LEFT, RIGHT, ROWS, left, right, rows, up};
use crate::slot::find_slot;
use crate::state::State;
use crate::weights::{Feature, Weights};
use tetro_core::{Board, Piece, Placement, Position, Rotation, Spin, WIDTH};

/// The columns where pieces appear.
const MIDDLE: u16 = 0b00_0111_1000;
/// The heights at which a stack, and then its middle, start to be a risk.
const HIGH: i32 = 8;
const HIGH_MIDDLE: i32 = 13;

/// The worth of a state, when `coming_ts` T pieces are in the rest of the queue.
pub fn evaluate(state: &State, coming_ts: u8, weights: &Weights) -> i32 {
    let mut sum = Sum { weights, total: 0 };
    sum.add(Feature::BackToBack, (state.position.chain > 0).into());
    sum.add(Feature::Links, state.position.chain.saturating_sub(1).into());
    sum.add(Feature::Combo, state.position.streak.min(6).into());
    sum.add(Feature::SpareT, (state.spare == Piece::T).into());
    sum.add(Feature::SpareI, (state.spare == Piece::I).into());
    let mut position = state.position;
    let mut height = position.board.height();
    sum.add_danger(&position.board, height, i32::from(state.risen + state.incoming));

    if weights.digs() {
        let garbage = usize::from(state.garbage);
        sum.add_digging(&position.board, garbage, height);
        // Only the top row of garbage is part of the surface, so the rest of the features see no other.
        let rows = garbage.saturating_sub(1)..height;
        height = rows.len();
        position.board = Board::from_rows(rows.map(|y| position.board.row(y)));
    }

    // A slot's roof is no flaw, so a board is judged as it will be after the spins that are ready.
    let ts = coming_ts + u8::from(state.spare == Piece::T);
    let (mut shade, mut spins) = (shade_of(&position.board, height), 0);
    while weights.spins()
        && let Some(slot) = find_slot(&position.board, &shade)
        && let Some(after) = sum.add_slot(position, slot, spins < ts)
    {
        (position, height, spins) = (after, after.board.height(), spins + 1);
        shade = shade_of(&position.board, height);
    }
    sum.add_stack(&position.board, &shade[..BANDS.min(height / ROWS + 1)]);
    sum.total
}

/// The cells that are filled or covered.
#[inline(always)]
fn shade_of(board: &Board, height: usize) -> [u64; BANDS] {
    let (mut shade, mut above) = ([0; BANDS], 0);
    for i in (0..height.div_ceil(ROWS).min(BANDS)).rev() {
        above = band::shade(board.band(i), above);
        shade[i] = above;
    }
    shade
}

struct Sum<'a> {
    weights: &'a Weights,
    total: i32,
}

/// Sets of cells in the band below, for the features that span rows, and what has been seen so far.
#[derive(Default)]
struct Below {
    holes: u64,
    over_holes: u64,
    over_sealed: u64,
    steps: u64,
    cliffs: u64,
    notches: u64,
    deep: u64,
    top_cover: u32,
    well_rows: u32,
    feet: u64,
    backed_feet: u64,
}

impl Sum<'_> {
    #[inline(always)]
    fn add(&mut self, feature: Feature, count: i32) {
        self.total += self.weights.get(feature) * count;
    }

    #[inline(always)]
    fn add_cells(&mut self, feature: Feature, cells: u64) {
        self.add(feature, cells.count_ones() as i32);
    }

    #[inline(always)]
    fn add_danger(&mut self, board: &Board, height: usize, garbage: i32) {
        let excess = (height as i32 + garbage - HIGH).max(0);
        self.add(Feature::Height, height as i32);
        self.add(Feature::Garbage, garbage);
        self.add(Feature::High, excess * excess / 4);
        if height as i32 + garbage > HIGH_MIDDLE {
            let middle = (0..height).rfind(|&y| board.row(y) & MIDDLE != 0).map_or(0, |y| y + 1);
            self.add(Feature::HighMiddle, (middle as i32 + garbage - HIGH_MIDDLE).max(0).pow(2));
        }
    }

    /// Each row over the garbage must be filled before the first of the top holes that it covers is dug.
    fn add_digging(&mut self, board: &Board, garbage: usize, height: usize) {
        use Feature::{Gaps1, Gaps2, Gaps3, Gaps4, Slits1, Slits2};
        let gaps_in = |y| board.row(y) ^ FULL_ROW as u16;
        // For each hole, the columns that must be open.
        let mut ways = [1, 2, 3, 4].map(|depth| garbage.checked_sub(depth).map_or(0, gaps_in));
        for gaps in (garbage..height).map(gaps_in) {
            let Some(hole) = ways.iter().position(|way| way & !gaps != 0) else {
                self.add(Feature::Aside, 1);
                continue;
            };
            ways[hole] |= gaps;
            self.add_cells([Gaps1, Gaps2, Gaps3, Gaps4][hole], gaps.into());
            if let Some(&slits) = [Slits1, Slits2].get(hole) {
                self.add_cells(slits, (gaps & !(gaps << 1 | gaps >> 1)).into());
            }
        }
    }

    /// Returns the position after the spin if it is ready: if it would clear two rows or more.
    fn add_slot(
        &mut self,
        mut position: Position,
        slot: Placement,
        has_t: bool,
    ) -> Option<Position> {
        let rows = position.lock(slot, Spin::Full).rows;
        let feature = match (slot.rotation, rows) {
            (Rotation::South, 0) => Feature::SlotBegun,
            (Rotation::South, 1) => Feature::SlotSingle,
            (Rotation::South, _) => Feature::SlotDouble,
            (_, 0 | 1) => Feature::UprightBegun,
            (_, 2) => Feature::UprightDouble,
            _ => Feature::UprightTriple,
        };
        self.add(feature, 1);
        self.add(if rows < 2 { Feature::BegunWithT } else { Feature::ReadyWithT }, has_t.into());
        (rows >= 2).then_some(position)
    }

    /// `shade` reaches one row past the stack.
    #[inline(always)]
    fn add_stack(&mut self, board: &Board, shade: &[u64]) {
        // The well is the lowest column.
        let lowest = shade.iter().find(|&&band| band != FULL);
        let x = lowest.map_or(0, |band| band.trailing_ones() as usize % WIDTH);
        let mut below = Below::default();
        for (i, &shade) in shade.iter().enumerate() {
            let solid = board.band(i);
            self.add_cells(Feature::Cells, solid);
            let edges = ((solid ^ left(solid)) & !RIGHT).count_ones() as i32;
            self.add(Feature::RowEdges, edges - (solid & (LEFT | RIGHT)).count_ones() as i32);
            if (solid ^ shade) | below.over_holes != 0 {
                self.add_holes(solid, shade, &mut below);
            }
            self.add_surface(solid, shade, LEFT << x, &mut below);
        }
        use Feature::{Well0, Well1, Well2, Well3, Well4};
        self.add([Well0, Well1, Well2, Well3, Well4][x.min(WIDTH - 1 - x)], 1);
        self.add(Feature::WellRows, below.well_rows.min(4) as i32);
        self.add(Feature::QuadReady, (below.well_rows >= 4).into());
        self.add(Feature::TopCover, below.top_cover as i32);
        self.add(Feature::Notch, (below.feet != 0).into());
        self.add(Feature::BackedNotch, (below.backed_feet != 0).into());
    }

    #[inline(always)]
    fn add_holes(&mut self, solid: u64, shade: u64, below: &mut Below) {
        let (holes, sky) = (shade ^ solid, shade ^ FULL);
        let sealed = holes & !(right(sky & right(sky)) | left(sky & left(sky)));
        below.over_holes = band::pillars(holes, below.over_holes);
        below.over_sealed = band::pillars(sealed, below.over_sealed);
        self.add_cells(Feature::Holes, holes);
        self.add_cells(Feature::Sealed, sealed);
        self.add_cells(Feature::SealedRows, rows(sealed));
        self.add_cells(Feature::Roofs, solid & up(holes, below.holes));
        self.add_cells(Feature::Cover, solid & below.over_holes);
        below.holes = holes;
        // Digging starts at the top, so what lies above the highest hole matters most.
        let cover = rows(solid & below.over_sealed) & !band::shade(rows(sealed), 0);
        below.top_cover = cover.count_ones() + if sealed == 0 { below.top_cover } else { 0 };
    }

    #[inline(always)]
    fn add_surface(&mut self, solid: u64, shade: u64, well: u64, below: &mut Below) {
        let sky = shade ^ FULL;
        below.well_rows += (rows(sky & well) & !rows((solid | well) ^ FULL)).count_ones();

        // The well is no flaw, so it counts as level with its lower neighbour.
        let notches = sky & !left(sky) & !right(sky);
        let surface = shade | notches & well;
        let steps = (surface ^ left(surface)) & !RIGHT;
        let cliffs = steps & up(steps, below.steps);
        let (pits, over_notches) = (notches & !well, up(notches, below.notches));
        let deep = pits & over_notches;
        self.add_cells(Feature::Steps, steps);
        self.add_cells(Feature::Cliffs, cliffs);
        self.add_cells(Feature::HighCliffs, cliffs & up(cliffs, below.cliffs));
        self.add_cells(Feature::Pits, pits);
        self.add_cells(Feature::DeepPits, deep);
        self.add_cells(Feature::Shafts, deep & up(deep, below.deep));
        self.add_cells(Feature::Sides, shade & (LEFT | RIGHT));
        (below.steps, below.cliffs, below.notches, below.deep) = (steps, cliffs, notches, deep);

        // A notch is the foot of a slot, if the three cells over it are open.
        let feet = over_notches & left(sky) & right(sky);
        below.feet |= feet;
        below.backed_feet |= feet & well & (left(left(shade)) | right(right(shade)));
    }
}
