//! A chapter as an exercise: the reader looks for its main line.

use crate::chapter::Chapter;
use crate::node::Node;
use crate::notes::Notes;
use tetro_core::Board;

/// How an attempt at an exercise stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// So many pieces are still to be played.
    Going(usize),
    /// It has come to the author's board, with as much attack. The order of its pieces does not matter.
    Found,
    /// It has come to another.
    Missed,
}

impl Chapter {
    /// The first position alone, for the reader to play in. `None` unless there is a goal, and a move to find.
    pub fn attempt(&self) -> Option<Self> {
        let pieces: Vec<_> =
            self.solution().filter_map(|node| Some(node.page.piece?.piece)).collect();
        let first = self
            .tree
            .line_through(0)
            .into_iter()
            .find(|&it| self.tree.node(it).page.piece.is_some());
        let mut attempt = self.starting_at(first.filter(|_| self.goal.is_some())?);
        let Node { page, details } = attempt.tree.node_mut(0);
        // The author may have chosen each piece as its turn came.
        Notes::change(page, |notes| {
            if details.progress.is_none()
                && notes.queue.len() + notes.hold.as_slice().len() < pieces.len()
            {
                (notes.hold, notes.queue) = (None, pieces);
            }
        });
        Some(attempt)
    }

    /// How an attempt stands once it has played these pages.
    pub fn standing(&self, played: &[&Node]) -> Standing {
        let solution: Vec<_> = self.solution().collect();
        if played.len() < solution.len() {
            return Standing::Going(solution.len() - played.len());
        }
        let [(board, attack), (wanted, least)] =
            [&played[..solution.len()], &solution].map(|it| self.result(it));
        if board == wanted && attack >= least { Standing::Found } else { Standing::Missed }
    }

    /// What the author wrote of a move, in any line.
    pub fn words_on(&self, played: &Node) -> String {
        let same =
            self.tree.list().find(|(_, node)| node.page.piece.is_some() && node.plays_as(played));
        same.map(|(_, node)| Notes::of(&node.page).words).unwrap_or_default()
    }

    /// What the author wrote on the page after the solution's last move.
    pub fn closing_words(&self) -> String {
        let last = self.tree.line_through(0).pop().map(|index| &self.tree.node(index).page);
        last.filter(|page| page.piece.is_none())
            .map(|page| Notes::of(page).words)
            .unwrap_or_default()
    }

    fn solution(&self) -> impl Iterator<Item = &Node> {
        let line = self.tree.line_through(0).into_iter().map(|index| self.tree.node(index));
        line.filter(|node| node.page.piece.is_some())
    }

    /// The last board of some pages, and all their attack.
    fn result(&self, pages: &[&Node]) -> (Board, u32) {
        let afters = pages.iter().filter_map(|node| Some(self.after(node, node.played()?)));
        afters.fold(Default::default(), |(_, attack), (node, outcome)| {
            (node.page.field.to_stack().board(), attack.saturating_add(outcome.attack))
        })
    }
}
