//! Other games' replays in the app. `tetro-formats` tests the reading itself.

use crate::rig::*;
use std::rc::Rc;
use tetro_play::*;

const JSTRIS: &str = include_str!("../../../../fuzz/seeds/jstris.txt");

fn imported() -> Rig {
    let mut rig = Rig::new();
    rig.paste(JSTRIS);
    rig.think();
    rig
}

#[test]
fn it_is_kept_once_marked_with_its_origin_and_sets_no_best() {
    let mut rig = imported();
    rig.paste(&format!("\u{feff}My run:\r\n{JSTRIS}"));
    assert_eq!((rig.think().screen(), rig.text("can-race")), ("replay", String::new()));
    assert_eq!(rig.reload().screen(), "replay");
    let titles = rig.command("show records").column_of("history", "title");
    assert!(matches!(&titles[..], [title] if title.starts_with("Jstris ")), "{titles:?}");
    assert!(rig.rows("bests").is_empty() && rig.column_of("history", "can-resume") == [""]);
}

#[test]
fn it_is_reviewed_retried_played_on_shared_and_backed_up() {
    let mut rig = imported();
    let end = rig.tap("End").game().stack().clone();
    let mut friend = Rig::link(rig.output("share").strip_prefix(ADDRESS).unwrap());
    assert_eq!(friend.tap("End").game().stack(), &end);

    let mut other = Rig::elsewhere();
    assert_eq!(other.paste(&rig.output("export")), "Imported 1 new game.");
    assert_eq!(
        other.column_of("history", "title"),
        rig.reopen().command("show records").column_of("history", "title")
    );

    assert_eq!(
        rig.command("review").think().command("retry").tap("Space").think().screen(),
        "verdict"
    );
    rig.command("back")
        .command("back")
        .tap("Home ArrowRight")
        .command("analyse")
        .command("from-here");
    assert_eq!(rig.tap("Space").game().stats().placed, 1);
}

#[test]
fn a_match_asks_whose_it_is_and_its_names_stay_text() {
    let mut file: serde_json::Value = serde_json::from_str(MATCH).unwrap();
    let first = file["replay"]["rounds"][0][0].clone();
    let mut second = first.clone();
    second["replay"]["options"]["username"] = "<i>b\u{202e}".into();
    file["replay"]["rounds"] = serde_json::json!([[first, second], [second, first]]);

    let mut rig = Rig::new();
    rig.paste(&format!("{file:#}"));
    assert_eq!(rig.think().column_of("names", "label"), ["<i>b", "a"]);
    assert_eq!(rig.command("claim a").think().column_of("players", "value"), ["a", "<i>b"]);
    assert_eq!(rig.command("back").screen(), "home");
}

#[test]
fn a_bad_file_names_its_cause_and_keeps_nothing() {
    let large = format!("{MATCH}{}", " ".repeat(32 << 20));
    for (text, cause) in [(MATCH[..MATCH.len() / 2].into(), "damaged"), (large, "32 MB")] {
        let mut rig = Rig::new();
        rig.send(Message::Files(vec![GivenFile::pasted(Rc::<String>::new(text))]));
        assert!(rig.think().text("notice").contains(cause), "{}", rig.text("notice"));
        assert_eq!((rig.screen(), rig.history().len()), ("home", 0));
    }
}
