//! A round of a match, from every well. `docs/report.md` describes the method.

mod cause;
mod chance;
mod log;
mod summary;
mod team;

pub use cause::{Cause, Loss};
pub use chance::{SIGNS, chance, signs_of};
pub use summary::{Downfall, Summary};
pub use team::Team;

use crate::Opener;
use crate::book::opener_of;
use alloc::vec::Vec;
use log::Log;
use serde::{Deserialize, Serialize};
use tetro_core::{Ending, Game, Playhead, Replay, Seat};

/// Fewer rows than this are no spike.
const SPIKE: u32 = 8;

/// What a round came to. It takes a few milliseconds, since it grades no moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// Who won together.
    pub team: Team,
    /// By seat.
    pub players: Vec<Figures>,
    /// The lines that each seat cleared.
    pub lines: Vec<u32>,
    /// The chance that the first seat's side wins, from 0 to 100, at each whole second from 0.
    pub chance: Vec<u8>,
    /// The first seat's lines, less the most of any other seat, at each whole second from 0 and at the end.
    pub lead: Vec<i32>,
    /// The large attacks of the first seat and of its rivals.
    pub spikes: Vec<Spike>,
    /// The last second at which the winner was not yet the favourite.
    pub turning_point: Option<u32>,
    /// Why the first seat lost or, if it won, why the last of the others did.
    pub loss: Option<Loss>,
}

/// One player's totals. Those of several rounds add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Figures {
    pub won: bool,
    pub ms: u32,
    pub pieces: u32,
    pub attack: u32,
    /// The attack that was left after cancelling.
    pub sent: u32,
    /// The rows that arrived, whether they rose or were cancelled.
    pub received: u32,
    /// The rows of garbage that were cleared.
    pub dug: u32,
    /// The most back-to-backs in a row.
    pub chain: u32,
    /// The most attack in five seconds.
    pub spike: u32,
    pub opener: Option<Opener>,
}

/// A seat's attacks within five seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Spike {
    pub seat: u8,
    /// When the last of them was made.
    pub at: u32,
    pub rows: u32,
}

impl Report {
    /// `None` unless the replay is a match.
    pub fn of(replay: Replay) -> Option<Self> {
        Self::of_teams(replay, Team::default())
    }

    /// The same for a round that may have been between two teams.
    pub fn of_teams(replay: Replay, team: Team) -> Option<Self> {
        let (end, mut playhead) = (replay.clock(), Playhead::new(replay));
        playhead.run().opponent()?;
        let mut logs: Vec<_> = playhead.run().games().iter().map(|_| Log::default()).collect();
        let mut note = |events: &[_], playhead: &Playhead| {
            for ((log, game), seat) in logs.iter_mut().zip(playhead.run().games()).zip(0..) {
                let own =
                    events.iter().filter_map(|&(of, event)| (of == Seat(seat)).then_some(event));
                log.note(own, game, playhead.run().clock(), playhead.ticks());
            }
        };
        note(&[], &playhead);
        let (mut chances, mut lead) = (Vec::new(), Vec::new());
        for time in (0..end + 1000).step_by(1000) {
            while let Some((_, events)) = playhead.tick(time) {
                note(&events, &playhead);
            }
            playhead.play_to(time);
            lead.push(lead_in_lines(playhead.run().games()));
            chances.extend(
                (playhead.run().clock() == time).then(|| team.chance(playhead.run().games())),
            );
        }
        let games = playhead.run().games();
        let has_won = |seat| {
            let mut side = (0..games.len()).filter(|&it| team.joins(seat, it));
            side.any(|it| games[it].ending() == Some(Ending::Completed))
        };
        let players: Vec<_> =
            (0..games.len()).map(|it| Figures::of(&games[it], &logs[it], has_won(it))).collect();
        let spikes_of = |(log, seat): (&Log, u8)| {
            let large = log.spikes().into_iter().filter(|it| it.rows >= SPIKE);
            large.map(move |it| Spike { seat, at: it.until, rows: it.rows })
        };
        let is_undecided = |&chance: &u8| if players[0].won { chance <= 50 } else { chance >= 50 };
        let loss = Loss::of(&playhead, &logs, team);
        let mut spikes: Vec<_> = logs.iter().zip(0..).flat_map(spikes_of).collect();
        spikes.retain(|it| it.seat == 0 || !team.joins(0, it.seat.into()));
        // The spike that is blamed has its mark, even if it was smaller or came from several seats.
        if let Some(Loss {
            seat,
            at,
            cause: Cause::Spike { rows, seconds, .. } | Cause::Overwhelmed { rows, seconds, .. },
            ..
        }) = loss
            && !spikes
                .iter()
                .any(|it| it.seat != seat && it.at.abs_diff(at) <= (seconds + 1) * 1000)
        {
            spikes.push(Spike { seat: u8::from(seat == 0), at, rows });
        }
        Some(Self {
            team,
            spikes,
            turning_point: loss.and(chances.iter().rposition(is_undecided)).map(|it| it as u32),
            players,
            lines: games.iter().map(|it| it.stats().lines).collect(),
            chance: chances,
            lead,
            loss,
        })
    }

