//! The loop around the app: messages in, then effects, drawing, and the next wake-up.
//!
//! The DOM calls listeners from inside our own calls to it, so the app is never borrowed while an
//! effect runs or the focus moves.

use crate::binder::Binder;
use crate::dom::{self, window};
use crate::runtime::Lazy;
use crate::{audio, device, effects, focus, history, host, js, slots};
use alloc::rc::Rc;
use core::cell::{Cell, RefCell};
use js_sys::Function;
use tetro_play::{App, Message, Wake};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Event, MessageChannel};

static SHELL: Lazy<Shell> = Lazy::new(Shell::new);

struct Shell {
    app: RefCell<App>,
    binder: RefCell<Binder>,
    /// The screen that the DOM shows.
    screen: Cell<&'static str>,
    frame: Cell<Option<i32>>,
    timer: Cell<Option<i32>>,
    on_wake: Function,
    /// Runs thinking in tasks of its own, without the 4 ms that a timeout waits.
    channel: MessageChannel,
    working: Cell<bool>,
}

pub fn with_app<T>(body: impl FnOnce(&mut App) -> T) -> T {
    body(&mut SHELL.app.borrow_mut())
}

pub fn send(message: Message) {
    SHELL.send(dom::now(), message);
}

/// Sends a message at the time of the event, which may be well before now.
pub fn send_at(event: &Event, message: Message) -> bool {
    SHELL.send(event.time_stamp() as u64, message)
}

impl Shell {
    fn new() -> Self {
        let channel = MessageChannel::new().unwrap_throw();
        channel.port1().set_onmessage(Some(&js::function(|_| SHELL.work())));
        Self {
            app: RefCell::new(App::new(Rc::new(host::Browser), dom::now())),
            binder: RefCell::new(Binder::new(&dom::root())),
            screen: Cell::new(""),
            frame: Cell::new(None),
            timer: Cell::new(None),
            on_wake: js::function(|_| SHELL.wake()),
            channel,
            working: Cell::new(false),
        }
    }

    fn send(&self, at: u64, message: Message) -> bool {
        let taken = self.app.borrow_mut().handle(at, message);
        let app = self.app.borrow();
        let in_play = app.is_in_play() && app.screen() == self.screen.get();
        drop(app);
        // In play, one frame draws any number of inputs. A menu needs no frame at all.
        if in_play {
            self.request_frame();
            self.run_effects();
        } else {
            self.draw();
        }
        taken
    }

    fn wake(&self) {
        self.app.borrow_mut().advance(dom::now());
        self.draw();
    }

    fn draw(&self) {
        let app = self.app.borrow();
        let (screen, depth, in_play, wake) =
            (app.screen(), app.depth(), app.is_in_play(), app.wake());
        self.binder.borrow_mut().show(&app.page());
        let as_chosen = slots::draw(&app);
        drop(app);
        self.schedule(wake);
        let before = self.screen.replace(screen);
        if before != screen {
            focus::enter(before, screen);
            device::keep_awake(in_play);
        }
        history::follow(depth);
        self.run_effects();
        if !as_chosen {
            self.send(dom::now(), Message::No3d);
        }
    }

    fn run_effects(&self) {
        let effects = self.app.borrow_mut().take_effects();
        let wanted = self.app.borrow().audio();
        // A screen's first cue needs the speaker open, and its last must not find it closed.
        if wanted.live {
            audio::follow(wanted);
        }
        effects.iter().for_each(effects::run);
        audio::follow(wanted);
        self.request_work();
    }

    fn schedule(&self, wake: Wake) {
        if let Some(frame) = self.frame.take() {
            let _ = window().cancel_animation_frame(frame);
        }
        dom::clear_timeout(self.timer.take());
        match wake {
            Wake::NextFrame => self.request_frame(),
            Wake::After(ms) => self.timer.set(dom::set_timeout(&self.on_wake, ms)),
            Wake::Never => {}
        }
    }

    fn request_frame(&self) {
        if self.frame.get().is_none() {
            self.frame.set(window().request_animation_frame(&self.on_wake).ok());
        }
    }

    fn request_work(&self) {
        if self.app.borrow().has_work() && !self.working.replace(true) {
            let _ = self.channel.port2().post_message(&0.into());
        }
    }

    fn work(&self) {
        self.working.set(false);
        if self.app.borrow_mut().work() {
            self.request_frame();
        }
        self.request_work();
    }
}
