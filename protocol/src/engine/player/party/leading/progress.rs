//! How far a party has come, as its leader keeps it on the disk.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::engine::party::PartyOptions;
use crate::games::party::Script;
use crate::identity::Domain;
use crate::limits::{MAX_TITLE_CHARS, PARTY_TEAMS, RACE_SECONDS};
use crate::records::{Nonce, PartyPlan};
use crate::text::tidy;

/// What of a party outlasts its leader's restart, beside its records. It is stored in their agenda.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::engine::player) struct Progress {
    pub(super) plan: PartyPlan,
    pub(super) script: Arc<Script>,
    pub(super) options: PartyOptions,
    /// Every sequence, seed and salt follows from it, so a round that opens again is the same round.
    pub(super) secret: Nonce,
    pub(super) started: bool,
    /// From 0.
    pub(super) round: usize,
    /// Whether that one has closed.
    pub(super) shows_results: bool,
    /// How many rounds have records.
    pub(super) closed: usize,
    pub(super) paused: bool,
    /// About how long a race has run.
    pub(super) raced: Duration,
}

impl Progress {
    pub(super) fn derive<const N: usize>(&self, purpose: &[u8]) -> [u8; N] {
        Domain::Secret.hash(&[&self.secret.0, &(self.round as u64).to_le_bytes(), purpose])
    }

    pub(super) fn title(&self) -> Option<String> {
        tidy(&self.options.title, MAX_TITLE_CHARS)
    }

    /// Whether a party can go on from what was read from the disk.
    pub(super) fn is_sound(&self) -> bool {
        Script::clone(&self.script).tidied().is_ok()
            && self.script.kind() == self.plan.kind
            && self.round < self.script.rounds()
            && self.closed <= self.round + 1
            && self.options.teams <= *PARTY_TEAMS.end()
            && self.raced.as_secs() <= 2 * u64::from(*RACE_SECONDS.end())
    }

    pub(super) fn is_at_last_round(&self) -> bool {
        self.round + 1 >= self.script.rounds()
    }
}