    /// Of the first seat's rivals, the one that won, or else the one that lasted longest and cleared most.
    pub fn rival(&self) -> usize {
        let others = self.players.iter().enumerate().rev().filter(|it| !self.team.joins(0, it.0));
        others
            .max_by_key(|&(seat, it)| (it.won, it.ms, self.lines[seat]))
            .map_or(1, |(seat, _)| seat)
    }
}

impl Figures {
    fn of(game: &Game, log: &Log, won: bool) -> Self {
        let stats = game.stats();
        let links = log.pieces.iter().map(|it| it.step.clear.chain).max().unwrap_or(0);
        Self {
            won,
            ms: game.clock(),
            pieces: stats.placed,
            attack: stats.attack,
            sent: stats.sent,
            received: log.arrivals.iter().map(|&(_, rows)| rows).sum(),
            dug: stats.garbage_lines,
            chain: links.saturating_sub(1).into(),
            spike: log.spikes().iter().map(|it| it.rows).max().unwrap_or(0),
            opener: opener_of(log.pieces.iter().map(|it| (it.step.played, it.rose as u8))),
        }
    }

    /// The attack that was spent on garbage that waited.
    pub fn cancelled(&self) -> u32 {
        self.attack.saturating_sub(self.sent)
    }

    /// Attack a minute. Each rate is in hundredths.
    pub fn apm(&self) -> u64 {
        hundredths(u64::from(self.attack) * 60_000, self.ms)
    }

    /// Pieces a second.
    pub fn pps(&self) -> u64 {
        hundredths(u64::from(self.pieces) * 1000, self.ms)
    }

    /// Attack and garbage cleared, in a hundred seconds.
    pub fn vs(&self) -> u64 {
        hundredths((u64::from(self.attack) + u64::from(self.dug)) * 100_000, self.ms)
    }

    /// Attack a piece.
    pub fn app(&self) -> u64 {
        hundredths(self.attack.into(), self.pieces)
    }

    /// The totals of several rounds, with the greatest of their chains and spikes.
    pub fn total<'a>(rounds: impl IntoIterator<Item = &'a Self>) -> Self {
        rounds.into_iter().fold(Self::default(), |sum, it| Self {
            ms: sum.ms.saturating_add(it.ms),
            pieces: sum.pieces.saturating_add(it.pieces),
            attack: sum.attack.saturating_add(it.attack),
            sent: sum.sent.saturating_add(it.sent),
            received: sum.received.saturating_add(it.received),
            dug: sum.dug.saturating_add(it.dug),
            chain: sum.chain.max(it.chain),
            spike: sum.spike.max(it.spike),
            ..sum
        })
    }
}

fn lead_in_lines(games: &[Game]) -> i32 {
    let lines = |game: &Game| game.stats().lines as i32;
    lines(&games[0]) - games[1..].iter().map(lines).max().unwrap_or(0)
}

fn hundredths(count: u64, per: u32) -> u64 {
    (count * 100 + u64::from(per) / 2).checked_div(per.into()).unwrap_or(0)
}
