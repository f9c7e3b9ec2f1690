//! What a party's leader and its players say to each other.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::PlayerId;
use crate::games::party::{Prompt, Scoring};
use crate::identity::Signature;
use crate::records::{Answer, PartyId, PartyPlan, Seal};

/// In a presence: the party that its player leads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leads {
    pub plan: PartyPlan,
    pub title: Option<String>,
    pub rounds: usize,
    pub started: bool,
}

/// In a presence: the party that its player is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Joins {
    pub party: PartyId,
    pub entry: Signature,
    /// Whose phone they share, so that they are put in one team.
    pub with: Option<PlayerId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PartyMessage {
    /// To the leader: asks for the party's feed for a few seconds more.
    Follow {
        party: PartyId,
        /// That of the latest feed that the sender has.
        serial: Option<u64>,
        /// Whether a round's records are overdue.
        lacks_records: bool,
        /// The sender's signed presence, if they play. Gossip may not have brought it yet.
        presence: Option<ByteBuf>,
    },
    /// From the leader, once for each node, at each change and every second.
    Feed(Box<PartyFeed>),
    /// To the leader and nobody else, until it is received.
    Answer { party: PartyId, round: usize, answer: Box<Answer> },
    /// The leader has this answer, or has no use for it.
    Received { player: PlayerId, signature: Signature },
}

/// Where a party is, as its leader tells it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    Gathering,
    Ready,
    Open(Prompt, Seal),
    Closed,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartyFeed {
    pub party: PartyId,
    /// It changes when the leader takes the party up again, and has lost the open round's answers.
    pub run: u64,
    /// Rises with each change at that node.
    pub serial: u64,
    pub moment: Moment,
    /// From 0.
    pub round: usize,
    pub rounds: usize,
    /// How many rounds have records.
    pub closed: usize,
    /// The time that this moment has lasted, without pauses.
    pub elapsed_ms: u32,
    /// `None` if it lasts until the leader moves on.
    pub allowed_ms: Option<u32>,
    pub paused: bool,
    /// Whether each round's results stay until the leader moves on.
    pub waits: bool,
    /// 0 if there are none.
    pub teams: u8,
    pub scoring: Scoring,
    /// The players who are there, and those of them who have answered.
    pub players: usize,
    pub answered: usize,
    /// The best scores of a race that is on.
    pub racing: Vec<(PlayerId, u32)>,
}
