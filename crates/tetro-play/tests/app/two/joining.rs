//! Finding a friend, and what is said when that fails.

use super::broker::Health;
use super::world::*;
use crate::rig::*;
use tetro_play::{Call, Message, News};

const NOWHERE: &str = "#join=0000-0000-0000-0000";

/// Within 15 s, with the offer of a race, which `trouble` also shows.
#[track_caller]
fn expect_trouble(world: &mut World, page: usize, words: &str) {
    world.until(15_000, |world| !world[page].text("trouble").is_empty());
    assert!(world[page].text("trouble").contains(words), "{}", world[page].text("trouble"));
}

#[test]
fn nobody_is_contacted_until_the_player_has_been_told_who_and_goes_on() {
    for (link, button) in [(NOWHERE, "Join the room"), ("#friend", "Make a link")] {
        let mut world = World::default();
        let page = world.open(link);
        world.wait(20_000);
        assert!(world[page].text("privacy").contains("broker.example"));
        assert_eq!(world[page].text("connect"), button);
        world.reload(page);
        world[page].command("show versus");
        assert!(world[page].text("privacy").contains("can learn each guest’s internet address"));
        world[page].send(Message::Link(link.into()));
        world[page].command("back").send(Message::Forward);
        world.wait(1000);
        assert_eq!(world.broker.calls, []);
        world[page].command("connect");
        world.wait(100);
        assert_eq!(world.broker.calls.len(), 1);
    }
}

#[test]
fn a_build_with_no_broker_offers_no_friend_and_follows_no_invitation() {
    let mut rig = Rig::on(Device { has_no_broker: true.into(), ..Device::default() }.into());
    rig.send(Message::Link(NOWHERE.into()));
    assert_eq!((rig.screen(), rig.text("privacy")), ("versus", String::new()));
    assert!(rig.text("notice").contains("cannot play a friend"));
}

#[test]
fn a_code_may_be_typed_in_any_case() {
    let mut world = World::inviting();
    let code = world[HOST].text("room").to_lowercase().replace('-', " ");
    assert!(world[HOST].text("invite").starts_with(ADDRESS) && !world[HOST].text("qr").is_empty());
    world.open("");
    world[GUEST].command("show versus").command(&format!("room {code}")).command("join");
    world.wait(2000);
    assert_eq!(world.texts("status"), ["Friend is here."; 2]);
    assert!(world[HOST].text("delay").ends_with("ms delay"));
    assert_eq!(world[HOST].text("invite"), world[GUEST].text("invite"));
}

#[test]
fn a_broker_that_is_down_is_named_and_can_be_tried_again() {
    for health in [Health::Refusing, Health::Silent] {
        for link in ["#friend", NOWHERE] {
            let mut world = World::default();
            world.broker.health = health;
            let page = world.join(link);
            world.wait(if health == Health::Silent { 50_000 } else { 0 });
            expect_trouble(&mut world, page, "cannot be reached");
            world.broker.health = Health::Up;
            world[page].command("connect");
            world.wait(200);
            assert_eq!(world[page].text("trouble"), "");
            assert_eq!(world[page].text("invite").is_empty(), link == NOWHERE);
        }
    }
}

#[test]
fn a_host_who_loses_the_broker_is_told_and_keeps_the_same_link() {
    let mut world = World::inviting();
    let link = world.link();
    world.broker.health = Health::Refusing;
    world[HOST].send(Message::Network(News::BrokerLost));
    world.wait(20_000);
    assert!(world[HOST].text("trouble").contains("cannot be reached"));
    world.broker.health = Health::Up;
    world.wait(4000);
    world.reload(HOST);
    world.wait(200);
    world.join(&link);
    world.until(1000, |world| world.texts("status") == ["Friend is here."; 2]);
}

#[test]
fn a_guest_who_has_waited_long_is_told_what_else_to_try() {
    let mut world = World::inviting();
    world[HOST].command("back");
    world.join(&world.invitation.clone());
    world.wait(80_000);
    expect_trouble(&mut world, GUEST, "ask them for a new link");
    assert_eq!(world[GUEST].command("play sprint").screen(), "countdown");
}

