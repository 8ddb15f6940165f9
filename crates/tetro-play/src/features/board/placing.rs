//! Playing a piece on the board: by tapping where it should go, or by steering it.

use super::BoardScreen;
use super::brush::Place;
use crate::context::Context;
use crate::ui::{BoardTab, Supply};
use std::cmp::Reverse;
use tetro_bot::{Move, Search, same_cells};
use tetro_core::{Event, Piece};
use tetro_study::{Chapter, Node};

/// The run of changes in which a tapped piece is moved about.
pub const TAPPING: &str = "tap";

impl BoardScreen {
    /// The piece in hand, and the others, after any hold that the player has made on this page.
    pub(super) fn supply(&self) -> (Option<Piece>, Supply) {
        let start = self.shown().node().start();
        let (mut queue, mut hold) = (start.queue.into_iter(), start.hold);
        let mut hand = queue.next();
        if self.is_holding() {
            hand = std::mem::replace(&mut hold, hand).or_else(|| queue.next());
        }
        (hand, Supply { hold, next: queue.collect() })
    }

    pub(super) fn can_hold(&self) -> bool {
        let (start, rules) = (self.shown().node().start(), &self.shown().chapter().rules);
        rules.hold && start.queue.len() + start.hold.as_slice().len() > 1
    }

    fn is_holding(&self) -> bool {
        self.can_hold()
            && self.session.as_ref().map_or(self.holds, |session| !session.game().can_hold())
    }

    /// Puts the piece in hand on a cell. Another tap moves it, and one on the piece itself tries the next
    /// way to cover that cell.
    pub(super) fn tap(&mut self, place: Place, context: &mut Context) {
        let (hand, hold) = (self.supply().0, self.is_holding());
        let tapped = self.shown().node().page.piece;
        let ways = ways_to_cover(place, hand, self.shown().chapter(), self.shown().node());
        let last = ways
            .iter()
            .position(|it| tapped.is_some_and(|tapped| same_cells(tapped, it.placement)));
        let Some(&step) = ways.get(last.map_or(0, |last| (last + 1) % ways.len())) else { return };
        if self.shown().is_in_run(TAPPING) {
            self.shown_mut().undo();
        }
        self.play(Some(TAPPING), context, |chapter, page| {
            chapter.play(page, Move { hold, ..step })
        });
    }

    /// Starts the piece afresh, if the player steers and the page has one.
    pub(super) fn deal(&mut self, context: &Context) {
        let (editor, motion) = (self.shown(), self.session.as_ref().map(|it| it.motion.clone()));
        let can_play = self.tab == BoardTab::Play && !self.is_attempt_over();
        let situation = editor.chapter().situation(editor.node()).filter(|_| can_play);
        self.session = situation.map(|_| {
            let mut session = context.solo_session(editor.chapter().practice(editor.node(), 0));
            (session.motion, session.bars_hold) = (motion.unwrap_or_default(), !self.can_hold());
            session
        });
    }

    pub(super) fn steer(&mut self, context: &mut Context) {
        let Some(session) = &mut self.session else { return };
        let events = context.play(session);
        let lock = events
            .iter()
            .find_map(|event| if let Event::Locked(lock) = event { Some(*lock) } else { None });
        if let Some(lock) = lock {
            self.play(None, context, |chapter, page| chapter.play(page, lock.into()) + 1);
            self.judge(context);
        }
        if lock.is_some() || self.session.as_ref().is_some_and(|it| it.game().ending().is_some()) {
            self.deal(context);
        }
    }
}

/// The moves of a piece that cover a cell, the engine's favourite first. If none does, those in its column.
fn ways_to_cover((x, y): Place, piece: Option<Piece>, chapter: &Chapter, node: &Node) -> Vec<Move> {
    let Some(situation) = chapter.situation(node) else { return Vec::new() };
    let distance = |step: &Move| {
        let cells = step.placement.cells().into_iter().filter(|cell| cell.0 == x as i8);
        cells.map(|cell| cell.1.abs_diff(y as i8)).min()
    };
    let mut moves = chapter.moves(node);
    moves.retain(|step| Some(step.placement.piece) == piece && distance(step).is_some());
    if moves.iter().any(|step| distance(step) == Some(0)) {
        moves.retain(|step| distance(step) == Some(0));
    }
    let value = |step| {
        Search::new(&situation, chapter.aim)
            .with_first_moves(&[step])
            .with_depth(1)
            .finished()
            .value()
    };
    moves.sort_by_cached_key(|&step| Reverse((value(step), step.spin)));
    let is_first = |&(index, step): &(usize, &Move)| {
        !moves[..index].iter().any(|it| same_cells(it.placement, step.placement))
    };
    moves.iter().enumerate().filter(is_first).map(|(_, &step)| step).collect()
}
