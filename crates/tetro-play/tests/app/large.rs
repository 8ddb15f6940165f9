//! Inputs of any size, for the tests and the benchmark of limits.

use crate::rig::MATCH;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use crc::{CRC_32_ISO_HDLC, Crc};
use tetro_core::{Mode, Replay, Setup};
use tetro_play::Message;
use tetro_study::{Chapter, Study};

const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// What each is, and some of the words that it must be refused with.
pub fn past_the_limits() -> Vec<(&'static str, Message, &'static str)> {
    let (text, link) = (Message::Text, Message::Link);
    let letters = |count| "I".repeat(count);
    let names: String = (0..100_000).map(|name| format!("&left.{name}=1")).collect();
    vec![
        ("Text of 33 MB", text(letters(33 << 20)), "32 MB"),
        ("A link of 33 MB", link(letters(33 << 20)), "32 MB"),
        ("A queue of 501", link(format!("queue={}", letters(501))), "500 pieces"),
        ("A puzzle code of 1 MB", link(format!("puzzle={}", letters(1 << 20))), "puzzle"),
        ("A room code of 1 MB", link(format!("join={}", letters(1 << 20))), "code"),
        ("A replay of 2,500,001 steps", text(replay(2_500_001)), "2.5 million"),
        ("A fumen of 10,001 pages", text(fumen(10_001)), "10,000 pages"),
        ("A study that unpacks to 40 MB", text(study_of_zeros(40 << 20)), "4 MB"),
        ("A match of 5,001 games", text(rounds(5001)), "5,000 games"),
        ("A backup's entry of 65 MB", text(backup(&format!("{};", letters(65 << 20)))), "64 MB"),
        ("A backup of 100,000 settings", text(backup(&format!("settings|v=1{names};"))), "damaged"),
    ]
}

/// Left and right by turns, all in the first millisecond of Classic.
pub fn replay(steps: usize) -> String {
    let empty = URL_SAFE_NO_PAD.decode(Replay::new(Setup::new(Mode::Classic, 1)).code()).unwrap();
    let mut bytes = empty[..5 + usize::from(empty[4])].to_vec();
    bytes.extend([0, 1].into_iter().cycle().take(steps).chain([15]));
    bytes.extend(CRC.checksum(&bytes).to_le_bytes());
    bytes.resize(bytes.len() / 3 * 3 + 3, 0);
    URL_SAFE_NO_PAD.encode(bytes)
}

fn study_of_zeros(bytes: usize) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&vec![0; bytes], 1);
    format!("STUDY1.{}", URL_SAFE_NO_PAD.encode(packed))
}

pub fn fumen(pages: usize) -> String {
    format!("v115@{}", "vhAAgH".repeat(pages))
}

/// A study with a chapter for every 200 pages.
pub fn study(pages: usize) -> String {
    let chapter = Chapter::of_pages(tetro_formats::fumen::read(&fumen(200)).unwrap());
    Study { title: String::new(), chapters: vec![chapter.into(); pages / 200] }.code().unwrap()
}

/// A TETR.IO match with one player in each round.
pub fn rounds(count: usize) -> String {
    let mut file: serde_json::Value = serde_json::from_str(MATCH).unwrap();
    let round = serde_json::json!([file["replay"]["rounds"][0][0]]);
    file["replay"]["rounds"] = vec![round; count].into();
    file.to_string()
}

pub fn backup(entries: &str) -> String {
    let text = format!("tetro-backup|1;{entries}");
    format!("{text}end|{};", CRC.checksum(text.as_bytes()))
}

/// A backup of thirty sprints a day, the first of which is the best.
pub fn years_of(games: u64) -> String {
    let mut text = String::new();
    for game in 0..games {
        let (played, time) = (1_600_000_000_000 + game * 2_880_000, 60_000 + game);
        let code = Replay::new(Setup::new(Mode::Sprint, game)).code();
        text += &format!(
            "game.{game}|v=1&mode=sprint&outcome=completed&level=1&goal=40&seed={game}&chosen=0\
             &played={played}&time={time}&score=0&lines=40&placed=100;replay.{game}|{code};"
        );
    }
    backup(&text)
}
