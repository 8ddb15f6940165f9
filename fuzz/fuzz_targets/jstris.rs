#![no_main]

use base64::{Engine, prelude::BASE64_STANDARD};
use tetro_formats::import::{self, Opened};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // As a whole file, and as the actions of an endless cheese race, which a fuzzer cannot encode.
    let settings = r#"{"v":3.3,"softDropId":2,"gameStart":0,"seed":"tetro","m":196708}"#;
    let wrapped = format!(r#"{{"c":{settings},"d":"{}"}}"#, BASE64_STANDARD.encode(bytes));
    for text in [&*String::from_utf8_lossy(bytes), &wrapped] {
        if let Ok(Opened::Game(game)) = import::open(text, None) {
            let run = game.replay.play();
            assert!(run.ending().is_some() && run.player().stats().lines > 0);
        }
    }
});
