//! Tetro's puzzles: their goals, their search and their mining. `docs/puzzles.md` describes the
//! method. The shipped ones are in `www/puzzles.txt`, which [`Collection`] reads.
//!
//! ```
//! use tetro_core::{Piece, Stack, Start};
//! use tetro_puzzles::{Goal, Puzzle, Standing};
//!
//! let mut start = Start::default();
//! start.stack = Stack::from_letters(["LL........", "L...JJJIII", "LZ.ZZSSJOO"]).unwrap();
//! start.queue = vec![Piece::T];
//! let puzzle = Puzzle::from_start(&start).unwrap();
//! assert_eq!(puzzle.goal, Goal::Spin { rows: 2 });
//! assert_eq!(puzzle.standing(&puzzle.solution), Standing::Solved);
//! assert_eq!(Puzzle::parse(&puzzle.code()), Ok(puzzle));
//! ```

mod bound;
mod code;
mod collection;
mod compose;
mod hand;
mod mining;
mod proof;
mod puzzle;
mod search;
mod shape;
mod state;
mod theme;

pub use code::PuzzleError;
pub use collection::{Collection, Entry};
pub use mining::Mine;
pub use proof::{Flaw, MOST_SOLUTIONS, Proof};
pub use puzzle::Puzzle;
pub use state::Standing;
pub use theme::{Goal, Theme};
