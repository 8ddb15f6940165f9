//! Hindsight, the book, the player's well and perfect clears.

use crate::games::{Play, judged, reviewed};
use crate::lines::{UNLISTED, botched, built, mirrored};
use crate::setup;
use tetro_bot::{Aim, Move, Press};
use tetro_coach::{Claim, Decision, Grade, Habit, Opener, PayOff};
use tetro_coach::{Review, Stacking, Verdict};
use tetro_core::{Action, Input, Mode, Piece, Recording, Rotation, Setup, Spin, Turn};

fn both_ways(picture: &[&str]) -> [Vec<String>; 2] {
    [picture.iter().map(|row| row.to_string()).collect(), mirrored(picture)]
}

fn review(game: &Recording) -> Review {
    reviewed(game.replay().clone())
}

/// The pieces that are mistakes or blunders.
fn serious(review: &Review) -> Vec<usize> {
    (0..review.total()).filter(|&index| review.verdicts()[index].grade >= Grade::Mistake).collect()
}

fn claim(verdict: &Verdict) -> Option<Claim> {
    verdict.sentence.map(|sentence| sentence.claim)
}

/// Drops pieces, each written as its letter, its clockwise turns and its leftmost column.
fn dropped(mode: Mode, rows: &[&str], script: &str) -> Recording {
    let mut game = Recording::new(setup(mode, rows, script));
    for word in script.split(' ').filter(|word| word.len() == 3).map(str::as_bytes) {
        let turns = (b'0'..word[1]).map(|_| Action::Turn(Turn::Clockwise));
        let actions = turns.chain([Action::Left; 9]).chain((b'0'..word[2]).map(|_| Action::Right));
        actions.chain([Action::HardDrop]).for_each(|action| game.input(Input::Press(action)));
        game.advance(game.run().clock() + 200).unwrap();
    }
    game
}

#[test]
fn every_opener_of_the_book_can_be_built_both_ways_pays_off_and_is_named() {
    // A 4-wide has no picture of its pay-off, so the school's tests play it.
    for opener in Opener::ALL.into_iter().filter(|&opener| opener != Opener::FourWide) {
        assert!(opener.pictures().next().is_some() && Opener::ALL[opener as usize] == opener);
        for picture in opener.pictures().flat_map(both_ways) {
            let review = review(&built(&picture).unwrap_or_else(|| panic!("{picture:#?}")));
            let drawn = picture.concat().replace('.', "").len() / 4;
            assert_eq!((review.opener(), review.accuracy()), (Some(opener), 100), "{picture:#?}");
            assert!(review.verdicts()[..drawn].iter().all(|verdict| verdict.book == Some(opener)));
            assert_eq!(review.highlights()[0].0, review.total() - 1, "{picture:#?}");
        }
    }
}

#[test]
fn a_slip_that_ruins_an_opener_is_its_only_mistake_and_the_books_move_passes_a_retry() {
    let picture = &both_ways(Opener::Tki.pictures().next().unwrap())[0];
    let games = botched(picture);
    assert!(!games.is_empty());
    for review in games.iter().map(review) {
        let last = review.total() - 1;
        let verdict = &review.verdicts()[last];
        assert_eq!((serious(&review), verdict.left_book), (vec![last], Some(Opener::Tki)));
        assert_eq!(claim(verdict), Some(Claim::LeavesBook { opener: Opener::Tki }));
        let again = review.decision_at(last).unwrap().judge(verdict.best).unwrap();
        assert_eq!((again.grade, again.book), (Grade::Best, Some(Opener::Tki)));
    }
}

#[test]
fn a_book_move_is_known_from_the_board_alone_and_is_hinted() {
    let picture = &both_ways(Opener::DtCannon.pictures().next().unwrap())[0];
    let review = review(&built(picture).unwrap());
    for (index, verdict) in review.verdicts().iter().enumerate().skip(4) {
        let game = review.game_at(index);
        assert_eq!(judged(&game, Aim::Attack, verdict.played).book, Some(Opener::DtCannon));
        let hint = Decision::of(&game, Aim::Attack).unwrap().hint().unwrap();
        let is_book = judged(&game, Aim::Attack, hint.best).book.is_some();
        assert!(is_book || !hint.perfect_clear.is_empty(), "{index}: {hint:?}");
    }
}

