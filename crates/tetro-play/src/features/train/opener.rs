//! Building one opener, bag after bag: with outlines to learn it, and without them as a drill.

use super::english as say;
use super::exercise::{Command, Exercise, Guidance, command_of};
use super::words;
use crate::context::Context;
use crate::page::Page;
use crate::platform::Cue;
use crate::scene::{self, Figure, Picture, Slot, Style};
use crate::session::Session;
use crate::text::Text;
use crate::thinking::{Answer, CourseRequest, Job};
use crate::ui::{Activity, KeyPress, Next, Screen, Source, Stage, place};
use tetro_bot::Move;
use tetro_coach::{Course, Opener, Outline};
use tetro_core::{Action, Event, Mode, Replay, Setup, Spin};
use tetro_store::{Fields, Reply, Tally, Training};

/// How long a finished opener stays in view.
const PAUSE_MS: u64 = 1600;

pub struct OpenerScreen {
    /// What the next or the present pieces were asked for with.
    request: CourseRequest,
    is_drill: bool,
    is_mirrored: bool,
    training: Option<Training>,
    /// `None` until pieces have been found.
    build: Option<Build>,
    /// What had been played of those pieces before a reload.
    earlier: Option<Replay>,
}

struct Build {
    course: Course,
    exercise: Exercise,
    next_step: Option<Move>,
    outlines: Vec<Outline>,
    guidance: Guidance,
    /// Why the last piece was given back.
    refusal: Option<Text>,
    /// The player has asked where this piece goes.
    is_hinted: bool,
    /// The plan has been on show, so building it proves nothing of the player's memory.
    has_seen_plan: bool,
    /// When the next bag comes.
    next_at: Option<u64>,
}

impl Build {
    fn new(course: Course, earlier: Option<Replay>, context: &Context) -> Self {
        let mut exercise = Exercise::new(Setup::new(Mode::Practice, course.seed()), context);
        if let Some(replay) = earlier {
            exercise.take_up(replay, context);
        }
        let (outlines, guidance) = Default::default();
        let mut build = Self {
            course,
            exercise,
            next_step: None,
            outlines,
            guidance,
            refusal: None,
            is_hinted: false,
            has_seen_plan: false,
            next_at: None,
        };
        build.look_ahead(context);
        build
    }

    /// Works out what is left, and gives back a piece or a hold that leads nowhere.
    fn look_ahead(&mut self, context: &Context) {
        let (played, has_held) = (&self.exercise.played, !self.exercise.session.game().can_hold());
        let advice = self.course.advice(played, has_held);
        let Some(advice) = advice.filter(|_| self.exercise.session.game().ending().is_none())
        else {
            self.refusal = Some(match (has_held, self.course.is_in_shape(played)) {
                (true, _) => say::wrong_hold(),
                (false, true) => say::wrong_order(),
                (false, false) => say::wrong_place(),
            });
            self.exercise.undo(context);
            return self.look_ahead(context);
        };
        (self.next_step, self.outlines) = (advice.line.first().copied(), advice.outlines);
    }

    fn guide(&mut self, is_drill: bool, context: &Context) {
        self.has_seen_plan |= !is_drill;
        // A place that a drop does not reach needs its inputs.
        let needs_tuck =
            |step| self.exercise.path(step).is_some_and(|path| path.contains(&Action::Down));
        self.guidance = match self.next_step.filter(|_| !is_drill || self.is_hinted) {
            Some(step) if self.is_hinted || step.spin != Spin::None || needs_tuck(step) => {
                Guidance::inputs(step, &self.exercise, context.device)
            }
            Some(step) => Guidance::place(step, &self.exercise),
            None => Guidance::default(),
        };
    }
}

impl OpenerScreen {
    pub fn new(opener: Opener, is_drill: bool, seed: Option<u64>, context: &mut Context) -> Self {
        context.storage.load_training();
        // A bag that was shown may fit only the mirror image.
        let mirrored = (!is_drill && seed.is_none()).then_some(false);
        let request = CourseRequest { opener, mirrored, seed: seed.unwrap_or(context.new_seed()) };
        Self { request, is_drill, is_mirrored: false, training: None, build: None, earlier: None }
    }

