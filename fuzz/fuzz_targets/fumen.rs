#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(start) = tetro_fumen::decode(text)
        && let Ok(code) = tetro_fumen::encode(&start)
    {
        assert_eq!(tetro_fumen::decode(&code).unwrap().stack.letters(), start.stack.letters());
    }
});
