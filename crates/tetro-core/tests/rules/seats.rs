//! Matches, and their seats.

use crate::common::*;
use proptest::prelude::*;
use tetro_core::Ending::{Completed, ToppedOut};
use tetro_core::*;

const DROP: Input = Input::Press(Action::HardDrop);
const OUR_DROP: (u8, Input) = (0, DROP);
const THEIR_DROP: (u8, Input) = (1, DROP);

fn round(seats: Option<u8>, steps: &[(u32, (u8, Input), usize)]) -> Replay {
    let mut setup = Setup::new(Mode::Versus, 7);
    setup.seats = seats;
    let mut replay = Replay::new(setup);
    for &(at, (seat, input), times) in steps {
        (0..times).for_each(|_| replay.push_for(Seat(seat), Step { at, input }).unwrap());
    }
    replay.extend_to(1_000).unwrap();
    replay
}

#[test]
fn only_a_told_seats_garbage_lands_by_a_step() {
    let steps = [(5, (0, Input::Garbage(3)), 1), (6, (1, Input::Garbage(2)), 1)];
    let incoming = |seats| {
        let run = round(seats, &steps).play();
        (run.player().incoming(), run.opponent().map(|game| game.incoming()))
    };
    assert_eq!(incoming(None), (0, Some(0)));
    assert_eq!(incoming(Some(1)), (3, None));
    assert_eq!(incoming(Some(2)), (3, Some(2)));
}

#[test]
fn garbage_cannot_pile_up_without_end() {
    let run = round(Some(1), &[(5, (0, Input::Garbage(40)), 500)]).play();
    assert_eq!(run.player().incoming(), 1_000);
}

#[test]
fn the_first_top_out_loses_and_two_in_one_millisecond_draw() {
    let result = |run: &Run| (run.ending(), run.opponent().unwrap().ending(), run.clock());
    for (first, second, at, expected) in [
        (OUR_DROP, THEIR_DROP, 101, (Some(ToppedOut), Some(Completed), 101)),
        (THEIR_DROP, OUR_DROP, 101, (Some(Completed), Some(ToppedOut), 101)),
        (OUR_DROP, THEIR_DROP, 100, (Some(ToppedOut), Some(ToppedOut), 100)),
        (THEIR_DROP, OUR_DROP, 100, (Some(ToppedOut), Some(ToppedOut), 100)),
    ] {
        let replay = round(Some(2), &[(100, first, 20), (at, second, 20)]);
        assert_eq!(result(&replay.play()), expected);
        let mut playhead = Playhead::new(replay);
        playhead.play_to(1_000);
        assert_eq!(result(playhead.run()), expected);
    }
}

#[test]
fn a_released_round_reads_the_same() {
    let steps = [
        (5, (0, Input::Garbage(3)), 1),
        (6, (1, Input::Garbage(2)), 1),
        (7, (1, Input::Device(Device::Touch)), 1),
        (8, (1, Input::Repeat(Action::Left)), 2),
        (9, THEIR_DROP, 1),
    ];
    let replay = round(Some(2), &steps);
    assert_eq!(replay.code(), "TTROAQYBByABAAdeOB4rHhoeCQ4JHQj_e09Hp20A");
    for replay in [replay, round(Some(1), &steps)] {
        assert_eq!(Replay::parse(&replay.code()).unwrap(), replay);
        assert_eq!(Replay::parse(&replay.short_code()).unwrap(), replay);
    }
}

#[test]
fn the_last_of_eight_wins_and_the_others_play_on_until_then() {
    let top_outs: Vec<_> = (0..8)
        .filter(|&seat| seat != 5)
        .map(|seat| (100 + u32::from(seat), (seat, DROP), 20))
        .collect();
    let replay = round(Some(8), &top_outs);
    let mut playhead = Playhead::new(replay.clone());
    playhead.play_to(104);
    assert_eq!(
        (playhead.run().player().ending(), playhead.run().ending()),
        (Some(ToppedOut), None)
    );

    let run = Replay::parse(&replay.short_code()).unwrap().play();
    let winner = run.games().iter().position(|game| game.ending() == Some(Completed));
    assert_eq!((run.ending(), winner, run.clock()), (Some(ToppedOut), Some(5), 108));
    let mut seats = replay.seats();
    seats.rotate_left(5);
    assert_eq!(Replay::of_seats(&seats).unwrap().play().ending(), Some(Completed));
}

