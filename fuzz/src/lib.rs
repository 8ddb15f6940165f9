//! What the fuzz targets share.

use crc::{CRC_32_ISO_HDLC, Crc};
use pollster::block_on;
use std::{cell::RefCell, collections::BTreeMap, rc::Rc};
use tetro_play::{App, Effect, Host, Later, MemoryDatabase, Message, Slot, StoreError};

/// A fuzzer cannot guess a checksum, so targets add a right one to reach what lies behind it.
pub const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

struct Memory(RefCell<BTreeMap<String, String>>);

impl Host for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }
    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.0.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }
    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }
    fn tab_get(&self, _: &str) -> Option<String> {
        None
    }
    fn tab_set(&self, _: &str, _: &str) {}
    fn random(&self) -> u64 {
        (self.0.borrow().len() as u64) << 32
    }
    fn unix_ms(&self) -> u64 {
        1
    }
    fn day(&self) -> u32 {
        20_000
    }
    fn date(&self, day: u32, _: tetro_play::DatePart) -> String {
        day.to_string()
    }
    fn address(&self) -> Option<String> {
        None
    }

    fn servers(&self) -> Vec<String> {
        vec!["broker.example".into()]
    }
}

/// Starts the app on stored text, sends it a message, and looks at the screens that show the result.
pub fn visit(stored: &str, message: Message) {
    let entries = stored.lines().filter_map(|line| line.split_once(' '));
    let memory =
        Memory(RefCell::new(entries.map(|(key, value)| (key.into(), value.into())).collect()));
    let database = MemoryDatabase::default();
    let mut app = block_on(App::open(Rc::new(memory), &database, 0, false));
    send(&mut app, &database, 0, Message::Loaded(Later::default()));
    send(&mut app, &database, 0, message);
    let commands = ["resume", "show settings", "show records", "export", "home", "mistakes"];
    for (second, command) in (1..).zip(commands) {
        app.page();
        app.picture(Slot::Well, 0.5);
        send(&mut app, &database, second * 1000, Message::Command(command.into()));
    }
}

/// Sends a message, and then the replies to whatever that asks of the database.
fn send(app: &mut App, database: &MemoryDatabase, at: u64, message: Message) {
    app.handle(at, message);
    let replies = RefCell::new(Vec::new());
    for effect in app.take_effects() {
        if let Effect::Store(ticket, request) = effect {
            let keep = |reply| replies.borrow_mut().push(Message::Stored(ticket, reply));
            block_on(request.serve(database, &keep));
        }
    }
    replies.take().into_iter().for_each(|reply| send(app, database, at, reply));
}
