//! Matches over a link that works.

use super::world::*;
use crate::rig::*;
use tetro_core::{Input, Replay};
use tetro_play::{Call, Message};

/// The stored rounds, newest first, as Watch shows them.
pub fn rounds(rig: &mut Rig) -> Vec<Replay> {
    let watches = rig.command("show records").offers("watch-game", "has-replay");
    let watch = |command: &String| {
        let replay = Replay::parse(&rig.command(command).replay().code()).unwrap();
        rig.command("back");
        replay
    };
    let replays = watches.iter().map(watch).collect();
    rig.command("back");
    replays
}

/// Both have this many rounds, and each is the other's from the other side.
#[track_caller]
pub fn expect_same_rounds(world: &mut World, count: usize) {
    let [ours, theirs] = BOTH.map(|page| rounds(&mut world[page]));
    assert_eq!([ours.len(), theirs.len()], [count; 2]);
    for (ours, theirs) in ours.iter().zip(theirs) {
        let mut seats = ours.seats();
        seats.reverse();
        assert_eq!(Replay::of_seats(&seats), Some(theirs));
        assert!(ours.play().ending().is_some());
    }
}

#[test]
fn a_best_of_three_has_the_same_pieces_one_result_and_every_round_in_both_records() {
    let mut world = World::in_lobby();
    world.start();
    for (loser, signs) in [
        (HOST, ["ROUND LOST", "ROUND WON"]),
        (GUEST, ["ROUND WON", "ROUND LOST"]),
        (GUEST, ["YOU WIN", "YOU LOSE"]),
    ] {
        world.until_playing();
        assert_eq!(world[HOST].game().previews(), world[GUEST].game().previews());
        world.lose_round(loser);
        assert_eq!(world.texts("sign"), signs);
    }
    assert_eq!(world.texts("match-score"), ["You 2 – 1 Friend", "You 1 – 2 Friend"]);
    expect_same_rounds(&mut world, 3);
}

#[test]
fn the_report_of_a_match_has_all_its_rounds() {
    let mut world = World::finished();
    let score = world[HOST].text("match-score");
    assert_eq!(world[HOST].command("report").think().text("title"), score);
}

#[test]
fn a_round_is_watched_and_reviewed_from_either_side() {
    let mut world = World::finished();
    let ours = BOTH.map(|page| rounds(&mut world[page]).remove(0).code());
    for page in BOTH {
        let rig = &mut world[page];
        rig.command("report").think();
        for (command, side) in [("review-seat 0", page), ("review-seat 1", 1 - page)] {
            assert_eq!(rig.command(command).think().screen(), "review");
            assert_eq!(rig.replay().code(), ours[side]);
            assert_eq!(rig.command("back").screen(), "report");
        }
        let watch = rig.command("show records").offers("watch-game", "has-replay").remove(0);
        assert_eq!(rig.command(&watch).command("other-side").replay().code(), ours[1 - page]);
        assert_eq!(rig.command("review").think().screen(), "review");
        assert_eq!(rig.replay().code(), ours[1 - page]);
    }
}

#[test]
fn the_link_stays_up_under_a_report_and_a_rematch_needs_both() {
    let mut world = World::finished();
    let calls = world.broker.channel();
    world[HOST].command("report");
    world[GUEST].command("ready");
    world.wait(60_000);
    assert_eq!(world.screens(), ["report", "round"]);
    assert_eq!(world[GUEST].text("round-action"), "Waiting for them…");
    assert_eq!(world[HOST].command("back").text("round-words"), "Friend wants a rematch.");
    world[HOST].command("ready");
    world.until_playing();
    world.lose_round(HOST);
    assert_eq!(world.texts("match-score"), ["You 0 – 1 Friend", "You 1 – 0 Friend"]);
    assert_eq!(world.broker.channel(), calls);
    expect_same_rounds(&mut world, 2);
}

