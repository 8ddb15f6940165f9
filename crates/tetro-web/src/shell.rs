//! The loop around the app: messages in, then drawing, effects, and the next wake-up. It owns the
//! adapters, and none of them knows of it.
//!
//! The DOM calls listeners from inside our own calls to it, so the app is never borrowed while an
//! effect runs or the focus moves.

use crate::dom::{self, OrLog, window};
use crate::later::{self, Loaded, Outputs};
use crate::mailbox::Mailbox;
use crate::page::{Binder, Focus};
use crate::platform::{Browser, Device, History, is_reload, load_language, open_database};
use crate::render::{Canvases, Change};
use crate::{input, page};
use gloo_timers::callback::Timeout;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::{Rc, Weak};
use tetro_play::{
    App, Database, Effect, FIRST_MARKUP, Failure, Key, Message, Phase, Pointer, Rect, Snapshot,
    Wake,
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

const HIDDEN_STEP_MS: u64 = 100;
/// How long a keycap that has been let go may wait for a frame that something else needs.
const KEYCAP_MS: u64 = 100;

pub struct Shell {
    app: RefCell<App>,
    mailbox: Mailbox,
    binder: RefCell<Binder>,
    canvases: RefCell<Canvases>,
    focus: Focus,
    outputs: OnceCell<Box<dyn Outputs>>,
    device: Rc<Device>,
    history: Rc<History>,
    database: Rc<dyn Database>,
    /// The screen that the DOM shows.
    screen: Cell<&'static str>,
    /// The language that was last asked for.
    language: Cell<&'static str>,
    frame: Cell<Option<i32>>,
    on_frame: Closure<dyn Fn()>,
    timer: Cell<Option<Timeout>>,
}

impl Shell {
    pub async fn start() -> Result<Rc<Self>, JsValue> {
        page::add_screens(FIRST_MARKUP.html, FIRST_MARKUP.css);
        let database = match open_database().await {
            Some(database) => database,
            None => {
                let loaded = later::load().await.or(Err("Part of it could not be downloaded."))?;
                (loaded.make_database)()
            }
        };
        let mut app = App::open(Rc::new(Browser), &*database, dom::now(), is_reload()).await;
        app.handle(0, language_message(app.language_tag()).await);
        let shell = Rc::new_cyclic(|this| Self::new(this, app, database));
        shell.device.listen();
        // The history is left as it is until the screens of a reloaded page are back.
        if shell.app.borrow().is_restoring() {
            shell.clone().load_later().await;
        }
        shell.history.listen();
        input::listen(&shell.mailbox);
        // Until then, a link to a replay or to the 3D view has not been opened.
        if shell.app.borrow().is_waiting() {
            shell.clone().load_later().await;
        }
        Ok(shell)
    }

    /// The app as of now, and where its well is on the page. It changes nothing.
    pub fn observe(&self) -> (Snapshot, Rect) {
        let app = self.app.borrow();
        (app.snapshot(dom::now()), self.canvases.borrow().well_on_page(&app))
    }

    fn new(this: &Weak<Self>, mut app: App, database: Rc<dyn Database>) -> Self {
        let [to_send, to_refit, to_wake] = [(); 3].map(|()| this.clone());
        let mailbox = Mailbox::new(move |at, message| {
            to_send.upgrade().is_some_and(|shell| shell.send(at, message))
        });
        let refit = move |change| {
            if let Some(shell) = to_refit.upgrade() {
                shell.refit(change);
            }
        };
        let wake = move || {
            if let Some(shell) = to_wake.upgrade() {
                shell.wake();
            }
        };
        // Nothing is drawn until the link has been read, so that the wrong screen never shows.
        for message in Device::preferences() {
            app.handle(0, message);
        }
        let language = app.language_tag();
        Self {
            app: app.into(),
            binder: Binder::new(&dom::root()).into(),
            canvases: Canvases::new(Rc::new(refit)).into(),
            focus: Focus::default(),
            outputs: OnceCell::new(),
            device: Device::new(mailbox.clone()).into(),
            history: History::new(mailbox.clone()).into(),
            database,
            mailbox,
            screen: Cell::default(),
            language: language.into(),
            frame: Cell::default(),
            on_frame: Closure::new(wake),
            timer: Cell::default(),
        }
    }

    fn send(self: &Rc<Self>, at: u64, message: Message) -> bool {
        let mut app = self.app.borrow_mut();
        if matches!(message, Message::Pointer(Pointer { phase: Phase::Down(_), .. }))
            && !app.is_in_play()
        {
            let well = self.canvases.borrow().well_on_page(&app);
            app.handle(at, Message::Well(well));
        }
        if let Message::Language(_) = message {
            self.binder.borrow_mut().forget();
        }
        let is_answer = matches!(message, Message::Answer(_));
        let is_release = matches!(message, Message::Key(Key { down: false, .. }));
        let piece = |app: &App| app.run().map(|run| run.player().piece());
        let before = piece(&app);
        let taken = app.handle(at, message);
        let only_lifts_keycap = is_release && app.screen() == "playing" && piece(&app) == before;
        let can_wait = (is_answer || app.is_in_play())
            && app.screen() == self.screen.get()
            && !(app.is_connected() && dom::document().hidden());
        drop(app);
        // One frame draws any number of inputs in play, or of answers, and the worker does not wait for
        // it. A menu needs no frame at all.
        if can_wait {
            if only_lifts_keycap {
                self.wake_within(KEYCAP_MS)
            } else {
                self.request_frame()
            }
            self.run_effects();
        } else {
            self.draw();
        }
        taken
    }

    fn wake(self: &Rc<Self>) {
        self.app.borrow_mut().advance(dom::now());
        self.draw();
    }

    fn refit(self: &Rc<Self>, change: Change) {
        let cell = self.canvases.borrow_mut().refit(change, &self.app.borrow());
        self.mailbox.send(Message::Cell(cell));
    }

    fn draw(self: &Rc<Self>) {
        let app = self.app.borrow();
        let (screen, depth, keeps_awake, wake) =
            (app.screen(), app.depth(), app.keeps_awake(), app.wake());
        let before = self.screen.replace(screen);
        if before != screen {
            self.focus.leave(before);
        }
        if self.binder.borrow_mut().show(&app.page()) {
            self.canvases.borrow_mut().find_new();
        }
        let is_as_chosen = self.canvases.borrow_mut().draw(&app);
        // A hidden page gets no frames, but a friend must go on hearing from it.
        let needs_timer = wake == Wake::NextFrame && app.is_connected() && dom::document().hidden();
        let language = app.language_tag();
        drop(app);
        self.schedule(if needs_timer { Wake::After(HIDDEN_STEP_MS) } else { wake });
        if self.language.replace(language) != language {
            let mailbox = self.mailbox.clone();
            spawn_local(async move { mailbox.send(language_message(language).await) });
        }
        if before != screen {
            self.focus.enter(screen);
        }
        self.device.keep_awake(keeps_awake);
        self.history.follow(depth);
        self.run_effects();
        if !is_as_chosen {
            self.mailbox.send(Message::Failed(Failure::No3d));
        }
    }

    fn run_effects(self: &Rc<Self>) {
        let effects = self.app.borrow_mut().take_effects();
        let wanted = self.app.borrow().audio();
        let follow = || {
            if let Some(outputs) = self.outputs.get() {
                outputs.follow(wanted);
            }
        };
        // A screen's first cue needs the speaker open, and its last must not find it closed.
        if wanted.live {
            follow();
        }
        effects.into_iter().for_each(|effect| self.run(effect));
        follow();
    }

    fn run(self: &Rc<Self>, effect: Effect) {
        match effect {
            Effect::Vibrate(ms) => Device::vibrate(ms),
            Effect::Navigate(way) => page::navigate(way),
            Effect::Fullscreen => Device::toggle_fullscreen(),
            Effect::Reload => _ = window().location().reload().or_log(),
            Effect::Store(ticket, request) => {
                let (database, mailbox) = (self.database.clone(), self.mailbox.clone());
                spawn_local(async move {
                    let send = |reply| mailbox.send(Message::Stored(ticket, reply));
                    request.serve(&*database, &send).await;
                });
            }
            Effect::LoadLater => spawn_local(self.clone().load_later()),
            // Until they are loaded, they are asked only for sounds and to keep storage, which is asked again.
            other => {
                if let Some(outputs) = self.outputs.get() {
                    outputs.run(other);
                }
            }
        }
    }

    async fn load_later(self: Rc<Self>) {
        let Ok(Loaded { app, start_outputs, make_three_d, watch_pixel_ratio, .. }) =
            later::load().await
        else {
            return self.mailbox.send(Message::Failed(Failure::NotLoaded));
        };
        self.outputs.get_or_init(|| {
            page::add_screens(app.markup.html, app.markup.css);
            self.binder.replace(Binder::new(&dom::root())).forget();
            watch_pixel_ratio(self.canvases.borrow().on_change.clone());
            start_outputs(self.mailbox.clone())
        });
        self.canvases.borrow_mut().make_three_d = Some(make_three_d);
        self.canvases.borrow_mut().find_new();
        self.mailbox.send(Message::Loaded(app));
    }

    fn schedule(self: &Rc<Self>, wake: Wake) {
        if let Some(frame) = self.frame.take() {
            window().cancel_animation_frame(frame).or_log();
        }
        // Dropping a timeout cancels it.
        self.timer.set(None);
        match wake {
            Wake::NextFrame => self.request_frame(),
            Wake::After(ms) => {
                let shell = self.clone();
                self.timer.set(Some(Timeout::new(ms as u32, move || shell.wake())));
            }
            Wake::Never => {}
        }
    }

    fn wake_within(self: &Rc<Self>, most_ms: u64) {
        let wake = self.app.borrow().wake();
        match wake {
            _ if self.frame.get().is_some() => {}
            Wake::NextFrame => self.request_frame(),
            Wake::After(ms) => self.schedule(Wake::After(ms.min(most_ms))),
            Wake::Never => self.schedule(Wake::After(most_ms)),
        }
    }

    fn request_frame(&self) {
        if self.frame.get().is_none() {
            let callback = self.on_frame.as_ref().unchecked_ref();
            self.frame.set(window().request_animation_frame(callback).or_log());
        }
    }
}

async fn language_message(tag: &str) -> Message {
    load_language(tag)
        .await
        .or_log()
        .map_or(Message::Failed(Failure::NoLanguage), Message::Language)
}
