//! The board screen: fumens opened, changed, played from and shared.

use crate::rig::*;
use tetro_core::Piece;
use tetro_formats::fumen::{self, Cell};
use tetro_play::*;

/// Three pages, on which an I, a Z and an L lock.
pub const THREE_PAGES: &str = "v115@vhCRQJUmBKpB";

pub fn shown(rig: &Rig) -> Diagram {
    rig.app.snapshot(rig.now).diagram.expect("the board screen is up")
}

pub fn rows_of(rig: &Rig) -> Vec<String> {
    shown(rig).stack.letters()
}

fn editor() -> Rig {
    let mut rig = Rig::new();
    rig.command("show board");
    rig
}

/// A stroke through the middles of these cells, which are ten pixels wide.
pub fn paint<'a>(rig: &'a mut Rig, cells: &[(u8, u8)]) -> &'a mut Rig {
    let point = |&(x, y): &(u8, u8)| (f32::from(x) * 10.0 + 5.0, 195.0 - f32::from(y) * 10.0);
    rig.send(Message::Well(Rect::new(0.0, 0.0, 100.0, 200.0)));
    rig.finger(1, Phase::Down(Zone::LeftHalf), point(&cells[0]));
    cells.iter().for_each(|cell| rig.finger(1, Phase::Move, point(cell)));
    rig.finger(1, Phase::Up, point(&cells[cells.len() - 1]));
    rig
}

pub fn tap(rig: &mut Rig, x: u8, y: u8) -> &mut Rig {
    paint(rig, &[(x, y)])
}

/// By its place in the list.
pub fn open_study(rig: &mut Rig, index: usize) -> &mut Rig {
    let id = rig.command("home").command("show studies").column_of("studies", "id").remove(index);
    rig.command(&format!("open-study {id}"))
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
    rig.command("comment Clear it").command("queue tio").command("add-page");
    let mut other = Rig::new();
    other.paste(&rig.output("export link"));
    other.command("step on");
    assert_eq!(["page-of", "comment"].map(|it| other.text(it)), ["Page 2 of 2", "Clear it"]);
}

