//! Random messages. `TETRO_MONKEY=1000000` sends that many.

use crate::rig::*;
use rand_pcg::{Pcg32, rand_core::Rng};
use std::collections::HashSet;
use tetro_core::Replay;
use tetro_play::*;

const PAGE: &str = include_str!("../../../../index.html");
const KEYS: &str = "ArrowLeft ArrowRight ArrowUp ArrowDown Space Space KeyZ KeyA KeyC KeyU KeyI KeyH \
    ArrowLeft ArrowRight Space Escape KeyP KeyR KeyM MetaLeft Enter Home End Tab";
const LINKS: &str = "#mode=versus&level=8 #mode=marathon&level=15 #mode=practice&queue=IIO #mode=x #view=3d #replay=TTRO";

fn commands_in_page() -> Vec<&'static str> {
    PAGE.split("data-do=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

/// Commands that a page's rows carry, such as `watch 123`.
fn commands_in_rows(page: &Page) -> Vec<String> {
    let lists =
        ["history", "bests", "presets", "bindings", "keys", "worst"].map(|list| rows(page, list));
    let own = ["watch", "review", "continue", "race", "chart", "choose", "bind", "unbind", "seek"]
        .map(|name| text(page, name));
    own.into_iter()
        .filter(|it| !it.is_empty())
        .chain(lists.iter().flatten().flat_map(commands_in_rows))
        .collect()
}

fn random_message(rig: &Rig, commands: &[&str], below: &mut impl FnMut(usize) -> usize) -> Message {
    let mut word = |words: &'static str| {
        let words: Vec<_> = words.split_whitespace().collect();
        words[below(words.len())].to_string()
    };
    let (code, link, control) = (word(KEYS), word(LINKS), word("left hard soft hold cw"));
    match below(1000) {
        0..600 => Message::Key(Key {
            code,
            cap: None,
            down: below(5) < 3,
            repeat: below(20) == 0,
            native: below(40) == 0,
        }),
        600..880 => {
            let phase = [
                Phase::Down(Zone::LeftHalf),
                Phase::Down(Zone::HoldBox),
                Phase::Move,
                Phase::Move,
                Phase::Up,
                Phase::Cancel,
            ][below(6)];
            Message::Pointer(Pointer {
                id: below(3) as i32,
                phase,
                x: below(400) as f32,
                y: below(300) as f32,
            })
        }
        880..900 => Message::Pad {
            buttons: (0..16).map(|_| below(14) == 0).collect(),
            axes: vec![below(30) as f32 / 10.0 - 1.0],
        },
        900..910 => Message::Button { control, down: below(2) == 0 },
        910..914 => Message::Cell(below(90) as f32),
        914..918 => {
            [Message::Away, Message::Back, Message::PadGone, Message::Touched][below(4)].clone()
        }
        918..920 => Message::Link(link),
        920 => Message::Text(rig.app.replay().map(Replay::code).unwrap_or_default()),
        921..940 if !rig.app.is_in_play() => {
            let offered = commands_in_rows(&rig.app.page());
            Message::Command(
                offered.get(below(offered.len() + 1)).cloned().unwrap_or("resume".into()),
            )
        }
        _ if rig.app.is_in_play() && below(8) > 0 => Message::PrefersCalm(below(2) == 0),
        _ => {
            let command = commands[below(commands.len())];
            let takes_value = command.starts_with("set ") || command == "seek";
            let value = [below(2), below(50), below(50_000)][below(3)];
            Message::Command(if takes_value {
                format!("{command} {value}")
            } else {
                command.into()
            })
        }
    }
}

#[test]
fn every_control_in_the_page_is_a_command() {
    for command in commands_in_page() {
        assert!(Rig::new().send(Message::Command(command.into())), "{command}");
    }
    assert!(!Rig::new().send(Message::Command("fly".into())));
}

#[test]
fn no_messages_cause_a_panic_a_dead_end_or_a_replay_that_disagrees() {
    let count = std::env::var("TETRO_MONKEY").map_or(60_000, |count| count.parse().unwrap());
    let mut random = Pcg32::new(7, 7);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let (mut rig, commands, mut seen) = (Rig::new(), commands_in_page(), HashSet::new());
    rig.device.quota.set(Some(40_000));
    for i in 0..count {
        rig.now += if below(500) == 0 { below(200_000) } else { below(60) } as u64;
        let message = random_message(&rig, &commands, &mut below);
        rig.send(message);
        rig.app.take_effects();
        seen.insert(rig.screen());
        // Enough for a review to get somewhere.
        for _ in 0..if rig.screen() == "playing" { usize::from(i % 8 == 0) } else { 3 } {
            rig.app.work();
        }
        if i % 25 == 0 {
            rig.app.page();
            for slot in
                [Slot::Well, Slot::Rival, Slot::Hold, Slot::Next, Slot::Headline, Slot::Sign]
            {
                rig.app.picture(slot, 1.5, 0.5);
            }
            assert_ne!(rig.app.wake(), Wake::After(0));
            if matches!(rig.screen(), "playing" | "paused" | "over") {
                let played = Replay::parse(&rig.replay().code()).unwrap().play();
                assert_eq!(
                    (played.player(), played.opponent()),
                    (rig.game(), rig.app.run().unwrap().opponent()),
                    "message {i}"
                );
            }
        }
        match below(1500) {
            0 => rig = Rig { now: 0, ..rig.reopen() },
            1 => {
                for _ in 0..rig.app.depth() {
                    rig.send(Message::Back);
                }
                assert_eq!(rig.screen(), "home", "message {i}");
            }
            _ => {}
        }
    }
    assert_eq!(seen.len(), 14, "every screen should be visited: {seen:?}");
}
