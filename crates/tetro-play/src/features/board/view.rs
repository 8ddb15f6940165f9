//! What the board shows.

use super::BoardScreen;
use super::brush::Brush;
use super::engine::sketch;
use super::english as say;
use super::placing::TAPPING;
use crate::context::Context;
use crate::page::Page;
use crate::scene::{self, Figure, Picture, Slot, Style};
use crate::text::Text;
use crate::ui::{BoardTab, rules};
use tetro_core::{Piece, Seat};
use tetro_formats::fumen::Cell;
use tetro_study::{Node, Notes};

/// Of a line's forks, so many are listed, the nearest to the page on show first.
const LISTED_FORKS: usize = 4;

impl BoardScreen {
    pub(super) fn show_board(&self, page: &mut Page, context: &Context) {
        let (editor, title) = (self.shown(), &self.editor.study().title);
        let (depth, pages, incoming) =
            (editor.depth(), editor.line().len(), editor.node().details.incoming);
        let hand = self.supply().0;
        page.text("title", if title.is_empty() { say::analysis() } else { Text::verbatim(title) });
        page.text("page-of", say::page_number(depth + 1, pages));
        page.text("page-count", Text::verbatim(format!("{}/{pages}", depth + 1)));
        page.number("page", depth as u32, 0..=pages as u32 - 1);
        page.flag("has-tapped", editor.is_in_run(TAPPING));
        page.text("waiting", (incoming > 0).then(|| say::garbage_waits(incoming)));
        page.state("no-swap", !self.can_hold() || self.session.is_some());
        page.state("no-undo", !editor.can_undo());
        page.state("no-redo", !editor.can_redo());
        page.data("tab", self.tab);
        page.list("tabs", TABS, |row, (tab, name)| {
            row.data("id", tab);
            row.text("label", name());
            row.state("chosen", tab == self.tab);
        });
        let needs_piece = hand.is_none() && self.attempt.is_none();
        page.flag("needs-piece", needs_piece);
        page.list("pieces", Piece::ALL.into_iter().filter(|_| needs_piece), |row, piece| {
            row.data("id", piece);
            row.piece(piece);
        });
        let is_new = hand.is_some() && pages == 1;
        page.text(
            "how",
            match self.tab {
                _ if hand.is_some() && editor.chapter().situation(editor.node()).is_none() => {
                    let is_played = editor.node().details.progress.is_some();
                    Some(if is_played { say::topped_out() } else { say::no_room_on_board() })
                }
                BoardTab::Analyse if editor.is_in_run(TAPPING) => Some(say::tap_again()),
                BoardTab::Analyse if is_new && self.embed.is_some() => Some(say::tap_where()),
                BoardTab::Analyse if is_new => Some(say::tap_to_place()),
                _ => None,
            },
        );
        let has_attacks = editor.chapter().has_attacks();
        page.text(
            "from-here",
            if has_attacks { say::practise_in_peace() } else { say::practise_from_here() },
        );
        let link = self
            .embed
            .as_ref()
            .map(|it| format!("{}#{it}", context.host.address().unwrap_or_default()));
        page.data("embed", link.unwrap_or_default());
        let has_words = |node: &&Node| !Notes::of(&node.page).words.is_empty();
        page.flag("has-words", self.embed.is_some() && editor.nodes().iter().any(has_words));

        self.engine_for_reader().show(page, editor, context);
        self.sharing.show(page, editor, context);
        self.show_forks(page);
        self.show_exercise(page);
        self.show_tools(page);
        self.show_study(page, context);
    }

    pub(super) fn draw(&self, slot: Slot, aspect: f32, context: &Context) -> Picture {
        let (editor, appearance, (hand, supply)) =
            (self.shown(), &context.appearance(), self.supply());
        let mut picture = match (slot, &self.session) {
            (Slot::Hand, _) => return scene::hold(hand, true),
            (Slot::Hold, _) => return scene::hold(supply.hold, true),
            (Slot::Next, _) => return scene::next(&supply.next, aspect),
            (_, Some(session)) => {
                scene::well(session.game(), Seat::PLAYER, &session.motion, context.now, appearance)
            }
            (_, None) => scene::diagram(editor.node(), aspect, appearance),
        };
        picture
            .well
            .iter_mut()
            .for_each(|well| well.incoming = editor.node().details.incoming.into());
        let lines = self.engine_for_reader().lines(editor);
        let best = lines.first().filter(|_| matches!(self.tab, BoardTab::Analyse | BoardTab::Play));
        picture.figures.extend(best.map(|line| Figure::new(line[0].placement, Style::Suggested)));
        picture
    }

