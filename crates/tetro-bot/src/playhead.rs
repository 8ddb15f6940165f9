//! A place in a replay, which moves on by one input or one deadline at a time.

use alloc::{rc::Rc, vec::Vec};
use tetro_core::{Event, Input, Replay, Run, Side, Step};

/// The input that was taken, or none for a deadline, and what came of it.
pub type Tick = (Option<Input>, Vec<(Side, Event)>);

/// A run partway through a replay. Clones share the steps, so they make cheap keyframes.
#[derive(Clone)]
pub struct Playhead {
    /// The run so far.
    pub run: Run,
    steps: Rc<Vec<Step>>,
    taken: usize,
}

impl Playhead {
    /// At the start of a replay.
    pub fn new(replay: &Replay) -> Self {
        let mut steps = Vec::new();
        replay.steps().for_each(|step| steps.push(step));
        Self { run: Run::new(replay.setup()), steps: Rc::new(steps), taken: 0 }
    }

    /// Meets the next deadline or takes the next input, unless that comes after `limit`.
    pub fn tick(&mut self, limit: u32) -> Option<Tick> {
        let step = self.steps.get(self.taken).copied().filter(|step| step.at <= limit);
        let until = step.map_or(limit, |step| step.at);
        if let Some(deadline) = self.run.deadline().filter(|&deadline| deadline <= until) {
            return Some((None, self.run.advance(deadline)));
        }
        let step = step?;
        self.taken += 1;
        Some((Some(step.input), self.run.apply(step)))
    }
}
