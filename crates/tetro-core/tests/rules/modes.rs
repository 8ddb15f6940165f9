//! Scoring, goals, undo and garbage.

use crate::common::*;
use tetro_core::*;

const T_SLOT: &[&str] = &["GGGG......", "GGG...GGGG", "GGGG.GGGGG"];
const WELL: &str = "GGGG.GGGGG";

/// Drops an upright I into the well `count` times, and returns each lock.
fn quads(game: &mut Game, count: usize) -> Vec<Lock> {
    let one = |_| {
        let lock = last_lock(&press(game, "z!"));
        game.advance(game.clock() + 200);
        lock
    };
    (0..count).map(one).collect()
}

fn play(run: &mut Run, seat: Seat, keys: &str) {
    for action in actions(keys) {
        run.apply_for(seat, Step { at: run.clock(), input: Input::Press(action) });
    }
}

#[test]
fn classic_pays_100_300_500_800_times_the_level_and_nothing_else() {
    for (rows, points) in [(1, 100), (2, 300), (3, 500), (4, 800)] {
        let mut setup = setup(Mode::Classic, &vec![WELL; rows], "I");
        setup.level = 3;
        let mut game = Game::from_start(setup.rules(), 7, &setup.start);
        assert_eq!(quads(&mut game, 1)[0].points, 3 * points);
    }
    assert_eq!(last_lock(&press(&mut game(Mode::Classic, T_SLOT, "T"), "xvx!")).points, 300);
}

#[test]
fn a_level_comes_every_ten_lines_and_pays_from_the_next_clear() {
    let mut game = game(Mode::Classic, &[WELL; 16], "IIII");
    let points: Vec<_> = quads(&mut game, 4).iter().map(|lock| lock.points).collect();
    assert_eq!((points, game.level()), (vec![800, 800, 800, 1600], 2));
}

#[test]
fn back_to_backs_combos_and_perfect_clears_add_up() {
    let locks = quads(&mut game(Mode::Ultra, &[WELL; 12], "III"), 3);
    let figures: Vec<_> = locks.iter().map(|lock| (lock.points, lock.attack.total())).collect();
    assert_eq!(figures, [(800, 4), (1200 + 50, 5), (1200 + 100 + 3200, 10)]);
}

#[test]
fn the_scoring_and_attack_tables_hold() {
    let table = [
        (Spin::None, vec![(0, 0), (100, 0), (300, 1), (500, 2), (800, 4)]),
        (Spin::Mini, vec![(100, 0), (200, 0), (400, 1)]),
        (Spin::Full, vec![(400, 0), (800, 2), (1200, 4), (1600, 6)]),
    ];
    let mut clear = Clear::default();
    for (spin, row) in table {
        for (rows, expected) in (0..).zip(row) {
            (clear.spin, clear.rows) = (spin, rows);
            assert_eq!(
                (clear.points(Scoring::Full), Ruleset::default().attack(clear, 0).total()),
                expected
            );
        }
    }
    (clear.spin, clear.rows) = (Spin::None, 1);
    for (combo, attack) in (0..).zip([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5]) {
        clear.combo = combo;
        assert_eq!(Ruleset::default().attack(clear, 0).total(), attack);
    }
}

#[test]
fn a_t_spin_needs_the_turn_to_be_the_last_thing_that_happened() {
    assert_eq!(last_lock(&press(&mut game(Mode::Ultra, T_SLOT, "T"), "xvx!")).points, 1200);
    assert_eq!(last_lock(&press(&mut game(Mode::Ultra, T_SLOT, "T"), "x!")).clear.spin, Spin::None);
}

#[test]
fn a_sprint_ends_at_its_goal_and_its_clock_stops() {
    let mut setup = setup(Mode::Sprint, &[WELL; 8], "II");
    setup.goal = 8;
    let mut game = Game::from_start(setup.rules(), 7, &setup.start);
    quads(&mut game, 2);
    assert_eq!(
        (game.ending(), game.clock(), game.deadline()),
        (Some(Ending::Completed), 200, None)
    );
}

#[test]
fn ultra_ends_at_two_minutes_exactly() {
    let mut game = game(Mode::Ultra, &[], "");
    game.advance(500_000);
    assert_eq!((game.ending(), game.clock()), (Some(Ending::Completed), 120_000));
}

#[test]
fn dig_shows_nine_rows_with_no_hole_above_another_and_deals_the_same_pieces() {
    for seed in 0..200 {
        let game = Game::new(Setup::new(Mode::Dig, seed).rules(), seed);
        let holes: Vec<_> = (0..9).map(|y| game.position().board.row(y) ^ 0x3ff).collect();
        assert_eq!(game.position().board.height(), 9);
        assert!(holes.iter().all(|hole| hole.count_ones() == 1));
        assert!(holes.windows(2).all(|pair| pair[0] != pair[1]));
        assert_eq!(game.previews(), Game::new(Rules::default(), seed).previews());
    }
}