#[test]
fn an_opener_that_is_in_no_book_has_no_mistake() {
    for (name, picture) in UNLISTED {
        let review = review(&built(&both_ways(picture)[0]).expect(name));
        assert!(serious(&review).is_empty(), "{name}");
    }
}

#[test]
fn a_slip_that_ruins_an_opener_in_no_book_is_its_only_mistake() {
    for (name, picture) in UNLISTED {
        for review in both_ways(picture).iter().flat_map(|it| botched(it)).map(|it| review(&it)) {
            assert_eq!(serious(&review), [review.total() - 1], "{name}");
        }
    }
}

#[test]
fn a_roof_is_no_error_if_its_t_spin_came() {
    let rows = ["G.........", "G...GGGGGG", "GG.GGGGGGG"];
    let mut game = dropped(Mode::Ultra, &rows, "I03 T O O O O");
    let is_double =
        |step: &Move| step.spin == Spin::Full && step.placement.rotation == Rotation::South;
    game.play(game.situation().unwrap().moves().into_iter().find(is_double).unwrap());
    let review = review(&game);
    assert!(!review.verdicts()[0].grade.is_error());
    assert_eq!(review.verdicts()[0].plan, Some(PayOff::Spin { rows: 2 }));
}

#[test]
fn a_hole_that_is_merely_mended_is_still_an_error() {
    // An I slides under the S, and the last I makes a quad of their rows.
    let rows = ["........G.", "GGGGGGGGG.", "GGGGGGGGG.", "GGGGGGGGG."];
    let mut game = dropped(Mode::Sprint, &rows, "S00 I O I O O");
    for cell in [(2, 3), (6, 3), (9, 0)] {
        let moves = game.situation().unwrap().moves();
        let fills = |step: &Move| !step.hold && step.placement.cells().contains(&cell);
        game.play(moves.into_iter().find(fills).unwrap());
    }
    let review = review(&game);
    assert_eq!((review.highlights(), review.verdicts()[0].plan), (vec![(3, PayOff::Quad)], None));
    assert!(
        matches!(claim(&review.verdicts()[0]), Some(Claim::Covers { .. })),
        "{:?}",
        review.verdicts()[0]
    );
}

#[test]
fn a_clean_stack_for_a_quad_is_no_error_in_a_sprint_and_its_well_is_named() {
    let review = review(&dropped(Mode::Sprint, &[], "I00 I00 O04 I00 I00 O04 I17 I18 I19 I16"));
    assert_eq!(review.stacking(), Some(Stacking::Well { column: 6 }));
    assert_eq!(review.stacking().unwrap().to_string(), "6-3");
    assert!(review.verdicts().iter().all(|verdict| !verdict.grade.is_error()));
}

#[test]
fn advice_keeps_to_the_players_well() {
    for (row, stacking) in [
        ("GGGGGG.GGG", Stacking::Well { column: 6 }),
        ("....GGGGGG", Stacking::FourWide { column: 0 }),
    ] {
        let review = review(&dropped(Mode::Sprint, &[row; 5], "T25 L O J T S"));
        let verdict = &review.verdicts()[0];
        let is_outside = |cell: &(i8, i8)| !stacking.columns().contains(&(cell.0 as u8));
        assert!(verdict.grade.is_error() && verdict.stacking == Some(stacking), "{verdict:?}");
        assert!(verdict.best.placement.cells().iter().all(is_outside), "{verdict:?}");
    }
}

#[test]
fn the_pieces_of_a_combo_are_no_errors_and_it_is_one_highlight() {
    let review = review(&dropped(Mode::Ultra, &["GGGGGG...."; 6], "I06 I06 I06 I06 I06 O O O"));
    assert_eq!(review.highlights(), [(4, PayOff::Combo { clears: 5 })]);
    assert_eq!(review.verdicts()[0].plan, Some(PayOff::Combo { clears: 5 }));
}

