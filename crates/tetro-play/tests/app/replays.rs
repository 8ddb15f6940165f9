//! Sharing, watching and racing.

use crate::rig::*;
use tetro_core::Mode;
use tetro_play::*;

fn sprint() -> Rig {
    let mut rig = Rig::new();
    rig.command("play sprint").play(200);
    rig
}

fn opened(rig: &mut Rig) -> Rig {
    Rig::link(rig.output("share").strip_prefix(ADDRESS).unwrap())
}

#[test]
fn playing_seeking_back_and_playing_again_gives_the_same_result_and_bytes() {
    let mut played = sprint();
    let mut rig = opened(&mut played);
    assert_eq!(rig.wait(100_000).game(), played.game());
    rig.command("seek 9000").command("run").command("speed").wait(1000);
    assert_eq!((rig.game().clock(), rig.text("speed")), (11_000, "2×".into()));
    assert_eq!(rig.wait(100_000).game(), played.game());
    assert_eq!(
        (rig.output("share"), rig.wait(2000).app.wake()),
        (played.output("share"), Wake::Never)
    );
}

#[test]
fn a_seek_lands_where_playing_would() {
    let mut played = sprint();
    let (mut playing, mut seeking) = (opened(&mut played), opened(&mut played));
    for _ in 0..40 {
        let time = playing.wait(777).game().clock();
        assert_eq!(seeking.tap("End").command(&format!("seek {time}")).game(), playing.game());
    }
}

#[test]
fn arrows_step_by_piece() {
    let mut rig = opened(&mut sprint());
    let placed = ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "Home", "ArrowLeft"]
        .map(|key| rig.tap(key).game().stats().placed);
    assert_eq!(placed, [1, 2, 3, 2, 0, 0]);
}

#[test]
fn play_from_here_opens_that_moment_with_the_same_pieces_to_come() {
    let mut rig = opened(&mut sprint());
    let moment = rig.command("seek 7000").game().clone();
    rig.command("analyse").command("from-here");
    assert_eq!((rig.screen(), rig.replay().setup().mode), ("playing", Mode::Practice));
    assert_eq!(
        (rig.game().stack().letters(), rig.game().hold(), rig.game().previews()),
        (moment.stack().letters(), moment.hold(), moment.previews())
    );
}

#[test]
fn a_race_has_the_same_pieces_says_who_leads_and_survives_a_reload() {
    let mut played = sprint();
    let mut rig = opened(&mut played);
    let pieces = rig.game().previews().to_vec();
    assert_eq!(rig.command("race").game().previews(), pieces);
    assert_eq!(rig.text("rival"), "Tied with the replay");
    let lead = rig.wait(9000).tap("Space").text("rival");
    assert!(lead.ends_with("behind"), "{lead}");
    assert_eq!(rig.reopen().text("rival"), lead);
    assert!(rig.play(200).text("gap").contains("behind the replay"), "{}", rig.text("gap"));
    assert!(rig.command("show records").rows("bests").is_empty());
}

#[test]
fn a_tied_race_is_neither_ahead_nor_behind() {
    let mut rig = opened(Rig::link("#mode=classic&seed=7").top_out());
    assert_eq!(rig.command("race").top_out().text("gap"), "Level with the replay");
}

#[test]
fn a_page_opened_from_a_file_shares_the_bare_code() {
    let mut rig = sprint();
    rig.device.opened_from_file.set(true);
    assert_eq!(rig.output("share"), rig.replay().short_code());
}

#[test]
fn without_a_clipboard_the_text_is_shown_to_copy_by_hand() {
    let mut rig = sprint();
    rig.send(Message::NotCopied("TTRO".into()));
    assert_eq!((rig.screen(), rig.text("box-text")), ("open", "TTRO".into()));
    assert_eq!(rig.command("back").screen(), "over");
}

#[test]
fn the_text_to_copy_takes_the_place_of_what_was_opened_from_the_box() {
    let (mut rig, code) = (Rig::new(), sprint().replay().code());
    assert_eq!(rig.command("show open").command(&format!("open {code}")).screen(), "replay");
    rig.send(Message::NotCopied("TTRO".into()));
    assert_eq!(rig.text("box-text"), "TTRO");
}

#[test]
fn a_confirmation_goes_by_itself_and_an_error_stays_until_something_opens() {
    let mut rig = sprint();
    let code = rig.replay().code();
    rig.send(Message::Copied);
    assert_eq!(rig.wait(1900).text("notice"), "Copied to the clipboard.");
    assert_eq!(rig.wait(100).text("notice"), "");
    rig.send(Message::Text("nonsense".into()));
    assert!(rig.wait(60_000).text("notice").starts_with("That is not a replay"));
    rig.send(Message::Text(code));
    assert_eq!((rig.screen(), rig.text("notice")), ("replay", String::new()));
}

#[test]
fn the_open_box_keeps_what_failed_and_forgets_what_opened() {
    let mut rig = sprint();
    let code = rig.replay().code();
    assert_eq!(rig.command("show open").command("open TTRO").text("box-text"), "TTRO");
    assert_eq!(rig.command(&format!("open {code}")).screen(), "replay");
    assert_eq!((rig.command("back").screen(), rig.text("box-text")), ("open", String::new()));
}

#[test]
fn the_display_stays_on_while_a_replay_plays() {
    let mut rig = opened(&mut sprint());
    assert_eq!([rig.app.keeps_awake(), rig.command("run").app.keeps_awake()], [true, false]);
}

#[test]
fn a_reload_comes_back_to_the_replay_on_show_however_it_was_reached() {
    let mut rig = sprint();
    let (link, title) = (rig.output("share"), |rig: &Rig| (rig.screen(), rig.text("title")));
    // The player's own game is not stored a second time. Then one replay takes another's place.
    for _ in 0..2 {
        rig.paste(&link);
        assert_eq!(title(&rig.refresh()), ("replay", rig.text("title")));
    }
    assert_eq!(rig.command("back").reload().screen(), "over");
    rig.send(Message::Forward);
    assert_eq!(title(&rig.reload()), ("replay", rig.text("title")));
}
