//! The Daily's medals, its calendar, and its lines for a chat.

use crate::rig::*;
use tetro_play::*;

fn medals(rig: &mut Rig) -> Vec<(String, String)> {
    rig.command("home").command("show calendar").think();
    let days = rig.column_of("days", "number").into_iter().zip(rig.column_of("days", "medal"));
    days.filter(|it| !it.1.is_empty()).collect()
}

/// 1 January 2027, a Friday.
const NEW_YEAR: u32 = 20_819;
/// The day that the rig counts from.
const START: u32 = 20_000;

#[test]
fn a_result_has_its_medal_its_streak_and_lines_to_paste() {
    let mut rig = Rig::new();
    rig.return_on(NEW_YEAR - START - 1).command("play daily").top_out().think();
    assert_eq!([rig.text("about-medal"), rig.text("streak")], ["No medal yet", "1-day streak"]);

    rig.return_on(NEW_YEAR - START).command("play daily").play(100).top_out().think();
    let [bronze, silver, gold] = tetro_descent::daily_marks(NEW_YEAR);
    assert!(
        bronze < silver && (silver..gold).contains(&rig.game().stats().score),
        "{:?}",
        rig.game().stats()
    );
    assert_eq!([rig.text("about-medal"), rig.text("streak")], ["Silver", "2-day streak"]);
    let text = rig.output("share-text");
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(
        lines[..2],
        ["Tetro · Daily · day 20819", &format!("{} points 🥈", rig.text("result"))]
    );
    assert!(
        lines[2].chars().count() == 10 && lines[2].starts_with('🟪') && lines[2].ends_with('⬛'),
        "{text}"
    );
    assert_eq!(lines[3..], ["🔥 2-day streak", &format!("{ADDRESS}#mode=daily")]);

    rig.command("again").top_out().think();
    assert_eq!(medals(&mut rig), [("1".into(), "2".into())], "the best of the day stands");
    assert_eq!([rig.text("first-weekday"), rig.text("is-latest")], ["4", "true"]);
    assert_eq!(rig.command("month back").column_of("days", "medal")[29..], ["", "0"]);
    assert_eq!(rig.command("month on").command("month on").rows("days").len(), 31);
}

#[test]
fn a_game_that_was_left_before_its_marks_came_gets_its_medal_in_the_calendar() {
    let mut rig = Rig::new();
    rig.return_on(NEW_YEAR - START).command("play daily").play(100).top_out();
    assert_eq!(medals(rig.return_on(NEW_YEAR - START + 3)), [("1".into(), "2".into())]);
}

#[test]
fn a_daily_on_chosen_pieces_or_other_rules_earns_no_medal() {
    for link in ["#mode=daily&seed=7", "#mode=daily&rules=league"] {
        assert_eq!(Rig::link(link).top_out().think().text("is-daily"), "", "{link}");
    }
}

#[test]
fn the_calendar_moves_on_after_midnight() {
    let mut rig = Rig::new();
    let before = rig
        .return_on(NEW_YEAR - START)
        .command("show calendar")
        .think()
        .column_of("medal-marks", "value");
    assert_ne!(
        rig.return_on(NEW_YEAR - START + 1).think().column_of("medal-marks", "value"),
        before
    );
    assert_eq!(rig.column_of("days", "is-today")[..2], ["", "true"]);
    assert_eq!(rig.wait(5000).app.wake(), Wake::Never);
}

#[test]
fn a_result_that_is_left_open_never_gives_a_later_days_streak() {
    let mut rig = Rig::new();
    for day in 0..3 {
        rig.return_on(day).command("play daily").top_out().think();
    }
    assert_eq!(rig.return_on(3).text("streak"), "3-day streak");
    rig.reopen().command("play daily").top_out();
    assert_eq!(rig.return_on(3).text("streak"), "3-day streak");
    assert_eq!([rig.return_on(5).text("streak"), rig.text("is-daily")], ["", "true"]);
    assert!(!rig.output("share-text").contains('🔥'));
}
