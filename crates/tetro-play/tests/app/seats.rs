//! Matches from any seat, and their rounds in Records.

use crate::rig::*;
use tetro_core::{Event, Input, Playhead, Seat};
use tetro_play::Slot;

fn lost_to_the_computer() -> Rig {
    let mut rig = Rig::link("#mode=versus&level=6&seed=7&rules=league");
    rig.play(60).top_out().wait(1_000).command("watch");
    rig
}

#[test]
fn a_game_against_the_computer_is_watched_and_reviewed_from_its_seat() {
    let mut rig = lost_to_the_computer();
    let games = rig.replay().play().games().to_vec();
    let title = rig.command("other-side").text("title");
    assert!(title.starts_with("Versus Basalt, TETR.IO League: the computer’s side · "), "{title}");
    assert_eq!(rig.text("rival"), "You");
    let mut rig = rig.refresh();
    let turned = rig.replay().play();
    assert_eq!(
        (turned.player().stats(), turned.games()[1].stats()),
        (games[1].stats(), games[0].stats())
    );
    assert_eq!(rig.command("review").think().text("reviewed"), games[1].stats().placed.to_string());
    assert_eq!(rig.text("can-claim"), "");
    assert_eq!(rig.command("back").command("other-side").text("rival"), "Basalt");
}

#[test]
fn practice_takes_the_attacks_of_a_recorded_opponent_even_after_a_reload() {
    let mut rig = lost_to_the_computer();
    let (replay, first) = (rig.replay().clone(), rig.game().previews().to_vec());
    let events = Playhead::new(replay.clone()).play_to(u32::MAX).into_iter();
    let sent: Vec<_> = events
        .filter_map(|it| {
            if let (Seat::OPPONENT, Event::Attacked(rows)) = it { Some(rows as u8) } else { None }
        })
        .collect();
    assert!(sent.len() > 1);

    rig.command("report").command("spar");
    assert_eq!((rig.replay().setup().rules_name(), rig.game().previews()), ("league", &first[..]));
    let mut rig = rig
        .tap("Space")
        .wait(300)
        .tap("Space")
        .wait(300)
        .tap("Space")
        .wait(replay.clock() as u64 / 2)
        .refresh();
    rig.command("resume").wait(replay.clock().into());
    let taken = rig
        .replay()
        .steps()
        .filter_map(|it| if let Input::Garbage(rows) = it.input { Some(rows) } else { None });
    assert_eq!(taken.collect::<Vec<_>>(), sent);
}

#[test]
fn an_imported_round_shows_every_well_and_each_player_by_name() {
    let mut rig = Rig::new();
    rig.paste(&match_of(4));
    rig.think().command("claim p2").think().command("watch");
    assert!(
        rig.app.picture(Slot::Seat(3), 0.5).well.is_some()
            && rig.app.picture(Slot::Seat(4), 0.5).well.is_none()
    );
    for (name, rival, placed) in
        [("p2", "p3", 2), ("p3", "p4", 3), ("p4", "p1", 4), ("p1", "p2", 1), ("p2", "p3", 2)]
    {
        assert!(rig.text("title").starts_with(&format!("TETR.IO match, {name} · ")));
        assert_eq!(
            (&*rig.text("rival"), rig.command("seek 9999").game().stats().placed),
            (rival, placed)
        );
        rig.command("other-side");
    }
}

#[test]
fn records_lists_rounds_under_their_match_and_its_date() {
    let mut rig = Rig::new();
    for _ in 0..2 {
        rig.paste(&match_of(2));
        rig.think().command("claim p1").command("back");
    }
    rig.command("show records");
    assert_eq!(rig.column_of("history", "title"), ["Round 2", "Round 1"]);
    assert_eq!(rig.column_of("history", "match"), ["TETR.IO match, p1 vs p2", ""]);
    assert_eq!(rig.column_of("history", "rounds")[0], "2 rounds here, 2 won");
    assert_eq!(rig.column_of("history", "played"), ["1748736000002", "1748736000001"]);
}

/// The backup is the released game's own export, made after it had opened `MATCH`.
#[test]
fn opening_a_file_again_upgrades_the_copy_that_a_release_stored() {
    let backup = include_str!("../data/backup-1-with-import.txt");
    let rules = |rig: &mut Rig| {
        let games = rig.command("show records").offers("watch-game", "id");
        Vec::from_iter(games.iter().map(|watch| rig.command(watch).replay().setup().rules_name()))
    };
    let mut rig = Rig::new();
    rig.paste(backup);
    assert_eq!(rules(&mut rig), ["tetro"]);
    rig.open_match();
    assert_eq!(rules(&mut rig), ["custom"]);
    rig.paste(backup);
    assert_eq!(rules(&mut rig), ["custom"]);
}
