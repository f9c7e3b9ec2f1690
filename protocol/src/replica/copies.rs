//! The copies by which accounts roam.

use std::collections::BTreeMap;

use super::merge::{Merge, compare};
use crate::PlayerId;
use crate::records::{Claim, RecordId, Roaming, Verified};

/// Each is kept whole, since they are few and small, and signing in needs its bytes.
#[derive(Debug, Default)]
pub(super) struct Copies(BTreeMap<PlayerId, Verified>);

fn said(copy: &Verified) -> Option<&Roaming> {
    if let Claim::Roaming(roaming) = copy.claim() { Some(roaming) } else { None }
}

impl Copies {
    pub(super) fn weigh(&self, id: RecordId, roaming: &Roaming) -> Merge {
        let held = self.get(roaming.player).and_then(|held| Some((said(held)?.version, held.id())));
        compare(held, roaming.version, id)
    }

    pub(super) fn put(&mut self, player: PlayerId, copy: &Verified) {
        self.0.insert(player, copy.clone());
    }

    pub(super) fn get(&self, player: PlayerId) -> Option<&Verified> {
        self.0.get(&player)
    }

    pub(super) fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.0.keys().copied()
    }

    pub(super) fn remove(&mut self, player: PlayerId) {
        self.0.remove(&player);
    }

    pub(super) fn roams(&self, player: PlayerId) -> bool {
        self.get(player).and_then(said).is_some_and(|roaming| roaming.lock.is_some())
    }
}
