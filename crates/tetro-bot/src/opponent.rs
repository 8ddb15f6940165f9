//! The other player in Versus. It sees what a player sees, and plays by timed actions.

use crate::routes::is_open_above;
use crate::{Aim, Move, Search, Situation, Taste};
use alloc::vec::Vec;
use rand_pcg::{Pcg32, rand_core::Rng};
use serde::{Deserialize, Serialize};
use tetro_core::{Action, Game, Placement};

/// The opponent's random numbers are not those that deal the pieces or the garbage.
const STREAM: u64 = 3;

/// How one level plays.
struct Skill {
    /// The pause between a piece appearing and the first press, give or take a quarter.
    pause_ms: u16,
    /// The time from one press to the next. A soft drop takes a quarter of it a row.
    press_ms: u16,
    aim: Aim,
    depth: u8,
    width: u16,
    /// The share of moves that it considers, in percent. It plays the best of those, so its errors
    /// are oversights, not nonsense.
    notices: u8,
    /// It holds, and slides and spins pieces under overhangs.
    adept: bool,
}

const fn skill(pace: [u16; 2], aim: Aim, depth: u8, width: u16, notices: u8, adept: bool) -> Skill {
    Skill { pause_ms: pace[0], press_ms: pace[1], aim, depth, width, notices, adept }
}

const SKILLS: [Skill; 8] = [
    skill([1700, 320], Aim::Sprint, 1, 1, 55, false),
    skill([1300, 250], Aim::Sprint, 1, 1, 82, false),
    skill([950, 190], Aim::Classic, 2, 4, 90, false),
    skill([700, 140], Aim::Classic, 3, 6, 94, true),
    skill([520, 100], Aim::Attack, 3, 8, 97, true),
    skill([380, 70], Aim::Attack, 4, 16, 100, true),
    skill([270, 45], Aim::Attack, 5, 48, 100, true),
    skill([190, 24], Aim::Attack, 6, 256, 100, true),
];

/// What each level likes when it is met as a character in Versus.
const CHARACTERS: [Taste; SKILLS.len()] = [
    Taste::Plain(Aim::Sprint),
    Taste::Doubles,
    Taste::Plain(Aim::Classic),
    Taste::Combos,
    Taste::Spins,
    Taste::Quads,
    Taste::Triples,
    Taste::Plain(Aim::Attack),
];

impl Skill {
    /// A level's, or that of the nearest level there is.
    fn of(level: u8) -> &'static Self {
        &SKILLS[usize::from(level.clamp(1, Opponent::LEVELS)) - 1]
    }
}

/// A computer player, which leaves its thinking to the caller.
///
/// Pass [`MoveRequest::answer`] of each [`Opponent::request`] to [`Opponent::take`]. When the
/// game's clock reaches [`Opponent::deadline`], call [`Opponent::act`] and apply the action at that
/// time.
///
/// ```
/// # use tetro_bot::Opponent;
/// # use tetro_core::{Game, Rules};
/// let (mut game, mut opponent) = (Game::new(Rules::default(), 7), Opponent::new(3, 7));
/// while game.stats().placed < 5 {
///     if let Some(request) = opponent.request(&game) {
///         opponent.take(&request, request.answer());
///     }
///     let at = opponent.deadline().unwrap();
///     game.advance(at);
///     if let Some(action) = opponent.act(&game) {
///         game.act(at, action);
///     }
/// }
/// assert_eq!(game.ending(), None);
/// ```
#[derive(Clone)]
pub struct Opponent {
    level: u8,
    taste: Taste,
    /// The time that it means to take over a piece, in place of its level's.
    piece_ms: Option<u32>,
    /// When it first pressed a key for this piece.
    steering_since: Option<u32>,
    random: Pcg32,
    /// How many pieces had locked when the plan was made.
    placed: u32,
    plan: Plan,
    /// When its next press is due. `None` once its game is over.
    due: Option<u32>,
}

#[derive(Clone)]
enum Plan {
    /// It has not looked at its game yet.
    Unstarted,
    /// The pause before the next piece is running, but it has not seen that piece.
    Pausing,
    Waiting(MoveRequest),
    Steering {
        target: Move,
        /// The presses that are left.
        actions: Vec<Action>,
        /// Where the piece must be for them to work. Gravity may have had other ideas.
        expected: Option<Placement>,
    },
    /// There was no move to be found.
    Dropping,
    /// It has dropped a piece that has yet to lock, under rules with no hard drop.
    Landing,
}

/// All that an opponent's choice of one move depends on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveRequest {
    situation: Situation,
    level: u8,
    taste: Taste,
    /// Decides which moves are overlooked.
    seed: u32,
}

impl MoveRequest {
    /// Searches for the move, with the same result on any machine.
    pub fn answer(&self) -> Option<Move> {
        let Skill { aim, depth, width, notices, adept, .. } = *Skill::of(self.level);
        let adept = adept || self.taste.needs_skill();
        let (situation, mut random) = (&self.situation, Pcg32::new(self.seed.into(), STREAM));
        let mut noticed = situation.moves();
        noticed.retain(|choice| {
            (adept || !choice.hold && is_open_above(&situation.position, choice.placement))
                && random.next_u32() % 100 < notices.into()
        });
        let mut search = Search::new(situation, aim)
            .with_weights(self.taste.weights(&situation.rules))
            .with_depth(depth.into())
            .with_width(width);
        if !noticed.is_empty() {
            search = search.with_first_moves(&noticed);
        }
        if !adept {
            search = search.without_hold();
        }
        search.finished().best()
    }
}

impl Opponent {
    /// The strongest level. The weakest is 1.
    pub const LEVELS: u8 = SKILLS.len() as u8;

