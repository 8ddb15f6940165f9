//! Export and import, with few games and with years of them.

use crate::large::years_of;
use crate::rig::*;
use proptest::prelude::*;
use tetro_core::Replay;
use tetro_play::*;

fn holding(games: u64) -> Rig {
    let mut rig = Rig::new();
    rig.paste(&years_of(games));
    rig
}

#[test]
fn only_the_first_stretch_of_a_backup_starts_its_file() {
    let edges = |effect| match effect {
        Effect::Backup(part) => Some((part.is_first, part.is_last)),
        _ => None,
    };
    let parts: Vec<_> =
        holding(1).command("export").effects().into_iter().filter_map(edges).collect();
    assert_eq!(parts, [(true, false), (false, true)]);
}

#[test]
fn an_import_merges_deletes_nothing_and_adds_nothing_twice() {
    let (mut phone, mut desk) = (Rig::new(), Rig::elsewhere());
    phone.command("set das 90").command("set arr 5").finish_games(&[5, 10]);
    desk.command("set das 120").finish_games(&[20]);
    let backup = phone.output("export");
    for report in ["Imported 2 new games. Also added: settings (Keys).", "Imported 0 new games."] {
        assert_eq!(desk.paste(&backup), report);
        assert_eq!(desk.reopen().history().len(), 3);
    }
    assert_eq!(
        ["das", "arr"].map(|name| desk.reopen().command("show settings").setting(name)),
        ["120", "5"]
    );
}

#[test]
fn an_import_that_does_not_fit_or_is_damaged_near_its_end_changes_nothing() {
    let (mut rig, backup) = (Rig::new(), years_of(1000));
    let before = rig.finish_games(&[20, 10, 5]).device.values();
    assert!(rig.paste(&backup.replace("seed=999", "seed=998")).contains("altered"));
    rig.device.database_quota.set(Some(rig.device.database_used() + 100_000));
    assert!(rig.paste(&backup).contains("no room"));
    assert_eq!(rig.device.values(), before);
}

#[test]
fn two_backups_joined_in_one_file_are_both_read() {
    let first = Rig::new().finish_games(&[5]).output("export");
    let second = Rig::elsewhere().finish_games(&[6, 7]).output("export");
    assert_eq!(
        Rig::new().paste(&format!("{first}\u{feff}{second}")),
        "Imported 3 new games. Also added: 1 best."
    );
}

#[test]
fn a_game_played_further_replaces_its_earlier_copy_and_the_reverse_changes_nothing() {
    let mut rig = Rig::link("#mode=marathon&seed=7");
    let early = rig.play(10).command("pause").output("export");
    let late = rig.command("resume").play(10).command("pause").output("export");
    for backups in [[&early, &late], [&late, &early]] {
        let mut other = Rig::elsewhere();
        backups.into_iter().for_each(|backup| _ = other.paste(backup));
        let [resume] = &other.offers("continue", "can-resume")[..] else { panic!("a double") };
        assert_eq!(other.command(resume).game().stats().placed, 20);
    }
}

#[test]
fn fifty_thousand_games_keep_every_replay_and_export_whole() {
    let mut rig = holding(50_000);
    assert_eq!(rig.text("notice"), "Imported 50,000 new games. Also added: 1 best.");
    assert_eq!(
        [rig.column_of("bests", "result"), rig.column_of("bests", "has-replay")],
        [["1:00.000"], ["true"]]
    );
    let backup = rig.finish_games(&[0]).output("export");
    assert_eq!(backup.matches("\nreplay.").count(), 50_001);
    assert_eq!(Rig::elsewhere().paste(&backup), "Imported 50,001 new games. Also added: 2 bests.");
}

#[test]
fn only_import_and_export_read_more_as_the_history_grows() {
    let costs = |games| {
        let mut rig = holding(games);
        let device = rig.device.clone();
        let spent = || device.bytes_read.take() + device.bytes_written.take();
        let import = spent();
        rig.output("export");
        let export = spent();
        rig.reopen().command("show records").command("play classic").play(3).top_out();
        [import / games as usize, export / games as usize, spent()]
    };
    for (few, many) in costs(100).into_iter().zip(costs(5000)) {
        assert!(many * 10 < few * 11, "{few} bytes became {many}");
    }
}

#[derive(Clone, Debug)]
enum Deed {
    /// Plays on in the newest unfinished game, or starts one.
    Play(u32),
    Finish,
    Export,
    /// Any backup written so far, however old.
    Import(prop::sample::Index),
}

fn deed() -> impl Strategy<Value = Deed> {
    let (play, import) =
        ((3..6_u32).prop_map(Deed::Play), any::<prop::sample::Index>().prop_map(Deed::Import));
    prop_oneof![play, Just(Deed::Finish), Just(Deed::Export), import]
}

fn play_on(rig: &mut Rig) -> &mut Rig {
    match rig.text("continue").as_str() {
        "" => rig.command("play classic"),
        id => rig.command(&format!("continue {id}")).command("resume"),
    }
}

/// The replays in a device's backup, in a set order.
fn games(rig: &mut Rig) -> Vec<String> {
    let backup = rig.output("export");
    let lines = backup.lines().filter(|line| line.starts_with("replay."));
    let mut codes: Vec<String> = lines.map(|line| line.split_once('|').unwrap().1.into()).collect();
    codes.sort();
    codes
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: prop::test_runner::RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_exports_and_imports_leave_two_devices_with_the_same_games_and_no_doubles(
        deeds in prop::collection::vec((0..2_usize, deed()), 0..24),
    ) {
        let (mut rigs, mut backups, mut played) = ([Rig::new(), Rig::elsewhere()], Vec::new(), Vec::new());
        for (device, deed) in deeds {
            let rig = &mut rigs[device];
            match deed {
                Deed::Play(pieces) => played.push(play_on(rig).play(pieces).command("pause").replay().clone()),
                Deed::Finish => played.push(play_on(rig).top_out().replay().clone()),
                Deed::Export => backups.push(rig.output("export")),
                Deed::Import(index) if !backups.is_empty() => _ = rig.paste(index.get::<String>(&backups)),
                Deed::Import(_) => {}
            }
            rig.command("home");
        }
        let [phone, desk] = &mut rigs;
        desk.paste(&phone.output("export"));
        phone.paste(&desk.output("export"));

        let is_outgrown = |game: &Replay| played.iter().any(|it| it != game && it.continues(game));
        let mut expected: Vec<_> = played.iter().filter(|it| !is_outgrown(it)).map(|it| it.code() + ";").collect();
        expected.sort();
        expected.dedup();
        prop_assert_eq!(&games(phone), &expected);
        prop_assert_eq!(&games(desk), &expected);
        for backup in &backups {
            prop_assert_eq!(phone.paste(backup), "Imported 0 new games.");
        }
    }
}
