//! A game being played: applies the player's handling, and records every input.

use crate::input::{AutoRepeat, Gesture, Pointer, Recogniser, Room, Tuning};
use crate::prelude::*;
use crate::settings::{INSTANT, Setting, Settings};
use tetro_bot::{Finesse, Opponent, Playhead, SLICE_NODES};
use tetro_core::{Action, Device, Event, Game, Input, Mode, Replay, Run, Side, Step};

pub struct Live {
    run: Run,
    replay: Replay,
    opponent: Option<Opponent>,
    finesse: Finesse,
    /// The page time up to which the game has been played. `None` while it is stopped.
    synced_at: Option<u64>,
    handling: Handling,
    repeat: AutoRepeat,
    gestures: Recogniser,
    /// A hard drop before this was meant for the piece that has just locked by itself.
    guarded_until: u32,
    /// The replay has reached its limits.
    full: bool,
    happened: Vec<(Side, Event)>,
}

/// The settings that the game's clock depends on, in its own units.
#[derive(Clone, Copy)]
pub struct Handling {
    delay: u32,
    interval: u32,
    pause: u32,
    guard: u32,
    soft_drop: u8,
    touch: Tuning,
}

impl Handling {
    pub fn new(settings: &Settings, cell: f32) -> Self {
        Self {
            delay: settings.get(Setting::RepeatDelay).into(),
            interval: settings.get(Setting::RepeatInterval).into(),
            pause: settings.get(Setting::RepeatPause).into(),
            guard: settings.get(Setting::DropGuard).into(),
            soft_drop: (settings.get(Setting::SoftDrop) % INSTANT) as u8,
            touch: settings.tuning(cell),
        }
    }
}

