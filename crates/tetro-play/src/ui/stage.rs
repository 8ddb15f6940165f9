//! The stage that several screens share: a well, its previews, any rival, and the figures around them.

use super::figures::figures;
use crate::context::Context;
use crate::modes::{self, measure, measure_text};
use crate::page::{Labelled, Page};
use crate::scene::{self, Figure, Motion, Picture, Stratum, Style};
use crate::session::{Session, Viewer};
use crate::text::{self, Text, say};
use std::cmp::Ordering;
use tetro_coach::{Hint, Verdict};
use tetro_core::{Chain, Game, Lock, Mode, Piece, Replay, Run, Seat, Setup, Spin};
use tetro_store::{Against, Category, is_timed};

/// A game on show.
pub struct Stage<'a> {
    pub source: Source<'a>,
    /// The one figure that the screen is about.
    pub headline: Option<Labelled>,
    pub hint: Option<&'a Hint>,
    /// Where the pieces run out, those that the player really has.
    pub supply: Option<Supply>,
    /// A rival who plays elsewhere.
    pub friend: Option<&'a Game>,
    /// What to call the rival, if the replay does not tell.
    pub rivals_name: Option<Text>,
}

/// The held piece and the previews.
#[derive(Clone)]
#[allow(missing_docs)]
pub struct Supply {
    pub hold: Option<Piece>,
    pub next: Vec<Piece>,
}

impl Supply {
    /// A game's own.
    pub fn of(game: &Game) -> Self {
        Self { hold: game.hold(), next: game.previews().into() }
    }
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
    /// A stage with no headline.
    pub fn new(source: Source<'a>) -> Self {
        Self { source, headline: None, hint: None, supply: None, friend: None, rivals_name: None }
    }

    /// Headed by the figure that its mode is about.
    pub fn scored(source: Source<'a>) -> Self {
        let stage = Self::new(source);
        Self { headline: figures(stage.replay().setup(), stage.run()).into_iter().next(), ..stage }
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

    pub fn supply(&self) -> Supply {
        self.supply.clone().unwrap_or_else(|| Supply::of(self.run().player()))
    }

    pub fn stratum(&self, context: &Context) -> Stratum {
        modes::stratum(self.replay().setup(), self.run().player())
            .unwrap_or_else(|| context.scenery())
    }

    pub fn well(&self, context: &Context) -> Picture {
        let (game, now, appearance) = (self.run().player(), context.now, &context.appearance());
        let mut picture = match self.source {
            Source::Played(Session { motion, .. }) | Source::Watched(Viewer { motion, .. }) => {
                scene::well(game, Seat::PLAYER, motion, now, appearance)
            }
            Source::Judged { verdict, .. } => scene::exhibit(game, verdict, appearance),
        };
        if let Source::Played(Session { motion, .. }) = self.source
            && game.rules().is_dark
            && game.ending().is_none()
        {
            motion.lights.darken(&mut picture, now, self.stratum(context).back());
        }
        if let Some((moment, t)) = self.motion().and_then(|motion| motion.moment(now)) {
            let ((word, size), height) =
                (moment.word(), game.position().board.height().clamp(4, 11));
            picture.blocks.extend(scene::word(&context.words(&word), size, height as f32 + 2.5, t));
        }
        if self.motion().is_some() {
            scene::keep_clear(&mut picture);
        }
        let Setup { challenge, start, .. } = self.replay().setup();
        if challenge.is_some() && start.stack.rows().is_empty() {
            picture.blocks.extend(scene::gem(game));
        }
        if let Some(hint) = self.hint {
            picture.figures.push(Figure::new(hint.best.placement, Style::Suggested));
            picture.blocks.extend(scene::later_pieces(&hint.perfect_clear, appearance));
        }
        if let Some((text, t, ripples)) = self.banner(context)
            && scene::has_block_letters(&text)
        {
            picture.blocks.extend(scene::banner(&text, t, ripples, appearance.liveliness));
        }
        picture
    }

    pub fn well_of(&self, seat: Seat, context: &Context) -> Option<Picture> {
        let (game, motion) = (self.game_of(seat)?, self.motion()?);
        Some(scene::well(game, seat, motion, context.now, &context.appearance()))
    }

    /// The game in another seat than the player's. A judged position is shown alone.
    pub fn game_of(&self, seat: Seat) -> Option<&'a Game> {
        match self.source {
            Source::Played(session) if seat == Seat::OPPONENT => {
                self.friend.or(session.opponent().game(session.run()))
            }
            Source::Watched(viewer) => viewer.run().games().get(seat.index()),
            _ => None,
        }
    }

    /// The headline, any call-out, and how the rival is doing.
    pub fn show(&self, page: &mut Page, context: &Context) {
        let ((label, value), now) = (self.headline.clone().unzip(), context.now);
        let banner = self.banner(context).map(|(text, ..)| text);
        page.data("banner", banner.filter(|it| !scene::has_block_letters(it)).unwrap_or_default());
        page.data("stratum", self.stratum(context).name());
        let moment = self.motion().and_then(|motion| motion.moment(now));
        page.data("moment", moment.map_or("", |(moment, _)| moment.into()));
        page.text("headline-label", label);
        page.text("headline", value);
        self.show_callout(page, self.motion().and_then(|motion| motion.callout(now)));
        self.show_chain(page);
        self.show_rival(page, now);
    }

