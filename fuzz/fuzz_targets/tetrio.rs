#![no_main]

use tetro_formats::import::{self, Opened, Pick};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let listed = match import::open(text, None) {
        Ok(Opened::Match(rounds)) => rounds[0].players.first().map(|player| player.totals),
        _ => None,
    };
    if let Ok(Opened::Game(game)) = import::open(text, Some(Pick::default())) {
        let stats = *game.replay.play().player().stats();
        match (game.cut, listed) {
            (Some(cut), _) => assert_eq!(stats.placed, cut.kept),
            (None, Some(totals)) => {
                assert_eq!((stats.lines, stats.placed), (totals.lines, totals.pieces));
            }
            (None, None) => {}
        }
    }
});
