//! A game is never lost.

use crate::rig::*;
use tetro_play::*;

fn finish_games(rig: &mut Rig, lengths: &[u32]) {
    for &pieces in lengths {
        rig.command("play classic").play(pieces).top_out();
    }
}

#[test]
fn after_a_crash_the_game_comes_back_paused_with_every_locked_piece() {
    let mut rig = Rig::link("#mode=marathon&seed=7");
    let at_lock = rig.play(30).game().clone();
    let back = rig.wait(300).tap("ArrowLeft").reopen();
    assert_eq!(
        (back.screen(), back.game().stack(), back.game().stats()),
        ("paused", at_lock.stack(), at_lock.stats())
    );
    rig.send(Message::Away);
    assert_eq!(rig.reopen().game(), rig.game());
}

#[test]
fn a_save_cut_off_at_any_write_leaves_a_game_that_opens() {
    for writes in 0..6 {
        let mut rig = Rig::link("#mode=practice&seed=7");
        rig.tap("Space Space Space")
            .tap(&"KeyX ".repeat(3200))
            .device
            .writes_left
            .set(Some(writes));
        rig.tap("Space").device.writes_left.set(None);
        let back = rig.reopen();
        assert_eq!((back.screen(), back.text("notice")), ("paused", String::new()));
        assert!(matches!(back.game().stats().placed, 3 | 4));
    }
}

#[test]
fn a_save_writes_no_more_in_a_long_game_than_in_a_short_one() {
    let mut rig = Rig::link("#mode=practice&seed=7");
    for _ in 0..10_000 {
        rig.device.bytes_written.set(0);
        rig.wait(300).tap("KeyX ArrowLeft Space").command("undo");
        assert!(rig.device.bytes_written.get() < 5000);
    }
    assert!(rig.replay().code().len() > 70_000);
    assert_eq!(rig.reopen().replay().code(), rig.replay().code());
}

#[test]
fn a_new_game_keeps_one_of_substance_and_forgets_a_false_start() {
    let mut rig = Rig::new();
    rig.command("play classic").play(5).tap("KeyR").play(1).tap("KeyR KeyR").command("home");
    let resume = format!("continue {}", rig.text("continue"));
    assert_eq!(rig.history(), ["Unfinished"]);
    assert_eq!(rig.reopen().screen(), "home");
    assert_eq!(rig.command(&resume).reopen().game().stats().placed, 5);
}

#[test]
fn two_tabs_that_finish_a_game_each_keep_both_even_from_one_save() {
    let mut first = Rig::new();
    let mut second = first.command("play classic").play(5).reopen();
    second.command("resume");
    for _ in 0..5 {
        first.play(1);
        second.play(2);
    }
    let scores = [second.top_out().text("result"), first.top_out().text("result")];
    let mut third = first.reopen();
    assert_eq!(third.history(), [scores[1].clone(), scores[0].clone()]);
    for (watch, score) in third.offers("watch-game", "has-replay").iter().zip(scores.iter().rev()) {
        assert_eq!(&third.command(watch).tap("End").text("headline"), score);
    }
}

#[test]
fn a_setting_changed_in_another_tab_is_not_undone() {
    let mut first = Rig::new();
    first.reopen().command("set das 90");
    first.command("set arr 10");
    assert_eq!(["das", "arr"].map(|name| first.reopen().text(name)), ["90", "10"]);
}

#[test]
fn with_storage_blocked_or_full_it_warns_once_plays_on_and_exports() {
    for blocked in [true, false] {
        let mut rig = Rig::new();
        rig.device.blocked.set(blocked);
        rig.device.quota.set(Some(0));
        let warning = rig.command("play classic").text("notice");
        assert!(warning.contains(if blocked { "blocking storage" } else { "full" }));
        rig.command("dismiss").top_out();
        finish_games(&mut rig, &[5, 0, 0]);
        assert_eq!(rig.text("notice"), "");

        let mut other = Rig::new();
        other.send(Message::Text(rig.output("export")));
        assert_eq!(other.history(), rig.history());
        assert!(other.offers("watch-game", "has-replay").iter().all(|watch| !watch.is_empty()));
    }
}

