//! What passes between the engine and its driver.

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::time::Duration;

use serde_bytes::ByteBuf;

use super::command::Command;
use super::event::Event;
use crate::codec::decode;
use crate::limits::FETCH_BYTES;
use crate::records::{Claim, ContentHash, Envelope, Invalid, MatchId, RecordId, Verified};
use crate::wire::{Relay, Route};
use crate::{NodeId, PlayerId, Venue};

/// The time, as the driver reads it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// Since any fixed moment. Every timeout runs on this.
    pub steady: Duration,
    /// Seconds since 1970. It only dates records, and may be years off.
    pub wall: u32,
}

/// One of a node's clients, each of which can sign one player in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ClientId(pub u64);

/// Which clients an event is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum To {
    Everyone,
    Only(ClientId),
    AllBut(ClientId),
    /// Whoever runs the node. The driver knows which client that is.
    Operator,
}

impl To {
    pub fn includes(self, client: ClientId) -> bool {
        match self {
            To::Everyone => true,
            To::Only(only) => only == client,
            To::AllBut(other) => other != client,
            To::Operator => false,
        }
    }
}

#[derive(Debug)]
pub enum Input {
    Command(ClientId, Command),
    /// A new client, which is told the lobby as it stands.
    Attach(ClientId),
    /// A client has gone. Its player's match waits in the journal, as after a crash.
    Detach(ClientId),
    /// Records to keep and to pass on, which no client is signed in for.
    Publish(Vec<Verified>),
    /// Guests can no longer reach this host, so none may lose a match by it.
    HostingStopped,
    /// Keeps a player's name, chat and tournaments off all that this node shows, and ends their match
    /// here. With `false` it shows them again. It lasts until the node stops.
    Banish(PlayerId, bool),
    /// The time in [`Effects::wake_at`] has come.
    Tick,
    /// The node is stopping without its players having left.
    Suspend,
    /// The addresses that this node listens on.
    Addresses(Vec<SocketAddr>),
    /// Whether the adapters that led to other machines are all down.
    Unplugged(bool),
    /// The disk refuses writes, among them records of these matches. With `None`, it has taken them all.
    Unsaved(Option<BTreeSet<MatchId>>),
    /// How others can reach this node has changed.
    Route(Route),
    /// A node has connected, or the path to a connected one has changed.
    Connected(NodeId, Path),
    Disconnected(NodeId),
    /// The answer to [`Send::Confirm`].
    Confirmed(NodeId),
    /// A relay wouldn't carry a connection to this node.
    RelayRefused(NodeId),
    Message(NodeId, Vec<u8>),
    /// Gossip that waits for a [`Send::Judge`] with the same ticket.
    Gossip {
        from: NodeId,
        ticket: u64,
        bytes: Vec<u8>,
    },
    /// Some records from the disk.
    Loaded(Vec<Verified>),
    /// That was all of them.
    LoadDone,
    Checked(Checked),
    Fetched(Fetched),
}

/// How a peer is connected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Path {
    #[default]
    Direct,
    /// Through a third node. That carries only what is between two players: gossip and sync go
    /// through the relay as through any neighbour.
    Relayed,
}

/// Where to look for a node.
#[derive(Clone, Debug, Default)]
pub struct Whereabouts {
    pub addresses: Vec<SocketAddr>,
    /// The relays that it names, which are tried before our own. `None` is to try no relay.
    pub relays: Option<Vec<Relay>>,
}

/// What the driver must do. It commits the writes first, and does the rest only if they land.
#[derive(Debug, Default)]
pub struct Effects {
    pub writes: Vec<Write>,
    pub sends: Vec<Send>,
    pub jobs: Vec<Job>,
    pub events: Vec<(To, Event)>,
    pub wake_at: Duration,
}

#[derive(Clone, Debug)]
pub enum Write {
    Put(Verified),
    Remove(RecordId),
    /// The state of a player's live match, or `None` once it has ended.
    Journal(PlayerId, Option<Vec<u8>>),
    /// The tournaments that a player has open, has entered or is in, or `None` if there are none.
    Agenda(PlayerId, Option<Vec<u8>>),
}

