//! Another version, and messages that break the rules.

use super::world::*;
use tetro_play::{Call, Message, News};

fn deliver(world: &mut World, page: usize, bytes: Vec<u8>) {
    let news = News::Received(world.broker.channel(), bytes);
    world[page].send(Message::Network(news));
}

#[track_caller]
fn expect_end(world: &mut World, words: &str) {
    world.until(60_000, |world| world.texts("sign") == ["YOU WIN", "ENDED"]);
    assert!(world[GUEST].text("round-words").contains(words), "{:?}", world.texts("round-words"));
    assert_eq!(BOTH.map(|page| world[page].app.is_connected()), [true, false]);
    assert_eq!(BOTH.map(|page| world.records(page).len()), [1; 2]);
}

#[test]
fn another_version_is_told_who_should_reload() {
    for (version, words) in [(2_u16, "older Tetro"), (4, "newer Tetro. Reload this page")] {
        let greeting = [&b"TDUL"[..], &version.to_le_bytes(), &[7; 8]].concat();
        for page in BOTH {
            let mut world = World::inviting();
            world.join(&world.link());
            world.until(1000, |world| {
                world.broker.calls.iter().any(|it| matches!(it.1, Call::Send(..)))
            });
            deliver(&mut world, page, greeting.clone());
            assert!(world[page].text("trouble").contains(words));
            assert!(!world[HOST].text("invite").is_empty());
        }
    }
}

#[test]
fn malformed_oversized_flooding_and_impossible_messages_drop_their_sender() {
    let (pong, pong_from_the_future) = (vec![2, 0], vec![2, 0xff, 0xff, 0xff, 0x7f]);
    for (bytes, count) in [
        (Vec::new(), 1),
        (vec![0xff; 9], 1),
        (vec![0; 20_000], 1),
        (pong, 3000),
        (pong_from_the_future, 1),
    ] {
        let mut world = World::playing();
        world.wait(1000);
        (0..count).for_each(|_| deliver(&mut world, HOST, bytes.clone()));
        expect_end(&mut world, "broke the rules");
    }
}

#[test]
fn a_clock_that_runs_slow_drops_its_player() {
    let mut world = World::playing();
    world.slow = Some(GUEST);
    expect_end(&mut world, "running slow");
}
