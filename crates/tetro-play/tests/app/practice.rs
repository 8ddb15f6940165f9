//! With no gravity nothing hurries the player, and no position is a dead end.

use crate::rig::*;
use tetro_core::Piece;

const FLOOR: &str = "ArrowDown ";

#[test]
fn with_no_gravity_only_the_player_locks_a_piece() {
    let mut after_undo = Rig::link("#mode=practice&seed=7");
    after_undo.tap(&"Space ".repeat(30)).command("undo");
    let mut after_pause = Rig::board(&[], "T");
    after_pause.tap(&FLOOR.repeat(25)).command("pause").command("resume");
    let mut in_retry = Rig::link("#mode=classic&seed=7");
    in_retry.top_out().command("review").think().command("retry").tap(&FLOOR.repeat(25));
    let high = Rig::board(&["GGGGGGGGG."; 20], "I");
    for mut rig in [after_undo, after_pause, in_retry, high] {
        let before = (rig.screen(), rig.game().piece().unwrap());
        assert_eq!((rig.wait(60_000).screen(), rig.game().piece().unwrap()), before);
    }
}

#[test]
fn a_change_of_gravity_applies_on_resume_and_to_a_new_game() {
    for command in ["resume", "again"] {
        let mut rig = Rig::new();
        rig.command("play practice").command("pause").command("set gravity 5");
        let height = rig.command(command).game().piece().unwrap().bottom();
        assert!(rig.wait(2000).game().piece().unwrap().bottom() < height, "{command}");
        assert_eq!(rig.replay().play().player(), rig.game());
    }
}

#[test]
fn a_hint_is_worked_out_again_after_a_hold_that_it_did_not_ask_for() {
    let mut rig = Rig::board(&["GGGGGGGG.."; 2], "OI");
    assert_eq!(rig.tap("KeyH").think().tap("KeyC").text("advice"), "Thinking…");
    let figures = rig.think().app.picture(tetro_play::Slot::Well, 0.5).figures;
    assert!(figures.iter().all(|figure| figure.placement.piece == Piece::I));
    assert_ne!(rig.text("advice"), "");
}

#[test]
fn play_from_the_end_of_a_lost_game_has_a_piece_to_play() {
    let mut rig = Rig::link("#mode=classic&seed=7");
    rig.top_out().command("watch").tap("End").command("analyse").command("from-here");
    assert!(rig.game().piece().is_some() && rig.text("stuck").is_empty());
}

#[test]
fn a_hold_that_tops_out_can_be_taken_back_in_practice_and_in_a_retry() {
    let tower = ["...G......"; 22];
    let mut rig = Rig::board(&tower, "OT");
    assert_eq!(rig.tap("KeyC").text("stuck"), "true");
    assert_eq!(rig.command("undo").game().piece().unwrap().piece, Piece::O);

    rig.tap("Space").command("pause").command("review").think().command("retry").tap("KeyC");
    assert!(rig.text("notice").contains("ends the game"));
    assert_eq!((rig.screen(), rig.game().piece().unwrap().piece), ("retry", Piece::O));
}

#[test]
fn the_drill_gives_back_a_redone_piece_and_counts_buttons_but_not_a_hint_followed() {
    let mut rig = Rig::board(&[], "TO");
    rig.command("set drill 1").tap("KeyX KeyX KeyX Space");
    assert_eq!(rig.command("redo").game().stats().placed, 0);
    for name in ["left", "right", "hard"] {
        for down in [true, false] {
            rig.send(tetro_play::Message::Button { control: name.parse().unwrap(), down });
        }
    }
    assert_eq!(rig.game().stats().placed, 0);
    assert_eq!(rig.tap("KeyH").think().tap("KeyX KeyX KeyX Space").game().stats().placed, 1);
    assert_eq!(rig.command("pause").command("review").think().text("faults"), "");
}
