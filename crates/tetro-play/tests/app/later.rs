//! The part of the app that is loaded after the first screen, which may come late or never.

use crate::rig::*;
use tetro_play::*;

fn offline() -> Rig {
    Rig::on(Device { is_offline: true.into(), ..Device::default() }.into())
}

#[test]
fn without_it_a_game_is_played_kept_and_resumed() {
    let mut rig = offline().command("play classic").play(5).reload();
    assert_eq!(rig.command("resume").top_out().screen(), "over");
    assert!(rig.command("home").text("about-classic").contains("Best"));
}

#[test]
fn what_needs_it_happens_when_it_comes_unless_the_player_has_moved_on() {
    for (next, screen) in [(None, "records"), (Some("play classic"), "playing")] {
        let mut rig = offline();
        assert_eq!(rig.command("show records").screen(), "home");
        next.into_iter().for_each(|command| _ = rig.command(command));
        rig.send(Message::Loaded(Later::default()));
        assert_eq!(rig.screen(), screen);
    }
}

#[test]
fn if_it_cannot_be_downloaded_the_player_is_told_and_the_next_press_tries_again() {
    let mut rig = offline();
    rig.command("show help").send(Message::Failed(Failure::NotLoaded));
    assert!(rig.text("notice").contains("could not be downloaded"));
    rig.device.is_offline.set(false);
    assert_eq!(rig.command("show help").screen(), "help");
}
