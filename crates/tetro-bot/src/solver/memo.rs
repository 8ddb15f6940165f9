//! Answers already worked out.

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

const FEWEST_SLOTS: usize = 1 << 6;
const MOST_SLOTS: usize = 1 << 18;

/// A cache of bounded size. It may forget an answer, but never confuses two keys.
pub struct Memo<K, V> {
    slots: Vec<Option<(K, V)>>,
    filled: usize,
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self { slots: Vec::new(), filled: 0 }
    }
}

impl<K: Eq + Hash, V> Memo<K, V> {
    pub fn get(&self, key: &K) -> Option<&V> {
        let (known, answer) = self.slots.get(self.slot(key))?.as_ref()?;
        (known == key).then_some(answer)
    }

    pub fn take(&mut self, key: &K) -> Option<V> {
        let slot = self.slot(key);
        let (_, answer) = self.slots.get_mut(slot)?.take_if(|(known, _)| known == key)?;
        self.filled -= 1;
        Some(answer)
    }

    pub fn insert(&mut self, key: K, answer: V) {
        // Most searches are tiny, and would spend longer clearing a large table than using it.
        if 2 * self.filled >= self.slots.len() && self.slots.len() < MOST_SLOTS {
            self.grow();
        }
        let slot = self.slot(&key);
        self.filled += usize::from(self.slots[slot].replace((key, answer)).is_none());
    }

    fn grow(&mut self) {
        let larger = (0..FEWEST_SLOTS.max(4 * self.slots.len())).map(|_| None).collect();
        for (key, answer) in core::mem::replace(&mut self.slots, larger).into_iter().flatten() {
            let slot = self.slot(&key);
            self.slots[slot] = Some((key, answer));
        }
    }

    fn slot(&self, key: &K) -> usize {
        let mut mixer = Mixer(0);
        key.hash(&mut mixer);
        mixer.finish() as usize & self.slots.len().wrapping_sub(1)
    }
}

struct Mixer(u64);

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            let mixed = (self.0 ^ u64::from_le_bytes(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            self.0 = mixed ^ mixed >> 32;
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
