//! Where a hand can take a piece, and by which presses.

use crate::same_cells;
use alloc::{vec, vec::Vec};
use tetro_core::{Action, Game, HEIGHT, Placement, Position, Spin, Turn};

/// How long a hand takes over one turn or one column, while gravity pulls.
const STEP_US: u32 = 70_000;
/// How far a piece's box can stick out past the left wall or the floor.
const OVERHANG: i8 = 2;

/// One press of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// A tap.
    Tap(Action),
    /// Left, held until the piece stops.
    HoldLeft,
    /// Right, held until the piece stops.
    HoldRight,
    /// Soft drop, held until the piece lands.
    HoldDown,
}

/// Among equally short routes, the one that does these soonest wins.
const PRESSES: [Press; 7] = [
    Press::Tap(Action::Turn(Turn::Clockwise)),
    Press::Tap(Action::Turn(Turn::Anticlockwise)),
    Press::Tap(Action::Left),
    Press::Tap(Action::Right),
    Press::HoldLeft,
    Press::HoldRight,
    Press::HoldDown,
];

#[derive(Clone, Copy)]
struct Visit {
    placement: Placement,
    spin: Spin,
    /// Where a hard drop from here ends.
    landing: Placement,
    /// The time since gravity last pulled.
    waited_us: u32,
    press: Press,
    parent: usize,
}

/// Every place that a piece can be steered to, in order of the presses needed. Stopping a soft drop
/// in mid-air is too much to ask of a hand, so no route does.
pub struct Routes(Vec<Visit>);

/// Microseconds a row in a game, where 0 is instant.
pub fn fall_us(game: &Game) -> u32 {
    game.rules().gravity.interval_us(game.level()).unwrap_or(u32::MAX)
}

impl Routes {
    pub fn new(position: &Position, placement: Placement, fall_us: u32) -> Self {
        let (spin, press) = (Spin::None, Press::HoldDown);
        let landing = position.dropped(placement);
        let mut start = Visit { placement, spin, landing, waited_us: 0, press, parent: 0 };
        start.wait(position, fall_us);
        let mut visits = vec![start];
        let mut seen = [[[0_u16; HEIGHT + OVERHANG as usize]; 4]; 3];
        let mut parent = 0;
        while let Some(&from) = visits.get(parent) {
            for &press in &PRESSES {
                let mut visit = Visit { press, parent, ..from };
                while visit.step(position, fall_us) && !matches!(press, Press::Tap(_)) {}
                let Placement { rotation, x, y, .. } = visit.placement;
                let row =
                    &mut seen[visit.spin as usize][rotation as usize][(y + OVERHANG) as usize];
                if *row & 1 << (x + OVERHANG) == 0 {
                    *row |= 1 << (x + OVERHANG);
                    visit.landing = position.dropped(visit.placement);
                    visits.push(visit);
                }
            }
            parent += 1;
        }
        Self(visits)
    }

    /// The fewest presses after which a hard drop locks on these cells, scoring at least `spin`.
    pub fn to(&self, place: Placement, spin: Spin) -> Option<Vec<Press>> {
        let mut index = self.0.iter().position(|visit| {
            let scored = if visit.placement == visit.landing { visit.spin } else { Spin::None };
            scored >= spin && same_cells(visit.landing, place)
        })?;
        let mut presses = Vec::new();
        while index > 0 {
            presses.insert(0, self.0[index].press);
            index = self.0[index].parent;
        }
        Some(presses)
    }
}

impl Visit {
    /// Does what the press does once, and says whether the piece could.
    fn step(&mut self, position: &Position, fall_us: u32) -> bool {
        let shifted = |dx, dy| Some((position.shifted(self.placement, dx, dy)?, Spin::None));
        let Some(moved) = (match self.press {
            Press::Tap(Action::Turn(turn)) => position.turned(self.placement, turn),
            Press::Tap(Action::Left) | Press::HoldLeft => shifted(-1, 0),
            Press::Tap(Action::Right) | Press::HoldRight => shifted(1, 0),
            _ => shifted(0, -1),
        }) else {
            return false;
        };
        (self.placement, self.spin) = moved;
        self.wait(position, fall_us);
        true
    }

    fn wait(&mut self, position: &Position, fall_us: u32) {
        self.waited_us += STEP_US;
        while self.waited_us >= fall_us {
            let Some(lower) = position.shifted(self.placement, 0, -1) else {
                self.waited_us = 0;
                break;
            };
            (self.placement, self.spin) = (lower, Spin::None);
            self.waited_us -= fall_us;
        }
    }
}
