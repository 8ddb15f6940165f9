//! Rooms of more than two, with watchers and computers.

use super::matches::rounds;
use super::world::*;
use crate::rig::*;
use tetro_core::{Ending, Replay};
use tetro_play::{Effect, Message, Slot};

const NAMES: [&str; 5] = ["Ann", "Bob", "Cy", "Dee", "Eve"];

/// So many players by those names, and then a watcher.
fn room_of(players: usize) -> World {
    let mut world = World::inviting();
    (1..players).for_each(|_| world.arrive(""));
    (0..players).for_each(|page| _ = world[page].command(&format!("name {}", NAMES[page])));
    world.arrive("&watch");
    world
}

impl World {
    fn arrive(&mut self, rest: &str) {
        self.join(&format!("{}{rest}", self.invitation));
        self.wait(600);
    }

    fn play_as(&mut self, format: &str, first_to: u8, pages: &[usize]) {
        self[HOST].command(&format!("format {format}")).command(&format!("first-to {first_to}"));
        self.wait(400);
        pages.iter().for_each(|&page| _ = self[page].command("ready"));
        self.wait(3600);
    }

    fn top_out(&mut self, page: usize) {
        self.until(10_000, |world| world[page].screen() == "playing");
        while self[page].game().ending().is_none() {
            self[page].tap("Space");
            self.wait(40);
        }
        self.wait(400);
    }
}

fn scoreboard(rig: &Rig) -> Vec<String> {
    let line = |row: &tetro_play::Page| format!("{} {}", text(row, "name"), text(row, "wins"));
    rig.rows("scoreboard").iter().map(line).collect()
}

fn seats(rig: &Rig) -> Vec<(String, bool)> {
    rig.app.snapshot(rig.now).seats.unwrap().into_iter().map(|it| (it.name, it.alive)).collect()
}

#[test]
fn five_and_a_watcher_play_three_games_while_one_comes_late_one_reloads_and_one_leaves() {
    let (mut world, watcher, eve) = (room_of(4), 4, 5);
    world.play_as("last-standing", 1, &[0, 1, 2, 3]);
    world.arrive("");
    world[eve].command("members").command("name Eve").command("back");
    assert_eq!(
        [HOST, watcher, eve].map(|page| world[page].screen()),
        ["playing", "watching", "watching"]
    );
    world.top_out(1);
    world.reload(2);
    world.wait(1500);
    assert_eq!([HOST, 1, 2].map(|page| world[page].screen()), ["playing", "watching", "countdown"]);
    assert_eq!(seats(&world[watcher])[..2], [("Ann".into(), true), ("Bob".into(), false)]);
    [0, 3].into_iter().for_each(|page| world.top_out(page));
    assert_eq!(
        [world[2].text("sign"), world[watcher].text("heading")],
        ["YOU WIN", "The match goes to Cy."]
    );

    world.play_as("teams", 1, &[0, 1, 2, 3, eve]);
    assert_eq!(world[watcher].text("heading"), "Two teams · Round 1");
    world.leave(3);
    world.top_out(1);
    assert_eq!(world[watcher].text("heading"), "The match goes to Team Amber.");
    assert!(world[HOST].text("round-words").starts_with("The match goes to Team Amber."));

    world.play_as("winner-stays", 2, &[0, 1, 2, eve]);
    [2, 1].into_iter().for_each(|page| world.top_out(page));
    for page in [0, 1, 2, watcher, eve] {
        assert_eq!(scoreboard(&world[page]), ["Ann 3", "Cy 2", "Eve 1", "Bob 0", "Dee 0"]);
        assert_eq!(seats(&world[page]), seats(&world[HOST]));
        assert_eq!(world.records(page).len(), 4);
    }
    assert_eq!(world.records(3), ["Lost by forfeit", "Lost"]);
}

#[test]
fn a_round_that_ends_while_a_page_sleeps_or_is_closed_is_in_its_records() {
    let mut world = room_of(4);
    world.play_as("last-standing", 2, &[0, 1, 2, 3]);
    [1, 2].into_iter().for_each(|page| world.top_out(page));
    world.close(1);
    world.broker.forget(world.now, 2);
    world.asleep.push(2);
    world.top_out(3);
    world.wait(5000);
    world.reload(1);
    world.asleep.clear();
    world.until(20_000, |world| [1, 2].map(|page| world[page].screen()) == ["playing"; 2]);
    for page in [1, 2] {
        assert_eq!(world.records(page), ["Lost"]);
        assert_eq!(
            rounds(&mut world[page].reopen())[0].clock(),
            rounds(&mut world[3].reopen())[0].clock()
        );
    }
}

