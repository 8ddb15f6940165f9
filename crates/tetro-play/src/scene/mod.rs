//! What there is to draw, in game terms. Both views draw the same pictures.

mod appearance;
mod dark;
mod diagram;
mod drawing;
mod easing;
mod exhibit;
mod font;
mod letters;
mod moment;
mod motion;
mod picture;
mod previews;
mod stratum;
mod well;

pub use appearance::{ACCENT, Appearance, BACK, DANGER, INK, Liveliness, STONE};
pub use diagram::{Diagram, cropped_frame, diagram};
pub use drawing::Drawing;
pub use exhibit::{better, ceiling, dots, exhibit, later_pieces, places, played};
pub use font::covers as has_block_letters;
pub use letters::{RIPPLE_MS, banner, sign, word};
pub use moment::gem;
pub use motion::Motion;
pub use picture::{Block, Color, Figure, Glow, Picture, Rect, Slot, Style, Well};
pub use previews::{hand, hold, next};
pub use stratum::Stratum;
pub use well::{keep_clear, last_look, no_well, well, well_alone};
