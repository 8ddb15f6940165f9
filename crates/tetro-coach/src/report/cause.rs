//! Why a round was lost.

use super::Team;
use super::log::{Burst, Log, Placed, SPIKE_MS, bursts};
use crate::compare::is_near;
use crate::hindsight::steps;
use crate::surface::covered;
use serde::{Deserialize, Serialize};
use tetro_bot::{Aim, Moves, Search, Situation};
use tetro_core::{Ending, Piece, Playhead, VISIBLE_HEIGHT};

/// A player is safe while the stack and the rows that wait come to no more than this.
const SAFE: u32 = 12;
/// A stack of up to this height is nobody's fault.
const LOW: u32 = 8;
/// From this many rows, the stack and the garbage leave little room to play.
const DEADLY: u32 = 18;
/// A spike is at least so many rows. It is blamed only if the end comes soon after.
const SPIKE: u32 = 8;

const SPIKE_BEFORE_MS: u32 = 8000;
/// A fall that lasts this long left time to dig.
const LONG_FALL_MS: u32 = 15_000;
/// With so long after a spike, or longer before it, digging had a part in the loss too.
const TIME_TO_DIG_MS: u32 = 7000;
/// The least that could have been cancelled, to be worth a word.
const CANCEL: u32 = 4;
/// Pace is compared over the last of a round.
const PACE_MS: u32 = 30_000;
const SEARCH_WIDTH: u16 = 64;

/// A lost round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loss {
    /// Whose it is.
    pub seat: u8,
    /// The moment to look at.
    pub at: u32,
    /// The index of the loser's piece then.
    pub piece: u32,
    /// What decided it.
    pub cause: Cause,
}

/// Each holds the figures by which its sentence can be checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Cause {
    /// So many rows came at once that the engine's best line does not leave room for them either.
    Overwhelmed { rows: u32, seconds: u32, height: u32 },
    /// Rows waited, and the piece at hand could have cancelled some. They rose instead.
    Uncancelled { waiting: u32, cancel: u32, piece: Piece },
    /// A spike came onto a stack of this height.
    Spike { rows: u32, seconds: u32, height: u32 },
    /// The stack had been high for so long, with so little dug, when a spike ended it.
    Stranded { seconds: u32, dug: u32, rows: u32 },
    /// A spike left time to dig, and in that time so many more rows came and so many were dug.
    Unrecovered { rows: u32, seconds: u32, more: u32, dug: u32 },
    /// A piece trapped cells, where a column or a turn away it would have trapped none.
    Misdrop { piece: Piece, cells: u32, height: u32 },
    /// The player's own pieces filled the well, over this much garbage.
    OwnStack { garbage: u32 },
    /// In the last so many seconds, the other side made far more attack.
    Outpaced { seconds: u32, own: u32, theirs: u32 },
    /// In the last so many seconds much was dug, and more rose.
    WornDown { seconds: u32, rose: u32, dug: u32 },
    /// In the last so many seconds, far less garbage was dug than rose.
    SlowDigging { seconds: u32, rose: u32, dug: u32 },
}

impl Loss {
    /// The playhead is at the round's end. `None` if nobody topped out, or everybody did.
    pub(super) fn of(playhead: &Playhead, logs: &[Log], team: Team) -> Option<Self> {
        let games = playhead.run().games();
        let winner = games.iter().position(|game| game.ending() == Some(Ending::Completed))?;
        let losers = (0..games.len())
            .filter(|&it| games[it].ending() == Some(Ending::ToppedOut) && !team.joins(it, winner));
        let seat = losers.max_by_key(|&it| (it == 0, games[it].clock()))?;
        let log = &logs[seat];
        let last = log.pieces.last()?;
        let is_safe = |it: &Placed| height(it) + it.waiting <= SAFE;
        let first = log.pieces.iter().rposition(is_safe).unwrap_or(0);
        let fall = Fall { playhead, seat, log, first, end: last.at };
        let (piece, cause) = (fall.own_stack())
            .or_else(|| fall.uncancelled())
            .or_else(|| fall.spike())
            .or_else(|| fall.misdrop())
            .or_else(|| fall.outpaced(&logs[winner]).filter(|_| !fall.is_slow()))
            .unwrap_or_else(|| fall.slow_digging());
        Some(Self {
            seat: seat as u8,
            at: log.pieces[piece].at.saturating_sub(1),
            piece: piece as u32,
            cause,
        })
    }
}

