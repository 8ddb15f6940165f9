//! A chapter, and playing moves in it.

use crate::node::{Details, Node, Progress};
use crate::notes::Notes;
use crate::tree::Tree;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tetro_bot::{Aim, Move, Situation};
use tetro_core::{Clear, Game, Mode, Piece, Position, Ruleset, Setup, Start, WIDTH};
use tetro_formats::fumen::{Cell, Field, Page, ROWS};

/// The engine is shown enough of a long queue for a perfect clear of four rows.
const MOST_PREVIEWS: usize = 10;

/// A tree of pages, under one set of rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// It may be empty.
    pub title: String,
    /// The author's words, if the reader is to find the main line.
    pub goal: Option<String>,
    /// How pieces turn and attack.
    pub rules: Ruleset,
    /// What the engine plays for.
    pub aim: Aim,
    /// The pages.
    pub tree: Tree,
    pub(crate) supply: Rc<Supply>,
}

/// What a recorded game gave its player, which every variation is given too.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Supply {
    pub pieces: Vec<Piece>,
    /// Of the rows of garbage, as they rose.
    pub holes: Vec<u8>,
    /// By piece. It is empty in a game without garbage.
    pub turns: Vec<Turn>,
}

/// The opponent's part in one piece of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// The rows that came while it was placed.
    pub arrived: u8,
    /// Of those that waited, the rows that could not rise yet.
    pub in_flight: u8,
    /// When it locked.
    pub clock: u32,
}

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Outcome {
    pub clear: Clear,
    /// Before any cancelling.
    pub attack: u32,
    /// Rows of garbage.
    pub risen: u8,
}

impl Default for Chapter {
    fn default() -> Self {
        let (title, goal, rules, tree, supply) = Default::default();
        Self { title, goal, rules, aim: Aim::Attack, tree, supply }
    }
}

impl Chapter {
    /// A fumen, as the main line.
    pub fn of_pages(pages: impl IntoIterator<Item = Page>) -> Self {
        Self { tree: Tree::of_line(pages.into_iter().map(Node::from)), ..Self::default() }
    }

    /// A chapter that starts with one of this one's positions, and goes on with the same pieces and garbage.
    pub fn starting_at(&self, index: usize) -> Self {
        let tree = Tree::of_line([bare(self.tree.node(index))]);
        Self { title: String::new(), goal: None, tree, supply: self.supply.clone(), ..*self }
    }

    /// A chapter with these rules and nothing else.
    pub fn emptied(&self) -> Self {
        Self { rules: self.rules, ..Self::default() }
    }

    /// Takes back a page's move and all that follows from it, and returns the page to go to. Where the move
    /// has no alternative, its position stays.
    pub fn prune(&mut self, index: usize) -> usize {
        if self.tree.alternatives(index).len() == 1 && self.tree.node(index).page.piece.is_some() {
            self.tree.add_alternative(index, bare(self.tree.node(index)));
        }
        self.tree.remove_branch(index)
    }

    /// Whether it is of a game in which garbage came.
    pub fn has_attacks(&self) -> bool {
        !self.supply.turns.is_empty()
    }

    /// The position of a page, with all the pieces that its game went on to deal.
    pub fn practice_start(&self, node: &Node) -> Start {
        let (mut start, dealt) =
            (node.start(), node.details.progress.unwrap_or(PAST_THE_END).dealt);
        start.queue.extend(self.supply.pieces.iter().skip(dealt as usize));
        start.queue.truncate(Start::MAX_QUEUE / 2);
        start
    }

    /// Practice from a page, with the pieces that it shows.
    pub fn practice(&self, node: &Node, seed: u64) -> Setup {
        let mut setup = Setup::new(Mode::Practice, seed);
        (setup.ruleset, setup.start) = (self.rules, node.start());
        setup
    }

    /// What a player sees at a page. `None` if it names no piece, or has no room for it.
    pub fn situation(&self, node: &Node) -> Option<Situation> {
        let setup = self.practice(node, 0);
        let previews = setup.start.queue.split_first()?.1.iter().take(MOST_PREVIEWS);
        let seen = Situation::of(&Game::from_start(setup.rules(), 0, &setup.start))?;
        Some(Situation {
            previews: previews.copied().collect(),
            incoming: node.details.incoming.into(),
            ..seen
        })
    }

    /// Every move at a page that a page can show.
    pub fn moves(&self, node: &Node) -> Vec<Move> {
        let mut moves = self.situation(node).map(|it| it.moves()).unwrap_or_default();
        moves.retain(is_inside);
        moves
    }

    /// Plays a move at a page, and returns the page that shows it. A move that the tree has already is
    /// only found. Any other goes on an empty last page, or else starts a variation.
    pub fn play(&mut self, index: usize, step: Move) -> usize {
        let here = self.tree.node(index);
        let is_open = here.page.piece.is_none() && self.tree.next(index).is_none();
        let mut node = if is_open { here.clone() } else { bare(here) };
        node.page.field.remove_full_rows();
        (node.page.piece, node.page.lock, node.details.spin) =
            (Some(step.placement), true, step.spin);

        let (after, _) = self.after(&node, step);
        let known = self
            .tree
            .alternatives(index)
            .into_iter()
            .find(|&it| self.tree.node(it).plays_as(&node));
        let shown = match known {
            Some(known) => known,
            None if is_open => {
                *self.tree.node_mut(index) = node;
                index
            }
            None => self.tree.add_alternative(index, node),
        };
        if self.tree.next(shown).is_none() {
            self.tree.insert_after(shown, after);
        }
        shown
    }

