//! TETR.IO's `.ttr` and `.ttrm`: a seed, key presses by frame, attacks received, and final figures.

mod attack;
mod check;
mod events;
mod falling;
mod file;
mod game;
mod garbage;
mod keys;
mod kicks;
mod options;
mod random;
mod rules;

pub use check::play;
pub use file::File;
