#![no_main]

use tetro_play::Message;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let body: String = text.split("end|").next().unwrap().split_whitespace().collect();
    let sealed = format!("{body}end|{};", tetro_fuzz::CRC.checksum(body.as_bytes()));
    tetro_fuzz::visit("", Message::Text(text.into()));
    tetro_fuzz::visit("", Message::Text(sealed));
});
