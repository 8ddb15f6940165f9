//! A whole attempt at a mode: the player's game, with its undo history or the other seats' games.

use crate::history::History;
use crate::{Action, Device, Ending, Event, Fact, Game, Gravity, Input, Mode, Seat, Setup, Step};
use alloc::{vec, vec::Vec};

/// An attack is ignored while so many rows wait, which bounds what a replay can pile up.
const MOST_INCOMING: u32 = 1000;

/// A game as a mode plays it: with undo in Practice, and against other games in Versus.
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
    /// By seat.
    games: Vec<Game>,
    history: Option<History>,
    attacks: Attacks,
    clock: u32,
    device: Device,
    presses: u32,
}

/// How attacks reach a game.
#[derive(Clone, Copy, PartialEq)]
enum Attacks {
    Never,
    /// From the other game, as they are made.
    AtOnce,
    /// By [`Input::Garbage`].
    AsTold,
}

impl Run {
    /// A run at time 0.
    pub fn new(setup: &Setup) -> Self {
        let player = Game::from_start(setup.rules(), setup.seed, &setup.start);
        let is_played_as = |mode| setup.mode == mode && setup.origin.is_none();
        let (seats, attacks) = match (setup.mode, setup.seats) {
            (Mode::Versus, Some(seats)) => (seats.clamp(1, Seat::MOST), Attacks::AsTold),
            _ if is_played_as(Mode::Versus) => (2, Attacks::AtOnce),
            _ if is_played_as(Mode::Practice) || setup.origin.is_some() => (1, Attacks::AsTold),
            _ => (1, Attacks::Never),
        };
        Self {
            history: is_played_as(Mode::Practice).then(|| History::new(&player)),
            games: vec![player; seats.into()],
            attacks,
            clock: 0,
            device: Device::default(),
            presses: 0,
        }
    }

    /// The player's game, which is the first seat's.
    pub fn player(&self) -> &Game {
        &self.games[0]
    }

    /// The second seat's game, if there is one.
    pub fn opponent(&self) -> Option<&Game> {
        self.games.get(1)
    }

    /// Every seat's game.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// Milliseconds since the start. It stops when the run ends.
    pub fn clock(&self) -> u32 {
        self.clock
    }

