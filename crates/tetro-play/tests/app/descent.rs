//! The Descent: its map, its stages in play, its stars, and the coach's help.

use crate::rig::*;
use tetro_core::{Input, Seat};
use tetro_descent::{STAGES, Stage};
use tetro_play::*;

/// The stars on each stage of the first stratum, and the number of the one that is picked.
fn map(rig: &mut Rig) -> (Vec<usize>, String) {
    let nodes = rows(&rig.command("home").command("show descent").rows("strata")[0], "stages");
    let stars = nodes.iter().map(|node| text(node, "stars").chars().count());
    (stars.take(3).collect(), rig.text("title"))
}

/// Presses the keys of a stage's proof, at its times.
fn play_proof(rig: &mut Rig, stage: &Stage) {
    rig.stage(stage.number);
    rig.think_of_moves();
    if rig.screen() == "countdown" {
        rig.wait(1200);
    }
    for (_, step) in stage.proof().seated_steps().filter(|it| it.0 == Seat::PLAYER) {
        let Input::Press(action) = step.input else { continue };
        while rig.app.is_in_play() && rig.app.run().unwrap().clock() < step.at {
            let left = step.at - rig.app.run().unwrap().clock();
            rig.wait(left.min(100).into()).think_of_moves();
        }
        rig.steer(&[action]);
    }
    rig.wait(60_000).wait(1000);
}

impl Rig {
    /// Only a match is thought for: reviewing every game would make the tests slow.
    fn think_of_moves(&mut self) {
        if self.app.run().unwrap().opponent().is_some() {
            self.think();
        }
    }
}

#[test]
fn a_stage_that_is_passed_gives_stars_and_opens_the_next() {
    let mut rig = Rig::new();
    assert_eq!(rig.text("about-descent"), "Dig down through 60 stages");
    assert_eq!(map(&mut rig), (vec![0, 0, 0], "Stage 1 · Soil".into()));
    assert_eq!(rig.command("pick 2").command("descend").text("locked"), "Pass stage 1 first");

    rig.command("pick 1").command("descend").wait(1300);
    assert_eq!(rig.text("advice"), "Clear 6 lines");
    rig.play(99).wait(1000);
    assert_eq!([rig.text("title"), rig.text("stars")], ["Descent, stage 1", "3"]);
    assert!(rig.effects().contains(&Effect::Sound(Cue::Honours(3))));
    assert_eq!(rig.command("next-stage").text("goal"), "Clear 10 lines · 52 pieces at most");
    assert_eq!(rig.command("back").text("about-descent"), "Stage 2 · 3 stars");
    assert_eq!(map(&mut rig.reopen()), (vec![3, 0, 0], "Stage 2 · Soil".into()));
    assert_eq!(rig.history(), ["Stage cleared"]);
    assert!(rig.rows("bests").is_empty(), "a stage is no Sprint");
}

#[test]
fn a_slower_game_gives_fewer_stars_and_takes_none_away() {
    let mut rig = Rig::new();
    rig.stage(1).wait(1300);
    while rig.app.is_in_play() {
        rig.wait(4000).play(1);
    }
    assert_eq!((rig.text("stars"), map(&mut rig).0[0]), ("1".into(), 1));
    rig.stage(1).play(99).stage(1).top_out();
    assert_eq!(map(&mut rig).0[0], 3);
}

#[test]
fn a_backup_carries_the_stars_and_a_merge_keeps_the_best_of_each() {
    let (mut phone, mut desk) = (Rig::new(), Rig::elsewhere());
    phone.stage(1).play(99).wait(1000);
    desk.stage(1).wait(1300);
    while desk.app.is_in_play() {
        desk.wait(4000).play(1);
    }
    desk.stage(2).play(99).wait(1000);
    let backups = [&mut phone, &mut desk].map(|rig| rig.command("show records").output("export"));
    desk.paste(&backups[0]);
    phone.paste(&backups[1]);
    assert_eq!([map(&mut phone).0, map(&mut desk).0], [[3, 3, 0]; 2]);
}

