//! Solving one puzzle: by finger, by keys, and with help.

use crate::rig::*;
use crate::trainee::*;
use tetro_bot::same_cells;
use tetro_core::Piece;
use tetro_play::*;
use tetro_puzzles::{Goal, Puzzle, Theme};

fn touch<'a>(rig: &'a mut Rig, zones: &[Zone]) -> &'a mut Rig {
    (1..).zip(zones).for_each(|(id, &zone)| rig.finger(id, Phase::Down(zone), (200.0, 300.0)));
    rig.wait(60);
    (1..).zip(zones).for_each(|(id, _)| rig.finger(id, Phase::Up, (200.0, 300.0)));
    rig
}

/// Does what the card says, as someone would who has never played.
fn follow_the_words(rig: &mut Rig) {
    match rig.wait(1500).text("guidance").as_str() {
        "Drag it left, a column at a time" => rig.swipe((-32.0, 0.0), 300),
        "Drag it right, a column at a time" => rig.swipe((32.0, 0.0), 300),
        "Drag it all the way left" => rig.swipe((-190.0, 0.0), 700),
        "Drag it all the way right" => rig.swipe((190.0, 0.0), 700),
        "Drag down slowly until it lands" => rig.swipe((0.0, 300.0), 1500),
        "Tap with two fingers to rotate left" => touch(rig, &[Zone::LeftHalf, Zone::RightHalf]),
        "Tap the Hold box to swap it" => touch(rig, &[Zone::HoldBox]),
        words if words.starts_with("Tap") => touch(rig, &[Zone::RightHalf]),
        words if words.starts_with("Hard drop") => rig.swipe((0.0, 110.0), 80),
        words => panic!("a newcomer cannot follow “{words}”"),
    };
}

#[test]
fn a_newcomer_finishes_each_lesson_within_five_minutes_by_its_gesture_words_alone() {
    for theme in Theme::ALL {
        let mut rig = Rig::new();
        rig.send(Message::Touched);
        rig.command("show train").command(&format!("puzzles {}", theme.name()));
        let mut doubles = 0;
        for entry in SHIPPED.lesson(theme) {
            assert_eq!((rig.entry(), rig.text("headline-label")), (entry, "Lesson".into()));
            while rig.text("goal") != "Solved!" {
                follow_the_words(&mut rig);
                assert!(rig.now < 300_000, "{} is stuck at {}", entry.id, rig.text("guidance"));
            }
            doubles += rig.game().stats().spins.min(rig.game().stats().clears[1]);
            rig.wait(1100);
        }
        assert!(theme != Theme::Spin || doubles > 0);
        assert_eq!(rig.text("headline-label"), "Your rating");
    }
}

/// The pieces in the well, the hold and the previews are those of the puzzle not yet played.
fn assert_shows_only_its_own(rig: &Rig, puzzle: &Puzzle) {
    let mut left: Vec<Piece> = puzzle.queue.iter().copied().chain(puzzle.hold).collect();
    let mut take = |piece| match left.iter().position(|&it| it == piece) {
        Some(index) => _ = left.remove(index),
        None => panic!("{} shows a {piece} from the bag", puzzle.code()),
    };
    puzzle.solution[..rig.placed()].iter().for_each(|step| take(step.placement.piece));
    for slot in [Slot::Well, Slot::Hold, Slot::Next] {
        let figures = rig.app.picture(slot, 0.5).figures.into_iter();
        let solid = figures.filter(|it| matches!(it.style, Style::Filled(_) | Style::Spent));
        solid.for_each(|it| take(it.placement.piece));
    }
    assert!(left.is_empty() || rig.placed() == puzzle.solution.len(), "{left:?} are not shown");
}

