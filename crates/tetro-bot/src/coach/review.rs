//! Going through a whole replay.

use super::{Judge, Verdict};
use crate::{Aim, Fault, Finesse, Move, Playhead};
use alloc::{vec, vec::Vec};
use tetro_core::{Event, Game, Input, Replay, Side};

/// A tick is one input or one deadline. This many are read in a slice, and lie between keyframes.
const KEYFRAME_TICKS: usize = 256;
/// The loss that earns half marks for accuracy.
const HALF_MARKS: u32 = 350;

/// The review of a replay. It first reads the replay, then judges each piece in turn.
///
/// ```
/// # use tetro_bot::Review;
/// # use tetro_core::{Action, Input, Mode, Replay, Setup, Step};
/// let mut replay = Replay::new(Setup::new(Mode::Classic, 7));
/// for at in [300, 600, 900] {
///     replay.push(Step { at, input: Input::Press(Action::HardDrop) })?;
/// }
/// let mut review = Review::new(&replay);
/// while !review.is_done() {
///     review.work();
/// }
/// assert_eq!(review.verdicts().len(), 3);
/// assert!(review.verdicts()[review.worst()[0]].sentence.is_some());
/// # Ok::<(), tetro_core::ReplayError>(())
/// ```
pub struct Review {
    aim: Aim,
    /// The replay's final clock.
    end: u32,
    keyframes: Vec<Playhead>,
    /// Gone once the replay has been read.
    reader: Option<Reader>,
    finesse: Finesse,
    turns: Vec<Turn>,
    judge: Option<Judge>,
    verdicts: Vec<Verdict>,
}

/// What is known of the piece in play while the replay is read.
#[derive(Default)]
struct Reader {
    appeared: usize,
    held: bool,
    undone: Vec<Turn>,
}

struct Turn {
    /// The ticks before the piece, up to the lock or undo that brought it.
    appeared: usize,
    played: Move,
    fault: Option<Fault>,
}

impl Review {
    /// A review that has done no work yet.
    pub fn new(replay: &Replay) -> Self {
        let start = Playhead::new(replay);
        Self {
            aim: Aim::of(replay.setup().mode),
            end: replay.clock(),
            finesse: Finesse::new(&start.run),
            keyframes: vec![start],
            reader: Some(Reader::default()),
            turns: Vec::new(),
            judge: None,
            verdicts: Vec::new(),
        }
    }

    /// Does one slice of the work.
    pub fn work(&mut self) {
        let index = self.verdicts.len();
        if self.reader.is_some() {
            self.read();
        } else if let Some(judge) = &mut self.judge {
            judge.work();
            if let Some(mut verdict) = judge.verdict.take() {
                verdict.finesse = self.turns[index].fault.take();
                self.verdicts.push(verdict);
                self.judge = None;
            }
        } else if let Some(turn) = self.turns.get(index) {
            self.judge = Judge::new(&self.game_at(index), self.aim, turn.played);
            if self.judge.is_none() {
                self.turns.truncate(index);
            }
        }
    }

    /// Whether every piece has its verdict.
    pub fn is_done(&self) -> bool {
        self.reader.is_none() && self.verdicts.len() == self.turns.len()
    }

    /// How many pieces there are to judge, without any that were undone. It is final by the first
    /// verdict; reading the replay takes a slice for every 20 pieces or so.
    pub fn total(&self) -> usize {
        self.turns.len()
    }

    /// The verdicts so far, from the first piece on.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    /// The whole game's finesse. It is final by the first verdict.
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
        let mut worst: Vec<usize> = Vec::new();
        for (index, verdict) in self.verdicts.iter().enumerate() {
            if verdict.grade.is_error() {
                let costlier = |&&other: &&usize| self.cost(other) >= self.cost(index);
                worst.insert(worst.iter().filter(costlier).count(), index);
                worst.truncate(3);
            }
        }
        worst
    }

    /// The player's game as a piece appeared, before any hold or turn. Past the last piece it is the
    /// game as it started.
    pub fn game_at(&self, index: usize) -> Game {
        let ticks = self.turns.get(index).map_or(0, |turn| turn.appeared);
        let mut playhead = self.keyframes[ticks / KEYFRAME_TICKS].clone();
        for _ in 0..ticks % KEYFRAME_TICKS {
            playhead.tick(self.end);
        }
        let mut game = playhead.run.player().clone();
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

    /// Reads on to the next keyframe.
    fn read(&mut self) {
        let Some(mut reader) = self.reader.take() else { return };
        let last = self.keyframes.len() - 1;
        let mut playhead = self.keyframes[last].clone();
        for ticks in last * KEYFRAME_TICKS + 1..=(last + 1) * KEYFRAME_TICKS {
            let Some((input, events)) = playhead.tick(self.end) else { return };
            self.finesse.note(input, &events, &playhead.run);
            for &event in &events {
                match event {
                    (Side::Player, Event::Held) => {
                        reader.held = true;
                        continue;
                    }
                    (Side::Player, Event::Locked(lock)) => {
                        let (placement, spin) = (lock.placement, lock.clear.spin);
                        let played = Move { placement, spin, hold: reader.held };
                        let fault = self.finesse.fault().cloned();
                        self.turns.push(Turn { appeared: reader.appeared, played, fault });
                        reader.undone.clear();
                    }
                    (_, Event::Restored) if matches!(input, Some(Input::Undo)) => {
                        hand_over(&mut self.turns, &mut reader.undone);
                    }
                    (_, Event::Restored) => hand_over(&mut reader.undone, &mut self.turns),
                    _ => continue,
                }
                (reader.appeared, reader.held) = (ticks, false);
            }
        }
        self.keyframes.push(playhead);
        self.reader = Some(reader);
    }
}

fn hand_over(from: &mut Vec<Turn>, to: &mut Vec<Turn>) {
    if let Some(turn) = from.pop() {
        to.push(turn);
    }
}
