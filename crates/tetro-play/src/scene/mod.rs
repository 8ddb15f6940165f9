//! What there is to draw, in game terms. Both views draw the same pictures.

mod exhibit;
mod font;
mod letters;
mod look;
mod motion;
mod picture;
mod previews;
mod well;

pub use exhibit::exhibit;
pub use letters::{RIPPLE_MS, sign};
pub use look::{ACCENT, BACK, Color, DANGER, INK, Liveliness, Look, STONE, WALL};
pub use motion::Motion;
pub use picture::{Block, Figure, Glow, Picture, Rect, Slot, Style, Well};
pub use previews::{hold, next};
pub use well::well;
