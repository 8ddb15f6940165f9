//! Time and keys.

use crate::rig::*;
use tetro_play::*;

fn classic() -> Rig {
    Rig::link("#mode=classic&seed=7")
}

#[test]
fn one_timed_script_gives_the_same_game_at_any_frame_rate() {
    let keys = [
        "ArrowLeft",
        "KeyX",
        "ArrowDown",
        "ArrowRight",
        "Space",
        "ArrowRight",
        "KeyC",
        "ArrowLeft",
    ];
    let play = |frames: &[u64]| {
        let (mut rig, mut frames) =
            (Rig::link("#mode=classic&seed=7&level=9"), frames.iter().cycle());
        for i in 0..120u64 {
            let at = 100 + i * 271;
            while let Some(frame) = frames.next().filter(|&frame| rig.now + frame < at) {
                rig.wait(*frame);
            }
            rig.now = at;
            rig.key(keys[(i / 2) as usize % keys.len()], i % 2 == 0);
        }
        rig.replay().code()
    };
    for frames in [&[33][..], &[16, 17, 17], &[7], &[4], &[3, 120, 9, 45, 1]] {
        assert_eq!(play(frames), play(&[10_000]));
    }
}

#[test]
fn a_move_just_after_a_hard_drop_goes_to_the_next_piece() {
    let mut rig = classic();
    let ghost = rig.game().ghost().unwrap();
    rig.key("Space", true);
    rig.now += 2;
    rig.key("ArrowLeft", true);
    assert!(ghost.cells().iter().all(|&(x, y)| rig.game().stack().tile(x, y).is_some()));
    assert_eq!(rig.column(), 2);
}

#[test]
fn an_input_stamped_in_the_past_happens_now() {
    let mut rig = classic();
    rig.wait(500)
        .app
        .handle(100, Message::Key(Key { code: "KeyX".into(), down: true, ..Key::default() }));
    assert_eq!(rig.replay().steps().last().unwrap().at, 500);
}

#[test]
fn a_held_key_repeats_after_167_ms_and_then_every_33() {
    let mut rig = classic();
    rig.key("ArrowRight", true);
    let columns = [166, 1, 32, 1, 33].map(|ms| rig.wait(ms).column());
    assert_eq!(columns, [4, 5, 5, 6, 7]);
}

#[test]
fn the_browsers_own_repeat_is_ignored() {
    let mut rig = classic();
    rig.key("ArrowLeft", true);
    assert!(rig.send(Message::Key(Key {
        code: "ArrowLeft".into(),
        down: true,
        repeat: true,
        ..Key::default()
    })));
    assert_eq!(rig.column(), 2);
}

#[test]
fn losing_the_focus_pauses_and_forgets_held_keys_and_so_does_meta_forget() {
    let mut rig = classic();
    rig.key("ArrowLeft", true);
    rig.key("ArrowDown", true);
    rig.send(Message::Away);
    assert_eq!(rig.screen(), "paused");
    let piece = rig.game().piece();
    assert_eq!(rig.command("resume").wait(600).game().piece(), piece);

    rig.key("ArrowRight", true);
    rig.key("MetaLeft", true);
    assert_eq!(rig.wait(300).column(), 3);
}

#[test]
fn a_tap_against_a_held_key_steps_once_and_goes_back_to_the_wall() {
    let mut rig = classic();
    rig.key("ArrowRight", true);
    let wall = rig.wait(600).column();
    rig.key("ArrowLeft", true);
    assert_eq!(rig.wait(80).column(), wall - 1);
    rig.key("ArrowLeft", false);
    assert_eq!(rig.wait(34).column(), wall);
}

#[test]
fn instant_repeat_with_instant_soft_drop_falls_into_a_gap() {
    let mut rig = Rig::board(&["GGGGGG..GG"; 2], "O");
    rig.command("set arr 0").command("set sdf 41").command("set das 50");
    rig.key("ArrowDown", true);
    rig.key("ArrowRight", true);
    assert_eq!((rig.wait(50).column(), rig.game().piece().unwrap().bottom()), (6, 0));
}

