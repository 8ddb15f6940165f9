//! The locked cells as a player sees them: which piece each came from, and which are joined.

use crate::{Board, HEIGHT, Piece, Placement, WIDTH};
use alloc::{string::String, vec::Vec};

/// A locked cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tile {
    /// The piece it came from. `None` is garbage.
    pub piece: Option<Piece>,
    /// It is one shape with the tile on its right.
    pub joins_right: bool,
    /// It is one shape with the tile above it.
    pub joins_up: bool,
}

impl Tile {
    /// A tile that is joined to no other. `None` is garbage.
    pub const fn new(piece: Option<Piece>) -> Self {
        Self { piece, joins_right: false, joins_up: false }
    }
}

/// One row of the well, from the left.
pub type Row = [Option<Tile>; WIDTH];

/// The locked cells, with their colours and joins.
///
/// ```
/// # use tetro_core::Stack;
/// let stack = Stack::from_letters(["T.........", "TTGGGGGGG."]).unwrap();
/// assert!(stack.tile(0, 0).unwrap().joins_up);
/// assert_eq!(stack.letters(), ["T.........", "TTGGGGGGG."]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stack {
    /// Floor first. The last is never empty.
    rows: Vec<Row>,
}

impl Stack {
    /// Reads rows of ten letters, top row first: `.` is empty, a piece's letter is that piece, and
    /// `G` or `X` is garbage. Neighbours of one piece are joined. `None` if the rows do not fit.
    pub fn from_letters<'a>(letters: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let mut rows = Vec::new();
        for text in letters {
            if text.len() != WIDTH || rows.len() == HEIGHT {
                return None;
            }
            let mut row = Row::default();
            for (cell, letter) in row.iter_mut().zip(text.bytes()) {
                let piece = match letter {
                    b'.' => continue,
                    b'G' | b'X' => None,
                    _ => Some(Piece::from_letter(letter.into())?),
                };
                *cell = Some(Tile { piece, joins_right: true, joins_up: piece.is_some() });
            }
            rows.push(row);
        }
        rows.reverse();
        Some(Self::from_rows(rows))
    }

    /// The rows as [`Stack::from_letters`] reads them, without the empty rows above.
    pub fn letters(&self) -> Vec<String> {
        let letter =
            |cell: &Option<Tile>| cell.map_or('.', |tile| tile.piece.map_or('G', Piece::letter));
        self.rows.iter().rev().map(|row| row.iter().map(letter).collect()).collect()
    }

    /// The rows from the floor up to the highest tile.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The tile in a cell, if there is one.
    pub fn tile(&self, x: i8, y: i8) -> Option<Tile> {
        *self.rows.get(y as usize)?.get(x as usize)?
    }

    /// Fills or empties a cell, unless it is outside the well. Only the joins that lead to a tile
    /// of the same piece are kept.
    ///
    /// ```
    /// # use tetro_core::{Stack, Tile};
    /// let mut stack = Stack::from_letters(["T.........", "TT........"]).unwrap();
    /// stack.set(0, 1, None);
    /// stack.set(9, 0, Some(Tile::new(None)));
    /// stack.set(10, 0, Some(Tile::new(None)));
    /// assert_eq!(stack.letters(), ["TT.......G"]);
    /// assert!(!stack.tile(0, 0).unwrap().joins_up);
    /// ```
    pub fn set(&mut self, x: i8, y: i8, tile: Option<Tile>) {
        self.put(x, y, tile);
        *self = Self::from_rows(core::mem::take(&mut self.rows));
    }

    /// Which cells are solid.
    pub fn board(&self) -> Board {
        let bits = |row: &Row| row.iter().rev().fold(0, |bits, c| bits << 1 | c.is_some() as u16);
        Board::from_rows(self.rows.iter().map(bits))
    }

    /// Adds a piece as one joined shape, and leaves any full rows in place.
    /// Cells outside the well are dropped.
    pub fn place(&mut self, placement: Placement) {
        let cells = placement.cells();
        for (x, y) in cells {
            let tile = Tile {
                piece: Some(placement.piece),
                joins_right: cells.contains(&(x.wrapping_add(1), y)),
                joins_up: cells.contains(&(x, y.wrapping_add(1))),
            };
            self.put(x, y, Some(tile));
        }
    }

    /// Keeps only the joins that lead to a tile of the same piece.
    pub(crate) fn from_rows(rows: Vec<Row>) -> Self {
        let given = Self { rows };
        let mut stack = given.clone();
        for (y, row) in (0..).zip(&mut stack.rows) {
            for (x, cell) in (0..).zip(row) {
                let Some(tile) = cell else { continue };
                let piece = tile.piece;
                let alike = |x, y| given.tile(x, y).is_some_and(|other| other.piece == piece);
                tile.joins_right &= alike(x + 1, y);
                tile.joins_up &= alike(x, y + 1);
            }
        }
        stack.trim();
        stack
    }

    pub(crate) fn full_rows(&self) -> impl Iterator<Item = (u8, Row)> {
        (0..).zip(self.rows.iter().copied()).filter(|(_, row)| is_full(row))
    }

    pub(crate) fn remove_full_rows(&mut self) {
        while let Some(y) = self.rows.iter().position(is_full) {
            self.rows.remove(y);
            if let Some(below) = y.checked_sub(1) {
                self.rows[below].iter_mut().flatten().for_each(|tile| tile.joins_up = false);
            }
        }
        self.trim();
    }

    /// Pushes a garbage row in from below. False if that pushed a tile out of the top.
    pub(crate) fn raise(&mut self, hole: usize) -> bool {
        let tile =
            |x| Tile { piece: None, joins_right: x + 1 != hole && x + 1 != WIDTH, joins_up: false };
        self.rows.insert(0, core::array::from_fn(|x| (x != hole).then(|| tile(x))));
        if self.rows.len() <= HEIGHT {
            return true;
        }
        *self = Self::from_rows(self.rows[..HEIGHT].to_vec());
        false
    }

    fn put(&mut self, x: i8, y: i8, tile: Option<Tile>) {
        let (x, y) = (x as usize, y as usize);
        if x < WIDTH && y < HEIGHT {
            self.rows.resize(self.rows.len().max(y + 1), Row::default());
            self.rows[y][x] = tile;
        }
    }

    fn trim(&mut self) {
        let top = self.rows.iter().rposition(|row| row.iter().any(Option::is_some));
        self.rows.truncate(top.map_or(0, |y| y + 1));
    }
}

fn is_full(row: &Row) -> bool {
    row.iter().all(Option::is_some)
}

pub(crate) fn has_garbage(row: &Row) -> bool {
    row.iter().flatten().any(|tile| tile.piece.is_none())
}
