//! A page's cells.

use tetro_core::{Piece, Placement, Stack, WIDTH};

/// The number of rows in a field.
pub const ROWS: usize = 23;

/// One square of a field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Cell {
    #[default]
    Empty,
    Piece(Piece),
    Garbage,
}

impl Cell {
    /// Every cell, by its number in a code.
    pub(super) const ALL: [Self; 9] = [
        Self::Empty,
        Self::Piece(Piece::I),
        Self::Piece(Piece::L),
        Self::Piece(Piece::O),
        Self::Piece(Piece::Z),
        Self::Piece(Piece::T),
        Self::Piece(Piece::J),
        Self::Piece(Piece::S),
        Self::Garbage,
    ];

    /// The cell as [`Stack::from_letters`] spells it.
    pub fn letter(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Piece(piece) => piece.letter(),
            Self::Garbage => 'G',
        }
    }

    pub(super) fn number(self) -> u32 {
        Self::ALL.iter().position(|&cell| cell == self).expect("every cell is listed") as u32
    }
}

/// The cells of a page as they are drawn, full rows included.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Field {
    /// Floor first, each from the left.
    pub rows: [[Cell; WIDTH]; ROWS],
    /// The garbage row, which waits under the floor until a page makes it rise.
    pub below: [Cell; WIDTH],
}

impl Field {
    /// The lowest [`ROWS`] rows of a stack.
    pub fn from_stack(stack: &Stack) -> Self {
        let mut field = Self::default();
        for (row, tiles) in field.rows.iter_mut().zip(stack.rows()) {
            *row = tiles.map(|tile| match tile {
                Some(tile) => tile.piece.map_or(Cell::Garbage, Cell::Piece),
                None => Cell::Empty,
            });
        }
        field
    }

    /// The rows above the floor, with neighbours of one colour joined.
    pub fn to_stack(&self) -> Stack {
        let spell = |row: &[Cell; WIDTH]| row.iter().map(|cell| cell.letter()).collect();
        let letters: Vec<String> = self.rows.iter().rev().map(spell).collect();
        Stack::from_letters(letters.iter().map(String::as_str)).expect("a field fits in the well")
    }

    /// Draws a piece over whatever is there. Cells outside the field are dropped.
    pub fn place(&mut self, placement: Placement) {
        for (x, y) in placement.cells() {
            let row = self.rows.get_mut(y as usize);
            if let Some(cell) = row.and_then(|row| row.get_mut(x as usize)) {
                *cell = Cell::Piece(placement.piece);
            }
        }
    }

    /// Removes the full rows, and lets those above come down.
    pub fn remove_full_rows(&mut self) {
        let mut kept = self.rows.into_iter().filter(|row| row.contains(&Cell::Empty));
        self.rows = std::array::from_fn(|_| kept.next().unwrap_or_default());
    }

    /// Pushes the garbage row in from below, and the top row out.
    pub fn rise(&mut self) {
        self.rows.rotate_right(1);
        self.rows[0] = std::mem::take(&mut self.below);
    }

    /// Swaps left and right above the floor. Colours stay as they are.
    pub fn mirror(&mut self) {
        self.rows.iter_mut().for_each(|row| row.reverse());
    }

    /// The cells of the lowest `rows` rows from the top left, then those of the garbage row.
    pub(super) fn cells(&self, rows: usize) -> impl Iterator<Item = &Cell> {
        self.rows[..rows].iter().rev().flatten().chain(&self.below)
    }

    /// As [`Field::cells`].
    pub(super) fn cells_mut(&mut self, rows: usize) -> impl Iterator<Item = &mut Cell> {
        self.rows[..rows].iter_mut().rev().flatten().chain(&mut self.below)
    }
}

/// The number of cells in a field of `rows` rows, with its garbage row.
pub fn cell_count(rows: usize) -> u32 {
    ((rows + 1) * WIDTH) as u32
}

/// A run of cells holds their difference from the page before, plus this.
pub const UNCHANGED: u32 = 8;
