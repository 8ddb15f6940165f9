//! A tab that loses the focus, a phone that sleeps, a reload, and a link that drops.

use super::broker::Health;
use super::matches::expect_same_rounds;
use super::world::*;
use tetro_play::{Call, Message};

#[track_caller]
pub fn expect_to_play_on(world: &mut World) {
    world.until_playing();
    assert_eq!(BOTH.map(|page| world[page].game().stats().placed), [3; 2]);
    world.lose_round(GUEST);
    assert_eq!(world.texts("sign"), ["ROUND WON", "ROUND LOST"]);
    expect_same_rounds(world, 1);
}

#[test]
fn a_tab_that_loses_the_focus_plays_on_and_lets_go_of_its_keys() {
    let mut world = World::mid_round();
    world[HOST].key("ArrowLeft", true);
    world[HOST].send(Message::Away);
    let (column, clock) = (world[HOST].column(), world[HOST].game().clock());
    world.wait(1000);
    assert_eq!((world[HOST].column(), world[HOST].game().clock()), (column, clock + 1000));
    expect_to_play_on(&mut world);
}

#[test]
fn both_wait_for_a_phone_that_sleeps() {
    for sleeper in BOTH {
        let mut world = World::mid_round();
        world.asleep.push(sleeper);
        world.broker.unreachable.push(sleeper);
        world.wait(20_000);
        assert_eq!(world[1 - sleeper].text("sign"), "WAITING");
        world.asleep.clear();
        world.broker.unreachable.clear();
        world.wait(100);
        expect_to_play_on(&mut world);
    }
}

#[test]
fn both_wait_for_a_reload() {
    for (page, away_ms) in [(HOST, 0), (GUEST, 0), (HOST, 20_000), (GUEST, 20_000)] {
        let mut world = World::mid_round();
        world.close(page);
        world.wait(away_ms);
        world.reload(page);
        world.wait(100);
        assert_eq!(world.texts("sign"), ["WAITING"; 2]);
        expect_to_play_on(&mut world);
    }
}

#[test]
fn a_link_that_drops_is_replaced_at_once() {
    let mut world = World::mid_round();
    world.broker.cut();
    world.until(3500, |world| world.texts("sign") == ["WAITING"; 2]);
    world.until(2000, |world| world.screens() == ["countdown"; 2]);
    expect_to_play_on(&mut world);
}

#[test]
fn a_host_whose_socket_has_died_unnoticed_is_found_again() {
    let mut world = World::mid_round();
    world.broker.cut();
    world.broker.unreachable.push(HOST);
    world.wait(5000);
    expect_to_play_on(&mut world);
}

#[test]
fn after_30_s_without_the_guest_the_host_wins_and_both_have_the_round() {
    let mut world = World::mid_round();
    world.close(GUEST);
    world.wait(29_000);
    assert_eq!(world[HOST].text("sign"), "WAITING");
    world.wait(2000);
    assert_eq!([world[HOST].text("sign"), world[HOST].text("round-action")], ["YOU WIN", ""]);
    assert_eq!(BOTH.map(|page| world.records(page)), [["Won by forfeit"], ["Unfinished"]]);
    world.reload(GUEST);
    world.until(10_000, |world| world[GUEST].text("sign") == "YOU LOSE");
    expect_same_rounds(&mut world, 1);
}

#[test]
fn nobody_wins_when_the_network_is_at_fault() {
    for (health, has_no_route, cause) in [
        (Health::Up, true, "route"),
        (Health::Refusing, false, "server"),
        (Health::Silent, false, "server"),
    ] {
        let mut world = World::mid_round();
        (world.broker.health, world.broker.has_no_route) = (health, has_no_route);
        world.broker.cut();
        world.broker.calls.clear();
        world.wait(35_000);
        assert_eq!(world.texts("sign"), ["ENDED"; 2]);
        assert!(world.texts("round-words").iter().all(|words| words.contains(cause)));
        let dials = world.broker.calls.iter().filter(|it| matches!(it.1, Call::Join { .. }));
        assert!(dials.count() < 25);
    }
}

#[test]
fn after_30_s_without_the_host_the_guest_is_told_and_keeps_the_round_which_may_yet_go_on() {
    let mut world = World::mid_round();
    world.close(HOST);
    world.wait(31_000);
    assert!(world[GUEST].text("round-words").contains("The host has been out of touch"));
    assert_eq!(world.records(GUEST), ["Unfinished"]);
    world.reload(HOST);
    expect_to_play_on(&mut world);
}
