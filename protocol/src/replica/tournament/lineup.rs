//! Which entrant an account plays for.
//!
//! A tournament's records name the keys that entered it. In a class the entrant is the seat, so whoever
//! holds the seat plays on in that key's place.

use std::collections::{BTreeMap, BTreeSet};

use crate::PlayerId;
use crate::records::{Format, Plan, TournamentId};
use crate::replica::Replica;

pub(super) struct Lineup<'a> {
    replica: &'a Replica,
    pub(super) plan: Plan,
    /// The keys that entered, among them any that were removed from an arena.
    pub(super) keys: BTreeSet<PlayerId>,
    /// The same, by whoever holds their seat now.
    by_heir: BTreeMap<PlayerId, Vec<PlayerId>>,
}

impl Lineup<'_> {
    pub(super) fn of(replica: &Replica, id: TournamentId) -> Option<Lineup<'_>> {
        let records = &replica.tournament_records;
        let tournament = records.get(id)?;
        let keys: BTreeSet<PlayerId> = match (tournament.plan.format, replica.closing(id)) {
            (Format::RoundRobin | Format::Knockout, _) => tournament.entrants.iter().copied().collect(),
            (Format::Arena, Some(closing)) => closing.players.iter().copied().collect(),
            (Format::Arena, None) => records.field(id).iter().map(|entry| entry.player).collect(),
        };
        let mut by_heir = BTreeMap::<_, Vec<_>>::new();
        for key in &keys {
            by_heir.entry(replica.heir(*key)).or_default().push(*key);
        }
        Some(Lineup { replica, plan: tournament.plan, keys, by_heir })
    }

    /// The key in whose place an account plays. One that has no place stands for itself.
    pub(super) fn key(&self, account: PlayerId) -> PlayerId {
        let Some(class) = self.replica.class().filter(|_| !self.keys.contains(&account)) else {
            return account;
        };
        let Some(keys) = self.by_heir.get(&class.heir(account)) else { return account };
        // Where two entrants' seats have been merged, each keeps the matches that were played for it.
        let of_the_same_seat = keys.iter().find(|key| class.merged_from(**key) == class.merged_from(account));
        of_the_same_seat.or(keys.first()).copied().unwrap_or(account)
    }

    /// The player whom the table shows for an account: its seat's holder, unless they have another place
    /// in the draw. An arena has no draw, so a seat has one row there.
    pub(super) fn player(&self, account: PlayerId) -> PlayerId {
        let (key, heir) = (self.key(account), self.replica.heir(account));
        if self.plan.format == Format::Arena || self.key(heir) == key { heir } else { key }
    }
}

impl Replica {
    /// The key that a tournament's rulings name a player by.
    pub(crate) fn entered_as(&self, id: TournamentId, player: PlayerId) -> PlayerId {
        Lineup::of(self, id).map_or(player, |lineup| lineup.key(player))
    }

    /// Whether a player has entered a tournament, or another account of their seat has.
    pub(crate) fn has_entered(&self, id: TournamentId, player: PlayerId) -> bool {
        self.accounts(player).into_iter().any(|account| self.tournament_records.has_entered(id, account))
    }
}
