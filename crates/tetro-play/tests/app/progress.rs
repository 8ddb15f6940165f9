//! What Train remembers: ratings, failed puzzles, the daily one, and the rush's best.

use crate::rig::*;
use tetro_play::*;
use tetro_puzzles::Theme;

fn taught() -> Rig {
    let mut rig = Rig::new();
    rig.skip_lessons();
    rig
}

/// All that Train's menu says of the player.
fn standing(rig: &mut Rig) -> Vec<String> {
    let daily = rig.command("home").text("about-daily-puzzle");
    rig.command("show train");
    let mut words = vec![rig.text("about-puzzles"), daily, rig.text("about-rush")];
    words.extend(rig.column_of("themes", "value"));
    words
}

fn rating(rig: &Rig) -> u16 {
    rig.text("headline").parse().unwrap()
}

#[test]
fn a_solution_raises_the_rating_overall_and_in_its_theme_alone() {
    let mut rig = taught();
    let after = rating(rig.command("puzzles combo").solve());
    assert!(after > 700);
    assert_eq!(rig.text("note"), format!("Your rating: 700 → {after}"));
    let (words, risen) = (standing(&mut rig.reopen()), format!("Rating {after}"));
    assert_eq!(words[0], risen);
    for (theme, value) in Theme::ALL.into_iter().zip(&words[3..]) {
        assert_eq!(value, if theme == Theme::Combo { &risen } else { "Rating 700" });
    }
}

#[test]
fn help_counts_as_a_failure_and_only_the_first_try_is_rated() {
    for help in ["hint", "solution"] {
        let mut rig = taught();
        let id = &rig.command("puzzles rated").entry().id;
        let lowered = rating(rig.command(help));
        assert!(lowered < 700);
        assert_eq!(rating(rig.command("again").solve()), lowered);
        assert_eq!(rating(rig.open_puzzle(id).solve()), lowered);
    }
}

#[test]
fn puzzles_are_dealt_near_the_rating_and_never_twice() {
    let (mut rig, mut seen) = (taught(), Vec::new());
    rig.command("puzzles rated");
    for _ in 0..15 {
        let entry = rig.entry();
        assert!(entry.rating.abs_diff(rating(&rig)) < 150 && !seen.contains(&entry));
        seen.push(entry);
        rig.solve().wait(1100);
    }
    assert!(rating(&rig) > 1200);
}

#[test]
fn a_failed_puzzle_comes_back_until_it_has_been_solved_on_two_days() {
    let mut rig = taught();
    let failed = rig.command("puzzles rated").fail().entry();
    for (day, is_due) in [(0, false), (1, true), (1, false), (3, false), (4, true), (30, false)] {
        let words = standing(rig.return_on(day));
        assert_eq!(words[0].ends_with("1 to retry"), is_due, "day {day}");
        assert_eq!(rig.command("puzzles rated").entry() == failed, is_due, "day {day}");
        rig.solve();
    }
}

#[test]
fn the_daily_puzzle_is_the_same_on_two_devices_and_changes_at_midnight() {
    let (mut phone, mut desk) = (taught(), Rig::elsewhere());
    let first = phone.command("puzzles daily").entry();
    assert_eq!(desk.command("puzzles daily").entry(), first);
    assert_eq!(phone.solve().command("home").text("about-daily-puzzle"), "Solved today");
    assert_ne!(phone.return_on(1).text("about-daily-puzzle"), "Solved today");
    let second = phone.command("puzzles daily").entry();
    assert_ne!(second, first);

    desk.return_on(1).solve().command("home");
    assert_ne!(desk.text("about-daily-puzzle"), "Solved today", "that one was yesterday's");
    assert_eq!(desk.command("puzzles daily").entry(), second);
}

#[test]
fn a_rush_lasts_three_minutes_gives_no_help_and_keeps_its_best() {
    let mut rig = Rig::new();
    assert_eq!(rig.command("puzzles rush").text("headline"), "3:00");
    assert_eq!(rig.tap("KeyH KeyI").text("guidance"), "");
    for _ in 0..4 {
        rig.solve().wait(450);
    }
    while !rig.text("goal").starts_with("Finished") {
        rig.sleep();
    }
    assert_eq!((rig.now, rig.tap("Space").placed()), (180_000, 0));
    assert_eq!(rig.text("goal"), "Finished: 4 puzzles solved");
    assert_eq!(rig.text("note"), "That is your best yet.");

    rig.command("again").solve().wait(450).wait(180_000);
    assert_eq!(rig.text("goal"), "Finished: 1 puzzle solved");
    assert!(rig.text("note").contains('4'));
    assert_eq!(standing(&mut rig.reopen())[..3], ["Rating 700", "A new one every day", "Best 4"]);
}

