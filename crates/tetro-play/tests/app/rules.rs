//! Presets in the page, and sparring.

use crate::rig::*;
use tetro_core::{Action, Input, Preset, Turn};
use tetro_play::{Job, Slot, Style};

const LEAGUE: &str = "set rules 1";

fn attacks(rig: &Rig) -> Vec<u8> {
    rig.replay()
        .steps()
        .filter_map(|it| if let Input::Garbage(rows) = it.input { Some(rows) } else { None })
        .collect()
}

#[test]
fn a_chosen_preset_is_remembered_for_versus_practice_and_a_shared_screen_alone() {
    let mut rig = Rig::new();
    assert_eq!(rig.command("play versus").replay().setup().rules_name(), "tetro");
    let mut rig = rig.command("home").command("show versus").command(LEAGUE).reopen();
    for (mode, rules) in
        [("versus", "league"), ("practice", "league"), ("sprint", "tetro"), ("daily", "tetro")]
    {
        assert_eq!(rig.command(&format!("play {mode}")).replay().setup().rules_name(), rules);
    }
    assert_eq!(rig.command("show pair").command("ready").replay().setup().rules_name(), "league");
}

#[test]
fn a_link_chooses_its_own_rules_or_names_those_that_there_are() {
    let mut rig = Rig::link("#mode=sprint&rules=League-1");
    assert_eq!(rig.text("title"), "Sprint 40, TETR.IO Season 1");
    rig.command(LEAGUE).paste("#mode=versus");
    assert_eq!(rig.replay().setup().preset(), Some(Preset::Tetro));
    assert_eq!(
        rig.paste("#mode=versus&rules=chess"),
        "The link asks for unknown rules, “chess”. The rules are tetro, league, league-1, jstris, retro."
    );
}

#[test]
fn each_preset_has_bests_of_its_own() {
    let mut rig = Rig::new();
    for rules in ["tetro", "jstris", "tetro"] {
        rig.paste(&format!("#mode=classic&rules={rules}"));
        rig.top_out();
    }
    assert_eq!(
        rig.command("show records").column_of("bests", "title"),
        ["Classic", "Classic, Jstris"]
    );
}

#[test]
fn retro_has_no_ghost_or_hold_and_its_own_das() {
    let mut rig = Rig::link("#mode=classic&rules=retro&seed=7");
    assert!(!rig.styles(Slot::Well).contains(&Style::Ghost));
    assert_eq!((rig.styles(Slot::Next).len(), rig.text("no-hold")), (1, "true".into()));
    assert!(!rig.column_of("key-help", "label").contains(&"Hold".into()));
    let start = rig.column();
    rig.key("ArrowLeft", true);
    assert_eq!([265, 1, 99, 1].map(|ms| start - rig.wait(ms).column()), [1, 2, 2, 3]);
}

#[test]
fn a_chain_its_surge_and_the_spin_of_any_piece_are_shown() {
    let start = |rows: &[&str], queue| {
        let fumen = Rig::board(rows, queue).command("analyse").output("export fumen");
        Rig::link(&format!("#mode=practice&rules=league&fumen={fumen}&queue={queue}"))
    };
    let mut rig = start(&[&["G........."][..], &["GGGG.GGGGG"; 20]].concat(), "IIIII");
    for chain in ["", "back-to-back ×1", "back-to-back ×2", "back-to-back ×3"] {
        assert_eq!([rig.wait(300).tap("KeyZ Space").text("chain"), rig.text("surge")], [chain, ""]);
    }
    assert_eq!(rig.wait(300).tap("KeyZ Space").text("surge"), "surge 4");
    assert_eq!(
        rig.wait(5_000)
            .app
            .picture(Slot::Well, 0.5)
            .glows
            .iter()
            .filter(|it| it.rect.x == 10.0)
            .count(),
        4
    );

    let mut rig = start(&["GGGG..GGGG", "GGG..GGGGG"], "S");
    rig.steer(&[Action::Turn(Turn::Clockwise), Action::Left]);
    rig.key("ArrowDown", true);
    rig.wait(3_000).key("ArrowDown", false);
    assert_eq!(rig.tap("KeyX Space").game().stats().spins, 1);
}

#[test]
fn the_opponents_hold_and_previews_are_shown() {
    let rig = Rig::link("#mode=versus&rules=league&seed=7");
    assert_eq!(rig.app.picture(Slot::RivalNext, 0.3), rig.app.picture(Slot::Next, 0.3));
    assert_eq!(rig.styles(Slot::RivalNext).len(), 5);
}

#[test]
fn the_computer_keeps_the_chosen_pace_and_its_wins_are_kept_apart() {
    let mut rig = Rig::new();
    rig.command("show versus")
        .command("set opponent 3")
        .command("set opponent-pace 20")
        .command("play versus");
    assert_eq!(rig.text("title"), "Versus Flint, 2.0 PPS");
    while rig.game().clock() < 10_000 {
        rig.think().wait(20);
    }
    assert!((18..=21).contains(&rig.app.run().unwrap().opponent().unwrap().stats().placed));
    assert_eq!(rig.refresh().replay().setup().pace, 20);
}

#[test]
fn practice_has_garbage_at_the_chosen_rate_and_messiness() {
    let after_a_minute = |mess| {
        let mut rig = Rig::new();
        rig.command("show modes")
            .command("set garbage-rate 30")
            .command(mess)
            .command("play practice");
        (0..600).for_each(|_| _ = rig.wait(100));
        attacks(&rig)
    };
    let (clean, messy) =
        (after_a_minute("set garbage-mess 0"), after_a_minute("set garbage-mess 100"));
    assert!((24..=30).contains(&clean.iter().sum::<u8>()) && clean.iter().any(|&rows| rows > 1));
    assert!((24..=30).contains(&messy.len()) && messy.iter().all(|&rows| rows == 1));
}

#[test]
fn a_link_to_practice_has_no_garbage() {
    let mut rig = Rig::new();
    rig.command("set garbage-rate 150").paste("#mode=practice&seed=7");
    assert!(attacks(rig.wait(30_000).wait(30_000)).is_empty());
}

#[test]
fn a_hint_has_half_turns_only_for_a_player_with_that_key() {
    let allows_half_turns = |unbind: bool| {
        let mut rig = Rig::new();
        if unbind {
            rig.command("show settings").command("unbind KeyA").command("home");
        }
        rig.command(LEAGUE).command("play practice").command("hint");
        let Some(Job::Hint(decision)) = rig.job else { panic!("no hint was asked for") };
        decision == decision.clone().with_half_turns()
    };
    assert_eq!([false, true].map(allows_half_turns), [true, false]);
}
