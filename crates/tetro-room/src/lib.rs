//! Tetro's protocol for a room of players and watchers. It has no sockets and no clock: bytes and
//! times go into a [`Room`], and bytes come out. `docs/protocol.md` describes it.

mod evening;
mod guest;
mod hand;
mod handicap;
mod host;
mod member;
mod message;
mod room;
mod round;
mod state;
mod terms;
mod trouble;
mod wish;

pub use evening::{Evening, MOST_PLAYERS, MOST_WATCHERS};
pub use hand::Turn;
pub use handicap::{Burden, Handicap};
pub use member::{Id, Member, Name, Presence, clean_name};
pub use message::Channel;
pub use room::{Phase, Room};
pub use round::{Attack, Outcome, Round, Well};
pub use terms::{Format, RACE_LINES, Terms, own_setup};
pub use trouble::{Doubt, Fault, Refusal};
pub use wish::{Order, Wish};
