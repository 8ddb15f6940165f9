//! The first visit's lesson: each of the five gestures, performed on a real piece.

use super::english as say;
use crate::context::Context;
use crate::page::Page;
use crate::platform::Cue;
use crate::session::Session;
use crate::text::Text;
use crate::ui::{Activity, Next, Play, Screen, Source, Stage, commands, place};
use tetro_core::{Action, Event, Mode, Piece, Replay, Setup};
use tetro_store::Fields;

commands! {
    enum Command {
        "end-lesson" => EndLesson,
    }
}

struct Task {
    /// Names the picture of the gesture.
    name: &'static str,
    words: fn() -> Text,
    is_done_by: fn(Event) -> bool,
    times: u8,
}

const TASKS: [Task; 5] = [
    Task { name: "drag", words: say::task_drag, is_done_by: |it| it == Event::Moved, times: 2 },
    Task {
        name: "tap",
        words: say::task_tap,
        is_done_by: |it| matches!(it, Event::Turned(_)),
        times: 1,
    },
    Task { name: "lower", words: say::task_lower, is_done_by: |it| it == Event::Fell, times: 3 },
    Task { name: "hold", words: say::task_hold, is_done_by: |it| it == Event::Held, times: 1 },
    Task {
        name: "drop",
        words: say::task_drop,
        is_done_by: |it| matches!(it, Event::Locked(lock) if lock.dropped.is_some()),
        times: 1,
    },
];

pub struct LessonScreen {
    session: Session,
    /// What to play afterwards.
    then: Option<Setup>,
    done: usize,
    repetitions: u8,
}

impl LessonScreen {
    pub fn new(then: Option<Setup>, context: &Context) -> Self {
        Self { session: fresh_session(context), then, done: 0, repetitions: 0 }
    }

    pub fn restore(place: &Fields, context: &Context) -> Self {
        Self {
            done: place.parsed("done").unwrap_or(0),
            ..Self::new(place.parsed("then").map(|it: Replay| it.setup().clone()), context)
        }
    }

    fn task(&self) -> Option<&'static Task> {
        TASKS.get(self.done)
    }

    fn note(&mut self, event: Event, context: &mut Context) {
        let Some(task) = self.task().filter(|task| (task.is_done_by)(event)) else { return };
        self.repetitions += 1;
        if self.repetitions == task.times {
            (self.done, self.repetitions) = (self.done + 1, 0);
            context.sound(if self.task().is_some() { Cue::Clear(1) } else { Cue::Level });
        }
    }
}

impl Screen for LessonScreen {
    fn name(&self) -> &'static str {
        "lesson"
    }

    fn show(&self, page: &mut Page, context: &Context) {
        Stage::new(Source::Played(&self.session)).show(page, context);
        // Where a flick up does something else, the Hold box is the way to hold.
        let is_by_box = self.task().is_some_and(|task| task.name == "hold")
            && context.settings.flick_up.0 != Some(Action::Hold);
        let (words, step, exit) = match (self.task(), &self.then) {
            (Some(_), _) if is_by_box => (
                say::gesture_hold(),
                say::page_of(self.done + 1, TASKS.len()),
                say::skip_gestures(),
            ),
            (Some(task), _) => {
                ((task.words)(), say::task_step(self.done + 1, TASKS.len()), say::skip_gestures())
            }
            (None, Some(_)) => (say::tasks_done(), say::fill_a_row(), say::play()),
            (None, None) => (say::tasks_done(), say::fill_a_row(), say::done()),
        };
        page.text("title", say::practice());
        page.data("task", self.task().map_or("", |task| if is_by_box { "box" } else { task.name }));
        page.text("task-words", words);
        page.text("task-step", step);
        page.text("lesson-exit", exit);
    }

    fn command(&mut self, words: &str, context: &mut Context) -> Option<Next> {
        let Command::EndLesson = words.parse().ok()?;
        context.change_settings(|settings| settings.lesson_seen = true);
        Some(self.then.clone().map_or(Next::Pop, |setup| Next::StartInstead(Play::new(setup))))
    }

    fn place(&self) -> Fields {
        place("lesson")
            .with("done", Some(self.done))
            .with("then", self.then.clone().map(Replay::new))
    }

    fn update(&mut self, context: &mut Context) {
        for event in context.play(&mut self.session) {
            self.note(event, context);
        }
        // A hold tried too early would make the task of holding impossible.
        let game = self.session.game();
        let cannot_hold = self.task().is_some_and(|task| task.name == "hold") && !game.can_hold();
        if game.ending().is_some() || (cannot_hold && !self.session.is_touched()) {
            self.session = fresh_session(context);
        }
    }

    fn idle_ms(&self, context: &Context) -> Option<u64> {
        self.session.idle_ms(context.now)
    }

    fn activity(&self) -> Activity {
        Activity::Steering
    }

    fn session(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }

    fn stage(&self) -> Option<Stage<'_>> {
        Some(Stage::new(Source::Played(&self.session)))
    }
}

/// No gravity, and pieces whose turning shows.
fn fresh_session(context: &Context) -> Session {
    let mut setup = Setup::new(Mode::Practice, 0);
    setup.start.queue = [Piece::T, Piece::L, Piece::J].repeat(8);
    context.solo_session(setup)
}
