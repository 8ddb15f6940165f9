//! Undo and redo.

use crate::Game;
use alloc::rc::Rc;

/// The game as each piece appeared. Clones share their past, so a replay viewer can keep many.
#[derive(Clone)]
pub(crate) struct History {
    past: Pile,
    present: Rc<Game>,
    future: Pile,
}

impl History {
    pub fn new(game: &Game) -> Self {
        Self { past: Pile(None), present: Rc::new(game.clone()), future: Pile(None) }
    }

    /// Notes that a new piece has appeared, which forgets what could be redone.
    pub fn record(&mut self, game: &Game) {
        self.past.push(core::mem::replace(&mut self.present, Rc::new(game.clone())));
        self.future = Pile(None);
    }

    pub fn can_undo(&self) -> bool {
        self.past.0.is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.future.0.is_some()
    }

    pub fn undo(&mut self) -> Option<&Game> {
        self.future.push(core::mem::replace(&mut self.present, self.past.pop()?));
        Some(&self.present)
    }

    pub fn redo(&mut self) -> Option<&Game> {
        self.past.push(core::mem::replace(&mut self.present, self.future.pop()?));
        Some(&self.present)
    }
}

#[derive(Clone)]
struct Pile(Option<Rc<(Rc<Game>, Pile)>>);

impl Pile {
    fn push(&mut self, game: Rc<Game>) {
        self.0 = Some(Rc::new((game, Self(self.0.take()))));
    }

    fn pop(&mut self) -> Option<Rc<Game>> {
        let (game, below) = Rc::unwrap_or_clone(self.0.take()?);
        *self = below;
        Some(game)
    }
}

impl Drop for Pile {
    /// A loop, because dropping thousands of links recursively would overflow the stack.
    fn drop(&mut self) {
        while let Some((_, mut below)) = self.0.take().and_then(Rc::into_inner) {
            self.0 = below.0.take();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_very_long_pile_is_dropped_whole_without_overflowing_the_stack() {
        let game = Rc::new(Game::new(crate::Rules::default(), 7));
        let mut pile = Pile(None);
        (0..500_000).for_each(|_| pile.push(game.clone()));
        drop(pile);
        assert_eq!(Rc::strong_count(&game), 1);
    }
}
