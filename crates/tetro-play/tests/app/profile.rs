//! Many matches at once, and what they add up to.

use crate::rig::*;
use std::io::{Cursor, Write};
use tetro_core::Mode;
use tetro_play::{GivenFile, Message};

/// The nth of many matches, which p2 loses to p1 or to another.
fn numbered(number: u32, opponent: &str) -> String {
    let text =
        match_of(2).replace("\"seed\":", &format!("\"seed\":{number}")).replace("p1", opponent);
    text.replace("06-01", &format!("06-{number:02}"))
}

fn week() -> Vec<(String, String)> {
    let opponent = |number| if number == 1 { "=1+1" } else { "p1" };
    (1..=9).map(|number| (format!("{number}.ttrm"), numbered(number, opponent(number)))).collect()
}

fn give(rig: &mut Rig, files: &[(String, String)]) {
    rig.give(&Vec::from_iter(files.iter().map(|(name, text)| (&name[..], &text[..]))));
}

#[test]
fn a_bad_file_is_named_the_rest_go_on_and_nothing_is_stored_twice() {
    let (mut rig, mut files) = (Rig::new(), week());
    files.extend([
        ("copy.ttrm".into(), files[0].1.clone()),
        ("cut.ttrm".into(), files[1].1[..200].into()),
    ]);
    give(&mut rig, &files);
    assert!(rig.answer());
    assert_eq!(rig.text("import-task"), "Reading the files: 4 of 11…");
    assert_eq!(rig.column_of("names", "label")[0], "p2");
    rig.command("claim p2").think();
    assert_eq!(
        [&rig.column_of("picks", "title")[0], &rig.column_of("picks", "refused")[0]],
        ["cut.ttrm", "true"]
    );
    assert_eq!(rig.command("show profile").text("won"), "won: 0 of 18 rounds");
    assert_eq!((rig.rows("trends").len(), rig.job.is_none()), (4, true));
}

#[test]
fn cancel_stops_the_reading_and_leaving_keeps_what_was_read() {
    let mut rig = Rig::new();
    give(&mut rig, &week());
    rig.answer();
    assert_eq!(rig.command("stop").think().text("is-reading"), "");
    assert_eq!(rig.command("back").command("show profile").text("won"), "won: 0 of 8 rounds");
}

#[test]
fn a_zip_is_opened_as_its_files_and_a_damaged_one_says_so() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in week().into_iter().chain([("__MACOSX/._1.ttrm".into(), "junk".into())]) {
        zip.start_file(format!("week/{name}"), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    let bytes = zip.finish().unwrap().into_inner();
    let given = |bytes: &[u8]| {
        let mut rig = Rig::new();
        rig.send(Message::Files(vec![GivenFile {
            name: "a.zip".into(),
            size: 1,
            text: None,
            zip: Some(bytes.into()),
        }]));
        rig
    };
    assert_eq!(
        given(&bytes).think().command("claim p2").column_of("picks", "result"),
        ["0 – 2"; 9]
    );
    assert!(given(&bytes[..bytes.len() / 2]).text("notice").contains("zip is damaged"));
}

#[test]
fn the_csv_has_a_line_for_each_round_and_no_name_is_a_formula() {
    let mut rig = Rig::new();
    give(&mut rig, &week());
    let csv = rig.think().command("claim p2").command("show profile").output("csv");
    let lines: Vec<_> = csv.lines().map(|line| Vec::from_iter(line.split(','))).collect();
    assert!(lines.len() == 19 && lines.iter().all(|line| line.len() == lines[0].len()), "{csv}");
    assert_eq!(lines[1][..4], ["2025-06-01T00:00:00Z", "p2", "'=1+1", "0"]);
}

#[test]
fn rounds_played_here_are_added_up_and_what_to_practise_is_a_press_away() {
    let mut rig = Rig::link("#mode=versus&level=6&seed=7&rules=league");
    rig.play(10).top_out().wait(1_000).command("show profile").think();
    assert_eq!(rig.column_of("to-practise", "value"), ["100% of your losses"]);
    assert!(rig.reopen().command("show profile").job.is_none());
    let mend = format!("mend {}", rig.column_of("to-practise", "id")[0]);
    let setup = rig.command(&mend).replay().setup().clone();
    assert_eq!((setup.mode, setup.rules_name()), (Mode::Practice, "league"));
}

#[test]
fn a_slow_database_is_waited_for_and_no_score_is_shown_before_its_rounds() {
    let mut rig = Rig::new();
    give(&mut rig, &week());
    rig.think().command("claim p2").device.is_stalled.set(true);
    assert_eq!(rig.command("pick 2").text("title"), "p2 vs p1");
    rig.device.is_stalled.set(false);
    assert_eq!(rig.wait(1).text("title"), "p2 0 – 2 p1");
    rig.command("back").device.is_stalled.set(true);
    assert_eq!(rig.command("show profile").text("summing"), "Loading…");
}

#[test]
fn the_name_is_asked_for_again_only_when_a_match_lacks_it() {
    let mut rig = Rig::new();
    rig.give(&[("a.ttrm", &numbered(1, "p1"))]).think().command("claim p1");
    assert_eq!(rig.give(&[("b.ttrm", &numbered(2, "p1"))]).think().screen(), "report");
    rig.command("home").give(&[("c.ttrm", &numbered(3, "p3"))]).think();
    assert_eq!(rig.column_of("names", "label"), ["p2", "p3"]);
    assert_eq!(rig.command("claim p2").think().column_of("seats", "label")[0], "Review: p2");
    assert_eq!(rig.give(&[("d.ttrm", &numbered(4, "p4"))]).think().screen(), "report");
}

#[test]
fn a_game_under_the_players_name_need_not_be_claimed_again() {
    for (answer, can_claim) in [("claim p2", ""), ("claim-none", "true")] {
        let mut rig = Rig::new();
        rig.give(&[("a.ttrm", &numbered(1, "p1"))]).think().command(answer).think();
        assert_eq!(rig.command("review-seat 0").think().text("can-claim"), can_claim);
        assert_eq!(rig.screen(), "review");
    }
}
