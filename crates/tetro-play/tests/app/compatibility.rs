//! What version 1 of each stored format looks like. These samples are never rewritten.

use crate::rig::*;
use tetro_play::*;

fn assert_holds_the_sample(rig: &mut Rig) {
    assert_eq!(
        rig.command("show records").column_of("history", "title"),
        ["Marathon", "Sprint 20", "Classic"]
    );
    assert_eq!(rig.column_of("history", "result"), ["Unfinished", "0:15.000", "269,570"]);
    for (watch, placed) in rig.offers("watch-game", "has-replay").iter().zip([12, 51, 409]) {
        assert_eq!(rig.command(watch).tap("End").game().stats().placed, placed);
    }
    assert_eq!([rig.command("home").text("das"), rig.text("about-mistakes")], ["90", "3 to retry"]);
    assert_eq!(rig.command("play practice").tap("KeyJ").game().stats().placed, 1);
}

#[test]
fn storage_of_version_1_opens_whole() {
    let rig = Rig::new();
    for (key, value) in
        include_str!("../data/storage-1.txt").lines().filter_map(|line| line.split_once(' '))
    {
        rig.device.set(key, value).unwrap();
    }
    rig.device.ticks.set(1000);
    let mut rig = rig.reopen();
    assert_eq!((rig.screen(), rig.text("notice")), ("paused", String::new()));
    assert_holds_the_sample(&mut rig);
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    let mut rig = Rig::new();
    rig.device.ticks.set(1000);
    rig.send(Message::Text(include_str!("../data/backup-1.txt").into()));
    assert_holds_the_sample(&mut rig);
}
