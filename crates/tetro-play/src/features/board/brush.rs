//! Painting cells by a stroke of a finger or the mouse.

use std::str::FromStr;
use tetro_core::{Piece, Rotation, WIDTH};
use tetro_formats::fumen::{Cell, Page, ROWS};
use tetro_study::{Mark, Node};

/// A column and a row of the field.
pub type Place = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    /// One colour, or the eraser.
    Plain(Cell),
    /// Grey, until four joined cells take their piece's colour.
    Shape,
    /// A whole row but for the cell that is touched.
    Row,
    /// A mark of this colour.
    Mark(u8),
}

impl Brush {
    pub fn all() -> impl Iterator<Item = Self> {
        let colours = Piece::ALL.map(|piece| Self::Plain(Cell::Piece(piece)));
        let tools = [Self::Plain(Cell::Garbage), Self::Plain(Cell::Empty), Self::Shape, Self::Row];
        tools.into_iter().chain((0..Mark::COLOURS).map(Self::Mark)).chain(colours)
    }

    pub fn name(self) -> String {
        match self {
            Self::Plain(Cell::Garbage) => "grey".into(),
            Self::Plain(Cell::Empty) => "erase".into(),
            Self::Plain(Cell::Piece(piece)) => piece.letter().into(),
            Self::Shape => "shape".into(),
            Self::Row => "row".into(),
            Self::Mark(colour) => format!("mark-{colour}"),
        }
    }
}

impl FromStr for Brush {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        Self::all().find(|brush| brush.name() == name).ok_or(())
    }
}

pub struct Painter {
    pub brush: Brush,
    /// What this stroke paints, which its first cell decides.
    paint: Option<Cell>,
    /// The latest cells of [`Brush::Shape`] that are in no piece yet.
    loose: Vec<Place>,
}

impl Painter {
    pub fn new(brush: Brush) -> Self {
        Self { brush, paint: None, loose: Vec::new() }
    }

    /// A stroke that starts on what the brush would paint erases instead.
    pub fn touch(&mut self, Node { page, details }: &mut Node, (x, y): Place) {
        if let Brush::Mark(colour) = self.brush {
            let mark = Mark { x: x as u8, y: y as u8, colour };
            let paint = self.paint.get_or_insert(if details.marks.contains(&mark) {
                Cell::Empty
            } else {
                Cell::Garbage
            });
            details.marks.retain(|other| (other.x, other.y) != (mark.x, mark.y));
            return details.marks.extend((*paint != Cell::Empty).then_some(mark));
        }
        let is_under_piece =
            |(column, row)| row == y as i8 && (column == x as i8 || self.brush == Brush::Row);
        if let Some(piece) =
            page.piece.take_if(|piece| piece.cells().into_iter().any(is_under_piece))
        {
            page.field.place(piece);
        }
        let row = &mut page.field.rows[y];
        let paint = *self.paint.get_or_insert(match self.brush {
            Brush::Plain(cell) if row[x] != cell => cell,
            Brush::Shape if row[x] == Cell::Empty => Cell::Garbage,
            Brush::Row if row.iter().filter(|&&cell| cell == Cell::Empty).count() > 1 => {
                Cell::Garbage
            }
            _ => Cell::Empty,
        });
        match self.brush {
            Brush::Row => (*row, row[x]) = ([paint; WIDTH], Cell::Empty),
            Brush::Shape if paint == Cell::Empty => {
                row[x] = paint;
                self.loose.retain(|&place| place != (x, y));
            }
            Brush::Shape if row[x] == Cell::Empty => {
                row[x] = paint;
                self.loose.push((x, y));
            }
            Brush::Shape | Brush::Mark(_) => {}
            Brush::Plain(_) => row[x] = paint,
        }
    }

    pub fn lift(&mut self, page: &mut Page) {
        self.paint = None;
        self.loose.retain(|&(x, y)| page.field.rows[y][x] == Cell::Garbage);
        if let Some(piece) = piece_shaped(&self.loose) {
            self.loose.iter().for_each(|&(x, y)| page.field.rows[y][x] = Cell::Piece(piece));
        }
        if self.loose.len() >= 4 {
            self.loose.clear();
        }
    }
}

/// The cells on the way between two points, which are in cells from the floor's left end.
pub fn places_between(from: (f32, f32), to: (f32, f32)) -> impl Iterator<Item = Place> {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let steps = (dx.abs().max(dy.abs()).min(ROWS as f32) * 2.0) as u8 + 1;
    let shares = (1..=steps).map(move |step| f32::from(step) / f32::from(steps));
    let points = shares.map(move |share| (from.0 + dx * share, from.1 + dy * share));
    let is_inside =
        |(x, y): &(f32, f32)| (0.0..WIDTH as f32).contains(x) && (0.0..ROWS as f32).contains(y);
    points.filter(is_inside).map(|(x, y)| (x as usize, y as usize))
}

fn piece_shaped(places: &[Place]) -> Option<Piece> {
    let drawn = <[Place; 4]>::try_from(places).ok()?.map(|(x, y)| (x as i8, y as i8));
    let from_first = |mut cells: [(i8, i8); 4]| {
        cells.sort_unstable();
        cells.map(|(x, y)| (x - cells[0].0, y - cells[0].1))
    };
    let fits = |piece: &Piece| {
        Rotation::ALL.iter().any(|&it| from_first(piece.cells(it)) == from_first(drawn))
    };
    Piece::ALL.into_iter().find(fits)
}
