//! Whose word ends a tournament: the class's organiser's, and failing that its own organiser's.

use crate::SecretKey;
use crate::records::{Closing, Decision, TournamentId, TournamentRuling, Verified};
use crate::replica::Replica;

impl Replica {
    fn close_by_class(&self, id: TournamentId) -> Option<&TournamentRuling> {
        self.tournament_records.close_by(id, self.class()?.organiser)
    }

    /// The ruling that has ended a tournament.
    pub(super) fn close(&self, id: TournamentId) -> Option<&TournamentRuling> {
        let organiser = self.tournament_records.get(id)?.plan.organiser;
        self.close_by_class(id).or_else(|| self.tournament_records.close_by(id, organiser))
    }

    /// Which matches count in a tournament that has been ended.
    pub(crate) fn closing(&self, id: TournamentId) -> Option<&Closing> {
        let Decision::Close(closing) = &self.close(id)?.decision else { return None };
        Some(closing)
    }

    /// The closes that the class's organiser has given to others' tournaments, signed by their successor.
    /// Without them, taking a class back would start those tournaments again.
    pub(in crate::replica) fn close_again(&self, successor: &SecretKey) -> Vec<Verified> {
        let of_others =
            self.tournament_records.all().filter(|(.., it)| !self.is_in_charge(it.plan.organiser));
        let closes = of_others.filter_map(|(id, ..)| self.close_by_class(id).cloned());
        let again = closes.map(|close| TournamentRuling { signer: successor.player(), ..close });
        again.filter_map(|close| close.sign(successor).ok()).collect()
    }
}
