//! What the browser offers besides the page itself.

mod device;
mod history;
mod host;
mod panic;
pub mod share;
mod thinker;

pub use device::Device;
pub use history::History;
pub use host::Browser;
pub use panic::report_panics;
pub use thinker::Thinker;
