//! Zen, Survival, Blind and Retro.

use crate::rig::*;
use tetro_bot::Aim;
use tetro_play::*;

fn cells_shown(rig: &Rig) -> usize {
    rig.app.picture(Slot::Well, 0.5).well.unwrap().stack.rows().iter().flatten().flatten().count()
}

#[test]
fn zen_has_no_clock_and_a_full_well_does_not_end_it() {
    let mut rig = Rig::link("#mode=zen");
    rig.wait(3000).wait(600_000);
    assert_eq!((rig.game().stats().placed, rig.app.wake()), (0, Wake::Never));
    (0..60).for_each(|_| _ = rig.wait(250).tap("Space"));
    assert_eq!((rig.screen(), rig.game().stats().placed), ("playing", 60));
}

#[test]
fn zens_well_is_there_tomorrow_whatever_was_played_in_between() {
    let mut rig = Rig::new();
    let well = rig.command("show modes").command("play zen").play(1).game().stack().clone();
    assert_eq!(rig.command("back").command("back").command("play zen").game().stack(), &well);
    let well = rig.play(30).wait(300).game().stack().clone();
    rig.command("home").finish_games(&[3]);

    let mut rig = rig.reopen();
    rig.return_on(1).command("play zen");
    assert_eq!((rig.screen(), rig.game().stack()), ("playing", &well));
    let well = rig.play(2).wait(300).game().stack().clone();
    for mut rig in [rig.reopen(), rig] {
        rig.send(Message::Link("#mode=zen".into()));
        assert_eq!((rig.screen(), rig.game().stack()), ("playing", &well));
    }
}

#[test]
fn a_long_game_of_zen_hands_its_well_and_its_lines_to_a_new_one() {
    let mut rig = Rig::new();
    rig.command("play zen").play_for(Aim::Sprint, 1000).wait(300);
    let seen = |rig: &Rig| {
        (
            rig.game().to_start().stack,
            rig.game().previews().to_vec(),
            rig.game().hold(),
            rig.text("headline"),
        )
    };
    let before = seen(&rig);
    rig.command("home").command("play zen");
    assert_eq!((seen(&rig), rig.game().stats().placed), (before.clone(), 0));
    assert_eq!(seen(rig.command("home").command("play zen")), before);
    assert_eq!(rig.command("pause").command("again").text("headline"), "0");
}

#[test]
fn in_survival_the_longer_game_is_the_best_and_can_be_raced() {
    let mut rig = Rig::new();
    rig.command("play survival").top_out();
    rig.command("again").play(60).top_out();
    assert_eq!((rig.text("sign"), rig.text("beats-best")), ("NEW BEST".into(), "true".into()));
    assert!(rig.text("gap").contains(" s more than your old best, 0:0"), "{}", rig.text("gap"));
    assert!(rig.effects().contains(&Effect::Sound(Cue::Best)));
    assert!(
        rig.command("watch")
            .command("race")
            .top_out()
            .text("gap")
            .ends_with(" s behind the replay")
    );
}

#[test]
fn in_blind_a_piece_fades_and_a_clear_shows_the_stack_for_a_moment() {
    let mut rig = Rig::link("#mode=blind&seed=1");
    assert_eq!(cells_shown(rig.play(1)), 4);
    assert_eq!(cells_shown(rig.wait(3100)), 0);
    assert_eq!(cells_shown(rig.play(1)), 4);
    while rig.game().stats().lines == 0 {
        rig.wait(3100).play(1);
    }
    let cells =
        rig.wait(300).game().stats().placed as usize * 4 - rig.game().stats().lines as usize * 10;
    assert_eq!(
        [cells_shown(&rig), cells_shown(rig.wait(3100)), cells_shown(rig.command("pause"))],
        [cells, 0, 0]
    );
    assert!(cells_shown(rig.command("resume").top_out()) > 30, "the end shows it all");
}

#[test]
fn retro_has_its_rules_its_start_level_and_its_figures_and_a_flick_lands_a_piece() {
    let mut rig = Rig::new();
    rig.command("show modes").command("set retro-level 6").command("play retro");
    assert_eq!(
        (rig.text("title"), rig.replay().setup().rules_name()),
        ("Retro, level 6".into(), "retro")
    );
    rig.swipe((0.0, 120.0), 80).wait(1000);
    assert_eq!((rig.game().stats().placed, rig.figure("figures", "Quad rate")), (1, "0%".into()));
    assert_eq!(rig.figure("figures", "Drought"), rig.game().stats().drought.to_string());
    assert_eq!(Rig::link("#mode=retro&level=19").game().level(), 19);
}

#[test]
fn the_pause_card_offers_no_analysis_of_a_well_in_the_dark() {
    for (link, is_dark) in [("#mode=blind", "true"), ("#mode=zen", "")] {
        assert_eq!(Rig::link(link).command("pause").text("is-dark"), is_dark);
    }
}

#[test]
fn a_race_in_survival_is_never_called_tied_over_a_well_that_is_out() {
    let mut rig = Rig::link("#mode=survival&seed=7");
    rig.wait(3000).top_out().command("watch").command("race").wait(9000);
    assert_eq!([rig.screen().into(), rig.text("rival")], ["playing", "Opponent"]);
}

#[test]
fn the_legend_offers_no_flick_to_hold_where_there_is_no_hold() {
    assert_eq!(Rig::link("#mode=retro").text("flick-up-does"), "");
    assert_ne!(Rig::link("#mode=zen").text("flick-up-does"), "");
}
