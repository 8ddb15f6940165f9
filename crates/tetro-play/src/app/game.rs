//! A game's life: starting, pausing, saving, and ending.

use super::{App, Table};
use crate::cues;
use crate::library::Record;
use crate::message::{Cue, Effect};
use crate::modes::{self, Category};
use crate::prelude::*;
use crate::scene::{Liveliness, Motion};
use crate::screen::Screen;
use crate::settings::Setting;
use crate::summary::Summary;
use tetro_core::{Device, Event, Mode, Replay, Setup, Side, Start};

const BEATS: u64 = 3;
const BEAT_MS: u64 = 400;

impl App {
    /// A mode with the player's options and a new seed.
    pub(super) fn fresh_setup(&self, mode: Mode) -> Setup {
        // Short enough for JavaScript's numbers, and for a person to pass on.
        let seed =
            if mode == Mode::Daily { self.host.day().into() } else { self.host.random() >> 32 };
        modes::chosen_setup(mode, seed, &self.settings)
    }

    pub(super) fn play(&mut self, mode: Mode) {
        self.start(self.fresh_setup(mode), None);
    }

    /// The same kind of game. A race or a set position comes again as it was.
    pub(super) fn play_again(&mut self) {
        let Some(table) = &self.table else { return };
        let mut setup = table.setup().clone();
        let rival = table.rival.as_ref().map(|rival| rival.replay().clone());
        if rival.is_none() && setup.start == Start::default() {
            (setup.seed, setup.chosen_seed) = (self.fresh_setup(setup.mode).seed, false);
        }
        self.start(setup, rival);
    }

    pub(super) fn start(&mut self, setup: Setup, rival: Option<Replay>) {
        let worth_a_word = self
            .table
            .as_ref()
            .is_some_and(|table| !table.live.is_over() && table.live.game().stats().placed >= 30);
        if self.leave_game() && worth_a_word {
            self.tell("Your last game is kept in Records, where you can resume it.");
        }
        let mut table = Table::new(Replay::new(setup), self.handling());
        table.motion.entrance(self.now, self.look().liveliness);
        if let Some(rival) = rival {
            self.library.save_rival(&rival);
            table.race(rival);
        }
        self.table = Some(table);
        self.save();
        self.resume();
    }

    /// Brings back a saved game, paused.
    pub(super) fn restore(&mut self, id: &str, racing: bool) {
        if self.table.as_ref().is_none_or(|table| table.save.id() != id) {
            let Some((replay, save)) = self.library.resume(id) else { return };
            self.leave_game();
            let mut table = Table::new(replay, self.handling());
            table.save = save;
            let same_pieces = |rival: &Replay| rival.setup().seed == table.setup().seed;
            if let Some(rival) = racing.then(|| self.library.rival()).flatten().filter(same_pieces)
            {
                table.race(rival);
            }
            self.library.make_current(&table.save, racing);
            self.table = Some(table);
        }
        self.jump(Screen::Paused);
    }

    /// Puts the game away. True if it is in the history.
    pub(super) fn leave_game(&mut self) -> bool {
        self.pause();
        self.summary = None;
        self.table.take().is_some_and(|table| self.library.leave(&table.save))
    }

    pub(super) fn pause(&mut self) {
        let Some(table) = self.table.as_mut().filter(|_| self.screen.is_in_play()) else { return };
        table.live.let_go();
        table.live.stop();
        table.motion = Default::default();
        self.save();
        self.jump(Screen::Paused);
    }

    pub(super) fn resume(&mut self) {
        let lively = self.screen == Screen::Paused && self.look().liveliness == Liveliness::Full;
        let Some(table) = &mut self.table else { return };
        if table.live.run().clock() == 0 && modes::has_countdown(table.setup().mode) {
            self.jump(Screen::Countdown);
            return self.beat(BEATS);
        }
        if lively && table.live.run().clock() > 0 {
            table.motion.banner("PAUSED".into(), 260, false, self.now);
        }
        self.let_play(self.now);
    }

    /// Pauses whatever is running, and forgets the keys, whose release we may never hear of.
    pub(super) fn step_away(&mut self) {
        self.release_keys();
        self.pause();
        if let Some(viewer) = &mut self.viewer {
            viewer.pause();
        }
    }

    pub(super) fn count_down(&mut self, before: u64) {
        let [was, is] = [before, self.now].map(|time| (time - self.entered_at) / BEAT_MS);
        if is >= BEATS {
            self.sound(Cue::Go);
            self.let_play(self.entered_at + BEATS * BEAT_MS);
        } else if is > was {
            self.beat(BEATS - is);
        }
    }

