//! An import only adds: what was chosen or earned here stands, and all of it can be undone.

use crate::large::{backup, years_of};
use crate::rig::*;
use crate::trainee::SHIPPED;
use proptest::prelude::*;
use std::collections::BTreeMap;
use tetro_core::{Action, Input, Mode, Replay, Setup, Step};

fn rating(rig: &mut Rig) -> u16 {
    let words = rig.command("home").command("show train").text("about-puzzles");
    words.split(' ').nth(1).unwrap().parse().unwrap()
}

/// Each action's keys on the keyboard.
fn keys(rig: &mut Rig) -> BTreeMap<String, Vec<String>> {
    let keys = |row| rows(row, "keys").into_iter().filter(|key| text(key, "pad").is_empty());
    let bindings = rig.command("home").command("show settings").rows("bindings");
    bindings
        .iter()
        .map(|row| (text(row, "id"), keys(row).map(|it| text(&it, "id")).collect()))
        .collect()
}

fn bind(rig: &mut Rig, control: &str, key: &str) {
    rig.command("home").command("show settings").command(&format!("bind {control}")).tap(key);
}

fn try_puzzle(rig: &mut Rig, index: usize, is_solved: bool) {
    rig.open_puzzle(&SHIPPED.entries()[index * 50].id);
    _ = if is_solved { rig.solve() } else { rig.command("hint") };
}

/// A backup's entries, without the numbers that its games are given.
fn entries(rig: &mut Rig) -> Vec<String> {
    let backup = rig.command("home").output("export");
    let lines = backup.lines().filter(|line| !line.starts_with("end|"));
    let unnumbered = |line: &str| match line.split_once('|').unwrap() {
        (name, value) if name.starts_with("game.") || name.starts_with("replay.") => value.into(),
        _ => line.to_owned(),
    };
    let mut entries: Vec<_> = lines.map(unnumbered).collect();
    entries.sort();
    entries
}

#[test]
fn failures_in_a_backup_lower_no_rating_that_was_earned_here() {
    for their_puzzles in [0..10, 10..20] {
        let (mut here, mut there) = (Rig::new(), Rig::elsewhere());
        (0..10).for_each(|index| try_puzzle(&mut here, index, true));
        for is_solved in [false, true] {
            their_puzzles.clone().for_each(|index| try_puzzle(&mut there, index, is_solved));
        }
        let earned = rating(&mut here);
        here.paste(&there.output("export"));
        assert_eq!(rating(&mut here), earned);
        let mut restored = Rig::elsewhere();
        restored.paste(&here.output("export"));
        assert_eq!(rating(&mut restored), earned);
    }
}

#[test]
fn a_key_that_was_chosen_here_stays_and_no_action_is_left_without_one() {
    let (mut here, mut there) = (Rig::new(), Rig::elsewhere());
    bind(&mut here, "hard", "KeyW");
    bind(&mut here, "hold", "KeyD");
    for key in ["Space", "KeyC", "ShiftLeft", "ShiftRight"] {
        here.command(&format!("unbind {key}"));
    }
    for (control, key) in [("cw", "KeyW"), ("right", "KeyD"), ("left", "KeyA"), ("soft", "KeyS")] {
        bind(&mut there, control, key);
    }
    let backup = there.output("export");
    here.paste(&backup);
    let now = keys(&mut here);
    assert_eq!([&now["hard"], &now["hold"], &now["half"]], [&["KeyW"], &["KeyD"], &["KeyA"]]);
    assert_eq!(now["soft"], ["ArrowDown", "KeyS"]);

    let mut fresh = Rig::new();
    fresh.paste(&backup);
    let now = keys(&mut fresh);
    assert_eq!((&now["left"][1][..], now["half"].len()), ("KeyA", 1));
}

#[test]
fn a_default_that_was_chosen_here_stays() {
    let mut rig = Rig::new();
    rig.command("set theme 1")
        .command("set theme 0")
        .paste(&backup("settings|v=1&theme=1&das=90;"));
    assert_eq!(
        ["theme", "das"].map(|name| rig.command("show settings").setting(name)),
        ["0", "90"]
    );
}

#[test]
fn consent_and_a_name_travel_neither_out_nor_in() {
    let mut there = Rig::elsewhere();
    there.command("show versus").command("invite").command("name Sam");
    assert!(!there.command("home").output("export").contains("friend."));

    let mut here = Rig::new();
    here.paste(&backup("settings|v=1&friend.servers=broker.example&friend.name=Sam;"));
    here.send(tetro_play::Message::Link("#friend".into()));
    assert!(!here.app.is_connected() && here.text("name").is_empty());
}

#[test]
fn an_import_says_all_that_it_added_and_can_be_undone() {
    let (mut here, mut there) = (Rig::new(), Rig::elsewhere());
    let before = entries(here.command("set arr 5").finish_games(&[3]));
    there.command("set theme 1").command("set muted 1").command("set das 90").finish_games(&[20]);
    try_puzzle(&mut there, 0, false);
    let report = here.paste(&there.output("export"));
    let added = "1 best, progress in Train and the Descent, settings (Keys, Look, Sound)";
    let expected = format!("Imported 1 new game. Also added: {added}. Your rating: 700 → ");
    assert!(report.starts_with(&expected), "{report}");
    assert_eq!(here.text("offers-undo-import"), "true");

    assert_eq!(here.command("dismiss").text("can-undo-import"), "true");
    assert_eq!(here.command("undo-import").text("notice"), "The import was undone.");
    assert_eq!(entries(&mut here), before);
}

