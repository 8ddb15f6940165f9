//! `tetro report`.

use crate::common::{assert_refused, tetro};
use crate::imports::a_match;
use serde_json::{Value, json};
use std::fs;
use std::path::Path;

const VERSUS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/golden/versus.tetro");

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn a_round_has_the_figures_that_verify_gives_and_a_chance_for_each_second() {
    let verified = json(&tetro(&["verify", "--json", VERSUS], b"").out);
    let round = json(&tetro(&["report", "--json", "--review", VERSUS], b"").out);
    for (player, side) in
        round["players"].as_array().unwrap().iter().zip([&verified, &verified["opponent"]])
    {
        assert_eq!(
            ["pieces", "attack", "sent"].map(|it| &player[it]),
            ["placed", "attack", "sent"].map(|it| &side[it])
        );
        assert_eq!(player["won"], side["ending"] == "completed");
        assert!(player["accuracy"].is_u64());
    }
    let chance = round["chance"].as_array().unwrap();
    assert_eq!(
        (chance.len() as u64, &chance[0]),
        (verified["timeMs"].as_u64().unwrap() / 1000 + 1, &json!(50))
    );
    assert!(round["cause"].as_str().unwrap().starts_with("Player "));
}

#[test]
fn a_bad_file_in_a_folder_is_named_and_a_copy_counts_once() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("matches");
    fs::create_dir_all(&folder).unwrap();
    for (name, bytes) in
        [("a.ttrm", a_match()), ("b.ttrm", a_match()[..99].into()), ("c.ttrm", a_match())]
    {
        fs::write(folder.join(name), bytes).unwrap();
    }
    let outcome = tetro(&["report", "--json", folder.to_str().unwrap()], b"");
    assert!(outcome.code == Some(1) && outcome.err.contains("b.ttrm: "), "{}", outcome.err);
    let rounds: Vec<_> = outcome.out.lines().map(json).collect();
    assert_eq!(
        (rounds.len(), &rounds[1]["round"], &rounds[1]["players"][1]["name"]),
        (2, &json!(1), &json!("b"))
    );
    let text = tetro(&["report", "--name", "b", folder.to_str().unwrap()], b"").out;
    assert!(text.contains("\"b\" won: 0 of 1 (0%)") && text.contains("To practise"), "{text}");
    assert_eq!(tetro(&["report", "--csv", "-"], &a_match()).out.lines().count(), 2);
}

#[test]
fn what_is_no_match_is_refused() {
    assert_refused(&["report", &VERSUS.replace("versus.", "sprint.")], b"", "not a round");
    assert_refused(&["report", "no-such-file"], b"", "no-such-file");
    assert_refused(&["report", "--name", "c", "-"], &a_match(), "Nobody");
}
