//! The coach's words: in a review, after a retry, and as advice in Practice.

use super::Page;
use crate::app::{App, Table};
use crate::chart;
use crate::prelude::*;
use crate::screen::Screen;
use crate::study::Study;
use crate::text::{capitalised, counted, grouped, joined};
use tetro_bot::{Fault, Grade, Press, Verdict};
use tetro_core::{Action, Turn};

pub const RETRY_TASK: &str = "Find a good place for this piece";
const GRAPH_POINTS: usize = 200;

pub fn fill(page: &mut Page, app: &App) -> Option<()> {
    page.text("coach", app.screen.name());
    if app.screen == Screen::Review {
        review(page, app.study.as_ref()?);
        return Some(());
    }
    let attempt = app.attempt.as_ref()?;
    page.text("title", "Try it again");
    page.flag("from-mistakes", attempt.mistake.is_some());
    match attempt.verdict() {
        Some(verdict) if verdict.grade.is_error() => remark(page, "", verdict),
        Some(verdict) => {
            page.text(
                "remark",
                if verdict.grade == Grade::Best {
                    "Solved: the best move"
                } else {
                    "Solved: a good move"
                },
            );
            page.text("grade", "best");
        }
        None if app.screen == Screen::Verdict => page.text("remark", "Thinking…"),
        None => {
            page.text("remark", RETRY_TASK);
            page.text("sentence", "There is no hurry, and you may hold.");
        }
    }
    Some(())
}

/// A hint, or what the drill has to say.
pub fn advice(table: &Table) -> String {
    match (&table.hint, &table.fault) {
        (Some(hint), _) => capitalised(&sequence(hint.presses())),
        (None, Some(fault)) => finesse(fault),
        (None, None) => String::new(),
    }
}

pub fn accuracy(study: &Study) -> String {
    if study.review.verdicts().is_empty() {
        String::new()
    } else {
        grouped(study.review.accuracy().into()) + "%"
    }
}

fn review(page: &mut Page, study: &Study) {
    let (review, verdicts) = (&study.review, study.review.verdicts());
    let graded = |grade| points(verdicts, &|_, verdict| verdict.grade == grade);
    let count = |grade| grouped(graded(grade).len() as u64);
    page.figures(
        "figures",
        &[
            ("Inaccurate", count(Grade::Inaccuracy)),
            ("Mistakes", count(Grade::Mistake)),
            ("Blunders", count(Grade::Blunder)),
        ],
    );
    page.flag("working", study.is_working());
    page.number("reviewed", verdicts.len() as u32, 0, review.total().max(1) as u32);

    let last = review.total().saturating_sub(1);
    let size = (last as u64, 100);
    let sampled = points(verdicts, &|index, _| index % (1 + last / GRAPH_POINTS) == 0);
    page.text("graph", chart::line(&sampled, size));
    for &grade in &[Grade::Inaccuracy, Grade::Mistake, Grade::Blunder] {
        page.text(grade.name(), chart::dots(&graded(grade), size));
    }
    page.number("piece", study.index as u32, 0, last as u32);

    let moment = |index: usize| {
        let mut row =
            Page::of(&[("label", &format!("#{}", index + 1)), ("seek", &format!("seek {index}"))]);
        row.state("shown", index == study.index);
        row
    };
    page.list("worst", review.worst().iter().copied().map(moment).into_vec());
    page.state("following", study.follow_up);
    if review.finesse().extra() > 0 {
        page.text("faults", format!("Finesse +{}", review.finesse().extra()));
    }
    match study.verdict() {
        Some(verdict) => remark(page, &format!("Piece {} · ", study.index + 1), verdict),
        None => page
            .text("remark", if study.is_working() { "Thinking…" } else { "No pieces to review" }),
    }
}

/// Where the wanted pieces lie on the graph.
fn points(verdicts: &[Verdict], wanted: &dyn Fn(usize, &Verdict) -> bool) -> Vec<(u64, u64)> {
    let chosen = verdicts.iter().enumerate().filter(|&(index, verdict)| wanted(index, verdict));
    chosen.map(|(index, verdict)| (index as u64, verdict.standing.into())).into_vec()
}

fn remark(page: &mut Page, prefix: &str, verdict: &Verdict) {
    let misdrop = if verdict.misdrop { ", likely a misdrop" } else { "" };
    page.text("remark", format!("{prefix}{}{misdrop}", capitalised(verdict.grade.name())));
    page.text("grade", verdict.grade.name());
    if let Some(sentence) = &verdict.sentence {
        page.text("sentence", sentence.to_string());
    }
    let outline = match (verdict.grade.is_error(), verdict.best.hold, &verdict.finesse) {
        (true, true, _) => "The outline needs a hold. ",
        (true, false, None) => "The outline is a better place.",
        _ => "",
    };
    page.text(
        "aside",
        [outline, &verdict.finesse.as_ref().map(finesse).unwrap_or_default()].concat(),
    );
}

fn finesse(Fault { pressed, shortest }: &Fault) -> String {
    let shorter = if shortest.is_empty() { "just drop".into() } else { sequence(shortest) };
    format!("{} used. Shorter: {shorter}.", counted((*pressed).into(), "key"))
}

fn sequence(presses: &[Press]) -> String {
    let words = |press: &Press| match press {
        Press::Tap(Action::Left) => "left",
        Press::Tap(Action::Right) => "right",
        Press::Tap(Action::Turn(Turn::Clockwise)) => "turn",
        Press::Tap(Action::Turn(_)) => "turn back",
        Press::Tap(Action::Hold) => "hold",
        Press::Tap(_) => "drop",
        Press::HoldLeft => "far left",
        Press::HoldRight => "far right",
        Press::HoldDown => "lower",
    };
    joined(presses.iter().map(words), ", ")
}
