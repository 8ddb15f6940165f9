//! A game as a chapter.

use crate::chapter::{Chapter, Supply, Turn};
use crate::node::{Details, Node, Progress};
use crate::notes::Notes;
use crate::tree::Tree;
use tetro_bot::Aim;
use tetro_core::{Event, Game, Lock, Piece, Playhead, Replay, Seat, Setup, Start};
use tetro_formats::fumen::{Field, Page, ROWS};

/// Of a longer game, a chapter has so many pieces.
const MOST_PIECES: usize = 6000;
/// A variation is dealt at least so many pieces beyond the game's last.
const FURTHER_PIECES: usize = 100;

/// A page as its piece appeared. Its queue is filled in at the end, when every piece is known.
#[derive(Clone)]
struct Draft {
    node: Node,
    hold: Option<Piece>,
    /// The pieces that had left the queue.
    taken: usize,
}

struct Reader<'a> {
    setup: &'a Setup,
    /// The first piece that gets a page.
    first: usize,
    drafts: Vec<Draft>,
    supply: Supply,
}

impl Chapter {
    /// A page for each of the first seat's pieces that was not undone, and one for the end. It comes with
    /// the page of the piece with this index, or of the last before it that can be played.
    /// With `is_finite`, no piece is dealt beyond the queue that the game started with.
    pub fn of_replay(replay: &Replay, piece: usize, is_finite: bool) -> (Self, usize) {
        let (setup, first) = (replay.setup(), piece.saturating_sub(MOST_PIECES / 2));
        let mut reader = Reader { setup, first, drafts: Vec::new(), supply: Supply::default() };
        reader.read(replay);
        if is_finite {
            reader.supply.pieces.clone_from(&setup.start.queue);
        }
        let Reader { drafts, supply, .. } = reader;
        let last = drafts.len().saturating_sub(1);
        let shown = 1 + usize::from(setup.ruleset.previews);
        let tree = Tree::of_line(drafts.into_iter().map(|Draft { mut node, hold, taken }| {
            let queue = supply.pieces.iter().skip(taken).take(shown).copied().collect();
            Notes::change(&mut node.page, |notes| (notes.hold, notes.queue) = (hold, queue));
            node
        }));
        let (mut rules, aim) = (setup.ruleset, Aim::of(setup.mode));
        // A rising floor cannot be cancelled, whatever the rule set says.
        rules.cancelling = setup.rules().set.cancelling;
        let chapter = Self { rules, aim, tree, supply: supply.into(), ..Self::default() };
        let mut pages = (0..=last.min(piece - first)).rev();
        let page = pages.find(|&it| chapter.situation(chapter.tree.node(it)).is_some());
        (chapter, page.unwrap_or(0))
    }
}

impl Reader<'_> {
    fn read(&mut self, replay: &Replay) {
        let mut playhead = Playhead::new(replay.clone());
        let mut open = self.draft(playhead.run().player());
        loop {
            let before = playhead.run().player();
            let (waiting, in_flight) = (before.incoming(), before.in_flight());
            let Some((_, events)) = playhead.tick(u32::MAX) else { break };
            let game = playhead.run().player();
            let own = events.into_iter().filter(|&(seat, _)| seat == Seat::PLAYER).map(|it| it.1);
            let own: Vec<_> = own.collect();
            let risen =
                own.iter().map(|it| if let Event::Rose(rows) = it { *rows } else { 0 }).sum();
            self.note_holes(game, risen);
            for event in own {
                match event {
                    Event::Locked(lock) => {
                        // Where nothing was cleared, what rose tells exactly what had landed.
                        let is_told =
                            lock.clear.rows == 0 && risen < game.rules().set.garbage_cap.into();
                        let in_flight =
                            if is_told { waiting.saturating_sub(risen) } else { in_flight };
                        self.close(open, lock, (waiting, in_flight), game.clock());
                    }
                    Event::Rose(_) if game.can_hold() || !game.rules().set.hold => {}
                    Event::Restored => {}
                    _ => continue,
                }
                open = self.draft(game);
            }
        }
        let game = playhead.run().player();
        open.node.details.incoming = rows(game.incoming());
        self.keep(open);
        if self.setup.origin.is_none() {
            self.deal_further();
        }
        if self.supply.turns.iter().all(|turn| turn.arrived == 0) {
            self.supply.turns.clear();
        }
    }

    fn draft(&mut self, game: &Game) -> Draft {
        let Start { stack, hold, mut queue, streak, .. } = game.to_start();
        let stats = game.stats();
        let taken = self.taken(game);
        queue.truncate(1 + game.previews().len());
        if game.ending().is_none() {
            self.supply.pieces.truncate(taken);
            self.supply.pieces.extend(&queue);
        }
        let (dealt, risen) = ((taken + queue.len()) as u32, self.supply.holes.len() as u32);
        let progress = Some(Progress { placed: stats.placed, dealt, risen, sent: stats.sent });
        let (chain, incoming) = (game.position().chain, rows(game.incoming()));
        let details = Details { streak, chain, incoming, progress, ..Details::default() };
        let page = Page { field: Field::from_stack(&stack), ..Page::default() };
        Draft { node: Node { page, details }, hold, taken }
    }

    fn taken(&self, game: &Game) -> usize {
        game.stats().placed as usize
            + usize::from(game.hold().is_some() && self.setup.start.hold.is_none())
    }

    fn close(
        &mut self,
        mut draft: Draft,
        lock: Lock,
        (waiting, in_flight): (u32, u32),
        clock: u32,
    ) {
        let Node { page, details } = &mut draft.node;
        let arrived = rows(waiting).saturating_sub(details.incoming);
        self.supply.turns.truncate(placed(details));
        self.supply.turns.push(Turn { arrived, in_flight: rows(in_flight), clock });
        let is_inside = lock.placement.cells().iter().all(|&(_, y)| (y as usize) < ROWS);
        (page.piece, details.spin) = (is_inside.then_some(lock.placement), lock.clear.spin);
        details.incoming = rows(waiting);
        self.keep(draft);
    }

    /// Pages that were undone stay until another takes their place, since they may be redone.
    fn keep(&mut self, draft: Draft) {
        let index = placed(&draft.node.details).checked_sub(self.first);
        self.drafts.truncate(index.unwrap_or(0));
        self.drafts.extend(index.filter(|&it| it <= MOST_PIECES).map(|_| draft));
    }

    fn note_holes(&mut self, game: &Game, risen: u32) {
        let rows = game.stack().rows().iter().take(risen as usize).rev();
        let holes = rows.map(|row| row.iter().position(Option::is_none).unwrap_or(0) as u8);
        self.supply.holes.extend(holes);
    }

    /// A game of Tetro's has a seed, which deals on where the game has ended.
    fn deal_further(&mut self) {
        let pieces = &mut self.supply.pieces;
        let end = pieces.len().min(self.first + MOST_PIECES) + FURTHER_PIECES;
        *pieces = self.setup.pieces().take(end).collect();
    }
}

fn placed(details: &Details) -> usize {
    details.progress.map_or(0, |it| it.placed as usize)
}

fn rows(count: u32) -> u8 {
    count.try_into().unwrap_or(u8::MAX)
}