#[test]
fn each_kind_of_goal_is_passed_with_three_stars_through_the_keys() {
    let mut kinds = Vec::new();
    for stage in &STAGES {
        if !kinds.contains(&stage.goal) {
            kinds.push(stage.goal);
            let mut rig = Rig::new();
            play_proof(&mut rig, stage);
            assert_eq!(rig.text("stars"), "3", "{stage:?}");
        }
    }
    assert_eq!(kinds.len(), 11);
}

#[test]
fn the_coach_helps_after_the_second_failure_and_shows_what_it_means() {
    let mut rig = Rig::new();
    assert_eq!(rig.stage(1).top_out().think().text("help"), "");
    rig.command("again").top_out().think();
    assert_eq!(
        rig.text("help"),
        "Put each piece where it rests on the stack with no gap under it."
    );
    rig.command("show-me").think();
    assert!(rig.screen() == "review" && !rig.text("sentence").is_empty());

    rig.stage(21).top_out().command("again").top_out().think();
    assert!(rig.text("help").starts_with("A T-spin rotates a T"));
    assert_eq!(rig.command("show-me").tap("End").game().stats().spin_clears, 3);
}

#[test]
fn a_stage_ends_with_its_last_piece() {
    let mut rig = Rig::new();
    rig.stage(21).wait(10);
    assert_eq!([rig.text("headline"), rig.figure("figures", "Pieces left")], ["0 of 3", "50"]);
    let mut rig = Rig::new();
    rig.stage(54).play_for(tetro_bot::Aim::Sprint, 200);
    assert_eq!((rig.text("result"), rig.game().stats().placed), ("Out of pieces".into(), 113));
}

#[test]
fn a_lesson_outlines_each_piece_until_the_player_goes_their_own_way() {
    let mut rig = Rig::new();
    rig.stage(1).wait(1300);
    for _ in 0..7 {
        let placement = rig.outline().unwrap();
        rig.play_move(tetro_bot::Move { placement, spin: tetro_core::Spin::None, hold: false })
            .wait(300);
    }
    assert_eq!(rig.outline(), None);
    assert_eq!(rig.stage(1).wait(1300).tap("Space").wait(100).outline(), None);
}

#[test]
fn a_stage_comes_back_after_a_crash_and_a_wrong_number_is_refused() {
    let mut rig = Rig::new().stage(1).play(5).reopen();
    assert_eq!((rig.screen(), rig.text("title")), ("paused", "Descent, stage 1".into()));
    assert_eq!(rig.command("resume").play(99).text("stars"), "3");
    assert!(rig.stage(61).text("notice").contains("from 1 to 60"));
}

#[test]
fn a_first_stage_by_touch_starts_with_the_lesson() {
    let mut rig = Rig::new();
    rig.send(Message::Touched);
    assert_eq!(rig.command("show descent").command("descend").screen(), "lesson");
    assert_eq!(rig.refresh().command("end-lesson").text("title"), "Descent, stage 1");
}

#[test]
fn a_stratum_that_is_reached_becomes_the_look_of_other_modes_and_can_be_changed() {
    let mut rig = Rig::new();
    let look = |rig: &mut Rig| rig.command("home").command("play sprint").text("stratum");
    rig.command("show descent").command("scenery 1");
    assert_eq!(look(&mut rig), "soil");
    STAGES[..10].iter().for_each(|stage| play_proof(&mut rig, stage));
    assert_eq!(look(&mut rig), "sandstone");
    rig.command("show descent").command("scenery 0");
    assert_eq!(look(&mut rig), "soil");
}

#[test]
fn records_give_a_stage_the_time_that_its_result_gave() {
    let mut rig = Rig::new();
    let time = rig.stage(1).wait(1700).play(99).wait(1000).text("result");
    assert_ne!(rig.replay().clock() % 1000, 0);
    let details = rig.command("show records").column_of("history", "details").remove(0);
    assert!(time.starts_with("0:") && details.contains(&time), "{time}, {details}");
}
