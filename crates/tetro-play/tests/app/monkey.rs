//! Random messages. `TETRO_MONKEY=1000000` sends that many.

use crate::guest::Guest;
use crate::html;
use crate::rig::*;
use rand_pcg::{Pcg32, rand_core::Rng};
use std::collections::BTreeSet;
use tetro_core::Replay;
use tetro_play::*;

const KEYS: &str = "ArrowLeft ArrowRight ArrowUp ArrowDown Space Space KeyZ KeyA KeyC KeyU KeyI KeyH \
    ArrowLeft ArrowRight Space Escape KeyP KeyR KeyM KeyN KeyF MetaLeft Enter Home End Tab";
const LINKS: &str = "#mode=versus&level=8 #mode=marathon&level=15 #mode=practice&queue=IIO #mode=x #view=3d #fumen=v115@vhCRQJUmBKpB #fumen=v115@bhI8KeAgH #replay=TTRO \
    #puzzle=tgg03q #puzzle=AQAAAAMCBQcDAAAF #opener=tki #opener=x #join=0123456789ABCDEF #friend #lang=ja \
    #stage=1 #stage=10 #stage=21 #mode=zen #mode=blind #mode=survival \
    #mode=versus&rules=league #mode=sprint&rules=retro #mode=practice&rules=jstris #custom=x&previews=99";

const SLOTS: [Slot; 10] = [
    Slot::Seat(1),
    Slot::Well,
    Slot::Rival,
    Slot::Hand,
    Slot::Hold,
    Slot::Next,
    Slot::RivalHold,
    Slot::RivalNext,
    Slot::Example(2),
    Slot::Sign,
];

/// The ids of a page's rows, which their buttons add to their commands.
fn ids(page: &Page) -> Vec<String> {
    let of = |(name, value): (&str, &Value)| match (name, value) {
        ("id", Value::Text(id)) => vec![id.clone()],
        (_, Value::List(rows)) => rows.iter().flat_map(ids).collect(),
        _ => Vec::new(),
    };
    page.iter().flat_map(of).collect()
}

fn random_news(below: &mut impl FnMut(usize) -> usize) -> News {
    let channel = below(3) as Channel;
    match below(9) {
        0 => News::Registered,
        1 => News::BrokerLost,
        2 => News::Answered(channel),
        3 => News::Called(channel, 0),
        4 => News::Opened(channel),
        5 => News::Closed(channel),
        6 => News::Unavailable,
        _ => News::Received(channel, (0..below(20)).map(|_| below(256) as u8).collect()),
    }
}

