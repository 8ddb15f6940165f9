//! Plain loops over lists. The library's `collect` and `retain` are tuned for long ones, at about a
//! hundred bytes of the download for each use, and the app's are short.

use alloc::vec::Vec;

/// In place of `collect`.
pub trait IntoVec: Iterator + Sized {
    /// The items, in order.
    fn into_vec(self) -> Vec<Self::Item> {
        let mut items = Vec::new();
        for item in self {
            items.push(item);
        }
        items
    }
}

impl<I: Iterator> IntoVec for I {}

/// The least of the times that there are.
pub fn earliest(times: &[Option<u64>]) -> Option<u64> {
    times.iter().flatten().copied().min()
}

/// In place of `retain`.
pub trait Discard<T> {
    /// Removes the items that are `unwanted`.
    fn discard(&mut self, unwanted: impl Fn(&T) -> bool);
}

impl<T> Discard<T> for Vec<T> {
    fn discard(&mut self, unwanted: impl Fn(&T) -> bool) {
        while let Some(place) = self.iter().position(&unwanted) {
            self.remove(place);
        }
    }
}
