//! What the app needs answered at once by whatever it runs on.

/// Storage, the calendar and entropy. The browser supplies one, and tests supply another.
pub trait Host {
    /// A stored value.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores a value.
    fn set(&self, key: &str, value: &str) -> Result<(), StoreError>;
    /// Forgets a value.
    fn remove(&self, key: &str);
    /// Every stored key, other apps' included.
    fn keys(&self) -> Vec<String>;
    /// A number that nobody could have guessed.
    fn random(&self) -> u64;
    /// Milliseconds since 1970.
    fn unix_ms(&self) -> u64;
    /// Days since 1970 on the player's own calendar.
    fn day(&self) -> u32;
    /// The page's public address, if it has one.
    fn address(&self) -> Option<String>;
}

/// Why a value was not stored.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum StoreError {
    Blocked,
    Full,
}
