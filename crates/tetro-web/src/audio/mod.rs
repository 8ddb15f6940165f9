//! Sound: when the speaker is open, and what is sent to it.
//!
//! A hidden page or a menu closes the speaker rather than suspending it, so that nothing is
//! left over to burst out later.

mod music;
mod score;
mod speaker;
mod synth;

use crate::dom::{self, OrLog, window};
use gloo_timers::callback::Timeout;
use speaker::{Bus, Sample, Speaker};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use tetro_play::{Audio, Cue};
use web_sys::Event;

const TICK_MS: u32 = 400;
/// Music is queued this many seconds ahead, so that a late tick leaves no gap.
const AHEAD: f64 = 0.7;
/// Longer than any context takes to start.
const STALLED_MS: u64 = 2500;
/// A context takes a moment to start. After that, a cue it cannot play is dropped, not queued.
const STARTING_MS: u64 = 250;

#[derive(Default)]
pub struct Sound {
    wanted: Cell<Audio>,
    /// There has been a key, click or tap.
    gestured: Cell<bool>,
    open: RefCell<Option<Open>>,
    /// The music's next step.
    step: Cell<usize>,
    timer: Cell<Option<Timeout>>,
}

struct Open {
    speaker: Speaker,
    since: u64,
    /// When the music's next step is due, on the speaker's clock.
    step_at: f64,
}

impl Sound {
    pub fn listen(self: &Rc<Self>) {
        // Browsers differ on which of these may start sound. A finger going down never may.
        for name in ["keydown", "pointerup", "touchend"] {
            let sound = self.clone();
            dom::listen(&window(), name, move |_: Event| {
                sound.gestured.set(true);
                sound.wake();
            });
        }
        let sound = self.clone();
        dom::listen(&dom::document(), "visibilitychange", move |_: Event| sound.close());
    }

    pub fn follow(self: &Rc<Self>, wanted: Audio) {
        if self.wanted.replace(wanted) != wanted {
            self.set_volumes();
            // Opening a context is slow, so a link's first frame does not wait for it.
            if self.gestured.get() { self.wake() } else { self.tick() }
        }
    }

    pub fn play(self: &Rc<Self>, cue: Cue) {
        // A gamepad sends no event to wake on.
        if self.open.borrow().is_none() {
            self.wake();
        }
        if let Some(Open { speaker, since, .. }) = &mut *self.open.borrow_mut()
            && self.wanted.get().sound > 0.0
            && (speaker.is_running() || dom::now() < *since + STARTING_MS)
        {
            speaker.play(Sample::Cue(cue), 0.0).or_log();
        }
    }

    /// Safari lets a context start only just after a gesture, so one stays open through a lull.
    fn wake(self: &Rc<Self>) {
        let (now, wanted) = (dom::now(), self.wanted.get());
        // After a call, iOS leaves a context "interrupted", and it may never resume. A new one works.
        let has_stalled = |open: &Open| !open.speaker.is_running() && now > open.since + STALLED_MS;
        if self.open.borrow().as_ref().is_some_and(has_stalled) {
            self.close();
        }
        let is_audible = wanted.live && wanted.sound + wanted.music > 0.0;
        if self.open.borrow().is_none()
            && is_audible
            && dom::has_been_used()
            && !dom::document().hidden()
        {
            let speaker = Speaker::open().or_log();
            self.open.replace(speaker.map(|speaker| Open { speaker, since: now, step_at: 0.0 }));
            self.set_volumes();
        }
        if let Some(open) = self.open.borrow().as_ref().filter(|open| !open.speaker.is_running()) {
            open.speaker.resume();
        }
        self.tick();
    }

    fn close(&self) {
        if let Some(open) = self.open.take() {
            open.speaker.close();
        }
    }

    fn set_volumes(&self) {
        if let Some(Open { speaker, .. }) = &*self.open.borrow() {
            let Audio { sound, music, tune, .. } = self.wanted.get();
            speaker.set_volume(Bus::Cues, sound);
            speaker.set_volume(Bus::Music, if tune.is_some() { music } else { 0.0 });
        }
    }

    /// Runs again only while there is music to queue or a speaker to close.
    fn tick(self: &Rc<Self>) {
        self.timer.set(None);
        let (wanted, sound) = (self.wanted.get(), self.clone());
        let tick_again = move || sound.tick();
        let mut open = self.open.borrow_mut();
        let Some(Open { speaker, step_at, .. }) = &mut *open else { return };
        if let Some(tune) = wanted.tune.filter(|_| wanted.music > 0.0) {
            let time = speaker.time();
            *step_at = step_at.max(time);
            while *step_at < time + AHEAD {
                let step = self.step.replace(self.step.get() + 1);
                for note in music::notes(tune, step) {
                    speaker.play(Sample::Note(note), *step_at).or_log();
                }
                *step_at += music::step_seconds(tune);
            }
            self.timer.set(Some(Timeout::new(TICK_MS, tick_again)));
        } else if !wanted.live && !speaker.call_when_quiet(tick_again) {
            drop(open);
            self.close();
        }
    }
}
