//! Going through a whole replay.

use super::hindsight::{HINDSIGHT, Hindsight, LONGEST_OPENER, PAYING};
use super::turns::{Timing, Turn, Turns};
use super::{Decision, Rival, Verdict};
use crate::Finesse;
use alloc::collections::VecDeque;
use alloc::vec::Vec;
use tetro_bot::{Aim, Move};
use tetro_core::{Game, Playhead, Replay};

/// The review of a replay, which may still be growing. Its pieces are judged in turn: either here,
/// by [`Review::work`], or elsewhere, between [`Review::pending`] and [`Review::record`].
///
/// ```
/// # use tetro_coach::Review;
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
    turns: Turns,
    verdicts: Vec<Verdict>,
    /// The next turns, as they were given out to be judged. They are slow to work out again.
    asked: VecDeque<(Decision, Move)>,
    /// The verdicts that the player has dismissed, as they were.
    excused: Vec<(usize, Verdict)>,
    /// The next turn cannot be judged, so the review ends before it.
    is_cut_short: bool,
    /// More pieces may come, so the latest ones wait for their hindsight.
    is_live: bool,
}

impl Review {
    /// Reads a replay as a whole game, and judges nothing yet.
    pub fn new(replay: Replay) -> Self {
        let playhead = Playhead::new(replay);
        let mut review = Self {
            finesse: Finesse::new(playhead.run()),
            playhead,
            turns: Turns::default(),
            verdicts: Vec::new(),
            asked: VecDeque::new(),
            excused: Vec::new(),
            is_cut_short: false,
            is_live: false,
        };
        review.read();
        review
    }

    /// Reads on in a longer version of the same replay, at a cost in proportion to what is new. A
    /// verdict is lost if a piece in its hindsight changes. With any other replay the review starts
    /// again. Until the game ends, or [`Review::conclude`], the latest pieces are not judged.
    pub fn follow(&mut self, replay: &Replay) {
        if self.playhead.follow(replay) {
            self.read();
        } else {
            *self = Self::new(replay.clone());
        }
        self.is_live = self.playhead.run().ending().is_none();
    }

    /// Stops waiting for more pieces, in a game that is reviewed before its end.
    pub fn conclude(&mut self) {
        self.is_live = false;
    }

    /// The replay, as far as it has been read.
    pub fn replay(&self) -> &Replay {
        self.playhead.replay()
    }

    /// The next turns to judge, in order. There are none once the review is done, or while the rest
    /// wait for their hindsight.
    pub fn pending(&mut self, most: usize) -> Vec<(Decision, Move)> {
        let unjudged = self.verdicts.len()..self.ready();
        let pending: Vec<_> = unjudged.take(most).map_while(|index| self.turn(index)).collect();
        self.is_cut_short |= pending.is_empty() && most > 0 && self.verdicts.len() < self.ready();
        self.asked = pending.clone().into();
        pending
    }

    /// Takes what [`Decision::judge`] said, unless that was not of the next [pending](Self::pending) turn.
    /// If a turn has no verdict, the review ends before that turn.
    pub fn record(&mut self, decision: &Decision, played: Move, verdict: Option<Verdict>) {
        if self.asked.pop_front_if(|next| (&next.0, next.1) == (decision, played)).is_some() {
            self.is_cut_short = verdict.is_none();
            if self.is_cut_short {
                self.asked.clear();
            }
            let finesse = self.finesse.fault_of(self.verdicts.len()).cloned();
            self.verdicts.extend(verdict.map(|verdict| Verdict { finesse, ..verdict }));
        }
    }

    /// Judges the next turn.
    pub fn work(&mut self) {
        for (decision, played) in self.pending(1) {
            self.record(&decision, played, decision.judge(played));
        }
    }

    /// Takes the player's word that these errors were meant, and counts them as good. Any that was
    /// excused before, and is not now, is an error again.
    pub fn excuse(&mut self, meant: &[usize]) {
        for (index, verdict) in self.excused.drain(..) {
            if let Some(it) = self.verdicts.get_mut(index) {
                it.clone_from(&verdict);
            }
        }
        for &index in meant {
            if let Some(verdict) = self.verdicts.get_mut(index).filter(|it| it.grade.is_error()) {
                self.excused.push((index, verdict.clone()));
                (verdict.grade, verdict.loss, verdict.best) =
                    (super::Grade::Good, 0, verdict.played);
                (verdict.sentence, verdict.misdrop) = (None, false);
                (verdict.marked, verdict.presses, verdict.follow_up, verdict.later_moves) =
                    Default::default();
            }
        }
    }

