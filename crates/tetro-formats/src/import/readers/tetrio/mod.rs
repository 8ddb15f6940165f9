//! TETR.IO's `.ttr` and `.ttrm`: a seed, key presses by frame, attacks received, and final figures.

mod check;
mod events;
mod falling;
mod file;
mod game;
mod garbage;
mod given;
mod keys;
mod options;
mod random;
mod round;
mod rules;
mod ruleset;

pub use file::File;
