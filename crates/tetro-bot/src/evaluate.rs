//! What a position promises. Each feature is a count of cells, found for the whole board at once.

use crate::cells::Cells;
use crate::state::State;
use crate::weights::{Feature, Weights};
use tetro_core::{Piece, Placement, Position, Rotation, Spin, WIDTH};

const LEFT_WALL: u64 = 1;
const RIGHT_WALL: u64 = 1 << (WIDTH - 1);
/// The columns where pieces appear.
const MIDDLE: u64 = 0b00_0111_1000;

/// The worth of a state, when `coming_ts` T pieces are in the rest of the queue.
#[inline(always)]
pub fn evaluate(state: &State, coming_ts: u8, weights: &Weights) -> i32 {
    let mut sum = Sum { weights, total: 0 };
    sum.add(Feature::BackToBack, state.position.back_to_back.into());
    sum.add(Feature::Combo, state.position.streak.min(6).into());
    sum.add(Feature::SpareT, (state.spare == Piece::T).into());
    sum.add(Feature::SpareI, (state.spare == Piece::I).into());
    let ts = coming_ts + u8::from(state.spare == Piece::T);
    // Two bands hold most boards, with room for the top of a slot.
    if Cells::<7>::of(&state.position.board).0[2..] == [0; 5] && state.position.board.row(11) == 0 {
        sum.add_board::<2>(state, ts);
    } else {
        sum.add_board::<4>(state, ts);
    }
    sum.total
}

struct Sum<'a> {
    weights: &'a Weights,
    total: i32,
}

impl Sum<'_> {
    #[inline(always)]
    fn add(&mut self, feature: Feature, count: i32) {
        self.total += self.weights.get(feature) * count;
    }

    #[inline(always)]
    fn add_board<const N: usize>(&mut self, state: &State, ts: u8) {
        let mut solid = Cells::<N>::of(&state.position.board);
        let mut shade = solid.shade();
        self.add_danger(shade, i32::from(state.risen) + i32::from(state.incoming));
        if self.weights.spins() {
            // A slot's roof is no flaw, so a board is judged as it will be after its spins.
            let mut position = state.position;
            for used in 0..2 {
                let Some(slot) = find_slot(solid, shade) else { break };
                if !self.add_slot(&mut position, slot, used < ts) {
                    break;
                }
                solid = Cells::of(&position.board);
                shade = solid.shade();
            }
        }
        self.add_holes(solid, shade);
        self.add_surface(solid, shade);
    }

    #[inline(always)]
    fn add_danger<const N: usize>(&mut self, shade: Cells<N>, garbage: i32) {
        let height = shade.rows().count();
        let middle = (shade & Cells::columns(MIDDLE)).rows().count();
        self.add(Feature::Height, height);
        self.add(Feature::Garbage, garbage);
        self.add(Feature::High, (height + garbage - 8).max(0).pow(2) / 4);
        self.add(Feature::HighMiddle, (middle + garbage - 13).max(0).pow(2));
    }

    /// Plays the spin, and says whether it is ready: whether it clears two rows or more.
    fn add_slot(&mut self, position: &mut Position, slot: Placement, has_t: bool) -> bool {
        let upright = slot.rotation != Rotation::South;
        let rows = position.lock(slot, Spin::Full).rows;
        let feature = match (upright, rows) {
            (false, 0) => Feature::SlotBegun,
            (false, 1) => Feature::SlotSingle,
            (false, _) => Feature::SlotDouble,
            (true, 0 | 1) => Feature::UprightBegun,
            (true, 2) => Feature::UprightDouble,
            (true, _) => Feature::UprightTriple,
        };
        self.add(feature, 1);
        self.add(if rows < 2 { Feature::BegunWithT } else { Feature::ReadyWithT }, has_t.into());
        rows >= 2
    }

    #[inline(always)]
    fn add_holes<const N: usize>(&mut self, solid: Cells<N>, shade: Cells<N>) {
        let (holes, sky) = (shade ^ solid, !shade);
        self.add(Feature::Cells, solid.count());
        self.add(Feature::RowEdges, (solid ^ right_of(solid)).count());
        if holes.is_empty() {
            return;
        }
        let from_left = sky.shifted(1, 0) & sky.shifted(2, 0);
        let from_right = sky.shifted(-1, 0) & sky.shifted(-2, 0);
        let sealed = holes & !(from_left | from_right);
        let roofs = solid & holes.shifted(0, 1);
        self.add(Feature::Holes, holes.count());
        self.add(Feature::Sealed, sealed.count());
        self.add(Feature::SealedRows, sealed.rows().count());
        self.add(Feature::Roofs, roofs.count());
        self.add(Feature::Cover, (solid & holes.pillars()).count());
        // Digging starts at the top, so what lies on the highest hole matters most.
        let above = !sealed.rows().shade();
        self.add(Feature::TopCover, ((solid & sealed.pillars()).rows() & above).count());
    }

    #[inline(always)]
    fn add_surface<const N: usize>(&mut self, solid: Cells<N>, shade: Cells<N>) {
        let sky = !shade;
        let Some((x, _)) = { sky }.pop() else { return };
        let well = Cells::columns(1 << x);
        let ready = (sky & well).rows() & !(!solid & !well).rows();
        self.add(Feature::WellRows, ready.count().min(4));
        self.add(Feature::QuadReady, (ready.count() >= 4).into());
        let places =
            [Feature::Well0, Feature::Well1, Feature::Well2, Feature::Well3, Feature::Well4];
        self.add(places[x.min(WIDTH as i8 - 1 - x) as usize], 1);

        // The lowest column is the well, and no flaw: it is levelled with its lower neighbour.
        let pits = sky & left_of(shade) & right_of(shade);
        let surface = shade | pits & well;
        let steps = (surface ^ surface.shifted(-1, 0)) & !Cells::columns(RIGHT_WALL);
        let cliffs = steps & steps.shifted(0, 1);
        self.add(Feature::Steps, steps.count());
        self.add(Feature::Cliffs, cliffs.count());
        self.add(Feature::HighCliffs, (cliffs & cliffs.shifted(0, 1)).count());
        let pits = pits & !well;
        let deep = pits & pits.shifted(0, 1);
        self.add(Feature::Pits, pits.count());
        self.add(Feature::DeepPits, deep.count());
        self.add(Feature::Shafts, (deep & deep.shifted(0, 1)).count());
        self.add(Feature::Sides, (shade & Cells::columns(LEFT_WALL | RIGHT_WALL)).count());

        // A notch one deep is the foot of a slot, if the three cells over it are open.
        let notches = sky & left_of(shade) & right_of(shade);
        let feet = notches.shifted(0, 1) & sky.shifted(1, 0) & sky.shifted(-1, 0);
        let backed = feet & (shade.shifted(2, 0) | shade.shifted(-2, 0));
        self.add(Feature::Notch, (!feet.is_empty()).into());
        self.add(Feature::BackedNotch, (!(backed & well).is_empty()).into());
    }
}

