//! Dealing: any chosen pieces first, then the seed's.

use crate::random::{Random, Stream};
use crate::{Dealing, Piece, Ruleset};
use alloc::vec::Vec;

/// At least so many pieces lie ahead, however few are shown.
const AHEAD: usize = 5;
/// The most chosen pieces that wait at once.
pub(crate) const MAX_QUEUE: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bag {
    random: Random,
    dealing: Dealing,
    previews: u8,
    /// The piece that was drawn last.
    last: Option<Piece>,
    /// Never fewer than the previews.
    upcoming: Vec<Piece>,
    /// How many pieces have come out of bags, whether dealt or upcoming.
    drawn: u32,
}

impl Bag {
    /// Deals `queue`, then the seed's bags without their first `skipped` pieces.
    pub fn new(rules: &Ruleset, seed: u64, queue: &[Piece], skipped: u32) -> Self {
        let (random, Ruleset { dealing, previews, .. }) =
            (Random::new(seed, Stream::Pieces), *rules);
        let mut bag =
            Self { random, dealing, previews, last: None, upcoming: Vec::new(), drawn: 0 };
        bag.refill();
        for _ in 0..skipped {
            bag.deal();
        }
        let bagged = core::mem::replace(&mut bag.upcoming, queue.to_vec());
        bag.upcoming.extend_from_slice(&bagged);
        bag
    }

    pub fn deal(&mut self) -> Piece {
        let piece = self.upcoming.remove(0);
        self.refill();
        piece
    }

    /// Adds a piece to the queue, which is ahead of the one bag that has been drawn while it lasts.
    pub fn extend_queue(&mut self, piece: Piece) {
        let queued = self.upcoming.len().saturating_sub(self.size());
        if queued < MAX_QUEUE {
            self.upcoming.insert(queued, piece);
        }
    }

    pub fn previews(&self) -> &[Piece] {
        &self.upcoming[..self.previews.into()]
    }

    /// The `queue` and `skipped` with which [`Bag::new`] carries on from here.
    pub fn remainder(&self) -> (&[Piece], u32) {
        (&self.upcoming, self.drawn)
    }

    fn size(&self) -> usize {
        Piece::ALL.len() * if self.dealing == Dealing::DoubleBag { 2 } else { 1 }
    }

    fn refill(&mut self) {
        while self.upcoming.len() < AHEAD.max(self.previews.into()) {
            let mut pieces = Piece::ALL.repeat(self.size() / Piece::ALL.len());
            match self.dealing {
                Dealing::Bag | Dealing::DoubleBag => {
                    for last in (1..pieces.len()).rev() {
                        pieces.swap(last, self.random.below(last + 1));
                    }
                }
                Dealing::Retro | Dealing::Random => pieces.fill_with(|| self.draw()),
            }
            self.drawn += pieces.len() as u32;
            self.upcoming.extend(pieces);
        }
    }

    fn draw(&mut self) -> Piece {
        let is_retro = self.dealing == Dealing::Retro;
        let first = is_retro.then(|| Piece::ALL.get(self.random.below(8)).copied()).flatten();
        let fresh = first.filter(|&piece| Some(piece) != self.last);
        *self.last.insert(fresh.unwrap_or_else(|| Piece::ALL[self.random.below(7)]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::string::String;

    fn longest_drought(mut deal: impl FnMut() -> Piece) -> usize {
        let mut last_seen = [None; 7];
        let droughts =
            (0..700).filter_map(|i| Some(i - last_seen[deal() as usize].replace(i)? - 1));
        droughts.max().unwrap()
    }

    #[test]
    fn the_longest_drought_is_twelve_and_plain_random_dealing_does_worse() {
        let mut bag = Bag::new(&Ruleset::default(), 7, &[], 0);
        assert_eq!(longest_drought(|| bag.deal()), 12);
        let mut random = Random::new(7, Stream::Pieces);
        assert!(longest_drought(|| Piece::ALL[random.below(7)]) > 12);
    }

    #[test]
    fn a_seed_deals_the_same_pieces_in_every_version() {
        let mut bag = Bag::new(&Ruleset::default(), 7, &[], 0);
        assert_eq!(
            (0..21).map(|_| bag.deal().letter()).collect::<String>(),
            "ZJOLTISLOIJZSTJTOSZLI"
        );
    }

    #[test]
    fn a_remainder_carries_on_with_the_same_pieces() {
        let mut bag = Bag::new(&Ruleset::default(), 3, &[Piece::T, Piece::T], 4);
        for _ in 0..30 {
            let (queue, skipped) = bag.remainder();
            let (mut copy, mut original) =
                (Bag::new(&Ruleset::default(), 3, queue, skipped), bag.clone());
            assert!((0..30).all(|_| copy.deal() == original.deal()));
            bag.deal();
        }
    }
}