#[test]
fn a_handicap_cuts_the_rows_of_the_player_who_gives_it() {
    for (giver, chooser) in [(HOST, HOST), (GUEST, HOST), (GUEST, GUEST)] {
        let mut world = World::in_lobby();
        world[1 - chooser].command("ready");
        world[chooser].command(&format!("handicap {} sends 50", giver + 1));
        world.wait(200);
        assert_eq!(world[1 - chooser].column_of("members", "about")[giver], "Sends 50%");
        assert_eq!(world.texts("ready"), ["Ready"; 2]);
        world.start();
        while world[giver].game().stats().attack < 6 {
            world.place(giver);
        }
        world.wait(500);
        let rows = |input| if let Input::Garbage(rows) = input { u32::from(rows) } else { 0 };
        let received: u32 = world[1 - giver].replay().steps().map(|step| rows(step.input)).sum();
        assert_eq!(received, world[giver].game().stats().attack / 2);
        world.lose_round(1 - giver);
        expect_same_rounds(&mut world, 1);
    }
}

#[test]
fn a_name_is_plain_text_and_is_remembered() {
    let name = "<b>Zoë</b> & {name} 100%=|";
    let mut world = World::in_lobby();
    world[GUEST].command(&format!("name {name}\u{202e}\n"));
    world.wait(200);
    assert_eq!(world[HOST].text("status"), format!("{name} is here."));
    world.reload(GUEST);
    assert_eq!(world[GUEST].text("name"), name);
    world.wait(2000);
    world.start();
    assert_eq!(world[HOST].text("rival"), name);
    world.lose_round(GUEST);
    assert!(world[HOST].command("show records").column_of("history", "match")[0].ends_with(name));
}

#[test]
fn a_player_sends_under_2_kb_a_second() {
    let mut world = World::playing();
    world.broker.calls.clear();
    (0..50).for_each(|_| world.place(HOST));
    let size = |(page, call): &(usize, Call)| match call {
        Call::Send(_, bytes) if *page == HOST => bytes.len(),
        _ => 0,
    };
    let a_second = world.broker.calls.iter().map(size).sum::<usize>() / 10;
    assert!((1..2000).contains(&a_second), "{a_second}");
}

#[test]
fn leaving_a_match_takes_two_presses_even_between_rounds() {
    for is_between in [false, true] {
        let mut world = World::playing();
        world.wait(1000);
        if is_between {
            world.lose_round(GUEST);
        }
        world[GUEST].send(Message::Back);
        assert!(world[GUEST].text("notice").contains("again to leave"));
        world.wait(1000);
        assert_eq!(world[GUEST].command("back").screen(), "home");
        world.until(1000, |world| world[HOST].text("round-words").contains("left"));

        assert_eq!(BOTH.map(|page| world[page].history().len()), [1; 2]);
    }
}

#[test]
fn a_round_that_never_began_is_not_kept() {
    let mut world = World::in_lobby();
    BOTH.into_iter().for_each(|page| _ = world[page].command("ready"));
    world.wait(1000);
    world.broker.stop(world.now);
    world.reload(GUEST);
    world.wait(40_000);
    assert_eq!(BOTH.map(|page| world[page].history().len()), [0; 2]);
}

#[test]
fn the_hosts_rules_are_played_by_both_and_the_rounds_are_one_match_in_records() {
    let mut world = World::in_lobby();
    world[HOST].command("rules league");
    world.wait(200);
    world.start();
    for loser in [HOST, GUEST] {
        world.until_playing();
        world.lose_round(loser);
    }
    world.close(GUEST);
    let rig = &mut world[HOST];
    let rules: Vec<_> = rounds(rig).iter().map(|it| it.setup().rules_name()).collect();
    assert_eq!(rules[rules.len() - 2..], ["league"; 2]);
    let titles = rig.command("show records").column_of("history", "title");
    assert_eq!(titles[titles.len() - 2..], ["Round 2", "Round 1"]);
}
