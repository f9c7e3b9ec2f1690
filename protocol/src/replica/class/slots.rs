//! The best class record for every slot, whoever has signed it.
//!
//! Who the organiser is can change with the next record to arrive, so everyone's rulings are kept.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::PlayerId;
use crate::records::{Charter, ClassRuling, MatchId, RecordId, Request, Says, Subject, Succession};
use crate::replica::merge::{Merge, compare};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::replica) struct ClassRecords {
    /// Only the one that the room's code derives from is ever offered.
    pub(in crate::replica) charter: Option<(RecordId, Charter)>,
    /// By their signer, their generation and whom they name.
    successions: BTreeMap<(PlayerId, u32, PlayerId), RecordId>,
    pub(in crate::replica) requests: BTreeMap<PlayerId, (RecordId, Request)>,
    rulings: BTreeMap<PlayerId, BTreeMap<Subject, (RecordId, ClassRuling)>>,
}

fn slot(succession: &Succession) -> (PlayerId, u32, PlayerId) {
    (succession.recovery, succession.generation, succession.organiser)
}

impl ClassRecords {
    pub(in crate::replica) fn weigh_charter(&self, id: RecordId) -> Merge {
        compare(self.charter.as_ref().map(|(held, _)| ((), *held)), (), id)
    }

    pub(in crate::replica) fn weigh_succession(&self, id: RecordId, succession: &Succession) -> Merge {
        compare(self.successions.get(&slot(succession)).map(|held| ((), *held)), (), id)
    }

    pub(in crate::replica) fn weigh_request(&self, id: RecordId, request: &Request) -> Merge {
        let held = self.requests.get(&request.player);
        compare(held.map(|(id, held)| (held.version, *id)), request.version, id)
    }

    pub(in crate::replica) fn weigh_ruling(&self, id: RecordId, ruling: &ClassRuling) -> Merge {
        let held = self.rulings.get(&ruling.signer).and_then(|theirs| theirs.get(&ruling.says.subject()));
        compare(held.map(|(id, held)| (held.version, *id)), ruling.version, id)
    }

    pub(in crate::replica) fn put_succession(&mut self, id: RecordId, succession: &Succession) {
        self.successions.insert(slot(succession), id);
    }

    pub(in crate::replica) fn put_ruling(&mut self, id: RecordId, ruling: &ClassRuling) {
        self.rulings.entry(ruling.signer).or_default().insert(ruling.says.subject(), (id, ruling.clone()));
    }

    /// Everyone who has been the organiser, with their generation. The last one is now.
    pub(in crate::replica) fn organisers(&self) -> Vec<(u32, PlayerId)> {
        let Some((_, charter)) = &self.charter else { return Vec::new() };
        let first = (charter.recovery, 0, PlayerId([0; 32]));
        let last = (charter.recovery, u32::MAX, PlayerId([u8::MAX; 32]));
        let later = self.successions.range(first..=last).map(|((_, generation, to), _)| (*generation, *to));
        [(0, charter.organiser)].into_iter().chain(later).collect()
    }

    /// The record that names the present organiser, unless that is the founder.
    pub(in crate::replica) fn last_succession(&self) -> Option<RecordId> {
        let ((_, charter), (generation, organiser)) = self.charter.as_ref().zip(self.organisers().pop())?;
        self.successions.get(&(charter.recovery, generation, organiser)).copied()
    }

    pub(in crate::replica) fn organiser(&self) -> Option<PlayerId> {
        self.organisers().pop().map(|(_, organiser)| organiser)
    }

    pub(super) fn rulings_by(&self, signer: PlayerId) -> impl Iterator<Item = &(RecordId, ClassRuling)> {
        self.rulings.get(&signer).into_iter().flat_map(BTreeMap::values)
    }

    /// The winners that the present organiser has named.
    pub(in crate::replica) fn awards(&self) -> BTreeMap<MatchId, PlayerId> {
        let rulings = self.organiser().into_iter().flat_map(|organiser| self.rulings_by(organiser));
        let award = |(_, ruling): &(RecordId, ClassRuling)| match ruling.says {
            Says::Award(id, Some(winner)) => Some((id, winner)),
            _ => None,
        };
        rulings.filter_map(award).collect()
    }

    /// The version of a player's last request, or 0.
    pub(in crate::replica) fn times_asked(&self, player: PlayerId) -> u32 {
        self.requests.get(&player).map_or(0, |(_, request)| request.version)
    }
}
