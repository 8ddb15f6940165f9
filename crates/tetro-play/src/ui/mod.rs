//! What features share: the [`Screen`] trait, the routes between screens, the stage and the cards.

mod analysis;
mod command;
mod figures;
pub mod handicap;
pub mod honours;
mod legend;
mod position;
mod route;
pub mod rules;
mod screen;
mod seats;
mod snapshot;
mod stage;
mod trend;
pub mod typed;

pub use analysis::{Analysis, BoardTab, Origin};
pub use command::Direction;
pub(crate) use command::commands;
pub use figures::{attack_a_minute, has_tenths, keys_a_piece, pieces_a_second, quad_rate};
pub use legend::{show_key_help, show_legend};
pub use position::{Places, Position};
pub use route::{FileState, GAME, Invitation, ListedFile, MATCH, Play, Puzzles, Route};
pub use route::{place, screen_of};
pub use screen::{Activity, KeyPress, Next, Raw, Screen, Sign, place_of_game};
pub use seats::seen_from;
pub use snapshot::{SeatState, Snapshot};
pub use stage::{Source, Stage, Supply, grade_of, show_remark};
pub use trend::{Trend, show_trend};
