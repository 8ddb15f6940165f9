//! `tetro analyse` and `tetro picture`.

use crate::common::{assert_refused, tetro};
use serde_json::{Value, json};
use std::fs;

/// Four rows of garbage with the right column open.
const WELL: &str = "v115@9gI8AeI8AeI8AeI8KeAgH";
const SPRINT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/golden/sprint.tetro");

#[test]
fn analyse_ranks_lines_with_different_first_moves_and_finds_the_perfect_clear() {
    let out =
        tetro(&["analyse", WELL, "--queue", "OTS", "--hold", "i", "--lines", "4", "--json"], b"")
            .out;
    let found: Value = serde_json::from_str(&out).unwrap();
    let lines = found["lines"].as_array().unwrap();
    let quad = json!({"type": "I", "cells": [[9, 0], [9, 1], [9, 2], [9, 3]], "hold": true});
    assert_eq!(
        (lines.len(), &lines[0]["moves"][0], &found["perfectClear"]["moves"]),
        (4, &quad, &json!([quad]))
    );
    assert!(lines.windows(2).all(|it| it[0]["value"].as_i64() >= it[1]["value"].as_i64()
        && it[0]["moves"][0] != it[1]["moves"][0]));
    assert!(
        tetro(&["analyse", WELL, "--queue", "I"], b"")
            .out
            .contains("A perfect clear: sends 10, clears 4")
    );
    assert_refused(&["analyse", WELL], b"", "--queue");
    assert_refused(&["analyse", WELL, "--queue", "TX"], b"", "'X' is not a piece");
}

#[test]
fn picture_crops_a_position_and_animates_a_stretch() {
    let out = |extension| format!("{}/picture.{extension}", env!("CARGO_TARGET_TMPDIR"));
    let draw = |arguments: &[&str], extension| {
        assert_eq!(
            tetro(&[&["picture", "--out", &out(extension)], arguments].concat(), b"").err,
            ""
        );
        fs::read(out(extension)).unwrap()
    };
    // A PNG's header gives its width and its height.
    assert_eq!(draw(&[WELL], "png")[16..24], [0, 0, 0, 240, 0, 0, 0, 5 * 24]);
    let (whole, part) =
        (draw(&[SPRINT], "gif"), draw(&[SPRINT, "--from", "3", "--to", "7"], "gif"));
    assert!(
        whole.starts_with(b"GIF89a") && whole.len() > 10 * part.len() && whole.len() < 3_000_000
    );
    assert_refused(&["picture", WELL, "--out", &out("gif"), "--to", "2"], b"", "pages 1 to 1");
    assert_refused(&["picture", WELL, "--out", "a.jpg"], b"", ".png or .gif");
}