#[test]
fn a_match_goes_as_far_as_all_its_seats_do() {
    let seat = |top_out_at: Option<u32>, clock| {
        let mut replay = Replay::new(round(Some(1), &[]).setup().clone());
        top_out_at
            .into_iter()
            .flat_map(|at| [Step { at, input: DROP }; 20])
            .for_each(|it| replay.push(it).unwrap());
        replay.extend_to(clock).unwrap();
        replay
    };
    for (ours, ending, clock) in [
        (seat(None, 700), None, 700),
        (seat(None, 800), Some(Completed), 801),
        (seat(Some(900), 900), Some(Completed), 801),
        (seat(Some(800), 900), Some(ToppedOut), 800),
    ] {
        let run = Replay::of_seats(&[ours, seat(Some(800), 900)]).unwrap().play();
        assert_eq!((run.ending(), run.clock()), (ending, clock));
    }
}

#[test]
fn a_match_has_two_to_eight_seats_of_one_setup() {
    let seat = round(Some(1), &[]);
    let is_match = |count| Replay::of_seats(&vec![seat.clone(); count]).is_some();
    assert_eq!([0, 1, 2, 8, 9].map(is_match), [false, false, true, true, false]);
    let mut other = seat.setup().clone();
    other.ruleset = Preset::League.ruleset();
    assert_eq!(Replay::of_seats(&[seat, Replay::new(other)]), None);
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Each well starts with quads ready, so that attacks cross.
    #[test]
    fn each_seat_alone_plays_as_it_did_in_the_match(
        ruleset in any_ruleset(),
        seats in prop_oneof![Just(None), (2..=8u8).prop_map(Some)],
        steps in any_steps(),
        quads in prop::collection::vec((0..8u8, 0..2_000u32), 0..8),
    ) {
        let mut setup = setup(Mode::Versus, &["GGGG.GGGGG"; 12], "III");
        (setup.ruleset, setup.seats) = (ruleset, seats);
        // With no lock delay, a win could come between two locks of one millisecond.
        setup.ruleset.lock_delay_ms = ruleset.lock_delay_ms.max(1);
        let (mut recording, count) = (Recording::new(setup), seats.unwrap_or(2));
        for (seat, delay) in quads {
            let at = recording.run().clock() + delay;
            for input in actions("z!").map(Input::Press) {
                recording.apply_for(Seat(seat % count), Step { at, input }).unwrap();
            }
        }
        let start = recording.run().clock();
        for (seat, Step { at, input }) in (0..count).cycle().zip(steps) {
            recording.apply_for(Seat(seat), Step { at: start + at, input }).unwrap();
        }
        let replay = recording.replay();
        prop_assert_eq!(&Replay::parse(&replay.code()).unwrap(), replay);
        prop_assert_eq!(&Replay::parse(&replay.short_code()).unwrap(), replay);
        let outline = |game: &Game| (game.stack().letters(), *game.stats(), game.incoming());
        for (seat, game) in replay.seats().iter().zip(recording.run().games()) {
            // A win forestalls a lock that was due in the same millisecond.
            let is_sudden = game.ending() == Some(Completed);
            let mut playhead = Playhead::new(seat.clone());
            playhead.play_to(seat.clock().saturating_sub(is_sudden.into()));
            if outline(playhead.run().player()) != outline(game) {
                prop_assert_eq!(outline(seat.play().player()), outline(game));
            }
        }
    }
}

#[test]
fn a_told_seat_has_its_own_gravity_which_is_never_slower_than_the_rules() {
    let fall_us = |seats, level| {
        round(seats, &[(0, (0, Input::Gravity(level)), 1)]).play().player().fall_us()
    };
    assert_eq!(
        [0, 1, 4].map(|level| fall_us(Some(2), level)),
        [None, Some(1_000_000), Some(472_729)]
    );
    assert_eq!(fall_us(None, 4), Some(1_000_000));
    let mut setup = round(Some(1), &[]).setup().clone();
    (setup.ruleset.fall, setup.ruleset.fall_speed) = (Fall::ByClock, 1000);
    let mut run = Run::new(&setup);
    run.apply(Step { at: 0, input: Input::Gravity(4) });
    assert_eq!(run.player().fall_us(), Some(100_000));
}

#[test]
fn told_seats_can_retire_or_win_together() {
    let end = |seat, ending| (500, (seat, Input::Fact(Fact::Ended(ending))), 1);
    let replay = round(Some(3), &[end(0, Ending::Retired), end(1, Completed), end(2, Completed)]);
    // This code is never regenerated.
    assert_eq!(Replay::parse("TTROAQcBBzABAAcDzj6nAQ4cDpcBDiwOlwHPPgSxESwA").as_ref(), Ok(&replay));
    let endings = |replay: Replay| Vec::from_iter(replay.play().games().iter().map(Game::ending));
    assert_eq!(endings(replay), [Some(Ending::Retired), Some(Completed), Some(Completed)]);
    assert_eq!(endings(round(None, &[end(0, Completed)])), [None; 2]);
}