impl Live {
    /// Takes up a replay where it ends, stopped.
    pub fn new(replay: Replay, handling: Handling) -> Self {
        let setup = replay.setup();
        let mut playhead = Playhead::new(&replay);
        let mut finesse = Finesse::new(&playhead.run);
        while let Some((input, events)) = playhead.tick(replay.clock()) {
            finesse.note(input, &events, &playhead.run);
        }
        let mut run = playhead.run;
        run.advance(replay.clock());
        Self {
            run,
            finesse,
            opponent: (setup.mode == Mode::Versus).then(|| Opponent::new(setup.level, setup.seed)),
            replay,
            synced_at: None,
            handling,
            repeat: AutoRepeat::default(),
            gestures: Recogniser::default(),
            guarded_until: 0,
            full: false,
            happened: Vec::new(),
        }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn game(&self) -> &Game {
        self.run.player()
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn finesse(&self) -> &Finesse {
        &self.finesse
    }

    pub fn is_over(&self) -> bool {
        self.full || self.run.ending().is_some()
    }

    pub fn take_events(&mut self) -> Vec<(Side, Event)> {
        core::mem::take(&mut self.happened)
    }

    pub fn start(&mut self, now: u64) {
        self.synced_at = Some(now);
        self.record(Input::Press(Action::SoftDropSpeed(self.handling.soft_drop)));
        // A game restored after a crash may have been saved with the key down.
        self.let_go();
    }

    /// Lets the page's time pass, but not the game's.
    pub fn skip_to(&mut self, now: u64) {
        self.synced_at = Some(now);
    }

    pub fn stop(&mut self) {
        self.synced_at = None;
    }

    pub fn set_handling(&mut self, handling: Handling) {
        let before = core::mem::replace(&mut self.handling, handling);
        if self.synced_at.is_some() && before.soft_drop != handling.soft_drop {
            self.record(Input::Press(Action::SoftDropSpeed(handling.soft_drop)));
        }
    }

    /// Releases every key and finger.
    pub fn let_go(&mut self) {
        self.repeat = AutoRepeat::default();
        self.gestures.abandon();
        self.record(Input::Press(Action::SoftDropEnd));
    }

    /// Plays on to page time `now`, one deadline at a time, so that frames make no difference.
    pub fn advance(&mut self, now: u64) {
        let Some(before) = self.synced_at.as_mut().map(|at| core::mem::replace(at, now)) else {
            return;
        };
        let target =
            (u64::from(self.run.clock()) + (now - before)).min(Replay::MAX_MS.into()) as u32;
        while let Some(at) = self.deadline().filter(|&at| at <= target) {
            self.pass_time(at);
            if let Some((direction, _)) = self.next_repeat().filter(|&(_, due)| due <= at) {
                self.record(Input::Repeat(direction));
                self.repeat.rest_until(at + self.handling.interval);
            }
            if let (Some(opponent), Some(game)) = (&mut self.opponent, self.run.opponent())
                && opponent.deadline().is_some_and(|due| due <= at)
                && let Some(action) = opponent.act(game)
            {
                self.record(Input::Opponent(action));
            }
            self.follow_fingers();
        }
        self.pass_time(target);
        self.full |= target == Replay::MAX_MS;
    }

    /// Milliseconds until the game changes by itself.
    pub fn idle_ms(&self) -> Option<u32> {
        self.synced_at.and(self.deadline()).map(|at| at - self.run.clock())
    }

    pub fn press(&mut self, action: Action, device: Device) {
        let now = self.run.clock();
        if matches!(action, Action::Left | Action::Right) {
            self.repeat.press(action, now + self.handling.delay);
        }
        if action != Action::HardDrop || now >= self.guarded_until {
            self.note_device(device);
            self.record(Input::Press(action));
        }
    }

    /// A key that has been down since before the game started.
    pub fn hold_down(&mut self, action: Action) {
        match action {
            Action::Left | Action::Right => self.repeat.press(action, 0),
            Action::SoftDropStart => self.record(Input::Press(action)),
            _ => {}
        }
    }

    pub fn release(&mut self, action: Action) {
        match action {
            Action::SoftDropStart => self.record(Input::Press(Action::SoftDropEnd)),
            _ => self.repeat.release(action),
        }
    }

    /// Takes a pointer event at its own page time, and returns the actions that it led to.
    pub fn touch(&mut self, at: u64, pointer: Pointer) -> Vec<Action> {
        self.gestures.feed(at, pointer, self.handling.touch);
        self.follow_fingers()
    }

    pub fn record(&mut self, input: Input) {
        let step = Step { at: self.run.clock(), input };
        self.full |= !self.is_over() && self.replay.push(step).is_err();
        if !self.is_over() {
            let events = self.run.apply(step);
            self.note(Some(input), events);
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.opponent.as_ref().is_some_and(Opponent::is_thinking)
    }

    pub fn think(&mut self) {
        if let (Some(opponent), Some(game)) = (&mut self.opponent, self.run.opponent()) {
            // An eighth of a slice leaves room for a slow phone that is also drawing.
            opponent.think(game, SLICE_NODES / 8);
        }
    }

    fn deadline(&self) -> Option<u32> {
        let opponent = self.opponent.as_ref().and_then(Opponent::deadline);
        let times = [self.run.deadline(), self.next_repeat().map(|(_, at)| at), opponent];
        let first = earliest(&times.map(|time| time.map(u64::from))).filter(|_| !self.is_over())?;
        Some((first as u32).max(self.run.clock()))
    }

    fn pass_time(&mut self, to: u32) {
        if !self.is_over() {
            let events = self.run.advance(to);
            self.full |= self.replay.extend_to(self.run.clock()).is_err();
            self.note(None, events);
        }
    }

    /// A held key waits, charged, for as long as the piece cannot move its way.
    fn next_repeat(&self) -> Option<(Action, u32)> {
        let room = self.room()?;
        self.repeat
            .next()
            .filter(|&(way, _)| if way == Action::Left { room.left } else { room.right })
    }

    fn room(&self) -> Option<Room> {
        let piece = self.game().piece()?;
        let free = |dx| self.game().position().shifted(piece, dx, 0).is_some();
        Some(Room { left: free(-1), right: free(1) })
    }

    fn follow_fingers(&mut self) -> Vec<Action> {
        let mut actions = Vec::new();
        while let Some(Gesture { action, repeat }) =
            self.gestures.poll(self.room(), self.handling.touch)
        {
            self.note_device(Device::Touch);
            self.record(if repeat { Input::Repeat(action) } else { Input::Press(action) });
            actions.push(action);
        }
        actions
    }

    fn note_device(&mut self, device: Device) {
        if self.run.device() != device {
            self.record(Input::Device(device));
        }
    }

    fn note(&mut self, input: Option<Input>, mut events: Vec<(Side, Event)>) {
        self.finesse.note(input, &events, &self.run);
        let now = self.run.clock();
        for (_, event) in events.iter().filter(|(side, _)| *side == Side::Player) {
            match event {
                Event::Spawned => self.repeat.rest_until(now + self.handling.pause),
                Event::Held | Event::Restored => self.gestures.abandon(),
                Event::Locked(lock) => {
                    self.gestures.abandon();
                    if lock.dropped.is_none() {
                        self.guarded_until = now + self.handling.guard;
                    }
                }
                _ => {}
            }
        }
        self.happened.append(&mut events);
    }
}