    /// Whether every piece has its verdict.
    pub fn is_done(&self) -> bool {
        self.verdicts.len() == self.total()
    }

    /// How many pieces there are to judge, without any that were undone.
    pub fn total(&self) -> usize {
        if self.is_cut_short { self.verdicts.len() } else { self.turns().len() }
    }

    /// The verdicts so far, from the first piece on.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    /// How many keys, buttons and gestures the whole game took.
    pub fn presses(&self) -> u32 {
        self.playhead.run().presses()
    }

    /// The whole game's finesse.
    pub fn finesse(&self) -> &Finesse {
        &self.finesse
    }

    /// Where the time of a piece went.
    pub fn timing(&self, index: usize) -> Option<Timing> {
        Some(self.turns().get(index)?.timing)
    }

    /// The rows of garbage that waited as a piece locked, and the rows of its own attack.
    pub fn garbage(&self, index: usize) -> Option<(u32, u32)> {
        self.turns().get(index).map(|turn| (turn.incoming, turn.attack))
    }

    /// In a match, the other well as a piece appeared.
    pub fn rival(&self, index: usize) -> Option<Rival> {
        self.turns().get(index)?.rival
    }

    /// The player's game as a piece appeared, before any hold or turn. Past the last piece it is the
    /// game as it started.
    pub fn game_at(&self, index: usize) -> Game {
        self.game_after(self.turns().get(index).map_or(0, |turn| turn.appeared))
    }

    /// What a piece is judged in. Another move in it is judged alike, with the same well and opener
    /// in mind.
    pub fn decision_at(&self, index: usize) -> Option<Decision> {
        let line = self.turns().get(index..).filter(|line| !line.is_empty())?;
        let beyond = line.get(HINDSIGHT + 1).map_or(self.turns.appeared, |turn| turn.appeared);
        let last = self.game_after(beyond);
        let mut queue = Vec::from_iter(last.piece().map(|falling| falling.piece));
        queue.extend(last.previews());
        let moves = line.iter().take(HINDSIGHT + 1).map(|turn| (turn.played, turn.risen)).collect();
        let mut decision = Decision::of(&self.game_at(index), Aim::of(self.replay().setup().mode))?;
        decision.hindsight = Hindsight {
            moves,
            attack: line.iter().take(PAYING).map(|turn| turn.attack).sum(),
            hold: last.hold(),
            queue,
            earlier: self.earlier(index),
        };
        decision.rival = line[0].rival;
        Some(if line[0].knows_half_turns { decision.with_half_turns() } else { decision })
    }

    pub(super) fn turns(&self) -> &[Turn] {
        &self.turns.placed
    }

    fn game_after(&self, ticks: usize) -> Game {
        let mut game = self.playhead.run_after(ticks).player().clone();
        // Waiting out a clear here leaves out what the player pressed during it.
        if let (None, Some(deadline)) = (game.piece(), game.deadline()) {
            game.advance(deadline);
        }
        game
    }

    /// The moves between an empty well and this piece, if it may be part of an opener.
    fn earlier(&self, index: usize) -> Option<Vec<(Move, u8)>> {
        let before = &self.turns()[..index];
        let emptied = before.iter().rev().take(LONGEST_OPENER).position(|it| it.clear.perfect);
        let began_empty = self.replay().setup().start.stack.rows().is_empty();
        let pieces = emptied.or((began_empty && index < LONGEST_OPENER).then_some(index))?;
        Some(before[index - pieces..].iter().map(|turn| (turn.played, turn.risen)).collect())
    }

    /// How many pieces have all the hindsight that they will get.
    fn ready(&self) -> usize {
        self.total().min(self.turns().len().saturating_sub(usize::from(self.is_live) * HINDSIGHT))
    }

    /// A piece's decision, and the move that was made.
    pub fn turn(&self, index: usize) -> Option<(Decision, Move)> {
        Some((self.decision_at(index)?, self.turns()[index].played))
    }

    fn read(&mut self) {
        while let Some((input, events)) = self.playhead.tick(u32::MAX) {
            self.finesse.note(input, &events, self.playhead.run());
            let before = self.turns().len();
            self.turns.note(input, &events, &self.playhead);
            if self.turns().len() != before {
                let unchanged = before.min(self.turns().len()).saturating_sub(HINDSIGHT);
                self.verdicts.truncate(unchanged);
                self.asked.truncate(unchanged - self.verdicts.len());
                self.is_cut_short &= self.verdicts.len() < unchanged;
            }
        }
    }
}