#[test]
fn dig_refills_until_the_goal_is_in_sight() {
    let mut setup = setup(Mode::Dig, &[WELL; 4], "I");
    for (goal, left) in [(18, 9), (10, 6), (4, 0)] {
        setup.goal = goal;
        let mut game = Game::from_start(setup.rules(), 7, &setup.start);
        quads(&mut game, 1);
        assert_eq!((game.stats().garbage_lines, game.stack().rows().len()), (4, left));
        assert_eq!(game.ending().is_some(), left == 0);
    }
}

#[test]
fn practice_undoes_a_top_out_and_redoes_it() {
    let mut run = Run::new(&Setup::new(Mode::Practice, 7));
    let start = run.player().to_start();
    play(&mut run, Seat::PLAYER, &"!".repeat(30));
    let topped = run.player().stack().clone();
    assert_eq!((run.player().ending(), run.ending()), (Some(Ending::ToppedOut), None));
    while run.can_undo() {
        run.apply(Step { at: 5000, input: Input::Undo });
    }
    assert_eq!((run.player().to_start(), run.player().clock()), (start, 5000));
    while run.can_redo() {
        run.apply(Step { at: 6000, input: Input::Redo });
    }
    assert_eq!(run.player().stack(), &topped);
    run.apply(Step { at: 6000, input: Input::Undo });
    play(&mut run, Seat::PLAYER, "<<<!");
    assert!(!run.can_redo());
}

#[test]
fn an_attack_cancels_garbage_first_and_the_rest_rises_eight_rows_at_a_time() {
    let mut run = Run::new(&setup(Mode::Versus, &[WELL; 14], "III"));
    play(&mut run, Seat::OPPONENT, "z!z!z!");
    assert_eq!(run.player().incoming(), 4 + 5 + 6);
    play(&mut run, Seat::PLAYER, "z!");
    assert_eq!((run.player().incoming(), run.opponent().unwrap().incoming()), (11, 0));
    play(&mut run, Seat::PLAYER, "<<<!");
    assert_eq!((run.player().incoming(), run.player().stack().rows().len()), (3, 10 + 1 + 8));
    let rows: Vec<_> = (0..8).map(|y| run.player().position().board.row(y)).collect();
    assert!(
        rows[..3].iter().all(|&row| row == rows[0]) && rows[3..].iter().all(|&row| row == rows[3])
    );
}

#[test]
fn the_opponents_top_out_wins_the_match() {
    let mut run = Run::new(&Setup::new(Mode::Versus, 7));
    play(&mut run, Seat::OPPONENT, &"!".repeat(30));
    assert_eq!((run.ending(), run.deadline()), (Some(Ending::Completed), None));
}

#[test]
fn zen_sweeps_a_full_well_clean_and_counts_no_lines_for_it() {
    let mut game = game(Mode::Zen, &["GGGGGGGGG."; 19], "OO");

    let events = press(&mut game, "!");
    assert_eq!(events.iter().filter(|it| matches!(it, Event::Marked { .. })).count(), 21);
    assert_eq!((game.ending(), game.stack().rows().len(), game.stats().lines), (None, 0, 0));
    assert!(game.piece().is_some());
}

#[test]
fn survivals_floor_rises_ever_faster_and_no_attack_cancels_it() {
    let mut game = game(Mode::Survival, &[WELL; 4], "IO");
    let waiting = [9_999, 10_000].map(|at| {
        game.advance(at);
        game.incoming()
    });
    assert_eq!(waiting, [0, 1]);
    press(&mut game, "z!");
    assert_eq!((game.stats().lines, game.incoming()), (4, 1));
    assert!(press(&mut game, "!").contains(&Event::Rose(1)));

    let mut rules = *game.rules();
    rules.gravity = Gravity::None;
    let mut game = Game::new(rules, 7);
    let by_minute = [1, 2, 3, 4, 5].map(|minute| {
        game.advance(minute * 60_000);
        game.incoming()
    });
    assert_eq!(by_minute, [6, 16, 28, 45, 67]);
}

#[test]
fn a_feat_ends_a_stage_and_so_does_its_last_piece() {
    for (pieces, ending) in [(2, Ending::Completed), (1, Ending::OutOfPieces)] {
        let mut setup = setup(Mode::Marathon, &[WELL; 9], "II");
        (setup.goal, setup.earlier_lines) = (2, 70_000);
        setup.challenge = Some(Challenge { stage: 5, feat: Some(Feat::Quads), pieces });
        assert_eq!(Replay::parse(&Replay::new(setup.clone()).code()).unwrap().setup(), &setup);
        let mut game = Game::from_start(setup.rules(), 7, &setup.start);
        quads(&mut game, pieces.into());
        assert_eq!(game.ending(), Some(ending));
    }
}

#[test]
fn a_drought_is_the_pieces_since_the_last_i() {
    let mut game = game(Mode::Sprint, &[], "OTSIZ");
    press(&mut game, "!!!!!");
    assert_eq!((game.stats().drought, game.stats().longest_drought), (1, 3));
}