#[test]
fn a_round_is_reported_and_reviewed_from_any_seat_by_players_and_watchers() {
    let mut world = room_of(3);
    world.play_as("last-standing", 1, &[0, 1, 2]);
    [0, 2].into_iter().for_each(|page| world.top_out(page));
    for (page, names) in [(2, ["Cy", "Ann", "Bob"]), (3, ["Ann", "Bob", "Cy"])] {
        let rig = world[page].command("report").think();
        assert_eq!(rig.column_of("seats", "label"), names.map(|name| format!("Review: {name}")));
        let bob = names.iter().position(|&name| name == "Bob").unwrap();
        assert_eq!(rig.command(&format!("review-seat {bob}")).screen(), "review");
        assert_eq!(rig.replay().play().ending(), Some(Ending::Completed));
    }
    let titles = [2, 3]
        .map(|page| world[page].reopen().command("show records").column_of("history", "match"));
    assert_eq!(titles, [["Room of 3"], ["A round as Ann played it"]]);
}

#[test]
fn a_player_sees_the_other_wells_with_their_target_and_who_aims_at_them() {
    let mut world = room_of(4);
    world.play_as("last-standing", 1, &[0, 1, 2, 3]);
    let column = |world: &World, name| world[1].column_of("tiles", name);
    assert_eq!(
        [column(&world, "name"), column(&world, "target"), column(&world, "threat")],
        [["Ann", "Cy", "Dee"], ["", "true", ""], ["true", "", ""]]
    );
    assert_eq!(world[4].column_of("tiles", "aim"), ["→ Bob", "→ Cy", "→ Dee", "→ Ann"]);
    while world[1].game().stats().sent == 0 {
        world.place(1);
    }
    world.wait(200);
    assert!(column(&world, "hit")[1].starts_with('+') && world[2].game().incoming() > 0);
    assert_eq!(world[1].text("split"), "Target: Dee");
    let stack =
        |tile| world[HOST].app.picture(Slot::Seat(tile), 0.5).well.map(|it| it.stack.letters());
    assert_eq!([stack(0), stack(3)], [Some(world[1].game().stack().letters()), None]);
}

#[test]
fn the_host_removes_a_player_in_mid_round_and_closes_the_door() {
    let mut world = room_of(3);
    world.play_as("last-standing", 1, &[0, 1, 2]);
    assert!(
        world[HOST]
            .command("remove 3")
            .command("remove 3")
            .text("notice")
            .contains("Cy out for good")
    );
    world.wait(1000);
    assert_eq!(world[2].screen(), "playing");
    world[HOST].command("remove 3").command("close-door 1");
    world.arrive("");
    assert!(world[2].text("round-words").contains("removed you"));
    assert!(world[4].text("trouble").contains("closed the door"));
    assert_eq!((world.screens(), world[2].text("connect")), (["playing"; 2], String::new()));
    assert_eq!(world.records(2), ["Lost by forfeit"]);
    world[HOST].command("close-door 0");
    world.until(8000, |world| world[4].screen() == "watching");
}

#[test]
fn a_host_is_asked_twice_before_closing_a_room_and_everyone_keeps_its_rounds() {
    let mut world = room_of(3);
    world.play_as("last-standing", 2, &[0, 1, 2]);
    [0, 1].into_iter().for_each(|page| world.top_out(page));
    world.wait(7000);
    assert!(world[HOST].command("back").text("notice").contains("closes the room for everyone"));
    world.wait(1000);
    world[HOST].command("back");
    world.wait(200);
    for page in [1, 2, 3] {
        assert!(world[page].text("round-words").starts_with("Ann has left"));
        assert_eq!((world.records(page).len(), world[page].app.is_connected()), (2, false));
    }
    assert_eq!(world.records(2), ["Unfinished", "Won"]);
}