#[test]
fn both_are_told_when_there_is_no_route() {
    let mut world = World::inviting();
    world.broker.has_no_route = true;
    world.join(&world.link());
    expect_trouble(&mut world, GUEST, "no direct route");
    world.until(5000, |world| world[HOST].text("notice").contains("no direct route"));
}

#[test]
fn a_browser_without_webrtc_is_not_said_to_have_lost_the_broker() {
    let mut world = World::default();
    world.join(NOWHERE);
    for news in [News::Unavailable, News::BrokerLost] {
        world[HOST].send(Message::Network(news));
    }
    expect_trouble(&mut world, HOST, "could not start");
}

#[test]
fn a_second_guest_watches_and_disturbs_nobody() {
    let mut world = World::inviting();
    let link = world.link();
    world.join(&link);
    world.wait(1000);
    world.start();
    let third = world.join(&link);
    world.until(1000, |world| world[third].screen() == "watching");
    for _ in 0..15 {
        world.wait(1000);
        assert_eq!(world.screens(), ["playing"; 2]);
    }
}

#[test]
fn a_new_link_works_in_a_tab_that_shows_a_dead_one() {
    let mut world = World::inviting();
    world.join(NOWHERE);
    world.wait(15_000);
    let link = world.link();
    world[GUEST].send(Message::Link(link));
    world.until(1000, |world| world.texts("status") == ["Friend is here."; 2]);
}

#[test]
fn a_host_who_leaves_the_lobby_tells_the_guest_and_neither_contacts_anybody_again() {
    let mut world = World::in_lobby();
    world[HOST].command("back");
    expect_trouble(&mut world, GUEST, "Friend has left");
    world.reload(HOST);
    world.wait(20_000);
    assert_eq!(world[HOST].screen(), "versus");
    for page in BOTH {
        assert_eq!(world.broker.calls.iter().rfind(|it| it.0 == page).unwrap().1, Call::HangUp);
    }
}

#[test]
fn a_new_link_leaves_the_match_that_the_tab_was_in() {
    let mut world = World::playing();
    let other = world.join("#friend");
    world.wait(200);
    let link = world[other].text("invite");
    world[GUEST].paste(&link);
    world.wait(5000);
    assert!(world[HOST].text("round-words").contains("left"));
    assert_eq!([GUEST, other].map(|page| world[page].text("status")), ["Friend is here."; 2]);
}

#[test]
fn a_room_stays_open_when_a_caller_leaves_before_being_answered() {
    let mut world = World::inviting();
    let link = world.link();
    world[HOST].send(Message::Network(News::Gone(1)));
    world.wait(200);
    world.join(&link);
    world.wait(2000);
    assert_eq!(world.texts("status"), ["Friend is here."; 2]);
}

#[test]
fn join_with_no_code_asks_for_one_and_contacts_nobody() {
    let mut rig = Rig::new();
    rig.command("show versus").command("join");
    assert!(rig.text("notice").starts_with("Type your friend’s code"));
    rig.send(Message::Link(NOWHERE.into()));
    assert_eq!(rig.text("connect"), "Join the room");
}

#[test]
fn a_match_that_the_last_release_saved_in_the_tab_is_said_to_be_over() {
    // A host's room at version 1 of the protocol, before any guest has come.
    let saved = "v=1&room=0000-0000-0000-0000&token=5&duel=AQAABwAAAAIAAAAA";
    let rig = Rig::new();
    rig.put_in_tab("tetro.match", saved);
    let rig = rig.reload();
    assert!(rig.text("notice").contains("another version of Tetro"));
    assert_eq!((rig.screen(), rig.reload().text("notice")), ("home", String::new()));
}

#[test]
fn a_mistyped_code_stays_in_its_box() {
    let mut rig = Rig::new();
    rig.command("show versus").command("room ABCD-123").command("join");
    assert!(rig.text("notice").contains("ABCD-123"));
    assert_eq!((rig.screen(), rig.text("room")), ("versus", "ABCD-123".into()));
}
