//! A game in motion. A [`Session`] is one being played, and a [`Viewer`] one being watched.

mod countdown;
mod opponent;
mod script;
mod viewer;

pub use countdown::{BEAT_MS, Countdown};
pub use opponent::Opponent;
pub use script::Script;
pub use viewer::Viewer;

use crate::input::{AutoRepeat, Control, Gesture, Pointer, Recogniser, Room, Switch, Tuning};
use crate::scene::{Liveliness, Motion};
use crate::settings::{Handling, SoftDrop};
use crate::thinking::Job;
use tetro_bot::{Move, MoveRequest};
use tetro_core::{
    Action, Device, Event, Game, Input, Mode, Recording, Replay, ReplayError, Run, Seat, Setup,
    Step,
};

/// How long the game runs on while the computer's move is being worked out.
const OPPONENTS_GRACE_MS: u32 = 1000;

/// Applies the player's handling to keys and fingers, and records every input that comes of them.
#[derive(Clone)]
pub struct Session {
    recording: Recording,
    opponent: Opponent,
    pub motion: Motion,
    /// Hold does nothing, as on a puzzle's last piece.
    pub bars_hold: bool,
    /// The page time up to which the game has been played. `None` while it is stopped.
    synced_at: Option<u64>,
    steering: Steering,
    repeat: AutoRepeat,
    gestures: Recogniser,
    /// A hard drop before this was meant for the piece that has just locked by itself.
    guarded_until: u32,
    /// A bounce of any other key than the hard drop's is soon put right, and scripts press those quickly.
    drop_switch: Switch,
    /// The game's clock goes no further than this until the opponent's move has come.
    waits_at: Option<u32>,
    /// The replay has reached its limits.
    full: bool,
    happened: Vec<(Seat, Event)>,
}

/// How keys and fingers move the piece.
#[derive(Clone, Copy)]
pub struct Steering {
    pub keys: Handling,
    pub touch: Tuning,
}

impl Session {
    /// Takes up a replay where it ends, stopped.
    pub fn new(replay: Replay, mut opponent: Opponent, steering: Steering) -> Self {
        let recording = Recording::from(replay);
        opponent.catch_up(recording.run());
        Self {
            recording,
            opponent,
            motion: Motion::default(),
            bars_hold: false,
            synced_at: None,
            steering,
            repeat: AutoRepeat::default(),
            gestures: Recogniser::default(),
            guarded_until: 0,
            drop_switch: Switch::default(),
            waits_at: None,
            full: false,
            happened: Vec::new(),
        }
    }

    pub fn run(&self) -> &Run {
        self.recording.run()
    }

    pub fn game(&self) -> &Game {
        self.run().player()
    }

    pub fn replay(&self) -> &Replay {
        self.recording.replay()
    }

    pub fn setup(&self) -> &Setup {
        self.replay().setup()
    }

    pub fn opponent(&self) -> &Opponent {
        &self.opponent
    }

    pub fn is_over(&self) -> bool {
        self.full || self.run().ending().is_some()
    }

    pub fn is_touched(&self) -> bool {
        self.gestures.is_touched()
    }

    /// Lets the game's clock run from page time `at`, which may be yet to come.
    pub fn start(&mut self, at: u64, steering: Steering) {
        (self.synced_at, self.steering) = (Some(at), steering);
        self.note_wait(0);
        self.record_soft_drop_speed();
        // A game restored after a crash may have been saved with the key down.
        self.let_go();
    }

    pub fn stop(&mut self) {
        self.synced_at = None;
    }