#[test]
fn a_perfect_clear_on_offer_is_hinted_and_a_review_points_it_out() {
    let rows = ["GGGGGG...."; 2];
    let review = review(&dropped(Mode::Practice, &rows, "O00 O S S Z Z"));
    let verdict = &review.verdicts()[0];
    assert_eq!(claim(verdict), Some(Claim::MissesPerfectClear { pieces: 2 }));
    assert_eq!((verdict.follow_up.len(), review.habits()[0].0), (1, Habit::Setups));
    let decision = review.decision_at(0).unwrap();
    assert_eq!(decision.judge(verdict.best).unwrap().plan, Some(PayOff::PerfectClear));
    assert_eq!(decision.hint().unwrap().perfect_clear.len(), 1);
}

#[test]
fn the_same_cells_are_an_error_only_if_a_spin_is_named_and_shown() {
    let mini = review(&dropped(Mode::Practice, &[".GGGGGGGGG"], "T10 O00 O02 S Z"));
    let verdict = &mini.verdicts()[0];
    assert!(!verdict.grade.is_error() || verdict.best.placement != verdict.played.placement);

    let rows = ["GG........", "G...GGGGGG", "GG.GGGGGGG"];
    let game = Recording::new(setup(Mode::Practice, &rows, "TOOOOO"));
    let mut moves = game.situation().unwrap().moves().into_iter();
    let slot = moves.find(|step| {
        step.spin == Spin::Full
            && step.placement.cells().contains(&(1, 1))
            && step.placement.cells().contains(&(3, 1))
            && step.placement.bottom() == 0
    });
    let plain = Move { spin: Spin::None, ..slot.unwrap() };
    let verdict = judged(game.run().player(), Aim::Attack, plain);
    assert_eq!(claim(&verdict), Some(Claim::MissesClear { rows: 2, spin: Spin::Full }));
    assert!(verdict.best_spin == Spin::Full && verdict.presses.contains(&Press::HoldDown));
}

#[test]
fn the_presses_start_with_hold_even_for_a_player_who_held() {
    let mut setup = setup(Mode::Classic, &["GGGGGGGGG."; 14], "OOOOOO");
    setup.start.hold = Some(Piece::I);
    let mut game = Recording::new(setup);
    [Action::Hold, Action::HardDrop].into_iter().for_each(|it| game.input(Input::Press(it)));
    let review = review(&game);
    let verdict = &review.verdicts()[0];
    assert!(verdict.grade.is_error() && verdict.best.hold && verdict.played.hold, "{verdict:?}");
    assert_eq!(verdict.presses[0], Press::Tap(Action::Hold));
}

#[test]
fn a_pieces_time_is_split_at_its_first_input_and_its_finesse_is_kept_by_piece_and_column() {
    let mut game = Recording::new(setup(Mode::Classic, &["GGG....GGG"], "IO"));
    game.advance(100).unwrap();
    game.input(Input::Press(Action::HardDrop));
    // The clear takes 200 ms, so the O appears at 300.
    for (at, action) in [(700, Action::Left), (750, Action::Right), (950, Action::HardDrop)] {
        game.advance(at).unwrap();
        game.input(Input::Press(action));
    }
    let review = Review::new(game.replay().clone());
    let timing = review.timing(1).unwrap();
    assert_eq!((timing.thinking, timing.moving(), timing.total), (Some(400), Some(250), 650));
    let (by_piece, by_column) = (review.finesse().by_piece(), review.finesse().by_column());
    assert_eq!((by_piece[Piece::O as usize].extra, by_column[4].extra), (2, 2));
    assert_eq!((by_column[3].extra, by_column[3].graded), (0, 1));
}

#[test]
fn habits_add_up_to_the_errors_and_their_names_read_back() {
    let mut game = Recording::new(Setup::new(Mode::Sprint, 2));
    (0..8).for_each(|_| game.input(Input::Press(Action::HardDrop)));
    let review = review(&game);
    let errors = review.verdicts().iter().filter(|verdict| verdict.grade.is_error());
    let habits = review.habits();
    assert_eq!(habits.iter().map(|habit| habit.1).sum::<u32>() as usize, errors.count());
    assert!(habits[0].0 == Habit::Holes && habits.is_sorted_by(|a, b| a.2 >= b.2));
    let stored = ["holes", "burying", "well", "rough", "clears", "setups", "hold", "height"];
    assert_eq!(stored.map(str::parse), Habit::ALL.map(Ok));
}
