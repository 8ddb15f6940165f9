//! Tetro's engine. It keeps no rules of its own: shapes and kicks come from `tetro-core`, and every
//! piece locks through its `Position`. `docs/engine.md` describes the method.
//!
//! ```
//! use tetro_bot::{Aim, Search, Situation};
//! use tetro_core::{Game, Rules};
//!
//! let mut game = Game::new(Rules::default(), 7);
//! let situation = Situation::of(&game).unwrap();
//! let mut search = Search::new(&situation, Aim::Attack).with_width(8);
//! while !search.is_done() {
//!     search.think(1_000);
//! }
//! for action in situation.path(search.best().unwrap()).unwrap() {
//!     game.act(0, action);
//! }
//! assert_eq!(game.stats().placed, 1);
//! ```
#![no_std]

extern crate alloc;

mod band;
mod cells;
mod coach;
mod evaluate;
mod finesse;
mod flood;
mod layer;
mod moves;
mod opponent;
mod path;
mod playhead;
mod profiles;
mod search;
mod situation;
mod slot;
mod state;
mod weights;

pub use coach::{Claim, Grade, Hint, Judge, Outline, Press, Reason, Review, Verdict};
pub use finesse::{Fault, Finesse};
pub use moves::{Moves, perft};
pub use opponent::Opponent;
pub use path::{path, same_cells};
pub use playhead::{Playhead, Tick};
pub use search::{SLICE_NODES, Search, TOPPED_OUT};
pub use situation::{Move, Situation};
pub use weights::{Aim, Weights};
