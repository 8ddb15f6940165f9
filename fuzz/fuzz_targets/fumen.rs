#![no_main]

use tetro_formats::fumen::{self, FumenError};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(pages) = fumen::read(text) else { return };
    assert_eq!(fumen::read_start(text), Ok(pages[0].to_start()));
    match fumen::write(&pages) {
        Ok(code) => assert_eq!(fumen::read(&code), Ok(pages)),
        // Other writers escape fewer characters.
        Err(error) => assert!(matches!(error, FumenError::CommentTooLong { .. })),
    }
});
