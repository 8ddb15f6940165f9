//! Reviews, retries, mistakes, hints and the finesse drill, and the thinking that they need.

use super::App;
use super::commands::number_or_end;
use crate::attempt::Attempt;
use crate::library::Mistake;
use crate::message::Cue;
use crate::screen::Screen;
use crate::settings::Setting;
use crate::study::Study;
use tetro_bot::{Aim, Claim, Grade, Hint};
use tetro_core::{Event, Input, Mode, Replay};

impl App {
    /// Whether there is thinking to do between frames.
    pub fn has_work(&self) -> bool {
        match self.screen {
            // The first slice is slow, while the browser compiles the engine, so it goes in the countdown.
            Screen::Playing | Screen::Countdown => {
                self.table.as_ref().is_some_and(|table| table.is_thinking())
            }
            Screen::Review => self.study.as_ref().is_some_and(Study::is_working),
            Screen::Verdict => self.attempt.as_ref().is_some_and(Attempt::is_working),
            _ => false,
        }
    }

    /// Does one small slice of that thinking. True if the screen should be drawn again.
    pub fn work(&mut self) -> bool {
        let news = match (self.screen, &mut self.table, &mut self.study, &mut self.attempt) {
            (Screen::Playing | Screen::Countdown, Some(table), ..) => return table.think(),
            (Screen::Review, _, Some(study), _) if study.is_working() => study.work(),
            (Screen::Verdict, .., Some(attempt)) if attempt.is_working() => {
                attempt.work();
                !attempt.is_working()
            }
            _ => false,
        };
        if news && !self.has_work() {
            if self.screen == Screen::Review {
                self.keep_mistakes()
            } else {
                self.mark_attempt()
            };
            self.settle();
        }
        news
    }

    pub(super) fn review(&mut self, replay: Replay, own: bool) {
        self.go(Screen::Review);
        self.study = Some(Study::new(replay, own));
    }

    pub(super) fn coach_command(&mut self, verb: &str, rest: &str) -> bool {
        let study = self.study.as_mut().filter(|_| self.screen == Screen::Review);
        match (verb, study) {
            ("mistakes", _) => self.next_mistake(),
            ("retry", Some(study)) => {
                let game = Some(study.review.game_at(study.index));
                self.attempt = Some(Attempt::new(
                    study.setup_at(study.index),
                    study.replay.setup().mode,
                    game,
                    None,
                ));
                self.go(Screen::Retry);
            }
            ("retry", None) if self.screen == Screen::Verdict => self.enter(Screen::Retry),
            ("step", Some(study)) => study.step(rest == "on", |verdict| verdict.grade.is_error()),
            ("next-fault", Some(study)) => study.step(true, |verdict| verdict.finesse.is_some()),
            ("seek", Some(study)) => study.seek(number_or_end(rest) as usize),
            ("follow-up", Some(study)) => study.follow_up ^= true,
            ("stop", Some(study)) => study.stopped = true,
            _ => {
                return matches!(
                    verb,
                    "retry" | "step" | "next-fault" | "seek" | "follow-up" | "stop"
                );
            }
        }
        true
    }

    pub(super) fn hint(&mut self) {
        let practice = self.table.as_mut().filter(|table| table.setup().mode == Mode::Practice);
        if let Some(table) = practice.filter(|_| self.screen == Screen::Playing) {
            table.hint = Some(Hint::new(table.live.game(), Aim::of(Mode::Practice)));
        }
    }

    /// In the drill, a piece placed with too many presses comes back.
    pub(super) fn drill(&mut self) {
        let Some(table) = self.table.as_mut().filter(|table| table.setup().mode == Mode::Practice)
        else {
            return;
        };
        table.fault =
            table.live.finesse().fault().cloned().filter(|_| self.settings.is_on(Setting::Drill));
        if table.fault.is_some() {
            table.live.record(Input::Undo);
        }
    }

    pub(super) fn follow_attempt(&mut self, events: &[Event]) {
        if self
            .attempt
            .as_mut()
            .is_some_and(|attempt| events.iter().any(|&event| attempt.note(event)))
        {
            self.enter(Screen::Verdict);
        }
    }

    /// Those that are due come first. From the home screen, one may also be tried early.
    fn next_mistake(&mut self) {
        let (today, early) = (self.host.day(), self.screen == Screen::Home);
        let open = self
            .library
            .mistakes
            .iter()
            .filter(|it| it.is_due(today) || (early && !it.is_learnt()));
        let Some(next) = open.min_by_key(|mistake| mistake.due) else {
            self.go_home();
            return self.tell(match early {
                true => "No mistakes to retry. Review a game, and its worst moments collect here.",
                false => "That is all for today. Each comes back until you have solved it twice.",
            });
        };
        self.attempt =
            Some(Attempt::new(next.setup.clone(), next.mode, None, Some(next.id.clone())));
        if self.screen == Screen::Verdict {
            self.enter(Screen::Retry)
        } else {
            self.go(Screen::Retry)
        }
    }

    fn keep_mistakes(&mut self) -> Option<()> {
        let study = self.study.as_ref()?;
        self.announcement =
            format!("Review done. Accuracy {}%", u32::from(study.review.accuracy()));
        for &index in study.review.worst().iter().filter(|_| study.own) {
            let verdict = &study.review.verdicts()[index];
            // A stored position has no goal, so how to finish is no lesson that it can teach.
            let about_goal = verdict
                .sentence
                .as_ref()
                .is_some_and(|it| matches!(it.claim, Claim::FinishesLater { .. }));
            let mistake =
                Mistake::new(study.replay.setup().mode, study.setup_at(index), self.host.day());
            let known = self.library.mistakes.iter().any(|other| other.id == mistake.id);
            if verdict.grade >= Grade::Mistake && !about_goal && !known {
                self.library.save_mistake(mistake);
            }
        }
        Some(())
    }

    fn mark_attempt(&mut self) -> Option<()> {
        let passed = !self.attempt.as_ref()?.verdict()?.grade.is_error();
        self.sound(if passed { Cue::Win } else { Cue::Garbage });
        let id = self.attempt.as_ref()?.mistake.as_ref()?;
        let mut mistake = self.library.mistakes.iter().find(|mistake| mistake.id == *id)?.clone();
        mistake.attempted(passed, self.host.day());
        self.library.save_mistake(mistake);
        Some(())
    }
}
