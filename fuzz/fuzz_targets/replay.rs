#![no_main]

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use tetro_core::Replay;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut bytes = [&[0x4d, 0x34, 0x4e, 1], data, &[15]].concat();
    bytes.extend(tetro_fuzz::CRC.checksum(&bytes).to_le_bytes());
    bytes.resize(bytes.len() / 3 * 3 + 3, 0);
    for text in [URL_SAFE_NO_PAD.encode(bytes), String::from_utf8_lossy(data).into()] {
        if let Ok(replay) = Replay::parse(&text) {
            let again = Replay::parse(&replay.code()).unwrap();
            assert_eq!(again.play().player(), replay.play().player());
        }
    }
});
