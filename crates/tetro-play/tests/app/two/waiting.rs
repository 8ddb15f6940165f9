//! A link stays good for as long as its host waits.

use super::world::*;
use tetro_play::{Message, News};

/// Waits, and checks all the while that neither page says anything is wrong.
#[track_caller]
fn wait_untroubled(world: &mut World, ms: u64) {
    for _ in 0..ms / 200 {
        world.wait(200);
        let said = [world.texts("trouble"), world.texts("notice")].concat();
        assert_eq!(said, [""; 4]);
    }
}

#[test]
fn a_guest_waits_for_a_suspended_host_and_says_so() {
    for is_socket_dead in [false, true] {
        let mut world = World::inviting();
        world.asleep.push(HOST);
        world.broker.unreachable.extend(is_socket_dead.then_some(HOST));
        world.join(&world.link());
        wait_untroubled(&mut world, 80_000);
        assert!(world[GUEST].text("status").contains("the friend who sent this link"));
        world.asleep.clear();
        wait_untroubled(&mut world, 20_000);
        world.until_in_lobby(0);
    }
}

#[test]
fn a_guest_is_still_calling_after_ten_minutes() {
    let mut world = World::inviting();
    world.asleep.push(HOST);
    world.join(&world.link());
    world.wait(600_000);
    world.asleep.clear();
    world.until_in_lobby(20_000);
}

#[test]
fn a_host_who_wakes_to_the_calls_of_a_guest_who_has_gone_blames_no_route() {
    let mut world = World::inviting();
    world.asleep.push(HOST);
    world.join(&world.link());
    world.wait(30_000);
    world.close(GUEST);
    world.asleep.retain(|&page| page != HOST);
    wait_untroubled(&mut world, 30_000);
}

#[test]
fn a_link_is_shown_once_a_late_broker_has_confirmed_it_and_then_works() {
    for late_ms in [20_000, 45_000] {
        let mut world = World::default();
        world.broker.late_ms = late_ms;
        world.join("#friend");
        world.wait(late_ms);
        assert_eq!(world[HOST].text("invite"), "");
        assert!(world[HOST].text("status").contains("has not answered yet"));
        world.wait(200);
        world.join(&world.link());
        wait_untroubled(&mut world, late_ms + 1000);
        world.until_in_lobby(0);
    }
}

#[test]
fn a_late_broker_lets_a_guest_reload_in_mid_round() {
    let mut world = World::mid_round();
    world.broker.late_ms = 20_000;
    world.reload(GUEST);
    world.wait(10_000);
    super::absence::expect_to_play_on(&mut world);
}

#[test]
fn a_guest_who_loses_the_broker_keeps_calling() {
    let mut world = World::inviting();
    world.asleep.push(HOST);
    world.join(&world.link());
    world.wait(1000);
    world[GUEST].send(Message::Network(News::BrokerLost));
    world.wait(10_000);
    world.asleep.clear();
    world.until_in_lobby(10_000);
}

#[test]
fn the_link_stays_good_when_a_guest_goes_back_from_the_lobby() {
    for comes_back_by in ["link", "forward", "another browser"] {
        let mut world = World::in_lobby();
        world[GUEST].command("back");
        world.wait(60_000);
        assert_eq!(world[HOST].text("status"), "Friend has left. Your link still works.");
        let link = world.link();
        assert_eq!(link, world.invitation);
        match comes_back_by {
            "link" => _ = world[GUEST].send(Message::Link(link)),
            "forward" => {
                world[GUEST].send(Message::Forward);
                world[GUEST].command("connect");
            }
            _ => world.move_guest(0, false),
        }
        world.until_in_lobby(1000);
        world.start();
    }
}

#[test]
fn the_host_can_invite_again_with_the_same_link_after_a_guest_has_left_a_match() {
    let mut world = World::mid_round();
    world.leave(GUEST);
    world[HOST].command("members");
    assert_eq!(world.link(), world.invitation);
    world.move_guest(0, false);
    world.wait(1000);
    world.start();
    world.lose_round(HOST);
    assert_eq!(world.records(HOST), ["Lost", "Won by forfeit"]);
}
