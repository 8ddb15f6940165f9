//! Tetro's app, with no browser. `docs/architecture.md` shows how its parts fit together.
//!
//! This crate is internal to Tetro and unpublished. Its items may change in any release.

mod app;
mod context;
mod effect;
mod features;
mod input;
mod modes;
mod page;
mod platform;
mod profile;
mod scene;
mod session;
mod settings;
mod text;
mod thinking;
#[cfg(test)]
mod translations;
mod ui;

pub use app::{
    App, Audio, Command, Failure, GivenFile, Key, Later, LaterCommand, Message, Tune, Wake,
};
pub use effect::{Effect, Navigation, Poster, Ticket};
pub use features::{FIRST_MARKUP, Markup};
pub use input::{Control, Gesture, Phase, Pointer, Recogniser, Room, Tuning, Zone};
pub use page::{Page, Value};
pub use platform::{Call, Channel, Cue, News};
pub use profile::{PlayedRound, Profile, Share};
pub use scene::{
    ACCENT, Appearance, BACK, Block, Color, DANGER, Diagram, Drawing, Figure, Glow, INK,
    Liveliness, Picture, Rect, STONE, Slot, Stratum, Style, Well,
};

pub use settings::PieceStyle;
pub use tetro_store::{BackupText, Reply, Request, TextFile, is_backup};
pub use tetro_store::{Database, DatePart, Host, MemoryDatabase, Pending, StoreError, Transaction};
pub use text::{English, Language, Text, cause, clock, downfall, practice_for, reason};
pub use thinking::{Answer, CourseRequest, Job, Question, ReadFile, ReadGame};
pub use ui::{SeatState, Snapshot, Supply};
