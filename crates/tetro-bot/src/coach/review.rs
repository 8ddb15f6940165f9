//! Going through a whole replay.

use super::{Decision, Verdict};
use crate::{Aim, Finesse, Move};
use alloc::vec::Vec;
use core::cmp::Reverse;
use tetro_core::{Event, Game, Input, Playhead, Replay, Side};

/// The loss that earns half marks for accuracy.
const HALF_MARKS: u32 = 350;

/// The review of a replay, which may still be growing. Its pieces are judged in turn: either here,
/// by [`Review::work`], or elsewhere, between [`Review::pending`] and [`Review::record`].
///
/// ```
/// # use tetro_bot::Review;
/// # use tetro_core::{Action, Input, Mode, Replay, Setup, Step};
/// let mut replay = Replay::new(Setup::new(Mode::Classic, 7));
/// for at in [300, 600, 900] {
///     replay.push(Step { at, input: Input::Press(Action::HardDrop) })?;
/// }
/// let mut review = Review::new(replay);
/// while !review.is_done() {
///     review.work();
/// }
/// assert_eq!(review.verdicts().len(), 3);
/// assert!(review.verdicts()[review.worst()[0]].sentence.is_some());
/// # Ok::<(), tetro_core::ReplayError>(())
/// ```
#[derive(Clone)]
pub struct Review {
    /// At the replay's last tick.
    playhead: Playhead,
    finesse: Finesse,
    /// As [`Turn::appeared`], for the piece in play.
    appeared: usize,
    turns: Vec<Turn>,
    /// What redo would bring back, the first of it last.
    undone: Vec<Turn>,
    verdicts: Vec<Verdict>,
    /// The next turn cannot be judged, so the review ends before it.
    is_cut_short: bool,
}

#[derive(Clone)]
struct Turn {
    /// The ticks before the piece, up to the lock or undo that brought it.
    appeared: usize,
    played: Move,
}

impl Review {
    /// Reads a replay, and judges nothing yet.
    pub fn new(replay: Replay) -> Self {
        let playhead = Playhead::new(replay);
        let mut review = Self {
            finesse: Finesse::new(playhead.run()),
            playhead,
            appeared: 0,
            turns: Vec::new(),
            undone: Vec::new(),
            verdicts: Vec::new(),
            is_cut_short: false,
        };
        review.read();
        review
    }

    /// Reads on in a longer version of the same replay, at a cost in proportion to what is new. A
    /// piece that is undone loses its verdict. With any other replay the review starts again.
    pub fn follow(&mut self, replay: &Replay) {
        if self.playhead.follow(replay) {
            self.read();
        } else {
            *self = Self::new(replay.clone());
        }
    }

    /// The replay, as far as it has been read.
    pub fn replay(&self) -> &Replay {
        self.playhead.replay()
    }

    /// The next turns to judge, in order. There are none only once the review is done.
    pub fn pending(&mut self, most: usize) -> Vec<(Decision, Move)> {
        let unjudged = self.verdicts.len()..self.total();
        let pending: Vec<_> = unjudged.take(most).map_while(|index| self.turn(index)).collect();
        self.is_cut_short |= pending.is_empty() && most > 0 && !self.is_done();
        pending
    }

    /// Takes what [`Decision::judge`] said, unless that was not of the next turn to judge. With no
    /// verdict the review ends before that turn.
    pub fn record(&mut self, decision: &Decision, played: Move, verdict: Option<Verdict>) {
        let index = self.verdicts.len();
        if self.turn(index).is_some_and(|next| (&next.0, next.1) == (decision, played)) {
            self.is_cut_short = verdict.is_none();
            let finesse = self.finesse.fault_of(index).cloned();
            self.verdicts.extend(verdict.map(|verdict| Verdict { finesse, ..verdict }));
        }
    }

    /// Judges the next turn.
    pub fn work(&mut self) {
        for (decision, played) in self.pending(1) {
            self.record(&decision, played, decision.judge(played));
        }
    }

    /// Whether every piece has its verdict.
    pub fn is_done(&self) -> bool {
        self.verdicts.len() == self.total()
    }

    /// How many pieces there are to judge, without any that were undone.
    pub fn total(&self) -> usize {
        if self.is_cut_short { self.verdicts.len() } else { self.turns.len() }
    }

    /// The verdicts so far, from the first piece on.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    /// The whole game's finesse.
    pub fn finesse(&self) -> &Finesse {
        &self.finesse
    }

    /// The accuracy of the pieces so far, from 0 to 100. It is 100 before the first.
    pub fn accuracy(&self) -> u8 {
        let half = HALF_MARKS * HALF_MARKS;
        let marks = self.verdicts.iter().map(|verdict| 100 * half / (half + verdict.loss.pow(2)));
        let count = self.verdicts.len() as u32;
        (marks.sum::<u32>() + count / 2).checked_div(count).unwrap_or(100) as u8
    }

    /// The indices of up to three errors, costliest first.
    pub fn worst(&self) -> Vec<usize> {
        let is_error = |&index: &usize| self.verdicts[index].grade.is_error();
        let mut worst: Vec<usize> = (0..self.verdicts.len()).filter(is_error).collect();
        worst.sort_by_key(|&index| Reverse(self.cost(index)));
        worst.truncate(3);
        worst
    }

    /// The player's game as a piece appeared, before any hold or turn. Past the last piece it is the
    /// game as it started.
    pub fn game_at(&self, index: usize) -> Game {
        let ticks = self.turns.get(index).map_or(0, |turn| turn.appeared);
        let mut game = self.playhead.run_after(ticks).player().clone();
        // Waiting out a clear here leaves out what the player pressed during it.
        if let (None, Some(deadline)) = (game.piece(), game.deadline()) {
            game.advance(deadline);
        }
        game
    }

    /// A piece's loss, by how much there was left to lose: the error that starts a collapse costs
    /// more than the one that ends it.
    fn cost(&self, index: usize) -> u32 {
        let before = index.checked_sub(1).map_or(100, |index| self.verdicts[index].standing);
        self.verdicts[index].loss * (u32::from(before) + 1)
    }

    fn turn(&self, index: usize) -> Option<(Decision, Move)> {
        let played = self.turns.get(index)?.played;
        Some((Decision::of(&self.game_at(index), Aim::of(self.replay().setup().mode))?, played))
    }

    fn read(&mut self) {
        while let Some((input, events)) = self.playhead.tick(u32::MAX) {
            self.finesse.note(input, &events, self.playhead.run());
            for event in events {
                match event {
                    (Side::Player, Event::Locked(lock)) => {
                        self.turns.push(Turn { appeared: self.appeared, played: lock.into() });
                        self.undone.clear();
                    }
                    (_, Event::Restored) if input == Some(Input::Undo) => {
                        self.undone.extend(self.turns.pop());
                        self.verdicts.truncate(self.turns.len());
                        self.is_cut_short &= self.verdicts.len() < self.turns.len();
                    }
                    (_, Event::Restored) => self.turns.extend(self.undone.pop()),
                    _ => continue,
                }
                self.appeared = self.playhead.ticks();
            }
        }
    }
}
