//! Two players on one screen.

use super::matches::rounds;
use super::world::good_move;
use crate::rig::*;
use tetro_core::{Action, Device as Hands, Input, Run, Turn};
use tetro_play::{Effect, Message, Phase, Zone};

const COUNTDOWN_MS: u64 = 1200;

fn choosing_keys() -> Rig {
    let mut rig = Rig::new();
    rig.command("show versus").command("show pair");
    rig
}

fn start(mut rig: Rig) -> Rig {
    rig.command("ready").wait(COUNTDOWN_MS);
    assert_eq!(rig.screen(), "together");
    rig
}

/// Leaves the round, and plays back what was stored of it.
fn stored(rig: &mut Rig) -> Run {
    rounds(rig.wait(10).command("home")).remove(0).play()
}

/// The falling pieces' leftmost columns.
fn columns(run: &Run) -> [i8; 2] {
    [run.player(), run.opponent().unwrap()]
        .map(|game| game.piece().unwrap().cells().iter().map(|cell| cell.0).min().unwrap())
}

fn press_pad(rig: &mut Rig, index: usize, button: usize) {
    for is_down in [true, false] {
        let buttons = (0..16).map(|it| is_down && it == button).collect();
        rig.send(Message::Pad { index, buttons, axes: vec![0.0; 2] });
    }
}

#[test]
fn each_half_of_the_keyboard_plays_its_own_well_with_the_same_pieces() {
    let mut rig = start(choosing_keys());
    let from = rig.column();
    rig.tap("KeyA ArrowRight ArrowRight KeyX");
    assert!(!rig.effects().iter().any(|effect| matches!(effect, Effect::Network(_))));
    let run = stored(&mut rig);
    assert_eq!(columns(&run), [from - 1, from + 2]);
    assert_eq!(run.player().previews(), run.opponent().unwrap().previews());
}

#[test]
fn each_pad_plays_its_own_well() {
    let mut rig = start(choosing_keys());
    let from = rig.column();
    for (pad, button) in [(0, 15), (1, 14), (1, 14)] {
        press_pad(&mut rig, pad, button);
    }
    rig.send(Message::Pad { index: 1, buttons: vec![false; 16], axes: vec![-1.0, 0.0] });
    let run = stored(&mut rig);
    assert_eq!((columns(&run), run.device()), ([from + 1, from - 3], Hands::Gamepad));
}

#[test]
fn bindings_are_each_players_own_swap_when_taken_and_outlast_a_reload() {
    let mut rig = choosing_keys();
    rig.command("bind-for left.left").tap("ArrowLeft").command("bind-for right.right");
    press_pad(&mut rig, 1, 3);
    let mut rig = rig.reload();
    rig.command("show pair");
    let mut rig = start(rig);
    let from = rig.column();
    rig.tap("ArrowLeft ArrowLeft KeyA");
    for pad in [0, 1, 1, 1] {
        press_pad(&mut rig, pad, 3);
    }
    assert_eq!(columns(&stored(&mut rig)), [from - 2, from + 2]);
}

#[test]
fn handling_is_each_players_own() {
    let mut rig = choosing_keys();
    rig.command("type left.das 50").command("type left.arr 0").command("type right.das 300");
    let mut rig = start(rig);
    let from = rig.column();
    rig.key("KeyA", true);
    rig.key("ArrowLeft", true);
    assert_eq!(columns(&stored(rig.wait(100))), [0, from - 1]);
}

#[test]
fn a_key_held_through_the_countdown_is_charged_but_drops_nothing() {
    let mut rig = choosing_keys();
    rig.command("ready");
    for wait in [COUNTDOWN_MS, 200] {
        rig.key("KeyA", true);
        rig.key("Space", true);
        rig.wait(wait);
    }
    assert_eq!((rig.column(), rig.game().stats().placed), (0, 0));
}

