//! What the first screen and a game can do without: the rest of the app, sound, the 3D view, the worker,
//! gamepads, the network and sharing.
//!
//! `make dist` cuts all that only [`load`] leads to out of the page's wasm, into a file of its own.
//! In any other build it is there already.

use crate::audio::Sound;
use crate::dom::OrLog;
use crate::mailbox::Mailbox;
use crate::platform::{Network, Sharer, SpaceMeter, Thinker, listen_to_gamepads, read_files};
use crate::render::{MakeThreeD, OnChange, draw_poster, make_three_d, watch_pixel_ratio};
use crate::{fields, sliders};
use futures_util::future::LocalBoxFuture;
use std::rc::Rc;
use tetro_play::{Audio, Database, Effect, Failure, GivenFile, Later, MemoryDatabase, Message};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::SplitLoaderError;

#[wasm_bindgen]
extern "C" {
    /// From `www/assets.js`. It gives the text of a file of the site.
    #[wasm_bindgen(js_name = tetroAsset)]
    fn asset(path: &str) -> js_sys::Promise;
}

/// The shell calls these through a trait, so that it does not lead to their code.
pub trait Outputs {
    /// Carries out any effect that the shell does not.
    fn run(&self, effect: Effect);
    fn follow(&self, wanted: Audio);
}

struct Adapters {
    sound: Rc<Sound>,
    thinker: Rc<Thinker>,
    sharer: Rc<Sharer>,
    network: Rc<Network>,
    space: SpaceMeter,
    mailbox: Mailbox,
}

pub struct Loaded {
    pub app: Later,
    pub start_outputs: fn(Mailbox) -> Box<dyn Outputs>,
    pub make_three_d: MakeThreeD,
    pub watch_pixel_ratio: fn(OnChange),
    pub read_files: fn(JsValue) -> LocalBoxFuture<'static, Vec<GivenFile>>,
    /// For where the browser refuses its own.
    pub make_database: fn() -> Rc<dyn Database>,
}

#[cfg(feature = "split")]
#[wasm_split_helpers::wasm_split(later, fallible)]
pub fn load() -> Result<Loaded, SplitLoaderError> {
    Ok(loaded())
}

#[cfg(not(feature = "split"))]
pub async fn load() -> Result<Loaded, SplitLoaderError> {
    Ok(loaded())
}

fn loaded() -> Loaded {
    let make_database = || Rc::new(MemoryDatabase::default()) as _;
    Loaded {
        app: Later::default(),
        start_outputs,
        make_three_d,
        watch_pixel_ratio,
        read_files: |files| Box::pin(read_files(files)),
        make_database,
    }
}

fn start_outputs(mailbox: Mailbox) -> Box<dyn Outputs> {
    listen_to_gamepads(&mailbox);
    let adapters = Adapters {
        sound: Rc::default(),
        thinker: Thinker::new(mailbox.clone()).into(),
        sharer: Sharer::new(mailbox.clone()).into(),
        network: Network::new(mailbox.clone()).into(),
        space: SpaceMeter::new(mailbox.clone()),
        mailbox,
    };
    adapters.sound.listen();
    // Only the later screens have text fields and sliders.
    fields::listen();
    sliders::listen();
    Box::new(adapters)
}

impl Outputs for Adapters {
    fn run(&self, effect: Effect) {
        match effect {
            Effect::Sound(cue) => self.sound.play(cue),
            Effect::Share(text) => self.sharer.offer(text),
            Effect::SharePicture(poster) => {
                if let Some(picture) = draw_poster(&poster).or_log() {
                    self.sharer.offer_picture(&picture, poster.name, poster.link);
                }
            }
            Effect::Network(call) => self.network.run(call),
            Effect::FetchPuzzles => spawn_local(fetch_puzzles(self.mailbox.clone())),
            Effect::Copy(text) => self.sharer.copy(text),
            Effect::Backup(part) => self.sharer.add_to_backup(&part),
            Effect::Download { name, text } => self.sharer.save_file(&name, &text),
            Effect::Picture { name, bytes, wants_copy } => {
                self.sharer.give_picture(name, &bytes, wants_copy)
            }
            Effect::SaveFile => self.sharer.save_waiting_file(),
            Effect::Think(job) => self.thinker.ask(job),
            Effect::StopThinking => self.thinker.stop(),
            Effect::Persist => self.space.ask_to_persist(),
            Effect::MeasureSpace => self.space.measure(),
            _ => {}
        }
    }

    fn follow(&self, wanted: Audio) {
        self.sound.follow(wanted);
    }
}

async fn fetch_puzzles(mailbox: Mailbox) {
    let text = asset("www/puzzles.txt").await.or_log().and_then(|text| text.as_string());
    mailbox.send(text.map_or(Message::Failed(Failure::NotLoaded), Message::Puzzles));
}
