//! Whoever leaves a match loses it, and a result that has been shown stays.

use super::broker::Health;
use super::world::*;
use crate::rig::*;
use tetro_play::{Message, News};

/// The sign, the score and the button for the report.
fn result(rig: &Rig) -> [String; 3] {
    ["sign", "match-score", "can-report"].map(|name| rig.text(name))
}

#[test]
fn whoever_leaves_loses_and_the_other_is_told_who_left() {
    for leaver in BOTH {
        for moment in ["countdown", "round", "between rounds"] {
            let mut world = World::in_lobby();
            world[leaver].command("name Ada");
            BOTH.into_iter().for_each(|page| _ = world[page].command("ready"));
            world.wait(if moment == "countdown" { 500 } else { 5000 });
            if moment == "between rounds" {
                world.lose_round(1 - leaver);
            }
            world.leave(leaver);
            world.wait(60_000);
            assert_eq!(world[1 - leaver].text("sign"), "YOU WIN");
            assert!(world[1 - leaver].text("round-words").starts_with("Ada has left"));
            if moment == "between rounds" {
                assert_eq!(
                    [1 - leaver, leaver].map(|page| world.records(page)),
                    [["Lost"], ["Won"]]
                );
                continue;
            }
            let firsts = [1 - leaver, leaver].map(|page| world.records(page).remove(0));
            assert_eq!(firsts, ["Won by forfeit", "Lost by forfeit"]);
            let rig = &mut world[1 - leaver];
            let watch = rig.command("show records").offers("watch-game", "has-replay").remove(0);
            assert!(rig.command(&watch).wait(1000).text("title").ends_with("Won by forfeit"));
            assert!(rig.command("other-side").text("title").ends_with("Lost by forfeit"));
        }
    }
}

#[test]
fn a_forfeit_by_absence_is_in_both_records_once_and_in_a_backup() {
    for is_new_tab in [false, true] {
        let mut world = World::mid_round();
        world.close(GUEST);
        world.wait(40_000);
        assert_eq!(world[HOST].text("round-words"), "Friend was out of touch for 30 seconds.");
        for _ in 0..2 {
            if is_new_tab {
                world.move_guest(0, true)
            } else {
                world.reload(GUEST)
            }
            world.until(2000, |world| world.texts("sign") == ["YOU WIN", "YOU LOSE"]);
            assert_eq!(
                world[GUEST].text("round-words"),
                "You left that round, or were out of touch for 30 seconds."
            );
            assert_eq!(BOTH.map(|it| world.records(it)), [["Won by forfeit"], ["Lost by forfeit"]]);
        }
        let mut elsewhere = Rig::elsewhere();
        elsewhere.paste(&world[HOST].command("show records").output("export"));
        assert_eq!(elsewhere.history(), ["Won by forfeit"]);
    }
}

#[test]
fn a_result_stays_with_its_reviews_whatever_happens_next() {
    let events: [fn(&mut World, usize); 6] = [
        |world, page| world.leave(1 - page),
        |world, page| world.close(1 - page),
        |world, page| _ = world[page].command("ready"),
        |world, page| world.reload(page),
        |world, page| {
            world.leave(1 - page);
            world.reload(page);
        },
        |world, page| {
            let nonsense = News::Received(world.broker.channel(), vec![0xff; 9]);
            world[page].send(Message::Network(nonsense));
        },
    ];
    for (number, event) in events.into_iter().enumerate() {
        for page in BOTH {
            let mut world = World::finished();
            let shown = result(&world[page]);
            assert!(shown.iter().all(|text| !text.is_empty()));
            event(&mut world, page);
            for _ in 0..120 {
                world.wait(1000);
                assert_eq!(result(&world[page]), shown, "event {number}");
            }
            assert_eq!(world[page].command("report").screen(), "report");
            assert_eq!(world.records(page).len(), 1);
        }
    }
}

#[test]
fn a_report_takes_back_a_rematch_so_that_none_starts_behind_it() {
    let mut world = World::finished();
    world[HOST].command("ready").command("report");
    world.wait(1000);
    world[GUEST].command("ready");
    world.wait(5000);
    assert_eq!(world.screens(), ["report", "round"]);
}

#[test]
fn a_match_of_one_round_ends_with_its_score_and_no_terms() {
    assert_eq!(World::finished().texts("round-words"), [""; 2]);
}

#[test]
fn a_broker_that_stops_in_mid_match_is_named_and_nobody_loses() {
    for page in BOTH {
        let mut world = World::mid_round();
        world.broker.stop(world.now);
        world.wait(2000);
        assert_eq!(world.screens(), ["playing"; 2]);
        world.reload(page);
        world.wait(35_000);
        for health in [Health::Up, Health::Refusing] {
            assert_eq!(world.texts("sign"), ["ENDED"; 2]);
            assert!(
                world.texts("round-words").iter().all(|words| words.contains("server")),
                "{:?}",
                world.summary()
            );
            world.broker.health = health;
            world.wait(20_000);
        }
        assert_eq!(BOTH.map(|page| world.records(page)), [["Unfinished"]; 2]);
    }
}

#[test]
fn a_broker_that_returns_as_the_wait_ends_gives_nobody_the_match() {
    for down_ms in (24_000..36_000).step_by(500) {
        let mut world = World::mid_round();
        world.broker.stop(world.now);
        world.broker.cut();
        for ms in (0..45_000).step_by(100) {
            if ms == down_ms {
                world.broker.health = Health::Up;
            }
            world.wait(100);
            assert!(!world.texts("sign").contains(&"YOU WIN".into()), "{down_ms}");
        }
    }
}
