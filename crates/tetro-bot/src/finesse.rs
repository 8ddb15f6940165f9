//! Counting the presses beyond the fewest that a placement needs.

use crate::routes::{NO_GRAVITY, Press, Routes, fall_us, is_open_above};
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};
use tetro_core::{Action, Device, Event, Input, Lock, Placement, Position, Run, Side, Spin};

/// The shortest presses assume a free piece, so it must stay clear of the stack for this long.
const STEERING_US: u32 = 500_000;
/// The tallest stack that a new piece can turn above.
const HEADROOM: u32 = 18;

/// A piece that took more presses than it needed. Only moves and turns count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    /// How many it took.
    pub pressed: u32,
    /// The fewest that reach the same cells, without the drop. Empty if the drop alone does.
    pub shortest: Vec<Press>,
}

/// Grades each piece of a run as it is played or replayed.
///
/// A held key is one press, and none if it was held over from the piece before. Not graded are
/// tucks, spins, pieces steered by touch, and those that meet the stack within half a second.
///
/// ```
/// # use tetro_bot::Finesse;
/// # use tetro_core::{Action, Input, Mode, Run, Setup, Step};
/// let mut run = Run::new(&Setup::new(Mode::Sprint, 7));
/// let mut finesse = Finesse::new(&run);
/// for input in [Action::Left, Action::Right, Action::HardDrop].map(Input::Press) {
///     let events = run.apply(Step { at: 0, input });
///     finesse.note(Some(input), &events, &run);
/// }
/// assert_eq!((finesse.graded(), finesse.extra()), (1, 2));
/// ```
#[derive(Clone)]
pub struct Finesse {
    /// What the falling piece will lock on, unless the piece is not to be graded.
    position: Option<Position>,
    pressed: u32,
    touched: bool,
    extra: u32,
    graded: u32,
    fault: Option<Fault>,
}

impl Finesse {
    /// Starts counting in a run.
    pub fn new(run: &Run) -> Self {
        let position = gradable(run);
        Self { position, pressed: 0, touched: false, extra: 0, graded: 0, fault: None }
    }

    /// Call it after each [`Run::apply`] with the input, and after each [`Run::advance`] with none.
    pub fn note(&mut self, input: Option<Input>, events: &[(Side, Event)], run: &Run) {
        let is_touch = run.device() == Device::Touch;
        for &event in events {
            match event {
                (Side::Player, Event::Locked(lock)) => self.grade(lock, is_touch),
                (Side::Player, Event::Held | Event::Restored) => {}
                _ => continue,
            }
            (self.pressed, self.touched) = (0, false);
        }
        // Steering locks nothing, so a lock among the events came before this press.
        if let Some(Input::Press(Action::Left | Action::Right | Action::Turn(_))) = input {
            self.pressed += 1;
            self.touched |= is_touch;
        }
        self.position = gradable(run);
    }

    /// The presses beyond the fewest, over all graded pieces.
    pub fn extra(&self) -> u32 {
        self.extra
    }

    /// How many pieces have been graded.
    pub fn graded(&self) -> u32 {
        self.graded
    }

    /// The fault of the last piece to lock, if it had one.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    fn grade(&mut self, lock: Lock, is_touch: bool) {
        self.fault = None;
        let Some(position) = self.position.take() else { return };
        let is_plain = lock.clear.spin == Spin::None && is_open_above(&position, lock.placement);
        if is_touch || self.touched || !is_plain {
            return;
        }
        let empty = Position::default();
        // Near the floor the presses are the same, and the drops are quicker to work out.
        let start = Placement { y: 1, ..Placement::spawn(lock.placement.piece) };
        let mut routes = Routes::by_hand(&empty, start, NO_GRAVITY);
        let Some(shortest) = routes.to(empty.dropped(lock.placement), Spin::None) else { return };
        self.graded += 1;
        if let extra @ 1.. = self.pressed.saturating_sub(shortest.len() as u32) {
            self.extra += extra;
            self.fault = Some(Fault { pressed: self.pressed, shortest });
        }
    }
}

fn gradable(run: &Run) -> Option<Position> {
    let position = *run.player().position();
    let fallen = STEERING_US.checked_div(fall_us(run.player()))?;
    (position.board.height() as u32 + fallen <= HEADROOM).then_some(position)
}