/// The cells that have one of these, or the wall, on their left.
#[inline(always)]
fn left_of<const N: usize>(cells: Cells<N>) -> Cells<N> {
    cells.shifted(1, 0) | Cells::columns(LEFT_WALL)
}

/// The cells that have one of these, or the wall, on their right.
#[inline(always)]
fn right_of<const N: usize>(cells: Cells<N>) -> Cells<N> {
    cells.shifted(-1, 0) | Cells::columns(RIGHT_WALL)
}

/// A place where a T would spin in, told by its shape alone.
#[inline(always)]
fn find_slot<const N: usize>(solid: Cells<N>, shade: Cells<N>) -> Option<Placement> {
    let (free, sky) = (!solid, !shade);
    if (free & shade).is_empty() {
        return None;
    }
    let t =
        |rotation, (x, y): (i8, i8)| Placement { piece: Piece::T, rotation, x: x - 1, y: y - 1 };
    let (left, right) = (left_of(solid), right_of(solid));
    let over_notch = (free & left & right).shifted(0, 1);

    // Pointing down, under a roof on one side.
    let room = over_notch & sky & !left & !right;
    let roofed =
        left.shifted(0, -1) & sky.shifted(-1, 0) | right.shifted(0, -1) & sky.shifted(1, 0);
    if let Some(centre) = (room & roofed).pop() {
        return Some(t(Rotation::South, centre));
    }

    // Upright, entered by the last kick: two rows down, from under a roof that has a wall behind it.
    let shaft = over_notch & free & (free & left & right).shifted(0, -1) & free.shifted(0, -2);
    let shaft = shaft & solid.shifted(0, -3);
    if shaft.is_empty() {
        return None;
    }
    for (rotation, side, front, back) in
        [(Rotation::East, 1, right, left), (Rotation::West, -1, left, right)]
    {
        let way_in = sky.shifted(-side, -2) & sky.shifted(-2 * side, -2);
        if let Some(centre) = (shaft & !front & back.shifted(0, -2) & way_in).pop() {
            return Some(t(rotation, centre));
        }
    }
    None
}