#[test]
fn short_of_room_the_oldest_replays_go_but_not_bests_or_results() {
    let mut rig = Rig::new();
    finish_games(&mut rig, &[90, 60, 60, 60]);
    rig.device.quota.set(Some(rig.device.used() + 200));
    finish_games(&mut rig, &[60]);
    assert_eq!(rig.text("notice"), "");
    let mut rig = rig.reopen();
    let kept = rig.command("show records").offers("watch-game", "has-replay");
    let kept: Vec<_> = kept.iter().map(|watch| !watch.is_empty()).collect();
    assert!(matches!(kept[..], [true, true, _, false, true]), "{kept:?}");
}

#[test]
fn unreadable_data_is_set_aside_and_exported_and_other_apps_keys_are_untouched() {
    let mut rig = Rig::new();
    finish_games(&mut rig, &[5]);
    rig.command("set das 90").command("play classic").play(5);
    let keys = rig.device.keys();
    assert!(keys.iter().all(|key| key.starts_with("tetro.")));
    for key in &keys {
        let device = std::rc::Rc::new(Device::default());
        device.stored.replace(rig.device.stored.borrow().clone());
        device.set(key, "{\"ruined\": é;|").unwrap();
        device.set("other-app", "theirs").unwrap();
        device.ticks.set(1000);

        let mut damaged = Rig::on(device);
        let mut notices = damaged.text("notice");
        let backup = damaged.output("export");
        notices += &damaged.text("notice");
        assert!(notices.contains("set aside") && backup.contains("ruined"), "{key}");
        finish_games(damaged.command("set das 80"), &[3]);
        assert!(damaged.device.stored.borrow().values().any(|value| value.contains("ruined")));
        assert_eq!(damaged.device.get("other-app").unwrap(), "theirs");
    }
}

#[test]
fn data_from_a_newer_version_is_left_where_it_is() {
    let rig = Rig::new();
    rig.device.set("tetro.game.5", "v=2&shape=new").unwrap();
    assert!(rig.reopen().text("notice").contains("newer version"));
    assert_eq!(rig.device.get("tetro.game.5").unwrap(), "v=2&shape=new");
}

#[test]
fn an_import_merges_deletes_nothing_and_adds_nothing_twice() {
    let (mut phone, mut desk) = (Rig::new(), Rig::new());
    desk.device.ticks.set(1000);
    finish_games(phone.command("set das 90").command("set arr 5"), &[5, 10]);
    finish_games(desk.command("set das 120"), &[20]);
    let backup = phone.output("export");
    for report in ["Imported 2 new games.", "Imported 0 new games."] {
        desk.send(Message::Text(backup.clone()));
        assert_eq!(desk.text("notice"), report);
        assert_eq!(desk.reopen().history().len(), 3);
    }
    assert_eq!(["das", "arr"].map(|name| desk.reopen().text(name)), ["120", "5"]);
}

#[test]
fn an_import_that_does_not_fit_keeps_the_results_and_every_replay_that_was_here() {
    let (mut phone, mut desk) = (Rig::new(), Rig::new());
    desk.device.ticks.set(1000);
    finish_games(&mut phone, &[80, 80]);
    finish_games(&mut desk, &[20, 10, 5]);
    let before = desk.device.stored.borrow().clone();
    for room in [100, 600] {
        desk.device.quota.set(Some(desk.device.used() + room));
        desk.send(Message::Text(phone.output("export")));
        assert!(desk.text("notice").contains("no room"), "{}", desk.text("notice"));
        assert!(before.iter().all(|(key, value)| desk.device.get(key).as_ref() == Some(value)));
    }
    assert_eq!(desk.reopen().history().len(), 5);
}
