//! A study, and its limits.

use crate::chapter::Chapter;
use std::rc::Rc;

/// A title and some chapters. Copies share what they have in common, so undo is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    /// It may be empty.
    pub title: String,
    /// Never empty.
    pub chapters: Vec<Rc<Chapter>>,
}

impl Study {
    /// The most chapters.
    pub const MOST_CHAPTERS: usize = 100;
    /// The most pages in all. A chapter has at most as many as a fumen, which also bounds its depth.
    pub const MOST_PAGES: usize = 20_000;
    /// The most characters of a title.
    pub const LONGEST_TITLE: usize = 200;
    /// The most characters of an exercise's goal.
    pub const LONGEST_GOAL: usize = 2000;
    /// The most megabytes that a study unpacks to.
    pub const MOST_MB: usize = 4;

    /// A chapter, to change.
    pub fn chapter_mut(&mut self, index: usize) -> &mut Chapter {
        Rc::make_mut(&mut self.chapters[index])
    }
}

impl From<Chapter> for Study {
    fn from(chapter: Chapter) -> Self {
        Self { title: String::new(), chapters: vec![chapter.into()] }
    }
}

impl Default for Study {
    fn default() -> Self {
        Chapter::default().into()
    }
}
