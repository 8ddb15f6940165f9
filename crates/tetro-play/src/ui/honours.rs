//! Stars and medals, and the words for what earns them.

use crate::page::Page;
use crate::text::{self, Text, clock, say};
use tetro_descent::{Goal, Measure, Stage};

/// What a stage asks for, in a line.
pub fn goal(stage: &Stage) -> Text {
    match stage.goal {
        Goal::Lines | Goal::Pieces => say::goal_lines(stage.count),
        Goal::Gem => say::goal_gem(stage.count),
        Goal::Quad => say::goal_quads(stage.count),
        Goal::Spin => say::goal_spins(stage.count),
        Goal::Combo => say::goal_combos(stage.count),
        Goal::BackToBack => say::goal_back_to_backs(stage.count),
        Goal::Floor => say::goal_floor(clock(u32::from(stage.count) * 1000, 0)),
        Goal::Dark => say::goal_dark(stage.count),
        Goal::Position => say::goal_fossil(),
        Goal::Rival => say::goal_rival(text::opponent(stage.count as u8)),
    }
}

/// The goal, with any limit on pieces.
pub fn terms(stage: &Stage) -> Text {
    let limit = (stage.pieces > 0).then(|| say::at_most_pieces(stage.pieces));
    Text::dotted([goal(stage)].into_iter().chain(limit))
}

/// What the words of a goal mean, or how to go about it.
pub fn tip(goal: Goal) -> Text {
    match goal {
        Goal::Lines => say::tip_lines(),
        Goal::Gem => say::tip_gem(),
        Goal::Pieces => say::tip_pieces(),
        Goal::Quad => say::tip_quad(),
        Goal::Spin => say::tip_spin(),
        Goal::Combo => say::tip_combo(),
        Goal::BackToBack => say::tip_back_to_back(),
        Goal::Floor => say::tip_floor(),
        Goal::Dark => say::tip_dark(),
        Goal::Position => say::tip_fossil(),
        Goal::Rival => say::tip_rival(),
    }
}

/// `42 pieces`, `1:10`, `12 lines`
pub fn measured(measure: Measure, value: u32) -> Text {
    match measure {
        Measure::Seconds => clock(value * 1000, 0),
        Measure::Pieces => say::pieces(value),
        Measure::Lines => say::lines(value),
    }
}

/// The marks for two stars and for three, each with whether it has been met.
pub fn show_stage_marks(page: &mut Page, stage: &Stage, stars: u8) {
    page.list("star-marks", (2..).zip(stage.marks), |row, (count, mark)| {
        row.data("label", "★".repeat(count.into()));
        row.text("value", measured(stage.goal.measure(), mark.into()));
        row.flag("met", stars >= count);
    });
}

/// From 0 for none to 3 for gold.
pub fn medal(score: u64, marks: [u64; 3]) -> u8 {
    marks.iter().filter(|&&mark| score >= mark).count() as u8
}

pub fn medal_name(medal: u8) -> Option<Text> {
    [say::bronze, say::silver, say::gold].get(usize::from(medal).checked_sub(1)?).map(|name| name())
}

/// A day's marks, each with whether a score has met it. Until they are known, their places are kept.
pub fn show_medal_marks(page: &mut Page, marks: Option<[u64; 3]>, score: Option<u64>) {
    page.list("medal-marks", 1..=3, |row, medal| {
        let mark = marks.map(|marks| marks[usize::from(medal) - 1]);
        row.data("medal", medal);
        row.text("label", medal_name(medal));
        row.text("value", mark.map_or(Text::verbatim("…"), Text::from));
        row.flag("met", mark.is_some() && score >= mark);
    });
}
