//! The strata in play, the music's cues, and the moments of rare clears.

use crate::rig::*;
use tetro_core::Piece;
use tetro_play::*;

#[test]
fn marathon_passes_through_every_stratum() {
    let at = |level| {
        Rig::link(&format!("#mode=marathon&level={level}")).app.audio().tune.unwrap().stratum
    };
    let mut strata: Vec<_> = (1..=15).map(at).collect();
    strata.dedup();
    assert_eq!(strata, Stratum::ALL);
}

#[test]
fn every_piece_keeps_its_contrast_with_the_back_of_every_well() {
    let luminance = |color: Color| {
        let linear =
            |shift: u32| ((f64::from(color >> shift & 255) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0) + 0.05
    };
    let plain = Rig::new().app.appearance();
    for stratum in Stratum::ALL {
        let mut appearance = plain;
        appearance.stratum = Some(stratum);
        assert!(luminance(appearance.back()) < 1.02 * luminance(plain.back()), "{stratum:?}");
        assert_eq!(
            Piece::ALL.map(|it| appearance.color(Some(it))),
            Piece::ALL.map(|it| plain.color(Some(it)))
        );
    }
}

#[test]
fn music_is_on_in_a_game_and_one_press_silences_it_for_good() {
    let mut rig = Rig::new();
    assert_eq!(rig.app.audio().tune, None);
    rig.command("set music 80").command("play classic");
    assert_eq!((rig.app.audio().music, rig.text("can-silence")), (0.8, "true".into()));
    assert_eq!((rig.command("switch-music").app.audio().music, rig.screen()), (0.0, "playing"));
    let mut rig = rig.reopen();
    assert_eq!(rig.command("play sprint").app.audio().music, 0.0);
    assert_eq!(rig.command("pause").command("switch-music").app.audio().music, 0.8);
    assert!((0.2..0.5).contains(&Rig::new().app.audio().music));
    assert_eq!(Rig::new().command("set music 0").reopen().app.audio().music, 0.0);
}

#[test]
fn the_music_is_told_of_danger_and_of_a_combo() {
    let mut rig = Rig::board(&["GGG....GGG"; 14], "II");
    let tune = |rig: &Rig| rig.app.audio().tune.map(|it| (it.is_in_danger, it.combo));
    assert_eq!(tune(&rig), Some((true, 0)));
    assert_eq!(tune(rig.tap("Space").wait(100).tap("Space")), Some((false, 2)));
}

#[test]
fn a_rarer_clear_has_a_larger_moment_and_none_covers_the_next_piece() {
    let moment = |rows: &[&str], queue, keys, motion| {
        let mut rig = Rig::board(rows, queue);
        rig.command("pause").command(motion).command("resume").wait(1000).tap(keys);
        let (name, mut blocks) = (rig.text("moment"), 0);
        for _ in 0..30 {
            let picture = rig.wait(50).tap("ArrowDown").app.picture(Slot::Well, 0.5);
            let cells = rig.game().piece().unwrap().cells();
            assert!(!picture.blocks.iter().any(|it| cells.contains(&(it.x as i8, it.y as i8))));
            blocks += picture.blocks.len();
        }
        (name, blocks)
    };
    let (well, slot) = (["GGGG.GGGGG"; 5], ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"]);
    let spin = format!("KeyX {}KeyX Space", "ArrowDown ".repeat(20));
    let all =
        [(&well[..], "I", "KeyZ Space"), (&slot, "T", &spin), (&well[..4], "I", "KeyZ Space")];
    let lively = all.map(|(rows, queue, keys)| moment(rows, queue, keys, "set motion 1"));
    assert_eq!(lively.each_ref().map(|it| &it.0), ["quad", "spin", "perfect"]);
    assert!(lively[0].1 < lively[2].1 && lively[1].1 < lively[2].1, "{lively:?}");
    for (rows, queue, keys) in all {
        assert_eq!(moment(rows, queue, keys, "set motion 2"), (String::new(), 0));
    }
}
