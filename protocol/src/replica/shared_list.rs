//! A long list that is cheap to clone.
//!
//! `imbl::Vector` does the same, but is a deeper tree, and takes six times as long to read by place.

use std::sync::Arc;

const CHUNK: usize = 1024;

/// Clones share its chunks, and a chunk is copied only when one of them changes it.
#[derive(Clone, Debug)]
pub(super) struct SharedList<T> {
    /// All but the last are full.
    chunks: Vec<Arc<Vec<T>>>,
    len: usize,
}

impl<T> Default for SharedList<T> {
    fn default() -> SharedList<T> {
        SharedList { chunks: Vec::new(), len: 0 }
    }
}

impl<T: Clone> SharedList<T> {
    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &T> {
        self.chunks.iter().flat_map(|chunk| chunk.iter())
    }

    pub(super) fn get(&self, at: usize) -> &T {
        &self.chunks[at / CHUNK][at % CHUNK]
    }

    pub(super) fn set(&mut self, at: usize, item: T) {
        Arc::make_mut(&mut self.chunks[at / CHUNK])[at % CHUNK] = item;
    }

    pub(super) fn push(&mut self, item: T) {
        if self.len.is_multiple_of(CHUNK) {
            self.chunks.push(Arc::new(Vec::with_capacity(CHUNK)));
        }
        Arc::make_mut(&mut self.chunks[self.len / CHUNK]).push(item);
        self.len += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clone_keeps_what_the_list_held_then() {
        let mut list = SharedList::default();
        for item in 0..2500 {
            list.push(item);
        }
        let clone = list.clone();
        list.set(1024, 7);
        list.push(8);
        assert!(clone.iter().copied().eq(0..2500));
        assert_eq!((list.len(), *list.get(1024), *list.get(2500)), (2501, 7, 8));
    }
}
