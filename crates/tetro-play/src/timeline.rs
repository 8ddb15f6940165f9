//! A replay that can be shown at any moment.

use crate::prelude::*;
use tetro_core::{Event, Replay, Run, Side, Step};

/// A seek plays at most this many steps.
const STEPS_A_KEYFRAME: usize = 256;

#[derive(Clone)]
struct Cursor {
    run: Run,
    /// How many steps have been applied.
    done: usize,
}

pub struct Timeline {
    replay: Replay,
    steps: Vec<Step>,
    keyframes: Vec<Cursor>,
    /// When each of the player's pieces locked.
    locks: Vec<u32>,
    length: u32,
    cursor: Cursor,
}

impl Timeline {
    /// Plays the replay through once, and stands at its start.
    pub fn new(replay: Replay) -> Self {
        let start = Cursor { run: Run::new(replay.setup()), done: 0 };
        let steps: Vec<_> = replay.steps().collect();
        let (mut cursor, mut keyframes, mut locks) =
            (start.clone(), vec![start.clone()], Vec::new());
        while let Some(events) = cursor.next(&steps, replay.clock()) {
            if events.iter().any(|event| matches!(event, (Side::Player, Event::Locked(_)))) {
                locks.push(cursor.run.clock());
            }
            if cursor.done == keyframes.len() * STEPS_A_KEYFRAME {
                keyframes.push(cursor.clone());
            }
        }
        cursor.run.advance(replay.clock());
        Self { replay, steps, keyframes, locks, length: cursor.run.clock(), cursor: start }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn run(&self) -> &Run {
        &self.cursor.run
    }

    pub fn length(&self) -> u32 {
        self.length
    }

    /// Plays forward, and returns what happened.
    pub fn play_to(&mut self, time: u32) -> Vec<(Side, Event)> {
        let time = time.min(self.length);
        let events =
            core::iter::from_fn(|| self.cursor.next(&self.steps, time)).flatten().collect();
        self.cursor.run.advance(time);
        events
    }

    pub fn seek(&mut self, time: u32) {
        let passed = self.keyframes.partition_point(|keyframe| keyframe.run.clock() <= time);
        self.cursor = self.keyframes[passed - 1].clone();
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

impl Cursor {
    /// Meets the next deadline or applies the next step, unless that comes after `limit`.
    fn next(&mut self, steps: &[Step], limit: u32) -> Option<Vec<(Side, Event)>> {
        let step = steps.get(self.done).filter(|step| step.at <= limit);
        match self.run.deadline() {
            Some(at) if at <= step.map_or(limit, |step| step.at) => Some(self.run.advance(at)),
            _ => {
                let events = self.run.apply(*step?);
                self.done += 1;
                Some(events)
            }
        }
    }
}
