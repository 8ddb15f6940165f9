//! The engine's lines for the page on show. They come at once, and then deepen.

use super::editor::Editor;
use super::english as say;
use crate::context::Context;
use crate::page::Page;
use crate::text::Text;
use crate::thinking::Job;
use tetro_bot::{Lines, LinesRequest, Move};
use tetro_coach::Grade;
use tetro_core::{Board, Placement};

const LINES: usize = 3;
/// The rows of a line's small picture.
const SKETCH_ROWS: i8 = 6;

pub struct Engine {
    pub is_on: bool,
    /// The page is hidden, or the player is in another window.
    pub is_unseen: bool,
    /// The latest answer, which may be for another page.
    found: Option<(LinesRequest, Lines)>,
}

impl Engine {
    pub const OFF: Self = Self { is_on: false, is_unseen: false, found: None };
    pub fn job(&self, editor: &Editor) -> Option<Job> {
        let effort = self.found_for(editor).map_or(0, |(request, _)| request.effort + 1);
        let is_wanted = self.is_on && !self.is_unseen && effort <= LinesRequest::MOST_EFFORT;
        is_wanted.then(|| request(editor, effort))?.map(Job::Lines)
    }

    pub fn take(&mut self, request: LinesRequest, lines: Lines) {
        self.found = Some((request, lines));
    }

    /// The ranked lines, and then any perfect clear.
    pub fn lines(&self, editor: &Editor) -> Vec<&[Move]> {
        let Some((_, lines)) = self.found_for(editor) else { return Vec::new() };
        lines
            .ranked
            .iter()
            .map(|(_, line)| line)
            .chain(&lines.perfect_clear)
            .map(Vec::as_slice)
            .collect()
    }

    pub fn show(&self, page: &mut Page, editor: &Editor, context: &Context) {
        let (chapter, node, lines) = (editor.chapter(), editor.node(), self.lines(editor));
        let ranked = self.found_for(editor).map_or(&[][..], |(_, lines)| &lines.ranked);
        page.state("engine", self.is_on);
        page.flag("deepens", self.job(editor).is_some() && !context.is_stalled);
        page.flag("has-engine", self.is_on && request(editor, 0).is_some());
        page.list("engine-lines", lines.into_iter().enumerate(), |row, (index, line)| {
            let outcomes = chapter.try_line(node, line);
            let attack: u32 = outcomes.iter().map(|(_, it)| it.attack).sum();
            let cleared: u32 = outcomes.iter().map(|(_, it)| u32::from(it.clear.rows)).sum();
            let letters: String = line.iter().map(|it| it.placement.piece.letter()).collect();
            row.data("id", index);
            row.text(
                "name",
                if index < ranked.len() {
                    Text::verbatim(format!("{}. {letters}", index + 1))
                } else {
                    say::perfect_clear()
                },
            );
            row.text("worth", worth(ranked, index));
            row.text("sends", (attack > 0).then(|| say::line_sends(attack)));
            row.text("clears", if cleared > 0 { say::lines(cleared) } else { say::line_stacks() });
            sketch(row, &node.start().stack.board(), line[0].placement);
        });
    }

    fn found_for(&self, editor: &Editor) -> Option<&(LinesRequest, Lines)> {
        self.found.as_ref().filter(|(asked, _)| {
            self.is_on && request(editor, asked.effort).as_ref() == Some(asked)
        })
    }
}

/// How a ranked line compares with the first.
fn worth(ranked: &[(i32, Vec<Move>)], index: usize) -> Option<Text> {
    let loss = ranked.get(index)?.0.abs_diff(ranked[0].0);
    Some(match Grade::of(loss) {
        _ if index == 0 => say::grade_best(),
        Grade::Best | Grade::Good => say::line_as_good(),
        Grade::Inaccuracy | Grade::Mistake => say::line_worse(),
        Grade::Blunder => say::line_much_worse(),
    })
}

fn request(editor: &Editor, effort: usize) -> Option<LinesRequest> {
    let chapter = editor.chapter();
    Some(LinesRequest {
        situation: chapter.situation(editor.node())?,
        aim: chapter.aim,
        count: LINES,
        effort,
    })
}

/// A piece, and the rows around it.
pub fn sketch(row: &mut Page, board: &Board, placement: Placement) {
    let floor = (placement.bottom() - 2).max(0);
    let square = |(x, y): (i8, i8)| format!("M{x} {}h1v-1h-1z", floor - y);
    let cells = (floor..floor + SKETCH_ROWS).flat_map(|y| (0..10).map(move |x| (x, y)));
    row.data("stack", cells.filter(|&(x, y)| board.is_solid(x, y)).map(square).collect::<String>());
    row.data("cells", placement.cells().map(square).concat());
    row.data("letter", placement.piece);
}