#[test]
fn shipped_puzzles_are_solved_by_keys_and_no_piece_of_the_bag_is_shown_or_played() {
    for entry in SHIPPED.entries().iter().step_by(7) {
        let (mut rig, puzzle) =
            (Rig::link(&format!("#puzzle={}", entry.id)), entry.puzzle().unwrap());
        for &step in &puzzle.solution {
            if rig.placed() + 1 == puzzle.pieces() {
                rig.tap("KeyC").swipe((0.0, -110.0), 80);
            }
            assert_shows_only_its_own(&rig, &puzzle);
            rig.play_move(step);
        }
        assert_eq!(rig.tap("KeyC Space").text("goal"), "Solved!", "{}", entry.id);
        assert_eq!(rig.placed(), puzzle.solution.len());
        assert_shows_only_its_own(&rig, &puzzle);
    }
}

#[test]
fn the_solution_button_plays_shipped_puzzles_out_and_then_waits() {
    for entry in SHIPPED.entries().iter().skip(3).step_by(11) {
        let (mut rig, puzzle) =
            (Rig::link(&format!("#puzzle={}", entry.id)), entry.puzzle().unwrap());
        rig.tap("KeyC Space").command("solution");
        while rig.app.wake() != Wake::Never {
            assert_shows_only_its_own(rig.tap("Space").sleep(), &puzzle);
            assert!(rig.now < 60_000, "{}", entry.id);
        }
        assert!(rig.text("note").starts_with("That is the solution"), "{}", entry.id);
    }
}

#[test]
fn undo_takes_back_one_piece_at_a_time_whatever_was_held() {
    let is_long = |it: &&tetro_puzzles::Entry| it.puzzle().unwrap().solution.len() > 2;
    for entry in SHIPPED.entries().iter().filter(is_long).step_by(25) {
        let (mut rig, puzzle) =
            (Rig::link(&format!("#puzzle={}", entry.id)), entry.puzzle().unwrap());
        let look = |rig: &Rig| (rig.game().stack().clone(), rig.game().piece(), rig.game().hold());
        let mut earlier = Vec::new();
        for &step in &puzzle.solution[..puzzle.solution.len() - 1] {
            earlier.push(look(&rig));
            rig.play_move(step);
        }
        let last = look(&rig);
        assert_eq!(look(rig.tap("ArrowDown KeyU")), last, "a lowered piece starts again");
        while let Some(expected) = earlier.pop() {
            assert_eq!(look(rig.command("undo")), expected, "{}", entry.id);
        }
        assert_eq!(rig.command("undo").solve().text("goal"), "Solved!");
    }
}

fn of_three_pieces() -> (Rig, Puzzle) {
    let entry = shipped(|it| it.goal == Goal::PerfectClear && it.solution.len() == 3);
    (Rig::link(&format!("#puzzle={}", entry.id)), entry.puzzle().unwrap())
}

#[test]
fn a_lost_puzzle_takes_no_more_pieces_and_waits_for_undo_or_restart() {
    let (mut rig, puzzle) = of_three_pieces();
    let placed = rig.fail().placed();
    assert_eq!(rig.wait(60_000).tap("Space").placed(), placed);
    assert_eq!(rig.tap("KeyU").placed(), placed - 1);
    assert_eq!(rig.fail().tap("KeyR").game().stack(), &puzzle.stack);
    assert_eq!(rig.solve().text("goal"), "Solved!");
}

#[test]
fn a_puzzle_has_no_gravity_and_no_clock() {
    let (mut rig, _) = of_three_pieces();
    let piece = rig.game().piece();
    assert_eq!(rig.wait(600_000).game().piece(), piece);
    assert_eq!(rig.app.wake(), Wake::Never);
}

