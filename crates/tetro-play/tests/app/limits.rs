//! The limits of what can be opened. `benches/limits.rs` measures their time and memory.

use crate::large;
use crate::rig::*;

#[test]
fn what_is_past_a_limit_is_refused_with_its_cause_and_nothing_is_kept() {
    for (name, message, cause) in large::past_the_limits() {
        let mut rig = Rig::new();
        rig.send(message);
        let notice = rig.think().text("notice");
        assert!(notice.contains(cause), "{name}: {notice}");
        assert!(rig.history().is_empty(), "{name}");
    }
}

#[test]
fn what_is_at_a_limit_opens() {
    for (text, screen) in [
        (large::replay(2_500_000), "replay"),
        (large::fumen(10_000), "board"),
        (large::study(20_000), "board"),
        (large::rounds(5000), "replay"),
    ] {
        let mut rig = Rig::new();
        rig.paste(&text);
        assert_eq!(rig.think().screen(), screen, "{}", rig.text("notice"));
    }
}

#[test]
fn names_that_backups_make_up_never_cost_the_player_their_settings() {
    let mut rig = Rig::new();
    rig.command("set das 90");
    for backup in 0..3 {
        let names: String = (0..900).map(|name| format!("&left.{backup}-{name}=1")).collect();
        rig.paste(&large::backup(&format!("settings|v=1{names};")));
    }
    assert_eq!(rig.reopen().command("show settings").setting("das"), "90");
}
