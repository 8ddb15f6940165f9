//! The board screen: fumens opened, changed, played from and shared.

use crate::rig::*;
use tetro_core::Piece;
use tetro_formats::fumen::{self, Cell};
use tetro_play::*;

/// Three pages, on which an I, a Z and an L lock.
const THREE_PAGES: &str = "v115@vhCRQJUmBKpB";

fn shown(rig: &Rig) -> Diagram {
    rig.app.snapshot(rig.now).diagram.expect("the board screen is up")
}

fn rows_of(rig: &Rig) -> Vec<String> {
    shown(rig).stack.letters()
}

fn editor() -> Rig {
    let mut rig = Rig::new();
    rig.command("show board");
    rig
}

/// A stroke through the middles of these cells, which are ten pixels wide.
fn paint<'a>(rig: &'a mut Rig, cells: &[(u8, u8)]) -> &'a mut Rig {
    let point = |&(x, y): &(u8, u8)| (f32::from(x) * 10.0 + 5.0, 195.0 - f32::from(y) * 10.0);
    rig.send(Message::Well(Rect::new(0.0, 0.0, 100.0, 200.0)));
    rig.finger(1, Phase::Down(Zone::LeftHalf), point(&cells[0]));
    cells.iter().for_each(|cell| rig.finger(1, Phase::Move, point(cell)));
    rig.finger(1, Phase::Up, point(&cells[cells.len() - 1]));
    rig
}

#[test]
fn a_link_opens_at_its_page_and_keys_a_swipe_and_the_slider_turn_it() {
    let mut rig = Rig::link(&format!("#fumen={THREE_PAGES}&page=2"));
    assert_eq!((rig.screen(), rig.text("page-of")), ("board", "Page 2 of 3".into()));
    assert_eq!(rows_of(&rig), ["...IIII..."]);
    assert_eq!(shown(&rig).piece.unwrap().piece, Piece::Z);
    assert_eq!(shown(rig.tap("ArrowRight ArrowRight")).number, 3);
    assert_eq!(shown(rig.swipe((80.0, 0.0), 100)).number, 2);
    assert_eq!(shown(rig.command("seek 0")).number, 1);
    assert!(
        Rig::link(&format!("#fumen={THREE_PAGES}&page=4")).text("notice").contains("from 1 to 3")
    );
}

#[test]
fn a_diagram_of_full_rows_opens_as_drawn_even_from_a_practice_link() {
    let mut page = fumen::Page::default();
    page.field.rows[0] = [Cell::Piece(Piece::I); 10];
    let code = fumen::write(&[page]).unwrap();
    assert_eq!(rows_of(&Rig::link(&format!("#mode=practice&fumen={code}"))), ["IIIIIIIIII"]);
    assert_eq!(Rig::link("#mode=practice&fumen=v115@vhAAgH").screen(), "playing");
}

#[test]
fn a_page_that_is_added_keeps_the_spaces_of_a_comment_beside_a_queue() {
    let mut rig = editor();
    let link =
        rig.command("comment Clear it").command("queue tio").command("add-page").output("share");
    let mut other = Rig::new();
    other.paste(&link);
    assert_eq!(["page-of", "comment"].map(|it| other.text(it)), ["Page 2 of 2", "Clear it"]);
}

#[test]
fn a_pasted_link_keeps_its_page_and_comment_though_its_pluses_became_spaces() {
    let mut rig = editor();
    let comment =
        "開幕 <b>TST</b>, the quick brown fox jumps over the lazy dog, и ещё раз: 0123456789";
    paint(rig.command("add-page"), &[(0, 0), (8, 0)]).command(&format!("comment {comment}"));
    let link = rig.command("queue tio").command("hold L").output("share");
    assert!(link.contains('+'), "{link}");
    for text in [link.clone(), format!("Look: {} !", link.replace('+', " "))] {
        let mut other = Rig::new();
        other.paste(&text);
        assert_eq!(
            ["page-of", "comment", "pieces"].map(|it| other.text(it)),
            ["Page 2 of 2", comment, "Hold: L · Next: TIO"]
        );
        let game = other.command("from-here").game();
        assert_eq!(
            (game.stack().letters(), game.hold()),
            (vec!["GGGGGGGGG.".into()], Some(Piece::L))
        );
        assert_eq!(game.piece().unwrap().piece, Piece::T);
    }
}

#[test]
fn a_stroke_paints_every_cell_on_its_way_or_erases_and_is_undone_whole() {
    let mut rig = editor();
    assert_eq!(rows_of(paint(&mut rig, &[(0, 0), (6, 0)])), ["GGGGGGG..."]);
    assert_eq!(rows_of(paint(&mut rig, &[(5, 0), (8, 0)])), ["GGGGG....."]);
    assert_eq!(rows_of(paint(rig.command("brush T"), &[(4, 0), (5, 0)])), ["GGGGTT...."]);
    assert_eq!(rows_of(rig.command("undo").tap("KeyU")), ["GGGGGGG..."]);
    assert_eq!(rows_of(rig.command("redo")), ["GGGGG....."]);
}