#[test]
fn a_hint_gives_the_piece_then_the_place_then_the_inputs() {
    let (mut rig, puzzle) = of_three_pieces();
    let step = puzzle.solution[0];
    let piece = rig.tap("KeyH").text("guidance");
    assert!(piece.ends_with(&format!("the {}-shaped piece.", step.placement.piece)), "{piece}");
    assert_eq!(rig.outline(), None);
    assert!(same_cells(rig.tap("KeyH").outline().unwrap(), step.placement));
    assert_eq!(rig.text("guidance"), piece);
    assert!(rig.tap("KeyH").text("guidance").contains("drop"), "{}", rig.text("guidance"));
    assert_eq!((rig.play_move(step).outline(), rig.text("guidance")), (None, String::new()));
}

#[test]
fn a_hint_first_takes_back_what_strays_from_the_solution() {
    let (mut rig, puzzle) = of_three_pieces();
    assert_eq!(rig.play_move(puzzle.solution[0]).fail().command("hint").placed(), 1);
    assert_eq!(rig.solve().text("goal"), "Solved!");
}

#[test]
fn solving_one_brings_the_next_with_no_press() {
    let mut rig = Rig::new();
    let first = rig.skip_lessons().command("puzzles rated").entry();
    rig.solve();
    while rig.text("goal") == "Solved!" {
        rig.sleep();
    }
    assert!(rig.now < 2000 && rig.entry() != first);
}

#[test]
fn a_position_from_the_editor_becomes_a_puzzle_that_its_link_opens_elsewhere() {
    let mut rig = Rig::board(&["LLLJJJOO..", "LIIIIJOO.."], "O");
    rig.command("pause").command("edit").command("make-puzzle").think();
    assert_eq!(rig.screen(), "puzzle");
    let mut friend = Rig::elsewhere();
    friend.paste(&format!("Try this: {}.", rig.output("share")));
    assert_eq!(friend.text("goal"), "Clear everything with this piece");
    let solved = friend.tap("ArrowRight ArrowRight ArrowRight ArrowRight Space");
    assert_eq!([solved.text("goal"), solved.text("headline")], ["Solved!", "700"]);
}

#[test]
fn a_position_with_nothing_to_clear_makes_no_puzzle() {
    let mut rig = Rig::board(&["GG........"], "S");
    rig.command("pause").command("edit").command("queue S").command("make-puzzle").think();
    assert_eq!(rig.screen(), "board");
    assert!(rig.text("notice").starts_with("No puzzle can be made"));
}

#[test]
fn a_bad_link_says_what_is_wrong_and_deals_another_puzzle() {
    let code = of_three_pieces().1.code();
    let newer = format!("Ag{}", &code[2..]);
    let links = [("zzzzzz", "no puzzle"), (&code[..code.len() - 6], "damaged"), (&newer, "newer")];
    for (link, reason) in links.into_iter().chain([("", "no puzzle"), ("é", "no puzzle")]) {
        let mut rig = Rig::link(&format!("#puzzle={link}"));
        assert!(rig.text("notice").contains(reason), "{link}: {}", rig.text("notice"));
        assert_eq!(rig.solve().text("goal"), "Solved!");
    }
}

#[test]
fn puzzles_that_do_not_come_or_are_damaged_are_fetched_again_on_the_next_visit() {
    let mut rig = Rig::new();
    rig.device.is_offline.set(true);
    assert_eq!(rig.command("puzzles rated").tap("Space KeyH").text("goal"), "Loading…");
    rig.send(Message::Puzzles("<html>Sign in to this network</html>".into()));
    assert_ne!(rig.text("notice"), "");
    rig.device.is_offline.set(false);
    assert_eq!(rig.command("back").command("puzzles rated").solve().text("goal"), "Solved!");
}

#[test]
fn a_solution_that_was_shown_is_not_the_players_own_after_a_reload() {
    for ms in [900, 30_000] {
        let mut rig = Rig::link("#puzzle=tgg03q");
        rig.command("solution");
        (0..ms / 100).for_each(|_| _ = rig.wait(100));
        let mut rig = rig.refresh();
        (0..300).for_each(|_| _ = rig.wait(100));
        assert!(rig.text("note").starts_with("That is the solution"), "{ms}");
    }
}
