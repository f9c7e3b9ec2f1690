//! What a node reports.

use std::net::SocketAddr;

use parlor_protocol::{PlayerId, engine};

use crate::{FileError, OtherVersion, SetAside};

/// Something that happened on a node. Only its operator's client is told of more than [`Event::Engine`].
#[derive(Debug)]
pub enum Event {
    /// News of the lobby, a challenge or a match.
    Engine(engine::Event),
    /// All stored records are read, so queries answer at once.
    Loaded,
    /// These accounts have a match that signing in would resume, the most urgent first.
    Interrupted(Vec<PlayerId>),
    /// The addresses that this node listens on have changed.
    Addresses(Vec<SocketAddr>),
    /// The number of connected peers has changed.
    Peers(usize),
    /// The machines nearby that speak another protocol have changed.
    OtherVersions(Vec<OtherVersion>),
    /// Whether the address given to [`Node::join`](crate::Node::join) answered.
    Joined(SocketAddr, bool),
    /// The replica was damaged. It refills from peers.
    ReplicaSetAside(SetAside),
    /// The disk refuses writes, or is gone. The node keeps trying, and plays with nobody meanwhile.
    DiskFailing(FileError),
    /// The disk takes writes again, and nothing was lost.
    DiskRecovered,
}