#[test]
fn four_joined_cells_take_their_pieces_colour_and_a_row_fills_or_clears() {
    let mut rig = editor();
    paint(rig.command("brush shape"), &[(0, 0), (1, 0), (1, 1), (2, 1)]);
    paint(paint(&mut rig, &[(4, 0), (6, 0)]), &[(5, 1)]);
    paint(paint(&mut rig, &[(8, 0), (9, 0)]), &[(8, 2), (9, 2)]);
    assert_eq!(rows_of(&rig), ["........GG", ".SS..T....", "SS..TTT.GG"]);
    paint(rig.command("reshape clear").command("brush row"), &[(3, 0), (3, 1)]);
    assert_eq!(rows_of(&rig), ["GGG.GGGGGG"; 2]);
    assert_eq!(rows_of(paint(&mut rig, &[(7, 1)])), ["GGG.GGGGGG"]);
}

#[test]
fn a_page_shifts_and_mirrors_with_its_pieces() {
    let mut rig = editor();
    paint(rig.command("brush shape"), &[(0, 0), (1, 0), (1, 1), (2, 1)]).command("queue SJT");
    rig.command("reshape right").command("reshape up").command("reshape mirror");
    assert_eq!(rows_of(&rig), ["......ZZ..", ".......ZZ.", ".........."]);
    assert_eq!(rig.text("queue"), "ZLT");
    assert_eq!(
        rows_of(rig.command("reshape down").command("reshape down").command("reshape left")),
        [".....ZZ..."]
    );
    assert!(rig.command("queue TX").text("notice").contains("The pieces are"));
}

#[test]
fn what_is_being_edited_survives_a_reload_a_game_from_it_and_the_tab_closing() {
    let mut rig = editor();
    paint(&mut rig, &[(0, 0), (3, 0)]).command("add-page").command("queue O");
    let mut rig = rig.reload();
    assert_eq!(
        (rows_of(&rig), rig.text("page-of"), rig.text("editing")),
        (vec!["GGGG......".into()], "Page 2 of 2".into(), "true".into())
    );
    rig.command("from-here").tap("Space").command("edit");
    assert_eq!((rig.text("page-of"), rows_of(&rig).len()), ("Page 3 of 3".into(), 2));
    assert_eq!(rig.command("back").reload().screen(), "paused");
    rig.paste(THREE_PAGES);
    rig.command("hint").think().command("take-back");
    assert_eq!(shown(rig.reopen().command("show board")).stack.letters().len(), 2, "only viewed");
    assert_eq!(rig.reopen().command("show board").text("page-of"), "Page 3 of 3");
}

#[test]
fn a_stretch_of_a_replay_copies_out_with_a_page_a_piece() {
    let mut rig = Rig::link("#mode=classic&seed=7");
    let seventh = rig.play(6).wait(400).game().stack().letters();
    rig.play(6).top_out().command("watch").command("edit");
    rig.command("seek 9").command("remove-pages on").command("seek 6").command("remove-pages back");
    let pages = fumen::read(&rig.output("copy-board")).unwrap();
    assert_eq!((pages.len(), pages[0].field.to_stack().letters()), (4, seventh));
    assert!(pages.windows(2).all(|pair| pair[0].following().field == pair[1].field));
}

#[test]
fn the_best_line_is_added_as_pages_and_can_be_taken_back() {
    let mut rig = editor();
    paint(rig.command("brush row"), &[(9, 0), (9, 3)]).command("queue OI").command("hint").think();
    assert_eq!(
        (rig.text("page-of"), shown(&rig).piece.unwrap().piece),
        ("Page 2 of 2".into(), Piece::I)
    );
    assert_eq!(rig.text("can-take-back"), "true");
    assert_eq!(shown(rig.command("take-back")).pages, 1);
    assert_eq!(shown(rig.command("hint").command("queue T").think()).pages, 1, "a stale answer");
}

#[test]
fn a_board_with_no_room_for_a_piece_says_so_and_stays() {
    let mut rig = editor();
    paint(&mut rig, &[(4, 0), (4, 19)]);
    (0..3).for_each(|_| _ = rig.command("reshape up"));
    assert!(rig.command("from-here").text("notice").contains("no room"));
    assert_eq!(rig.screen(), "board");
}

#[test]
fn a_page_whose_piece_reaches_under_the_floor_opens() {
    assert_eq!(Rig::link("#fumen=v115@blI8KeH").screen(), "board");
}

#[test]
fn a_board_that_was_opened_over_another_survives_a_reload() {
    let mut rig = editor();
    rig.paste(THREE_PAGES);
    assert_eq!(rig.reload().text("page-of"), "Page 1 of 3");
}

#[test]
fn a_full_book_says_that_it_takes_no_more_pages() {
    let mut rig = Rig::new();
    let pages = vec![Default::default(); tetro_formats::fumen::MAX_PAGES];
    rig.paste(&tetro_formats::fumen::write(&pages).unwrap());
    assert!(rig.command("hint").think().text("notice").contains("pages"));
    assert_eq!(rig.text("can-take-back"), "");
    assert!(rig.command("add-page").text("notice").contains("pages"));
}
