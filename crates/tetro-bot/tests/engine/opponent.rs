//! The Versus opponent, in timed games.

use crate::common::duel;
use tetro_bot::{MoveRequest, Opponent, Situation};
use tetro_core::{Action, Ending, Input, Mode, Preset, Run, Seat, Setup, Stack, Stats, Step};

fn versus(seed: u64) -> Run {
    Run::new(&Setup::new(Mode::Versus, seed))
}

#[test]
fn each_level_beats_the_one_below() {
    for level in 2..=Opponent::LEVELS {
        let wins = (0..7).filter(|&seed| {
            let mut run = versus(seed);
            let (mut upper, mut lower) =
                (Opponent::character(level, 1), Opponent::character(level - 1, 2));
            duel(&mut run, [Some(&mut upper), Some(&mut lower)], 900_000);
            run.ending() == Some(Ending::Completed)
        });
        assert_eq!(wins.take(4).count(), 4, "level {level}");
    }
}

#[test]
fn it_neither_acts_nor_asks_to_be_woken_while_it_waits_for_its_move() {
    let (mut game, mut opponent) = (versus(1).player().clone(), Opponent::new(8, 1));
    let request = opponent.request(&game).unwrap();
    game.advance(5_000);
    assert_eq!((opponent.act(&game), opponent.deadline()), (None, None));
    assert_eq!(opponent.request(&game).as_ref(), Some(&request));

    let sent: MoveRequest =
        postcard::from_bytes(&postcard::to_allocvec(&request).unwrap()).unwrap();
    opponent.take(&sent, sent.answer());
    assert_eq!(opponent.request(&game), None);
    assert!(opponent.deadline().unwrap() <= 5_000 && opponent.act(&game).is_some());
}

#[test]
fn an_answer_for_a_piece_that_has_locked_is_ignored() {
    let (mut game, mut opponent) = (versus(1).player().clone(), Opponent::new(8, 1));
    let stale = opponent.request(&game).unwrap();
    game.advance(21_000);
    let fresh = opponent.request(&game).unwrap();
    opponent.take(&stale, stale.answer());
    assert!(fresh != stale && opponent.request(&game) == Some(fresh));
}

#[test]
fn it_asks_again_when_its_piece_has_fallen_past_the_way_to_its_place() {
    let mut setup = Setup::new(Mode::Versus, 1);
    setup.start.stack = Stack::from_letters(["..G....G.."; 12]).unwrap();
    let (mut game, mut opponent) = (Run::new(&setup).player().clone(), Opponent::new(1, 1));
    let first = opponent.request(&game).unwrap();
    let moves = Situation::of(&game).unwrap().moves();
    let outside = moves.into_iter().find(|choice| !choice.hold && choice.placement.x < 1);
    game.advance(12_000);
    opponent.take(&first, Some(outside.unwrap()));
    assert_eq!(opponent.act(&game), None);
    let second = opponent.request(&game).unwrap();
    opponent.take(&second, second.answer());
    game.advance(opponent.deadline().unwrap());
    assert!(opponent.act(&game).is_some());
}

#[test]
fn it_takes_over_a_piece_that_is_held_turned_and_nearly_down() {
    let mut run = versus(1);
    for action in [Action::Hold, Action::Turn(tetro_core::Turn::Half), Action::Left] {
        run.apply_for(Seat::OPPONENT, Step { at: 17_900, input: Input::Press(action) });
    }
    run.advance(35_000);
    duel(&mut run, [None, Some(&mut Opponent::new(7, 1))], 120_000);
    assert_eq!(run.ending(), Some(Ending::ToppedOut));
    assert!(run.opponent().unwrap().stats().attack >= 10);
}

#[test]
fn it_has_nothing_left_to_do_once_its_game_is_over() {
    let (mut run, mut opponent) = (versus(1), Opponent::new(200, 1));
    run.advance(u32::MAX);
    assert_eq!(opponent.act(run.opponent().unwrap()), None);
    assert_eq!((opponent.deadline(), opponent.request(run.opponent().unwrap())), (None, None));
}

fn alone(preset: Preset, mut opponent: Opponent, ms: u32) -> Run {
    let mut setup = Setup::new(Mode::Versus, 1);
    (setup.ruleset, setup.seats) = (preset.ruleset(), Some(1));
    let mut run = Run::new(&setup);
    duel(&mut run, [Some(&mut opponent), None], ms);
    run
}

#[test]
fn it_plays_under_every_preset() {
    for &preset in Preset::ALL {
        let run = alone(preset, Opponent::new(6, 1), 90_000);
        let stats = run.player().stats();
        assert!(
            run.ending().is_none() && stats.lines >= 15 && stats.attack >= 8,
            "{preset:?}: {stats:?}"
        );
    }
}

#[test]
fn it_keeps_a_chosen_pace_at_any_level() {
    for (level, pace) in [(6, 5), (2, 18), (4, 30), (6, 50)] {
        let run = alone(
            Preset::League,
            Opponent::new(level, 1).with_pace(pace),
            1_000_000 / u32::from(pace),
        );
        assert!(
            (95..=105).contains(&run.player().stats().placed),
            "{level}, {pace}: {:?}",
            run.player().stats()
        );
    }
}

#[test]
fn each_character_makes_more_of_what_it_likes_than_its_neighbours_do() {
    let stats = |level| {
        let game = |seed| {
            *alone(Preset::Tetro, Opponent::character(level, seed).with_pace(20), 60_000)
                .player()
                .stats()
        };
        (0..6).map(game).collect::<Vec<_>>()
    };
    let [shale, flint, pumice, marble, basalt, obsidian] = [2, 3, 4, 5, 6, 7].map(stats);
    let sum = |games: &[Stats], count: fn(&Stats) -> u32| games.iter().map(count).sum::<u32>();
    let leads = |one: &[Stats], others: [&[Stats]; 2], count: fn(&Stats) -> u32| {
        others.iter().all(|&other| sum(one, count) > sum(other, count))
    };
    assert!(leads(&shale, [&flint, &pumice], |it| it.clears[1]));
    assert!(leads(&flint, [&shale, &shale], |it| it.clears[3]));
    assert!(leads(&pumice, [&flint, &marble], |it| it.combos));
    assert!(leads(&marble, [&pumice, &basalt], |it| it.spin_clears));
    assert!(leads(&basalt, [&marble, &obsidian], |it| it.clears[3]));
    assert!(leads(&obsidian, [&marble, &basalt], |it| it.clears[2]));
}
