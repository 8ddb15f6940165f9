//! A make-believe browser profile, and a tab of it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;
use tetro_play::*;

pub const ADDRESS: &str = "https://example.org/games/tetro/";
const DAY_MS: u64 = 24 * 60 * 60 * 1000;

#[derive(Default)]
pub struct Device {
    /// Its localStorage.
    pub journal: RefCell<BTreeMap<String, String>>,
    pub journal_quota: Cell<Option<usize>>,
    /// After this many more writes the tab is dead, and nothing else reaches the journal.
    pub writes_left: Cell<Option<usize>>,

    pub database: MemoryDatabase,
    pub database_quota: Cell<Option<usize>>,
    /// The database takes requests but gets to none of them.
    pub is_stalled: Cell<bool>,

    /// After this many more transactions the database's connection is lost.
    pub transactions_left: Cell<Option<usize>>,
    /// The most reads and writes that one transaction has made.
    pub longest_transaction: Cell<usize>,

    /// What is loaded later does not come.
    pub is_offline: Cell<bool>,
    pub blocked: Cell<bool>,
    pub bytes_written: Cell<usize>,
    pub bytes_read: Cell<usize>,
    pub day: Cell<u32>,
    pub opened_from_file: Cell<bool>,
    pub has_no_broker: Cell<bool>,
    pub ticks: Cell<u64>,
}

impl Device {
    pub fn put(&self, key: &str, value: &str) {
        self.journal.borrow_mut().insert(key.into(), value.into());
    }

    pub fn put_in_database(&self, key: &str, value: &str) {
        let transaction = pollster::block_on(self.database.begin()).unwrap();
        transaction.put(key, value).unwrap();
        pollster::block_on(transaction.commit()).unwrap();
    }

    /// All that the database holds.
    pub fn values(&self) -> Vec<(String, String)> {
        pollster::block_on(async { everything(&*self.database.begin().await?).await }).unwrap()
    }

    pub fn database_used(&self) -> usize {
        size(&self.values())
    }

    fn is_dead(&self) -> bool {
        self.writes_left.replace(self.writes_left.get().map(|left| left.saturating_sub(1)))
            == Some(0)
    }

    fn tick(&self) -> u64 {
        self.ticks.update(|ticks| ticks + 1);
        self.ticks.get()
    }
}

pub struct Tab {
    pub device: Rc<Device>,
    session: RefCell<BTreeMap<String, String>>,
}

impl Tab {
    pub fn new(device: Rc<Device>) -> Rc<Self> {
        Rc::new(Self { device, session: RefCell::default() })
    }
}

impl Host for Tab {
    fn get(&self, key: &str) -> Option<String> {
        self.device.journal.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        let device = &self.device;
        let used = || {
            let journal = device.journal.borrow();
            let others = journal.iter().filter(|(other, _)| *other != key);
            others.map(|(key, value)| key.len() + value.len()).sum::<usize>()
        };
        if device.blocked.get() {
            return Err(StoreError::Blocked);
        }
        if device.journal_quota.get().is_some_and(|most| used() + key.len() + value.len() > most) {
            return Err(StoreError::Full);
        }
        if !device.is_dead() {
            device.bytes_written.update(|bytes| bytes + value.len());
            device.put(key, value);
        }
        Ok(())
    }

    fn remove(&self, key: &str) {
        if !self.device.is_dead() {
            self.device.journal.borrow_mut().remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.device.journal.borrow().keys().cloned().collect()
    }

    fn tab_get(&self, key: &str) -> Option<String> {
        self.session.borrow().get(key).cloned()
    }

    fn tab_set(&self, key: &str, value: &str) {
        self.session.borrow_mut().insert(key.into(), value.into());
    }

    fn random(&self) -> u64 {
        self.device.tick().wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    fn unix_ms(&self) -> u64 {
        1_800_000_000_000 + u64::from(self.device.day.get()) * DAY_MS + self.device.tick()
    }

    fn day(&self) -> u32 {
        20_000 + self.device.day.get()
    }

    fn date(&self, day: u32, _: tetro_play::DatePart) -> String {
        format!("day {day}")
    }

    fn address(&self) -> Option<String> {
        (!self.device.opened_from_file.get()).then(|| ADDRESS.into())
    }

    fn servers(&self) -> Vec<String> {
        Vec::from_iter((!self.device.has_no_broker.get()).then(|| "broker.example".into()))
    }
}

impl Database for Tab {
    fn begin(&self) -> Pending<'_, Box<dyn Transaction>> {
        Box::pin(async {
            let left = self.device.transactions_left.get();
            self.device.transactions_left.set(left.map(|left| left.saturating_sub(1)));
            if left == Some(0) {
                return Err(StoreError::Blocked);
            }
            let inner = self.device.database.begin().await?;
            let (device, has_put) = (self.device.clone(), false.into());
            Ok(Box::new(Metered { inner, device, has_put, length: 0.into() }) as _)
        })
    }

    /// A blocked browser's page has a database in memory.
    fn is_lasting(&self) -> bool {
        !self.device.blocked.get()
    }
}

/// Counts what is read and written, and keeps to the quota.
struct Metered {
    inner: Box<dyn Transaction>,
    device: Rc<Device>,
    has_put: Cell<bool>,
    length: Cell<usize>,
}

impl Metered {
    fn count(&self, values: usize) {
        self.length.update(|length| length + values);
        self.device.longest_transaction.update(|longest| longest.max(self.length.get()));
    }
}

impl Transaction for Metered {
    fn read(&self, keys: Range<String>, most: u32) -> Pending<'_, Vec<(String, String)>> {
        Box::pin(async move {
            let found = self.inner.read(keys, most).await?;
            self.count(found.len());
            self.device.bytes_read.update(|bytes| bytes + size(&found));
            Ok(found)
        })
    }

    fn put(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.has_put.set(true);
        self.count(1);
        self.device.bytes_written.update(|bytes| bytes + value.len());
        self.inner.put(key, value)
    }

    fn delete(&self, keys: Range<String>) -> Result<(), StoreError> {
        self.inner.delete(keys)
    }

    fn commit(self: Box<Self>) -> Pending<'static, ()> {
        Box::pin(async move {
            if let Some(quota) = self.device.database_quota.get().filter(|_| self.has_put.get())
                && size(&everything(&*self.inner).await?) > quota
            {
                return Err(StoreError::Full);
            }
            self.inner.commit().await
        })
    }
}

fn everything(transaction: &dyn Transaction) -> Pending<'_, Vec<(String, String)>> {
    transaction.read(String::new()..char::MAX.into(), u32::MAX)
}

fn size(values: &[(String, String)]) -> usize {
    values.iter().map(|(key, value)| key.len() + value.len()).sum()
}
