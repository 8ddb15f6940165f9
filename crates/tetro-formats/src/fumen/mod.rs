//! Fumen, the community's code for a list of boards.
//!
//! Versions 115 and 110 are read, and 115 is written, as the `tetris-fumen` package does.
//!
//! ```
//! use tetro_formats::fumen;
//!
//! let mut pages = fumen::read("Try https://fumen.zui.jp/?v115@bhI8KeAgH tonight")?;
//! assert_eq!(pages[0].to_start().stack.letters(), ["GGGGGGGGG."]);
//!
//! pages.push(pages[0].following());
//! pages[1].comment = "開幕".into();
//! assert_eq!(fumen::read(&fumen::write(&pages)?)?, pages);
//! # Ok::<(), fumen::FumenError>(())
//! ```

mod action;
mod comment;
mod digits;
mod error;
mod field;
mod page;
mod quiz;
mod read;
mod write;

pub use error::FumenError;
pub use field::{Cell, Field, ROWS};
pub use page::{MAX_PAGES, Page};
pub use quiz::Quiz;
pub use read::{looks_like, read, read_start};

pub use write::{write, write_start};
