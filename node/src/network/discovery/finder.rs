//! What each way of finding nodes is given, and what it reports.

use std::io;
use std::net::SocketAddr;

use parlor_protocol::NodeId;
use tokio::runtime::Runtime;

use crate::network::adapters::Adapter;

/// What discovery knows of its node.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outlook {
    /// Those that the node listens on, bar loopback.
    pub(crate) adapters: Vec<Adapter>,
    pub(crate) port: u16,
    pub(crate) company: Company,
    /// Whether it has neighbours on two networks.
    pub(crate) bridge: bool,
}

/// How many neighbours a node has, which is how hard it looks for more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Company {
    Alone,
    Few,
    Enough,
}

/// A node that says where it is. Only a connection proves that.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Found {
    pub(crate) node: NodeId,
    pub(crate) address: SocketAddr,
    pub(crate) means: Means,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Means {
    Mdns,
    Probe { bridge: bool, protocol: u8 },
}

pub(super) fn runtime() -> io::Result<Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}