    pub fn restore(place: &Fields, context: &mut Context) -> Option<Self> {
        let opener = Opener::from_name(place.get("opener")?)?;
        let mut screen = Self::new(opener, place.parsed("drill")?, place.parsed("seed"), context);
        (screen.request.mirrored, screen.is_mirrored) =
            (place.parsed("way-round"), place.parsed("mirrored")?);
        screen.earlier = place.parsed("played");
        Some(screen)
    }

    /// A drill takes either way round, unless the mirror image has been asked for.
    fn next_bag(&mut self, context: &Context) {
        self.request.mirrored = (self.is_mirrored || !self.is_drill).then_some(self.is_mirrored);
        (self.request.seed, self.build) = (context.new_seed(), None);
    }

    fn built(&self) -> u32 {
        self.training.as_ref().map_or(0, |it| it.count(Tally::Built(self.request.opener)))
    }

    fn finish(&mut self, context: &mut Context) {
        context.sound(Cue::Win);
        let count = self.built().saturating_add(1);
        let is_from_memory = self.build.as_ref().is_some_and(|build| !build.has_seen_plan);
        if let Some(training) = self.training.as_mut().filter(|_| is_from_memory) {
            training.raise(Tally::Built(self.request.opener), count, &mut context.storage);
        }
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        match (command, self.build.as_mut().filter(|build| build.next_at.is_none())) {
            (Command::Skip | Command::Again, _) => self.next_bag(context),
            (Command::Mirror, _) => {
                self.is_mirrored = !self.is_mirrored;
                self.next_bag(context);
            }
            (Command::Outlines | Command::Solution, _) => self.is_drill = !self.is_drill,
            (Command::Hint, Some(build)) => build.is_hinted = true,
            (Command::Undo, Some(build)) => {
                build.exercise.undo(context);
                build.refusal = None;
                build.look_ahead(context);
            }
            // What is built with the engine's help is not built from memory. The app then opens the board.
            (Command::Analyse, Some(build)) => {
                build.has_seen_plan = true;
                return None;
            }
            (Command::Hint | Command::Undo, None) => {}
            _ => return None,
        }
        if let Some(build) = &mut self.build {
            build.guide(self.is_drill, context);
        }
        Some(Next::Stay)
    }
}

