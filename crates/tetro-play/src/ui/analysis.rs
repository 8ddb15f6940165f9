//! What the board screen opens with.

use super::stage::Stage;
use tetro_bot::Move;
use tetro_core::Replay;
use tetro_formats::fumen::{self, Page};
use tetro_store::StoredStudy;
use tetro_study::{Chapter, Study, StudyError};

pub struct Analysis {
    pub study: Study,
    /// In the first chapter.
    pub page: usize,
    pub tab: BoardTab,
    pub has_engine: bool,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum BoardTab {
    Analyse,
    Play,
    Edit,
    Study,
    Share,
}

/// Where a study has come from, which says when it is kept.
pub enum Origin {
    /// A game, a link or a file. Moves alone do not keep it.
    Elsewhere,
    /// It is kept from its first change.
    New,
    Stored(StoredStudy),
    /// Another site shows it, by this fragment of a link. It is never kept.
    Embed(String),
}

impl Analysis {
    pub fn of(study: Study) -> Self {
        Self {
            study,
            page: 0,
            tab: BoardTab::Analyse,
            has_engine: false,
            origin: Origin::Elsewhere,
        }
    }

    pub fn of_pages(pages: Vec<Page>, page: usize) -> Self {
        Self { page, ..Self::of(Chapter::of_pages(pages).into()) }
    }

    pub fn of_stored(stored: StoredStudy) -> Result<Self, StudyError> {
        let study = match fumen::read(&stored.code) {
            Ok(pages) => Chapter::of_pages(pages).into(),
            Err(_) => Study::parse(&stored.code)?,
        };
        Ok(Self { origin: Origin::Stored(stored), ..Self::of(study) })
    }

    /// A whole game, at the piece with this index.
    pub fn of_game(replay: &Replay, piece: usize, is_finite: bool) -> Self {
        let (chapter, page) = Chapter::of_replay(replay, piece, is_finite);
        Self { page, has_engine: true, ..Self::of(chapter.into()) }
    }

    /// The game on a stage, at its piece in play.
    pub fn of_stage(stage: &Stage) -> Self {
        Self::of_game(
            stage.replay(),
            stage.run().player().stats().placed as usize,
            stage.supply.is_some(),
        )
    }

    /// At the start of a variation of these moves.
    pub fn with_line(mut self, line: &[Move]) -> Self {
        self.page = self.study.chapter_mut(0).play_line(self.page, line);
        self
    }
}
