//! `tetro verify`, and the golden replays. Those are never regenerated: if one fails, the rules
//! have changed for games that people have saved.

use crate::common::{assert_refused, tetro};
use serde_json::Value;
use std::fs;
use tetro_core::{Mode, Replay, Setup};

const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/golden");

fn golden(name: &str) -> String {
    fs::read_to_string(format!("{GOLDEN}/{name}")).unwrap()
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// A result without what has been added to it since the golden ones were recorded.
fn as_recorded(text: &str) -> Value {
    let mut result = json(text);
    let rules = result.as_object_mut().unwrap().remove("rules").unwrap();
    assert_eq!(rules, if result["mode"] == "retro" { "retro" } else { "tetro" });
    for side in ["", "/opponent"] {
        if let Some(Value::Object(side)) = result.pointer_mut(side) {
            for name in ["perfectClears", "sent"] {
                assert!(side.remove(name).is_some_and(|count| count.is_u64()));
            }
        }
    }
    result
}

#[test]
fn the_golden_replays_cover_every_mode_and_give_their_recorded_results() {
    let mut modes = Vec::new();
    for entry in fs::read_dir(GOLDEN).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "tetro") {
            let expected = json(&fs::read_to_string(path.with_extension("json")).unwrap());
            let outcome = tetro(&["verify", "--json", path.to_str().unwrap()], b"");
            assert_eq!(as_recorded(&outcome.out), expected, "{}", path.display());
            modes.push(expected["mode"].clone());
        }
    }
    assert!(Mode::ALL.iter().all(|mode| modes.contains(&mode.name().into())), "{modes:?}");
}

#[test]
fn a_replay_reads_the_same_however_it_was_saved() {
    let (code, expected) = (golden("sprint.tetro"), json(&golden("sprint.json")));
    let windows = format!("\u{feff}Mon record : {}\r\n{}\r\n", &code[..70], code[70..].trim());
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let files: [Vec<u8>; 4] = [
        windows.clone().into(),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        utf16(&code, u16::to_le_bytes),
    ];
    for file in files {
        assert_eq!(as_recorded(&tetro(&["verify", "--json", "-"], &file).out), expected);
    }
    for argument in [format!("https://example.org/tetro/#replay={code}"), code] {
        assert_eq!(as_recorded(&tetro(&["verify", "--json", &argument], b"").out), expected);
    }
}

#[test]
fn the_text_result_says_how_the_game_ended() {
    for (name, result) in [
        ("sprint", "completed"),
        ("classic", "topped out"),
        ("practice", "unfinished"),
        ("versus", "won"),
    ] {
        let outcome = tetro(&["verify", &format!("{GOLDEN}/{name}.tetro")], b"");
        assert!(outcome.out.contains(&format!("result  {result}\n")), "{}", outcome.out);
    }
}

#[test]
fn a_bad_replay_fails_with_its_reason() {
    let code = golden("sprint.tetro");
    let altered =
        format!("{}{}{}", &code[..14], if &code[14..15] == "A" { "B" } else { "A" }, &code[15..]);
    assert_refused(&["verify", &code[..200]], b"", "cut short");
    assert_refused(&["verify", &altered], b"", "altered");
    assert_refused(&["verify", "-"], b"", "no replay code");
    assert_refused(&["verify", "https://example.org/#mode=dig"], b"", "no replay code");
    assert_refused(&["verify", "missing.tetro"], b"", "missing.tetro: There is no such file");
    assert_refused(&["verify", GOLDEN], b"", "golden");
}

#[test]
fn a_backup_is_not_taken_for_its_first_replay() {
    let (sprint, dig) = (golden("sprint.tetro"), golden("dig.tetro"));
    let backup = format!("\u{feff}\ntetro-backup|1;\nreplay.1|{sprint};\nreplay.2|{dig};\nend|0;");
    for command in ["verify", "review"] {
        assert_refused(&[command, "-"], backup.as_bytes(), "That is a backup");
    }
}

#[test]
fn a_match_gives_the_level_of_the_opponent() {
    let mut setup = Setup::new(Mode::Versus, 1);
    setup.level = 8;
    let out = tetro(&["verify", &Replay::new(setup).code()], b"").out;
    assert!(out.contains("\nlevel   8 (the opponent's)\n"), "{out}");
}

#[test]
fn a_long_time_is_given_in_hours() {
    for (ms, time) in
        [(3_599_999, "59:59.999"), (3_661_001, "1:01:01.001"), (Replay::MAX_MS, "48:00:00.000")]
    {
        let mut replay = Replay::new(Setup::new(Mode::Practice, 1));
        replay.extend_to(ms).unwrap();
        let out = tetro(&["verify", &replay.short_code()], b"").out;
        assert!(out.contains(&format!("\ntime    {time}\n")), "{out}");
    }
}

#[test]
fn a_file_is_read_up_to_128_mb_and_its_text_up_to_64() {
    let code = golden("sprint.tetro");
    let padded = |padding: u8, length: usize| {
        let mut file = code.clone().into_bytes();
        file.resize(length, padding);
        file
    };
    // Zeros are no part of the text, since UTF-16 has one for each character of a code.
    assert_eq!(tetro(&["verify", "-"], &padded(0, 128 << 20)).code, Some(0));
    assert_refused(&["verify", "-"], &padded(0, (128 << 20) + 1), "the limit is 128 MB");
    assert_refused(&["verify", "-"], &padded(b' ', (64 << 20) + 1), "the limit is 64 MB of text");
}

#[test]
fn each_stage_is_listed_with_a_proof_that_verifies() {
    let listed: Vec<_> = tetro(&["stages", "--json"], b"").out.lines().map(json).collect();
    assert_eq!(
        (listed.len(), &listed[9]["id"], &listed[9]["goal"]),
        (60, &10.into(), &"rival".into())
    );
    let result = json(&tetro(&["verify", "--json", listed[9]["proof"].as_str().unwrap()], b"").out);
    assert_eq!([&result["stage"], &result["stars"]], [10, 3]);
}
