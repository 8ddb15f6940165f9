//! A round is a log that the host orders. Every page plays the same entries, and so has the same wells,
//! attacks and winner.

mod report;
mod result;
mod well;

pub use report::{Move, Report, checksum};
pub use result::Outcome;
pub use well::{Attack, LEAD_MS, MOVES_A_REPORT, Well};

use crate::{Doubt, Evening, Fault, Format, Id, Member, Terms, own_setup};
use result::End;
use serde::{Deserialize, Serialize};
use tetro_core::Seat;

/// A line of the log. Its number is a seat's.
#[derive(Clone, Serialize, Deserialize)]
pub enum Entry {
    Report(usize, Report),
    Stop(usize),
    /// The seat plays on from this time on the round's clock.
    Resume(usize, u32),
    Retire(usize),
    /// The round is broken off with no result.
    Abandon(Option<Doubt>),
}

/// A round, as far as the host has passed it on.
#[derive(Clone, Serialize, Deserialize)]
pub struct Round {
    /// Its number in the evening, from 1.
    pub number: u32,
    /// A number that tells its match from every other, and its own number in that match, from 1.
    pub place: (u64, u32),
    /// Who plays against whom.
    pub format: Format,
    /// By seat, in the same order on every page.
    pub wells: Vec<Well>,
    end: Option<End>,
}

impl Round {
    pub(crate) fn new(evening: &Evening, seated: &[Member], seed: u64, place: (u64, u32)) -> Self {
        let well =
            |(seat, member)| Well::new(seat, member, evening.side_of(member), seed, evening.terms);
        let wells = seated.iter().enumerate().map(well).collect();
        Self { number: evening.rounds, place, format: evening.terms.format, wells, end: None }
    }

    /// Whether a round that has come from elsewhere can be played.
    pub(crate) fn is_valid(&self) -> bool {
        let is_alike = |well: &Well| {
            let first = self.wells[0].replay().setup();
            let terms = Terms { format: self.format, rules: first.ruleset, ..Terms::default() };
            *well.replay().setup() == own_setup(first.seed, terms)
        };
        (2..=usize::from(Seat::MOST)).contains(&self.wells.len()) && self.wells.iter().all(is_alike)
    }

    /// A member's seat.
    pub fn seat_of(&self, member: Id) -> Option<usize> {
        self.wells.iter().position(|well| well.member == member)
    }

    /// The seat that this one's next attack goes to: each rival in turn, but not one who is out of touch.
    pub fn target_of(&self, seat: usize) -> Option<usize> {
        let (own, count) = (&self.wells[seat], self.wells.len());
        let in_turn = (1..=count).map(|step| (own.aimed_at % count + step) % count);
        let rivals =
            in_turn.filter(|&it| self.wells[it].side != own.side && self.wells[it].is_in_play());
        let attacks = self.format != Format::Race && own.is_in_play() && !self.is_over();
        rivals.min_by_key(|&it| self.wells[it].is_stopped).filter(|_| attacks)
    }

    /// Plays an entry, and says whether it is more than moves that concern nobody else. One that is wrong changes nothing.
    pub(crate) fn enter(&mut self, entry: &Entry) -> Result<bool, Fault> {
        if self.is_over() {
            return Ok(false);
        }
        let mut is_news = true;
        match *entry {
            Entry::Report(seat, ref report) => is_news = self.play(seat, report)?,
            Entry::Stop(seat) => self.well_in_play(seat)?.is_stopped = true,
            Entry::Resume(seat, at) => {
                self.well_in_play(seat)?.resume(at).or(Err(Fault::Impossible))?
            }
            Entry::Retire(seat) => self.well_in_play(seat)?.retire().or(Err(Fault::Impossible))?,
            Entry::Abandon(doubt) => self.end = Some(End::Abandoned(doubt)),
        }
        self.end = self.end.or_else(|| self.decide());
        Ok(is_news || self.is_over())
    }

    fn well_in_play(&mut self, seat: usize) -> Result<&mut Well, Fault> {
        self.wells.get_mut(seat).filter(|well| well.is_in_play()).ok_or(Fault::Impossible)
    }

    /// True if the seat has attacked.
    fn play(&mut self, seat: usize, report: &Report) -> Result<bool, Fault> {
        let is_race = self.format == Format::Race;
        let volleys = self.well_in_play(seat)?.play(report, is_race)?;
        for volley in &volleys {
            let Some(target) = self.target_of(seat) else { break };
            self.wells[seat].aimed_at = target;
            let well = &mut self.wells[target];
            let attack = |rows| Attack { rows, at: well.clock() };
            let parts: Vec<_> = volley.iter().copied().map(attack).collect();
            well.last_hit = Some(attack(volley.iter().copied().fold(0, u8::saturating_add)));
            well.owed.extend(parts);
        }
        Ok(!volleys.is_empty())
    }
}