/// The loser's pieces from the last at which they were safe. Each test gives a piece and a cause.
struct Fall<'a> {
    playhead: &'a Playhead,
    seat: usize,
    log: &'a Log,
    first: usize,
    end: u32,
}

impl Fall<'_> {
    fn pieces(&self) -> impl DoubleEndedIterator<Item = (usize, &Placed)> {
        self.log.pieces.iter().enumerate().skip(self.first)
    }

    fn situation(&self, index: usize) -> Option<Situation> {
        let mut game =
            self.playhead.run_after(self.log.pieces[index].appeared).games()[self.seat].clone();
        if let (None, Some(deadline)) = (game.piece(), game.deadline()) {
            game.advance(deadline);
        }
        Some(Situation::of(&game)?.without_half_turns())
    }

    fn own_stack(&self) -> Option<(usize, Cause)> {
        let last = self.log.pieces.last()?;
        let garbage = last.garbage + last.rose;
        // Whoever fills the well in a moment has given up.
        let misdrop =
            self.misdrop().filter(|_| self.end - self.log.pieces[self.first].at > SPIKE_MS);
        let is_own = garbage <= CANCEL || self.garbage(self.end).0 <= CANCEL && !self.is_long();
        is_own.then(|| misdrop.unwrap_or((self.first, Cause::OwnStack { garbage })))
    }

    fn uncancelled(&self) -> Option<(usize, Cause)> {
        let is_fatal = |it: &Placed| {
            it.rose >= CANCEL
                && height(it) + it.waiting >= DEADLY
                && self.end - it.at <= SPIKE_BEFORE_MS
        };
        self.pieces().filter(|(_, it)| is_fatal(it)).find_map(|(index, placed)| {
            // Only what had arrived as the piece appeared could have been answered.
            let now = self.situation(index)?;
            let attack =
                |step: &crate::hindsight::Step| now.rules.attack(step.clear, placed.at).total();
            let options = now.moves().into_iter().flat_map(|it| steps(now.position, [it]));
            let best = options.max_by_key(attack)?;
            let (waiting, piece) = (now.incoming, best.played.placement.piece);
            let cancel = attack(&best).min(waiting);
            (now.rules.cancelling && cancel >= CANCEL)
                .then_some((index, Cause::Uncancelled { waiting, cancel, piece }))
        })
    }

    fn spike(&self) -> Option<(usize, Cause)> {
        let arrivals = &self.log.arrivals;
        let arrivals = &arrivals[..arrivals.partition_point(|it| it.0 <= self.end)];
        let height_at = |time| height(&self.log.pieces[self.log.piece_at(time)]);
        let is_blamed = |it: &Burst| {
            // One that began the fall may take longer to end it.
            let before = if height_at(it.from) <= SAFE { LONG_FALL_MS } else { SPIKE_BEFORE_MS };
            let is_late =
                it.until + before >= self.end && self.log.piece_at(it.until) >= self.first;

            let later = &self.log.pieces[self.log.piece_at(it.from)..];
            let cancelled: u32 = later
                .iter()
                .filter(|piece| piece.at <= it.until + 1000)
                .map(|piece| piece.attack.min(piece.waiting))
                .sum();
            let taken = it.rows.saturating_sub(cancelled);
            taken >= SPIKE - 1 && height_at(it.from) + taken >= DEADLY && is_late
        };
        let spikes = bursts(arrivals).rev();
        let Burst { from, until, rows } = spikes.filter(is_blamed).max_by_key(|it| it.rows)?;
        let (index, seconds, height) =
            (self.log.piece_at(from), (until - from).div_ceil(1000).max(1), height_at(from));
        let (fell, dug_by) = (self.log.pieces[self.first].at, |time| self.garbage(time).1);
        let (before, after) = (from.saturating_sub(fell), self.end - until);
        Some(if before >= TIME_TO_DIG_MS.max(after) + SPIKE_MS {
            (self.first + 1, Cause::Stranded { seconds: before / 1000, dug: dug_by(from), rows })
        } else if after >= TIME_TO_DIG_MS {
            let later = arrivals.iter().filter(|it| it.0 > until);
            let (more, dug) = (later.map(|it| it.1).sum(), dug_by(self.end) - dug_by(until));
            (index, Cause::Unrecovered { rows, seconds: after / 1000, more, dug })
        } else if height <= LOW && after <= SPIKE_MS && !self.could_withstand(index, rows) {
            (index, Cause::Overwhelmed { rows, seconds, height })
        } else {
            (index, Cause::Spike { rows, seconds, height })
        })
    }

    /// Whether the engine, knowing that so many rows are coming, leaves room for those that it does not cancel.
    fn could_withstand(&self, index: usize, rows: u32) -> bool {
        let Some(now) = self.situation(index) else { return true };
        let now = Situation { incoming: now.incoming + rows, ..now };
        let line = steps(
            now.position,
            Search::new(&now, Aim::Attack).with_width(SEARCH_WIDTH).finished().line(),
        );
        let cancelled: u32 =
            line.iter().map(|it| now.rules.attack(it.clear, self.end).total()).sum();
        let height = line.last().map_or(0, |it| it.after.board.height() as u32);
        height + now.incoming.saturating_sub(cancelled) <= VISIBLE_HEIGHT as u32
    }

    fn misdrop(&self) -> Option<(usize, Cause)> {
        self.pieces().find_map(|(index, placed)| {
            let (position, played) = (&placed.step.before, placed.step.played.placement);
            let cells = covered(&position.board, played).len() as u32;
            let later = &self.log.pieces[index..];
            let is_recovered = later.iter().any(|it| it.step.clear.is_difficult() || it.dug > 1);
            let is_meant = |(other, _)| {
                is_near(position, played, other) && covered(&position.board, other).is_empty()
            };
            let is_slip = cells >= 2
                && placed.step.clear.rows == 0
                && self.end - placed.at <= LONG_FALL_MS
                && !is_recovered
                && height(placed) + placed.waiting < DEADLY
                && Moves::from_spawn(position, played.piece).any(is_meant);
            is_slip.then_some((
                index,
                Cause::Misdrop { piece: played.piece, cells, height: height(placed) },
            ))
        })
    }

    fn outpaced(&self, winner: &Log) -> Option<(usize, Cause)> {
        let from = self.end.saturating_sub(PACE_MS);
        let attack = |log: &Log| {
            log.pieces
                .iter()
                .filter(|it| (from..=self.end).contains(&it.at))
                .map(|it| it.attack)
                .sum()
        };
        let (own, theirs): (u32, u32) = (attack(self.log), attack(winner));
        let cause = Cause::Outpaced { seconds: (self.end - from).div_ceil(1000), own, theirs };
        (theirs >= 2 * own.max(CANCEL + 2)).then(|| (self.log.piece_at(from), cause))
    }

    /// The rows of garbage that rose, and those that were dug, up to a time.
    fn garbage(&self, until: u32) -> (u32, u32) {
        self.pieces()
            .filter(|(_, it)| it.at <= until)
            .fold((0, 0), |sum, (_, it)| (sum.0 + it.rose, sum.1 + it.dug))
    }

    /// The last attacks left no time to dig, so they do not count.
    fn is_slow(&self) -> bool {
        let (rose, dug) = self.garbage(self.end.saturating_sub(SPIKE_MS));
        self.is_long() && 2 * dug <= rose
    }

    fn is_long(&self) -> bool {
        self.end - self.log.pieces[self.first].at >= LONG_FALL_MS
    }

    fn slow_digging(&self) -> (usize, Cause) {
        let (rose, dug) = self.garbage(self.end);
        let seconds = (self.end - self.log.pieces[self.first].at).div_ceil(1000);
        let garbage = self.pieces().next_back().map_or(0, |(_, last)| last.garbage + last.rose);
        let high = (self.first + 1).min(self.log.pieces.len() - 1);
        (
            high,
            if 5 * dug < 2 * rose {
                Cause::SlowDigging { seconds, rose, dug }
            } else if dug < rose {
                Cause::WornDown { seconds, rose, dug }
            } else {
                Cause::OwnStack { garbage }
            },
        )
    }
}

fn height(placed: &Placed) -> u32 {
    placed.step.before.board.height() as u32
}