/// Goes to a screen that is too many right presses away for chance.
fn take_shortcut(rig: &mut Rig, guest: &mut Guest, which: usize) {
    match which {
        0 | 1 => {
            guest.meet(rig);
            guest.start(rig)
        }
        2 => rig.command("home").command("show pair").command("ready"),
        3 => rig.command("home").command("puzzles rush"),
        4 => rig.command("home").command("show openers").command("drill 0"),
        5 => rig.give(&[("a.ttrm", &match_of(2))]).think().command("claim p2").think(),
        6 => rig.command("home").command("show versus").command("computers").command("ready"),
        7 => rig
            .command("home")
            .command("show versus")
            .command("computers")
            .command("only-watch 1")
            .command("start-now"),
        _ => rig.command("play classic").top_out().command("review").think().command("retry"),
    };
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
            pad: 0,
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
            index: 0,
            buttons: (0..16).map(|_| below(14) == 0).collect(),
            axes: vec![below(30) as f32 / 10.0 - 1.0],
        },
        900..910 => Message::Button { control: control.parse().unwrap(), down: below(2) == 0 },
        910..914 => Message::Cell(below(90) as f32),
        914..918 => {
            [Message::Away, Message::Back, Message::PadGone(0), Message::Touched][below(4)].clone()
        }
        926 if below(2) == 0 => Message::Text(MATCH.into()),
        926 => Message::Files(
            [MATCH, "nonsense"].map(|it| GivenFile::pasted(std::rc::Rc::new(it.to_owned()))).into(),
        ),
        927 => Message::Well(Rect::new(0.0, -300.0, 300.0, 600.0)),
        921 => [Message::Forward, Message::Returned][below(2)].clone(),
        922..926 => Message::Tap { place: (below(60) as f32, 0.0), is_touch: below(2) == 0 },
        928..931 => Message::Network(random_news(below)),
        931 if below(4) == 0 => Message::Puzzles(PUZZLES[..below(2000)].into()),
        918..920 => Message::Link(link),
        920 => Message::Text(rig.app.replay().map(Replay::code).unwrap_or_default()),
        _ if rig.app.is_in_play() && below(8) > 0 => Message::PrefersCalm(below(2) == 0),
        _ => {
            let (command, ids) = (commands[below(commands.len())], ids(&rig.app.page()));
            let number = [below(2), below(50), below(50_000)][below(3)].to_string();
            let id = ids.get(below(ids.len() + 1)).unwrap_or(&number);
            let words = ["play", "edit", "analyse", "gif", "link", "bag", "T", "mark-1", "league"];
            let id = if rig.screen() == "board" && below(2) == 0 {
                words[below(words.len())]
            } else {
                id
            };
            let texts = [format!("{command} {id}"), format!("{command} {number}"), command.into()];
            let is_whole = command.contains(' ') && !command.starts_with("set ");
            Message::Command(texts[if is_whole { 2 } else { [0, 0, 0, 1][below(4)] }].clone())
        }
    }
}

#[test]
fn no_messages_cause_a_panic_a_dead_end_or_a_replay_that_disagrees() {
    let count = std::env::var("TETRO_MONKEY").map_or(60_000, |count| count.parse().unwrap());
    let mut random = Pcg32::new(7, 7);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let controls = Rig::new().command("show settings").setting_controls();
    let of_rows: Vec<_> =
        controls.iter().flat_map(|it| [text(it, "set"), text(it, "type")]).collect();
    let mut commands: Vec<_> = html::attribute("data-do").collect();
    commands.extend(of_rows.iter().map(String::as_str).filter(|it| !it.is_empty()));
    let (mut rig, mut seen) = (Rig::new(), BTreeSet::new());
    let mut guest = Guest::default();
    rig.device.journal_quota.set(Some(4_000));
    for i in 0..count {
        rig.now += if below(500) == 0 { below(200_000) } else { below(60) } as u64;
        let message = random_message(&rig, &commands, &mut below);
        rig.send(message);
        guest.respond(&mut rig);
        seen.insert(rig.screen());
        // Enough for a review to get somewhere, with many answers gone stale.
        if i % if rig.screen() == "playing" { 64 } else { 8 } == 0 {
            if below(20) == 0 && rig.job.take().is_some() {
                rig.send(Message::Failed(Failure::WorkerLost));
            } else {
                rig.answer();
            }
        }
        if i % 25 == 0 {
            rig.app.page();
            for slot in SLOTS {
                rig.app.picture(slot, 1.5);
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
            0 => rig = rig.reopen(),
            2 => rig = rig.reload(),
            15 => rig = rig.refresh(),
            3..6 => rig.device.is_stalled.set(below(4) == 0),
            6..9 => rig.device.database_quota.set((below(6) == 0).then_some(0)),
            9..12 => rig.device.is_offline.set(below(6) == 0),
            12..15 if !rig.device.is_stalled.get() => take_shortcut(&mut rig, &mut guest, below(9)),
            1 => {
                rig.device.is_stalled.set(false);
                rig.wait(0);
                for _ in 0..rig.app.depth() {
                    // A match with a friend asks before it is left.
                    rig.send(Message::Back);
                    if rig.app.is_connected() && !rig.text("notice").is_empty() {
                        rig.wait(1000).send(Message::Back);
                    }
                }
                assert_eq!(rig.screen(), "home", "message {i}");
            }
            _ => {}
        }
    }
    assert_eq!(seen, html::screens(), "every screen should be visited");
}
