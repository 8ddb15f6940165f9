//! What the app needs answered at once by whatever it runs on.

/// Small storage, the calendar and entropy. The browser supplies one, and tests supply another.
pub trait Host {
    /// A stored value.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores a value.
    fn set(&self, key: &str, value: &str) -> Result<(), StoreError>;
    /// Forgets a value.
    fn remove(&self, key: &str);
    /// Every stored key, other apps' included.
    fn keys(&self) -> Vec<String>;
    /// A value that only this tab sees, and that outlives a reload.
    fn tab_get(&self, key: &str) -> Option<String>;
    /// Sets such a value, if the browser allows.
    fn tab_set(&self, key: &str, value: &str);
    /// A number that nobody could have guessed.
    fn random(&self) -> u64;
    /// Milliseconds since 1970.
    fn unix_ms(&self) -> u64;
    /// Days since 1970 on the player's own calendar.
    fn day(&self) -> u32;
    /// A day since 1970, as the player writes dates.
    fn date(&self, day: u32, part: DatePart) -> String;
    /// The page's public address, if it has one.
    fn address(&self) -> Option<String>;
    /// The names of the servers that playing a friend contacts, the broker first. None if it has no broker.
    fn servers(&self) -> Vec<String>;
}

/// How much of a date to write.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DatePart {
    Whole,
    /// With its year.
    Month,
    /// In one letter.
    Weekday,
}

/// Why a value was not stored.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum StoreError {
    /// The browser refuses. A database that has been opened and then refuses has lost its connection.
    Blocked,
    Full,
}
