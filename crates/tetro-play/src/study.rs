//! A review as the player goes through it.

use tetro_bot::{Review, Verdict};
use tetro_core::{Game, Mode, Replay, Run, Setup};

pub struct Study {
    pub review: Review,
    pub replay: Replay,
    /// It is the player's own game, so its worst moments are worth keeping.
    pub own: bool,
    /// The piece on show.
    pub index: usize,
    /// The position in which that piece appeared.
    pub shown: Run,
    pub follow_up: bool,
    pub stopped: bool,
    /// The player has chosen a piece, so the review no longer jumps to the worst so far.
    browsing: bool,
}

/// Practice from a game's position, with the same pieces to come.
pub fn practice_from(game: &Game, seed: u64) -> Setup {
    let mut setup = Setup::new(Mode::Practice, seed);
    (setup.start, setup.chosen_seed) = (game.to_start(), true);
    setup
}

impl Study {
    pub fn new(replay: Replay, own: bool) -> Self {
        let (review, shown) = (Review::new(&replay), Run::new(replay.setup()));
        Self {
            review,
            replay,
            own,
            index: 0,
            shown,
            follow_up: false,
            stopped: false,
            browsing: false,
        }
    }

    pub fn is_working(&self) -> bool {
        !self.stopped && !self.review.is_done()
    }

    /// True if there is something new to show.
    pub fn work(&mut self) -> bool {
        let before = self.review.verdicts().len();
        self.review.work();
        let is_new = self.review.verdicts().len() > before;
        if is_new && !self.browsing && self.review.worst().first() == Some(&before) {
            self.show(before);
        }
        is_new || self.review.is_done()
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.review.verdicts().get(self.index)
    }

    pub fn setup_at(&self, index: usize) -> Setup {
        practice_from(&self.review.game_at(index), self.replay.setup().seed)
    }

    pub fn seek(&mut self, index: usize) {
        self.browsing = true;
        self.show(index.min(self.review.verdicts().len().saturating_sub(1)));
    }

    /// To the nearest piece that way which is `wanted`, round the end if need be; or else by one.
    pub fn step(&mut self, forward: bool, wanted: fn(&Verdict) -> bool) {
        let verdicts = self.review.verdicts();
        let count = verdicts.len();
        let away = |by| (self.index + if forward { by } else { count - by }) % count;
        if count > 0 {
            self.seek(away((1..count + 1).find(|&by| wanted(&verdicts[away(by)])).unwrap_or(1)));
        }
    }

    fn show(&mut self, index: usize) {
        (self.index, self.shown) = (index, Run::new(&self.setup_at(index)));
    }
}
