//! Codes as people paste them. `tests/fumen.spec.js` checks the format against the reference.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tetro_core::{Piece, Stack, Start};
use tetro_fumen::{FumenError, decode, encode, looks_like};

fn start(rows: &[&str], hold: Option<Piece>, queue: &[Piece]) -> Start {
    let mut start = Start::default();
    start.stack = Stack::from_letters(rows.iter().copied()).unwrap();
    (start.hold, start.queue) = (hold, queue.to_vec());
    start
}

fn sample() -> (Start, String) {
    let start = start(&["T.....SS.I", "TTLJZSSOOI", "GGGG.GGGGG"], Some(Piece::L), &Piece::ALL);
    let code = encode(&start).unwrap();
    (start, code)
}

#[test]
fn a_code_is_found_however_it_was_pasted() {
    let (start, code) = sample();
    assert!(code.contains('?'));
    let escaped: String = code.bytes().map(|byte| format!("%{byte:02X}")).collect();
    for text in [
        format!("\u{feff}  {code}\r\n"),
        format!("Mail david115@example.org about “{code}”, 100% worth it."),
        format!("https://harddrop.com/fumen/?{code}#english.js"),
        format!("https://example.org/#?d={escaped}&page=2"),
        code.replace('?', ""),
        code.replace('?', "?\r\n> "),
        code.replace('?', "\u{ad}"),
        code.replacen('v', "m", 1),
        code.replacen('v', "d", 1),
        code.replacen('v', "D", 1),
    ] {
        assert!(looks_like(&text), "{text}");
        assert_eq!(decode(&text).as_ref(), Ok(&start), "{text}");
    }
}

#[test]
fn a_code_cut_anywhere_is_refused() {
    let (_, code) = sample();
    for end in "v115@".len()..code.len() {
        assert_eq!(decode(&code[..end]), Err(FumenError::Truncated), "{end}");
    }
}

#[test]
fn a_bad_code_names_its_fault() {
    for (text, error) in [
        ("", FumenError::NotFound),
        ("david115@example.org", FumenError::NotFound),
        ("v110@7eEfE3pbA4G", FumenError::OtherVersion),
        ("v115@AAAAAAAA", FumenError::Damaged),
        ("v115@////////", FumenError::Damaged),
        ("v115@bhbhAgH", FumenError::Damaged),
    ] {
        assert_eq!(decode(text), Err(error), "{text}");
        assert_eq!(looks_like(text), error != FumenError::NotFound, "{text}");
    }
}

#[test]
fn what_a_code_cannot_hold_is_refused() {
    assert_eq!(encode(&start(&["G........."; 24], None, &[])), Err(FumenError::TooTall));
    let queue = [Piece::T; Start::MAX_QUEUE + 1];
    assert_eq!(encode(&start(&[], None, &queue)), Err(FumenError::QueueTooLong));
    let fullest = start(&["G........."; 23], None, &queue[1..]);
    assert_eq!(decode(&encode(&fullest).unwrap()), Ok(fullest));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(115), ..Default::default() })]

    #[test]
    fn a_position_survives_the_trip(
        rows in prop::collection::vec("[.IOTSZJLG]{10}", 0..=23),
        hold in prop::option::of(prop::sample::select(&Piece::ALL[..])),
        queue in prop::collection::vec(prop::sample::select(&Piece::ALL[..]), 0..4),
    ) {
        let start = start(&rows.iter().map(String::as_str).collect::<Vec<_>>(), hold, &queue);
        prop_assert_eq!(decode(&encode(&start).unwrap()), Ok(start));
    }

    #[test]
    fn whatever_is_read_can_be_written(at in 5..90usize, noise in "[A-Za-z0-9+/%é ]{1,3}") {
        let (_, mut code) = sample();
        code.insert_str(at.min(code.len()), &noise);
        if let Ok(start) = decode(&code) {
            prop_assert_eq!(decode(&encode(&start).unwrap()), Ok(start));
        }
    }
}