#[test]
fn an_undo_leaves_what_the_player_has_done_since() {
    let mut rig = Rig::new();
    let mut there = Rig::elsewhere();
    rig.paste(
        &there.command("set das 90").command("set arr 5").finish_games(&[5]).output("export"),
    );
    rig.command("set das 80").finish_games(&[6]).command("undo-import");
    assert_eq!(rig.history().len(), 1);
    assert_eq!(["das", "arr"].map(|name| rig.command("show settings").setting(name)), ["80", "33"]);
}

#[test]
fn no_transaction_of_long_work_grows_with_the_history() {
    let longest = |games| {
        let mut rig = Rig::new();
        rig.paste(&years_of(games));
        rig.output("export");
        rig.return_on(4000).command("drop old-replays").wait(500).command("drop old-replays");
        assert_eq!(rig.text("notice"), format!("{} were deleted.", games - 1));
        rig.command("undo-import").device.longest_transaction.get()
    };
    assert!(longest(1000) <= longest(200) * 11 / 10);
}

#[test]
fn an_import_that_is_broken_off_anywhere_can_be_run_again_with_no_doubles() {
    let backup = years_of(100);
    for transactions in 0..6 {
        let mut rig = Rig::new();
        rig.device.transactions_left.set(Some(transactions));
        assert!(!rig.paste(&backup).contains("Imported"));
        rig.device.transactions_left.set(None);
        let mut rig = rig.reload();
        rig.paste(&backup);
        assert_eq!(rig.output("export").matches("\nreplay.").count(), 100);
    }
}

#[test]
fn games_of_one_seed_cost_no_more_each_as_there_are_more() {
    let cost = |games: u32| {
        let game = |number: u32| {
            let mut replay = Replay::new(Setup::new(Mode::Classic, 7));
            replay.push(Step { at: 1000 + number, input: Input::Press(Action::HardDrop) }).unwrap();
            let outcome = if number.is_multiple_of(3) { "topped-out" } else { "unfinished" };
            format!(
                "game.{number}|v=1&mode=classic&outcome={outcome}&level=1&goal=0&seed=7&chosen=0&played={number}\
                 &time={}&score=0&lines=0&placed=3;replay.{number}|{replay};",
                replay.clock()
            )
        };
        let mut rig = Rig::new();
        let report = rig.paste(&backup(&(0..games).map(game).collect::<String>()));
        assert!(report.starts_with(&format!("Imported {games} new games.")), "{report}");
        rig.device.bytes_read.get() / games as usize
    };
    assert!(cost(900) <= cost(90));
}

#[derive(Clone, Debug)]
enum Deed {
    Set(&'static str, u16),
    Bind(&'static str, &'static str),
    Puzzle(usize, bool),
    Finish(u32),
    Leave(u32),
}

fn deeds() -> impl Strategy<Value = Vec<Deed>> {
    use prop::sample::select;
    let deed = prop_oneof![
        (select(&["theme", "muted", "guard", "opponent"][..]), 0..2_u16)
            .prop_map(|(it, to)| Deed::Set(it, to)),
        (
            select(&["left", "cw", "hard", "hold"][..]),
            select(&["KeyW", "KeyA", "KeyZ", "Space"][..])
        )
            .prop_map(|(control, key)| Deed::Bind(control, key)),
        (0..4_usize, any::<bool>()).prop_map(|(index, is_solved)| Deed::Puzzle(index, is_solved)),
        (0..6_u32).prop_map(Deed::Finish),
        (3..6_u32).prop_map(Deed::Leave),
    ];
    prop::collection::vec(deed, 0..10)
}

/// Keys are bound last, since the games are played with the usual ones.
fn store(mut rig: Rig, deeds: &[Deed]) -> Rig {
    for deed in deeds {
        match *deed {
            Deed::Set(name, number) => _ = rig.command(&format!("set {name} {number}")),
            Deed::Puzzle(index, is_solved) => try_puzzle(&mut rig, index, is_solved),
            Deed::Finish(pieces) => _ = rig.finish_games(&[pieces]),
            Deed::Leave(pieces) => _ = rig.command("play marathon").play(pieces).command("home"),
            Deed::Bind(..) => {}
        }
    }
    for deed in deeds {
        if let Deed::Bind(control, key) = deed {
            bind(&mut rig, control, key);
        }
    }
    rig
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: prop::test_runner::RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn of_any_two_stores_one_only_gains_by_importing_the_other(ours in deeds(), theirs in deeds()) {
        let (mut here, mut there) = (store(Rig::new(), &ours), store(Rig::elsewhere(), &theirs));
        let (before, keys_before, rating_before) = (entries(&mut here), keys(&mut here), rating(&mut here));
        let has_chosen_keys = keys_before != keys(&mut Rig::new());
        let report = here.paste(&there.command("home").output("export"));
        let after = entries(&mut here);

        for entry in &before {
            let is_kept = match entry.strip_prefix("settings|") {
                Some(settings) => {
                    let now = after.iter().find(|it| it.starts_with("settings|")).unwrap();
                    let mut chosen = settings.split(['&', ';']).filter(|it| !it.starts_with("key."));
                    chosen.all(|setting| now.contains(setting))
                }
                None => after.contains(entry),
            };
            prop_assert!(is_kept, "{entry} has gone");
        }
        for (control, now) in keys(&mut here) {
            let was = &keys_before[&control];
            prop_assert!(was.is_empty() || !now.is_empty(), "{control} has no key");
            prop_assert!(!has_chosen_keys || was.iter().all(|key| now.contains(key)));
        }
        if ours.iter().any(|deed| matches!(deed, Deed::Puzzle(..))) {
            prop_assert!(rating(&mut here) >= rating_before);
        }
        prop_assert_eq!(report == "Imported 0 new games.", after == before, "{}", report);
        prop_assert_eq!(entries(here.command("undo-import")), before);
    }
}
