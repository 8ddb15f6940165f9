//! The settings, and everything else that is stored: a key, a space and a value on each line.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| tetro_fuzz::visit(text, tetro_play::Message::Touched));
