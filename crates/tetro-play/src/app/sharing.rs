//! Replays, boards and backups, on their way in and out.

use super::App;
use crate::link::{self, Link, Request};
use crate::message::Effect;
use crate::prelude::*;
use crate::screen::Screen;
use crate::settings::Setting;
use crate::study::practice_from;
use crate::viewer::Viewer;
use tetro_core::{Mode, Replay, Setup};

/// Chat programs and servers cut longer links.
const LONGEST_LINK: usize = 8000;

/// A race needs a goal to run for, and the rival's place on screen.
pub fn can_race(mode: Mode) -> bool {
    !matches!(mode, Mode::Practice | Mode::Versus)
}

impl App {
    pub(super) fn open_link(&mut self, fragment: &str) {
        let request = link::read_fragment(fragment);
        if let (Ok(_), Some(view)) = (&request, link::fields_of(fragment).get("view")) {
            self.change_settings(&|settings| settings.switch(Setting::View3d, view == "3d"));
        }
        self.open(request);
    }

    pub(super) fn open_text(&mut self, text: &str) {
        self.notice = None;
        self.open(link::read_text(text));
    }

    /// Acts on the stored game with this id, or with no id on the game on screen.
    pub(super) fn use_replay(&mut self, verb: &str, id: &str) {
        let Some(replay) =
            (if id.is_empty() { self.replay().cloned() } else { self.library.replay(id) })
        else {
            return;
        };
        let mut setup = replay.setup().clone();
        let own =
            self.screen != Screen::Replay || self.viewer.as_ref().is_some_and(|viewer| viewer.own);
        match verb {
            "watch" => self.watch(replay, own),
            "review" => self.review(replay, own),
            "race" if can_race(setup.mode) => {
                setup.chosen_seed = true;
                self.start(setup, Some(replay));
            }
            "share" => {
                let code = replay.code();
                let link = self.host.address().map(|address| format!("{address}#replay={code}"));
                let text = link.unwrap_or(code.clone());
                if text.len() <= LONGEST_LINK {
                    return self.effects.push(Effect::Share(text));
                }
                let name = format!("{}-{}.tetro", setup.mode.name(), setup.seed);
                self.tell(&format!(
                    "Saved as {name}. Drop that file on the game, or use Open, to watch it."
                ));
                self.effects.push(Effect::Download { name, text: code + "\n" });
            }
            _ => {}
        }
    }

    pub(super) fn practise_from_here(&mut self) {
        let (Some(replay), Some(run)) = (self.replay(), self.run()) else { return };
        self.start(practice_from(run.player(), replay.setup().seed), None);
    }

    pub(super) fn copy_board(&mut self) {
        match self.run().map(|run| tetro_fumen::encode(&run.player().to_start())) {
            Some(Ok(code)) => self.effects.push(Effect::Copy(code)),
            Some(Err(error)) => self.tell(&error.to_string()),
            None => {}
        }
    }

    pub(super) fn export(&mut self) {
        let text = self.library.export(&self.settings);
        self.effects.push(Effect::Download { name: "tetro-backup.txt".into(), text });
    }

    fn open(&mut self, request: Result<Request, String>) {
        match request {
            Ok(Request::Play(Link { mode, seed, level, start })) => {
                // A link means the same game for everyone, whatever options they last chose.
                let mut setup = Setup::new(mode, seed.unwrap_or(self.fresh_setup(mode).seed));
                (setup.level, setup.chosen_seed) = (level.unwrap_or(setup.level), seed.is_some());
                setup.start = start;
                self.start(setup, None);
            }
            Ok(Request::Watch(replay)) => self.watch(*replay, false),
            Ok(Request::Import(backup)) => {
                let report = self.library.import(&backup, &mut self.settings);
                self.apply_handling();
                self.go(Screen::Records);
                self.tell(&report);
            }
            Ok(Request::Stay) => {}
            Err(reason) => {
                self.pause();
                self.tell(&reason);
            }
        }
    }

    fn watch(&mut self, replay: Replay, own: bool) {
        self.go(Screen::Replay);
        self.viewer = Some(Viewer::new(replay, own, self.now));
    }
}