    /// Plays one of the engine's lines, and returns the page of its first move.
    pub fn play_line(&mut self, index: usize, line: &[Move]) -> usize {
        let mut pages: Vec<usize> = Vec::new();
        for (step, _) in self.try_line(self.tree.node(index), line) {
            pages.push(self.play(pages.last().map_or(index, |page| page + 1), step));
        }
        pages.first().copied().unwrap_or(index)
    }

    /// What would come of such a line. The engine leaves out garbage that rises on the way, so each move
    /// is lifted by it. The line stops where a move no longer fits.
    pub fn try_line(&self, node: &Node, line: &[Move]) -> Vec<(Move, Outcome)> {
        let (mut node, mut lift) = (node.clone(), 0_i8);
        let try_move = |step: &Move| {
            let step = Move { placement: step.placement.shifted(0, lift), ..*step };
            if !is_inside(&step) || !self.situation(&node)?.position.board.fits(step.placement) {
                return None;
            }
            let outcome;
            (node, outcome) = self.after(&node, step);
            lift = lift.saturating_add_unsigned(outcome.risen);
            Some((step, outcome))
        };
        line.iter().map_while(try_move).collect()
    }

    /// The position after a move at a page.
    pub fn after(&self, node: &Node, step: Move) -> (Node, Outcome) {
        let (mut field, Details { streak, chain, incoming, progress, .. }) =
            (node.page.field.clone(), &node.details);
        field.remove_full_rows();
        let mut position = Position::under(self.rules.placing(), field.to_stack().board());
        (position.streak, position.chain) = (*streak, *chain);
        let mut clear = position.lock(step.placement, step.spin);
        field.place(step.placement);
        clear.dug = field
            .rows
            .iter()
            .any(|row| row.contains(&Cell::Garbage) && !row.contains(&Cell::Empty));
        field.remove_full_rows();

        let (supply, so_far) = (&self.supply, progress.unwrap_or(PAST_THE_END));
        let placed = so_far.placed.saturating_add(1);
        let [turn, next_turn] = [so_far.placed, placed]
            .map(|it| supply.turns.get(it as usize).copied().unwrap_or_default());
        let attack = self.rules.attack(clear, turn.clock);
        let (mut waiting, mut sent) = (*incoming, so_far.sent);
        for rows in attack.parts() {
            let cancelled = self.rules.cancelled(rows, waiting.into(), placed, sent);
            (waiting, sent) =
                (waiting - cancelled as u8, sent.saturating_add(rows.saturating_sub(cancelled)));
        }
        let landed = waiting.saturating_sub(turn.in_flight);
        let risen = if clear.rows == 0 { landed.min(self.rules.garbage_cap) } else { 0 };
        supply.raise(&mut field, so_far.risen, risen);

        let mut page = Page { field, ..Page::default() };
        let (hold, mut queue, used) = pieces_after(node, step);
        queue.extend(supply.pieces.iter().skip(so_far.dealt as usize).take(used.into()));
        Notes::change(&mut page, |notes| (notes.hold, notes.queue) = (hold, queue));
        let (dealt, all_risen) =
            (so_far.dealt.saturating_add(used.into()), so_far.risen.saturating_add(risen.into()));
        let details = Details {
            streak: position.streak,
            chain: position.chain,
            incoming: (waiting - risen).saturating_add(next_turn.arrived),
            progress: progress.map(|_| Progress { placed, dealt, risen: all_risen, sent }),
            ..Details::default()
        };
        (Node { page, details }, Outcome { clear, attack: attack.total(), risen })
    }
}

/// A page that is of no game is given nothing by one.
const PAST_THE_END: Progress =
    Progress { placed: u32::MAX, dealt: u32::MAX, risen: u32::MAX, sent: 0 };

impl Supply {
    /// Raises rows after so many others. Those that never rose in the game share a hole that is made up.
    fn raise(&self, field: &mut Field, before: u32, rows: u8) {
        let real = self.holes.iter().skip(before as usize).copied();
        for hole in real.chain(std::iter::repeat(before as u8)).take(rows.into()) {
            field.below = [Cell::Garbage; WIDTH];
            field.below[usize::from(hole) % WIDTH] = Cell::Empty;
            field.rise();
        }
    }
}

/// A page's position alone: no piece, no words and no marks.
fn bare(node: &Node) -> Node {
    let page = Page { field: node.page.field.clone(), ..Page::from_start(&node.start()) };
    Node { page, details: Details { spin: Default::default(), marks: Vec::new(), ..node.details } }
}

fn is_inside(step: &Move) -> bool {
    step.placement.cells().iter().all(|&(_, y)| (y as usize) < ROWS)
}

/// The hold and the queue after a move, and how many pieces have left the queue.
fn pieces_after(node: &Node, step: Move) -> (Option<Piece>, Vec<Piece>, u8) {
    let start = node.start();
    let (mut queue, mut hold, mut used) = (start.queue.into_iter(), start.hold, 1);
    if let Some(first) = queue.next()
        && (step.hold || first != step.placement.piece)
        && hold.replace(first).is_none()
    {
        queue.next();
        used = 2;
    }
    (hold, queue.collect(), used)
}
