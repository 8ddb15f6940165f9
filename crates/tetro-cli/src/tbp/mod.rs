//! The Tetris Bot Protocol: its messages, and both ends of the conversation.

mod bot;
mod message;
mod process;

pub use bot::{Bot, serve};
pub use message::{FromBot, Letter, Play, Randomizer, Start, Suggested, ToBot};
pub(crate) use process::{Answer, Process};

use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::{Receiver, sync_channel};

/// Far above any real message. The rest of a longer line is dropped, so it fails to parse.
const MAX_LINE: u64 = 1 << 20;

/// The lines of a stream, read on another thread so that waiting for one is optional.
fn lines(stream: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, receiver) = sync_channel(64);
    std::thread::spawn(move || {
        let mut stream = BufReader::new(stream);
        loop {
            let mut line = Vec::new();
            let Ok(1..) = stream.by_ref().take(MAX_LINE).read_until(b'\n', &mut line) else {
                break;
            };
            if line.len() as u64 == MAX_LINE && !line.ends_with(b"\n") {
                stream.skip_until(b'\n').ok();
            }
            let text = String::from_utf8_lossy(&line);
            if sender.send(text.trim_start_matches('\u{feff}').trim().to_owned()).is_err() {
                break;
            }
        }
    });
    receiver
}
