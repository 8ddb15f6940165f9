//! The replay viewer's transport: play, pause, speed, steps and seeks.

use crate::prelude::*;
use crate::scene::Motion;
use crate::timeline::Timeline;
use tetro_core::{Event, Replay, Side};

/// In quarters of real time, with their labels.
const SPEEDS: [(u64, &str); 5] = [(4, "1×"), (8, "2×"), (16, "4×"), (1, "¼×"), (2, "½×")];

pub struct Viewer {
    pub timeline: Timeline,
    pub motion: Motion,
    /// It is one of the player's own games.
    pub own: bool,
    speed: usize,
    /// While playing: a page time, and the replay's time then.
    anchor: Option<(u64, u32)>,
}

impl Viewer {
    pub fn new(replay: Replay, own: bool, now: u64) -> Self {
        Self {
            timeline: Timeline::new(replay),
            motion: Motion::default(),
            own,
            speed: 0,
            anchor: Some((now, 0)),
        }
    }

    pub fn is_playing(&self) -> bool {
        self.anchor.is_some()
    }

    pub fn time(&self) -> u32 {
        self.timeline.run().clock()
    }

    pub fn speed_label(&self) -> &'static str {
        SPEEDS[self.speed].1
    }

    pub fn advance(&mut self, now: u64) -> Vec<(Side, Event)> {
        let Some((since, from)) = self.anchor else { return Vec::new() };
        let time = u64::from(from) + (now - since) * SPEEDS[self.speed].0 / 4;
        if time >= self.timeline.length().into() {
            self.pause();
        }
        self.timeline.play_to(time.try_into().unwrap_or(u32::MAX))
    }

    pub fn pause(&mut self) {
        self.anchor = None;
    }

    /// From the end, playing starts over.
    pub fn toggle(&mut self, now: u64) {
        if self.anchor.take().is_none() {
            if self.time() == self.timeline.length() {
                self.seek(0);
            }
            self.anchor = Some((now, self.time()));
        }
    }

    pub fn change_speed(&mut self, now: u64) {
        self.speed = (self.speed + 1) % SPEEDS.len();
        self.anchor = self.anchor.map(|_| (now, self.time()));
    }

    /// Pauses there.
    pub fn seek(&mut self, time: u32) {
        self.pause();
        self.timeline.seek(time);
        self.motion = Motion::default();
    }

    pub fn step(&mut self, forward: bool) {
        self.seek(if forward { self.timeline.next_lock() } else { self.timeline.previous_lock() });
    }
}
