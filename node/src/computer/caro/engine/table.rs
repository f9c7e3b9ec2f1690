//! What the search has found of positions, by their keys.

use super::field::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Unknown,
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    check: u32,
    pub(super) score: i16,
    pub(super) best: Cell,
    /// In quarters of a turn.
    quarters: u8,
    pub(super) bound: Bound,
}

impl Entry {
    pub(super) fn depth(&self) -> f32 {
        f32::from(self.quarters) / 4.0
    }
}

pub(super) struct Table(Vec<Entry>);

impl Table {
    /// It takes at most that many bytes.
    pub(super) fn new(bytes: usize) -> Table {
        Table(vec![Entry::default(); 1 << (bytes / size_of::<Entry>()).max(1).ilog2()])
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        Some(self.0[self.slot(key)])
            .filter(|entry| entry.check == (key >> 32) as u32 && entry.bound != Bound::Unknown)
    }

    /// The newest wins a slot, unless the same position was searched much deeper.
    pub(super) fn put(&mut self, key: u64, depth: f32, bound: Bound, score: i32, best: Cell) {
        let old = self.get(key);
        if bound == Bound::Exact || old.is_none_or(|old| depth + 3.0 > old.depth()) {
            let best = old.filter(|_| best == Cell::default()).map_or(best, |old| old.best);
            let (slot, quarters) = (self.slot(key), (depth * 4.0).ceil() as u8);
            self.0[slot] = Entry { check: (key >> 32) as u32, score: score as i16, best, quarters, bound };
        }
    }
}
