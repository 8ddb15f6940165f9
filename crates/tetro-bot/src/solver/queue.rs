//! The pieces that are left to play.

use tetro_core::Piece;

const BITS: usize = 3;
const MASK: u64 = (1 << BITS) - 1;

/// The pieces that one perfect clear can draw on. With hold either of the first two may be played,
/// and it makes no difference which of them is the one in hold.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Queue {
    /// Each piece's number plus one, the first lowest.
    pieces: u64,
    hold: bool,
}

impl Queue {
    pub const LONGEST: usize = u64::BITS as usize / BITS;

    /// Keeps only what `turns` turns can reach, so that queues which differ later are equal.
    pub fn new(pieces: impl Iterator<Item = Piece>, turns: usize, hold: bool) -> Self {
        let reached = pieces.take(turns + usize::from(hold)).enumerate();
        let pieces = reached.map(|(i, piece)| (piece as u64 + 1) << (BITS * i)).sum();
        Self { pieces, hold }.sorted()
    }

    /// The different pieces that can be played now.
    pub fn choices(self) -> impl Iterator<Item = Piece> {
        let (first, second) = (self.get(0), self.get(1));
        first.into_iter().chain(second.filter(|_| self.hold && first != second))
    }

    /// What is left after one of the choices is played.
    pub fn without(self, piece: Piece) -> Self {
        let rest = self.pieces >> BITS;
        let is_first = self.get(0) == Some(piece);
        let pieces = if is_first { rest } else { rest & !MASK | self.pieces & MASK };
        Self { pieces, ..self }.sorted()
    }

    /// How many there are of each piece.
    pub fn counts(self) -> Counts {
        Counts((0..Self::LONGEST).map_while(|i| self.get(i)).map(Counts::unit).sum())
    }

    fn get(self, index: usize) -> Option<Piece> {
        let number = self.pieces >> (BITS * index) & MASK;
        number.checked_sub(1).map(|number| Piece::ALL[number as usize])
    }

    /// Puts the two choices in one order, so that the same choice is the same queue.
    fn sorted(self) -> Self {
        let (first, second) = (self.pieces & MASK, self.pieces >> BITS & MASK);
        let swap = if self.hold && first < second { first ^ second } else { 0 };
        Self { pieces: self.pieces ^ (swap << BITS | swap), ..self }
    }
}

/// How many there are of each piece, a byte for each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Counts(u64);

impl Counts {
    pub fn of(self, piece: Piece) -> u32 {
        u32::from(self.0.to_le_bytes()[piece as usize])
    }

    pub fn total(self) -> u32 {
        Piece::ALL.into_iter().map(|piece| self.of(piece)).sum()
    }

    pub fn without(self, piece: Piece) -> Self {
        Self(self.0 - Self::unit(piece))
    }

    fn unit(piece: Piece) -> u64 {
        1 << (8 * piece as usize)
    }
}
