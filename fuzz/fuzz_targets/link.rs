#![no_main]

use tetro_play::Message;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    tetro_fuzz::visit("", Message::Link(String::from_utf8_lossy(data).into()));
    tetro_fuzz::visit("", Message::File(data.into()));
});
