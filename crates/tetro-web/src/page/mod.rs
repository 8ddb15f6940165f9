//! The HTML: its values and its focus.

mod binder;
mod focus;

pub use binder::Binder;
pub use focus::{Focus, navigate};
