//! The hold, the queue and the words that a page's comment holds.

use tetro_core::Piece;
use tetro_formats::fumen::{Page, Quiz};

/// A page's comment, taken apart.
#[derive(Default)]
pub struct Notes {
    /// The held piece.
    pub hold: Option<Piece>,
    /// The piece in play, and those that follow.
    pub queue: Vec<Piece>,
    /// The rest of the comment.
    pub words: String,
}

impl Notes {
    /// Those of a page.
    pub fn of(page: &Page) -> Self {
        match Quiz::parse(&page.comment) {
            Some(Quiz { hold, queue, rest }) => {
                Self { hold, queue, words: rest.strip_prefix(';').unwrap_or(&rest).into() }
            }
            None => Self { words: page.comment.clone(), ..Self::default() },
        }
    }

    /// Changes a page's, and writes them back as its comment.
    pub fn change(page: &mut Page, change: impl FnOnce(&mut Self)) {
        let mut notes = Self::of(page);
        change(&mut notes);
        let Self { hold, queue, words } = notes;
        page.comment = match hold.is_none() && queue.is_empty() {
            true => words,
            false if words.is_empty() => Quiz { hold, queue, rest: words }.to_string(),
            false => Quiz { hold, queue, rest: format!(";{words}") }.to_string(),
        };
    }
}

/// The page that follows by the format's rules, but with the spaces in its words kept.
pub fn page_after(page: &Page) -> Page {
    let (mut next, words) = (page.following(), Notes::of(page).words);
    // Words that are a further queue take the place of the first, once that is used up.
    if Quiz::parse(&words).is_none() {
        Notes::change(&mut next, |notes| notes.words = words);
    }
    next
}

#[test]
fn a_further_queue_is_dealt_once() {
    let piece = Some(tetro_core::Placement::spawn(Piece::T));
    let page = Page { comment: "#Q=[](T);#Q=[](I)O".into(), piece, ..Page::default() };
    assert_eq!(page_after(&page).comment, "#Q=[](I)O");
}
