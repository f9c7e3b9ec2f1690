//! Positions already searched, which many orders of moves and new tiles lead back to.

use std::time::Duration;

/// A cache of fixed size in which a newcomer evicts whatever held its slot.
pub(super) struct Memo {
    /// Key, depth and worth. A tuple of zeros comes from the allocator untouched, so a short search
    /// pays only for the pages that it uses. No search stores a depth of 0.
    slots: Vec<(u64, u8, f64)>,
    shift: u32,
}

impl Memo {
    /// A memo about as large as a search of that length can fill.
    pub(super) fn new(time: Duration) -> Memo {
        let slots = (time.as_micros() * 8).clamp(1 << 8, 1 << 17) as usize;
        let slots = slots.next_power_of_two();
        Memo { slots: vec![(0, 0, 0.0); slots], shift: u64::BITS - slots.ilog2() }
    }

    pub(super) fn recall(&self, key: u64, depth: u8) -> Option<f64> {
        let (held, held_depth, worth) = self.slots[self.slot(key)];
        (held == key && held_depth == depth).then_some(worth)
    }

    pub(super) fn remember(&mut self, key: u64, depth: u8, worth: f64) {
        let slot = self.slot(key);
        self.slots[slot] = (key, depth, worth);
    }

    /// Fibonacci hashing, because the keys of packed boards differ in only a few bits.
    fn slot(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> self.shift) as usize
    }
}