    /// The same, except that in an imported game, or among several rivals, it stops at the player's own end.
    pub fn players_clock(&self) -> u32 {
        if self.is_imported() || self.games.len() > 2 { self.player().clock() } else { self.clock }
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
    ///
    /// A match ends when one well is left. Where attacks come as steps, that well wins a millisecond
    /// later, so two that top out together draw. An imported game is told its ending.
    pub fn ending(&self) -> Option<Ending> {
        self.player().ending().filter(|_| self.is_over() || self.is_imported())
    }

    /// Whether [`Input::Undo`] would do something.
    pub fn can_undo(&self) -> bool {
        self.history.as_ref().is_some_and(History::can_undo)
    }

    /// Whether [`Input::Redo`] would do something.
    pub fn can_redo(&self) -> bool {
        self.history.as_ref().is_some_and(History::can_redo)
    }

    /// When any game next changes by itself.
    pub fn deadline(&self) -> Option<u32> {
        self.next_due().map(|(at, _)| at)
    }

    /// Lets time pass until `to`, and returns what happened, in order.
    pub fn advance(&mut self, to: u32) -> Vec<(Seat, Event)> {
        let to = to.max(self.clock);
        let mut events = Vec::new();
        while let Some((at, seat)) = self.next_due().filter(|&(at, _)| at <= to) {
            self.clock = at;
            let has_won = self.survivor() == Some((at, seat));
            let game = &mut self.games[seat.index()];
            let happened = if has_won { game.win(at) } else { game.advance(at) };
            events.extend(self.follow(seat, happened));
        }
        if !self.is_over() {
            // Nothing is due any more, so this only brings the games' clocks along.
            self.clock = to;
            self.games.iter_mut().for_each(|game| _ = game.advance(to));
        }
        events
    }

    /// Lets time pass until the step's, then takes its input as the player's unless the run has ended.
    pub fn apply(&mut self, step: Step) -> Vec<(Seat, Event)> {
        self.apply_for(Seat::PLAYER, step)
    }

    /// The same for any seat. One that the run does not have is ignored.
    pub fn apply_for(&mut self, seat: Seat, step: Step) -> Vec<(Seat, Event)> {
        let mut events = self.advance(step.at);
        if !self.is_over() && seat.index() < self.games.len() {
            let happened = self.take(seat, step.input);
            events.extend(self.follow(seat, happened));
        }
        events
    }

    pub(crate) fn passes_attacks(&self) -> bool {
        self.attacks == Attacks::AtOnce
    }

    /// Whether no input changes anything any more.
    pub(crate) fn is_over(&self) -> bool {
        self.history.is_none() && self.games.iter().all(|game| game.ending().is_some())
    }

    fn is_imported(&self) -> bool {
        self.player().rules().imported
    }

    fn take(&mut self, seat: Seat, input: Input) -> Vec<Event> {
        let (is_imported, is_players) = (self.is_imported(), seat == Seat::PLAYER);
        let is_seat = self.attacks == Attacks::AsTold && self.history.is_none();
        let game = &mut self.games[seat.index()];
        match (input, &mut self.history) {
            (Input::Garbage(rows), history)
                if self.attacks == Attacks::AsTold && game.incoming() < MOST_INCOMING =>
            {
                game.receive_at(self.clock, rows.into());
                history.iter_mut().for_each(|history| history.note_attack(self.clock, rows));
            }
            (Input::Fact(fact), _) if is_imported => return game.tell(fact),
            _ if is_imported => {}
            (Input::Fact(end @ Fact::Ended(_)), _) if is_seat => return game.tell(end),
            (Input::Gravity(level), _) if is_seat => return game.set_seats_gravity(level),
            (Input::Press(action), _) => {
                let is_press = !matches!(action, Action::SoftDropEnd | Action::SoftDropSpeed(_));
                self.presses += u32::from(is_press && is_players);
                return game.act(self.clock, action);
            }
            (Input::Repeat(action), _) => return game.act(self.clock, action),
            (Input::Device(device), _) if is_players => self.device = device,
            (Input::Gravity(level), Some(_)) => return game.set_gravity(Gravity::chosen(level)),
            (Input::Undo | Input::Redo, Some(history)) => {
                let other = if input == Input::Undo { history.undo() } else { history.redo() };
                if let Some(other) = other {
                    game.restore(other, self.clock);
                    return vec![Event::Restored];
                }
            }
            _ => {}
        }
        Vec::new()
    }

    /// The one seat that is still in play after the others' top-outs, and when it will have won.
    fn survivor(&self) -> Option<(u32, Seat)> {
        let mut in_play = self.seated().filter(|(_, game)| game.ending().is_none());
        let (seat, _) =
            in_play.next().filter(|_| in_play.next().is_none() && !self.is_imported())?;
        let last_out =
            self.games.iter().filter(|it| it.ending().is_some()).map(Game::clock).max()?;
        Some((last_out.saturating_add(1), seat))
    }

    /// Within one millisecond an earlier seat's deadline comes first.
    fn next_due(&self) -> Option<(u32, Seat)> {
        let due = self.seated().filter_map(|(seat, game)| Some((game.deadline()?, seat))).min();
        let win = self.survivor();
        due.filter(|&(at, _)| win.is_none_or(|(won_at, _)| at < won_at)).or(win)
    }

    fn seated(&self) -> impl Iterator<Item = (Seat, &Game)> {
        self.games.iter().zip(0..).map(|(game, number)| (Seat(number), game))
    }

    /// Passes on what has happened in one game, as far as it concerns the history or another game.
    fn follow(&mut self, seat: Seat, happened: Vec<Event>) -> Vec<(Seat, Event)> {
        let other = Seat(seat.0 ^ 1);
        let mut events = Vec::new();
        for event in happened {
            events.push((seat, event));
            match (event, self.attacks, &mut self.history) {
                (Event::Locked(lock), _, Some(history)) => history.record(lock, &self.games[0]),
                (Event::Attacked(rows), Attacks::AtOnce, _) => {
                    self.games[other.index()].receive_at(self.clock, rows)
                }
                (Event::Ended(_), Attacks::AtOnce, _) => {
                    let won = self.games[other.index()].win(self.clock);
                    events.extend(won.into_iter().map(|event| (other, event)));
                }
                _ => {}
            }
        }
        events
    }
}