#[test]
fn three_misses_end_a_rush() {
    let mut rig = Rig::new();
    rig.command("puzzles rush").command("skip").fail().wait(450);
    assert_eq!(rig.figure("figures", "Lives left"), "1");
    assert_eq!(rig.command("skip").text("goal"), "Finished: 0 puzzles solved");
}

#[test]
fn progress_in_backups_merges_to_the_same_in_any_order() {
    let (mut phone, mut desk) = (taught(), Rig::elsewhere());
    let early = phone.command("puzzles daily").fail().output("export");
    phone.return_on(1).command("home").command("puzzles rated").solve().wait(1100).solve();
    desk.command("puzzles rush").solve();
    let backups = [early, phone.output("export"), desk.output("export")];
    phone.command("home").paste(&backups[2]);
    let expected = standing(&mut phone);
    assert!(expected[0] != "Rating 700" && expected[2] == "Best 1", "{expected:?}");
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let mut rig = Rig::new();
        rig.return_on(1);
        order.iter().chain(&order).for_each(|&index| _ = rig.paste(&backups[index]));
        assert_eq!(standing(&mut rig), expected, "{order:?}");
    }
}

#[test]
fn two_tabs_add_to_the_same_progress_and_a_lesser_rush_leaves_the_best() {
    let mut one = taught();
    let mut other = one.reopen();
    one.command("puzzles combo");
    other.command("puzzles t-spin").solve();
    one.solve().command("puzzles rush");
    other.command("puzzles rush").solve().wait(450).solve();
    one.solve();
    let words = standing(&mut one);
    assert_eq!((&words, words[2].as_str()), (&standing(&mut other), "Best 2"));
    assert_eq!(words[3..].iter().filter(|it| *it != "Rating 700").count(), 2);
}

#[test]
fn the_menu_shows_what_another_tab_has_done_once_the_player_returns() {
    let mut one = taught();
    one.command("show train").reopen().command("puzzles rush").solve();
    one.send(Message::Returned);
    assert_eq!(one.text("about-rush"), "Best 1");
}

#[test]
fn puzzles_are_played_and_rated_when_nothing_can_be_stored() {
    let mut rig = taught();
    rig.device.database_quota.set(Some(0));
    assert!(rating(rig.command("puzzles rated").solve().wait(1100)) > 700);
    assert!(rig.text("notice").contains("full"));
}

#[test]
fn the_first_result_of_a_puzzle_stands_when_it_is_open_in_two_tabs() {
    let mut one = taught();
    let id = &one.command("puzzles rated").entry().id;
    let mut other = one.reopen();
    other.open_puzzle(id);
    let lowered = rating(one.command("solution"));
    assert_eq!(rating(other.solve()), lowered);
    assert_eq!(standing(one.return_on(1))[0], format!("Rating {lowered} · 1 to retry"));
}

#[test]
fn a_failed_puzzle_says_when_it_comes_back() {
    let note = taught().command("puzzles rated").fail().text("note");
    assert!(note.ends_with("This puzzle comes back in 1 day."), "{note}");
}

#[test]
fn a_lesson_that_was_skipped_can_be_taken_again() {
    let mut rig = taught();
    let lesson = rig.command("show train").column_of("lessons", "id").remove(1);
    rig.command(&format!("puzzles {lesson}"));
    for step in ["1 of 3", "2 of 3", "3 of 3"] {
        assert_eq!(rig.text("headline"), step);
        rig.solve().wait(1100);
    }
    assert_eq!(rig.text("headline"), "700");
}

#[test]
fn todays_puzzle_comes_in_three_strengths_and_a_newcomer_gets_the_easiest() {
    let mut rig = taught();
    let usual = rig.command("puzzles daily").entry();
    let [easy, medium, hard] =
        [0, 1, 2].map(|it| rig.command(&format!("puzzles daily {it}")).entry());
    assert!(
        usual == easy
            && easy.rating < 800
            && easy.rating < medium.rating
            && medium.rating < hard.rating
    );
    rig.solve().command("home").command("show train");
    assert_eq!(rig.column_of("strengths", "value"), ["", "", "Solved today"]);
}
