//! The Versus opponent, in timed games.

mod common;

use common::duel;
use tetro_bot::Opponent;
use tetro_core::{Action, Ending, Input, Mode, Run, Setup, Step};

fn versus(seed: u64) -> Run {
    Run::new(&Setup::new(Mode::Versus, seed))
}

#[test]
fn each_level_beats_the_one_below() {
    for level in 2..=Opponent::LEVELS {
        let wins = (0..7).filter(|&seed| {
            let mut run = versus(seed);
            let (mut upper, mut lower) = (Opponent::new(level, 1), Opponent::new(level - 1, 2));
            duel(&mut run, [Some(&mut upper), Some(&mut lower)], 1, 900_000);
            run.ending() == Some(Ending::Completed)
        });
        assert_eq!(wins.take(4).count(), 4, "level {level}");
    }
}

#[test]
fn it_plays_soundly_with_no_thinking_between_frames() {
    let mut run = versus(1);
    let (mut one, mut other) = (Opponent::new(8, 1), Opponent::new(8, 2));
    duel(&mut run, [Some(&mut one), Some(&mut other)], 0, 15_000);
    assert_eq!(run.ending(), None);
    assert!(run.opponent().unwrap().stats().lines >= 12);
}

#[test]
fn it_takes_over_a_piece_that_is_held_turned_and_nearly_down() {
    let mut run = versus(1);
    for action in [Action::Hold, Action::Turn(tetro_core::Turn::Half), Action::Left] {
        run.apply(Step { at: 17_900, input: Input::Opponent(action) });
    }
    run.advance(35_000);
    duel(&mut run, [None, Some(&mut Opponent::new(7, 1))], 1, 120_000);
    assert_eq!(run.ending(), Some(Ending::ToppedOut));
    assert!(run.opponent().unwrap().stats().attack >= 10);
}

#[test]
fn it_has_nothing_left_to_do_once_its_game_is_over() {
    let (mut run, mut opponent) = (versus(1), Opponent::new(200, 1));
    run.advance(u32::MAX);
    assert_eq!(opponent.act(run.opponent().unwrap()), None);
    assert_eq!((opponent.deadline(), opponent.is_thinking()), (None, false));
}
