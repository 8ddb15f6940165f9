//! What a review adds up to: in a few sentences, and as a graph.

use super::english as say;
use crate::page::{Page, chart};
use crate::text::{self, Text};
use tetro_bot::Aim;
use tetro_coach::{Grade, PayOff, Review, Stacking, Verdict};

const GRAPH_POINTS: usize = 200;

pub fn show(page: &mut Page, review: &Review, index: usize) {
    let is_judged = !review.verdicts().is_empty();
    page.text("accuracy", is_judged.then(|| say::percent(review.accuracy())));
    page.text("went-well", is_judged.then(|| went_well(review)));
    let habit = review.habits().first().copied();
    page.text(
        "habit",
        habit.map(|(habit, count, _)| say::habit_in_game(count, text::habit(habit))),
    );
    page.text("habit-advice", habit.map(|(habit, ..)| text::habit_advice(habit)));
    let extra = review.finesse().extra();
    page.text("faults", (extra > 0).then(|| say::extra_keys(extra)));
    show_graph(page, review, index);
}

/// The list is empty if nothing went well. The count of sound pieces is praise only from a third of them up.
fn went_well(review: &Review) -> Text {
    let sound = review.verdicts().iter().filter(|verdict| !verdict.grade.is_error()).count();
    let opener = review.opener().map(|opener| say::opened_with(Text::verbatim(opener)));
    let aim = Aim::of(review.replay().setup().mode);
    let is_idle_spin = |it: &PayOff| matches!(it, PayOff::Spin { .. }) && !it.counts_for(aim);
    let spins = review.opener().filter(|opener| opener.pay_offs().iter().any(is_idle_spin));
    let spins = spins.map(|_| say::spins_earn_nothing());
    let stacking = review.stacking().map(|stacking| match stacking {
        Stacking::Well { column } => say::kept_well(column + 1, Text::verbatim(stacking)),
        Stacking::FourWide { .. } => say::kept_four_wide(),
    });
    let finest =
        review.highlights().first().map(|&(index, it)| say::finest(text::pay_off(it), index + 1));
    let total = review.verdicts().len();
    let sound = (3 * sound >= total).then(|| say::sound_pieces(total, sound));
    Text::list(
        [sound, opener, spins, stacking, finest].into_iter().flatten(),
        say::between_sentences(),
    )
}

fn show_graph(page: &mut Page, review: &Review, index: usize) {
    let last = review.total().saturating_sub(1);
    let size = (last as u64, 100);
    let verdicts = (0..).zip(review.verdicts());
    let point = |(index, verdict): (u64, &Verdict)| {
        (index, u64::from(review.rival(index as usize).map_or(verdict.standing, |it| it.chance)))
    };
    let is_match = review.rival(0).is_some();
    let labels = if is_match {
        [say::chance_of_winning(), say::percent(100_u8), say::percent(0_u8)]
    } else {
        [say::the_board(), say::graph_top(), say::graph_bottom()]
    };
    ["graph-name", "graph-top", "graph-bottom"]
        .into_iter()
        .zip(labels)
        .for_each(|(name, it)| page.text(name, it));
    let line: Vec<_> = verdicts.clone().step_by(1 + last / GRAPH_POINTS).map(point).collect();
    page.data("graph", chart::line(&line, size));
    let errors = [
        (Grade::Inaccuracy, say::inaccuracies as fn(usize) -> Text),
        (Grade::Mistake, say::mistakes),
        (Grade::Blunder, say::blunders),
    ];
    let counts = errors.map(|(grade, counted)| {
        let dots: Vec<_> =
            verdicts.clone().filter(|(_, it)| it.grade == grade).map(point).collect();
        page.data(grade.name(), chart::dots(&dots, size));
        (grade, counted(dots.len()))
    });
    page.list("errors", counts, |row, (grade, count)| {
        row.data("grade", grade.name());
        row.text("label", count);
    });
    page.text("last-piece", say::piece_number(last + 1));
    page.number("piece", index as u32, 0..=last as u32);
}
