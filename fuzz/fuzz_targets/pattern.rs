#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(pattern) = text.parse::<tetro_cli::solve::Pattern>() else { return };
    if pattern.size() <= 10_000 {
        let mut queues = 0;
        pattern.for_each(|queue| {
            assert_eq!(queue.len(), pattern.pieces());
            queues += 1;
        });
        assert!((1..=pattern.size()).contains(&queues));
    }
});
