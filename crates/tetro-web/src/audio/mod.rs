//! Sound: when the speaker is open, and what is sent to it.
//!
//! A hidden page or an idle menu closes the speaker rather than suspending it, so that nothing is
//! left over to burst out later.

mod score;
mod speaker;
mod synth;

use crate::device;
use crate::dom::{self, window};
use crate::js;
use crate::runtime::Global;
use core::cell::RefCell;
use js_sys::Function;
use speaker::{Bus, Speaker};
use tetro_play::{Audio, Cue};

const TICK_MS: u64 = 200;
/// Music is queued this many seconds ahead, so that a late tick leaves no gap.
const AHEAD: f64 = 0.5;
/// Longer than any cue, and than any context takes to start.
const IDLE_MS: u64 = 2500;
/// A context takes a moment to start. After that, a cue it cannot play is dropped, not queued.
const STARTING_MS: u64 = 250;

struct Player {
    wanted: Audio,
    speaker: Option<Speaker>,
    opened_at: u64,
    used_at: u64,
    /// The music's next step, and its time on the speaker's clock.
    step: usize,
    step_at: f64,
    on_tick: Function,
    timer: Option<i32>,
}

static PLAYER: Global<RefCell<Player>> = Global::new(|| {
    RefCell::new(Player {
        wanted: Audio { sound: 0.0, music: 0.0, level: None },
        speaker: None,
        opened_at: 0,
        used_at: 0,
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
    for name in ["keydown", "pointerup", "touchend"] {
        dom::listen(&window(), name, |_| with_player(&Player::wake));
    }
    dom::listen(&dom::document(), "visibilitychange", |_| with_player(&Player::close));
}

pub fn follow(wanted: Audio) {
    with_player(&|player| {
        if player.wanted != wanted {
            (player.wanted, player.used_at) = (wanted, dom::now());
            player.set_volumes();
            player.tick();
        }
    });
}

pub fn play(cue: Cue) {
    with_player(&|player| {
        // A gamepad sends no event to wake on.
        if player.speaker.is_none() && device::has_been_used() {
            player.wake();
        }
        player.used_at = dom::now();
        if let Some(speaker) = &player.speaker
            && player.wanted.sound > 0.0
            && (speaker.is_running() || player.used_at < player.opened_at + STARTING_MS)
        {
            speaker.play(Bus::Cues, &score::cue(cue), 0.0);
        }
    });
}

impl Player {
    fn wake(&mut self) {
        self.used_at = dom::now();
        // After a call, iOS leaves a context "interrupted", and it may never resume. A new one works.
        let stalled = self.speaker.as_ref().is_some_and(|speaker| !speaker.is_running());
        if stalled && self.used_at > self.opened_at + IDLE_MS {
            self.close();
        }
        let audible = self.wanted.sound + self.wanted.music > 0.0 && !dom::document().hidden();
        if self.speaker.is_none() && audible {
            (self.speaker, self.opened_at, self.step_at) = (Speaker::open(), self.used_at, 0.0);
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
        if let Some(timer) = self.timer.take() {
            window().clear_timeout_with_handle(timer);
        }
        let Some(speaker) = &self.speaker else { return };
        let wait = match self.wanted.level {
            Some(level) if self.wanted.music > 0.0 => {
                let time = speaker.time();
                self.step_at = self.step_at.max(time);
                while self.step_at < time + AHEAD {
                    speaker.play(Bus::Music, &score::music(self.step), self.step_at);
                    self.step += 1;
                    self.step_at += score::step_seconds(level);
                }
                TICK_MS
            }
            Some(_) => return,
            None => match (self.used_at + IDLE_MS).checked_sub(dom::now()) {
                Some(left) => left + 1,
                None => return self.close(),
            },
        };
        self.timer = dom::set_timeout(&self.on_tick, wait);
    }
}
