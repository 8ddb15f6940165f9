//! What is on screen now, and when that next changes.

use super::{App, Table};
use crate::attempt::Attempt;
use crate::modes;
use crate::page::headline;
use crate::prelude::*;
use crate::scene::{self, Figure, Liveliness, Motion, Picture, RIPPLE_MS, Slot, Style};
use crate::screen::Screen;
use crate::settings::Setting;
use crate::study::Study;
use crate::viewer::Viewer;
use tetro_core::{Game, Mode, Replay, Run, Side};

/// The result waits this long for the top-out to be seen. `www/menus.css` has the same delay.
const RESULT_DELAY_MS: u64 = 450;

/// When the app next needs to be advanced and drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wake {
    /// At the next frame: something is moving.
    NextFrame,
    /// After this many milliseconds.
    After(u64),
    /// Not before the next message.
    Never,
}

/// What the speakers should be doing, besides cues.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Audio {
    /// A cue may come at any moment, with no gesture before it.
    pub live: bool,
    /// The cues' volume, from 0 to 1.
    pub sound: f32,
    /// The music's volume, from 0 to 1.
    pub music: f32,
    /// The level, while a game is being played.
    pub level: Option<u32>,
}

impl App {
    /// The picture for a slot that is `aspect` times as wide as it is high.
    /// `align` puts words from its left (0) to its right (1).
    pub fn picture(&self, slot: Slot, aspect: f32, align: f32) -> Picture {
        if slot == Slot::Sign {
            let arrival = 1.0 - self.ripple_left() as f32 / RIPPLE_MS as f32;
            return scene::sign(self.sign(), arrival, aspect, align);
        }
        let Some(run) = self.run() else { return Picture::default() };
        match slot {
            Slot::Well => self.well(run.player(), Side::Player),
            Slot::Rival => {
                self.rival().map(|game| self.well(game, Side::Opponent)).unwrap_or_default()
            }
            Slot::Hold => scene::hold(run.player()),
            Slot::Next => scene::next(run.player(), aspect),
            _ => scene::sign(&headline(self).1, 1.0, aspect, align),
        }
    }

    /// When to call [`App::advance`] and draw again.
    pub fn wake(&self) -> Wake {
        let watching = self.viewer.as_ref().is_some_and(Viewer::is_playing);
        let moving = watching || self.screen == Screen::Countdown || self.ripple_left() > 0;
        let running = self.screen == Screen::Playing || self.screen.has_sandbox();
        let shown = self.motion().zip(self.run());
        let waits = [
            moving.then_some(0),
            shown.and_then(|(motion, run)| motion.idle_ms(self.now, run.player(), running)),
            self.shown_table().and_then(|table| table.live.idle_ms()).map(u64::from),
            self.clock_tick(),
            self.notice_left(),
        ];
        match earliest(&waits) {
            Some(0) => Wake::NextFrame,
            Some(ms) => Wake::After(ms),
            None => Wake::Never,
        }
    }

    /// Volumes, and whether music should play.
    pub fn audio(&self) -> Audio {
        let volume = |setting| {
            if self.settings.is_on(Setting::Muted) { 0.0 } else { self.settings.share(setting) }
        };
        let level =
            self.run().filter(|_| self.screen == Screen::Playing).map(|run| run.player().level());
        let live = match self.screen {
            Screen::Replay => self.viewer.as_ref().is_some_and(Viewer::is_playing),
            Screen::Settings => self.menu.trying,
            Screen::Verdict => true,
            screen => screen.is_in_play() || screen.has_sandbox(),
        };
        Audio {
            live,
            sound: volume(Setting::SoundVolume),
            music: volume(Setting::MusicVolume),
            level,
        }
    }

    /// The screen's name.
    pub fn screen(&self) -> &'static str {
        self.screen.name()
    }

    /// Whether the display should be kept awake.
    pub fn is_in_play(&self) -> bool {
        self.screen.is_in_play()
    }

    /// The game on screen, or behind the menu that is.
    pub fn run(&self) -> Option<&Run> {
        Some(match self.screen {
            Screen::Replay => self.viewer.as_ref()?.timeline.run(),
            Screen::Review => &self.study.as_ref()?.shown,
            Screen::Verdict => &self.attempt.as_ref()?.shown,
            _ => self.shown_table()?.live.run(),
        })
    }

    /// That game's replay.
    pub fn replay(&self) -> Option<&Replay> {
        Some(match self.screen {
            Screen::Replay => self.viewer.as_ref()?.timeline.replay(),
            Screen::Review => &self.study.as_ref()?.replay,
            _ => self.shown_table()?.live.replay(),
        })
    }

    pub(crate) fn mode(&self) -> Option<Mode> {
        self.replay().map(|replay| replay.setup().mode)
    }

    pub(crate) fn motion(&self) -> Option<&Motion> {
        match (&self.viewer, self.screen) {
            (Some(viewer), Screen::Replay) => Some(&viewer.motion),
            _ => self.shown_table().map(|table| &table.motion),
        }
    }

    /// The opponent, or the replay being raced.
    pub(crate) fn rival(&self) -> Option<&Game> {
        let raced = self.shown_table().and_then(|table| table.rival.as_ref());
        // A coached position is shown alone.
        let run = self.run().filter(|_| !self.screen.is_coached())?;
        run.opponent().or(raced.map(|rival| rival.run().player()))
    }

    /// The words in block letters on this screen.
    pub(crate) fn sign(&self) -> &'static str {
        match (self.screen, &self.summary) {
            (Screen::Home, _) => "TETRO",
            (Screen::Paused, _) => "PAUSED",
            (Screen::Over, Some(summary)) => summary.banner,
            _ => "",
        }
    }

    pub(crate) fn shown_table(&self) -> Option<&Table> {
        match self.screen {
            Screen::Replay | Screen::Review | Screen::Verdict => None,
            _ => self.sandbox.as_ref().or(self.table.as_ref()),
        }
    }

    fn well(&self, game: &Game, side: Side) -> Picture {
        let look = self.look();
        let Some(motion) = self.motion() else {
            let study = self.study.as_ref().filter(|_| self.screen == Screen::Review);
            let verdict =
                study.map_or(self.attempt.as_ref().and_then(Attempt::verdict), Study::verdict);
            return scene::exhibit(
                game,
                verdict,
                study.is_some_and(|study| study.follow_up),
                &look,
            );
        };
        let mut picture = scene::well(game, side, motion, self.now, &look);
        let hint = self.shown_table().and_then(|table| table.hint.as_ref()?.best());
        if let Some(best) = hint {
            picture.figures.push(Figure::new(best.placement, Style::Suggested));
        }
        picture
    }

    fn ripple_left(&self) -> u64 {
        if self.sign().is_empty() || self.look().liveliness < Liveliness::Full {
            return 0;
        }
        let delay = if self.screen == Screen::Over { RESULT_DELAY_MS } else { 0 };
        (self.entered_at + delay + RIPPLE_MS).saturating_sub(self.now)
    }

    /// Milliseconds until the clock on screen shows another figure.
    fn clock_tick(&self) -> Option<u64> {
        let table = self.table.as_ref().filter(|_| self.screen == Screen::Playing)?;
        let step = match table.setup().mode {
            _ if table.rival.is_some() => 33,
            Mode::Practice => return None,
            mode if modes::is_raced(mode) => 100,
            _ => 1000,
        };
        Some(step - u64::from(table.live.run().clock()) % step)
    }
}
