//! Changes to every cell of a page.

use tetro_coach::twin;
use tetro_core::WIDTH;
use tetro_formats::fumen::{Cell, Page};
use tetro_study::{Node, Notes};

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Reshape {
    Left,
    Right,
    Up,
    Down,
    Mirror,
    Clear,
}

impl Reshape {
    /// The page's piece becomes part of its field, and its marks go. What leaves by a side comes back at the other.
    pub fn apply(self, Node { page, details }: &mut Node) {
        details.marks.clear();
        if let Some(piece) = page.piece.take() {
            page.field.place(piece);
        }
        let rows = &mut page.field.rows;
        match self {
            Self::Left => rows.iter_mut().for_each(|row| row.rotate_left(1)),
            Self::Right => rows.iter_mut().for_each(|row| row.rotate_right(1)),
            Self::Up => page.field.rise(),
            Self::Down => {
                rows[0] = [Cell::Empty; WIDTH];
                rows.rotate_left(1);
            }
            Self::Mirror => mirror(page),
            Self::Clear => page.field = Default::default(),
        }
    }
}

/// In a mirror an S is a Z and a J is an L, in the queue too.
fn mirror(page: &mut Page) {
    page.field.mirror();
    for cell in page.field.rows.as_flattened_mut() {
        if let Cell::Piece(piece) = cell {
            *piece = twin(*piece);
        }
    }
    Notes::change(page, |notes| {
        notes.hold.iter_mut().chain(&mut notes.queue).for_each(|it| *it = twin(*it))
    });
}