    /// All that [`Stage::show`] does, with the game's live figures.
    pub fn show_with_figures(&self, page: &mut Page, context: &Context) {
        self.show(page, context);
        page.figures("figures", figures(self.replay().setup(), self.run()).split_off(1));
    }

    fn banner(&self, context: &Context) -> Option<(String, f32, bool)> {
        let (text, t, ripples) = self.motion()?.words(context.now)?;
        Some((context.words(text), t, ripples))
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

    /// The chain is worth a line of its own where it feeds attacks.
    fn show_chain(&self, page: &mut Page) {
        let game = self.run().player();
        let (rules, links) = (&game.rules().set, u32::from(game.position().chain));
        let matters =
            rules.chain != Chain::Off && (self.mode() == Mode::Versus || rules.counts_links());
        page.text("chain", (matters && links > 1).then(|| say::back_to_back(links - 1)));
        page.text("surge", (game.surge() > 0).then(|| say::surge(game.surge())));
        page.flag("no-hold", !rules.hold);
    }

    fn show_callout(&self, page: &mut Page, lock: Option<Lock>) {
        let clear = lock.map(|lock| lock.clear).unwrap_or_default();
        let game = self.run().player();
        let fancy = game.rules().scoring.has_bonuses();
        let piece = || Text::verbatim(lock.map_or(Piece::T, |lock| lock.placement.piece));
        let kind = match clear.spin {
            _ if clear.perfect => Some(say::perfect_clear()),
            Spin::Full => Some(say::piece_spin(piece())),
            Spin::Mini => Some(say::mini_spin(piece())),
            Spin::None => None,
        };
        let is_scored = !is_timed(self.mode())
            && self.mode() != Mode::Zen
            && self.replay().setup().challenge.is_none();
        let details = [
            (fancy && clear.back_to_back).then(|| say::back_to_back(clear.chain - 1)),
            lock.filter(|it| it.attack.surge > 0).map(|it| say::surge(it.attack.surge)),
            (fancy && clear.combo > 0).then(|| say::combo(clear.combo)),
            lock.filter(|_| is_scored && game.own_score().is_some())
                .map(|lock| say::gained(lock.points)),
        ];
        let is_grand = clear.perfect || clear.rows == 4 || (fancy && clear.is_difficult());
        page.data("callout", lock.map_or("", |_| if is_grand { "grand" } else { "plain" }));
        page.text("callout-kind", kind.filter(|_| fancy));
        page.text("callout-rows", text::clear(clear.rows));
        page.text("callout-details", Text::dotted(details.into_iter().flatten()));
    }

    /// The level of the computer, if that is the rival.
    fn computer(&self) -> Option<u8> {
        let setup = self.replay().setup();
        match Category::of(setup).against() {
            Against::Computer { level } if setup.seats.is_none() => Some(level),
            _ => None,
        }
    }

    fn rivals_name(&self) -> Text {
        let is_friend = Category::of(self.replay().setup()).against() == Against::Friend;
        let name = self.rivals_name.clone().or(self.computer().map(text::opponent));
        name.unwrap_or_else(if is_friend { say::friend } else { say::opponent })
    }

    fn show_rival(&self, page: &mut Page, now: u64) {
        let (mode, ours) = (self.mode(), measure(self.mode(), self.run().player()));
        // These are won by lasting, so no figure says who is ahead.
        let is_match = matches!(mode, Mode::Versus | Mode::Practice | Mode::Survival);
        let theirs = self.game_of(Seat::OPPONENT).map(|rival| measure(mode, rival));
        let standing = |theirs: u64| match ours.cmp(&theirs) {
            _ if is_match => self.rivals_name(),
            Ordering::Equal => say::even(),
            Ordering::Greater => say::ahead(measure_text(mode, ours - theirs)),
            Ordering::Less => say::behind(measure_text(mode, theirs - ours)),
        };
        page.text("rival", theirs.map(standing));
        page.data(
            "face",
            self.computer().map(|level| format!("#face-{level}")).unwrap_or_default(),
        );
        page.flag("behind", !is_match && Some(ours) < theirs);

        let attack = self.motion().and_then(|motion| motion.attack(now));
        let (seat, rows) = attack.filter(|_| is_match && theirs.is_some()).unzip();
        page.data("attacker", if seat > Some(Seat::PLAYER) { "opponent" } else { "player" });
        page.text("attack", rows);
    }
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
    page.flag("marked", error.is_some_and(|it| !it.marked.is_empty()));
    page.text("sentence", verdict.and_then(|verdict| verdict.sentence).map(text::reason));
    page.text(
        "aside",
        Text::list([spin, way, finesse].into_iter().flatten(), say::between_sentences()),
    );
}

/// `Mistake`, or `Mistake, likely a slip`.
pub fn grade_of(verdict: &Verdict) -> Text {
    let grade = text::grade(verdict.grade);
    if verdict.misdrop { say::misdrop(grade) } else { grade }
}
