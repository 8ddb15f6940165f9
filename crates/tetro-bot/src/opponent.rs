//! The other player in Versus. It sees what a player sees, and plays by timed actions.

use crate::path::is_open_above;
use crate::{Aim, Move, SLICE_NODES, Search, Situation};
use alloc::vec::Vec;
use rand_pcg::{Pcg32, rand_core::Rng};
use tetro_core::{Action, Game, Placement};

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

static SKILLS: [Skill; 8] = [
    skill([1700, 320], Aim::Sprint, 1, 1, 55, false),
    skill([1300, 250], Aim::Sprint, 1, 1, 82, false),
    skill([950, 190], Aim::Classic, 2, 4, 90, false),
    skill([700, 140], Aim::Classic, 3, 6, 94, true),
    skill([520, 100], Aim::Attack, 3, 8, 97, true),
    skill([380, 70], Aim::Attack, 4, 16, 100, true),
    skill([270, 45], Aim::Attack, 5, 48, 100, true),
    skill([190, 24], Aim::Attack, 6, 256, 100, true),
];

/// A computer player.
///
/// Call [`Opponent::think`] between frames. When the game's clock reaches
/// [`Opponent::deadline`], call [`Opponent::act`] and apply the action at that time.
pub struct Opponent {
    skill: &'static Skill,
    random: Pcg32,
    /// How many pieces had locked when the plan was made.
    placed: u32,
    plan: Plan,
    deadline: Option<u32>,
}

enum Plan {
    /// It has not seen the piece yet.
    None,
    Thinking(alloc::boxed::Box<Search>),
    Steering {
        target: Move,
        /// The presses that are left.
        actions: Vec<Action>,
        /// Where the piece must be for them to work. Gravity may have had other ideas.
        expected: Option<Placement>,
    },
}

impl Opponent {
    /// The strongest level. The weakest is 1.
    pub const LEVELS: u8 = SKILLS.len() as u8;

    /// An opponent of a level, or of the nearest there is. It can take over a game at any moment.
    pub fn new(level: u8, seed: u64) -> Self {
        let skill = &SKILLS[usize::from(level.clamp(1, Self::LEVELS)) - 1];
        Self { skill, random: Pcg32::new(seed, 3), placed: 0, plan: Plan::None, deadline: Some(0) }
    }

    /// Thinks about its game for up to `nodes`; [`SLICE_NODES`] fits between frames.
    pub fn think(&mut self, game: &Game, nodes: u32) {
        self.look(game);
        if let Plan::Thinking(search) = &mut self.plan {
            search.think(nodes);
        }
    }

    /// Whether [`Opponent::think`] has anything to do.
    pub fn is_thinking(&self) -> bool {
        match &self.plan {
            Plan::None => self.deadline.is_some(),
            Plan::Thinking(search) => !search.is_done(),
            Plan::Steering { .. } => false,
        }
    }

    /// When it next wants to act, by the game's clock. A time that has passed means at once, and
    /// `None` that its game is over.
    pub fn deadline(&self) -> Option<u32> {
        self.deadline
    }

    /// Its action, if it has one, in a game that has been advanced to the deadline.
    /// The next deadline is always later than the game's clock.
    pub fn act(&mut self, game: &Game) -> Option<Action> {
        self.look(game);
        if self.deadline? > game.clock() {
            return None;
        }
        let action = Situation::of(game).map(|situation| self.next_action(&situation));
        let wait = match action {
            Some(Action::Down) => self.skill.press_ms / 4,
            Some(Action::HardDrop) => {
                self.plan = Plan::None;
                self.pause()
            }
            _ => self.skill.press_ms,
        };
        self.deadline = Some(game.clock().saturating_add(wait.into()));
        action
    }

    /// Starts on a new piece, if there is one.
    fn look(&mut self, game: &Game) {
        let placed = game.stats().placed;
        if game.ending().is_some() {
            (self.plan, self.deadline) = (Plan::None, None);
        } else if (matches!(self.plan, Plan::None) || placed != self.placed)
            && let Some(situation) = Situation::of(game)
        {
            // After its own hard drop the pause is already running.
            if self.deadline == Some(0) || !matches!(self.plan, Plan::None) {
                self.deadline = Some(game.clock().saturating_add(self.pause().into()));
            }
            (self.placed, self.plan) = (placed, self.consider(&situation));
        }
    }

    fn pause(&mut self) -> u16 {
        let pause = self.skill.pause_ms;
        pause - pause / 4 + (self.random.next_u32() % u32::from(pause / 2)) as u16
    }

    fn consider(&mut self, situation: &Situation) -> Plan {
        let Skill { aim, depth, width, notices, adept, .. } = *self.skill;
        let mut search = Search::new(situation, aim).with_depth(depth.into()).with_width(width);
        let noticed = situation.moves_where(&mut |choice| {
            (adept || !choice.hold && is_open_above(&situation.position, choice.placement))
                && self.random.next_u32() % 100 < notices.into()
        });
        if !noticed.is_empty() {
            search = search.with_first_moves(&noticed);
        }
        Plan::Thinking(if adept { search } else { search.without_hold() }.into())
    }

    fn next_action(&mut self, situation: &Situation) -> Action {
        // A second try, for when the piece has fallen past the way to its place.
        for _ in 0..2 {
            if let Some(action) = self.steer(situation) {
                return action;
            }
            self.plan = self.consider(situation);
        }
        Action::HardDrop
    }

    fn steer(&mut self, situation: &Situation) -> Option<Action> {
        if let Plan::Thinking(search) = &mut self.plan {
            if search.nodes() == 0 {
                search.think(SLICE_NODES / 2);
            }
            self.plan =
                Plan::Steering { target: search.best()?, actions: Vec::new(), expected: None };
        }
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
