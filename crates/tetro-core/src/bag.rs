//! Dealing: any chosen pieces first, then shuffled bags of seven.

use crate::random::{Random, Stream};
use crate::{Piece, Start};
use alloc::vec::Vec;

const PREVIEWS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bag {
    random: Random,
    /// Never fewer than the previews.
    upcoming: Vec<Piece>,
    /// How many pieces have come out of bags, whether dealt or upcoming.
    drawn: u32,
}

impl Bag {
    /// Deals `queue`, then the seed's bags without their first `skipped` pieces.
    pub fn new(seed: u64, queue: &[Piece], skipped: u32) -> Self {
        let mut bag =
            Self { random: Random::new(seed, Stream::Pieces), upcoming: Vec::new(), drawn: 0 };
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
        let queued = self.upcoming.len().saturating_sub(Piece::ALL.len());
        if queued < Start::MAX_QUEUE {
            self.upcoming.insert(queued, piece);
        }
    }

    pub fn previews(&self) -> &[Piece] {
        &self.upcoming[..PREVIEWS]
    }

    /// The `queue` and `skipped` with which [`Bag::new`] carries on from here.
    pub fn remainder(&self) -> (&[Piece], u32) {
        (&self.upcoming, self.drawn)
    }

    fn refill(&mut self) {
        if self.upcoming.len() < PREVIEWS {
            let mut pieces = Piece::ALL;
            for last in (1..pieces.len()).rev() {
                pieces.swap(last, self.random.below(last + 1));
            }
            self.upcoming.extend_from_slice(&pieces);
            self.drawn += 7;
        }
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
        let mut bag = Bag::new(7, &[], 0);
        assert_eq!(longest_drought(|| bag.deal()), 12);
        let mut random = Random::new(7, Stream::Pieces);
        assert!(longest_drought(|| Piece::ALL[random.below(7)]) > 12);
    }

    #[test]
    fn a_seed_deals_the_same_pieces_in_every_version() {
        let mut bag = Bag::new(7, &[], 0);
        assert_eq!(
            (0..21).map(|_| bag.deal().letter()).collect::<String>(),
            "ZJOLTISLOIJZSTJTOSZLI"
        );
    }

    #[test]
    fn a_remainder_carries_on_with_the_same_pieces() {
        let mut bag = Bag::new(3, &[Piece::T, Piece::T], 4);
        for _ in 0..30 {
            let (queue, skipped) = bag.remainder();
            let (mut copy, mut original) = (Bag::new(3, queue, skipped), bag.clone());
            assert!((0..30).all(|_| copy.deal() == original.deal()));
            bag.deal();
        }
    }
}
