//! Trees, moves, exercises and codes.

use rand_pcg::{Pcg32, rand_core::Rng};
use std::fs;
use tetro_bot::Move;
use tetro_core::{Action, Input, Mode, Piece, Replay, Setup, Step};
use tetro_formats::fumen::{Field, MAX_PAGES, Page};
use tetro_study::*;

fn golden(name: &str) -> Replay {
    let path = format!("{}/../../tests/golden/{name}.tetro", env!("CARGO_MANIFEST_DIR"));
    Replay::parse(&fs::read_to_string(path).unwrap()).unwrap()
}

fn with_queue(letters: &str) -> Chapter {
    let mut page = Page::default();
    Notes::change(&mut page, |it| {
        it.queue = letters.chars().filter_map(Piece::from_letter).collect()
    });
    Chapter::of_pages([page])
}

/// The move that lays a piece flat and lowest, with its left end in a column.
fn flat(chapter: &Chapter, page: usize, letter: char, column: i8) -> Move {
    let moves = chapter.moves(chapter.tree.node(page)).into_iter();
    let fits = |it: &Move| {
        it.placement.piece.letter() == letter
            && it.placement.cells().iter().map(|it| it.0).min() == Some(column)
    };
    moves
        .filter(fits)
        .min_by_key(|it| it.placement.cells().iter().map(|it| it.1).sum::<i8>())
        .unwrap()
}

fn play(chapter: &mut Chapter, page: usize, moves: &[(char, i8)]) -> usize {
    moves.iter().fold(page, |page, &(letter, column)| {
        chapter.play(page, flat(chapter, page, letter, column)) + 1
    })
}

fn depths(tree: &Tree) -> Vec<usize> {
    tree.list().map(|(depth, _)| depth).collect()
}

#[test]
fn a_games_own_moves_played_again_give_its_boards_pieces_and_garbage() {
    let mut risen = 0;
    for name in ["classic", "marathon", "sprint", "practice", "versus", "retro", "survival"] {
        let (chapter, _) = Chapter::of_replay(&golden(name), 0, false);
        let nodes: Vec<_> = chapter.tree.list().map(|(_, node)| node).collect();
        let mut node = nodes[0].clone();
        for (index, pair) in nodes[..nodes.len() - 1].windows(2).enumerate() {
            // A page does not say whether its piece came by a hold of its own kind.
            let ways = [false, true]
                .map(|hold| chapter.after(&node, Move { hold, ..pair[0].played().unwrap() }));
            let (after, outcome) =
                ways.iter().find(|it| it.0.start() == pair[1].start()).unwrap_or(&ways[0]);
            assert_eq!(
                (after.start(), after.details.incoming),
                (pair[1].start(), pair[1].details.incoming),
                "{name} {index}"
            );
            (node, risen) = (after.clone(), risen + u32::from(outcome.risen));
        }
    }
    assert!(risen > 20);
}

#[test]
fn a_game_has_a_page_for_each_piece_that_was_not_undone_and_one_for_its_end() {
    let (drop, hold) = (Input::Press(Action::HardDrop), Input::Press(Action::Hold));
    let mut replay = Replay::new(Setup::new(Mode::Practice, 7));
    let inputs = [
        drop,
        drop,
        Input::Undo,
        hold,
        drop,
        drop,
        Input::Undo,
        Input::Redo,
        drop,
        drop,
        Input::Undo,
    ];
    for (at, input) in (1..).zip(inputs) {
        replay.push(Step { at, input }).unwrap();
    }
    let (chapter, page) = Chapter::of_replay(&replay, 99, false);
    let pieces: String =
        chapter.tree.list().filter_map(|(_, it)| Some(it.page.piece?.piece.letter())).collect();
    assert_eq!((&*pieces, page), ("ZOLT", 4));
    assert_eq!(chapter.tree.node(4).page.field, Field::from_stack(replay.play().player().stack()));
    let Notes { hold, queue, .. } = Notes::of(&chapter.tree.node(2).page);
    assert_eq!((hold, &queue[..2]), (Some(Piece::J), &[Piece::L, Piece::T][..]));
}

#[test]
fn a_move_that_differs_starts_a_variation_and_one_that_is_there_is_only_found() {
    let mut chapter = with_queue("IOTL");
    play(&mut chapter, 0, &[('I', 0), ('O', 4)]);
    assert_eq!(play(&mut chapter, 0, &[('I', 0), ('O', 4)]), 2);
    let end = play(&mut chapter, 1, &[('T', 7), ('L', 0)]);
    assert_eq!((depths(&chapter.tree), end), (vec![0, 1, 2, 1, 2, 3], 5));
    assert_eq!(chapter.tree.node(end).start().queue, [Piece::O], "the held piece comes last");

    assert_eq!(chapter.tree.promote(4), 2);
    assert_eq!(depths(&chapter.tree), [0, 1, 2, 3, 1, 2]);
    assert_eq!((chapter.prune(1), depths(&chapter.tree)), (1, vec![0, 1, 2]));
    assert_eq!((chapter.prune(1), depths(&chapter.tree)), (1, vec![0, 1]));
    assert_eq!(
        (chapter.tree.node(1).page.piece, chapter.tree.node(1).start().queue.len()),
        (None, 3)
    );
}

