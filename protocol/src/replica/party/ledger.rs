//! Many parties' tables. They take time, so they are worked out from a copy of the records, on any thread.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::slots::Held;
use super::table::{PartyTable, Person};
use crate::PlayerId;
use crate::replica::{Class, ClassSeat, Period, Replica};

/// A replica's parties as they stood at one moment. It shares their memory with the replica.
#[derive(Clone, Debug)]
pub struct PartyLedger {
    /// Those that aren't hidden and have a closed round, the earliest first.
    parties: Vec<Arc<Held>>,
    people: BTreeMap<PlayerId, Person>,
    pub(super) class: Option<Arc<Class>>,
}

impl PartyLedger {
    fn table(&self, held: &Held) -> PartyTable {
        PartyTable::of(held, self.class.as_deref(), &|account| self.people.get(&account).cloned())
    }

    /// The tables of the parties that opened in that period and count, the earliest first. A void one doesn't
    /// count, and in a class only its own do.
    pub fn tables(&self, period: Period) -> impl Iterator<Item = PartyTable> {
        let class = self.class.as_deref();
        let counts = move |held: &&Arc<Held>| {
            period.contains(held.plan.at)
                && !held.is_void(class)
                && class.is_none_or(|class| class.owns_party(held.plan))
        };
        self.parties.iter().filter(counts).map(|held| self.table(held))
    }

    /// Those that a player led or played in, whether or not they count, the latest first. An organiser has
    /// those that they have inherited too.
    pub fn tables_of(&self, player: PlayerId) -> impl Iterator<Item = PartyTable> {
        let own_class = self.class.as_deref().filter(|class| class.organiser == player);
        self.parties.iter().rev().map(|held| self.table(held)).filter(move |table| {
            table.plan.leader == player
                || table.row(player).is_some()
                || own_class.is_some_and(|class| class.has_inherited(table.id))
        })
    }
}

impl Replica {
    /// A copy of its parties, to work on from another thread. It copies only the names.
    pub fn party_ledger(&self) -> PartyLedger {
        let is_listed =
            |held: &&Arc<Held>| !self.hides_party(held.plan) && held.whole_rounds().next().is_some();
        let mut parties = Vec::from_iter(self.party_records.all().filter(is_listed).cloned());
        parties.sort_by_key(|held| held.plan.at);
        let seats = self.class().into_iter().flat_map(|class| &class.seats);
        let accounts = self.roster.players().chain(seats.flat_map(ClassSeat::accounts));
        let people = accounts.filter_map(|account| Some((account, self.person(account)?)));
        let people = if parties.is_empty() { BTreeMap::new() } else { people.collect() };
        PartyLedger { parties, people, class: self.class().cloned() }
    }
}
