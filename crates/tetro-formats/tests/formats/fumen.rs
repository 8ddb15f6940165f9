//! Codes as people paste them. `tests/fumen.spec.js` checks the format against the reference.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tetro_core::{Piece, Placement, Rotation, Stack, Start};
use tetro_formats::fumen::{self, Cell, Field, FumenError, MAX_PAGES, Page};

/// Four pages written by `tetris-fumen`.
const FOUR_PAGES: &str = "v115@RhF8DeilAeJ8AeE8x0d1AFLDmClcJSAVDEHBEooRBU?oAVBJ3rSATDEfEWTB6Alvs2AX078\
    AwXf8B4cJSAVH0EBSAA?AAvhCdXfTfBAAPqAlPyHBYDEfE1HoHBFbcRAF278AwZk2AF?rnRASoDfEkUL6Bl/K+BUbAAA";

fn field(rows: &[&str]) -> Field {
    Field::from_stack(&Stack::from_letters(rows.iter().copied()).unwrap())
}

fn letters(page: &Page) -> Vec<String> {
    page.field.to_stack().letters()
}

fn cells(page: &Page) -> [(i8, i8); 4] {
    let mut cells = page.piece.unwrap().cells();
    cells.sort();
    cells
}

#[test]
fn a_page_locks_clears_rises_and_mirrors_before_the_next() {
    let pages = fumen::read(FOUR_PAGES).unwrap();
    assert_eq!(letters(&pages[0]), ["GGGGGG....", "LLL.GGGGGG"]);
    assert_eq!(String::from_iter(pages[0].field.below.map(Cell::letter)), "GGGG.GGGGG");
    assert_eq!(cells(&pages[0]), [(6, 1), (7, 1), (8, 1), (9, 1)]);
    assert_eq!(letters(&pages[1]), ["GGGGGG.LLL", "GGGGG.GGGG"]);
    assert_eq!(cells(&pages[1]), [(3, 5), (4, 4), (4, 5), (4, 6)]);
    assert_eq!(letters(&pages[2]), letters(&pages[1]), "the second page does not lock");
    assert_eq!(letters(&pages[3])[..2], ["OO........"; 2]);
    let comments: Vec<&str> = pages.iter().map(|page| &*page.comment).collect();
    let moved_on = "#Q=[T](O)S;次へ🙂";
    assert_eq!(comments, ["#Q=[](T)IOS;次へ 🙂", moved_on, moved_on, "開幕 é 100% 🙂"]);
}

#[test]
fn full_rows_stay_on_their_page() {
    let page = Page { field: field(&["IIIIOOLLLL", "T........."]), ..Page::default() };
    let pages = fumen::read(&fumen::write(&[page.clone(), page.following()]).unwrap()).unwrap();
    assert_eq!(letters(&pages[0]), ["IIIIOOLLLL", "T........."]);
    assert_eq!(letters(&pages[1]), ["T........."]);
}

#[test]
fn version_110_and_a_last_run_that_overshoots_are_read() {
    let old = &fumen::read("v110@neI3qbRZI").unwrap()[0];
    assert_eq!(letters(old), ["GGGGGGGGG."]);
    assert_eq!(cells(old), [(3, 1), (4, 1), (5, 1), (6, 1)]);
    assert_eq!(letters(&fumen::read("v115@bhI8yeAgH").unwrap()[0]), ["GGGGGGGGG."]);
}

#[test]
fn a_quiz_moves_on_by_the_piece_that_locks() {
    for (comment, piece, next) in [
        ("#Q=[](T)IO", Piece::T, "#Q=[](I)O"),
        ("#Q=[](T)IO", Piece::I, "#Q=[T](O)"),
        ("#Q=[L](T)IO", Piece::L, "#Q=[T](I)O"),
        ("#Q=[L](T)IO", Piece::I, "#Q=[L](T)IO"),
        ("#Q= [ l ] (t) i o", Piece::T, "#Q=[L](I)O"),
        ("#Q=[L](T)", Piece::T, "#Q=[](L)"),
        ("#Q=[](T);#Q=[](S)Z", Piece::T, "#Q=[](S)Z"),
        ("#Q=[](T)", Piece::T, ""),
        ("#Q=[TT](T) as it is", Piece::T, "#Q=[TT](T) as it is"),
    ] {
        let piece = Some(Placement::spawn(piece));
        let page = Page { comment: comment.into(), piece, ..Page::default() };
        assert_eq!(page.following().comment, next, "{comment}");
    }
}

#[test]
fn a_start_has_the_quiz_or_else_the_piece() {
    let mut page = Page { piece: Some(Placement::spawn(Piece::Z)), ..Page::default() };
    assert_eq!(page.to_start().queue, [Piece::Z]);
    page.comment = "#Q=[L](T) I O".into();
    let start = page.to_start();
    assert_eq!((start.hold, start.queue), (Some(Piece::L), vec![Piece::T, Piece::I, Piece::O]));
}

