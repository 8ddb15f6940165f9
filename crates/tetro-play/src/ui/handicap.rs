//! A player's handicap, in words and as menus.

use crate::page::Page;
use crate::text::{Text, say};
use tetro_room::{Burden, Handicap};

/// A menu for each part. Its command is followed by `whose`, the part and the value.
pub fn show(row: &mut Page, whose: &str, handicap: Handicap) {
    row.list("burdens", Burden::ALL, |row, burden| {
        let labels = [say::burden_sends, say::burden_speed, say::burden_garbage];
        row.data("id", format!("{whose} {burden}"));
        row.text("label", labels[burden as usize]());
        row.list("choices", burden.choices(), |option, &value| {
            option.data("value", value);
            option.text("label", choice(burden, value));
        });
        row.data("value", handicap.get(burden));
    });
}

/// Reads what follows that command.
pub fn read(words: &str) -> Option<(&str, Burden, u8)> {
    let [whose, burden, value] = words.split(' ').collect::<Vec<_>>()[..] else { return None };
    Some((whose, burden.parse().ok()?, value.parse().ok()?))
}

/// The parts that are set, such as `Sends 50%`.
pub fn parts(handicap: Handicap) -> impl Iterator<Item = Text> {
    Burden::ALL.into_iter().filter_map(move |burden| {
        let value = Some(handicap.get(burden)).filter(|&it| it != burden.choices()[0])?;
        Some(match burden {
            Burden::Sends => say::sends_share(say::percent(value)),
            Burden::Speed => say::falls_at(value),
            Burden::Garbage => say::starts_with(value),
        })
    })
}

fn choice(burden: Burden, value: u8) -> Text {
    match burden {
        Burden::Sends => say::percent(value),
        Burden::Speed if value == 1 => say::usual_speed(),
        Burden::Speed | Burden::Garbage => value.into(),
    }
}
