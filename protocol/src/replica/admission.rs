//! What a full replica still takes.

use super::{Merge, Replica};
use crate::PlayerId;
use crate::records::{Claim, Verified};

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
        if is_full && !is_by(record.claim(), is_ours) && self.weigh(record) == Merge::Added {
            return None;
        }
        Some(self.merge(record))
    }
}

fn is_by(claim: &Claim, is_ours: impl Fn(PlayerId) -> bool) -> bool {
    if let Claim::Tournament(tournament) = claim
        && tournament.entrants.iter().any(|entrant| is_ours(*entrant))
    {
        return true;
    }
    let is_in_party = match claim {
        Claim::Party(party) => party.members.iter().any(|member| is_ours(member.player)),
        Claim::Round(round) => round.marked.iter().any(|(player, _)| is_ours(*player)),
        _ => false,
    };
    is_in_party || claim.signers().iter().any(|signer| is_ours(*signer))
}