#[test]
fn everyone_sees_a_handicap_and_the_hosts_own_rules() {
    let mut world = room_of(3);
    world[HOST]
        .command("show custom")
        .command("rule previews 2")
        .command("back")
        .command("rules own");
    for burden in ["sends 25", "speed 7", "garbage 4"] {
        world[1].command(&format!("handicap 3 {burden}"));
    }
    world.wait(400);
    assert_eq!(world[3].column_of("members", "about")[2], "Sends 25% · Speed 7 · Garbage 4");
    assert_eq!(world[2].text("preset"), "custom");
    world.play_as("race", 1, &[0, 1, 2]);
    assert_eq!(
        [1, 2].map(|page| (world[page].game().previews().len(), world[page].game().incoming())),
        [(2, 0), (2, 4)]
    );
    assert_eq!(
        (world[1].text("headline"), world[3].column_of("tiles", "aim")),
        ("40".into(), vec!["0/40".to_string(); 3])
    );
}

#[test]
fn a_race_is_reported_by_its_lines_and_is_no_fight_in_the_profile() {
    let mut rig = Rig::on(Device { has_no_broker: true.into(), ..Device::default() }.into());
    rig.command("show versus").command("set opponent 8").command("computers");
    rig.command("format race").command("ready");
    while rig.screen() != "round" {
        pass(&mut rig, 1000);
    }
    rig.command("format teams");
    assert!(pass(&mut rig, 200).text("round-words").contains("have changed"));
    rig.command("report").think();
    assert_eq!(rig.text("title"), "Race of 4");
    assert!(rig.text("cause").starts_with("First to 40 lines: Diamond"), "{}", rig.text("cause"));
    assert!(rig.text("position").ends_with("40 lines to go"));
    assert_eq!(rig.column_of("lines", "label")[0], "Lines");
    let graph = rig.text("graph");
    assert!(
        graph.starts_with("M0 150L") && graph.ends_with("L1000 300"),
        "even, then 40 behind: {graph}"
    );
    assert_eq!(rig.text("spikes-taken") + &rig.text("turning-point"), "");
    rig.command("show profile").think();
    assert_eq!(rig.text("won"), "won: 0 of 0 rounds");
}

#[test]
fn a_round_is_as_long_as_the_players_own_part_in_it() {
    let mut world = room_of(3);
    world.play_as("last-standing", 1, &[0, 1, 2]);
    world.top_out(1);
    world.wait(5000);
    assert_eq!(world[1].text("round-words"), "You are out of this round.");
    world.top_out(0);
    world.wait(1000);
    let in_history = world[1].command("show records").column_of("history", "details").remove(0);
    assert!(in_history.contains("0:00 · 12.20 PPS"), "{in_history}");
}

fn with_computers() -> Rig {
    let mut rig = Rig::on(Device { has_no_broker: true.into(), ..Device::default() }.into());
    rig.command("show versus").command("set opponent 6").command("computers").command("ready");
    pass(&mut rig, 8000);
    rig
}

fn pass(rig: &mut Rig, ms: u64) -> &mut Rig {
    (0..ms / 100).for_each(|_| _ = rig.wait(100).think());
    rig
}

#[test]
fn computers_play_a_room_with_no_network_and_its_round_is_kept() {
    let mut rig = with_computers();
    assert_eq!(
        Vec::from_iter(seats(&rig).into_iter().map(|it| it.0)),
        ["Player 1", "Basalt #2", "Basalt #3", "Basalt #4"]
    );
    while rig.screen() == "playing" {
        pass(rig.tap("Space"), 100);
    }
    assert_eq!(pass(&mut rig, 1000).command("skip").text("sign"), "YOU LOSE");
    assert!(!rig.effects().iter().any(|effect| matches!(effect, Effect::Network(_))));
    let round: Replay = rounds(rig.command("home")).remove(0);
    assert!(
        round.play().games().iter().all(|game| game.stats().placed > 5 && game.ending().is_some())
    );
}

#[test]
fn a_room_of_computers_pauses_when_the_player_looks_away_and_outlasts_a_reload() {
    let mut rig = with_computers();
    rig.tap("Space").send(Message::Away);
    let before = rig.app.snapshot(rig.now).seats;
    let mut rig = pass(&mut rig, 60_000).reload();
    assert_eq!((rig.text("sign"), rig.app.snapshot(0).seats), ("PAUSED".into(), before));
    assert_eq!(pass(rig.command("ready"), 3100).screen(), "playing");
    assert_eq!(
        [rig.command("back").text("sign"), rig.command("back").screen().into()],
        ["PAUSED", "versus"]
    );
}

