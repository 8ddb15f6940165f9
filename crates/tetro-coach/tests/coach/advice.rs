//! What the school and the coach advise can be followed to the letter.

use crate::games::{Play, hard_drops, reviewed};
use rand_pcg::{Pcg32, rand_core::Rng};
use tetro_bot::{Move, Press, same_cells};
use tetro_coach::{Course, Opener, Review};
use tetro_core::{Action, Event, Game, Input, Mode, Recording, Replay, Setup};

/// The move that some presses play in a retry, which starts as the piece appeared and has no gravity.
fn retried(review: &Review, index: usize, presses: &[Press]) -> Option<Move> {
    let rules = Setup::new(Mode::Practice, 1).rules();
    let mut game = Game::from_start(rules, 1, &review.game_at(index).to_start());
    let actions = presses.iter().flat_map(|press| match *press {
        Press::Tap(action) => vec![action],
        Press::HoldLeft => vec![Action::Left; 9],
        Press::HoldRight => vec![Action::Right; 9],
        Press::HoldDown => vec![Action::Down; 22],
    });
    actions.flat_map(|action| game.act(0, action)).find_map(|event| match event {
        Event::Locked(lock) => Some(lock.into()),
        _ => None,
    })
}

/// A game in which every third piece goes anywhere, with a hold or without.
fn careless(setup: Setup, pieces: u32) -> Replay {
    let (mut random, mut game) = (Pcg32::new(setup.seed, 1), Recording::new(setup));
    for piece in 0..pieces {
        let Some(situation) = game.situation() else { break };
        let mut moves = situation.moves();
        if piece % 3 != 2 {
            let lowest = moves.iter().map(|step| step.placement.bottom()).min();
            moves.retain(|step| Some(step.placement.bottom()) == lowest);
        }
        game.play(moves[random.next_u32() as usize % moves.len()]);
    }
    game.replay().clone()
}

#[test]
fn a_reviews_presses_solve_its_retry_whatever_the_hold_and_the_gravity() {
    let mut failures = Vec::new();
    // These games are played to their end by hard drops, which Retro lacks and Zen never ends by.
    for (seed, &mode) in
        (1..).zip(Mode::ALL.iter().filter(|mode| !matches!(mode, Mode::Retro | Mode::Zen)))
    {
        let mut fast = Setup::new(Mode::Marathon, seed);
        fast.level = 10 + seed as u8;
        let mut games = vec![careless(Setup::new(mode, seed), 24), hard_drops(mode, seed)];
        let mut game = Recording::new(fast);
        for action in [Action::Hold, Action::HardDrop, Action::Left, Action::HardDrop].repeat(4) {
            game.input(Input::Press(action));
        }
        games.push(game.replay().clone());
        for review in games.into_iter().map(reviewed) {
            let verdicts = review.verdicts().iter().enumerate();
            for (index, verdict) in verdicts.filter(|(_, it)| it.grade.is_error()) {
                let is_solved = retried(&review, index, &verdict.presses).is_some_and(|played| {
                    let again = review.decision_at(index).unwrap().judge(played).unwrap();
                    same_cells(played.placement, verdict.best.placement) && !again.grade.is_error()
                });
                if !is_solved {
                    failures.push((review.replay().setup().mode, seed, index, verdict.sentence));
                }
            }
        }
    }
    assert_eq!(failures, []);
}

#[test]
fn every_taught_opener_is_named_and_has_no_error_in_every_mode_that_starts_empty() {
    let mut failures = Vec::new();
    for opener in Opener::ALL {
        for (turn, &mode) in
            (0..).zip(Mode::ALL.iter().filter(|mode| !matches!(mode, Mode::Dig | Mode::Retro)))
        {
            let course = Course::deal(opener, Some(turn % 2 == 1), 4 + 100 * turn);
            let mut game = Recording::new(Setup::new(mode, course.seed()));
            course.line(&[]).unwrap().into_iter().for_each(|step| game.play(step));
            let review = reviewed(game.replay().clone());
            let is_error = |&index: &usize| review.verdicts()[index].grade.is_error();
            let errors: Vec<_> = (0..review.total()).filter(is_error).collect();
            if review.opener() != Some(opener) || !errors.is_empty() {
                failures.push((opener, mode, course.seed(), review.opener(), errors));
            }
        }
    }
    assert_eq!(failures, []);
}
