//! Grading one placement.

use super::explain::explain;
use super::probe::{Choice, FINISH_PIECES, Line, Probe};
use super::surface::standing;
use super::verdict::{GOOD, follow_up};
use super::{Grade, Verdict};
use crate::{Aim, Move, Situation, same_cells};
use alloc::{vec, vec::Vec};
use tetro_core::{Game, Placement, Position, Turn};

/// What each piece more costs at the end of a race.
const LATE_PIECE: i32 = 220;
/// No loss counts for more, not even a top-out.
const MAX_LOSS: i32 = 9_999;

/// Grades one placement, a slice at a time.
pub struct Judge {
    choice: Choice,
    played: Move,
    stage: Stage,
    probe: Probe,
    /// The best line found, and the best that starts with the played move.
    top: Line,
    own: Line,
    verdict: Option<Verdict>,
}

/// The first moves of each search, in order. Only an error goes past the second.
#[derive(Clone, Copy)]
enum Stage {
    All,
    Played,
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
        let (probe, top, own) =
            (choice.probe(choice.moves.clone()), Line::default(), Line::default());
        Some(Self { choice, played, stage: Stage::All, probe, top, own, verdict: None })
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
        match self.stage {
            Stage::All => {
                self.top = line;
                if self.top.moves.first().is_some_and(|&best| is_same(played, best)) {
                    self.own = self.top.clone();
                    return self.conclude(None, false);
                }
                self.begin(Stage::Played, vec![played]);
            }
            Stage::Played => {
                self.own = line;
                if loss(&self.top, &self.own) <= GOOD {
                    return self.conclude(None, false);
                }
                self.begin(Stage::Best, self.top.moves[..1].to_vec());
            }
            Stage::Best => {
                self.top = line;
                if loss(&self.top, &self.own) <= GOOD {
                    return self.conclude(None, false);
                }
                let position = self.choice.situation.position;
                self.begin_among(Stage::Near, &|place| is_near(&position, played.placement, place));
            }
            Stage::Near if self.is_worth_showing(&line) => self.conclude(Some(line), true),
            Stage::Near if self.top.moves[0].placement.piece != played.placement.piece => {
                self.begin_among(Stage::SamePiece, &|place| place.piece == played.placement.piece);
            }
            Stage::SamePiece if self.is_worth_showing(&line) => self.conclude(Some(line), false),
            Stage::Near | Stage::SamePiece => self.conclude(None, false),
        }
    }

    fn begin(&mut self, stage: Stage, first_moves: Vec<Move>) {
        (self.stage, self.probe) = (stage, self.choice.probe(first_moves));
    }

    fn begin_among(&mut self, stage: Stage, is_wanted: &dyn Fn(Placement) -> bool) {
        let mut moves = self.choice.moves.clone();
        moves.retain(|other| is_wanted(other.placement) && !is_same(self.played, *other));
        self.begin(stage, moves);
    }

    /// Whether a line is good, and clearly better than the played one.
    fn is_worth_showing(&self, line: &Line) -> bool {
        !line.moves.is_empty() && loss(&self.top, line) <= GOOD.min(loss(&self.top, &self.own) / 3)
    }

    fn conclude(&mut self, nearer: Option<Line>, misdrop: bool) {
        let (played, position) = (self.played, self.choice.situation.position);
        let loss = loss(&self.top, &self.own);
        let grade = Grade::of(loss);
        let better =
            nearer.as_ref().unwrap_or(if grade == Grade::Best { &self.own } else { &self.top });
        let best = if grade == Grade::Best { played } else { better.moves[0] };
        let mut marked = Vec::new();
        let sentence =
            grade.is_error().then(|| explain(&self.choice, played, &self.own, better, &mut marked));
        let mut after = position;
        after.lock(played.placement, played.spin);
        self.verdict = Some(Verdict {
            grade,
            loss,
            standing: standing(&after.board),
            played,
            best,
            follow_up: follow_up(position, &better.moves),
            sentence,
            marked,
            misdrop,
            finesse: None,
        });
    }
}

/// How much worse a line is than the top one.
fn loss(top: &Line, line: &Line) -> u32 {
    let pieces = |line: &Line| if line.finishes { line.moves.len() } else { FINISH_PIECES + 2 };
    let loss = if top.finishes || line.finishes {
        LATE_PIECE * (pieces(line) as i32 - pieces(top) as i32)
    } else {
        top.value - line.value
    };
    loss.clamp(0, MAX_LOSS) as u32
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
    slips.into_iter().flatten().any(|slip| same_cells(position.dropped(slip), other))
}
