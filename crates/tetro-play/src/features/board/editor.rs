//! A study being changed, the page on show, and the way back through every change.

use std::rc::Rc;
use tetro_study::{Chapter, Node, Study, StudyError};

const MOST_UNDONE: usize = 200;

/// A page of a study.
#[derive(Clone, Copy, PartialEq)]
pub struct Cursor {
    pub chapter: usize,
    pub page: usize,
}

#[derive(Clone)]
struct State {
    study: Study,
    /// A fumen may be too large for a study, and can then be read but not changed.
    code: Result<Rc<str>, StudyError>,
    cursor: Cursor,
    /// The pages that the arrows lead through. Stepping back past a fork leaves it as it is.
    line: Rc<[usize]>,
}

pub struct Editor {
    now: State,
    earlier: Vec<State>,
    undone: Vec<State>,
    /// Changes of one kind in a row, such as a stroke or a word, are undone together.
    run: Option<&'static str>,
}

impl Editor {
    pub fn new(study: Study, cursor: Cursor) -> Self {
        let (code, line) = (study.code().map(Rc::from), Rc::default());
        let mut editor = Self {
            now: State { study, code, cursor, line },
            earlier: Vec::new(),
            undone: Vec::new(),
            run: None,
        };
        editor.go_to(cursor);
        editor
    }

    pub fn study(&self) -> &Study {
        &self.now.study
    }

    pub fn code(&self) -> Result<&str, StudyError> {
        self.now.code.as_deref().map_err(|&error| error)
    }

    pub fn cursor(&self) -> Cursor {
        self.now.cursor
    }

    pub fn chapter(&self) -> &Chapter {
        &self.now.study.chapters[self.now.cursor.chapter]
    }

    pub fn node(&self) -> &Node {
        self.chapter().tree.node(self.now.cursor.page)
    }

    pub fn line(&self) -> &[usize] {
        &self.now.line
    }

    /// The pages of the line.
    pub fn nodes(&self) -> Vec<&Node> {
        self.line().iter().map(|&page| self.chapter().tree.node(page)).collect()
    }

    /// Where the page on show is in the line.
    pub fn depth(&self) -> usize {
        self.chapter().tree.depth(self.now.cursor.page)
    }

    /// To a page, or the nearest that there is, and to the line through it.
    pub fn go_to(&mut self, Cursor { chapter, page }: Cursor) {
        let State { study, cursor, line, .. } = &mut self.now;
        cursor.chapter = chapter.min(study.chapters.len() - 1);
        let tree = &study.chapters[cursor.chapter].tree;
        cursor.page = page.min(tree.list().len() - 1);
        (*line, self.run) = (tree.line_through(cursor.page).into(), None);
    }

    /// Along the line.
    pub fn seek(&mut self, depth: usize) {
        (self.now.cursor.page, self.run) = (self.line()[depth.min(self.line().len() - 1)], None);
    }

    /// Makes a change, unless it would take the study past a limit. True if anything has changed.
    pub fn change(
        &mut self,
        run: Option<&'static str>,
        change: impl FnOnce(&mut Study, &mut Cursor),
    ) -> Result<bool, StudyError> {
        let State { mut study, mut cursor, .. } = self.now.clone();
        change(&mut study, &mut cursor);
        if study == self.now.study {
            if cursor != self.now.cursor {
                self.go_to(cursor);
            }
            return Ok(false);
        }
        let code = Ok(study.code()?.into());
        if run.is_none() || run != self.run {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE - 1));
            self.earlier.push(self.now.clone());
        }
        self.undone.clear();
        let depths = |study: &Study| {
            study
                .chapters
                .get(cursor.chapter)
                .map(|it| Vec::from_iter(it.tree.list().map(|it| it.0)))
        };
        let keeps_line = cursor == self.now.cursor && depths(&study) == depths(&self.now.study);
        (self.now.study, self.now.code) = (study, code);
        if !keeps_line {
            self.go_to(cursor);
        }
        self.run = run;
        Ok(true)
    }

    pub fn is_in_run(&self, run: &'static str) -> bool {
        self.run == Some(run)
    }

    pub fn end_run(&mut self) {
        self.run = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.undone.extend(self.earlier.pop().map(|state| std::mem::replace(&mut self.now, state)));
        self.end_run();
    }

    pub fn redo(&mut self) {
        self.earlier.extend(self.undone.pop().map(|state| std::mem::replace(&mut self.now, state)));
        self.end_run();
    }
}
