//! Undo and redo.

use crate::game::{Game, Lock, Played};
use alloc::{collections::VecDeque, rc::Rc, vec, vec::Vec};

/// A whole game is kept for every so many pieces. Those between are played again when needed.
const CHAPTER_TURNS: usize = 64;
/// With more than a chapter's games at hand, it takes as many steps to need a chapter played again
/// as it takes to play it. So on average undo and redo cost one piece each, in any order.
const RECENT_TURNS: usize = 2 * CHAPTER_TURNS;

/// The game as each piece appeared. Clones share their chapters, so a replay viewer can keep many.
pub(crate) struct History {
    /// All but the last are full, and the last is not.
    chapters: Vec<Rc<Chapter>>,
    /// How many turns have been taken and not undone.
    taken: usize,
    /// The games after the last few of those turns, or none.
    recent: VecDeque<Game>,
}

/// A clone leaves out the recent games, which it can play again.
impl Clone for History {
    fn clone(&self) -> Self {
        Self { chapters: self.chapters.clone(), taken: self.taken, recent: VecDeque::new() }
    }
}

#[derive(Clone)]
struct Chapter {
    start: Game,
    turns: Vec<Played>,
}

impl History {
    pub fn new(game: &Game) -> Self {
        Self { chapters: vec![Chapter::new(game)], taken: 0, recent: VecDeque::new() }
    }

    /// Notes a lock and the game after it, which forgets what could be redone.
    pub fn record(&mut self, lock: Lock, game: &Game) {
        self.chapters.truncate(self.taken / CHAPTER_TURNS + 1);
        let turns = &mut Rc::make_mut(&mut self.chapters[self.taken / CHAPTER_TURNS]).turns;
        turns.truncate(self.taken % CHAPTER_TURNS);
        turns.push(Played::new(lock, game));
        if turns.len() == CHAPTER_TURNS {
            self.chapters.push(Chapter::new(game));
        }
        self.step_to(game.clone());
    }

    pub fn can_undo(&self) -> bool {
        self.taken > 0
    }

    pub fn can_redo(&self) -> bool {
        self.taken < self.known()
    }

    /// Goes a turn back, if there is one, and returns the game there.
    pub fn undo(&mut self) -> Option<Game> {
        self.taken = self.taken.checked_sub(1)?;
        self.recent.pop_back();
        Some(self.game())
    }

    /// Goes a turn on, if one was undone, and returns the game there.
    pub fn redo(&mut self) -> Option<Game> {
        let turn = *self.chapter().turns.get(self.taken % CHAPTER_TURNS)?;
        let mut game = self.game();
        game.repeat(turn);
        self.step_to(game.clone());
        Some(game)
    }

    fn step_to(&mut self, game: Game) {
        if self.recent.len() == RECENT_TURNS {
            self.recent.pop_front();
        }
        self.recent.push_back(game);
        self.taken += 1;
    }

    /// The game after the turns that are taken.
    fn game(&mut self) -> Game {
        if let Some(game) = self.recent.back() {
            return game.clone();
        }
        let chapter = Rc::clone(self.chapter());
        let mut game = chapter.start.clone();
        self.recent.push_back(game.clone());
        for &turn in &chapter.turns[..self.taken % CHAPTER_TURNS] {
            game.repeat(turn);
            self.recent.push_back(game.clone());
        }
        game
    }

    fn chapter(&self) -> &Rc<Chapter> {
        &self.chapters[self.taken / CHAPTER_TURNS]
    }

    /// How many turns there are, with those that have been undone.
    fn known(&self) -> usize {
        let full = self.chapters.len() - 1;
        full * CHAPTER_TURNS + self.chapters[full].turns.len()
    }
}

impl Chapter {
    fn new(start: &Game) -> Rc<Self> {
        Rc::new(Self { start: start.clone(), turns: Vec::new() })
    }
}
