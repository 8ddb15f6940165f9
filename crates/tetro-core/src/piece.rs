//! The seven pieces and where they can be.

/// One of the seven pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Piece {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl Piece {
    /// Every piece, so that `ALL[piece as usize] == piece`.
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    /// The capital letter that names the piece.
    pub const fn letter(self) -> char {
        b"IOTSZJL"[self as usize] as char
    }

    /// The piece that a letter names, in either case.
    ///
    /// ```
    /// # use tetro_core::Piece;
    /// assert_eq!(Piece::from_letter('t'), Some(Piece::T));
    /// assert_eq!(Piece::from_letter('G'), None);
    /// ```
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.letter() == letter.to_ascii_uppercase())
    }

    /// The piece's cells, measured from the bottom left corner of its square box.
    pub const fn cells(self, rotation: Rotation) -> [(i8, i8); 4] {
        CELLS[self as usize][rotation as usize]
    }

    /// The side of the box, and the cells in spawn orientation.
    const fn definition(self) -> (i8, [(i8, i8); 4]) {
        match self {
            Self::I => (4, [(0, 2), (1, 2), (2, 2), (3, 2)]),
            Self::O => (2, [(0, 0), (1, 0), (0, 1), (1, 1)]),
            Self::T => (3, [(0, 1), (1, 1), (2, 1), (1, 2)]),
            Self::S => (3, [(0, 1), (1, 1), (1, 2), (2, 2)]),
            Self::Z => (3, [(1, 1), (2, 1), (0, 2), (1, 2)]),
            Self::J => (3, [(0, 1), (1, 1), (2, 1), (0, 2)]),
            Self::L => (3, [(0, 1), (1, 1), (2, 1), (2, 2)]),
        }
    }
}

/// Every rotation of every piece, made by turning the definition inside its box.
const CELLS: [[[(i8, i8); 4]; 4]; 7] = {
    let mut table = [[[(0, 0); 4]; 4]; 7];
    let mut i = 0;
    while i < 7 * 4 {
        let (piece, cell) = (i / 4, i % 4);
        let (side, cells) = Piece::ALL[piece].definition();
        let ((x, y), far) = (cells[cell], side - 1);
        table[piece][0][cell] = (x, y);
        table[piece][1][cell] = (y, far - x);
        table[piece][2][cell] = (far - x, far - y);
        table[piece][3][cell] = (far - y, x);
        i += 1;
    }
    table
};

/// Which way a piece points. As a number it counts quarter turns clockwise from spawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Rotation {
    North,
    East,
    South,
    West,
}

impl Rotation {
    /// Every rotation, clockwise from spawn.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The rotation after a turn.
    pub const fn turned(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + turn as usize) % 4]
    }
}

/// A turn. As a number it counts quarter turns clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Turn {
    Clockwise = 1,
    Half = 2,
    Anticlockwise = 3,
}

/// A piece at a place in the well.
///
/// ```
/// # use tetro_core::{Piece, Placement};
/// assert_eq!(Placement::spawn(Piece::I).cells(), [(3, 20), (4, 20), (5, 20), (6, 20)]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Placement {
    /// Which piece.
    pub piece: Piece,
    /// Which way it points.
    pub rotation: Rotation,
    /// The column of the left edge of its box.
    pub x: i8,
    /// The row of the bottom edge of its box.
    pub y: i8,
}

impl Placement {
    /// Where a piece appears, before its first step down.
    pub const fn spawn(piece: Piece) -> Self {
        let (x, y) = match piece {
            Piece::I => (3, 18),
            Piece::O => (4, 20),
            _ => (3, 19),
        };
        Self { piece, rotation: Rotation::North, x, y }
    }

    /// The cells that the piece covers.
    #[inline]
    pub fn cells(self) -> [(i8, i8); 4] {
        let offsets = self.piece.cells(self.rotation);
        offsets.map(|(x, y)| (self.x.wrapping_add(x), self.y.wrapping_add(y)))
    }

    /// The same piece moved right by `dx` and up by `dy`, whether or not it fits there.
    #[must_use]
    pub const fn shifted(self, dx: i8, dy: i8) -> Self {
        Self { x: self.x.wrapping_add(dx), y: self.y.wrapping_add(dy), ..self }
    }

    /// The row of the piece's lowest cell.
    pub fn bottom(self) -> i8 {
        self.cells().iter().fold(i8::MAX, |lowest, &(_, y)| lowest.min(y))
    }
}