#[test]
fn a_pasted_link_keeps_its_page_and_comment_though_its_pluses_became_spaces() {
    let mut rig = editor();
    let comment =
        "開幕 <b>TST</b>, the quick brown fox jumps over the lazy dog, и ещё раз: 0123456789";
    paint(rig.command("add-page"), &[(0, 0), (8, 0)]).command(&format!("comment {comment}"));
    let code = rig.command("queue tio").command("hold L").output("export fumen");
    let link = format!("{ADDRESS}#fumen={}&page=2", code.replace('?', ""));
    assert!(link.contains('+'), "{link}");
    for text in [link.clone(), format!("Look: {} !", link.replace('+', " "))] {
        let mut other = Rig::new();
        other.paste(&text);
        assert_eq!(
            ["page-of", "comment", "held", "queue"].map(|it| other.text(it)),
            ["Page 2 of 2", comment, "L", "TIO"]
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
fn what_is_being_edited_survives_a_crash_a_game_from_it_and_the_tab_closing() {
    let mut rig = editor();
    paint(&mut rig, &[(0, 0), (3, 0)]).command("add-page").command("queue O");
    let mut rig = rig.reload();
    assert_eq!(
        (rows_of(&rig), rig.text("page-of"), rig.text("tab")),
        (vec!["GGGG......".into()], "Page 2 of 2".into(), "edit".into())
    );
    assert_eq!(rows_of(rig.command("from-here").tap("Space").command("edit")).len(), 2);
    assert_eq!(rig.command("back").reload().screen(), "paused");
    assert_eq!(open_study(&mut rig.reopen(), 0).text("page-of"), "Page 1 of 2");
}

#[test]
fn a_stretch_of_a_replay_copies_out_with_a_page_a_piece() {
    let mut rig = Rig::link("#mode=classic&seed=7");
    let seventh = rig.play(6).wait(400).game().stack().letters();
    rig.play(6).top_out().command("watch").command("analyse");
    rig.command("seek 9").command("end on").command("seek 6").command("end back");
    let pages = fumen::read(&rig.output("export fumen")).unwrap();
    assert_eq!((pages.len(), pages[0].field.to_stack().letters()), (4, seventh));
    assert!(pages.windows(2).all(|pair| pair[0].following().field == pair[1].field));
}

#[test]
fn a_tap_places_the_piece_and_another_moves_it_until_the_arrow_goes_on() {
    let mut rig = editor();
    rig.command("tab analyse").command("deal T").command("queue TIO");
    let first = shown(tap(&mut rig, 1, 0)).piece.unwrap();
    let second = shown(tap(&mut rig, 1, 0)).piece.unwrap();
    assert!(first != second && [first, second].iter().all(|it| it.cells().contains(&(1, 0))));
    assert!(shown(tap(&mut rig, 9, 12)).piece.unwrap().cells().iter().any(|it| it.0 == 9));
    assert_eq!((shown(&rig).pages, rig.rows("forks").len()), (2, 0));

    let held = shown(tap(rig.command("step on").command("swap"), 0, 0)).piece.unwrap().piece;
    assert_eq!((held, rig.command("step on").text("held")), (Piece::O, "I".into()));
    assert_eq!(shown(rig.command("undo").command("undo")).piece, None);
}

#[test]
fn a_lost_round_is_explored_two_variations_deep_against_its_attacks_and_left_again() {
    let mut rig =
        Rig::link(&format!("#replay={}", include_str!("../../../../tests/golden/versus.tetro")));
    let pages = shown(rig.tap("End").command("analyse")).pages;
    let attacked = (0..pages)
        .find(|page| !rig.command(&format!("seek {page}")).text("waiting").is_empty())
        .unwrap();
    let garbage = |rig: &Rig| rows_of(rig).iter().filter(|row| row.contains('G')).count();
    rig.command(&format!("seek {}", attacked - 1)).command("tab play").tap("Space Space Space");
    assert!(garbage(&rig) > 0 && shown(&rig).number == attacked + 3);

    rig.tap("KeyU").wait(200).tap("ArrowLeft ArrowLeft Space").command("tab analyse");
    assert_eq!((rig.rows("forks").len(), rig.text("in-variation")), (2, "true".into()));
    let mut rig = rig.reload();
    let main = text(&rows(&rig.rows("forks")[1], "ways")[0], "id");
    assert_eq!(shown(rig.command(&format!("go {main}"))).pages, pages);
    assert_eq!(rig.command("back").screen(), "replay");
    assert!(rig.command("show studies").rows("studies").is_empty(), "moves alone keep nothing");
}

#[test]
fn the_engines_lines_come_at_once_deepen_and_stop_when_done_hidden_or_off() {
    let mut rig = editor();
    paint(rig.command("brush row"), &[(9, 0), (9, 3)]).command("queue OIT").command("tab analyse");
    assert!(rig.job.is_none());
    rig.command("engine").answer();
    assert_eq!((rig.rows("engine-lines").len(), rig.text("deepens")), (3, "true".into()));
    rig.send(Message::Away);
    assert!(rig.answer() && rig.job.is_none());
    rig.send(Message::Returned);
    assert!(rig.answer() && rig.job.is_none());
    assert_eq!(rig.column_of("engine-lines", "name")[3], "Perfect clear");
    assert_eq!(rig.column_of("engine-lines", "worth"), ["Best", "Much worse", "Much worse", ""]);
    assert_eq!(
        ["sends", "clears"].map(|it| rig.column_of("engine-lines", it).remove(3)),
        ["Sends 10", "4 lines"]
    );

    assert!(rows_of(rig.command("line 3").command("step on")).is_empty());
    assert!(rig.rows("engine-lines").is_empty(), "those were for another page");
    assert!(rig.command("engine").answer() && rig.job.is_none());
}

#[test]
fn on_an_empty_board_the_engines_second_line_is_about_as_good() {
    let mut rig = editor();
    rig.command("queue OIT").command("tab analyse").command("engine").think();
    assert_eq!(rig.column_of("engine-lines", "worth")[..2], ["Best", "About as good"]);
}

#[test]
fn analysing_a_puzzle_leaves_that_try_unrated_and_deals_no_further_pieces() {
    let mut rig = Rig::link("#puzzle=tgg03q");
    let (rating, pieces) = (rig.text("headline"), rig.replay().setup().start.queue.clone());
    assert!(pieces.starts_with(&shown(rig.command("analyse")).queue));
    assert_eq!(rig.command("back").text("headline"), rating);
    for step in rig.entry().puzzle().unwrap().solution {
        rig.play_move(step);
    }
    assert_eq!([rig.text("goal"), rig.text("headline")], ["Solved!", &rating]);
}

#[test]
fn pictures_come_from_the_worker_a_part_at_a_time_and_can_be_cancelled() {
    let mut rig =
        Rig::link(&format!("#replay={}", include_str!("../../../../tests/golden/sprint.tetro")));
    let picture = |rig: &mut Rig| {
        rig.think().effects().into_iter().find_map(|it| {
            if let Effect::Picture { name, bytes, .. } = it { Some((name, bytes)) } else { None }
        })
    };
    rig.command("analyse").think().command("title A sprint: <1>").command("export gif").answer();
    assert_eq!(rig.text("drawn"), "1");
    assert_eq!(picture(rig.command("stop")), None);

    let (name, bytes) = picture(rig.command("export gif")).unwrap();
    let frames = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap().into_iter();
    assert_eq!((&*name, frames.map(Result::unwrap).count()), ("A-sprint-1.gif", shown(&rig).pages));
    assert!(bytes.len() < 3_000_000);

    let (_, bytes) = picture(rig.command("seek 0").command("export save-png")).unwrap();
    let png = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    assert_eq!(png.info().size(), (240, 96));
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
fn a_full_chapter_says_that_it_takes_no_more_pages() {
    let mut rig = Rig::new();
    rig.paste(&fumen::write(&vec![Default::default(); fumen::MAX_PAGES]).unwrap());
    assert!(rig.command("add-page").text("notice").contains("at most 10,000 pages"));
    assert_eq!(shown(&rig).pages, fumen::MAX_PAGES);
}

#[test]
fn an_analysis_that_is_opened_again_has_its_variations() {
    let mut rig = Rig::new();
    rig.command("play sprint").play(8).top_out().command("watch").command("analyse");
    rig.command("tab play")
        .tap("ArrowLeft ArrowLeft ArrowLeft ArrowLeft ArrowUp Space")
        .command("tab analyse");
    assert_eq!(rig.column_of("forks", "number"), ["1"]);
    rig.command("back").command("analyse");
    assert_eq!(rig.column_of("forks", "number"), ["1"]);
    let mut rig = rig.command("back").refresh();
    rig.command("analyse");
    assert_eq!((shown(&rig).number, rig.column_of("forks", "number")), (1, vec!["1".into()]));
    rig.command("play sprint").play(8).top_out().command("watch").command("analyse");
    assert!(rig.rows("forks").is_empty());
}

#[test]
fn an_analysis_with_a_comment_says_where_it_is_kept_and_opens_again_after_a_reload() {
    let mut rig = Rig::new();
    rig.command("play versus").play(8).top_out().command("watch").command("analyse");
    let mut rig = rig.command("comment Too high.").refresh();
    assert!(rig.command("back").text("notice").contains("Train › Studies"));
    assert_eq!(rig.command("analyse").text("comment"), "Too high.");
}

#[test]
fn a_line_from_the_last_page_is_there_when_the_analysis_is_opened_again() {
    for link in ["#mode=zen&seed=7", "#opener=tki"] {
        let mut rig = Rig::link(link);
        if link.contains("opener") {
            rig.think();
        } else {
            rig.play(8).command("pause");
        }
        let before = shown(rig.command("analyse").think());
        let pages = shown(rig.command("line 0")).pages;
        let again = shown(rig.command("back").command("analyse"));
        assert!(pages > before.pages, "{link}");
        assert_eq!((again.number, again.pages), (before.number, pages), "{link}");
    }
}

#[test]
fn an_analysis_whose_study_was_deleted_no_longer_says_that_it_is_kept() {
    let mut rig = Rig::new();
    rig.command("play sprint").play(8).top_out().command("watch").command("analyse");
    assert_ne!(rig.command("comment Too high.").text("kept"), "");
    let id = rig.command("back").command("show studies").column_of("studies", "id").remove(0);
    rig.command(&format!("delete {id}")).command("back").command("analyse");
    assert_eq!(rig.text("kept"), "");
    assert_eq!(rig.command("keep").command("show studies").rows("studies").len(), 1);
}
