//! Grading one placement.

use super::explain::explain;
use super::probe::{Choice, FINISH_PIECES, Line, Probe};
use super::surface::standing;
use super::verdict::{BEST, GOOD, INACCURACY, follow_up};
use super::{Grade, Verdict};
use crate::{Aim, Move, Situation, same_cells};
use alloc::{vec, vec::Vec};
use tetro_core::{Game, Placement, Position, Turn};

/// A move is plain if at a glance it is within this of the best.
const PLAIN: i32 = 150;
/// A loss is at most this many times what the searches found, so a sound move may look ugly.
const BENEFIT_OF_DOUBT: i32 = 8;
/// What it costs to take twice as many pieces over the end of a race.
const LATE: i32 = 300;
/// The loss of a top-out. Nothing counts for more.
const MAX_LOSS: i32 = 9_999;
/// How many pieces to show after the better move.
const FOLLOW_UP: usize = 3;

/// Grades one placement, a slice at a time.
pub struct Judge {
    choice: Choice,
    played: Move,
    stage: Stage,
    probe: Probe,
    /// The line to compare with, and the best that starts with the played move.
    top: Line,
    own: Line,
    /// The highest value of any line so far.
    peak: i32,
    pub(super) verdict: Option<Verdict>,
}

/// The first moves of each search, in order. Only an error goes past `Best`.
#[derive(Clone, Copy)]
enum Stage {
    All,
    Played,
    /// Those that look right at a glance, which a player can learn from.
    Plain,
    /// The best move alone, so that it is searched just as the played one was.
    Best,
    /// Those that a slip of the hand could have missed.
    Near,
    SamePiece,
}

impl Judge {
    /// `game` is as the piece appeared, before any hold. `None` if it has no piece falling, or if
    /// the move does not fit its board.
    pub fn new(game: &Game, aim: Aim, played: Move) -> Option<Self> {
        let mut situation = Situation::of(game)?;
        // A held soft drop may already have pulled the piece down, which the player chose.
        situation.piece = situation.position.spawn(situation.piece.piece)?;
        situation.position.board.fits(played.placement).then_some(())?;
        let choice = Choice::new(game, situation, aim);
        let (stage, probe) = (Stage::All, choice.probe(choice.moves.clone()));
        let (top, own) = (Line::default(), Line::default());
        Some(Self { choice, played, stage, probe, top, own, peak: i32::MIN, verdict: None })
    }

    /// Thinks for one slice.
    pub fn work(&mut self) {
        if self.verdict.is_none()
            && let Some(line) = self.probe.work(&self.choice)
        {
            self.take(line);
        }
    }

