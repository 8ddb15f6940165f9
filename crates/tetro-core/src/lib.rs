#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod bag;
mod board;
mod challenge;
mod clear;
mod game;
mod garbage;
mod history;
mod input;
mod kicks;
mod names;
mod piece;
mod pile;
mod playhead;
mod position;
mod random;
mod recording;
mod replay;
mod rules;
mod ruleset;
mod run;
mod seats;
mod setup;
mod stack;
mod stats;

pub use board::{Board, HEIGHT, VISIBLE_HEIGHT, WIDTH};
pub use challenge::{Challenge, Feat};
pub use clear::{Clear, Scoring, Spin};
pub use game::{Action, Ending, Event, Fact, Game, Lock};

pub use input::{Device, Input, Seat, Step};
pub use names::UnknownName;
pub use piece::{Piece, Placement, Rotation, Turn};
pub use playhead::{Playhead, Tick};
pub use position::Position;
pub use recording::Recording;
pub use replay::{Replay, ReplayError};
pub use rules::{Goal, Gravity, Rules};
pub use ruleset::{
    Attack, LOCK_DELAY_MS, MAX_RISING_ROWS, OutOfRange, Placing, Preset, Rule, Ruleset,
};
pub use ruleset::{Chain, Combos, Dealing, Fall, HalfTurns, Kicks, Perfect, Spawn, TSpins};
pub use run::Run;

pub use setup::{Mode, Origin, Setup, Start};
pub use stack::{Row, Stack, Tile};
pub use stats::Stats;
