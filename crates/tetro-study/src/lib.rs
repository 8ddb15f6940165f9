//! Studies. A study has chapters, and a chapter is a tree of pages. A page is a position, with the piece
//! that is played in it, so one line of the tree is a fumen. `docs/studies.md` gives the limits.
//!
//! ```
//! use tetro_study::{Notes, Study};
//!
//! let mut study = Study::default();
//! let chapter = study.chapter_mut(0);
//! Notes::change(&mut chapter.tree.node_mut(0).page, |notes| notes.queue = tetro_core::Piece::ALL.into());
//! let moves = chapter.moves(chapter.tree.node(0));
//! chapter.play(0, moves[0]);
//! let variation = chapter.play(0, moves[1]);
//! assert_eq!(chapter.tree.alternatives(variation), [0, 2]);
//! assert_eq!(Study::parse(&study.code()?), Ok(study));
//! # Ok::<(), tetro_study::StudyError>(())
//! ```
//!
//! This crate is internal to Tetro and unpublished. Its items may change in any release.

mod chapter;
mod code;
mod exercise;
mod node;
mod notes;
mod recorded;
mod study;
mod tree;

pub use chapter::{Chapter, Outcome};
pub use code::StudyError;
pub use exercise::Standing;
pub use node::{Mark, Node};
pub use notes::{Notes, page_after};
pub use study::Study;
pub use tree::Tree;