    pub fn set_steering(&mut self, steering: Steering) {
        let before = std::mem::replace(&mut self.steering, steering);
        if before.keys.soft_drop != steering.keys.soft_drop {
            self.record_soft_drop_speed();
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
        let Some(before) = self.synced_at.filter(|&before| before <= now) else { return };
        self.synced_at = Some(now);
        let target = (u64::from(self.run().clock()) + (now - before)).min(Replay::MAX_MS.into());
        let target = (target as u32).min(self.waits_at.unwrap_or(u32::MAX));
        while let Some(at) = self.deadline().filter(|&at| at <= target) {
            self.pass_time(at);
            if let Some((direction, _)) = self.next_repeat().filter(|&(_, due)| due <= at) {
                self.record(Input::Repeat(direction));
                self.repeat.rest_until(self.after(self.repeat_times().1));
            }
            if let Some(action) = self.opponent.act(self.recording.run()) {
                self.record_for(Seat::OPPONENT, Input::Press(action));
            }
            self.follow_fingers();
        }
        self.pass_time(target);
        self.full |= target == Replay::MAX_MS;
        for (seat, event) in self.opponent.catch_up(self.recording.run()) {
            self.happened.push((seat, event));
            if let (Event::Attacked(rows), Mode::Practice) = (event, self.setup().mode) {
                self.take_attack(rows);
            }
        }
        self.note_wait(OPPONENTS_GRACE_MS);
    }

    /// Whether the clock has stopped because the computer's move has not come.
    pub fn waits_for_opponent(&self) -> bool {
        self.waits_at.is_some_and(|at| at <= self.run().clock()) && !self.is_over()
    }

    /// Animates what has happened since this was last called, and returns the player's part of it.
    pub fn take_events(&mut self, now: u64, liveliness: Liveliness) -> Vec<Event> {
        self.motion.follow(&std::mem::take(&mut self.happened), now, liveliness)
    }

    /// Milliseconds until the game, or its picture, changes by itself.
    pub fn idle_ms(&self, now: u64) -> Option<u64> {
        let game = self.synced_at.and(self.deadline()).map(|at| u64::from(at - self.run().clock()));
        let picture = self.motion.idle_ms(now, self.game(), self.synced_at.is_some());
        game.into_iter().chain(picture).min()
    }

    pub fn press(&mut self, control: Control, device: Device) {
        let clock = self.run().clock();
        match (control, control.action()) {
            (Control::HardDrop, _)
                if !self.drop_switch.press(clock) || clock < self.guarded_until => {}
            (_, Some(action)) => {
                if matches!(action, Action::Left | Action::Right) {
                    self.repeat.press(action, self.after(self.repeat_times().0));
                }
                self.note_device(device);
                self.record(Input::Press(action));
            }
            (Control::Undo, _) if self.run().can_undo() => self.record(Input::Undo),
            (Control::Redo, _) if self.run().can_redo() => self.record(Input::Redo),
            _ => {}
        }
    }

    /// A key that has been down since before the game started.
    pub fn hold_down(&mut self, control: Control) {
        match control.action() {
            Some(action @ (Action::Left | Action::Right)) => self.repeat.press(action, 0),
            Some(action @ Action::SoftDropStart) => self.record(Input::Press(action)),
            _ => {}
        }
    }

    pub fn release(&mut self, control: Control) {
        match control.action() {
            Some(Action::SoftDropStart) => self.record(Input::Press(Action::SoftDropEnd)),
            Some(Action::HardDrop) => self.drop_switch.release(self.run().clock()),
            Some(action) => self.repeat.release(action),
            None => {}
        }
    }

    /// Takes a pointer event at its own page time.
    pub fn touch(&mut self, at: u64, pointer: Pointer) {
        self.gestures.feed(at, pointer, self.steering.touch);
        self.follow_fingers();
    }

    pub fn record(&mut self, input: Input) {
        if !(self.bars_hold && input == Input::Press(Action::Hold)) {
            self.record_for(Seat::PLAYER, input);
        }
    }

    pub fn take_attack(&mut self, rows: u32) {
        self.record(Input::Garbage(rows.try_into().unwrap_or(u8::MAX)));
    }

    /// The thinking that the opponent waits for.
    pub fn job(&mut self) -> Option<Job> {
        self.opponent.job(self.recording.run())
    }

    pub fn take_opponents_move(&mut self, request: &MoveRequest, answer: Option<Move>) {
        if let Opponent::Bot(bot) = &mut self.opponent {
            bot.take(request, answer);
        }
        self.note_wait(OPPONENTS_GRACE_MS);
    }

    fn record_for(&mut self, seat: Seat, input: Input) {
        if !self.full {
            let recorded = self.recording.apply_for(seat, Step { at: self.run().clock(), input });
            self.note(recorded);
        }
    }

    /// The wait before a held key repeats, and the time between repeats. Rules may impose their own.
    fn repeat_times(&self) -> (u16, u16) {
        let (rules, keys) = (&self.game().rules().set, self.steering.keys);
        match rules.repeat_delay_ms {
            0 => (keys.repeat_delay.get(), keys.repeat_interval.get()),
            delay => (delay, rules.repeat_interval_ms),
        }
    }

    fn note_wait(&mut self, grace_ms: u32) {
        let limit = self.waits_at.unwrap_or(self.run().clock() + grace_ms);
        self.waits_at = self.job().map(|_| limit);
    }

    fn after(&self, ms: u16) -> u32 {
        self.run().clock() + u32::from(ms)
    }

    fn deadline(&self) -> Option<u32> {
        let repeat = self.next_repeat().map(|(_, at)| at);
        let times = [self.run().deadline(), repeat, self.opponent.deadline()];
        let first = times.into_iter().flatten().min().filter(|_| !self.is_over())?;
        Some(first.max(self.run().clock()))
    }

    fn pass_time(&mut self, to: u32) {
        if !self.full {
            let recorded = self.recording.advance(to);
            self.note(recorded);
        }
    }

    /// A held key waits, charged, for as long as the piece cannot move its way.
    fn next_repeat(&self) -> Option<(Action, u32)> {
        let room = self.room()?;
        let is_free = |way| if way == Action::Left { room.left } else { room.right };
        self.repeat.next().filter(|&(way, _)| is_free(way))
    }

    fn room(&self) -> Option<Room> {
        let piece = self.game().piece()?;
        let free = |dx| self.game().position().shifted(piece, dx, 0).is_some();
        Some(Room { left: free(-1), right: free(1) })
    }

    fn follow_fingers(&mut self) {
        while let Some(Gesture { action, repeat }) =
            self.gestures.poll(self.room(), self.steering.touch)
        {
            self.note_device(Device::Touch);
            self.record(if repeat { Input::Repeat(action) } else { Input::Press(action) });
        }
    }

    fn note_device(&mut self, device: Device) {
        if self.run().device() != device {
            self.record(Input::Device(device));
        }
    }

    fn record_soft_drop_speed(&mut self) {
        self.record(Input::Press(Action::SoftDropSpeed(match self.steering.keys.soft_drop {
            SoftDrop::Times(times) => times,
            SoftDrop::Instant => 0,
        })));
    }

    fn note(&mut self, recorded: Result<Vec<(Seat, Event)>, ReplayError>) {
        let Ok(events) = recorded else {
            self.full = true;
            return;
        };
        let keys = self.steering.keys;
        for (_, event) in events.iter().filter(|(seat, _)| *seat == Seat::PLAYER) {
            match event {
                Event::Spawned => self.repeat.rest_until(self.after(keys.repeat_pause.get())),
                Event::Held | Event::Restored => self.gestures.abandon(),
                Event::Locked(lock) => {
                    self.gestures.abandon();
                    if lock.dropped.is_none() {
                        self.guarded_until = self.after(keys.drop_guard.get());
                    }
                }
                _ => {}
            }
        }
        self.happened.extend(events);
    }
}
