//! A reload, and Back, return to where the player was.

use crate::html;
use crate::rig::*;
use std::collections::BTreeSet;
use tetro_play::*;

/// What a player can see of a screen, once it has caught up.
fn view(rig: &mut Rig) -> (Vec<(&'static str, Value)>, Vec<String>, usize) {
    let passing = ["notice", "announcement", "device", "no-undo", "can-take-back", "caps"];
    let page = rig.think().app.page();
    let values = page.iter().filter(|(name, _)| !passing.contains(name));
    let stack = rig.app.run().map(|run| run.player().stack().letters()).unwrap_or_default();
    (values.map(|(name, value)| (name, value.clone())).collect(), stack, rig.app.depth())
}

#[test]
fn every_screen_comes_back_as_it_was_with_all_that_is_behind_it() {
    let (mut rig, mut seen) = (Rig::new(), BTreeSet::new());
    let steps: &[fn(&mut Rig) -> &mut Rig] = &[
        |rig| rig.command("show modes"),
        |rig| rig.command("play sprint").play(8).command("pause"),
        |rig| rig.command("show settings").command("pick 2"),
        |rig| rig.finish_games(&[10, 14]),
        |rig| rig.command("watch").command("seek 3000"),
        |rig| rig.command("analyse").command("step on").think().command("line 1"),
        |rig| rig.command("back").command("review"),
        |rig| rig.command("step on"),
        |rig| rig.command("retry").tap("ArrowLeft"),
        |rig| rig.tap("Space"),
        |rig| rig.command("home").command("mistakes"),
        |rig| rig.tap("Space"),
        |rig| rig.command("home").command("show records").command("filter classic"),
        |rig| rig.command("show open").give(&[("a.ttrm", &match_of(2))]),
        |rig| rig.command("claim p2").think().command("round 1").command("seek 400"),
        |rig| rig.command("show profile"),
        |rig| rig.open_match().command("seek 0"),
        |rig| rig.command("home").command("show open"),
        |rig| rig.command("show descent").command("pick 12"),
        |rig| rig.stage(1).play(99).wait(1000),
        |rig| rig.stage(2).top_out().stage(2).top_out(),
        |rig| rig.command("play daily").top_out(),
        |rig| rig.command("show calendar").command("month back"),
        |rig| rig.command("show help"),
        |rig| rig.command("show lesson"),
        |rig| rig.command("home").command("show train"),
        |rig| rig.command("puzzles combo"),
        |rig| rig.command("skip").tap("Space KeyU ArrowLeft Space"),
        |rig| rig.command("back").command("puzzles rush").solve().wait(450).command("skip"),
        |rig| rig.command("back").command("show openers").command("quiz"),
        |rig| rig.command("stop").command("learn 0").think().fill_the_outline(),
        |rig| rig.command("home").command("show versus"),
        |rig| rig.command("show custom").command("rule previews 2"),
        |rig| rig.command("back").command("show pair"),
        |rig| rig.command("ready").wait(1200).tap("Space Enter").wait(100).command("pause"),
    ];
    let mut reload = |rig: &mut Rig, name: &str| {
        rig.think().wait(2000).send(Message::Away);
        let before = view(rig);
        *rig = rig.reload();
        let after = view(rig);
        let differences: Vec<_> = before.0.iter().zip(&after.0).filter(|(a, b)| a != b).collect();
        assert!(differences.is_empty(), "{name}: {differences:#?}");
        assert_eq!((before.1, before.2), (after.1, after.2), "{name}");
        seen.insert(rig.screen());
        rig.wait(1000);
    };
    for (index, step) in steps.iter().enumerate() {
        reload(step(&mut rig), &format!("step {index}"));
    }
    for command in html::attribute("data-do").filter(|command| command.starts_with("show ")) {
        reload(Rig::new().command(command), command);
    }
    // A game comes back paused, a list of files as Records, and a match has tests of its own.
    seen.extend([
        "countdown",
        "playing",
        "together",
        "files",
        "friend",
        "round",
        "watching",
        "home",
    ]);
    assert_eq!(seen, html::screens());
}

#[test]
fn two_on_one_screen_come_back_to_their_score_and_their_paused_round() {
    let mut rig = Rig::new();
    rig.command("show pair");
    for loser in ["Enter", "Space", "Enter"] {
        rig.wait(1000).command("ready").wait(1200);
        while rig.screen() == "together" {
            rig.wait(100).tap(loser);
        }
    }
    rig.wait(1000).command("ready").wait(1200).tap("Space").wait(100);
    let mut rig = rig.refresh();
    assert_eq!([rig.text("match-score"), rig.text("sign")], ["Left 2 – 1 Right", "PAUSED"]);
    assert_eq!(rig.command("ready").wait(1300).game().stats().placed, 1);
    assert_eq!(rig.command("home").history().len(), 4);
}

#[test]
fn a_screen_that_has_been_left_does_not_come_back() {
    let code = Rig::elsewhere().finish_games(&[5]).replay().code();
    let mut rig = Rig::link(&format!("#replay={code}")).command("analyse").refresh();
    assert_eq!([rig.screen(), rig.command("back").screen()], ["board", "replay"]);
    assert_eq!(rig.command("home").command("play classic").play(4).refresh().screen(), "paused");
}

#[test]
fn a_new_visit_in_the_same_tab_starts_at_home() {
    assert_eq!(Rig::new().command("show settings").revisit().screen(), "home");
}

#[test]
fn screens_that_cannot_be_downloaded_come_back_once_they_can() {
    let mut rig = Rig::new();
    rig.command("show help").device.is_offline.set(true);
    let mut rig = rig.refresh();
    rig.send(Message::Failed(Failure::NotLoaded));
    rig.send(Message::Away);
    rig.device.is_offline.set(false);
    assert_eq!([rig.reload().screen(), rig.command("try-again").screen()], ["help", "help"]);
}

#[test]
fn back_from_a_game_leads_to_the_screen_that_started_it() {
    let mut rig = Rig::link("#fumen=v115@vhCRQJUmBKpB&page=2");
    rig.command("from-here").tap("Space KeyR").command("back").command("back");
    assert_eq!((rig.screen(), rig.text("page-of")), ("board", "Page 2 of 3".into()));

    rig.command("home")
        .command("show modes")
        .finish_games(&[5])
        .command("watch")
        .command("analyse")
        .command("from-here");
    let mut go_back = |_| rig.command("back").screen();
    assert_eq!([(); 5].map(&mut go_back), ["paused", "board", "replay", "modes", "home"]);
}

#[test]
fn back_from_a_moment_of_a_review_leads_to_its_summary() {
    let mut rig = Rig::new();
    let depth = rig.finish_games(&[5]).command("review").think().app.depth();
    assert_eq!(rig.command("step on").app.depth(), depth + 1);
    assert_eq!((rig.command("back").screen(), rig.text("on-piece")), ("review", String::new()));
    assert_eq!(rig.command("back").screen(), "over");
}

#[test]
fn a_row_that_has_cleared_stays_cleared_after_a_crash() {
    let mut rig = Rig::board(&["GGG....GGG", "GGGGGGGGG."], "IO");
    let board = rig.tap("Space").wait(600).game().stack().letters();
    assert_eq!((board.len(), rig.reopen().game().stack().letters()), (1, board));
}

#[test]
fn a_killed_browser_loses_under_a_second_of_a_piece_that_only_falls() {
    let mut rig = Rig::link("#mode=marathon&level=8&seed=7");
    (0..30).for_each(|_| _ = rig.wait(50));
    assert!(rig.reopen().game().clock() + 1000 > rig.game().clock());
}

#[test]
fn todays_game_resumes_while_it_is_unfinished() {
    let mut rig = Rig::new();
    rig.command("play daily").play(5).command("home").finish_games(&[0]);
    assert!(rig.command("home").text("about-daily").contains("Unfinished"));
    assert_eq!((rig.command("play daily").screen(), rig.game().stats().placed), ("paused", 5));
    assert_eq!(rig.command("home").return_on(1).command("play daily").game().stats().placed, 0);
}