#[test]
fn attacks_cross_and_the_stored_round_plays_back_to_the_same_end() {
    let mut rig = start(choosing_keys());
    while rig.screen() == "together" {
        for action in good_move(rig.game()) {
            rig.tap(match action {
                Action::Left => "KeyA",
                Action::Right => "KeyD",
                Action::Turn(Turn::Clockwise) => "KeyW",
                Action::Turn(Turn::Anticlockwise) => "KeyQ",
                Action::Turn(Turn::Half) => "KeyW KeyW",
                Action::Hold => "KeyE",
                Action::HardDrop => "Space",
                _ => "KeyS",
            });
        }
        if rig.wait(200).game().stats().attack >= 4 {
            rig.tap("Enter");
        }
    }
    assert_eq!([rig.text("sign"), rig.text("match-score")], ["LEFT WINS", "Left 1 – 0 Right"]);
    let (stack, stats) = (rig.game().stack().letters(), *rig.game().stats());
    assert_eq!(rig.command("report").think().command("review-seat 1").screen(), "review");
    let replay = rounds(rig.command("home")).remove(0);
    let run = replay.play();
    assert_eq!((run.player().stack().letters(), *run.player().stats()), (stack, stats));
    assert!(replay.seats()[1].steps().any(|step| matches!(step.input, Input::Garbage(_))));
    assert!(run.opponent().unwrap().stack().letters().iter().any(|row| row.contains('G')));
    assert!(run.opponent().unwrap().ending().is_some());
}

#[test]
fn a_pause_stops_both_wells() {
    for pause in [(|rig| _ = rig.tap("KeyP")) as fn(&mut Rig), |rig| _ = rig.send(Message::Away)] {
        let mut rig = start(choosing_keys());
        pause(rig.wait(500));
        assert_eq!(rig.wait(60_000).text("sign"), "PAUSED");
        rig.tap("KeyP").wait(COUNTDOWN_MS + 500);
        let run = stored(&mut rig);
        assert_eq!([run.player().clock(), run.opponent().unwrap().clock()], [1010; 2]);
    }
}

#[test]
fn rounds_follow_one_another_and_each_is_kept_once() {
    let mut rig = choosing_keys();
    for (drops, sign) in [("Space", "RIGHT WINS"), ("Enter", "LEFT WINS")] {
        rig = start(rig);
        while rig.screen() == "together" {
            rig.wait(100).tap(drops);
        }
        assert_eq!(rig.text("sign"), sign);
        assert!(rig.key(drops, true), "a late drop must not press Next round");
        rig.key(drops, false);
    }
    assert_eq!(rig.text("match-score"), "Left 1 – 1 Right");
    assert_eq!(rig.command("home").history().len(), 2);
}

#[test]
fn a_round_that_a_reload_cuts_short_is_kept_once() {
    let mut rig = start(choosing_keys());
    rig.tap("Space").wait(500).command("pause");
    let mut rig = start(rig);
    rig.tap("Space").wait(500).send(Message::Away);
    let kept = rounds(&mut rig.reload());
    assert_eq!(Vec::from_iter(kept.iter().map(|it| it.play().player().stats().placed)), [2]);
}

#[test]
fn a_tap_on_a_hold_box_holds_for_its_player() {
    for (zone, holds) in [(Zone::HoldBox, [true, false]), (Zone::RivalHoldBox, [false, true])] {
        let mut rig = start(choosing_keys());
        rig.finger(1, Phase::Down(zone), (50.0, 50.0));
        rig.wait(50).finger(1, Phase::Up, (50.0, 50.0));
        let run = stored(&mut rig);
        assert_eq!([run.player(), run.opponent().unwrap()].map(|it| it.hold().is_some()), holds);
    }
}

#[test]
fn a_pad_keeps_its_side_when_the_other_is_unplugged() {
    for [left, right] in [[0, 1], [2, 1]] {
        let mut rig = choosing_keys();
        [right, left].into_iter().for_each(|pad| press_pad(&mut rig, pad, 11));
        let mut rig = start(rig);
        let from = rig.column();
        press_pad(&mut rig, left, 14);
        rig.send(Message::PadGone(left));
        rig.command("ready").wait(COUNTDOWN_MS);
        press_pad(&mut rig, right, 15);
        assert_eq!(columns(&stored(&mut rig)), [from - 1, from + 1]);
    }
}

#[test]
fn each_has_a_name_and_a_handicap_which_records_and_the_wells_show() {
    let mut rig = choosing_keys();
    rig.command("name left. <Ann>").command("name right. Bo");
    for burden in ["sends 50", "speed 10", "garbage 6"] {
        rig.command(&format!("handicap left. {burden}"));
    }
    let mut rig = start(rig);
    assert_eq!(
        [rig.text("match-score"), rig.text("left-handicap")],
        ["<Ann> 0 – 0 Bo", "Sends 50% · Speed 10 · Garbage 6"]
    );
    let run = stored(&mut rig);
    let starts = run.games().iter().map(|game| (game.incoming(), game.fall_us()));
    assert_eq!(Vec::from_iter(starts), [(6, Some(64_152)), (0, Some(1_000_000))]);
    assert!(rig.command("show records").column_of("history", "match")[0].ends_with("Bo"));
}
