//! Links, pastes and files, good and bad.

use crate::rig::*;
use tetro_core::{Mode, Piece};
use tetro_play::*;

#[test]
fn a_link_starts_its_mode_seed_and_level() {
    for fragment in [
        "#mode=marathon&seed=7&level=15",
        "#level=15&mode=Marathon&seed=7&utm=x",
        "#mode%3Dmarathon%26seed%3D7%26level%3D15",
    ] {
        let rig = Rig::link(fragment);
        let setup = rig.replay().setup();
        assert_eq!(
            (rig.screen(), setup.mode, setup.seed, rig.game().level()),
            ("playing", Mode::Marathon, 7, 15)
        );
    }
    assert!(Rig::link("#mode=classic&view=3d").app.appearance().three_d);
    assert_eq!(Rig::link("#top").screen(), "home");
}

#[test]
fn a_fumen_and_a_queue_set_up_practice_and_the_board_copies_back() {
    let rows = ["T.........", "TTIIII..GG"];
    let mut rig = Rig::board(&rows, "oIl");
    assert_eq!(rig.game().stack().letters(), rows);
    assert_eq!(
        (rig.game().piece().unwrap().piece, &rig.game().previews()[..2]),
        (Piece::O, &[Piece::I, Piece::L][..])
    );

    let mut other = Rig::new();
    other.send(Message::Text(format!(
        "see https://example.org/?{} !",
        rig.command("analyse").output("export fumen")
    )));
    assert_eq!(other.command("from-here").game().stack().letters(), rows);
}

#[test]
fn bad_input_names_its_cause_and_changes_nothing_stored() {
    let mut rig = Rig::link("#mode=classic&seed=7");
    let code = rig.play(10).command("pause").replay().code();
    let backup = rig.output("export");
    let stored = |rig: &Rig| (rig.device.journal.borrow().clone(), rig.device.values());
    let before = stored(&rig);
    let link = |fragment: &str| Message::Link(fragment.into());
    for (message, cause) in [
        (link("#mode=<b>blitz</b>"), "unknown mode, “<b>blitz</b>”"),
        (link("#mode=classic&seed=abc&view=3d"), "seed, “abc”"),
        (link("#mode=classic&seed=-1"), "seed"),
        (link("#mode=classic&seed=18446744073709551616"), "seed"),
        (link("#mode=classic&level=16"), "from 1 to 15"),
        (link("#mode=classic&view=4d"), "unknown view"),
        (link("#mode=practice&queue=TQ"), "only the letters"),
        (link(&format!("#mode=practice&queue={}", "T".repeat(501))), "too long"),
        (link("#mode=sprint&queue=T"), "only with mode=practice"),
        (link("#mode=practice&fumen=v115@9"), "fumen"),
        (link("#replay="), "no replay code"),
        (link(&format!("#replay={}", &code[..code.len() - 9])), "cut short"),
        (link("#replay=TTROYwAA"), "newer version"),
        (Message::Text("https://tetr.io/#R:6532".into()), "Download the replay"),
        (Message::Text("hello".into()), "not a replay"),
        (Message::Text("\u{fffd}PNG\0\u{fffd}".into()), "not a replay"),
        (Message::Text(backup[..backup.len() - 20].into()), "cut short"),
        (Message::Text(backup.replace("placed=10", "placed=99")), "altered"),
        (Message::Text(backup[8..].into()), "altered"),
        (Message::Text(backup.replace("backup|1", "backup|2")), "newer version"),
    ] {
        rig.command("dismiss").send(message);
        assert!(rig.text("notice").contains(cause), "{cause}: {}", rig.text("notice"));
        assert_eq!((rig.screen(), &stored(&rig)), ("paused", &before));
    }
}

#[test]
fn codes_links_and_backups_open_however_they_were_saved() {
    let mut rig = Rig::new();
    rig.command("play classic").play(10).top_out();
    let samples = [(rig.output("share"), "replay"), (rig.output("export"), "records")];
    for (text, screen) in samples {
        let wrapped = text
            .as_bytes()
            .chunks(30)
            .map(|line| str::from_utf8(line).unwrap())
            .collect::<Vec<_>>()
            .join("\r\n> ");
        for saved in [
            format!("\u{feff}{}", text.replace('\n', "\r\n")),
            format!("Here it is:\n\n  {text}  \n\nSent from my phone"),
            wrapped,
        ] {
            let mut other = Rig::new();
            other.send(Message::Text(saved));
            assert_eq!(other.screen(), screen, "{}", other.text("notice"));
        }
    }
    rig.send(Message::Text(format!("Try ({ADDRESS}#mode=dig&seed=5).")));
    assert_eq!((rig.replay().setup().mode, rig.replay().setup().seed), (Mode::Dig, 5));
}

#[test]
fn a_good_link_clears_a_bad_ones_error() {
    let mut rig = Rig::link("#mode=blitz");
    assert_ne!(rig.text("notice"), "");
    rig.send(Message::Link("#mode=sprint".into()));
    assert_eq!(rig.text("notice"), "");
}

#[test]
fn a_link_that_is_pasted_leads_where_it_does_when_followed() {
    for fragment in ["#friend", "#queue=TIO", "#seed=5", "#level=3", "#opener=tki", "#mode=dig"] {
        let mut rig = Rig::new();
        assert_eq!(rig.paste(&format!("Try {ADDRESS}{fragment}!")), "");
        assert_eq!(rig.screen(), Rig::link(fragment).screen(), "{fragment}");
    }
    assert!(Rig::new().paste("https://example.org/?seed=5").contains("not a replay"));
}
