//! A round's figures, in a column for each player.

use super::grading::Grading;
use super::{Round, english as say};
use crate::page::Page;
use crate::text::{RATES, Text};
use tetro_coach::Figures;

pub fn show(page: &mut Page, round: &Round, grading: &Grading) {
    let players = round.report.as_ref().map_or(&[][..], |report| &report.players);
    let line = |label, value: fn(&Figures) -> Text| (label, players.iter().map(value).collect());
    let accuracy = |seat: usize| match grading.insight(round, seat) {
        _ if players[seat].pieces == 0 => Text::verbatim("–"),
        Some(insight) => say::percent(insight.accuracy),
        None => Text::verbatim("…"),
    };
    let [apm, pace, vs, app] =
        RATES.map(|(label, value, text)| (label(), players.iter().map(value).map(text).collect()));
    let mut lines: Vec<(Text, Vec<Text>)> = match round.record.category.is_race() {
        true => {
            let cleared = round.report.iter().flat_map(|it| &it.lines).map(|&it| it.into());
            vec![
                (say::label_lines(), cleared.collect()),
                line(say::label_pieces(), |it| it.pieces.into()),
                pace,
            ]
        }
        false => vec![
            apm,
            pace,
            vs,
            app,
            line(say::label_sent(), |it| it.sent.into()),
            line(say::label_cancelled(), |it| it.cancelled().into()),
            line(say::label_received(), |it| it.received.into()),
            line(say::label_rows_dug(), |it| it.dug.into()),
            line(say::label_longest_chain(), |it| it.chain.into()),
            line(say::label_largest_spike(), |it| it.spike.into()),
        ],
    };
    lines.extend([
        line(say::label_opener(), |it| Text::verbatim(it.opener.map_or("–", |it| it.name()))),
        (say::label_accuracy(), (0..players.len()).map(accuracy).collect()),
    ]);
    page.flag("has-figures", !players.is_empty());
    page.list("players", 0..players.len(), |cell, seat| cell.text("value", round.name(seat)));
    page.list("lines", lines, |row, (label, values)| {
        row.text("label", label);
        row.list("values", values, |cell, value| cell.text("value", value));
    });
}