#[test]
fn a_players_rival_in_a_room_is_whoever_won() {
    let mut world = room_of(3);
    world.play_as("last-standing", 1, &[0, 1, 2]);
    [1, 0].into_iter().for_each(|page| world.top_out(page));
    let round = world[HOST].command("report").think().replay().clone();
    let report = tetro_coach::Report::of(round).unwrap();
    assert_eq!((report.rival(), report.summary().theirs.won), (2, true));
}

#[test]
fn people_with_no_name_are_called_in_the_report_what_the_room_called_them() {
    for (guests, computers, names) in
        [(2, 0, ["You", "Player 3", "Player 1"]), (1, 1, ["You", "Marble", "Friend"])]
    {
        let mut world = World::inviting();
        (0..guests).for_each(|_| world.arrive(""));
        world[HOST].command("set opponent 5");
        (0..computers).for_each(|_| _ = world[HOST].command("add-computer"));
        let pages = Vec::from_iter(0..=guests);
        world.play_as("last-standing", 1, &pages);
        let under_wells = world[GUEST].column_of("tiles", "name");
        assert!(
            under_wells.contains(&if guests == 1 { "Frie" } else { "#1" }.into()),
            "{under_wells:?}"
        );
        [HOST, GUEST].into_iter().for_each(|page| world.top_out(page));
        assert_eq!(world[GUEST].command("report").think().column_of("players", "value"), names);
    }
}

#[test]
fn a_player_who_topped_out_on_the_winning_team_has_won_in_the_report_and_the_profile() {
    let mut world = room_of(4);
    world.play_as("teams", 1, &[0, 1, 2, 3]);
    [0, 1, 3].into_iter().for_each(|page| world.top_out(page));
    let ann = world[HOST].command("report").think();
    assert_eq!([ann.text("why"), ann.text("second-name")], ["Why Dee lost", "Dee"]);
    assert!(ann.command("seek 999999").text("position").contains("100%"));
    assert_eq!(ann.command("show profile").think().text("won-share"), "100%");
    let csv = ann.output("csv");
    assert!(csv.contains("Bob, Dee") && !csv.contains("Cy"), "{csv}");
    assert!(ann.rows("to-practise").is_empty());
    let bob = world[1].command("report").think();
    assert_eq!([bob.text("why"), bob.text("second-name")], ["Why you lost", "Cy"]);
}

#[test]
fn when_the_winner_stays_on_a_round_that_was_only_watched_is_in_nobody_elses_score() {
    let mut world = room_of(3);
    world.play_as("winner-stays", 2, &[0, 1, 2]);
    world.top_out(1);
    world.top_out(2);
    let titles = [0, 2, 3].map(|page| world[page].command("report").think().text("title"));
    assert_eq!(titles, ["Ann 1 – 0 Cy", "Cy 0 – 1 Ann", "Ann 1 – 0 Cy"]);
    let cy = world[2].command("show records").think();
    assert_eq!(cy.column_of("history", "rounds"), ["1 round here, 0 won", "1 round here, 1 won"]);
    let details = world[HOST].command("show records").think().column_of("history", "details");
    assert!(details.iter().all(|it| !it.contains("accuracy")), "Ann placed no piece: {details:?}");
    assert!(details.iter().all(|it| it.contains("0:0")), "a win has its time too: {details:?}");
}

#[test]
fn a_piece_that_is_dropped_just_before_a_pause_is_there_after_a_reload() {
    for command in ["pause", "back"] {
        let mut rig = with_computers();
        rig.tap("Space").wait(80).tap("Space").command(command);
        let placed = |rig: &Rig| rig.app.snapshot(rig.now).seats.unwrap()[0].placed;
        assert_eq!(placed(&pass(&mut rig, 2000).reload()), 2, "{command}");
    }
}

#[test]
fn from_another_seat_the_players_own_well_is_called_you() {
    let mut rig = with_computers();
    while rig.screen() == "playing" {
        pass(rig.tap("Space"), 100);
    }
    pass(&mut rig, 1000).command("skip").command("report").command("watch");
    (0..3).for_each(|_| _ = rig.command("other-side"));
    assert_eq!(rig.text("rival"), "You");
}
