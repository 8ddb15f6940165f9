//! The stage that several screens share: a well, its previews, any rival, and the figures around them.

use crate::context::Context;
use crate::input::{Control, is_pad};
use crate::modes::{is_timed, measure, measure_text};
use crate::page::{Labelled, Page};
use crate::scene::{self, Appearance, Figure, Motion, Picture, Style};
use crate::session::{Session, Viewer};
use crate::text::{self, Text, clock, ratio, say};
use std::cmp::Ordering;
use tetro_bot::{Hint, Verdict};
use tetro_core::{Device, Game, Goal, Lock, Mode, Replay, Run, Scoring, Side, Spin};

/// A game on show.
pub struct Stage<'a> {
    pub source: Source<'a>,
    /// The one figure that the screen is about.
    pub headline: Option<Labelled>,
    pub hint: Option<&'a Hint>,
}

pub enum Source<'a> {
    Played(&'a Session),
    Watched(&'a Viewer),
    /// A position at rest, with what the coach says of a move in it.
    Judged {
        run: &'a Run,
        replay: &'a Replay,
        verdict: Option<&'a Verdict>,
    },
}

impl<'a> Stage<'a> {
    /// With no headline.
    pub fn new(source: Source<'a>) -> Self {
        Self { source, headline: None, hint: None }
    }

    /// Headed by its time or its score, as the mode is ranked.
    pub fn scored(source: Source<'a>) -> Self {
        let stage = Self::new(source);
        let headline = match is_timed(stage.mode()) {
            true => (say::label_time(), clock(stage.run().clock(), 1)),
            false => (say::label_score(), stage.run().player().stats().score.into()),
        };
        Self { headline: Some(headline), ..stage }
    }

    pub fn run(&self) -> &'a Run {
        match self.source {
            Source::Played(session) => session.run(),
            Source::Watched(viewer) => viewer.run(),
            Source::Judged { run, .. } => run,
        }
    }

    pub fn replay(&self) -> &'a Replay {
        match self.source {
            Source::Played(session) => session.replay(),
            Source::Watched(viewer) => viewer.replay(),
            Source::Judged { replay, .. } => replay,
        }
    }

    /// The run and its replay as they will be at page time `now`. It plays on in a copy.
    pub fn at(&self, now: u64) -> (Run, Replay) {
        match self.source {
            Source::Played(session) => {
                let mut session = session.clone();
                session.advance(now);
                (session.run().clone(), session.replay().clone())
            }
            Source::Watched(viewer) => {
                let mut viewer = viewer.clone();
                viewer.advance(now, scene::Liveliness::Still);
                (viewer.run().clone(), viewer.replay().clone())
            }
            Source::Judged { run, replay, .. } => (run.clone(), replay.clone()),
        }
    }

    pub fn well(&self, now: u64, appearance: &Appearance) -> Picture {
        let game = self.run().player();
        let mut picture = match self.source {
            Source::Played(Session { motion, .. }) | Source::Watched(Viewer { motion, .. }) => {
                scene::well(game, Side::Player, motion, now, appearance)
            }
            Source::Judged { verdict, .. } => scene::exhibit(game, verdict, appearance),
        };
        if let Some(hint) = self.hint {
            picture.figures.push(Figure::new(hint.best.placement, Style::Suggested));
            picture.blocks.extend(scene::later_pieces(&hint.perfect_clear, appearance));
        }
        picture
    }

    pub fn rivals_well(&self, now: u64, appearance: &Appearance) -> Option<Picture> {
        Some(scene::well(self.rival()?, Side::Opponent, self.motion()?, now, appearance))
    }

    /// The headline, any call-out, and how the rival is doing.
    pub fn show(&self, page: &mut Page, now: u64) {
        let (label, value) = self.headline.clone().unzip();
        page.text("headline-label", label);
        page.text("headline", value);
        self.show_callout(page, self.motion().and_then(|motion| motion.callout(now)));
        self.show_rival(page, now);
    }

    /// All that [`Stage::show`] does, with the game's live figures.
    pub fn show_with_figures(&self, page: &mut Page, now: u64) {
        self.show(page, now);
        page.figures("figures", figures(self.mode(), self.run()));
    }

    fn mode(&self) -> Mode {
        self.replay().setup().mode
    }

    fn motion(&self) -> Option<&'a Motion> {
        match self.source {
            Source::Played(Session { motion, .. }) | Source::Watched(Viewer { motion, .. }) => {
                Some(motion)
            }
            Source::Judged { .. } => None,
        }
    }

    /// A judged position is shown alone.
    fn rival(&self) -> Option<&'a Game> {
        match self.source {
            Source::Played(session) => session.opponent().game(session.run()),
            Source::Watched(viewer) => viewer.run().opponent(),
            Source::Judged { .. } => None,
        }
    }

    fn show_callout(&self, page: &mut Page, lock: Option<Lock>) {
        let clear = lock.map(|lock| lock.clear).unwrap_or_default();
        let fancy = self.run().player().rules().scoring == Scoring::Full;
        let kind = match clear.spin {
            _ if clear.perfect => Some(say::perfect_clear()),
            Spin::Full => Some(say::spin()),
            Spin::Mini => Some(say::mini_spin()),
            Spin::None => None,
        };
        let details = [
            (fancy && clear.back_to_back)
                .then(|| say::back_to_back(self.run().player().stats().back_to_back_chain)),
            (fancy && clear.combo > 0).then(|| say::combo(clear.combo)),
            lock.filter(|_| !is_timed(self.mode())).map(|lock| say::gained(lock.points)),
        ];
        page.flag("callout", lock.is_some());
        page.text("callout-kind", kind.filter(|_| fancy));
        page.text("callout-rows", text::clear(clear.rows));
        page.text("callout-details", Text::list(details.into_iter().flatten(), " · "));
    }

    fn show_rival(&self, page: &mut Page, now: u64) {
        let (mode, ours) = (self.mode(), measure(self.mode(), self.run().player()));
        let theirs = self.rival().map(|rival| measure(mode, rival));
        let standing = |theirs: u64| match ours.cmp(&theirs) {
            _ if mode == Mode::Versus => say::level(self.replay().setup().level),
            Ordering::Equal => say::even(),
            Ordering::Greater => say::ahead(measure_text(mode, ours - theirs)),
            Ordering::Less => say::behind(measure_text(mode, theirs - ours)),
        };
        page.text("rival", theirs.map(standing));
        page.flag("behind", mode != Mode::Versus && Some(ours) < theirs);

        let attack = self.motion().and_then(|motion| motion.attack(now));
        let (side, rows) = attack.filter(|_| mode == Mode::Versus).unzip();
        page.data("attacker", if side == Some(Side::Opponent) { "opponent" } else { "player" });
        page.text("attack", rows);
    }
}