    /// Follows up everything that has happened in whichever game is running.
    pub(super) fn settle(&mut self) {
        let (now, liveliness) = (self.now, self.look().liveliness);
        let events = match (self.screen, &mut self.viewer) {
            (Screen::Replay, Some(viewer)) => viewer.advance(now),
            _ => self.steered().map(Table::take_events).unwrap_or_default(),
        };
        let mut own = Vec::new();
        for &(side, event) in &events {
            if let Some(motion) = self.moving() {
                motion.note(side, event, now, liveliness);
            }
            if side == Side::Player {
                self.signal(event);
                own.push(event);
            }
        }
        if self.screen == Screen::Playing {
            self.follow_up(&own);
        } else if self.screen == Screen::Retry {
            self.follow_attempt(&own);
        } else if self.sandbox.as_ref().is_some_and(|table| table.live.game().ending().is_some()) {
            self.reset_sandbox();
        }
        if let Some(warning) = self.library.take_warning() {
            self.tell(warning);
        }
    }

    /// Ten columns crossed in one millisecond make one sound, not ten.
    pub(super) fn sound(&mut self, cue: Cue) {
        let is_due = self.effects.iter().any(|it| matches!(it, Effect::Sound(due) if *due == cue));
        if !is_due && !self.settings.is_on(Setting::Muted) {
            self.effects.push(Effect::Sound(cue));
        }
    }

    /// The animations of the game that is running.
    fn moving(&mut self) -> Option<&mut Motion> {
        if self.screen == Screen::Replay {
            return Some(&mut self.viewer.as_mut()?.motion);
        }
        Some(&mut self.steered()?.motion)
    }

    /// Lets the player hear an event, and feel one that their finger caused.
    fn signal(&mut self, event: Event) {
        let Some(run) = self.run() else { return };
        cues::sounds(event, run.player()).iter().for_each(|&cue| self.sound(cue));
        let is_felt = self.device == Device::Touch && self.screen != Screen::Replay;
        if let Some(ms) =
            cues::buzz(event).filter(|_| is_felt && self.settings.is_on(Setting::Haptics))
        {
            self.effects.push(Effect::Vibrate(ms));
        }
    }

    fn follow_up(&mut self, events: &[Event]) {
        for event in events {
            match event {
                Event::LevelUp(level) => self.announcement = format!("Level {level}"),
                Event::Locked(_) => self.drill(),
                _ => {}
            }
        }
        if self.table.as_ref().is_some_and(|table| table.live.is_over()) {
            self.finish();
        } else if events.iter().any(|event| matches!(event, Event::Locked(_) | Event::Restored)) {
            self.save();
        }
    }

    fn beat(&mut self, number: u64) {
        self.announcement = number.to_string();
        self.sound(Cue::Count);
        if let Some(table) = &mut self.table {
            table.motion.banner(number.to_string(), BEAT_MS as u16, true, self.now);
        }
    }

    fn let_play(&mut self, since: u64) {
        self.jump(Screen::Playing);
        self.announcement = "Go".into();
        let Some(table) = &mut self.table else { return };
        table.live.start(since);
        for action in self.held.iter().filter_map(|(_, control)| control.as_ref()?.action()) {
            table.live.hold_down(action);
        }
    }

    fn save(&mut self) -> Option<Record> {
        let Table { live, save, rival, .. } = self.table.as_mut()?;
        let record =
            Record::new(live.replay().setup(), live.run(), live.is_over(), self.host.unix_ms());
        self.library.save(save, live.replay(), record.clone(), rival.is_some());
        Some(record)
    }

    fn finish(&mut self) -> Option<()> {
        self.library.refresh();
        let category = Category::of(self.table.as_ref()?.setup());
        let best =
            self.library.history.best(category).map(|best| (best.id.clone(), best.record.clone()));
        let record = self.save()?;
        let table = self.table.as_mut()?;
        table.live.stop();
        let other = match (&table.rival, &best) {
            (Some(rival), _) => Some(rival.replay().clone()),
            (None, Some((id, _))) => self.library.replay(id),
            (None, None) => None,
        };
        let summary = Summary::new(
            &record,
            table.live.replay(),
            best.as_ref().map(|best| &best.1),
            other,
            table.rival.is_some(),
        );
        self.announcement = format!("{}. {}. {}", summary.banner, summary.result, summary.gap);
        self.summary = Some(summary);
        self.effects.push(Effect::Persist);
        self.jump(Screen::Over);
        Some(())
    }
}
