//! Undo and redo.

use crate::game::{Game, Lock, Played};
use alloc::{rc::Rc, vec, vec::Vec};

/// A whole game is kept for every so many pieces. Those between are played again when needed.
const CHAPTER_TURNS: usize = 64;

/// The game as each piece appeared. Clones share their chapters, so a replay viewer can keep many.
#[derive(Clone)]
pub(crate) struct History {
    /// All but the last are full, and the last is not.
    chapters: Vec<Rc<Chapter>>,
    /// How many turns have been taken and not undone.
    taken: usize,
}

#[derive(Clone)]
struct Chapter {
    start: Game,
    turns: Vec<Played>,
}

impl History {
    pub fn new(game: &Game) -> Self {
        Self { chapters: vec![Chapter::new(game)], taken: 0 }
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
        self.taken += 1;
    }

    pub fn can_undo(&self) -> bool {
        self.taken > 0
    }

    pub fn can_redo(&self) -> bool {
        self.taken < self.known()
    }

    /// Goes so many turns on or back, if there are that many, and returns the game there.
    pub fn travel(&mut self, turns: isize) -> Option<Game> {
        self.taken = self.taken.checked_add_signed(turns).filter(|&to| to <= self.known())?;
        let chapter = &self.chapters[self.taken / CHAPTER_TURNS];
        let mut game = chapter.start.clone();
        for &turn in &chapter.turns[..self.taken % CHAPTER_TURNS] {
            game.repeat(turn);
        }
        Some(game)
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
