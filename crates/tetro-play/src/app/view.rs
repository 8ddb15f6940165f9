//! What is on screen now, and when that next changes. Nothing here changes the app.

use super::App;
use crate::context::{NoticeKind, Offer};
use crate::page::Page;
use crate::scene::{self, Appearance, Liveliness, Picture, RIPPLE_MS, Slot, Stratum};
use crate::text::say;
use crate::ui::{Activity, Snapshot};
use tetro_core::Seat;
use tetro_core::{Device, Replay, Run};

/// How long a notice stays up during play. On a menu it stays until the player moves on.
const NOTICE_MS: u64 = 5000;
/// How long a mere confirmation stays up, on any screen.
const CONFIRMATION_MS: u64 = 2000;

/// A wait this short is not worth a word.
const UNNOTICED_MS: u64 = 500;
/// The music grows urgent once the stack and the garbage that waits come to this many rows.
const DANGER_ROWS: u32 = 14;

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
    /// The music, while a game is being played.
    pub tune: Option<Tune>,
}

/// What the music follows.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Tune {
    pub stratum: Stratum,
    pub level: u32,
    pub is_in_danger: bool,
    /// The clears in a row so far.
    pub combo: u8,
}

impl App {
    /// The values for the page.
    pub fn page(&self) -> Page {
        let (context, appearance) = (&self.context, self.appearance());
        let mut page = Page::new(context.language.clone());
        let device = match context.device {
            Device::Touch => "touch",
            Device::Gamepad => "pad",
            _ => "keys",
        };
        page.data("screen", self.screen());
        page.data("device", device);
        let sign = self.sign();
        page.flag("plain-sign", !scene::has_block_letters(&sign));
        page.data("sign", sign);
        page.flag("light", context.is_light());
        let notice = context.notice.as_ref().map(|notice| notice.text.clone());
        page.text("notice", notice.or((self.wait_hidden_for() == Some(0)).then(say::loading)));
        let offer = context.notice.as_ref().and_then(|notice| notice.offer);
        page.flag("offers-try-again", offer == Some(Offer::TryAgain));
        page.flag("offers-reload", offer == Some(Offer::Reload));
        page.flag("offers-undo-import", offer == Some(Offer::UndoImport));
        page.flag("offers-save-file", offer == Some(Offer::SaveFile));
        page.flag("stalled", context.is_stalled && offer.is_none());
        page.text("announcement", context.announcement.clone());
        page.flag("calm", appearance.liveliness < Liveliness::Full);
        page.flag("high-contrast", appearance.contrast);
        page.state("is-3d", appearance.three_d);
        self.screens.top().show(&mut page, context);
        page
    }

    /// The picture for a slot that is `aspect` times as wide as it is high.
    pub fn picture(&self, slot: Slot, aspect: f32) -> Picture {
        if let Some(own) = self.screens.top().picture(slot, aspect, &self.context) {
            return own;
        }
        let stage = self.screens.stage();
        let rival = stage.as_ref().and_then(|stage| stage.game_of(Seat::OPPONENT));
        let picture = match slot {
            Slot::Well => {
                Some(stage.map_or_else(scene::no_well, |stage| stage.well(&self.context)))
            }
            Slot::Hand => stage.map(|stage| scene::hand(stage.run().player())),
            Slot::Rival => stage.and_then(|stage| stage.well_of(Seat::OPPONENT, &self.context)),
            Slot::Seat(number) => {
                stage.and_then(|stage| stage.well_of(Seat(number), &self.context))
            }
            Slot::RivalHold => rival.map(|game| scene::hold(game.hold(), game.can_hold())),
            Slot::RivalNext => rival.map(|game| scene::next(game.previews(), aspect)),
            Slot::Hold => {
                stage.map(|it| scene::hold(it.supply().hold, it.run().player().can_hold()))
            }
            Slot::Next => stage.map(|stage| scene::next(&stage.supply().next, aspect)),
            Slot::Sign => {
                Some(scene::sign(&self.sign(), 1.0 - self.ripple_left() as f32 / RIPPLE_MS as f32))
            }
            Slot::Example(_) => None,
        };
        picture.unwrap_or_default()
    }

    /// How the player likes things drawn.
    pub fn appearance(&self) -> Appearance {
        let mut appearance = self.context.appearance();
        appearance.stratum = self.screens.top().stage().map(|stage| stage.stratum(&self.context));
        appearance
    }

