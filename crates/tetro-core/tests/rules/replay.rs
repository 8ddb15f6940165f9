//! The replay format.

use crate::common::*;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use proptest::prelude::*;
use tetro_core::*;

fn record(setup: Setup, steps: &[Step]) -> Replay {
    let mut replay = Replay::new(setup);
    steps.iter().for_each(|&step| replay.push(step).unwrap());
    replay
}

fn sample(count: u32, delay: u32) -> Replay {
    let inputs = actions("<x>!").collect::<Vec<_>>().into_iter().cycle().map(Input::Press);
    let steps: Vec<_> =
        (1..=count).zip(inputs).map(|(i, input)| Step { at: i * delay, input }).collect();
    record(Setup::new(Mode::Sprint, u64::MAX), &steps)
}

/// A code with a sound checksum around any header and steps.
fn forged(header: &[u8], steps: &[u8]) -> String {
    sealed([&[0x4d, 0x34, 0x4e, 1, header.len() as u8], header, steps, &[15]].concat())
}

fn sealed(mut bytes: Vec<u8>) -> String {
    bytes.extend(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes).to_le_bytes());
    bytes.resize(bytes.len() / 3 * 3 + 3, 0);
    URL_SAFE_NO_PAD.encode(bytes)
}

fn refusal(text: &str) -> ReplayError {
    Replay::parse(text).unwrap_err()
}

#[test]
fn the_bytes_are_as_documented() {
    let steps = [Step { at: 3, input: Input::Press(Action::HardDrop) }];
    let code = record(Setup::new(Mode::Sprint, 7), &steps).code();
    assert_eq!(code, forged(&[1, 2, 0, 1, 40, 7], &[3 * 16 + 8]));
}

#[test]
fn so_are_those_of_the_manual_lock_and_the_rare_steps() {
    let mut setup = Setup::new(Mode::Practice, 7);
    setup.manual_lock = true;
    let inputs = [Input::Device(Device::Buttons), Input::Gravity(7), Input::Hint];
    let replay = record(setup, &inputs.map(|input| Step { at: 0, input }));
    let code = forged(&[1, 6, 4, 0, 0, 7], &[14, 3 * 16 + 4, 14, 7 * 16 + 5, 14, 6]);
    assert_eq!((replay.code(), Replay::parse(&code)), (code, Ok(replay)));
}

#[test]
fn a_sprint_of_600_actions_leaves_room_for_an_address_in_2000_characters() {
    assert!(sample(600, 1000).code().len() < 1700);
}

#[test]
fn a_start_position_survives_with_its_joins() {
    let mut game = game(Mode::Practice, &["GG.GGGGGGG"], "TTS");
    press(&mut game, "!x!c");
    let mut setup = Setup::new(Mode::Practice, 7);
    (setup.start, setup.chosen_seed) = (game.to_start(), true);
    assert_eq!(Replay::parse(&Replay::new(setup.clone()).code()).unwrap().setup(), &setup);
}

#[test]
fn a_code_is_found_however_it_was_pasted() {
    let replay = sample(90, 300);
    assert_found_however_pasted(&replay.code(), &replay);
    assert_found_however_pasted(&replay.short_code(), &replay);
}

fn assert_found_however_pasted(code: &str, replay: &Replay) {
    let lines: Vec<_> =
        code.as_bytes().chunks(3).map(|line| str::from_utf8(line).unwrap()).collect();
    let encoded: String =
        format!("#replay={code}").bytes().map(|byte| format!("%{byte:02X}")).collect();
    for text in [
        format!("\u{feff} {code}\r\n"),
        format!("a code starts with TTRO, as in \"https://example.org/t/#replay={code}\". Beat it"),
        format!("{code} and words after it"),
        format!("_{code}_"),
        lines.join("\r\n"),
        lines.join("\n> "),
        lines.join("\u{200b}"),
        lines.join("%0A"),
        encoded,
    ] {
        assert_eq!(Replay::parse(&text).as_ref(), Ok(replay), "{text}");
    }
}

#[test]
fn every_truncation_and_every_changed_character_is_refused() {
    for code in [sample(40, 300).code(), sample(40, 300).short_code()] {
        for i in 4..code.len() {
            assert_eq!(refusal(&code[..i]), ReplayError::Truncated);
            for other in "AQg9_".chars().filter(|&other| !code[i..].starts_with(other)) {
                assert!(
                    Replay::parse(&format!("{}{other}{}", &code[..i], &code[i + 1..])).is_err()
                );
            }
        }
        assert_eq!(refusal(&format!("{code}AAAA")), ReplayError::Altered);
    }
    assert_eq!(refusal("hello"), ReplayError::NotFound);
}

#[test]
fn what_a_later_version_may_add_says_to_update() {
    assert_eq!(refusal("TTROAwAA"), ReplayError::Newer);
    let unknown_rule = [1, 0, 64, 1, 0, 7, 1, 99, 0];
    for header in [&[2, 0, 0, 1, 0, 7][..], &[1, 99, 0, 1, 0, 7], &unknown_rule] {
        assert_eq!(refusal(&forged(header, &[])), ReplayError::Newer);
    }
    assert_eq!(refusal(&forged(&[1, 0, 0, 1, 0, 7], &[14, 13])), ReplayError::Newer);
    let (unknown_origin, unknown_fact) = ([1, 0, 8, 1, 0, 7, 9], [14, 0xb7, 1]);
    assert_eq!(refusal(&forged(&unknown_origin, &[])), ReplayError::Newer);
    assert_eq!(refusal(&forged(&[1, 0, 8, 1, 0, 7, 0], &unknown_fact)), ReplayError::Newer);
}

