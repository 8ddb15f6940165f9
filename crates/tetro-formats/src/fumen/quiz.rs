//! The hold and the queue, as the comment `#Q=[hold](current)next;more`.

use std::fmt;
use tetro_core::Piece;

/// A comment that gives the hold and the queue. It displays as that comment.
///
/// ```
/// # use tetro_core::Piece;
/// # use tetro_formats::fumen::Quiz;
/// let mut quiz = Quiz::parse("#Q=[ ](T) I O;Clear it").unwrap();
/// assert_eq!((quiz.hold, quiz.queue.len(), &*quiz.rest), (None, 3, ";Clear it"));
/// quiz.hold = Some(Piece::L);
/// assert_eq!(quiz.to_string(), "#Q=[L](T)IO;Clear it");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Quiz {
    /// The held piece.
    pub hold: Option<Piece>,
    /// The current piece, then those that follow.
    pub queue: Vec<Piece>,
    /// The text after the queue. What follows a `;` becomes the comment once the pieces are used
    /// up.
    pub rest: String,
}

impl Quiz {
    /// Reads a comment, whatever its spaces and case. `None` if it is not a quiz.
    pub fn parse(comment: &str) -> Option<Self> {
        let (hold, text) = pieces_after('[', comment.strip_prefix("#Q=")?)?;
        let (between, text) = pieces_after(']', text)?;
        let (current, text) = pieces_after('(', text)?;
        let (next, rest) = pieces_after(')', text)?;
        (hold.len() <= 1 && between.is_empty() && current.len() <= 1).then(|| Self {
            hold: hold.first().copied(),
            queue: [current, next].concat(),
            rest: rest.into(),
        })
    }

    /// Uses up a piece, through the hold if need be. One that is not within reach changes nothing.
    fn play(&mut self, piece: Piece) {
        match (self.hold, &self.queue[..]) {
            (_, &[current, ..]) if current == piece => drop(self.queue.remove(0)),
            (Some(held), []) if held == piece => self.hold = None,
            (Some(held), _) if held == piece => self.hold = Some(self.queue.remove(0)),
            (None, &[current, next, ..]) if next == piece => {
                self.hold = Some(current);
                self.queue.drain(..2);
            }
            _ => {}
        }
    }

    /// The next page's comment, after this page has locked a piece or none.
    pub(super) fn comment_after(mut self, locked: Option<Piece>) -> String {
        if let Some(piece) = locked {
            self.play(piece);
        }
        if self.queue.is_empty() {
            self.queue.extend(self.hold.take());
        }
        // The reference codec drops them from the whole comment.
        self.rest.retain(|letter| !letter.is_whitespace());
        if self.queue.is_empty() {
            self.rest.strip_prefix(';').unwrap_or(&self.rest).into()
        } else {
            self.to_string()
        }
    }
}

/// The pieces that follow `mark`, and the text after them.
fn pieces_after(mark: char, text: &str) -> Option<(Vec<Piece>, &str)> {
    let text = text.trim_start().strip_prefix(mark)?;
    let rest =
        text.trim_start_matches(|c: char| c.is_whitespace() || Piece::from_letter(c).is_some());
    let letters = &text[..text.len() - rest.len()];
    Some((letters.chars().filter_map(Piece::from_letter).collect(), rest))
}

impl fmt::Display for Quiz {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = |pieces: &[Piece]| pieces.iter().map(|it| it.letter()).collect::<String>();
        let (current, next) = self.queue.split_at(self.queue.len().min(1));
        let [hold, current, next] = [self.hold.as_slice(), current, next].map(spell);
        write!(f, "#Q=[{hold}]({current}){next}{}", self.rest)
    }
}
