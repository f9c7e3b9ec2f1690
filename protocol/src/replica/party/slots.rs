//! The best record for every slot of parties.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::records::{Party, PartyId, PartyPlan, RecordId, Round};
use crate::replica::Class;
use crate::replica::merge::{Merge, compare};

/// Clones share each party that neither has changed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct PartyRecords(BTreeMap<PartyId, Arc<Held>>);

/// What has arrived of one party. Its rounds stand without the rest.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Held {
    pub(super) plan: PartyPlan,
    party: Option<(RecordId, Arc<Party>)>,
    /// By round and part.
    rounds: BTreeMap<(usize, usize), (RecordId, Arc<Round>)>,
}

impl Held {
    pub(super) fn party(&self) -> Option<&Party> {
        Some(&self.party.as_ref()?.1)
    }

    pub(super) fn is_void(&self, class: Option<&Class>) -> bool {
        let by_organiser = class.and_then(|class| class.voids_party(self.plan.id()));
        by_organiser.unwrap_or_else(|| self.party().is_some_and(|party| party.is_void))
    }

    /// The parts of each round that has them all, in order. A part that has another task than the first is none
    /// of them, since its answers are to something else.
    pub(super) fn whole_rounds(&self) -> impl Iterator<Item = Vec<&Round>> {
        let firsts = self.rounds.values().map(|(_, round)| round).filter(|round| round.part == 0);
        firsts.filter_map(|first| {
            let parts = (0..first.parts).map(|part| Some(&*self.rounds.get(&(first.round, part))?.1));
            parts.map(|part| part.filter(|part| part.task == first.task)).collect()
        })
    }
}

impl PartyRecords {
    pub(in crate::replica) fn weigh_party(&self, id: RecordId, party: &Party) -> Merge {
        let held = self.0.get(&party.plan.id()).and_then(|held| held.party.as_ref());
        compare(held.map(|(id, held)| (held.version, *id)), party.version, id)
    }

    pub(in crate::replica) fn weigh_round(&self, id: RecordId, round: &Round) -> Merge {
        let held = self.0.get(&round.plan.id()).and_then(|held| held.rounds.get(&(round.round, round.part)));
        compare(held.map(|(id, _)| ((), *id)), (), id)
    }

    fn held_mut(&mut self, plan: PartyPlan) -> &mut Held {
        let new = || Arc::new(Held { plan, party: None, rounds: BTreeMap::new() });
        Arc::make_mut(self.0.entry(plan.id()).or_insert_with(new))
    }

    pub(in crate::replica) fn put_party(&mut self, id: RecordId, party: &Arc<Party>) {
        self.held_mut(party.plan).party = Some((id, party.clone()));
    }

    pub(in crate::replica) fn put_round(&mut self, id: RecordId, round: &Arc<Round>) {
        self.held_mut(round.plan).rounds.insert((round.round, round.part), (id, round.clone()));
    }

    pub(super) fn get(&self, id: PartyId) -> Option<&Held> {
        self.0.get(&id).map(Arc::as_ref)
    }

    pub(crate) fn party(&self, id: PartyId) -> Option<&Party> {
        self.get(id)?.party()
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Arc<Held>> {
        self.0.values()
    }

    /// A class's own parties, and whether each is void.
    pub(in crate::replica) fn owned_by(&self, class: &Class) -> impl Iterator<Item = (PartyId, bool)> {
        let owned = self.all().filter(|held| class.owns_party(held.plan));
        owned.map(|held| (held.plan.id(), held.is_void(Some(class))))
    }

    pub(super) fn plans(&self) -> impl Iterator<Item = PartyPlan> {
        self.0.values().map(|held| held.plan)
    }
}
