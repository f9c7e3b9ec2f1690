//! What a run is held to, and what it has come to.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use parlor_protocol::games::Position;
use parlor_protocol::records::MatchId;

/// A promise that every run is held to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// A result that a player was told outlasts restarts, and reaches every node.
    NoResultLost,
    /// An honest player's win or draw is never taken away, unless it was a claim that the opponent
    /// has since answered. They are told of any change.
    ResultsStand,
    /// A player whose machine dies in mid-match, while all else is well, loses to the one who stayed.
    LeaversLose,
    /// No honest player loses by leaving while their machine runs and hears some other, whatever a cheat claims.
    StayersNeverLose,
    /// Every stored record is valid, and the boards are what those records add up to.
    NothingInvalidRanked,
    /// No honest node sends two different steps for one place in a match.
    OneStepSigned,
    /// No honest node is cut off by another.
    HonestPeersKept,
    /// Every match ends, and leaves no journal.
    EveryMatchEnds,
    /// Queues stay bounded, and no node spins.
    QueuesBounded,
    /// After the storm, all nodes have the same digest.
    ReplicasConverge,
    /// After the storm, nodes that know a tournament's game have the same bracket.
    BracketsAgree,
    /// After the storm, every node of a class shows the class that its code stands for, and the same
    /// seats, results and ratings. Its old organisers have no say in it.
    ClassesAgree,
    /// After the storm, all nodes have the same table for each party, and whoever is still in one is shown
    /// that table and its end.
    TablesAgree,
    /// A party's round that has reached another machine stays as it was shown there.
    RoundsStand,
    /// An answer goes to its party's leader alone, a right answer leaves only in its round's records, and that
    /// round is then never open again.
    AnswersAreSealed,
    /// A spectator sees no position that wasn't played.
    SpectatorsSeeThePlay,
    /// No line of chat is shown twice, or unless its speaker said it to that audience.
    ChatIsTrue,
    /// After the storm, a lobby shows just who is there, with their points and open tournaments.
    LobbiesAreTrue,
    /// No node takes in a presence from another room.
    NoPresenceLeaks,
    /// No room holds a record that was made in another.
    NoRecordLeaks,
    /// While nothing is broken, honest players who share a relay can reach each other.
    PathsAreFound,
    /// An honest player is matched only with someone, and at a game, that they asked for or were offered.
    SeatsAreChosen,
    /// No input makes a node panic.
    NoPanic,
}

/// A broken rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    /// Which.
    pub rule: Rule,
    /// Where and how.
    pub detail: String,
}

/// How a run went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The run's seed.
    pub seed: u64,
    /// The first broken rule, at which the run stopped.
    pub violation: Option<Violation>,
    /// How often each fault struck, each cheat was tried and each ending came.
    pub counts: BTreeMap<String, u64>,
    /// The virtual time that it took.
    pub elapsed: Duration,
    /// A hash of every byte sent, and when.
    pub fingerprint: u64,
}

#[derive(Default)]
pub(super) struct Findings {
    violation: Option<Violation>,
    counts: BTreeMap<String, u64>,
    traffic: DefaultHasher,
    /// Every position that a player's node has held, or that a cheat has signed.
    played: BTreeMap<MatchId, Vec<Position>>,
}

impl Findings {
    pub(super) fn fail(&mut self, rule: Rule, detail: String) {
        self.violation.get_or_insert(Violation { rule, detail });
    }

    pub(super) fn has_failed(&self) -> bool {
        self.violation.is_some()
    }

    pub(super) fn count(&mut self, what: &str) {
        *self.counts.entry(what.to_owned()).or_default() += 1;
    }

    pub(super) fn report(self, seed: u64, elapsed: Duration) -> Report {
        let Findings { violation, counts, traffic, .. } = self;
        Report { seed, violation, counts, elapsed, fingerprint: traffic.finish() }
    }

    pub(super) fn note_traffic(&mut self, traffic: impl Hash) {
        traffic.hash(&mut self.traffic);
    }

    pub(super) fn note_position(&mut self, id: MatchId, position: &Position) {
        let played = self.played.entry(id).or_default();
        if !played.iter().rev().any(|earlier| earlier == position) {
            played.push(position.clone());
        }
    }

    pub(super) fn was_held(&self, id: MatchId, position: &Position) -> bool {
        self.played.get(&id).is_some_and(|all| all.contains(position))
    }
}
