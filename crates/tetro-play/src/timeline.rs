//! A replay that can be shown at any moment.

use crate::prelude::*;
use tetro_bot::Playhead;
use tetro_core::{Event, Replay, Run, Side};

/// A seek plays at most this many inputs and deadlines.
const KEYFRAME_TICKS: usize = 256;

pub struct Timeline {
    replay: Replay,
    keyframes: Vec<Playhead>,
    /// When each of the player's pieces locked.
    locks: Vec<u32>,
    length: u32,
    playhead: Playhead,
}

impl Timeline {
    /// Plays the replay through once, and stands at its start.
    pub fn new(replay: Replay) -> Self {
        let mut playhead = Playhead::new(&replay);
        let (mut keyframes, mut locks) = (Vec::new(), Vec::new());
        for ticks in 0.. {
            if ticks % KEYFRAME_TICKS == 0 {
                keyframes.push(playhead.clone());
            }
            let Some((_, events)) = playhead.tick(replay.clock()) else { break };
            if events.iter().any(|event| matches!(event, (Side::Player, Event::Locked(_)))) {
                locks.push(playhead.run.clock());
            }
        }
        playhead.run.advance(replay.clock());
        let length = playhead.run.clock();
        Self { replay, playhead: keyframes[0].clone(), keyframes, locks, length }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn run(&self) -> &Run {
        &self.playhead.run
    }

    pub fn length(&self) -> u32 {
        self.length
    }

    /// Plays forward, and returns what happened.
    pub fn play_to(&mut self, time: u32) -> Vec<(Side, Event)> {
        let time = time.min(self.length);
        let mut events = Vec::new();
        while let Some((_, mut happened)) = self.playhead.tick(time) {
            events.append(&mut happened);
        }
        self.playhead.run.advance(time);
        events
    }

    pub fn seek(&mut self, time: u32) {
        let passed = self.keyframes.partition_point(|keyframe| keyframe.run.clock() <= time);
        self.playhead = self.keyframes[passed - 1].clone();
        self.play_to(time);
    }

    /// When the next piece locks, or the end.
    pub fn next_lock(&self) -> u32 {
        let passed = self.locks.partition_point(|&at| at <= self.run().clock());
        self.locks.get(passed).copied().unwrap_or(self.length)
    }

    /// When the last piece before this moment locked, or the start.
    pub fn previous_lock(&self) -> u32 {
        let passed = self.locks.partition_point(|&at| at < self.run().clock());
        self.locks[..passed].last().copied().unwrap_or(0)
    }
}
