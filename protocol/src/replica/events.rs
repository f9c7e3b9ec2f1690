//! The best record for every slot of arenas, stints and edicts.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::merge::{Merge, compare};
use crate::PlayerId;
use crate::limits::{ARENA_ENTRANTS, MAX_TITLE_CHARS};
use crate::records::{Arena, ArenaEntry, Closing, Edict, Matter, Order, Phase, Plan, RecordId, TournamentId};
use crate::text::tidy;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Events {
    pub(super) arenas: BTreeMap<TournamentId, (RecordId, Arena)>,
    stints: BTreeMap<(TournamentId, PlayerId), (RecordId, ArenaEntry)>,
    /// Anyone's, since it may not be known yet who the organiser is.
    edicts: BTreeMap<(TournamentId, Matter, PlayerId), (RecordId, Edict)>,
}

const FIRST: PlayerId = PlayerId([0; 32]);
const LAST: PlayerId = PlayerId([u8::MAX; 32]);

fn weight(stint: &ArenaEntry) -> (bool, u32) {
    (stint.phase == Phase::Finished, stint.version)
}

fn slot(edict: &Edict) -> (TournamentId, Matter, PlayerId) {
    (edict.tournament, edict.order.matter(), edict.signer)
}

impl Events {
    pub(super) fn weigh_arena(&self, id: RecordId, arena: &Arena) -> Merge {
        compare(self.arenas.get(&arena.plan.id()).map(|(held, _)| ((), *held)), (), id)
    }

    pub(super) fn weigh_stint(&self, id: RecordId, stint: &ArenaEntry) -> Merge {
        let held = self.stints.get(&(stint.tournament, stint.player));
        compare(held.map(|(id, held)| (weight(held), *id)), weight(stint), id)
    }

    pub(super) fn weigh_edict(&self, id: RecordId, edict: &Edict) -> Merge {
        compare(self.edicts.get(&slot(edict)).map(|(id, held)| (held.version, *id)), edict.version, id)
    }

    pub(super) fn put_arena(&mut self, id: RecordId, arena: &Arena) {
        self.arenas.insert(arena.plan.id(), (id, *arena));
    }

    pub(super) fn put_stint(&mut self, id: RecordId, stint: &ArenaEntry) {
        self.stints.insert((stint.tournament, stint.player), (id, stint.clone()));
    }

    pub(super) fn put_edict(&mut self, id: RecordId, edict: &Edict) {
        self.edicts.insert(slot(edict), (id, edict.clone()));
    }

    pub(crate) fn arena(&self, id: TournamentId) -> Option<&Arena> {
        self.arenas.get(&id).map(|(_, arena)| arena)
    }

    pub(crate) fn stint(&self, id: TournamentId, player: PlayerId) -> Option<&ArenaEntry> {
        self.stints.get(&(id, player)).map(|(_, stint)| stint)
    }

    /// The stints of those whom an arena has room for, the removed among them.
    pub(crate) fn field(&self, id: TournamentId) -> Vec<&ArenaEntry> {
        let mut field =
            Vec::from_iter(self.stints.range((id, FIRST)..=(id, LAST)).map(|(_, (_, stint))| stint));
        field.sort_by_key(|stint| stint.place);
        field.truncate(*ARENA_ENTRANTS.end());
        field
    }

    pub(crate) fn edict(&self, id: TournamentId, matter: Matter, signer: PlayerId) -> Option<&Edict> {
        self.edicts.get(&(id, matter, signer)).map(|(_, edict)| edict)
    }

    fn order(&self, id: TournamentId, plan: &Plan, matter: Matter) -> Option<&Order> {
        self.edict(id, matter, plan.organiser).map(|edict| &edict.order)
    }

    pub(crate) fn name(&self, id: TournamentId, plan: &Plan) -> Option<String> {
        let Order::Bill(name, _) = self.order(id, plan, Matter::Bill)? else { return None };
        tidy(name.as_ref()?, MAX_TITLE_CHARS)
    }

    pub(crate) fn closing(&self, id: TournamentId, plan: &Plan) -> Option<&Closing> {
        if let Order::Close(closing) = self.order(id, plan, Matter::Close)? { Some(closing) } else { None }
    }

    pub(crate) fn is_removed(&self, id: TournamentId, plan: &Plan, player: PlayerId) -> bool {
        matches!(self.order(id, plan, Matter::Remove(player)), Some(Order::Remove(_, true)))
    }

    pub(crate) fn is_excused(&self, id: TournamentId, plan: &Plan, player: PlayerId, round: u8) -> bool {
        matches!(self.order(id, plan, Matter::Excuse(player, round)), Some(Order::Excuse(.., true)))
    }

    /// Whoever has voted for that walkover, entrant or not.
    pub(super) fn voters(
        &self,
        id: TournamentId,
        player: PlayerId,
        round: u8,
    ) -> impl Iterator<Item = PlayerId> {
        let matter = Matter::Vote(player, round);
        self.edicts.range((id, matter, FIRST)..=(id, matter, LAST)).map(|((.., signer), _)| *signer)
    }
}
