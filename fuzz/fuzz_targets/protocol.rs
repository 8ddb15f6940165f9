#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut bot = tetro_cli::tbp::Bot::default();
    for line in text.lines() {
        let _ = bot.hear(line);
    }
});
