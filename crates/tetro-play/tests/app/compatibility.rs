//! What each release has stored. These samples are never rewritten.

use crate::rig::*;
use std::rc::Rc;

fn assert_holds_the_sample(rig: &mut Rig) {
    assert_eq!(
        rig.command("show records").column_of("history", "title"),
        ["Marathon", "Sprint 20", "Classic"]
    );
    assert_eq!(rig.column_of("history", "result"), ["Unfinished", "0:15.000", "269,570"]);
    for (watch, placed) in rig.offers("watch-game", "has-replay").iter().zip([12, 51, 409]) {
        assert_eq!(rig.command(watch).tap("End").game().stats().placed, placed);
    }
    assert_eq!(rig.command("home").command("show settings").setting("das"), "90");
    assert_eq!(rig.command("show train").text("about-mistakes"), "3 to retry");
    assert_eq!(rig.command("play practice").tap("KeyJ").game().stats().placed, 1);
}

/// A device as the release left it.
fn released() -> Rc<Device> {
    let device = Device { ticks: 1000.into(), ..Device::default() };
    let lines = include_str!("../data/storage-1.txt").lines();
    lines.filter_map(|line| line.split_once(' ')).for_each(|(key, value)| device.put(key, value));
    device.into()
}

fn journalled_games(device: &Device) -> usize {
    device.journal.borrow().keys().filter(|key| key.starts_with("tetro.game.")).count()
}

#[test]
fn storage_of_version_1_opens_whole() {
    let mut rig = Rig::on(released());
    assert_eq!((rig.screen(), rig.text("notice")), ("paused", String::new()));
    assert_eq!(journalled_games(&rig.device), 0);
    assert_holds_the_sample(&mut rig);
}

#[test]
fn storage_of_version_1_stays_until_its_copy_is_safe() {
    let device = released();
    let before = device.journal.borrow().clone();
    device.database_quota.set(Some(2000));
    let mut rig = Rig::on(device.clone());
    assert!(rig.text("notice").contains("full"));
    assert_eq!((&*device.journal.borrow(), device.values()), (&before, vec![]));

    let mut other = Rig::elsewhere();
    other.paste(&rig.output("export"));
    assert_holds_the_sample(&mut other);
    device.database_quota.set(None);
    assert_holds_the_sample(&mut rig.reopen());
}

#[test]
fn a_kill_at_any_moment_of_the_migration_loses_nothing_and_doubles_nothing() {
    for removals in 0..=released().journal.borrow().len() {
        let device = released();
        device.writes_left.set(Some(removals));
        Rig::on(device.clone());
        device.writes_left.set(None);
        let mut rig = Rig::on(device);
        assert_eq!(rig.text("notice"), "", "after {removals} removals");
        assert_holds_the_sample(&mut rig);
    }
}

#[test]
fn what_an_old_tab_writes_afterwards_is_carried_over_too() {
    let mut rig = Rig::on(released());
    rig.command("home");
    // The journal has the old layout, so a tab that never reaches its database is an old tab.
    let mut old = Rig::on(released());
    old.device.is_stalled.set(true);
    let placed = old.command("resume").play(5).game().stats().placed;
    rig.device.journal.borrow_mut().extend(old.device.journal.take());

    assert_eq!(rig.return_on(0).history().len(), 3);
    let resume = rig.offers("continue", "can-resume").remove(0);
    assert_eq!(rig.command(&resume).game().stats().placed, placed);
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    let mut rig = Rig::elsewhere();
    rig.paste(include_str!("../data/backup-1.txt"));
    assert_holds_the_sample(&mut rig);
}

#[test]
fn a_backup_with_insights_training_a_friends_round_and_two_player_settings_opens_whole() {
    let (mut rig, backup) = (Rig::elsewhere(), include_str!("../data/backup-1-with-training.txt"));
    assert!(rig.paste(backup).starts_with("Imported 2 new games."));
    let titles = rig.command("show records").column_of("history", "title");
    assert_eq!(titles, ["Versus a friend, Ada", "Classic"]);
    assert!(rig.column_of("history", "details")[1].ends_with("72% accuracy"));
    assert_eq!(rig.column_of("habits", "value"), ["4 times", "6 times", "1 time"]);
    let watch = rig.offers("watch-game", "has-replay").remove(0);
    let round = rig.command(&watch).tap("End").app.run().unwrap();
    assert!(round.player().ending().is_some() && round.opponent().is_some());

    assert_eq!(rig.command("home").text("about-daily-puzzle"), "Solved today");
    rig.command("show train");
    assert_eq!([rig.text("about-puzzles"), rig.text("about-rush")], ["Rating 872", "Best 2"]);
    assert_eq!(rig.column_of("themes", "value")[3..5], ["Rating 993", "Rating 639"]);
    assert_eq!(rig.return_on(1).text("about-puzzles"), "Rating 872 · 1 to retry");
    let drilled = rig.command("show openers").column_of("openers", "details");
    assert_eq!(drilled[0], "built 1 time");

    let [left, right] = &rig.command("show pair").rows("players")[..] else { panic!("not two") };
    assert_eq!(text(&rows(left, "handling")[0], "value"), "90");
    assert_eq!(text(&rows(right, "bindings")[6], "cap"), "M");
}

#[test]
fn storage_with_a_database_opens_whole() {
    let device = Device { ticks: 2000.into(), ..Device::default() };
    for line in include_str!("../data/storage-2.txt").lines() {
        match line.split_once(' ').unwrap() {
            (key, value) if key.starts_with("tetro.") => device.put(key, value),
            (key, value) => device.put_in_database(key, value),
        }
    }
    let mut rig = Rig::on(device.into());
    assert_eq!((rig.screen(), rig.game().stats().placed), ("paused", 5));
    assert!(!rig.text("rival").is_empty());
    assert_eq!(crate::board::open_study(&mut rig, 0).text("comment"), "Stack left");
    assert_eq!(rig.command("comment Right").command("back").rows("studies").len(), 1);

    rig.command("home").command("show records");
    let titles = rig.column_of("history", "title");
    assert_eq!([&titles[1], &titles[3]], ["A friend’s Sprint 40", "Jstris Dig"]);
    assert_eq!(
        rig.column_of("history", "result").join(" "),
        "Unfinished 2:09.808 Drawn 0:00.060 Unfinished 0:15.000 269,570 Lost 2,622"
    );
    let watches = rig.offers("watch-game", "has-replay");
    let placed = watches.iter().map(|it| rig.command(it).tap("End").game().stats().placed);
    assert_eq!(Vec::from_iter(placed), [5, 107, 12, 2, 12, 51, 409, 12, 36]);

    rig.command("home").command("show train");
    let words = ["about-puzzles", "about-mistakes"].map(|name| rig.text(name));
    assert_eq!(words, ["Rating 872", "6 to retry"]);
    assert_eq!(rig.command("show settings").setting("das"), "90");
    assert!(rig.output("export").contains("nonsense"), "what was set aside is exported");
}