#[test]
fn a_code_is_found_however_it_was_pasted() {
    let (code, pages) = (FOUR_PAGES, fumen::read(FOUR_PAGES).unwrap());
    let escaped: String = code.bytes().map(|byte| format!("%{byte:02X}")).collect();
    for text in [
        format!("\u{feff}  {code}\r\n"),
        format!("Mail david115@example.org about “{code}”, 100% worth it."),
        format!("Have you seen {code}? It is the one to learn first"),
        format!("https://harddrop.com/fumen/?{code}#english.js"),
        format!("https://example.org/#?d={escaped}&page=2"),
        code.replace('+', " "),
        code.replace('+', " ") + " and some words",
        code.replace('?', ""),
        code.replace('?', "? "),
        code.replace('?', "?\r\n> "),
        code.replace('?', "\u{ad}"),
        code.replacen('v', "m", 1),
        code.replacen('v', "D", 1),
    ] {
        assert!(fumen::looks_like(&text), "{text}");
        assert_eq!(fumen::read(&text).as_ref(), Ok(&pages), "{text}");
    }
    let starts_with_plus = "v115@+gA8FeE8CeH8AeI8AeE8JeAgH";
    assert_eq!(
        fumen::read(&starts_with_plus.replace('+', " ")).unwrap(),
        fumen::read(starts_with_plus).unwrap()
    );
}

#[test]
fn a_code_that_is_cut_gives_whole_pages_or_says_where() {
    let pages = fumen::read(FOUR_PAGES).unwrap();
    let mut whole = 0;
    for end in "v115@".len()..FOUR_PAGES.len() {
        let text = &FOUR_PAGES[..end];
        match fumen::read(text) {
            Ok(read) => {
                whole = read.len();
                assert_eq!(read, pages[..whole]);
            }
            Err(error) => assert_eq!(error, FumenError::Truncated { page: whole + 1 }, "{end}"),
        }
        assert_eq!(fumen::read_start(text).ok(), (whole > 0).then(|| pages[0].to_start()));
    }
    assert_eq!(whole, 3);
}

#[test]
fn a_bad_code_names_its_fault() {
    let endless = format!("v115@{}", format!("vh/{}", "AgH".repeat(64)).repeat(200));
    for (text, error) in [
        ("", FumenError::NotFound),
        ("david115@example.org", FumenError::NotFound),
        ("v100@7eEfE3pbA4G", FumenError::OtherVersion { version: 100 }),
        ("v115@AAAAAAAA", FumenError::Damaged { page: 1 }),
        ("v115@vhAAgH////////", FumenError::Damaged { page: 2 }),
        (&endless, FumenError::TooManyPages { most: MAX_PAGES }),
    ] {
        assert_eq!(fumen::read(text), Err(error));
        assert_eq!(fumen::looks_like(text), error != FumenError::NotFound, "{text}");
    }
}

#[test]
fn what_a_code_cannot_hold_is_refused() {
    let start = |rows: usize, pieces: usize| {
        let mut start = Start::default();
        start.stack = Stack::from_letters(vec!["G........."; rows]).unwrap();
        start.queue = vec![Piece::T; pieces];
        start
    };
    let most = Start::MAX_QUEUE;
    assert_eq!(fumen::write_start(&start(24, 0)), Err(FumenError::TooTall { most: 23 }));
    assert_eq!(fumen::write_start(&start(0, most + 1)), Err(FumenError::QueueTooLong { most }));
    let fullest = start(23, most);
    assert_eq!(fumen::read_start(&fumen::write_start(&fullest).unwrap()), Ok(fullest));

    let second = |page| fumen::write(&[Page::default(), page]);
    let (comment, piece) = ("開".repeat(683), Some(Placement::spawn(Piece::T).shifted(0, 9)));
    assert_eq!(
        second(Page { comment, ..Page::default() }),
        Err(FumenError::CommentTooLong { page: 2 })
    );
    assert_eq!(
        second(Page { piece, ..Page::default() }),
        Err(FumenError::PieceOutside { page: 2 })
    );
}

fn any_page() -> impl Strategy<Value = Page> {
    let rows = prop::collection::vec("[....IOTSZJLG]{10}", 0..=23);
    let piece = (prop::sample::select(&Piece::ALL[..]), 0..4usize, 0..7i8, 0..20i8)
        .prop_map(|(piece, turns, x, y)| Placement { piece, rotation: Rotation::ALL[turns], x, y });
    let comment = prop_oneof!["\\PC{0,12}", "#Q=\\[T?\\]\\(I\\)[IOT ]{0,4}(;x)?"];
    (rows, prop::option::of(piece), comment, any::<[bool; 4]>()).prop_map(
        |(rows, piece, comment, [lock, rise, mirror, usual_colours])| {
            let mut field = field(&rows.iter().map(String::as_str).collect::<Vec<_>>());
            field.below = field.rows[0];
            Page { field, piece, comment, lock, rise, mirror, usual_colours }
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(115), ..Default::default() })]

    #[test]
    fn pages_survive_the_trip(drawn in prop::collection::vec((any_page(), 0..80usize), 1..4)) {
        let with_followers = |(page, followers): (Page, usize)| {
            std::iter::successors(Some(page), |page| Some(page.following())).take(1 + followers)
        };
        let pages: Vec<Page> = drawn.into_iter().flat_map(with_followers).collect();
        prop_assert_eq!(fumen::read(&fumen::write(&pages).unwrap()), Ok(pages));
    }
}