    fn show_forks(&self, page: &mut Page) {
        let editor = self.shown();
        let (tree, here) = (&editor.chapter().tree, editor.cursor().page);
        let mut forks = if self.attempt.is_none() { tree.forks(editor.line()) } else { Vec::new() };
        page.flag(
            "in-variation",
            forks.iter().any(|&it| it <= here && tree.alternatives(it)[0] != it),
        );
        // Whoever only reads a game or a guide has nothing of their own to delete.
        let is_own = self.saver.is_some() || editor.can_undo() || !forks.is_empty();
        page.flag(
            "can-prune",
            self.attempt.is_none() && is_own && (editor.line().len() > 1 || !forks.is_empty()),
        );
        forks.sort_by_key(|&fork| tree.depth(fork).abs_diff(editor.depth()));
        page.list("forks", forks.into_iter().take(LISTED_FORKS), |row, fork| {
            row.text("number", tree.depth(fork) + 1);
            row.list(
                "ways",
                tree.alternatives(fork).into_iter().enumerate(),
                |way, (rank, index)| {
                    let node = tree.node(index);
                    way.data("id", index);
                    way.state("chosen", index == fork);
                    let name = if rank == 0 { say::main_line() } else { say::variation(rank) };
                    way.text(
                        "label",
                        Text::dotted([
                            say::page_number(tree.depth(fork) + 1, editor.line().len()),
                            name,
                        ]),
                    );
                    node.page
                        .piece
                        .into_iter()
                        .for_each(|it| sketch(way, &node.page.field.to_stack().board(), it));
                },
            );
        });
    }

    fn show_tools(&self, page: &mut Page) {
        let Notes { hold, queue, words } = Notes::of(&self.shown().node().page);
        let letters = |pieces: &[Piece]| pieces.iter().map(|it| it.letter()).collect::<String>();
        page.list("brushes", Brush::all(), |row, brush| {
            row.data("id", brush.name());
            row.state("chosen", brush == self.painter.brush);
            row.text("label", brush_name(brush));
            row.text("caption", (!matches!(brush, Brush::Mark(_))).then(|| brush_name(brush)));
        });
        page.data("held", letters(hold.as_slice()));
        page.data("queue", letters(&queue));
        page.text("words", Text::verbatim(&words));
        page.data("comment", words);
    }

    fn show_study(&self, page: &mut Page, context: &Context) {
        let (study, chapter) = (self.editor.study(), self.editor.chapter());
        page.data("study-title", &study.title);
        page.data("chapter-title", &chapter.title);
        page.flag("has-chapters", study.chapters.len() > 1);
        page.flag("can-raise", self.editor.cursor().chapter > 0);
        page.list("chapters", (1_usize..).zip(&study.chapters), |option, (number, chapter)| {
            let title = (!chapter.title.is_empty())
                .then(|| Text::verbatim(format!("{number}. {}", chapter.title)));
            option.data("value", number - 1);
            option.text("label", title.unwrap_or_else(|| say::chapter_number(number)));
        });
        page.data("chapter", self.editor.cursor().chapter);
        page.number("is-exercise", chapter.goal.is_some().into(), 0..=1);
        page.flag("has-goal", chapter.goal.is_some());
        page.data("goal", chapter.goal.clone().unwrap_or_default());
        rules::show_menu(page, chapter.rules, context);
        let is_lost = context.storage.space.has_refused || context.is_stalled;
        page.text(
            "kept",
            self.saver.as_ref().map(|it| {
                if is_lost && !it.is_saved() { say::study_not_saved() } else { say::study_saved() }
            }),
        );
    }
}

const TABS: [(BoardTab, fn() -> Text); 5] = [
    (BoardTab::Analyse, say::analyse),
    (BoardTab::Play, say::play_tab),
    (BoardTab::Edit, say::edit),
    (BoardTab::Study, say::study),
    (BoardTab::Share, say::share),
];

fn brush_name(brush: Brush) -> Text {
    match brush {
        Brush::Plain(Cell::Garbage) => say::brush_grey(),
        Brush::Plain(Cell::Empty) => say::brush_erase(),
        Brush::Plain(Cell::Piece(piece)) => Text::verbatim(piece),
        Brush::Shape => say::brush_shape(),
        Brush::Row => say::brush_row(),
        Brush::Mark(colour) => [say::mark_green, say::mark_red, say::mark_blue, say::mark_yellow]
            [usize::from(colour)](),
    }
}
