//! Tetro's engine. Shapes and kicks come from `tetro-core`, and every piece locks through its
//! `Position`. `docs/engine.md` describes the method.
//!
//! ```
//! use tetro_bot::{Aim, Search, Situation};
//! use tetro_core::{Game, Rules};
//!
//! let mut game = Game::new(Rules::default(), 7);
//! let situation = Situation::of(&game).unwrap();
//! let search = Search::new(&situation, Aim::Attack).with_width(8).finished();
//! for action in situation.path(search.best().unwrap()).unwrap() {
//!     game.act(0, action);
//! }
//! assert_eq!(game.stats().placed, 1);
//! ```
#![no_std]

extern crate alloc;

mod band;
mod cells;
mod evaluate;
mod flood;
mod layer;
mod lines;
mod moves;
mod opponent;
mod profiles;
mod routes;
mod search;
mod situation;
mod slot;
mod solver;
mod state;
mod taste;
mod weights;

pub use lines::{Lines, LinesRequest};
pub use moves::{Moves, perft, same_cells};
pub use opponent::{MoveRequest, Opponent};
pub use routes::{NO_GRAVITY, Press, Routes, fall_us, is_free, is_open_above, path};
pub use search::{Search, TOPPED_OUT};
pub use situation::{Move, Situation};
pub use solver::{Solver, perfect_clear};
pub use state::State;
pub use taste::Taste;
pub use weights::{Aim, Feature, Weights};
