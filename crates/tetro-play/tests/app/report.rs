//! A match's report.

use crate::rig::*;
use tetro_play::{Job, Slot};

fn lost() -> Rig {
    let mut rig = Rig::link("#mode=versus&level=6&seed=7&rules=league");
    rig.play(60).top_out().wait(1_000).command("report");
    rig
}

fn accuracies(rig: &Rig) -> Vec<String> {
    let lines = rig.rows("lines");
    let Some(tetro_play::Value::List(cells)) = lines.last().unwrap().get("values") else {
        panic!("no accuracy")
    };
    cells.iter().map(|cell| text(cell, "value")).collect()
}

#[test]
fn the_figures_come_first_and_the_wells_wait_at_the_loss() {
    let mut rig = lost();
    while !matches!(rig.job, Some(Job::Report(..))) {
        assert!(rig.answer());
    }
    rig.answer();
    assert_eq!([rig.text("title"), rig.text("why")], ["You 0 – 1 Basalt", "Why you lost"]);
    assert_eq!(accuracies(&rig)[1], "…");
    assert_eq!(rig.app.run().unwrap().clock().to_string(), rig.text("moment"));
    assert!(
        [Slot::Well, Slot::Rival].iter().all(|&slot| rig.app.picture(slot, 0.5).well.is_some())
    );
    assert!(rig.text("graph").starts_with("M0 150L"));
    assert!(rig.text("graph").ends_with("L1000 300"), "{}", rig.text("graph"));
    assert!(rig.command("seek 0").text("position").ends_with("You: 50% to win"));
    assert!(rig.command("run").wait(2000).app.run().unwrap().clock() >= 2000);
}

#[test]
fn verdicts_fill_in_and_are_worked_out_only_once() {
    let mut rig = lost();
    let worked_out = accuracies(rig.think());
    assert!(worked_out.iter().all(|it| it.ends_with('%')) && !rig.text("mistakes").is_empty());
    rig.command("review-seat 1");
    assert_eq!((rig.text("accuracy"), rig.job.is_none()), (worked_out[1].clone(), true));

    let mut rig = rig.command("home").reopen();
    let report = rig.command("show records").think().offers("report-game", "can-report").remove(0);
    assert!(rig.command(&report).answer() && rig.job.is_none());
    assert_eq!(accuracies(&rig), worked_out);
}

#[test]
fn an_imported_match_has_its_score_and_every_round_and_is_claimed_only_once() {
    let mut rig = Rig::new();
    rig.give(&[("a.ttrm", &match_of(2))]).think().command("claim p2").think();
    assert_eq!([rig.text("title"), rig.text("why")], ["p2 0 – 2 p1", "Why p2 lost"]);
    assert_eq!(rig.command("round 1").column_of("rounds", "current"), ["false", "true"]);
    let mut rig = rig.reopen();
    assert_eq!(rig.give(&[("again.ttrm", &match_of(2))]).think().screen(), "report");
    assert_eq!(rig.history().len(), 2);
}

#[test]
fn a_round_that_was_kept_from_another_seat_is_not_doubled() {
    let mut rig = Rig::new();
    rig.give(&[("a.ttrm", &match_of(2))]).think().command("claim-none").think();
    assert_eq!(rig.text("title"), "p1 2 – 0 p2");
    rig.give(&[("a.ttrm", &match_of(2))]).think().command("claim p2").think();
    assert_eq!(rig.command("show records").column_of("history", "result"), ["Lost", "Lost"]);
}

#[test]
fn the_review_of_a_round_speaks_of_both_wells() {
    let mut rig = lost();
    rig.think().command("review-seat 0").think().command("seek 0");
    assert_eq!(rig.text("graph-name"), "Chance of winning");
    assert_eq!(rig.text("garbage"), "Garbage waiting: 0. Attack: 0. Opponent’s room: 20.");
}

#[test]
fn a_player_who_placed_no_piece_has_no_accuracy() {
    let mut rig = Rig::new();
    rig.command("show pair").command("ready").wait(4_000);
    while rig.screen() == "together" {
        rig.tap("Enter").wait(120);
    }
    let shown = accuracies(rig.wait(1_000).command("report").think());
    assert!(shown[0] == "–" && shown[1].ends_with('%'), "{shown:?}");
}
