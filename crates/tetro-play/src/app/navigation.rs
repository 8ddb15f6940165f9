//! Moving between screens.

use super::keys::DEAF_MS;
use super::{App, Menu, Table};
use crate::attempt::Attempt;
use crate::lesson::Lesson;
use crate::screen::Screen;
use crate::settings::Setting;
use crate::viewer::Viewer;
use tetro_core::{Mode, Replay, Setup};

impl App {
    /// Opens a screen over this one, so that Back returns here.
    pub(super) fn go(&mut self, screen: Screen) {
        self.pause();
        self.trail.push(self.screen);
        if let Some(earlier) = self.trail.iter().position(|&other| other == screen) {
            self.trail.truncate(earlier);
        }
        self.enter(screen);
    }

    /// Shows a screen with nothing behind it.
    pub(super) fn jump(&mut self, screen: Screen) {
        self.trail.clear();
        self.enter(screen);
    }

    pub(super) fn back(&mut self) {
        self.notice = None;
        match self.screen {
            Screen::Home => {}
            Screen::Countdown | Screen::Playing => self.pause(),
            _ => match self.trail.pop() {
                Some(screen) => self.enter(screen),
                None => self.go_home(),
            },
        }
    }

    pub(super) fn go_home(&mut self) {
        self.leave_game();
        self.jump(Screen::Home);
    }

    /// How many presses of Back lead to the home screen.
    pub fn depth(&self) -> usize {
        let root = self.trail.first().unwrap_or(&self.screen);
        self.trail.len() + usize::from(*root != Screen::Home) + usize::from(root.is_in_play())
    }

    pub(super) fn begin_lesson(&mut self, then: Option<Mode>) {
        self.lesson = Some(Lesson::new(then));
        self.go(Screen::Lesson);
    }

    pub(super) fn end_lesson(&mut self) {
        let Some(lesson) = self.lesson.as_ref().filter(|_| self.screen == Screen::Lesson) else {
            return;
        };
        let then = lesson.then;
        self.change_settings(&|settings| settings.switch(Setting::LessonSeen, true));
        match then {
            Some(mode) => self.play(mode),
            None => self.back(),
        }
    }

    /// Gives the screen a fresh well of its own, if it is one that has one.
    pub(super) fn reset_sandbox(&mut self) {
        let setup = match self.screen {
            Screen::Lesson => Some(Lesson::setup()),
            Screen::Retry => self.attempt.as_ref().map(|attempt| attempt.setup.clone()),
            Screen::Settings => Some(Setup::new(Mode::Practice, self.host.random())),
            _ => None,
        };
        self.sandbox = setup.map(|setup| Table::new(Replay::new(setup), self.handling()));
        if let Some(sandbox) = &mut self.sandbox {
            sandbox.live.start(self.now);
        }
    }

    /// Replaces this screen, and lets go of what no screen on the trail needs.
    pub(super) fn enter(&mut self, screen: Screen) {
        (self.screen, self.entered_at, self.menu) = (screen, self.now, Menu::default());
        let gone = |other| screen != other && !self.trail.contains(&other);
        self.viewer.take_if(|_| gone(Screen::Replay));
        self.study.take_if(|_| gone(Screen::Review));
        self.viewer.iter_mut().for_each(Viewer::pause);
        self.reset_sandbox();
        match screen {
            Screen::Home | Screen::Records => self.library.refresh(),
            Screen::Retry => self.attempt.iter_mut().for_each(Attempt::restart),
            Screen::Over | Screen::Verdict => self.deaf_until = self.now + DEAF_MS,
            _ => {}
        }
    }
}