#[test]
fn the_repeat_charges_through_a_clear_and_rests_after_a_spawn() {
    let mut rig = Rig::board(&[], "OO");
    rig.command("set arr 0").command("set dcd 80");
    rig.key("ArrowLeft", true);
    assert_eq!([rig.wait(200).tap("Space").wait(79).column(), rig.wait(1).column()], [4, 0]);

    let mut rig = classic();
    while rig.game().piece().is_some() {
        rig.play(1);
    }
    rig.key("ArrowLeft", true);
    assert!(rig.wait(200).column() < 3, "the delay ran during the wait");
}

#[test]
fn a_hard_drop_just_after_the_timer_locked_a_piece_is_ignored() {
    let mut rig = classic();
    assert_eq!(rig.wait(19_530).tap("Space").game().stats().placed, 1);
    assert_eq!(rig.wait(100).tap("Space").game().stats().placed, 2);
}

#[test]
fn a_hidden_tab_adds_no_time_and_makes_no_burst_on_return() {
    let mut rig = classic();
    rig.tap("Space").wait(50).send(Message::Away);
    rig.effects();
    rig.wait(30_000).command("resume");
    assert_eq!((rig.game().clock(), rig.effects()), (50, vec![]));
}

#[test]
fn shortcuts_tab_and_typing_are_left_to_the_browser() {
    let mut rig = classic();
    let code = rig.replay().code();
    for key in ["KeyR", "KeyC", "Space"] {
        assert!(!rig.send(Message::Key(Key {
            code: key.into(),
            down: true,
            native: true,
            ..Key::default()
        })));
    }
    assert!(!rig.key("Tab", true) && !rig.key("F5", true));
    assert_eq!(rig.replay().code(), code);
}

#[test]
fn a_stray_r_leaves_the_game_resumable() {
    let mut rig = classic();
    let board = rig.play(40).wait(200).game().stack().clone();
    assert!(rig.tap("KeyR").text("notice").contains("Records"));
    let resume = rig.command("show records").offers("continue", "can-resume").remove(0);
    assert_eq!((rig.command(&resume).game().stack(),), (&board,));
    assert_eq!(rig.screen(), "paused");
}

#[test]
fn keys_still_going_as_the_game_ends_do_not_skip_the_result() {
    let mut rig = classic();
    rig.top_out();
    for _ in 0..10 {
        assert!(rig.wait(200).key("Space", true), "it must not reach the focused button");
        rig.tap("KeyR Escape").key("Space", false);
    }
    assert_eq!(rig.screen(), "over");
    assert_eq!(rig.wait(700).tap("KeyR").screen(), "playing");
}

#[test]
fn a_key_held_through_the_countdown_is_charged_at_the_start() {
    let mut rig = Rig::link("#mode=sprint&seed=7");
    rig.key("ArrowLeft", true);
    assert_eq!((rig.wait(1199).screen(), rig.column()), ("countdown", 3));
    assert_eq!((rig.wait(1).screen(), rig.column(), rig.game().clock()), ("playing", 2, 0));
}

#[test]
fn a_keycap_sinks_while_its_key_is_down_and_shows_the_players_layout() {
    let mut rig = classic();
    rig.send(Message::KeyCaps(vec![("KeyZ".into(), "W".into())]));
    let cap = |rig: &Rig| rows(&rig.rows("key-help")[3], "caps").remove(0);
    rig.key("KeyZ", true);
    assert_eq!([text(&cap(&rig), "cap"), text(&cap(&rig), "down")], ["W", "true"]);
    rig.key("KeyZ", false);
    assert_eq!(text(&cap(&rig), "down"), "");
}

#[test]
fn back_closes_a_menu_then_pauses_then_goes_home() {
    let mut rig = classic();
    let back = |rig: &mut Rig| (rig.send(Message::Back), rig.screen(), rig.app.depth());
    assert_eq!(back(&mut rig), (false, "paused", 1));
    assert_eq!(rig.command("show settings").app.depth(), 2);
    assert_eq!([back(&mut rig), back(&mut rig)], [(false, "paused", 1), (false, "home", 0)]);
}
