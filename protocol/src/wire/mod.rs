//! What nodes say to each other, as `docs/protocol.md` describes it.

mod party;

use std::collections::BTreeMap;
use std::net::SocketAddr;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

pub use self::party::{Joins, Leads, Moment, PartyFeed, PartyMessage};
use crate::codec::{decode, encode};
use crate::games::{Setup, Side, Spec};
use crate::identity::{Domain, Signature};
use crate::limits::{MAX_ADDRESSES, MAX_CHAT_CHARS, MAX_GOSSIP_BYTES, MAX_MESSAGE_BYTES, MAX_PRESENCE_BYTES};
use crate::records::{Fixture, MatchId, Nonce, Plan, RecordId, Signed, Terms, TournamentId};
use crate::replica::Fingerprint;
use crate::text::tidy;
use crate::{NodeId, PlayerId, SecretKey};

fixed_bytes! {
    /// A challenge.
    pub InviteId, 16
}

/// Whether a player can be challenged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Signed in and free.
    Online,
    /// In a match.
    Playing,
    /// Gone.
    Offline,
}

impl Status {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Status::Online => "online",
            Status::Playing => "playing",
            Status::Offline => "offline",
        }
    }
}

/// From one node to a connected one. Any may be lost, repeated or overtaken.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    /// Signed presences, each with its age in milliseconds.
    Presences {
        list: Vec<(ByteBuf, u32)>,
    },
    /// The fingerprint of each set that the sender holds records of.
    Summary {
        sets: BTreeMap<String, Fingerprint>,
    },
    Reconcile {
        request: u32,
        set: String,
        frame: ByteBuf,
    },
    Reconciled {
        request: u32,
        frame: ByteBuf,
    },
    Fetch {
        request: u32,
        ids: Vec<RecordId>,
    },
    /// What the sender holds of the first `served` ids asked for.
    Records {
        request: u32,
        served: usize,
        records: Vec<ByteBuf>,
    },
    Challenge(Challenge),
    /// `swap` agrees that this is a rematch, with sides swapped.
    Accept {
        invite: InviteId,
        nonce: Nonce,
        swap: bool,
        /// The running score that the match starts from.
        score: Option<Score>,
    },
    Decline {
        invite: InviteId,
        reason: DeclineReason,
    },
    Withdraw {
        invite: InviteId,
    },
    Heartbeat(Heartbeat),
    Watch(Watch),
    Feed(Feed),
    /// A signed [`Remark`], for the opponent.
    Chat(ByteBuf),
    /// In place of a heartbeat: the sender is there, but can't write to its disk.
    Paused {
        match_id: MatchId,
    },
    /// The sender is stopping, so its silence from now on says nothing of the network.
    Farewell {},
    /// None of the sender's players knows anything of this match.
    Stranger {
        match_id: MatchId,
    },
    Party(PartyMessage),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Challenge {
    /// The hash of the challenger's nonce, which binds them to it before they see the other.
    pub invite: InviteId,
    pub presence: ByteBuf,
    pub to: PlayerId,
    pub setup: Spec,
    pub at: u32,
    /// The match that this would be a rematch of.
    pub after: Option<MatchId>,
    pub fixture: Option<Fixture>,
    /// Whether it answers a [`Seek`], and so is accepted or declined without asking anyone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sought: bool,
    /// The running score, if the challenger takes this for one more match in a row.
    pub score: Option<Score>,
}

/// The half points of two players' matches in a row, as one of them tells it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub ours: u32,
    pub theirs: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DeclineReason {
    Busy,
    Away,
    Unsupported,
    Declined,
}

/// All that an opponent needs to catch up, sent at each step and every second.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Heartbeat {
    pub match_id: MatchId,
    /// The player's signature over the match's id and the sending node's.
    pub proof: Signature,
    /// The sender's nonce, until the match is under way.
    pub nonce: Option<Nonce>,
    /// The number of steps that the sender has.
    pub count: usize,
    /// The last of them, if it is the sender's own.
    pub step: Option<Signed>,
    /// Whether the sender finds us silent or overdue.
    pub waiting: bool,
    /// What is left of the receiver's countdown, by the sender's count.
    pub grace_ms: u32,
    pub over: bool,
    pub forfeit: Option<ByteBuf>,
    /// With a forfeit: whether the sender's time ran out. Otherwise they resigned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timed_out: Option<bool>,
    /// With `over`: the sender's [`Attendance`](crate::records::Attendance), if they have signed one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attendance: Option<ByteBuf>,
    /// Whether the sender plays through a browser, so that only their host can say that they left.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub guest: bool,
}

/// Asks to follow a match for a few seconds more.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Watch {
    pub match_id: Option<MatchId>,
    /// The steps of it that the spectator has.
    pub have: usize,
    /// Whose match it is.
    pub player: PlayerId,
}

/// Steps of a match, for a spectator.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Feed {
    /// Who sends it.
    pub player: PlayerId,
    pub match_id: Option<MatchId>,
    /// For a spectator who doesn't know the match yet.
    pub terms: Option<Terms>,
    /// The number of steps before these.
    pub from: usize,
    pub steps: Vec<Signed>,
    pub over: bool,
    /// The time left for the step after these.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left_ms: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub interruption: Option<Interrupted>,
    /// With `over`, as in a [`Heartbeat`]: whether the one who forfeited ran out of time, if that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timed_out: Option<bool>,
}

/// A player's word to a spectator that their match waits.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Interrupted {
    /// For whom, if the sender knows.
    pub away: Option<Side>,
    pub countdown_ms: u32,
}