#[derive(Clone, Debug)]
pub enum Send {
    Direct(NodeId, Vec<u8>),
    Gossip(Vec<u8>),
    Judge(u64, Judgement),
    /// Dial this node now, and if that is slow, try relays.
    Reach(NodeId, Whereabouts),
    /// Say when this node next acknowledges a message.
    Confirm(NodeId),
    /// A node exists at these addresses.
    Learn(NodeId, Vec<SocketAddr>),
    /// Keep the connections to these nodes, and no longer to those named before.
    Pin(BTreeSet<NodeId>),
    /// The connection seems dead: close it.
    Drop(NodeId),
    /// The peer broke the rules: close its connection, and refuse it for a while.
    Cut(NodeId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Forward,
    Ignore,
    Reject,
}

/// Work that is too slow for the engine, or needs the disk.
#[derive(Debug)]
pub enum Job {
    Check(Check),
    Fetch(Fetch),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Source {
    Gossip(u64),
    Sync,
}

/// Records to verify.
#[derive(Debug)]
pub struct Check {
    pub(super) from: NodeId,
    pub(super) source: Source,
    pub(super) records: Vec<ByteBuf>,
    pub(super) venue: Venue,
    /// The class's charter, if we have it.
    pub(super) charter: Option<RecordId>,
}

#[derive(Debug)]
pub struct Checked {
    pub(super) from: NodeId,
    pub(super) source: Source,
    pub(super) good: Vec<Verified>,
    /// Whether any is no forgery, and yet can't be kept here.
    pub(super) has_skipped: bool,
    /// Those of them that this release will never be able to read.
    pub(super) unreadable: Vec<ContentHash>,
    pub(super) forged: bool,
}

impl Check {
    /// Whether a player may be waiting for it, as nobody is for bulk sync.
    pub fn is_urgent(&self) -> bool {
        matches!(self.source, Source::Gossip(_))
    }

    pub fn run(mut self) -> Input {
        let mut checked = Checked {
            from: self.from,
            source: self.source,
            good: Vec::new(),
            has_skipped: false,
            unreadable: Vec::new(),
            forged: false,
        };
        for bytes in &self.records {
            match Verified::check(bytes) {
                Ok(record) if !self.venue.may_hold(record.claim()) => checked.has_skipped = true,
                Ok(record) if !matches!(record.claim(), Claim::Charter(_)) => checked.good.push(record),
                // Testing one is too slow for gossip, and no node gossips one.
                Ok(_) if self.is_urgent() => checked.has_skipped = true,
                Ok(record)
                    if self.charter.map_or_else(|| self.venue.holds(&record), |id| id == record.id()) =>
                {
                    self.charter = Some(record.id());
                    checked.good.push(record);
                }
                Err(Invalid::Unknown | Invalid::Rules) => {
                    checked.has_skipped = true;
                    checked.unreadable.extend(decode::<Envelope>(bytes).map(|it| it.content_hash()));
                }
                // A rival charter is a forgery too, since no honest node would have kept it.
                Ok(_) | Err(Invalid::Signature | Invalid::Malformed | Invalid::TooLarge) => {
                    checked.forged = true;
                    break;
                }
            }
        }
        Input::Checked(checked)
    }
}

/// Records to read for a peer.
#[derive(Debug)]
pub struct Fetch {
    pub(super) to: NodeId,
    pub(super) request: u32,
    pub(super) ids: Vec<RecordId>,
}

#[derive(Debug)]
pub struct Fetched {
    pub(super) to: NodeId,
    pub(super) request: u32,
    pub(super) served: usize,
    pub(super) records: Vec<ByteBuf>,
}

impl Fetch {
    /// Reads records until one message is full.
    pub fn run(self, mut read: impl FnMut(&RecordId) -> Option<Vec<u8>>) -> Input {
        let (mut records, mut served, mut size) = (Vec::new(), 0, 0);
        while served < self.ids.len() && size < FETCH_BYTES {
            if let Some(bytes) = read(&self.ids[served]) {
                size += bytes.len();
                records.push(bytes.into());
            }
            served += 1;
        }
        let Fetch { to, request, .. } = self;
        Input::Fetched(Fetched { to, request, served, records })
    }
}
