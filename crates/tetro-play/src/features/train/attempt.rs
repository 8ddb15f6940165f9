//! One puzzle being solved: its finite pieces, its hints, and its solution played out.

use super::exercise::{Exercise, Guidance};
use crate::context::Context;
use crate::ui::Supply;
use std::collections::VecDeque;
use tetro_bot::{Move, same_cells};
use tetro_core::{Action, Event, Input, Replay};
use tetro_puzzles::{Puzzle, Standing};

/// A hint shows the piece, then the place, then the inputs.
const HINT_STEPS: u8 = 3;

pub struct Attempt {
    pub puzzle: Puzzle,
    pub exercise: Exercise,
    pub standing: Standing,
    pub guidance: Guidance,
    /// Every piece has its whole hint from the start.
    is_guided: bool,
    hints: u8,
    /// While the solution plays: the rest of this piece's actions, and when the next is due.
    demonstration: Option<(VecDeque<Action>, u64)>,
}

impl Attempt {
    pub fn new(puzzle: Puzzle, is_guided: bool, context: &mut Context) -> Self {
        let exercise = Exercise::new(puzzle.setup(), context);
        let (standing, guidance) = (Standing::Going, Guidance::default());
        let mut attempt =
            Self { puzzle, exercise, standing, guidance, is_guided, hints: 0, demonstration: None };
        attempt.take_stock(context);
        attempt
    }

    /// Goes on from where the player was before a reload. A solution that was playing starts again.
    pub fn take_up(&mut self, replay: Replay, is_demonstration: bool, context: &mut Context) {
        self.exercise.take_up(replay, context);
        self.demonstration = is_demonstration.then(Default::default);
        self.take_stock(context);
        if is_demonstration && self.standing != Standing::Solved {
            self.play_solution(context);
        }
    }

    pub fn is_demonstration(&self) -> bool {
        self.demonstration.is_some()
    }

    pub fn takes_input(&self) -> bool {
        self.standing == Standing::Going && !self.is_demonstration()
    }

    pub fn pieces_left(&self) -> usize {
        self.puzzle.pieces() - self.exercise.played.len()
    }

    /// The game goes on to deal from a bag, which the player never sees.
    pub fn supply(&self) -> Supply {
        let (game, waiting) = (self.exercise.session.game(), self.pieces_left().saturating_sub(1));
        let hold = game.hold().filter(|_| waiting > 0);
        let next = game.previews().iter().take(waiting - usize::from(hold.is_some()));
        Supply { hold, next: next.copied().collect() }
    }

    pub fn update(&mut self, context: &mut Context) {
        self.demonstrate(context.now);
        let events = self.exercise.update(context);
        if events.iter().any(|event| matches!(event, Event::Locked(_))) {
            self.hints = 0;
        }
        if !events.is_empty() {
            self.take_stock(context);
        }
    }

    pub fn idle_ms(&self, now: u64) -> Option<u64> {
        let due = self.demonstration.as_ref().filter(|_| self.standing == Standing::Going);
        due.map(|(_, at)| at.saturating_sub(now))
            .into_iter()
            .chain(self.exercise.session.idle_ms(now))
            .min()
    }

    pub fn undo(&mut self, context: &mut Context) {
        self.exercise.undo(context);
        self.take_over(context);
    }

    pub fn restart(&mut self, context: &mut Context) {
        self.exercise.go_back_to(0, context);
        self.take_over(context);
    }

    /// The attempt first takes back whatever strays from the solution.
    pub fn hint(&mut self, context: &mut Context) {
        let hints = self.hints;
        if self.next_step().and_then(|step| self.exercise.presses(step)).is_none() {
            self.exercise.go_back_to(self.agreed().min(self.puzzle.solution.len() - 1), context);
        }
        (self.hints, self.demonstration) = (HINT_STEPS.min(hints + 1), None);
        self.take_stock(context);
    }

    pub fn play_solution(&mut self, context: &mut Context) {
        self.restart(context);
        self.demonstration = Some((VecDeque::new(), context.now + 600));
        self.take_stock(context);
    }

    fn take_over(&mut self, context: &mut Context) {
        (self.hints, self.demonstration) = (0, None);
        self.take_stock(context);
    }

    /// How many of the moves played are the solution's.
    fn agreed(&self) -> usize {
        let pairs = self.exercise.played.iter().zip(&self.puzzle.solution);
        pairs
            .take_while(|(ours, its)| {
                same_cells(ours.placement, its.placement) && ours.spin >= its.spin
            })
            .count()
    }

    fn next_step(&self) -> Option<Move> {
        let is_on_course = self.agreed() == self.exercise.played.len();
        self.puzzle.solution.get(self.agreed()).copied().filter(|_| is_on_course)
    }

    fn take_stock(&mut self, context: &mut Context) {
        self.standing = self.puzzle.standing(&self.exercise.played);
        let is_last = self.standing == Standing::Going && self.pieces_left() == 1;
        self.exercise.session.bars_hold = false;
        // The queue has run out, so the last piece is the one in hold.
        let game = self.exercise.session.game();
        if is_last && game.hold().is_some() && game.can_hold() {
            self.exercise.bring_out_held(context);
        }
        self.exercise.session.bars_hold = is_last;
        if self.standing == Standing::Going && self.exercise.session.game().ending().is_some() {
            self.standing = Standing::Failed;
        }
        let step = self.next_step().filter(|_| self.standing == Standing::Going);
        let step = step.map(|step| Move { hold: step.hold && !is_last, ..step });
        self.guidance = match (step, if self.is_guided { HINT_STEPS } else { self.hints }) {
            (Some(step), _) if self.is_demonstration() => Guidance::place(step, &self.exercise),
            (Some(step), 1) => Guidance::piece(step, &self.exercise),
            (Some(step), 2) => Guidance::place(step, &self.exercise),
            (Some(step), 3) => Guidance::inputs(step, &self.exercise, context.device),
            _ => Guidance::default(),
        };
    }

    fn demonstrate(&mut self, now: u64) {
        let step = self.next_step().filter(|_| self.standing == Standing::Going);
        let (Some(step), Some((actions, due))) = (step, &mut self.demonstration) else { return };
        if now < *due {
            return;
        }
        if actions.is_empty() {
            let hold = step.hold && !self.exercise.session.bars_hold;
            *actions =
                self.exercise.path(Move { hold, ..step }).unwrap_or(vec![Action::HardDrop]).into();
        }
        let Some(action) = actions.pop_front() else { return };
        self.exercise.session.record(Input::Press(action));
        *due = now
            + match (action, actions.front()) {
                (Action::Down, Some(Action::Down)) => 25,
                (Action::Down | Action::HardDrop, _) => 450,
                _ => 220,
            };
    }
}
