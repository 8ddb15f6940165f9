//! One page of a chapter.

use serde::{Deserialize, Serialize};
use tetro_bot::{Move, same_cells};
use tetro_core::{Spin, Start};
use tetro_formats::fumen::Page;

/// A position, and any piece that is played in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    /// The cells, the piece, and the [`Notes`](crate::Notes).
    pub page: Page,
    /// What a fumen has no place for.
    pub details: Details,
}

/// A study's code holds these fields in this order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    /// What the piece scores.
    pub spin: Spin,
    /// As in a position.
    pub streak: u8,
    pub chain: u8,
    /// The rows of garbage that wait while the piece is placed.
    pub incoming: u8,
    pub marks: Vec<Mark>,
    /// In a chapter that was made of a game.
    pub progress: Option<Progress>,
}

/// How much of a game's pieces and garbage has come by a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub placed: u32,
    /// The pieces that have been shown, the previews included.
    pub dealt: u32,
    pub risen: u32,
    pub sent: u32,
}

/// A coloured mark on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Mark {
    pub x: u8,
    pub y: u8,
    /// Under [`Mark::COLOURS`].
    pub colour: u8,
}

impl Mark {
    /// Green, red, blue and yellow.
    pub const COLOURS: u8 = 4;
}

impl Node {
    /// The position to play from. The last piece comes out of hold by itself.
    pub fn start(&self) -> Start {
        let mut start = self.page.to_start();
        (start.streak, start.chain) = (self.details.streak, self.details.chain);
        if start.queue.is_empty() {
            start.queue.extend(start.hold.take());
        }
        start
    }

    /// The move that the page shows.
    pub fn played(&self) -> Option<Move> {
        self.page.piece.map(|placement| Move { placement, spin: self.details.spin, hold: false })
    }

    /// Whether two pages have the same piece in the same place, on cells that are filled alike.
    pub fn plays_as(&self, other: &Self) -> bool {
        let [board, others] = [self, other].map(|it| it.page.field.to_stack().board());
        let pieces = self.page.piece.zip(other.page.piece);
        pieces.is_some_and(|(a, b)| a.piece == b.piece && same_cells(a, b)) && board == others
    }
}

impl From<Page> for Node {
    fn from(page: Page) -> Self {
        Self { page, details: Details::default() }
    }
}
