//! What the browser offers besides the page itself.

mod database;
mod device;
mod files;
mod gamepad;
mod history;
mod host;
mod language;
mod leaving;
mod network;
mod panic;
mod share;
mod space;
mod thinker;

pub use database::open_database;
pub use device::Device;
pub use files::{LongText, read_files};
pub use gamepad::listen as listen_to_gamepads;
pub use history::{History, is_reload};
pub use host::Browser;
pub use language::load_language;
pub use network::Network;
pub use panic::report_panics;
pub use share::Sharer;
pub use space::SpaceMeter;
pub use thinker::Thinker;