    /// An opponent of a level, or of the nearest there is. It can take over a game at any moment.
    pub fn new(level: u8, seed: u64) -> Self {
        let random = Pcg32::new(seed, STREAM);
        let (piece_ms, steering_since) = (None, None);
        Self {
            level,
            taste: Taste::Plain(Skill::of(level).aim),
            piece_ms,
            steering_since,
            random,
            placed: 0,
            plan: Plan::Unstarted,
            due: Some(0),
        }
    }

    /// The same with that level's own way of playing.
    pub fn character(level: u8, seed: u64) -> Self {
        Self::new(level, seed).with_taste(CHARACTERS[usize::from(level.clamp(1, Self::LEVELS)) - 1])
    }

    /// Plays for this, whatever its level.
    #[must_use]
    pub fn with_taste(self, taste: Taste) -> Self {
        Self { taste, ..self }
    }

    /// Places so many pieces in ten seconds, whatever its level. With 0 it keeps its level's pace.
    #[must_use]
    pub fn with_pace(self, pace: u8) -> Self {
        Self { piece_ms: 10_000_u32.checked_div(pace.into()), ..self }
    }

    /// The move that it waits for, if any. That stays the same until it is answered, or its piece
    /// locks. Ask again whenever the game has changed or the opponent has acted.
    pub fn request(&mut self, game: &Game) -> Option<MoveRequest> {
        self.look(game);
        match &self.plan {
            Plan::Waiting(request) => Some(request.clone()),
            _ => None,
        }
    }

    /// Takes the answer to a request, unless it no longer waits for that one.
    pub fn take(&mut self, request: &MoveRequest, answer: Option<Move>) {
        if matches!(&self.plan, Plan::Waiting(awaited) if awaited == request) {
            let steering = |target| Plan::Steering { target, actions: Vec::new(), expected: None };
            self.plan = answer.map_or(Plan::Dropping, steering);
        }
    }

    /// When it next wants to act, by the game's clock. A time that has passed means at once, and
    /// `None` that it waits for an answer or for its piece to land, or that its game is over.
    pub fn deadline(&self) -> Option<u32> {
        self.due.filter(|_| !matches!(self.plan, Plan::Waiting(_) | Plan::Landing))
    }

    /// Its action, if it has one, in a game that has been advanced to the deadline.
    /// The next deadline is always later than the game's clock.
    pub fn act(&mut self, game: &Game) -> Option<Action> {
        self.look(game);
        if self.deadline()? > game.clock() {
            return None;
        }
        let action = Situation::of(game).and_then(|situation| self.next_action(situation));
        self.steering_since.get_or_insert(game.clock());
        // At a chosen pace, steering takes at most about half of a piece's time.
        let press_ms = self
            .piece_ms
            .map_or(Skill::of(self.level).press_ms.into(), |ms| (ms / 10).clamp(4, 100));
        match action {
            Some(Action::HardDrop) if !game.rules().set.hard_drop => self.plan = Plan::Landing,
            Some(Action::HardDrop) => self.pause(game),
            Some(Action::Down) => self.wait(game, press_ms / 4),
            _ => self.wait(game, press_ms),
        }
        action
    }

    /// Starts on a new piece, if there is one.
    fn look(&mut self, game: &Game) {
        if game.ending().is_some() {
            (self.plan, self.due) = (Plan::Pausing, None);
            return;
        }
        let placed = game.stats().placed;
        let is_new = core::mem::replace(&mut self.placed, placed) != placed;
        match self.plan {
            // After its own hard drop the pause is already running.
            Plan::Pausing => {}
            Plan::Unstarted => self.pause(game),
            _ if is_new => self.pause(game),
            _ => return,
        }
        if let Some(situation) = Situation::of(game) {
            self.ask(situation);
        }
    }

    fn pause(&mut self, game: &Game) {
        let steered = self.steering_since.take().map_or(0, |since| game.clock() - since);
        let own = self.piece_ms.map(|ms| ms.saturating_sub(steered).max(2));
        let usual = own.unwrap_or(Skill::of(self.level).pause_ms.into());
        let pause = usual - usual / 4 + self.random.next_u32() % (usual / 2);
        self.plan = Plan::Pausing;
        self.wait(game, pause);
    }

    fn wait(&mut self, game: &Game, ms: u32) {
        self.due = Some(game.clock().saturating_add(ms));
    }

    fn ask(&mut self, situation: Situation) {
        let seed = self.random.next_u32();
        self.plan =
            Plan::Waiting(MoveRequest { situation, level: self.level, taste: self.taste, seed });
    }

    fn next_action(&mut self, situation: Situation) -> Option<Action> {
        if matches!(self.plan, Plan::Dropping) {
            return Some(Action::HardDrop);
        }
        let action = self.steer(&situation);
        if action.is_none() {
            // The piece has fallen past the way to its place.
            self.ask(situation);
        }
        action
    }

    fn steer(&mut self, situation: &Situation) -> Option<Action> {
        let Plan::Steering { target, actions, expected } = &mut self.plan else { return None };
        if core::mem::take(&mut target.hold) {
            return Some(Action::Hold);
        }
        let Situation { position, piece, .. } = situation;
        if *expected != Some(*piece) || actions.is_empty() {
            *actions = situation.path(*target)?;
        }
        let action = actions.remove(0);
        *expected = match action {
            Action::Left => position.shifted(*piece, -1, 0),
            Action::Right => position.shifted(*piece, 1, 0),
            Action::Turn(turn) => position.turned(*piece, turn).map(|(turned, _)| turned),
            _ => position.shifted(*piece, 0, -1),
        };
        Some(action)
    }
}
