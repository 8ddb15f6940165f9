//! Everything around a well: live figures, call-outs, key help, and the replay's and lesson's bars.

use super::{Page, coach};
use crate::app::{App, can_race};
use crate::input::{Control, is_pad};
use crate::lesson::TASKS;
use crate::modes::{Category, is_raced, measure, measure_text};
use crate::prelude::*;
use crate::screen::Screen;
use crate::settings::Setting;
use crate::text::{clock, grouped, joined, ratio};
use tetro_core::{Device, Goal, Lock, Mode, Run, Scoring, Side, Spin};

static CLEARS: [&str; 5] = ["", "Single", "Double", "Triple", "Quad"];

type Figure = (&'static str, String);

pub fn fill(page: &mut Page, app: &App) -> Option<()> {
    let (run, setup) = (app.run()?, app.replay()?.setup());
    let (mode, game) = (setup.mode, run.player());
    let (label, value) = headline(app);
    page.text("title", Category::of(setup).title());
    page.text("headline-label", label);
    page.text("headline", value);
    let motion = app.motion()?;
    if !app.screen.has_sandbox() {
        page.figures("figures", &figures(mode, run));
    }
    page.flag("can-race", can_race(mode));
    if let Some(lock) = motion.callout(app.now) {
        callout(page, lock, game.rules().scoring, is_raced(mode));
    }
    if let Some(rival) = app.rival() {
        let (ours, theirs) = (measure(mode, game), measure(mode, rival));
        let lead = measure_text(mode, ours.abs_diff(theirs));
        page.text(
            "rival",
            match ours.cmp(&theirs) {
                _ if mode == Mode::Versus => format!("Level {}", u32::from(setup.level)),
                core::cmp::Ordering::Equal => "Even".into(),
                core::cmp::Ordering::Greater => lead + " ahead",
                core::cmp::Ordering::Less => lead + " behind",
            },
        );
        page.flag("behind", mode != Mode::Versus && ours < theirs);
    }
    if let Some((side, rows)) = motion.attack(app.now).filter(|_| mode == Mode::Versus) {
        page.text("attacker", if side == Side::Player { "player" } else { "opponent" });
        page.text("attack", grouped(rows.into()));
    }
    match app.screen {
        Screen::Replay => transport(page, app),
        Screen::Lesson => lesson(page, app),
        Screen::Retry => {
            // The buttons take the place of the coach's card.
            if app.settings.is_on(Setting::Buttons) {
                page.flag("show-buttons", true);
                page.text("advice", coach::RETRY_TASK);
            }
            Some(())
        }
        _ => {
            page.flag("show-buttons", app.settings.is_on(Setting::Buttons));
            page.text("advice", coach::advice(app.table.as_ref()?));
            page.flag("practising", mode == Mode::Practice);
            page.flag("stuck", mode == Mode::Practice && game.ending().is_some());
            page.state("no-undo", !run.can_undo());
            page.state("no-redo", !run.can_redo());
            key_help(page, app, mode == Mode::Practice);
            Some(())
        }
    }
}

/// The one figure that the mode is about.
pub fn headline(app: &App) -> Figure {
    match (&app.study, app.mode().zip(app.run())) {
        (Some(study), _) if app.screen == Screen::Review => ("Accuracy", coach::accuracy(study)),
        (_, Some((mode, run))) if is_raced(mode) => ("Time", clock(run.clock().into(), 1)),
        (_, Some((_, run))) if !app.screen.has_sandbox() => {
            ("Score", grouped(run.player().stats().score))
        }
        _ => ("", String::new()),
    }
}

pub fn pieces_a_second(run: &Run) -> Figure {
    ("Pieces/s", ratio(u64::from(run.player().stats().placed) * 1000, run.clock().max(1000).into()))
}

pub fn keys_a_piece(run: &Run) -> Figure {
    let label = if run.device() == Device::Touch { "Moves/piece" } else { "Keys/piece" };
    (label, ratio(run.presses().into(), run.player().stats().placed.into()))
}

pub fn key_help(page: &mut Page, app: &App, with_practice: bool) {
    let bindings = &app.settings.bindings;
    let row = |control: Control| {
        let is_down = |key| app.held.iter().any(|(held, _)| held == key);
        let cap = |key| {
            let mut cap = Page::of(&[("cap", bindings.cap(key))]);
            // Either Shift sinks the one cap that stands for both.
            cap.flag("down", is_down(key) || (key == "ShiftLeft" && is_down("ShiftRight")));
            cap
        };
        let keys =
            bindings.keys(control).filter(|key| is_pad(key) == (app.device == Device::Gamepad));
        let mut row = Page::of(&[("label", control.label())]);
        row.list("caps", keys.take(2).map(cap).into_vec());
        row
    };
    let for_practice =
        |control: &Control| matches!(control, Control::Undo | Control::Redo | Control::Hint);
    page.list(
        "key-help",
        Control::all()
            .filter(|control| with_practice || !for_practice(control))
            .map(row)
            .into_vec(),
    );
}

fn figures(mode: Mode, run: &Run) -> Vec<Figure> {
    let (game, stats) = (run.player(), run.player().stats());
    let count = |label, count: u32| (label, grouped(count.into()));
    let (lines, time) = (count("Lines", stats.lines), ("Time", clock(run.clock().into(), 0)));
    let level = count("Level", game.level());
    match (mode, game.rules().goal) {
        (Mode::Marathon, Goal::Lines(goal)) => {
            vec![level, count("Lines left", goal.saturating_sub(stats.lines)), time]
        }
        (_, Goal::Lines(goal)) => vec![
            count("Lines left", goal.saturating_sub(stats.lines)),
            pieces_a_second(run),
            keys_a_piece(run),
        ],
        (_, Goal::Garbage(goal)) => vec![
            count("Rows left", goal.saturating_sub(stats.garbage_lines)),
            count("Pieces", stats.placed),
            pieces_a_second(run),
        ],
        (_, Goal::Time(limit)) => vec![
            ("Time left", clock((limit + 999 - run.clock()).into(), 0)),
            lines,
            pieces_a_second(run),
        ],
        (Mode::Versus, _) => vec![count("Sent", stats.attack), lines, pieces_a_second(run)],
        (Mode::Practice, _) => vec![lines, count("Pieces", stats.placed)],
        _ => vec![level, lines, time],
    }
}

fn callout(page: &mut Page, Lock { clear, points, .. }: Lock, scoring: Scoring, raced: bool) {
    let fancy = scoring == Scoring::Full;
    page.text(
        "callout-kind",
        match clear.spin {
            _ if !fancy => "",
            _ if clear.perfect => "Perfect clear",
            Spin::Full => "T-spin",
            Spin::Mini => "T-spin mini",
            Spin::None => "",
        },
    );
    page.text("callout-rows", CLEARS[usize::from(clear.rows)]);
    let mut details = Vec::new();
    if fancy && clear.back_to_back {
        details.push("back-to-back".into());
    }
    if fancy && clear.combo > 0 {
        details.push(format!("combo {}", grouped(clear.combo.into())));
    }
    if !raced {
        details.push(format!("+{}", grouped(points)));
    }
    page.text("callout-details", joined(&details, " · "));
    page.flag("callout", true);
}

fn transport(page: &mut Page, app: &App) -> Option<()> {
    let viewer = app.viewer.as_ref()?;
    let (time, length) = (viewer.time(), viewer.timeline.length());
    page.number("scrub", time, 0, length);
    page.text("position", format!("{} / {}", clock(time.into(), 0), clock(length.into(), 0)));
    page.text("run", if viewer.is_playing() { "Pause" } else { "Play" });
    page.text("speed", viewer.speed_label());
    Some(())
}

fn lesson(page: &mut Page, app: &App) -> Option<()> {
    let lesson = app.lesson.as_ref()?;
    match lesson.task() {
        Some(task) => {
            page.text("task", task.name);
            page.text("task-words", task.words);
            page.text(
                "task-step",
                format!("{} of {} · anywhere on the screen", lesson.done + 1, TASKS.len()),
            );
            page.text("lesson-exit", "Skip");
        }
        None => {
            page.text("task-words", "That is all five");
            page.text("task-step", "Fill a row to clear it");
            page.text("lesson-exit", if lesson.then.is_some() { "Play" } else { "Done" });
        }
    }
    Some(())
}
