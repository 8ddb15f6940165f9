//! Counting presses.

use crate::games::{Play, reviewed};
use crate::setup;
use tetro_bot::{Fault, Finesse, Press, Situation};
use tetro_core::{Action, Device, Input, Mode, Piece, Recording, Run, Setup, Step, Turn};

const LEFT: Input = Input::Press(Action::Left);
const RIGHT: Input = Input::Press(Action::Right);
const SLIDE: Input = Input::Repeat(Action::Left);
const TURN: Input = Input::Press(Action::Turn(Turn::Clockwise));
const DOWN: Input = Input::Press(Action::Down);
const DROP: Input = Input::Press(Action::HardDrop);

fn tracked(setup: &Setup, inputs: &[Input]) -> Finesse {
    let mut run = Run::new(setup);
    let mut finesse = Finesse::new(&run);
    for &input in inputs {
        let events = run.apply(Step { at: 0, input });
        finesse.note(Some(input), &events, &run);
    }
    finesse
}

/// The pieces graded and the extra presses, with T pieces in an empty well.
fn counts(inputs: &[Input]) -> (u32, u32) {
    let finesse = tracked(&setup(Mode::Practice, &[], "TTT"), inputs);
    (finesse.graded(), finesse.extra())
}

#[test]
fn taps_to_the_wall_are_a_fault_that_the_review_shows_too() {
    let (setup, inputs) = (setup(Mode::Sprint, &[], "T"), [LEFT, LEFT, LEFT, DROP]);
    let fault = Fault { pressed: 3, shortest: vec![Press::HoldLeft] };
    assert_eq!(tracked(&setup, &inputs).fault(), Some(&fault));
    let mut game = Recording::new(setup);
    inputs.into_iter().for_each(|input| game.input(input));
    assert_eq!(reviewed(game.replay().clone()).verdicts()[0].finesse, Some(fault));
}

#[test]
fn a_held_key_is_one_press_and_none_if_held_over() {
    assert_eq!(counts(&[LEFT, SLIDE, SLIDE, DROP]), (1, 0));
    assert_eq!(counts(&[LEFT, SLIDE, SLIDE, DROP, SLIDE, SLIDE, SLIDE, RIGHT, DROP]), (2, 0));
}

#[test]
fn a_half_turn_is_allowed_but_not_demanded() {
    assert_eq!(counts(&[Input::Press(Action::Turn(Turn::Half)), DROP]), (1, 0));
    assert_eq!(counts(&[TURN, TURN, DROP]), (1, 0));
    assert_eq!(counts(&[TURN, TURN, TURN, DROP]), (1, 2));
}

#[test]
fn soft_drops_and_presses_before_a_hold_or_an_undo_cost_nothing() {
    assert_eq!(counts(&[DOWN, DOWN, DROP]), (1, 0));
    assert_eq!(counts(&[LEFT, Input::Press(Action::Hold), DROP]), (1, 0));
    assert_eq!(counts(&[DROP, LEFT, Input::Undo, DROP]), (2, 0));
}

#[test]
fn touch_is_not_graded_and_a_pad_is() {
    let on = |device| counts(&[Input::Device(device), LEFT, RIGHT, DROP]);
    assert_eq!((on(Device::Touch), on(Device::Gamepad)), ((0, 0), (1, 2)));
}

#[test]
fn tucks_are_exempt() {
    let setup = setup(Mode::Practice, &["...G......", "..........", ".........."], "O");
    let graded = |last| tracked(&setup, &[&[DOWN; 20][..], &[last, DROP]].concat()).graded();
    assert_eq!((graded(LEFT), graded(RIGHT)), (0, 1));
}

#[test]
fn a_piece_with_no_time_above_the_stack_is_not_graded() {
    let mut fast = setup(Mode::Practice, &[], "T");
    fast.level = 20;
    let tall = setup(Mode::Practice, &["G........."; 19], "T");
    assert_eq!([fast, tall].map(|setup| tracked(&setup, &[LEFT, RIGHT, DROP]).graded()), [0; 2]);
}

#[test]
fn every_plain_drop_takes_two_moves_and_two_turns_at_most_and_its_shortest_way_is_clean() {
    for piece in Piece::ALL {
        let setup = setup(Mode::Practice, &[], &piece.letter().to_string());
        let situation = Situation::of(Run::new(&setup).player()).unwrap();
        for choice in situation.moves().into_iter().filter(|choice| !choice.hold) {
            let steered = situation.path(choice).unwrap().into_iter().map(Input::Press);
            let wasteful: Vec<_> = [LEFT, RIGHT].into_iter().chain(steered).collect();
            let shortest = tracked(&setup, &wasteful).fault().unwrap().shortest.clone();
            let inputs = |press: &Press| {
                let held = |action| [vec![Input::Press(action)], vec![Input::Repeat(action); 9]];
                match *press {
                    Press::Tap(action) => vec![Input::Press(action)],
                    Press::HoldLeft => held(Action::Left).concat(),
                    Press::HoldRight => held(Action::Right).concat(),
                    Press::HoldDown => panic!("a soft drop in the way to {choice:?}"),
                }
            };
            let clean: Vec<_> = shortest.iter().flat_map(inputs).chain([DROP]).collect();
            let board = |inputs: &[Input]| {
                let mut game = Recording::new(setup.clone());
                inputs.iter().for_each(|&input| game.input(input));
                game.run().player().position().board
            };
            assert!(shortest.len() <= 4 && board(&clean) == board(&wasteful), "{choice:?}");
            assert_eq!(tracked(&setup, &clean).extra(), 0);
        }
    }
}
