//! The shortest inputs that take a piece to a resting place.

use alloc::{vec, vec::Vec};
use tetro_core::{Action, HEIGHT, Placement, Position, Spin, Turn};

/// Among equally short paths, the one that does these soonest wins. A hard drop stands for a soft
/// drop held until the piece lands.
const PRESSES: [Action; 6] = [
    Action::Turn(Turn::Clockwise),
    Action::Turn(Turn::Anticlockwise),
    Action::Left,
    Action::Right,
    Action::HardDrop,
    Action::Down,
];
/// How far a piece's box can stick out past the left wall or the floor.
const OVERHANG: i8 = 2;

#[derive(Clone, Copy)]
struct Visit {
    placement: Placement,
    press: Action,
    parent: u16,
}

/// Whether two pieces cover the same cells, as an S does in two of its rotations.
pub fn same_cells(a: Placement, b: Placement) -> bool {
    let cells = b.cells();
    a.cells().iter().all(|cell| cells.contains(cell))
}

/// The fewest presses that lock a piece on the cells of `to`, scoring at least `spin`. The last is
/// a hard drop. A soft drop all the way down counts as one press, and comes as a `Down` for each row.
/// `None` if the place is out of reach without a half turn.
pub fn path(
    position: &Position,
    from: Placement,
    to: Placement,
    spin: Spin,
) -> Option<Vec<Action>> {
    let locks = |placement: Placement, scored| {
        // Dropping is the slow part, so it comes last.
        let landed = placement.shifted(0, to.bottom().wrapping_sub(placement.bottom()));
        (spin == Spin::None || landed == placement && scored >= spin)
            && same_cells(landed, to)
            && position.dropped(placement) == landed
    };
    if !position.board.fits(from) {
        return None;
    }
    let mut visits = vec![Visit { placement: from, press: Action::HardDrop, parent: 0 }];
    if locks(from, Spin::None) {
        return Some(actions(&visits));
    }
    let mut seen = [[0_u16; HEIGHT + OVERHANG as usize]; 4];
    let mut parent = 0;
    while let Some(&Visit { placement: here, press: last, .. }) = visits.get(usize::from(parent)) {
        for &press in &PRESSES {
            let step = |dx, dy| Some((position.shifted(here, dx, dy)?, Spin::None));
            let pressed = match press {
                Action::Turn(turn) => position.turned(here, turn),
                Action::Left => step(-1, 0),
                Action::Right => step(1, 0),
                Action::Down => step(0, -1),
                _ if last == Action::Down => None,
                _ => Some((position.dropped(here), Spin::None)),
            };
            let Some((placement, scored)) = pressed else { continue };
            let row = &mut seen[placement.rotation as usize][(placement.y + OVERHANG) as usize];
            let column = 1 << (placement.x + OVERHANG);
            let is_new = *row & column == 0;
            *row |= column;
            // Falling never changes where a piece lands, but a known place may be new as a spin.
            let may_lock = scored != Spin::None || is_new && press != Action::Down;
            let is_last = may_lock && locks(placement, scored);
            if is_new || is_last {
                visits.push(Visit { placement, press, parent });
            }
            if is_last {
                return Some(actions(&visits));
            }
        }
        parent += 1;
    }
    None
}

/// The way to the last visit.
fn actions(visits: &[Visit]) -> Vec<Action> {
    let (mut actions, mut index) = (vec![Action::HardDrop], visits.len() - 1);
    while index > 0 {
        let Visit { placement, press, parent } = visits[index];
        index = parent.into();
        let (action, times) = match press {
            Action::HardDrop => (Action::Down, visits[index].placement.y - placement.y),
            _ => (press, 1),
        };
        (0..times).for_each(|_| actions.insert(0, action));
    }
    actions
}

/// Whether a piece could have fallen straight to its place from above the stack.
pub(crate) fn is_open_above(position: &Position, placement: Placement) -> bool {
    let height = position.board.height() as i8;
    placement.cells().iter().all(|&(x, y)| (y..height).all(|y| !position.board.is_solid(x, y)))
}
