#![no_main]

use tetro_play::Message;

libfuzzer_sys::fuzz_target!(|text: &str| {
    tetro_fuzz::visit("", Message::Link(text.into()));
    tetro_fuzz::visit("", Message::Text(text.into()));
});
