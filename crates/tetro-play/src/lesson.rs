//! The first visit's lesson: each of the five gestures, performed on a real piece.

use crate::prelude::*;
use tetro_core::{Action, Mode, Piece, Setup, Turn};

pub struct Task {
    /// Names the picture of the gesture.
    pub name: &'static str,
    pub words: &'static str,
    actions: &'static [Action],
    times: u8,
}

pub const TASKS: [Task; 5] = [
    Task {
        name: "drag",
        words: "Drag sideways to move",
        actions: &[Action::Left, Action::Right],
        times: 2,
    },
    Task {
        name: "tap",
        words: "Tap to turn",
        actions: &[Action::Turn(Turn::Clockwise), Action::Turn(Turn::Anticlockwise)],
        times: 1,
    },
    Task { name: "lower", words: "Drag down slowly to lower", actions: &[Action::Down], times: 3 },
    Task {
        name: "hold",
        words: "Flick up to hold it for later",
        actions: &[Action::Hold],
        times: 1,
    },
    Task { name: "drop", words: "Flick down to drop", actions: &[Action::HardDrop], times: 1 },
];

pub struct Lesson {
    /// What to play afterwards.
    pub then: Option<Mode>,
    pub done: usize,
    repetitions: u8,
}

impl Lesson {
    pub fn new(then: Option<Mode>) -> Self {
        Self { then, done: 0, repetitions: 0 }
    }

    /// No gravity, and pieces whose turning shows.
    pub fn setup() -> Setup {
        let mut setup = Setup::new(Mode::Practice, 0);
        setup.start.queue = (0..24).map(|i| [Piece::T, Piece::L, Piece::J][i % 3]).into_vec();
        setup
    }

    pub fn task(&self) -> Option<&'static Task> {
        TASKS.get(self.done)
    }

    /// True if that completed a task.
    pub fn note(&mut self, action: Action) -> bool {
        let Some(task) = self.task().filter(|task| task.actions.contains(&action)) else {
            return false;
        };
        self.repetitions = (self.repetitions + 1) % task.times;
        self.done += usize::from(self.repetitions == 0);
        self.repetitions == 0
    }
}
