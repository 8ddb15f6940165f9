//! One page, and how it leads to the next.

use super::field::Field;
use super::quiz::Quiz;
use tetro_core::{Placement, Start};

/// The most pages that are read or written.
pub const MAX_PAGES: usize = 10_000;

/// One page of a fumen. The default is an empty one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// The cells, without the piece.
    pub field: Field,
    /// The piece drawn over them.
    pub piece: Option<Placement>,
    /// Plain text, which may be a [`Quiz`].
    pub comment: String,
    /// The piece locks and full rows go before the next page. Without this, nothing changes.
    pub lock: bool,
    /// After the lock, the garbage row rises.
    pub rise: bool,
    /// After that, the field is mirrored.
    pub mirror: bool,
    /// On the first page: other editors show the usual colours, not those of the arcade.
    pub usual_colours: bool,
}

impl Default for Page {
    fn default() -> Self {
        let (field, comment) = Default::default();
        let (lock, usual_colours) = (true, true);
        Self { field, piece: None, comment, lock, rise: false, mirror: false, usual_colours }
    }
}

impl Page {
    /// A position, with any hold and queue as a quiz. Rows above the field are left out.
    pub fn from_start(start: &Start) -> Self {
        let quiz = Quiz { hold: start.hold, queue: start.queue.clone(), rest: String::new() };
        let comment = if quiz == Quiz::default() { String::new() } else { quiz.to_string() };
        Self { field: Field::from_stack(&start.stack), comment, ..Self::default() }
    }

    /// The position to play from. A quiz gives the hold and the queue, up to [`Start::MAX_QUEUE`];
    /// without one, the page's piece is dealt first. Full rows are kept, and go when play begins.
    pub fn to_start(&self) -> Start {
        let mut start = Start::default();
        start.stack = self.field.to_stack();
        if let Some(quiz) = Quiz::parse(&self.comment) {
            (start.hold, start.queue) = (quiz.hold, quiz.queue);
            start.queue.truncate(Start::MAX_QUEUE);
        }
        if start.queue.is_empty() && start.hold.is_none() {
            start.queue.extend(self.piece.map(|placement| placement.piece));
        }
        start
    }

    /// The page that comes next if nothing is drawn on it: this one after its lock, rise and
    /// mirror, with the same comment or the quiz moved on.
    pub fn following(&self) -> Self {
        let mut field = self.field.clone();
        let locked = self.piece.filter(|_| self.lock);
        if let Some(placement) = locked {
            field.place(placement);
        }
        if self.lock {
            field.remove_full_rows();
            if self.rise {
                field.rise();
            }
            if self.mirror {
                field.mirror();
            }
        }
        let comment = match Quiz::parse(&self.comment) {
            Some(quiz) => quiz.comment_after(locked.map(|placement| placement.piece)),
            None => self.comment.clone(),
        };
        Self { field, comment, ..Self::default() }
    }
}
