//! Other people's formats.

pub mod fumen;
mod pasted;
