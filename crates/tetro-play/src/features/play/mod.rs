//! Playing alone or against the computer, and the lesson that comes before a first game by touch.

pub mod english;
mod game;
mod lesson;
mod result;

pub use game::{GameScreen, StartCoach, start_coach};

use crate::context::Context;
use crate::ui::{Play, Screen, screen_of};
use lesson::LessonScreen;
use tetro_store::Fields;

pub fn start(play: Play, context: &mut Context) -> Box<dyn Screen> {
    match play {
        Play::New(setup, raced) => {
            Box::new(GameScreen::start(*setup, raced.map(|it| *it), context))
        }
        Play::Saved { id, replay, raced, runs } => {
            let mut screen = GameScreen::restore(id, *replay, raced.map(|it| *it), context);
            if runs {
                screen.resume(context);
            }
            Box::new(screen)
        }
        Play::AfterLesson(setup) => Box::new(LessonScreen::new(Some(*setup), context)),
    }
}

pub fn open(place: &Fields, context: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match screen_of(place) {
        "lesson" => Box::new(LessonScreen::restore(place, context)),
        "over" => Box::new(GameScreen::restore_result(place, context)?),
        _ => return None,
    })
}
