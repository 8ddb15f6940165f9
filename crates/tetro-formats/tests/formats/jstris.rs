//! Jstris replays, as JSON and as copied text.

use crate::player::{Move, locks, open, play};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};
use tetro_core::{Board, Ending, Mode, Origin, Position};
use tetro_formats::import::{self, ImportError, Unsupported};

/// What the seed `tetro` deals.
const PIECES: &str = "TISJZOLJZSIOTLLIJSTZOJSLTIOZOSJILTZJZOLISTIOJTLSZSTIOLZJOJZSTILOSZLJITLTISJOZLZJOSTIZLTJIOSZOISLJT";
const SPRINT_20: u32 = 2;
const CHEESE_10: u32 = 3 << 16 | 1;
const ULTRA: u32 = 5 << 16 | 1;

fn action(ms: usize, kind: u8) -> String {
    format!("{:012b}{kind:04b}", ms % 4094)
}

/// A piece every half second.
fn actions(moves: &[Move]) -> String {
    let actions = |(index, it): (usize, &Move)| {
        let mut kinds = vec![5; it.clockwise_turns];
        kinds.extend(vec![u8::from(it.shift > 0); it.shift.unsigned_abs().into()]);
        kinds.into_iter().chain([9, 7]).map(move |kind| action(500 * (index + 1), kind))
    };
    moves.iter().enumerate().flat_map(actions).collect()
}

fn file(mode: u32, bits: &str) -> Value {
    let padded = format!("{bits:0<0$}", bits.len().next_multiple_of(32));
    let byte = |bits: &[u8]| bits.iter().fold(0, |byte, bit| byte << 1 | (bit - b'0'));
    let bytes: Vec<u8> = padded.as_bytes().chunks(8).map(byte).collect();
    let settings = json!({ "v": 3.3, "softDropId": 4, "gameStart": 0, "seed": "tetro", "m": mode });
    json!({ "c": settings, "d": BASE64_STANDARD.encode(bytes) })
}

fn sprint() -> (Vec<Move>, Value) {
    let mut moves = play(PIECES, Position::default());
    moves.truncate(moves.iter().position(|it| it.lines_after >= 20).unwrap() + 1);
    let file = file(SPRINT_20, &(actions(&moves) + "111111111111"));
    (moves, file)
}

#[test]
fn every_piece_locks_where_and_when_it_did_with_or_without_an_end_mark() {
    let (moves, marked) = sprint();
    let expected: Vec<_> = (1..).zip(&moves).map(|(n, it)| (500 * n, it.landed)).collect();
    for file in [marked, file(SPRINT_20, &actions(&moves))] {
        let replay = open(&file.to_string(), None).unwrap().replay;
        assert_eq!(locks(&replay), expected);
        let setup = replay.setup();
        assert_eq!(
            (setup.origin, setup.mode, setup.goal),
            (Some(Origin::Jstris), Mode::Sprint, 20)
        );
        assert_eq!(
            (replay.play().ending(), replay.clock()),
            (Some(Ending::Completed), 500 * moves.len() as u32)
        );
    }
}

#[test]
fn copied_text_gives_the_same_game_however_it_was_pasted() {
    let (_, file) = sprint();
    let code = lz_str::compress_to_encoded_uri_component(&*file.to_string());
    let lines: Vec<_> = code.as_bytes().chunks(70).map(String::from_utf8_lossy).collect();
    assert!(code.contains('+'));
    let expected = open(&file.to_string(), None).unwrap().replay.code();
    for text in [
        format!("\u{feff}{file:#}\r\n"),
        format!("\u{feff}{code}\r\n"),
        format!("My best: {code} what do you think?"),
        code.replace('+', " "),
        lines.join("\r\n> "),
        lines.join(" "),
    ] {
        assert_eq!(open(&text, None).unwrap().replay.code(), expected, "{text}");
    }
    assert_eq!(open(&code[..code.len() / 2], None).unwrap_err(), ImportError::Damaged);
}