/// A line of chat.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Remark {
    pub player: PlayerId,
    pub node: NodeId,
    /// Rises with each line from that node.
    pub counter: u64,
    /// The match that it is said in, or `None` in the lobby.
    pub match_id: Option<MatchId>,
    pub text: String,
}

/// To every node, through its neighbours.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gossip {
    Presence(ByteBuf),
    Records(Vec<ByteBuf>),
    /// A signed [`Remark`], for the lobby.
    Chat(ByteBuf),
}

/// A player's word that they are at a node.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Presence {
    /// The player's profile record.
    pub profile: ByteBuf,
    pub node: NodeId,
    /// Rises with each presence from that node.
    pub counter: u64,
    pub status: Status,
    pub addresses: Vec<String>,
    /// A node that the sender can't dial, and asks to be dialled by.
    pub calling: Option<NodeId>,
    /// The tournament that the player has open.
    pub hosting: Option<Hosting>,
    /// The open tournament that the player enters.
    pub entry: Option<(TournamentId, Signature)>,
    pub route: Route,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seek: Option<Seek>,
    /// The milliseconds left of each arena that the player is in or runs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clocks: Vec<(TournamentId, u32)>,
    /// Whether those stand still, since the class is paused.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stopped: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub leads: Option<Leads>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub joins: Option<Joins>,
}

/// A tournament that a player has open. It is stored in their agenda too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hosting {
    pub plan: Plan,
    pub name: Option<String>,
    /// An arena's length.
    pub seconds: Option<u32>,
}

/// A free player's word that they will play whoever wants the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seek {
    pub setup: Setup,
    pub arena: Option<TournamentId>,
    pub rating: i32,
    /// Whether they have waited a while in that arena.
    pub eager: bool,
}

/// How a node can be reached where dialling its addresses fails.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    /// Some of the neighbours that relay for it, the likeliest to be reachable first.
    pub relays: Vec<Relay>,
    /// Whether another machine has connected to it, which tells its firewall from a network that
    /// keeps machines apart.
    pub open: bool,
    /// Whether a neighbour doesn't relay for it.
    pub refused: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Relay {
    pub node: NodeId,
    /// Where it answered, since a node with no player has no presence to say so.
    pub address: Option<String>,
}

impl InviteId {
    /// The challenge that commits to this nonce.
    pub(crate) fn committing_to(nonce: Nonce) -> InviteId {
        InviteId(Domain::Commit.hash(&[&nonce.0]))
    }
}

impl Score {
    /// As the other player would tell it.
    pub(crate) fn turned(self) -> Score {
        Score { ours: self.theirs, theirs: self.ours }
    }

    /// What two players settle on. One of them may still lack the last result, so the fuller score stands.
    /// There is none if they differ by more than that one match.
    pub(crate) fn agreed(offered: Option<Score>, answered: Option<Score>) -> Option<Score> {
        let (offered, answered) = (offered?, answered?);
        let total = |score: Score| u64::from(score.ours) + u64::from(score.theirs);
        let apart = offered.ours.abs_diff(answered.ours).max(offered.theirs.abs_diff(answered.theirs));
        (apart <= 2).then_some(if total(answered) > total(offered) { answered } else { offered })
    }
}

impl Message {
    pub fn encode(&self) -> Vec<u8> {
        encode(self)
    }

    pub fn decode(bytes: &[u8]) -> Option<Message> {
        (bytes.len() <= MAX_MESSAGE_BYTES).then(|| decode(bytes))?
    }
}

impl Gossip {
    pub fn encode(&self) -> Vec<u8> {
        encode(self)
    }

    pub fn decode(bytes: &[u8]) -> Option<Gossip> {
        (bytes.len() <= MAX_GOSSIP_BYTES).then(|| decode(bytes))?
    }
}

impl Remark {
    pub(crate) fn tidy(text: &str) -> Option<String> {
        tidy(text, MAX_CHAT_CHARS)
    }

    /// Takes a signed line apart into its body, signature and tidied content, checking no signature.
    pub(crate) fn open(signed: &[u8]) -> Option<(ByteBuf, Signature, Remark)> {
        let (body, signature): (ByteBuf, _) = decode(signed)?;
        let mut remark: Remark = decode(&body)?;
        // The length is checked before tidying, to bound that work, and after, since NFC can add to it.
        if remark.text.chars().count() > MAX_CHAT_CHARS {
            return None;
        }
        remark.text = Remark::tidy(&remark.text)?;
        Some((body, signature, remark))
    }

    /// The array `[body, signature]`.
    pub(crate) fn sign(&self, key: &SecretKey) -> ByteBuf {
        let body = ByteBuf::from(encode(self));
        let signature = key.sign(Domain::Chat, &body);
        encode(&(body, signature)).into()
    }
}

impl Presence {
    /// Takes a signed presence apart into its body, signature and content, checking nothing.
    pub fn open(signed: &[u8]) -> Option<(ByteBuf, Signature, Presence)> {
        let (body, signature): (ByteBuf, _) =
            (signed.len() <= MAX_PRESENCE_BYTES).then(|| decode(signed))??;
        let presence = decode(&body)?;
        Some((body, signature, presence))
    }

    /// The addresses that it lists, as many as are taken.
    pub fn socket_addresses(&self) -> Vec<SocketAddr> {
        self.addresses.iter().filter_map(|text| text.parse().ok()).take(MAX_ADDRESSES).collect()
    }

    /// The array `[body, signature]`.
    pub fn sign(&self, key: &SecretKey) -> ByteBuf {
        let body = ByteBuf::from(encode(self));
        let signature = key.sign(Domain::Presence, &body);
        encode(&(body, signature)).into()
    }
}