impl Screen for OpenerScreen {
    fn name(&self) -> &'static str {
        "opener"
    }

    fn show(&self, page: &mut Page, context: &Context) {
        let (opener, build) = (self.request.opener, self.build.as_ref());
        page.data("title", opener);
        page.data("exercise", "opener");
        page.flag("show-buttons", context.settings.buttons);
        page.flag("can-undo", true);
        page.flag("is-opener", true);
        page.flag("can-analyse", self.build.is_some());
        page.text("outlines", if self.is_drill { say::show_plan() } else { say::hide_plan() });
        page.state("mirrored", self.is_mirrored);
        page.text("skip", say::new_bag());
        let (Some(build), Some(stage)) = (build, self.stage()) else {
            return page.text("goal", context.waiting(say::loading()));
        };
        let label = if self.is_drill { say::label_drill() } else { say::label_lesson() };
        Stage { headline: Some((label, Text::verbatim(opener))), ..stage }.show(page, context);
        page.figures(
            "figures",
            Vec::from_iter(self.is_drill.then(|| (say::label_built(), self.built().into()))),
        );
        let (heading, grade) = match (&build.refusal, build.next_at) {
            (_, Some(_)) => (say::opener_built(), "best"),
            (Some(refusal), _) => (refusal.clone(), "mistake"),
            _ => (words::pay_offs(opener), ""),
        };
        page.text("goal", heading);
        page.data("grade", grade);
        page.text(
            "note",
            (self.is_drill && !build.is_hinted && build.next_at.is_none()).then(say::from_memory),
        );
        build.guidance.show(page);
    }

    fn command(&mut self, words: &str, context: &mut Context) -> Option<Next> {
        self.obey(words.parse().ok()?, context)
    }

    fn key(&mut self, key: &KeyPress, context: &mut Context) -> Option<Next> {
        let is_mirror = matches!(key.code, "KeyF" | "Pad10") && key.control.is_none();
        self.obey(command_of(key).or(is_mirror.then_some(Command::Mirror))?, context)
    }

    fn update(&mut self, context: &mut Context) {
        let Some(build) = &mut self.build else { return };
        let events = build.exercise.update(context);
        if build.next_at.is_some_and(|at| at <= context.now) {
            return self.next_bag(context);
        }
        if events.iter().any(|event| matches!(event, Event::Locked(_) | Event::Held)) {
            build.is_hinted &= !events.iter().any(|event| matches!(event, Event::Locked(_)));
            build.refusal = None;
            build.look_ahead(context);
            if build.refusal.is_some() {
                context.sound(Cue::Garbage);
            }
        }
        if !events.is_empty() {
            build.guide(self.is_drill, context);
        }
        if build.next_step.is_none() && build.next_at.is_none() {
            build.next_at = Some(context.now + PAUSE_MS);
            self.finish(context);
        }
    }

    fn idle_ms(&self, context: &Context) -> Option<u64> {
        let build = self.build.as_ref()?;
        let next = build.next_at.map(|at| at.saturating_sub(context.now));
        next.into_iter().chain(build.exercise.session.idle_ms(context.now)).min()
    }

    fn activity(&self) -> Activity {
        Activity::Steering
    }

    fn session(&mut self) -> Option<&mut Session> {
        Some(&mut self.build.as_mut().filter(|build| build.next_at.is_none())?.exercise.session)
    }

    fn stage(&self) -> Option<Stage<'_>> {
        Some(Stage::new(Source::Played(&self.build.as_ref()?.exercise.session)))
    }

    fn picture(&self, slot: Slot, _: f32, context: &Context) -> Option<Picture> {
        let Some(build) = &self.build else { return Some(scene::no_well()) };
        let mut picture = self.stage().filter(|_| slot == Slot::Well)?.well(context);
        picture.figures.extend(build.guidance.outline.map(|it| Figure::new(it, Style::Suggested)));
        if !self.is_drill {
            // The ghost's outline would be mistaken for one of the plan's, and would cover it.
            let ghosts = picture.figures.extract_if(.., |figure| figure.style == Style::Ghost);
            let dots: Vec<_> =
                ghosts.flat_map(|it| scene::dots(it.placement, &context.appearance())).collect();
            picture.blocks.extend(dots);
            picture.glows.extend(scene::places(&build.outlines, &context.appearance()));
        }
        Some(picture)
    }

    /// An opener that has been built is not built again, so the next bag takes its place.
    fn place(&self) -> Fields {
        let is_built = self.build.as_ref().is_some_and(|build| build.next_at.is_some());
        let played = self.build.as_ref().map(|build| build.exercise.session.replay());
        place("opener")
            .with("opener", Some(self.request.opener.slug()))
            .with("drill", Some(self.is_drill))
            .with("mirrored", Some(self.is_mirrored))
            .with("way-round", self.request.mirrored)
            .with("seed", (!is_built).then_some(self.request.seed))
            .with("played", played.or(self.earlier.as_ref()).filter(|_| !is_built))
    }

    fn uncover(&mut self, context: &mut Context) {
        context.storage.load_training();
    }

    fn job(&mut self) -> Option<Job> {
        self.build.is_none().then_some(Job::Course(self.request))
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        if let Answer::Course(request, course) = answer
            && request == self.request
        {
            self.build
                .get_or_insert_with(|| Build::new(course, self.earlier.take(), context))
                .guide(self.is_drill, context);
        }
        Next::Stay
    }

    fn stored(&mut self, reply: &Reply, _: &mut Context) -> Next {
        Training::follow(&mut self.training, reply);
        Next::Stay
    }
}
