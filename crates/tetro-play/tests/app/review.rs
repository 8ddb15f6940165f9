//! The review screen: its summary, its key moments, and one piece.

use crate::rig::*;
use tetro_play::*;

fn reviewed(link: &str, pieces: u32) -> Rig {
    let mut rig = Rig::link(link);
    rig.play(pieces).top_out().command("review").think();
    rig
}

fn classic() -> Rig {
    reviewed("#mode=classic&seed=7", 8)
}

#[test]
fn it_opens_with_a_summary_and_a_walk_through_the_key_moments_leads_back_to_it() {
    let mut rig = classic();
    assert!(rig.text("on-piece").is_empty() && rig.text("accuracy").ends_with('%'));
    assert!(rig.text("went-well").contains("went to a good place"));
    assert!(rig.text("habit").starts_with("Leaving holes, "), "{}", rig.text("habit"));
    assert_eq!(rig.text("walk"), "Walk through 3 key moments");
    let moments = [(); 4].map(|()| rig.command("step on").text("moment"));
    assert_eq!(moments, ["Moment 1 of 3", "Moment 2 of 3", "Moment 3 of 3", ""]);
    assert_eq!(rig.text("on-piece"), "");
}

#[test]
fn an_error_stands_beside_the_better_move_with_the_way_there_and_its_line_plays_out() {
    let mut rig = classic();
    rig.command("step on");
    assert!(rig.text("sentence").ends_with('.') && rig.text("aside").ends_with("drop."));
    assert!(matches!(rig.styles(Slot::Well)[..], [Style::Filled(_)]));
    assert!(rig.styles(Slot::Rival).contains(&Style::Suggested));
    let in_hand = rig.app.picture(Slot::Hand, 2.0).figures[0].placement.piece;
    assert_eq!(in_hand, rig.game().piece().unwrap().piece);

    let better = rig.app.picture(Slot::Rival, 0.5).figures[0].placement;
    let board = crate::board::shown(rig.command("analyse"));
    assert_eq!((board.piece, rig.text("in-variation")), (Some(better), "true".into()));
    assert!(board.pages > board.number + 1, "the line that follows");
    assert_eq!(rig.command("back").text("on-piece"), "true");
}

#[test]
fn a_caption_never_tells_someone_who_held_that_a_move_needs_a_hold() {
    let mut rig = Rig::link("#mode=practice&seed=7");
    rig.tap(&"KeyC Space ".repeat(8)).command("pause").command("review").think();
    for index in 0..8 {
        assert_eq!(
            rig.command(&format!("seek {index}")).text("played-caption"),
            "Played, after Hold"
        );
        assert!(!rig.text("better-caption").contains("Hold first"));
    }
}

#[test]
fn a_stopped_review_says_so_and_one_of_no_pieces_offers_nothing() {
    let mut rig = Rig::link(&format!("#replay={}", classic().replay().code()));
    rig.command("review").answer();
    rig.command("stop").answer();
    assert!(rig.job.is_none() && rig.text("coverage").starts_with("Stopped after 4 of"));
    assert_eq!(rig.command("resume").think().text("coverage"), "");

    let mut rig = Rig::link("#mode=practice");
    assert!(rig.command("pause").command("review").text("coverage").contains("nothing to review"));
    rig.command("step on").command("seek 0").command("retry");
    assert_eq!([rig.screen(), &rig.text("on-piece"), &rig.text("accuracy")], ["review", "", ""]);
}

#[test]
fn a_dismissal_outlives_a_review_that_could_not_read_it() {
    let mut rig = classic();
    let piece = rig.command("step on").command("meant").text("piece");
    let review =
        rig.command("home").command("show records").offers("review-game", "has-replay").remove(0);
    rig.device.is_stalled.set(true);
    rig.command(&review).serve_one();
    rig.refuse_one();
    rig.device.is_stalled.set(false);
    assert!(rig.think().output("export").contains(&format!("meant={piece},")));
}

#[test]
fn a_dismissed_verdict_stays_dismissed_and_out_of_mistakes() {
    let mut rig = classic();
    let before = rig.command("step on").text("accuracy");
    let (piece, board) = (rig.text("piece"), rig.game().stack().clone());
    assert!(rig.command("meant").text("remark").ends_with("You meant it"));
    let accuracy = rig.text("accuracy");
    assert_ne!(accuracy, before);
    assert_eq!(rig.command("meant").text("accuracy"), before, "a second press takes it back");
    assert!(!rig.output("export").contains(&format!("meant={piece},")));
    assert_eq!(rig.command("meant").text("moment"), "Moment 1 of 3");

    let mut other = Rig::elsewhere();
    other.paste(&rig.output("export"));
    let review = other.offers("review-game", "has-replay").remove(0);
    other.command(&review).think().command(&format!("seek {piece}"));
    assert_eq!((other.text("accuracy"), other.text("is-meant")), (accuracy, "true".into()));
    while other.command("mistakes").screen() == "retry" {
        assert_ne!(other.game().stack(), &board);
        other.tap("Space").think();
    }
}

#[test]
fn a_sprints_review_shows_its_splits_and_its_longest_pause() {
    let mut rig = Rig::link("#mode=sprint&seed=7");
    rig.play(20).wait(4000).play(200).command("review").think();
    assert_eq!(
        rig.column_of("splits", "label"),
        ["Lines 1–10", "Lines 11–20", "Lines 21–30", "Lines 31–40"]
    );
    assert_eq!(rig.column_of("hesitations", "label")[0], "Piece 21");
    assert!(rig.command("seek 20").text("piece-time").starts_with("It took 4."));
    assert_eq!(classic().text("time-spent"), "");
}

#[test]
fn a_game_in_which_nothing_went_well_is_not_praised() {
    for seed in 1..4 {
        let rig = reviewed(&format!("#mode=classic&seed={seed}"), 0);
        assert!(rig.text("accuracy").ends_with('%'));
        assert_eq!(rig.text("went-well"), "");
    }
}