#[test]
fn garbage_from_before_the_first_piece_is_the_starting_stack() {
    let holes = [0, 9, 1, 8, 2, 7, 3, 6, 4, 5];
    let garbage: String = holes.map(|hole| action(0, 11) + &format!("00001{hole:04b}")).concat();
    let board = Board::from_rows(holes.iter().rev().map(|hole| !(1 << hole)));
    let moves = play(&PIECES[..30], Position::new(board));
    let bits = garbage + &actions(&moves);
    let replay = open(&file(3 << 16 | 100, &bits).to_string(), None).unwrap().replay;
    assert_eq!((replay.setup().mode, replay.setup().start.stack.board()), (Mode::Dig, board));
    assert_eq!(replay.play().player().position().board, moves[29].board_after);
    let unfinished = file(CHEESE_10, &bits).to_string();
    assert_eq!(open(&unfinished, None).unwrap_err(), ImportError::Mismatch);
}

#[test]
fn a_game_must_reach_its_goal_with_its_last_piece_and_not_top_out_before() {
    let (moves, mut wrong_seed) = sprint();
    let too_many = play(PIECES, Position::default());
    wrong_seed["c"]["seed"] = json!("other");
    let mut wrong_ultra = wrong_seed.clone();
    wrong_ultra["c"]["m"] = json!(ULTRA);
    let too_few = file(SPRINT_20, &actions(&moves[..moves.len() - 1]));
    for file in [wrong_seed, wrong_ultra, too_few, file(SPRINT_20, &actions(&too_many))] {
        assert_eq!(open(&file.to_string(), None).unwrap_err(), ImportError::Mismatch);
    }
    let ultra = open(&file(ULTRA, &actions(&too_many)).to_string(), None).unwrap();
    assert_eq!(locks(&ultra.replay).len(), too_many.len());
}

#[test]
fn rules_that_are_not_simulated_are_refused_by_name() {
    for (key, value, what) in [
        ("r", json!(2), Unsupported::Mode("Pentomino".into())),
        ("m", json!(6 << 16), Unsupported::Mode("Map".into())),
        ("v", json!(2.1), Unsupported::Version("2.1".into())),
    ] {
        let (_, mut file) = sprint();
        file["c"][key] = value;
        assert_eq!(open(&file.to_string(), None).unwrap_err(), what.into());
    }
}

#[test]
fn a_short_code_that_would_expand_without_end_is_not_expanded() {
    // After `{"c`, each number names the dictionary entry that it makes, one longer than the last.
    let start = [(0, 2), (123, 8), (0, 3), (34, 8), (0, 3), (99, 8)];
    let numbers = start.into_iter().chain((8..100_000u32).map(|entry| (entry, entry.ilog2() + 1)));
    let bits = numbers.flat_map(|(number, width)| (0..width).map(move |bit| number >> bit & 1));
    let digits = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";
    let digit =
        |six: &[u32]| digits[six.iter().fold(0, |sum, bit| sum << 1 | bit) as usize] as char;
    let code: String = bits.collect::<Vec<_>>().chunks(6).map(digit).collect();
    assert_eq!(open(&code, None).unwrap_err(), ImportError::ExpandsTooFar { most_mb: 8 });
}

#[test]
fn other_text_is_not_taken_for_a_replay() {
    for text in ["", "{\"name\": 1}", "v115@vhAAgH", "TTROAQYBN4IgxAAA", "{events}"] {
        assert!(!import::looks_like(text), "{text}");
        assert_eq!(import::open(text, None).unwrap_err(), ImportError::NotFound);
    }
}

#[test]
fn a_piece_waits_for_its_lock_past_the_rules_time_limit() {
    let mut moves = play(&PIECES[1..], Position::default());
    moves.truncate(moves.iter().position(|it| it.lines_after >= 20).unwrap() + 1);
    let (hold, pause) = (action(0, 10), action(0, 15) + &format!("0000{:016b}", 30_000));
    // One pause follows a hold, and one a lock.
    let bits = [hold, pause.clone(), actions(&moves[..1]), pause, actions(&moves[1..])].concat();
    let file = file(SPRINT_20, &bits);
    let replay = open(&file.to_string(), None).unwrap().replay;
    let places: Vec<_> = locks(&replay).into_iter().map(|(_, place)| place).collect();
    assert_eq!(places, Vec::from_iter(moves.iter().map(|it| it.landed)));
}
