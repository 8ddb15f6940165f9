//! A chapter that is set as an exercise. The reader plays in a copy of its first position.

use super::BoardScreen;
use super::editor::{Cursor, Editor};
use super::english as say;
use super::placing::TAPPING;
use crate::context::Context;
use crate::page::Page;
use crate::platform::Cue;
use crate::text::Text;
use tetro_study::Standing;

impl BoardScreen {
    pub(super) fn start_attempt(&mut self) {
        let attempt = self.editor.chapter().attempt();
        self.attempt = attempt.map(|it| Editor::new(it.into(), Cursor { chapter: 0, page: 0 }));
    }

    /// Of the moves before the page on show.
    fn standing(&self) -> Option<Standing> {
        let attempt = self.attempt.as_ref()?;
        let standing = self.editor.chapter().standing(&attempt.nodes()[..attempt.depth()]);
        let is_stuck = matches!(standing, Standing::Going(_))
            && attempt.chapter().moves(attempt.node()).is_empty();
        Some(if is_stuck { Standing::Missed } else { standing })
    }

    pub(super) fn is_attempt_over(&self) -> bool {
        matches!(self.standing(), Some(Standing::Found | Standing::Missed))
    }

    pub(super) fn judge(&self, context: &mut Context) {
        match self.standing() {
            Some(Standing::Found) => context.sound(Cue::Win),
            Some(Standing::Missed) => context.sound(Cue::Garbage),
            _ => {}
        }
    }

    pub(super) fn show_exercise(&self, page: &mut Page) {
        let (chapter, standing) = (self.editor.chapter(), self.standing());
        let (verdict, grade) = match standing {
            Some(Standing::Going(pieces)) => (say::pieces_to_find(pieces), ""),
            Some(Standing::Found) => (say::exercise_found(), "best"),
            Some(Standing::Missed) => (say::exercise_missed(), "mistake"),
            None => (Text::default(), ""),
        };
        // The author's words on a move are shown once the reader has settled on it.
        let last = self.attempt.as_ref().filter(|it| !it.is_in_run(TAPPING));
        let last = last.and_then(|it| Some(it.nodes()[it.depth().checked_sub(1)?]));
        let closing = (standing == Some(Standing::Found)).then(|| chapter.closing_words());
        let words = last.map(|node| chapter.words_on(node)).into_iter().chain(closing);
        let words = Vec::from_iter(words.filter(|it| !it.is_empty())).join("\n");
        let words = Some(words).filter(|it| !it.is_empty());
        page.flag("attempting", standing.is_some());
        page.flag("can-attempt", chapter.attempt().is_some());
        page.text("verdict", verdict);
        page.data("grade", grade);
        page.text("task", words.or(chapter.goal.clone()).map(Text::Verbatim));
    }
}
