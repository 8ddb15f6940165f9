//! A press belongs to the screen that it was meant for, and counts once.

use crate::rig::*;
use tetro_play::*;

/// True if the app swallows it.
fn touch(rig: &mut Rig, x: f32) -> bool {
    rig.send(Message::Tap { place: (x, 300.0), is_touch: true })
}

#[test]
fn the_second_tap_of_a_double_tap_does_not_reach_the_next_screen() {
    for (before, command) in [("pause", "home"), ("pause", "resume"), ("lesson", "end-lesson")] {
        for (ms, x, is_swallowed) in [(200, 110.0, true), (200, 200.0, false), (500, 110.0, false)]
        {
            let mut rig = Rig::link("#mode=classic&seed=7");
            assert!(!touch(rig.command(before), 100.0));
            assert_eq!(touch(rig.command(command).wait(ms), x), is_swallowed, "{command}");
        }
    }
}

#[test]
fn taps_still_going_as_the_game_ends_do_not_skip_the_result() {
    let mut rig = Rig::link("#mode=classic&seed=7");
    rig.top_out();
    assert!((0..10).all(|i| touch(rig.wait(200), i as f32 * 40.0)));
    assert!(!touch(rig.wait(700), 100.0));
}

#[test]
fn a_double_click_does_not_confirm_a_reset() {
    let mut rig = Rig::new();
    rig.command("show settings").command("set das 90");
    assert_eq!(rig.command("reset").wait(150).command("reset").text("das"), "90");
    assert_eq!(rig.wait(500).command("reset").text("das"), "167");
}

#[test]
fn a_worn_switch_drops_one_piece() {
    let mut rig = Rig::link("#mode=classic&seed=7");
    for down in [true, false, true, false] {
        rig.wait(3).key("Space", down);
    }
    assert_eq!(rig.game().stats().placed, 1);
    assert_eq!(rig.wait(40).tap("Space").game().stats().placed, 2);
}

#[test]
fn forward_undoes_back() {
    let mut rig = Rig::link("#mode=classic&seed=7");
    rig.play(4).command("show settings");
    let mut go = |message| (rig.send(message), rig.screen()).1;
    assert_eq!([Message::Back, Message::Back].map(&mut go), ["paused", "home"]);
    assert_eq!([Message::Forward, Message::Forward].map(&mut go), ["paused", "settings"]);
    assert_eq!(rig.command("back").command("resume").play(2).top_out().history().len(), 1);
}
