//! A whole attempt at a mode: the player's game, with its undo history or its opponent.

use crate::history::History;
use crate::{Action, Ending, Event, Fact, Game, Gravity, Mode, Setup};
use alloc::{vec, vec::Vec};

/// What a [`Run`] takes and a [`Replay`](crate::Replay) records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// The player's action.
    Press(Action),
    /// The player's action, made by a held key or a continuing drag, so not a new press.
    Repeat(Action),
    /// The opponent's action, in Versus.
    Opponent(Action),
    /// Takes back the last piece, in Practice.
    Undo,
    /// Puts back what was undone.
    Redo,
    /// The player's actions come from this device from now on.
    Device(Device),
    /// Sets the gravity from now on, in Practice, as [`Setup::level`] does at the start. Undo and
    /// redo leave it as it is.
    Gravity(u8),
    /// The player was shown a hint for the piece in play. It changes nothing in the game.
    Hint,
    /// What happened next in an imported game.
    Fact(Fact),
}

/// What a game is played with. The numbers are those of the replay format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Device {
    /// Keys.
    #[default]
    Keyboard = 0,
    /// Gestures.
    Touch = 1,
    /// A gamepad.
    Gamepad = 2,
    /// Buttons on the screen.
    Buttons = 3,
}

/// An input and its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Milliseconds since the start.
    pub at: u32,
    /// What was done.
    pub input: Input,
}

/// Whose game something happened in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Side {
    Player,
    Opponent,
}

/// A game as a mode plays it: with undo in Practice, and against a second game in Versus.
///
/// ```
/// # use tetro_core::{Action, Input, Mode, Run, Setup, Step};
/// let mut run = Run::new(&Setup::new(Mode::Practice, 7));
/// run.apply(Step { at: 100, input: Input::Press(Action::HardDrop) });
/// run.apply(Step { at: 900, input: Input::Undo });
/// assert_eq!(run.player().stats().placed, 0);
/// assert!(run.can_redo());
/// ```
#[derive(Clone)]
pub struct Run {
    player: Game,
    opponent: Option<Game>,
    history: Option<History>,
    clock: u32,
    device: Device,
    presses: u32,
}

impl Run {
    /// A run at time 0.
    pub fn new(setup: &Setup) -> Self {
        let player = Game::from_start(setup.rules(), setup.seed, &setup.start);
        let is_played_as = |mode| setup.mode == mode && setup.origin.is_none();
        Self {
            opponent: is_played_as(Mode::Versus).then(|| player.clone()),
            history: is_played_as(Mode::Practice).then(|| History::new(&player)),
            player,
            clock: 0,
            device: Device::default(),
            presses: 0,
        }
    }

    /// The player's game.
    pub fn player(&self) -> &Game {
        &self.player
    }

    /// The opponent's game, in Versus.
    pub fn opponent(&self) -> Option<&Game> {
        self.opponent.as_ref()
    }

    /// Milliseconds since the start. It stops when the run ends.
    pub fn clock(&self) -> u32 {
        self.clock
    }

    /// The device in use.
    pub fn device(&self) -> Device {
        self.device
    }

    /// How many times the player has pressed a key or begun a gesture.
    pub fn presses(&self) -> u32 {
        self.presses
    }

    /// How the run ended for the player. Practice never does, since a top-out can be undone.
    pub fn ending(&self) -> Option<Ending> {
        self.player.ending().filter(|_| self.history.is_none())
    }

    /// Whether [`Input::Undo`] would do something.
    pub fn can_undo(&self) -> bool {
        self.history.as_ref().is_some_and(History::can_undo)
    }

    /// Whether [`Input::Redo`] would do something.
    pub fn can_redo(&self) -> bool {
        self.history.as_ref().is_some_and(History::can_redo)
    }

    /// When either game next changes by itself.
    pub fn deadline(&self) -> Option<u32> {
        self.next_due().map(|(at, _)| at)
    }

    /// Lets time pass until `to`, and returns what happened, in order.
    pub fn advance(&mut self, to: u32) -> Vec<(Side, Event)> {
        let to = to.max(self.clock);
        let mut events = Vec::new();
        while let Some((at, side)) = self.next_due().filter(|&(at, _)| at <= to) {
            self.clock = at;
            events.extend(self.play(side, None));
        }
        if self.ending().is_none() {
            // Nothing is due any more, so this only brings the games' clocks along.
            self.clock = to;
            self.play(Side::Player, None);
            self.play(Side::Opponent, None);
        }
        events
    }

    /// Lets time pass until the step's, then takes its input unless the run has ended.
    pub fn apply(&mut self, step: Step) -> Vec<(Side, Event)> {
        let mut events = self.advance(step.at);
        let is_fact = matches!(step.input, Input::Fact(_));
        if self.ending().is_some() || is_fact != self.player.rules().imported {
            return events;
        }
        events.extend(match step.input {
            Input::Press(action) => {
                let is_press = !matches!(action, Action::SoftDropEnd | Action::SoftDropSpeed(_));
                self.presses += u32::from(is_press);
                self.play(Side::Player, Some(action))
            }
            Input::Repeat(action) => self.play(Side::Player, Some(action)),
            Input::Opponent(action) => self.play(Side::Opponent, Some(action)),
            Input::Undo => self.travel(History::undo),
            Input::Redo => self.travel(History::redo),
            Input::Device(device) => {
                self.device = device;
                Vec::new()
            }
            Input::Gravity(level) if self.history.is_some() => {
                let events = self.player.set_gravity(Gravity::chosen(level));
                events.into_iter().map(|event| (Side::Player, event)).collect()
            }
            Input::Gravity(_) | Input::Hint => Vec::new(),
            Input::Fact(fact) => {
                self.player.tell(fact).into_iter().map(|event| (Side::Player, event)).collect()
            }
        });
        events
    }

    /// Within one millisecond the player's deadline comes first.
    fn next_due(&self) -> Option<(u32, Side)> {
        let player = self.player.deadline().map(|at| (at, Side::Player));
        match self.opponent.as_ref().and_then(Game::deadline) {
            Some(at) if player.is_none_or(|(first, _)| at < first) => Some((at, Side::Opponent)),
            _ => player,
        }
    }

    /// Brings one game to the run's clock, takes an action in it, and passes on what concerns others.
    fn play(&mut self, side: Side, action: Option<Action>) -> Vec<(Side, Event)> {
        let (game, mut other, other_side) = match (side, self.opponent.as_mut()) {
            (Side::Player, opponent) => (&mut self.player, opponent, Side::Opponent),
            (Side::Opponent, Some(opponent)) => (opponent, Some(&mut self.player), Side::Player),
            (Side::Opponent, None) => return Vec::new(),
        };
        let happened = match action {
            Some(action) => game.act(self.clock, action),
            None => game.advance(self.clock),
        };
        let mut events = Vec::new();
        for event in happened {
            events.push((side, event));
            match (event, &mut other, &mut self.history) {
                (Event::Locked(lock), _, Some(history)) => history.record(lock, game),
                (Event::Attacked(rows), Some(other), _) => other.receive_garbage(rows),
                (Event::Ended(_), Some(other), _) => {
                    other.win(self.clock);
                    events.push((other_side, Event::Ended(Ending::Completed)));
                }
                _ => {}
            }
        }
        events
    }

    fn travel(&mut self, step: fn(&mut History) -> Option<Game>) -> Vec<(Side, Event)> {
        let Some(game) = self.history.as_mut().and_then(step) else { return Vec::new() };
        self.player.restore(game, self.clock);
        vec![(Side::Player, Event::Restored)]
    }
}
