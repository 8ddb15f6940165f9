//! A player who drops out takes the seat back, and a stranger does not take it.

use super::absence::expect_to_play_on;
use super::world::*;
use tetro_play::Message;

fn open_link_again(world: &mut World, page: usize) {
    let link = world.invitation.clone();
    world[page].send(Message::Link(link));
    world.wait(100);
}

#[test]
fn a_seat_in_the_lobby_is_free_once_its_holder_has_gone() {
    for is_same_browser in [true, false] {
        for is_close_heard in [true, false] {
            let mut world = World::in_lobby();
            if !is_close_heard {
                world.broker.cut();
            }
            world.move_guest(0, is_same_browser);
            world.until_in_lobby(8000);
            world.start();
        }
    }
}

#[test]
fn the_link_opened_again_in_the_same_tab_changes_nothing() {
    for page in BOTH {
        let mut world = World::in_lobby();
        open_link_again(&mut world, page);
        world.until_in_lobby(8000);

        let mut world = World::mid_round();
        open_link_again(&mut world, page);
        world.reload(page);
        world.wait(100);
        expect_to_play_on(&mut world);
    }
}

#[test]
fn a_host_who_tries_their_own_link_first_does_not_spoil_it() {
    for tried_in in ["this tab", "a tab that is closed", "a tab that stays open"] {
        let mut world = World::inviting();
        world.open("");
        match tried_in {
            "this tab" => open_link_again(&mut world, HOST),
            _ => _ = world.join_beside(HOST),
        }
        world.wait(1000);
        if tried_in == "a tab that is closed" {
            world.close(2);
        }
        world.move_guest(1000, false);
        if tried_in == "a tab that stays open" {
            world[HOST].command("remove 2");
            world.wait(1000);
            world[HOST].command("remove 2");
        }
        world.until_in_lobby(8000);
        world.wait(30_000);
        world.start();
    }
}

#[test]
fn after_a_double_tap_one_tab_has_the_seat_and_the_other_says_so() {
    for gap_ms in [0, 100, 5000] {
        let mut world = World::inviting();
        world.join(&world.link());
        world.wait(gap_ms);
        let second = world.join_beside(GUEST);
        world.wait(10_000);
        let channels = world.broker.channel();
        world.wait(30_000);
        assert_eq!(world.broker.channel(), channels);
        assert_eq!([HOST, second].map(|page| world[page].text("status")), ["Friend is here."; 2]);
        assert!(world[GUEST].text("trouble").contains("in another tab"));

        world[GUEST].command("connect");
        world.until_in_lobby(1000);
    }
}

#[test]
fn a_new_tab_of_the_same_browser_plays_on_from_mid_round() {
    for away_ms in [0, 20_000] {
        let mut world = World::mid_round();
        world.move_guest(away_ms, true);
        expect_to_play_on(&mut world);
    }
}

#[test]
fn a_new_tab_takes_over_the_score_and_the_terms_between_rounds() {
    let mut world = World::in_lobby();
    world[HOST].command("first-to 3");
    world.wait(200);
    world.start();
    world.lose_round(HOST);
    world.move_guest(1000, true);
    for _ in 0..2 {
        world.until_playing();
        world.lose_round(HOST);
    }
    assert_eq!(world.texts("match-score"), ["You 0 – 3 Friend", "You 3 – 0 Friend"]);
    assert_eq!(world.records(GUEST), ["Won"; 3]);
}

#[test]
fn a_tab_whose_match_has_moved_loses_nothing_by_leaving() {
    let mut world = World::mid_round();
    world[GUEST].send(Message::Away);
    let second = world.join_beside(GUEST);
    world.until(10_000, |world| world[second].screen() == "playing");
    assert!(world[GUEST].text("round-words").contains("in another tab"));
    world.leave(GUEST);
    assert_eq!([HOST, second].map(|page| world[page].screen()), ["playing"; 2]);
    assert_eq!(world.records(GUEST), ["Unfinished"]);
}

#[test]
fn another_browser_plays_on_from_mid_round_once_the_host_lets_it_in() {
    let mut world = World::mid_round();
    world.move_guest(5000, false);
    world.wait(10_000);
    assert_eq!(world[GUEST].screen(), "watching");
    assert!(world[HOST].text("round-words").contains("If that is Player 2"));
    assert_eq!(world[HOST].text("sign"), "WAITING");
    world[HOST].command("connect");
    expect_to_play_on(&mut world);
}

#[test]
fn a_stranger_during_the_wait_puts_no_win_in_doubt() {
    for has_no_route in [false, true] {
        let mut world = World::mid_round();
        world.broker.has_no_route = has_no_route;
        world.move_guest(5000, false);
        world.wait(26_000);
        assert_eq!(world.records(HOST), ["Won by forfeit"]);
    }
}

#[test]
fn the_guest_takes_the_seat_back_while_a_stranger_calls() {
    let mut world = World::mid_round();
    world.close(GUEST);
    world.join(&world.invitation.clone());
    world.wait(15_000);
    world.reload(GUEST);
    expect_to_play_on(&mut world);
}
