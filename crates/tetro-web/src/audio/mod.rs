//! Sound: when the speaker is open, and what is sent to it.
//!
//! A hidden page or a menu closes the speaker rather than suspending it, so that nothing is
//! left over to burst out later.

mod score;
mod speaker;
mod synth;

use crate::device;
use crate::dom::{self, window};
use crate::js;
use crate::runtime::Lazy;
use core::cell::RefCell;
use js_sys::Function;
use speaker::{Bus, Speaker};
use tetro_play::{Audio, Cue};

const TICK_MS: u64 = 200;
/// Music is queued this many seconds ahead, so that a late tick leaves no gap.
const AHEAD: f64 = 0.5;
/// Longer than any context takes to start.
const STALLED_MS: u64 = 2500;
/// A context takes a moment to start. After that, a cue it cannot play is dropped, not queued.
const STARTING_MS: u64 = 250;

struct Player {
    wanted: Audio,
    speaker: Option<Speaker>,
    /// There has been a key, click or tap.
    gestured: bool,
    opened_at: u64,
    /// The music's next step, and its time on the speaker's clock.
    step: usize,
    step_at: f64,
    on_tick: Function,
    timer: Option<i32>,
}

static PLAYER: Lazy<RefCell<Player>> = Lazy::new(|| {
    RefCell::new(Player {
        wanted: Audio::default(),
        speaker: None,
        gestured: false,
        opened_at: 0,
        step: 0,
        step_at: 0.0,
        on_tick: js::function(|_| with_player(&Player::tick)),
        timer: None,
    })
});

fn with_player(body: &dyn Fn(&mut Player)) {
    body(&mut PLAYER.borrow_mut());
}

/// Must come before the game's own listeners, so that the first key is heard.
pub fn attach() {
    // Browsers differ on which of these may start sound. A finger going down never may.
    for name in &["keydown", "pointerup", "touchend"] {
        dom::listen(&window(), name, |_| {
            with_player(&|player| {
                player.gestured = true;
                player.wake();
            });
        });
    }
    dom::listen(&dom::document(), "visibilitychange", |_| with_player(&Player::close));
}

pub fn follow(wanted: Audio) {
    with_player(&|player| {
        let before = core::mem::replace(&mut player.wanted, wanted);
        if before != wanted {
            player.set_volumes();
            // Opening a context is slow, so a link's first frame does not wait for it.
            if player.gestured { player.wake() } else { player.tick() }
        }
    });
}

pub fn play(cue: Cue) {
    with_player(&|player| {
        // A gamepad sends no event to wake on.
        if player.speaker.is_none() {
            player.wake();
        }
        if let Some(speaker) = &mut player.speaker
            && player.wanted.sound > 0.0
            && (speaker.is_running() || dom::now() < player.opened_at + STARTING_MS)
        {
            speaker.play(Bus::Cues, &score::cue(cue), 0.0);
        }
    });
}

impl Player {
    /// Safari lets a context start only just after a gesture, so one stays open through a lull.
    fn wake(&mut self) {
        let now = dom::now();
        // After a call, iOS leaves a context "interrupted", and it may never resume. A new one works.
        let stalled = self.speaker.as_ref().is_some_and(|speaker| !speaker.is_running());
        if stalled && now > self.opened_at + STALLED_MS {
            self.close();
        }
        let audible = self.wanted.live && self.wanted.sound + self.wanted.music > 0.0;
        if self.speaker.is_none() && audible && device::has_been_used() && !dom::document().hidden()
        {
            (self.speaker, self.opened_at, self.step_at) = (Speaker::open(), now, 0.0);
            self.set_volumes();
        }
        if let Some(speaker) = self.speaker.as_ref().filter(|speaker| !speaker.is_running()) {
            speaker.resume();
        }
        self.tick();
    }

    fn close(&mut self) {
        if let Some(speaker) = self.speaker.take() {
            speaker.close();
        }
    }

    fn set_volumes(&self) {
        if let Some(speaker) = &self.speaker {
            speaker.set_volume(Bus::Cues, self.wanted.sound);
            speaker.set_volume(Bus::Music, self.wanted.level.map_or(0.0, |_| self.wanted.music));
        }
    }

    /// Runs again only while there is music to queue or a speaker to close.
    fn tick(&mut self) {
        dom::clear_timeout(self.timer.take());
        let Some(speaker) = &mut self.speaker else { return };
        if let Some(level) = self.wanted.level.filter(|_| self.wanted.music > 0.0) {
            let time = speaker.time();
            self.step_at = self.step_at.max(time);
            while self.step_at < time + AHEAD {
                speaker.play(Bus::Music, &score::music(self.step), self.step_at);
                self.step += 1;
                self.step_at += score::step_seconds(level);
            }
            self.timer = dom::set_timeout(&self.on_tick, TICK_MS);
        } else if !self.wanted.live && !speaker.call_when_quiet(&self.on_tick) {
            self.close();
        }
    }
}