    /// The verdict, once there is one.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    fn take(&mut self, line: Line) {
        let played = self.played;
        if !line.finishes {
            self.peak = self.peak.max(line.value);
        }
        match self.stage {
            Stage::All if line.moves.first().is_some_and(|&best| is_same(played, best)) => {
                (self.top, self.own) = (line.clone(), line);
                self.conclude(None, false);
            }
            Stage::All => {
                self.top = line;
                self.begin(Stage::Played, vec![played]);
            }
            Stage::Played => {
                self.own = line;
                let least = self.choice.glance(&self.choice.moves) - PLAIN;
                self.begin_among(Stage::Plain, &|choice, other| choice.glance(&[other]) >= least);
            }
            Stage::Plain => {
                if self.gap(&line, &self.top) > 0 {
                    self.top = line;
                }
                if self.loss(&self.own) <= GOOD {
                    return self.conclude(None, false);
                }
                self.begin(Stage::Best, self.top.moves[..1].to_vec());
            }
            Stage::Best => {
                self.top = line;
                if self.loss(&self.own) <= GOOD {
                    return self.conclude(None, false);
                }
                self.begin_among(Stage::Near, &|choice, other| {
                    is_near(&choice.situation.position, played.placement, other.placement)
                });
            }
            Stage::Near if self.is_worth_showing(&line) => self.conclude(Some(line), true),
            Stage::Near if self.top.moves[0].placement.piece != played.placement.piece => {
                let piece = played.placement.piece;
                self.begin_among(Stage::SamePiece, &|_, other| other.placement.piece == piece);
            }
            Stage::SamePiece if self.is_worth_showing(&line) => self.conclude(Some(line), false),
            Stage::Near | Stage::SamePiece => self.conclude(None, false),
        }
    }

    fn begin(&mut self, stage: Stage, first_moves: Vec<Move>) {
        (self.stage, self.probe) = (stage, self.choice.probe(first_moves));
    }

    fn begin_among(&mut self, stage: Stage, is_wanted: &dyn Fn(&Choice, Move) -> bool) {
        let mut moves = Vec::new();
        for &other in &self.choice.moves {
            if !is_same(self.played, other) && is_wanted(&self.choice, other) {
                moves.push(other);
            }
        }
        self.begin(stage, moves);
    }

    /// How far one line is ahead of another.
    fn gap(&self, top: &Line, line: &Line) -> i32 {
        let seen = (top.glance - line.glance) / 2;
        let (soonest, pieces) = (top.moves.len() as i32, line.moves.len() as i32);
        match (top.finishes, line.finishes) {
            _ if top.tops_out() => 0,
            _ if line.tops_out() => MAX_LOSS,
            (true, true) => LATE * (pieces - soonest) / soonest,
            (true, false) => LATE * (FINISH_PIECES as i32 + 1 - soonest) / soonest + seen.max(0),
            (false, true) => 0,
            (false, false) => {
                // Half is what shows at once. A player cannot mend a board as the search can, nor
                // be expected to find all that it finds.
                let gap = (top.value - line.value) / 2 + seen;
                // The search's values swell as a board gets worse.
                gap * (100 + i32::from(standing(&self.choice.situation.position.board))) / 200
            }
        }
    }

    fn loss(&self, line: &Line) -> u32 {
        let found = self.peak.max(line.value) - line.value;
        let doubt = if self.top.finishes { MAX_LOSS } else { BENEFIT_OF_DOUBT * found };
        self.gap(&self.top, line).min(doubt).clamp(0, MAX_LOSS) as u32
    }

    /// Whether a line is good, and clearly better than the played one.
    fn is_worth_showing(&self, line: &Line) -> bool {
        !line.moves.is_empty()
            && self.gap(&self.top, line) <= GOOD.min(self.loss(&self.own) / 3) as i32
    }

    fn conclude(&mut self, nearer: Option<Line>, misdrop: bool) {
        let (played, position) = (self.played, self.choice.situation.position);
        let mut loss = self.loss(&self.own);
        let better = if loss > BEST { nearer.as_ref().unwrap_or(&self.top) } else { &self.own };
        let mut marked = Vec::new();
        let mut sentence =
            (loss > GOOD).then(|| explain(&self.choice, played, &self.own, better, &mut marked));
        if sentence.is_some_and(|sentence| sentence.claim.is_subtle()) {
            loss = INACCURACY.min(loss * 2 / 3);
            sentence = sentence.filter(|_| loss > GOOD);
        }
        let is_about_line = sentence.is_some_and(|sentence| sentence.claim.needs_whole_line());
        let shown = if is_about_line { usize::MAX } else { FOLLOW_UP };
        let mut after = position;
        after.lock(played.placement, played.spin);
        self.verdict = Some(Verdict {
            grade: Grade::of(loss),
            loss,
            standing: standing(&after.board),
            played,
            best: if loss > BEST { better.moves[0] } else { played },
            follow_up: follow_up(position, &better.moves, shown),
            sentence,
            marked,
            misdrop: misdrop && loss > GOOD,
            finesse: None,
        });
    }
}

fn is_same(played: Move, other: Move) -> bool {
    same_cells(played.placement, other.placement) && played.spin >= other.spin
}

/// Whether one column or one turn more or less, before the drop, would have led to `other`.
fn is_near(position: &Position, played: Placement, other: Placement) -> bool {
    let above = Placement { y: played.y.max(position.board.height() as i8), ..played };
    let turned = |turn| Some(position.turned(above, turn)?.0);
    let slips = [
        position.shifted(above, -1, 0),
        position.shifted(above, 1, 0),
        turned(Turn::Clockwise),
        turned(Turn::Anticlockwise),
        // A tuck that stopped a column short.
        position.shifted(played, -1, 0),
        position.shifted(played, 1, 0),
    ];
    slips.iter().flatten().any(|&slip| same_cells(position.dropped(slip), other))
}
