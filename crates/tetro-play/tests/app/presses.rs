//! A press belongs to the screen that it was meant for, and counts once.

use crate::rig::*;
use tetro_play::*;

/// True if the app swallows it.
fn touch(rig: &mut Rig, x: f32) -> bool {
    rig.send(Message::Tap { place: (x, 300.0), is_touch: true })
}

#[test]
fn the_second_tap_of_a_double_tap_does_not_reach_the_next_screen() {
    for (before, command) in [("pause", "home"), ("pause", "resume"), ("show lesson", "end-lesson")]
    {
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
    assert_eq!(rig.command("reset").wait(150).command("reset").setting("das"), "90");
    assert_eq!(rig.wait(500).command("reset").setting("das"), "167");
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

#[test]
fn a_switch_that_bounces_as_it_comes_up_drops_one_piece_for_one_player_or_two() {
    for commands in [["home", "play classic"], ["show pair", "ready"]] {
        let mut rig = Rig::new();
        rig.command(commands[0]).command(commands[1]).wait(1300);
        for (ms, down) in [(0, true), (80, false), (3, true), (2, false)] {
            rig.wait(ms).key("Space", down);
        }
        assert_eq!(rig.wait(50).game().stats().placed, 1);
    }
}

#[test]
fn taps_aimed_at_play_again_get_through_however_early_they_began() {
    for (ms, most_swallowed) in [(400, 2), (250, 11)] {
        let mut rig = Rig::link("#mode=classic&seed=7");
        assert!(touch(rig.top_out().wait(50), 0.0));
        assert!((0..most_swallowed).any(|_| !touch(rig.wait(ms), 100.0)));
    }
}

#[test]
fn a_press_elsewhere_ends_the_wait_for_a_key() {
    for (screen, command) in [("show settings", "bind hold"), ("show pair", "bind-for left.hold")] {
        let mut rig = Rig::new();
        let before = rig.command(screen).app.page();
        rig.command(command).send(Message::Tap { place: (0.0, 0.0), is_touch: false });
        assert_eq!(rig.tap("ArrowDown").app.page(), before);
    }
}

#[test]
fn a_key_that_works_the_menus_does_only_that_on_the_pause_card() {
    for key in ["Enter", "ArrowDown", "Pad0"] {
        let mut rig = Rig::new();
        rig.command("show settings").command("bind restart").tap(key);
        rig.command("play classic").tap("Space").command("pause").tap(key);
        assert_eq!((rig.screen(), rig.game().stats().placed), ("paused", 1));
    }
}

#[test]
fn the_systems_undo_and_redo_work_in_the_editor_and_are_left_alone_elsewhere() {
    let mut rig = Rig::new();
    assert!(!rig.send(Message::Shortcut("undo")));
    rig.command("show board").command("queue TIO");
    for (command, queue) in [("undo", ""), ("redo", "TIO")] {
        assert!(rig.send(Message::Shortcut(command)));
        assert_eq!(rig.text("queue"), queue);
    }
}

#[test]
fn a_typed_value_that_is_adjusted_says_so_even_on_the_way_back() {
    for (typed, words) in [
        ("das 999", "nearest"),
        ("das 99.5", "rounded to 100"),
        ("sdf 1", "nearest"),
        ("sdf 7.4", "rounded to 7"),
        ("sdf 99", "instant"),
    ] {
        let mut rig = Rig::new();
        rig.command("show settings").command(&format!("type {typed}")).wait(100).command("back");
        assert!(rig.text("notice").contains(words), "{typed}");
    }
    for typed in ["das 120", "das 7f", "sdf 0", "sdf 40"] {
        assert_eq!(
            Rig::new().command("show settings").command(&format!("type {typed}")).text("notice"),
            ""
        );
    }
}

#[test]
fn a_first_touch_after_keys_moves_nothing_until_its_press_has_landed() {
    let mut rig = Rig::link("#mode=zen&seed=7");
    let keyboard = rig.tap("Space Escape").wait(1000).text("device");
    touch(&mut rig, 100.0);
    assert_eq!(rig.text("device"), keyboard);
    assert_eq!(rig.command("resume").text("device"), "touch");
}