#[test]
fn any_changes_leave_a_tree_that_its_code_gives_back() {
    let (mut random, mut study) = (Pcg32::new(7, 7), Study::from(with_queue(&"IOTSZJL".repeat(3))));
    for _ in 0..600 {
        let chapter = study.chapter_mut(0);
        let [page, roll] =
            [chapter.tree.list().len(), 12].map(|bound| random.next_u32() as usize % bound);
        let (moves, node) =
            (chapter.moves(chapter.tree.node(page)), chapter.tree.node(page).clone());
        let page = match roll {
            0 if page > 0 => chapter.prune(page),
            1 if page > 0 => chapter.tree.remove_page(page),
            2 => {
                let promoted = chapter.tree.promote(page);
                assert_eq!(
                    (chapter.tree.node(promoted), chapter.tree.depth(promoted)),
                    (&node, promoted)
                );
                promoted
            }
            _ if moves.is_empty() => page,
            _ => chapter.play(page, moves[random.next_u32() as usize % moves.len()]),
        };
        let (tree, mut line) = (&chapter.tree, chapter.tree.line_through(page));
        let forks = tree.forks(&line);
        line.retain(|&it| tree.alternatives(it).len() > 1);
        assert_eq!(forks, line);
    }
    assert!(study.chapters[0].tree.list().len() > 50);
    assert_eq!(Study::parse(&study.code().unwrap()), Ok(study));
}

#[test]
fn an_exercise_is_found_in_any_order_and_missed_by_another_board() {
    let mut chapter = with_queue("IOT");
    play(&mut chapter, 0, &[('I', 0), ('O', 4)]);
    assert_eq!(chapter.attempt(), None);
    chapter.goal = Some("Fill the left".into());
    let standing = |moves: &[(char, i8)]| {
        let mut attempt = chapter.attempt().unwrap();
        let end = play(&mut attempt, 0, moves);
        chapter.standing(&Vec::from_iter((0..end).map(|it| attempt.tree.node(it))))
    };
    assert_eq!(standing(&[('O', 4)]), Standing::Going(1));
    assert_eq!(standing(&[('O', 4), ('I', 0)]), Standing::Found);
    assert_eq!(standing(&[('I', 0), ('O', 5)]), Standing::Missed);
}

fn guide() -> Study {
    let (mut first, _) = Chapter::of_replay(&golden("versus"), 0, false);
    first.title = "開幕".into();
    Study { title: "A <guide>".into(), chapters: vec![first.into(), with_queue("T").into()] }
}

#[test]
fn a_code_is_read_as_mail_leaves_it_and_refused_once_cut_or_changed() {
    let code = guide().code().unwrap();
    let lines: Vec<_> = code.as_bytes().chunks(72).map(|it| str::from_utf8(it).unwrap()).collect();
    assert_eq!(
        Study::parse(&format!("A STUDY.\r\n> {}\r\nSee you", lines.join("\r\n> "))),
        Ok(guide())
    );
    assert_eq!(Study::parse(&code[..code.len() / 2]), Err(StudyError::Truncated));
    assert_eq!(Study::parse(&code.replace("STUDY1", "STUDY2")), Err(StudyError::Newer));
    assert_eq!(Study::parse("v115@vhAAgH"), Err(StudyError::NotFound));
    for at in (7..code.len() - 1).step_by(13) {
        let other = if &code[at..=at] == "A" { "B" } else { "A" };
        let read = Study::parse(&[&code[..at], other, &code[at + 1..]].concat());
        assert!(read.is_err() || read == Ok(guide()), "{at}");
    }
}

#[test]
fn each_limit_is_reached_and_not_passed() {
    let pages = |count| Chapter::of_pages(vec![Page::default(); count]);
    let study = |chapters: Vec<Chapter>| Study {
        title: String::new(),
        chapters: chapters.into_iter().map(Into::into).collect(),
    };
    let titled = |length| Study { title: "é".repeat(length), ..Study::default() };
    let commented = |count: usize, length: usize| {
        let page = |number| Page { comment: format!("{number:a<length$}"), ..Page::default() };
        study(vec![Chapter::of_pages((0..count).map(page))])
    };
    for (within, past, error) in [
        (study(vec![pages(1); 100]), study(vec![pages(1); 101]), StudyError::TooManyChapters),
        (
            study(vec![pages(MAX_PAGES)]),
            study(vec![pages(MAX_PAGES + 1)]),
            StudyError::TooManyPages,
        ),
        (study(vec![pages(5000); 4]), study(vec![pages(5001); 4]), StudyError::TooManyPages),
        (titled(200), titled(201), StudyError::TextTooLong),
        (commented(1, 4095), commented(1, 4096), StudyError::TextTooLong),
        (commented(800, 4000), commented(850, 4000), StudyError::TooLarge),
    ] {
        assert_eq!(Study::parse(&within.code().unwrap()), Ok(within));
        assert_eq!(past.code(), Err(error));
    }
}

#[test]
fn the_first_versions_sample_opens_whole() {
    let study = Study::parse(include_str!("study-1.txt")).unwrap();
    let [game, exercise] = [&study.chapters[0], &study.chapters[1]];
    assert_eq!(
        (&*study.title, &*game.title, exercise.goal.as_deref()),
        ("Sample", "開幕", Some("Fill the left"))
    );
    assert_eq!((game.rules, game.aim), (tetro_core::Preset::League.ruleset(), tetro_bot::Aim::Dig));
    assert_eq!(game.tree, Chapter::of_replay(&golden("versus"), 0, false).0.tree);
    assert_eq!(depths(&exercise.tree), [0, 1, 2, 1, 2]);
    assert_eq!(exercise.tree.node(1).details.marks, [Mark { x: 9, y: 3, colour: 2 }]);
    assert_eq!(Notes::of(&exercise.tree.node(1).page).words, "Two\nlines");
}
