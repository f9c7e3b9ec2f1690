//! What a full replica still takes.

use super::{Merge, Replica};
use crate::PlayerId;
use crate::records::{Claim, Party, Verified};

impl Replica {
    /// [`Replica::merge`], for a replica with room for `capacity` records. `None` if there is none
    /// for this one.
    ///
    /// A full replica still takes a record that needs no new slot, and any record of ours: one that
    /// a player of ours signed, or a tournament or party that they entered.
    pub fn admit(
        &mut self,
        record: &Verified,
        capacity: usize,
        is_ours: impl Fn(PlayerId) -> bool,
    ) -> Option<Merge> {
        let is_full = self.full_len() >= capacity;
        if is_full && !self.is_by(record.claim(), is_ours) && self.weigh(record) == Merge::Added {
            return None;
        }
        Some(self.merge(record))
    }

    fn is_by(&self, claim: &Claim, is_ours: impl Fn(PlayerId) -> bool) -> bool {
        let has_ours = |party: &Party| party.members.iter().any(|member| is_ours(member.player));
        let is_entered = match claim {
            Claim::Tournament(tournament) => tournament.entrants.iter().any(|entrant| is_ours(*entrant)),
            Claim::Party(party) => has_ours(party),
            // The table needs the rounds that they didn't answer too.
            Claim::Round(round) => {
                round.marked.iter().any(|(player, _)| is_ours(*player))
                    || self.party_records.party(round.plan.id()).is_some_and(has_ours)
            }
            _ => false,
        };
        is_entered || claim.signers().iter().any(|signer| is_ours(*signer))
    }
}
