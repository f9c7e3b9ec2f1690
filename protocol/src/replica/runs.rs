//! The games of 2048 that a board for some period can show.

use std::collections::BTreeMap;

use super::merge::{Merge, compare};
use crate::PlayerId;
use crate::games::twenty48::Size;
use crate::records::{RecordId, Score};

/// Every time zone's days begin on a quarter of an hour. So a player's best of each quarter is enough
/// to give their best of any dates, wherever those are read.
const QUARTER: u32 = 15 * 60;

/// The player, the size, whether it was assisted, and the quarter of an hour in which it ended.
type Slot = (PlayerId, Size, bool, u32);

fn slot(id: RecordId, run: &Score) -> Slot {
    (run.player, run.size, run.assisted, id.at() / QUARTER)
}

#[derive(Debug, Default)]
pub(super) struct Runs(BTreeMap<Slot, (RecordId, Score)>);

impl Runs {
    pub(super) fn weigh(&self, id: RecordId, run: &Score) -> Merge {
        let held = self.0.get(&slot(id, run)).map(|(id, held)| ((held.epoch, held.score), *id));
        compare(held, (run.epoch, run.score), id)
    }

    pub(super) fn put(&mut self, id: RecordId, run: Score) {
        self.0.insert(slot(id, &run), (id, run));
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &(RecordId, Score)> {
        self.0.values()
    }

    pub(super) fn of(&self, player: PlayerId) -> impl Iterator<Item = &(RecordId, Score)> {
        let later = self.0.range((player, Size::CLASSIC, false, 0)..).map(|(_, run)| run);
        later.take_while(move |(_, run)| run.player == player)
    }
}
