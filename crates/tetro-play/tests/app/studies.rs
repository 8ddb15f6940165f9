//! Studies: written, kept, shared, embedded and solved.

use crate::board::{THREE_PAGES, open_study, paint, rows_of, shown, tap};
use crate::rig::*;
use tetro_play::*;

const TITLE: &str = "<b>\"TKI\"</b> & more";

/// Three chapters: two moves with a comment and a mark, a fumen, and an exercise.
fn author() -> Rig {
    let mut rig = Rig::new();
    rig.command("show studies").command("new-study").command(&format!("title {TITLE}"));
    tap(rig.command("deal I"), 0, 0).command("comment Flat.\nAlways.").command("step on");
    tap(rig.command("deal O"), 9, 0).command("tab edit").command("brush mark-1");
    paint(&mut rig, &[(5, 0)]).command("tab analyse").command(&format!("add-fumen {THREE_PAGES}"));
    rig.command("add-chapter").command("chapter-title Your turn");
    tap(rig.command("deal O"), 0, 0).command("comment In the corner.");
    rig.command("step on").command("comment Well done.");
    rig.command("exercise 1").command("goal Start on the left");
    rig
}

fn titles(rig: &mut Rig) -> Vec<String> {
    rig.command("home").command("show studies").column_of("studies", "title")
}

#[test]
fn a_guide_travels_whole_as_a_link_and_as_a_file() {
    let mut rig = author();
    for text in [rig.output("export link"), rig.output("export file")] {
        let mut reader = Rig::elsewhere();
        reader.give(&[("guide.tetro", &text)]);
        assert_eq!(["title", "comment"].map(|it| reader.text(it)), [TITLE, "Flat.\nAlways."]);
        assert_eq!(
            reader.column_of("chapters", "label"),
            ["Chapter 1", "Chapter 2", "3. Your turn"]
        );
        assert_eq!(
            reader.command("step on").app.picture(Slot::Well, 0.5).blocks.len(),
            2,
            "a mark"
        );
        assert_eq!(shown(reader.command("chapter 1")).pages, 3);
        assert!(titles(&mut reader).is_empty());
    }
    let link = rig.output("export link");
    assert!(Rig::link(&link[ADDRESS.len()..link.len() - 40]).text("notice").contains("cut short"));
}

#[test]
fn the_arrow_leads_a_reader_through_every_chapter_and_stops_at_an_exercise() {
    let mut rig = Rig::elsewhere();
    rig.paste(&author().output("export link"));
    assert_eq!(rig.text("can-prune"), "");
    let chapters = [(); 8].map(|()| rig.command("step on").text("chapter"));
    assert_eq!(chapters, ["0", "0", "1", "1", "1", "2", "2", "2"]);
    assert_eq!(rig.text("verdict"), "1 move left.");
}

#[test]
fn an_exercise_hides_its_moves_and_says_whether_they_were_found() {
    let mut rig = Rig::elsewhere();
    rig.paste(&author().output("export link"));
    rig.command("engine").think().command("chapter 2");
    let card = |rig: &Rig| ["verdict", "task"].map(|it| rig.text(it));
    assert_eq!((shown(&rig).piece, rig.job.is_some()), (None, false));
    assert_eq!(card(&rig), ["1 move left.", "Start on the left"]);
    assert_eq!(
        card(tap(&mut rig, 9, 0).command("step on")),
        ["That is not it.", "Start on the left"]
    );
    rig.command("again").command("tab play").tap("ArrowLeft ArrowLeft ArrowLeft ArrowLeft Space");
    assert_eq!(card(&rig.reload()), ["You found it!", "In the corner.\nWell done."]);
    assert!(shown(rig.command("solution")).piece.is_some());
}

#[test]
fn an_embed_quotes_its_title_shows_only_a_board_and_keeps_nothing() {
    let html = author().output("export embed");
    assert!(html.contains(r#" title="&lt;b&gt;&quot;TKI&quot;&lt;/b&gt; &amp; more" "#), "{html}");
    let fragment = &html.split('"').nth(1).unwrap()[ADDRESS.len()..];
    let replay =
        format!("#embed&replay={}", include_str!("../../../../tests/golden/sprint.tetro").trim());
    for link in [fragment, &replay, &format!("#fumen={THREE_PAGES}&embed")] {
        let mut rig = Rig::link(link);
        assert_eq!(
            rig.text("embed"),
            format!("{ADDRESS}{}", link.replace("&embed", "").replace("embed&", ""))
        );
        assert_eq!(shown(tap(rig.tap("Escape"), 5, 5)).number, 2);
        assert!(rig.command("comment x").device.values().is_empty());
    }
    let rig = Rig::link("#study=STUDY1.x&embed");
    assert!(rig.screen() == "board" && rig.text("notice").contains("That study is"));
}

#[test]
fn a_tab_follows_another_and_where_both_have_written_neither_loses() {
    let mut first = author();
    let mut second = first.reopen();
    open_study(&mut second, 0).command("title Second");
    first.send(Message::Returned);
    assert_eq!(first.text("title"), "Second");

    second.command("title Second again");
    first.device.is_stalled.set(true);
    first.command("title F").command("title Fi").device.is_stalled.set(false);
    assert!(first.wait(0).text("notice").contains("kept in a copy"));
    assert_eq!(first.text("title"), "Fi (copy)");
    first.command("title First");
    assert_eq!(titles(&mut first), ["First", "Second again"]);
}

#[test]
fn a_change_that_the_database_refused_says_so_and_is_saved_after_a_reload() {
    let mut rig = author();
    rig.device.database_quota.set(Some(0));
    assert!(rig.command("title Later").text("kept").contains("not saved"));
    rig.device.database_quota.set(None);
    assert_eq!(titles(&mut rig.reload()), ["Later"]);
}

#[test]
fn a_comment_past_the_limit_is_refused_and_the_rest_stays() {
    let mut rig = author();
    rig.command(&format!("comment {}", "開".repeat(700)));
    assert!(rig.text("notice").contains("too long"));
    assert_eq!(rig.text("comment"), "Well done.");
}

#[test]
fn a_backup_holds_studies_and_one_that_differs_is_added_beside_it_once() {
    let mut rig = author();
    let backup = rig.command("home").output("export");
    let mut other = Rig::elsewhere();
    assert!(other.paste(&backup).contains("1 study"));
    assert_eq!(rows_of(open_study(&mut other, 0).command("step on")).len(), 1);
    other.command("title Mine");
    other.paste(&backup);
    assert!(!other.paste(&backup).contains("study"));
    assert_eq!(titles(&mut other).len(), 2);
    assert_eq!(titles(other.command("undo-import")), ["Mine"]);
}

#[test]
fn a_deleted_study_can_be_put_back() {
    let mut rig = author();
    let id = rig.command("back").column_of("studies", "id").remove(0);
    assert!(rig.command(&format!("delete {id}")).rows("studies").is_empty());
    assert_eq!(rig.command("take-back").column_of("studies", "chapters"), ["3 chapters"]);
}

#[test]
fn a_study_that_another_tab_deleted_stays_on_show_and_can_be_kept_again() {
    let mut first = author();
    let mut second = first.reopen();
    let id = second.command("show studies").column_of("studies", "id").remove(0);
    second.command(&format!("delete {id}"));
    first.send(Message::Returned);
    assert_eq!([first.text("kept"), first.text("comment")], ["", "Well done."]);
    assert_eq!(titles(first.command("keep")).len(), 1);
}
