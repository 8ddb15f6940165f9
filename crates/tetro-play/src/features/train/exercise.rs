//! A position to solve a piece at a time, with no gravity and no clock: a puzzle, or an opener.

use super::english as say;
use crate::context::Context;
use crate::input::Control;
use crate::page::Page;
use crate::session::Session;
use crate::text::{self, Text};
use crate::ui::{KeyPress, commands};
use tetro_bot::{Move, Press, Situation, same_cells};
use tetro_core::{Action, Device, Event, Input, Placement, Playhead, Replay, Setup, Spin, Turn};

commands! {
    /// What can be done in a puzzle or an opener.
    pub enum Command {
        "share" => Share,
        "analyse" => Analyse,
        "again" => Again,
        "undo" => Undo,
        "hint" => Hint,
        "solution" => Solution,
        "skip" => Skip,
        "mirror" => Mirror,
        "outlines" => Outlines,
    }
}

pub struct Exercise {
    pub session: Session,
    pub played: Vec<Move>,
    /// What the piece in play would score where it is.
    spin: Spin,
    /// The player has lowered or held it, which only starting it again takes back.
    is_committed: bool,
}

impl Exercise {
    pub fn new(setup: Setup, context: &Context) -> Self {
        Self::of(context.solo_session(setup))
    }

    fn of(session: Session) -> Self {
        Self { session, played: Vec::new(), spin: Spin::None, is_committed: false }
    }

    /// Goes on from where a replay of this exercise ends. Any other replay is ignored.
    pub fn take_up(&mut self, replay: Replay, context: &Context) {
        if replay.setup() != self.session.setup() {
            return;
        }
        let mut playhead = Playhead::new(replay.clone());
        *self = Self::of(context.resumed_session(replay));
        while let Some((_, events)) = playhead.tick(u32::MAX) {
            let placed = playhead.run().player().stats().placed as usize;
            for (_, event) in events {
                // Pieces that were undone stay until another takes their place, since they may be redone.
                if matches!(event, Event::Locked(_)) {
                    self.played.truncate(placed - 1);
                }
                self.note(event);
            }
        }
        self.played.truncate(self.session.game().stats().placed as usize);
    }

    pub fn update(&mut self, context: &mut Context) -> Vec<Event> {
        let events = context.play(&mut self.session);
        events.iter().for_each(|&event| self.note(event));
        events
    }

    fn note(&mut self, event: Event) {
        match event {
            Event::Turned(spin) => self.spin = spin,
            Event::Moved => self.spin = Spin::None,
            Event::Fell | Event::Held => (self.spin, self.is_committed) = (Spin::None, true),
            Event::Restored => (self.spin, self.is_committed) = (Spin::None, false),
            Event::Locked(lock) => {
                (self.spin, self.is_committed) = (Spin::None, false);
                self.played.push(lock.into());
            }
            _ => {}
        }
    }

    /// Holds on the player's behalf.
    pub fn bring_out_held(&mut self, context: &mut Context) {
        self.session.record(Input::Press(Action::Hold));
        context.play(&mut self.session);
    }

    /// Starts the piece in play again, or else takes back the last.
    pub fn undo(&mut self, context: &Context) {
        self.go_back_to(self.played.len().saturating_sub(usize::from(!self.is_committed)), context);
    }

    /// To where a piece appeared after so many were played.
    pub fn go_back_to(&mut self, count: usize, context: &Context) {
        if count == 0 {
            *self = Self::new(self.session.setup().clone(), context);
            return;
        }
        self.session.let_go();
        (count..=self.played.len()).for_each(|_| self.session.record(Input::Undo));
        self.session.record(Input::Redo);
        self.played.truncate(count);
        (self.spin, self.is_committed) = (Spin::None, false);
    }

    /// A move as it stands now, when the player may have held already.
    fn remaining(&self, step: Move) -> Option<(Situation, Move)> {
        let situation = Situation::of(self.session.game())?;
        let hold =
            situation.piece.piece != step.placement.piece || (step.hold && situation.can_hold);
        Some((situation, Move { hold, ..step }))
    }

    /// The presses that play a move from here, unless it is out of reach.
    pub fn presses(&self, step: Move) -> Option<Vec<Press>> {
        let (situation, step) = self.remaining(step)?;
        match !step.hold && same_cells(situation.piece, step.placement) && self.spin >= step.spin {
            true => Some(vec![Press::Tap(Action::HardDrop)]),
            false => situation.presses(step),
        }
    }

    pub fn path(&self, step: Move) -> Option<Vec<Action>> {
        self.remaining(step).and_then(|(situation, step)| situation.path(step))
    }

    /// Which piece a move plays, and whether that takes a hold.
    pub fn which_piece(&self, step: Move) -> Text {
        let piece = Text::verbatim(step.placement.piece);
        match self.remaining(step).is_some_and(|(_, step)| step.hold) {
            true => say::hold_to_play(piece),
            false => say::play_piece(piece),
        }
    }
}

/// What the player is shown of the next move.
#[derive(Default)]
pub struct Guidance {
    pub outline: Option<Placement>,
    pub words: Text,
    /// Names the picture of the gesture to make next.
    gesture: &'static str,
}

impl Guidance {
    pub fn piece(step: Move, exercise: &Exercise) -> Self {
        Self { words: exercise.which_piece(step), ..Self::default() }
    }

    pub fn place(step: Move, exercise: &Exercise) -> Self {
        Self { outline: Some(step.placement), ..Self::piece(step, exercise) }
    }

    /// A thumb is told one gesture at a time.
    pub fn inputs(step: Move, exercise: &Exercise, device: Device) -> Self {
        let (gesture, words) = match exercise.presses(step) {
            None => ("", say::out_of_reach()),
            Some(presses) if device == Device::Touch => gesture_for(presses[0]),
            Some(presses) => ("", say::way_there(text::presses_in_full(&presses))),
        };
        Self { outline: Some(step.placement), words, gesture }
    }

    pub fn show(&self, page: &mut Page) {
        page.text("guidance", self.words.clone());
        page.data("task", self.gesture);
    }
}

fn gesture_for(press: Press) -> (&'static str, Text) {
    match press {
        Press::Tap(Action::Left) => ("left", say::gesture_left()),
        Press::Tap(Action::Right) => ("drag", say::gesture_right()),
        Press::HoldLeft => ("left", say::gesture_far_left()),
        Press::HoldRight => ("drag", say::gesture_far_right()),
        Press::HoldDown => ("lower", say::gesture_lower()),
        Press::Tap(Action::Turn(Turn::Clockwise)) => ("tap", say::task_tap()),
        Press::Tap(Action::Turn(_)) => ("tap", say::gesture_turn_back()),
        Press::Tap(Action::Hold) => ("", say::gesture_hold()),
        Press::Tap(_) => ("drop", say::task_drop()),
    }
}

/// What a key does besides steering. There is no redo here, so its key shows the solution.
pub fn command_of(key: &KeyPress) -> Option<Command> {
    match key.control {
        Some(Control::Undo) => Some(Command::Undo),
        Some(Control::Redo) => Some(Command::Solution),
        Some(Control::Hint) => Some(Command::Hint),
        Some(Control::Restart) => Some(Command::Again),
        _ => matches!(key.code, "KeyN" | "Pad11")
            .then_some(Command::Skip)
            .filter(|_| key.control.is_none()),
    }
}