pub fn pieces_a_second(run: &Run) -> Labelled {
    let placed = u64::from(run.player().stats().placed);
    (say::label_pieces_a_second(), ratio(placed * 1000, run.clock().max(1000).into()))
}

pub fn attack_a_minute(run: &Run) -> Labelled {
    let attack = u64::from(run.player().stats().attack);
    (
        say::label_attack_a_minute(),
        text::tenths(attack * 600_000 / u64::from(run.clock().max(1000))),
    )
}

pub fn keys_a_piece(run: &Run) -> Labelled {
    let is_touch = run.device() == Device::Touch;
    let label = if is_touch { say::label_moves_a_piece() } else { say::label_keys_a_piece() };
    (label, ratio(run.presses().into(), run.player().stats().placed.into()))
}

fn figures(mode: Mode, run: &Run) -> Vec<Labelled> {
    let (game, stats) = (run.player(), run.player().stats());
    let level = (say::label_level(), game.level().into());
    let lines = (say::label_lines(), stats.lines.into());
    let pieces = (say::label_pieces(), stats.placed.into());
    let time = (say::label_time(), clock(run.clock(), 0));
    let lines_left = |goal: u32| (say::label_lines_left(), goal.saturating_sub(stats.lines).into());
    match (mode, game.rules().goal) {
        _ if game.rules().imported => vec![lines, pieces, pieces_a_second(run)],
        (Mode::Marathon, Goal::Lines(goal)) => vec![level, lines_left(goal), time],
        (_, Goal::Lines(goal)) => vec![lines_left(goal), pieces_a_second(run), keys_a_piece(run)],
        (_, Goal::Garbage(goal)) => {
            let left = goal.saturating_sub(stats.garbage_lines);
            vec![(say::label_rows_left(), left.into()), pieces, pieces_a_second(run)]
        }
        (_, Goal::Time(limit)) => {
            let left = clock(limit + 999 - run.clock(), 0);
            vec![(say::label_time_left(), left), lines, pieces_a_second(run)]
        }
        (Mode::Versus, _) => {
            vec![
                attack_a_minute(run),
                (say::label_sent(), stats.attack.into()),
                pieces_a_second(run),
            ]
        }
        (Mode::Practice, _) => vec![lines, pieces],
        _ => vec![level, lines, time],
    }
}

/// The first `most` keys of these controls, or their buttons if a pad is in use.
pub fn show_key_help(
    page: &mut Page,
    controls: impl Iterator<Item = Control>,
    most: usize,
    context: &Context,
) {
    let Context { settings, held, device, .. } = context;
    page.list("key-help", controls, |row, control| {
        let keys = settings.bindings.keys_to_show(control);
        let keys = keys.filter(|key| is_pad(key) == (*device == Device::Gamepad));
        row.text("label", text::control(control));
        row.list("caps", keys.take(most), |cap, key| {
            cap.data("cap", settings.bindings.cap(key));
            // Either Shift sinks the one cap that stands for both.
            cap.flag(
                "down",
                held.contains(key) || (key == "ShiftLeft" && held.contains("ShiftRight")),
            );
        });
    });
}

/// The coach's card: a heading, and what is wrong with the move, if there is a verdict on one.
pub fn show_remark(page: &mut Page, heading: Text, verdict: Option<&Verdict>) {
    let error = verdict.filter(|verdict| verdict.grade.is_error());
    let spin = error.filter(|it| it.best_spin != Spin::None).map(|_| say::outline_is_a_spin());
    let way = error
        .filter(|it| !it.presses.is_empty())
        .map(|it| say::way_there(text::presses_in_full(&it.presses)));
    let finesse = verdict
        .filter(|_| error.is_none())
        .and_then(|it| it.finesse.as_ref())
        .map(text::finesse_in_full);
    page.text("remark", heading);
    page.data("grade", verdict.map_or("", |verdict| verdict.grade.name()));
    page.text("sentence", verdict.and_then(|verdict| verdict.sentence).map(text::reason));
    page.text("aside", Text::list([spin, way, finesse].into_iter().flatten(), " "));
}

/// `Mistake`, or `Mistake, likely a misdrop`.
pub fn grade_of(verdict: &Verdict) -> Text {
    let grade = text::grade(verdict.grade);
    if verdict.misdrop { say::misdrop(grade) } else { grade }
}