    /// The language that the player has chosen. Empty leaves it to the browser's list.
    pub fn language_tag(&self) -> &'static str {
        self.context.settings.language.0
    }

    /// When to call [`App::advance`] and draw again.
    pub fn wake(&self) -> Wake {
        let rippling = (self.ripple_left() > 0).then_some(0);
        let screens = self.screens.live().map(|screen| screen.idle_ms(&self.context));
        let wait = self.wait_hidden_for().filter(|&ms| ms > 0);
        match screens.chain([rippling, self.notice_left(), wait]).flatten().min() {
            Some(0) => Wake::NextFrame,
            Some(ms) => Wake::After(ms),
            None => Wake::Never,
        }
    }

    /// Volumes, and whether music should play.
    pub fn audio(&self) -> Audio {
        let (settings, activity) = (&self.context.settings, self.screens.top().activity());
        let volume = |share| if settings.muted { 0.0 } else { share };
        Audio {
            live: activity > Activity::Still,
            sound: volume(settings.sound_volume.share()),
            music: if settings.plays_music { volume(settings.music_volume.share()) } else { 0.0 },
            tune: self.screens.top().stage().filter(|_| activity == Activity::Playing).map(
                |stage| {
                    let game = stage.run().player();
                    Tune {
                        stratum: stage.stratum(&self.context),
                        level: game.level(),
                        is_in_danger: game.position().board.height() as u32 + game.incoming()
                            >= DANGER_ROWS,
                        combo: game.position().streak,
                    }
                },
            ),
        }
    }

    /// The screen's name.
    pub fn screen(&self) -> &'static str {
        self.screens.top().name()
    }

    /// Whether a game is running, or about to.
    pub fn is_in_play(&self) -> bool {
        self.screens.top().activity() >= Activity::Countdown
    }

    /// Whether a friend relies on the app being advanced, even while the page is hidden.
    pub fn is_connected(&self) -> bool {
        self.screens.live().any(|screen| screen.is_connected())
    }

    /// Whether the display should be kept on.
    pub fn keeps_awake(&self) -> bool {
        self.screens.top().activity() > Activity::Still
    }

    /// How many presses of Back lead to the home screen.
    pub fn depth(&self) -> usize {
        self.screens.depth()
    }

    /// The game on screen, or behind the menu that is.
    pub fn run(&self) -> Option<&Run> {
        Some(self.screens.stage()?.run())
    }

    /// The replay of the game on screen.
    pub fn replay(&self) -> Option<&Replay> {
        Some(self.screens.stage()?.replay())
    }

    /// What advancing to `now` would show, without advancing.
    pub fn snapshot(&self, now: u64) -> Snapshot {
        let game = self.screens.stage().map(|stage| stage.at(now));
        let supply = self.screens.stage().and_then(|stage| stage.supply);
        let mut snapshot = Snapshot {
            screen: self.screen(),
            game,
            diagram: None,
            supply,
            invite: None,
            seats: None,
        };
        self.screens.top().describe(&mut snapshot, now);
        snapshot
    }

    /// Milliseconds until the notice goes by itself.
    pub(super) fn notice_left(&self) -> Option<u64> {
        let notice = self.context.notice.as_ref()?;
        let lasts = match notice.kind {
            NoticeKind::Confirmation => CONFIRMATION_MS,
            _ => self.is_in_play().then_some(NOTICE_MS)?,
        };
        Some((notice.since + lasts).saturating_sub(self.context.now))
    }

    /// Milliseconds until the player is told that a press of theirs waits for a download.
    fn wait_hidden_for(&self) -> Option<u64> {
        let (_, since) = self.deferred.as_ref().filter(|_| !self.context.is_stalled)?;
        Some((since + UNNOTICED_MS).saturating_sub(self.context.now))
    }

    fn sign(&self) -> String {
        self.screens.top().sign().map(|sign| self.context.words(&sign.text)).unwrap_or_default()
    }

    fn ripple_left(&self) -> u64 {
        let sign =
            self.screens.top().sign().filter(|_| self.appearance().liveliness == Liveliness::Full);
        sign.map_or(0, |sign| (sign.since + RIPPLE_MS).saturating_sub(self.context.now))
    }
}