#[test]
fn the_limits_are_kept_when_recording_and_reading() {
    let mut replay = sample(Replay::MAX_STEPS, 0);
    assert_eq!(replay.push(Step { at: 0, input: Input::Undo }), Err(ReplayError::TooLong));
    assert_eq!(replay.extend_to(Replay::MAX_MS + 1), Err(ReplayError::TooLong));
    assert_eq!(replay.extend_to(Replay::MAX_MS), Ok(()));
    assert_eq!(Replay::parse(&replay.code()).unwrap().clock(), Replay::MAX_MS);
    assert!(Replay::parse(&replay.short_code()).unwrap() == replay);
    let years = [0x80, 0x80, 0x80, 0x80, 0x80, 0x7f];
    assert_eq!(refusal(&forged(&[1, 0, 0, 1, 0, 7], &years)), ReplayError::TooLong);
}

#[test]
fn a_replay_continues_only_its_own_past() {
    let replay = |seed, times: &[u32], end| {
        let steps: Vec<_> = times.iter().map(|&at| Step { at, input: Input::Undo }).collect();
        let mut replay = record(Setup::new(Mode::Practice, seed), &steps);
        replay.extend_to(end).unwrap();
        replay
    };
    let earlier = replay(1, &[10], 50);
    for later in [replay(1, &[10], 51), replay(1, &[10, 50], 50), replay(1, &[10, 70, 80], 90)] {
        assert!(later.continues(&earlier) && !earlier.continues(&later), "{later}");
    }
    for other in [replay(2, &[10], 60), replay(1, &[11], 60), replay(1, &[10, 49], 60)] {
        assert!(!other.continues(&earlier) && !earlier.continues(&other), "{other}");
    }
    assert!(earlier.continues(&earlier));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_code_gives_back_the_same_game_and_bytes(setup in any_setup(), steps in any_steps(), idle in 0..9000u32) {
        let mut live = Run::new(&setup);
        steps.iter().for_each(|&step| drop(live.apply(step)));
        let mut replay = record(setup, &steps);
        replay.extend_to(replay.clock() + idle).unwrap();
        live.advance(replay.clock());

        let read = Replay::parse(&replay.code()).unwrap();
        prop_assert_eq!(read.steps().collect::<Vec<_>>(), steps);
        prop_assert_eq!(read.code(), replay.code());
        prop_assert_eq!(&Replay::parse(&replay.short_code()).unwrap(), &replay);
        let played = read.play();
        prop_assert_eq!((played.player(), played.opponent()), (live.player(), live.opponent()));
    }

    #[test]
    fn any_bytes_in_a_short_code_are_refused_or_stand_for_a_bounded_replay(
        steps in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..128),
            (any::<u8>(), 0..128_usize).prop_map(|(byte, count)| vec![byte; count]),
        ],
    ) {
        let opening = [0x4d, 0x34, 0x4e, 2, 6, 1, 6, 0, 0, 0, 7, steps.len() as u8];
        match Replay::parse(&sealed([&opening[..], &steps].concat())) {
            Ok(replay) => prop_assert!(replay.steps().count() <= 300 * steps.len()),
            Err(error) => prop_assert!(!matches!(error, ReplayError::Truncated | ReplayError::NotFound)),
        }
    }

    #[test]
    fn the_settled_part_of_a_code_never_changes(setup in any_setup(), steps in any_steps(), skipped in 0..900usize) {
        let (early, late) = (record(setup.clone(), &steps[..steps.len() / 2]), record(setup, &steps));
        prop_assert!(late.code().starts_with(&early.code()[..early.settled_len()]));
        prop_assert_eq!(late.code_from(skipped), late.code().get(skipped..).unwrap_or("").to_owned());
    }
}

#[test]
fn a_sound_code_with_too_long_a_queue_is_refused_for_its_queue() {
    let mut setup = Setup::new(Mode::Practice, 1);
    setup.start.queue = vec![Piece::I; Start::MAX_QUEUE];
    let bytes = URL_SAFE_NO_PAD.decode(Replay::new(setup).code()).unwrap();
    // The lengths of the header and of the queue each take two bytes, the low one first.
    let mut header =
        bytes[6..6 + usize::from(bytes[4] & 0x7f) + (usize::from(bytes[5]) << 7)].to_vec();
    let count = header.len() - Start::MAX_QUEUE - 3;
    header[count] += 1;
    header.insert(count + 2, 1);
    let code = sealed([&bytes[..4], &[bytes[4] + 1, bytes[5]], &header[..], &[15]].concat());
    assert_eq!(Replay::parse(&code), Err(ReplayError::QueueTooLong));
}

#[test]
fn a_code_is_sought_in_64_mb_of_text_and_no_more() {
    let mut text = sample(1, 1).code();
    text += &" ".repeat((64 << 20) - text.len());
    assert_eq!(Replay::parse(&text), Ok(sample(1, 1)));
    assert_eq!(Replay::parse(&(text + " ")), Err(ReplayError::TooLong));
}
