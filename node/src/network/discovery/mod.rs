//! Finding other nodes on the links of this machine, by mDNS and by probes.
//!
//! Each has a thread of its own, so that whatever the network's other devices send can't delay a move.

mod finder;
pub mod mdns;
pub mod packet;
mod probes;
mod sockets;

use std::io;

use parlor_protocol::NodeId;
use tokio::sync::{mpsc, watch};

pub(crate) use finder::{Company, Found, Means, Outlook};

/// What is found beyond this is dropped, and found again.
const QUEUE: usize = 1024;

/// Dropping it ends both threads.
pub(crate) struct Discovery {
    outlook: watch::Sender<Outlook>,
    found: mpsc::Receiver<Found>,
}

type Finder = fn(NodeId, watch::Receiver<Outlook>, mpsc::Sender<Found>) -> io::Result<()>;

impl Discovery {
    pub(crate) fn start(node: NodeId, outlook: Outlook) -> io::Result<Discovery> {
        let (outlook, _) = watch::channel(outlook);
        let (report, found) = mpsc::channel(QUEUE);
        for (name, finder) in [("mdns", mdns::run as Finder), ("probes", probes::run)] {
            let outlook = outlook.subscribe();
            let report = report.clone();
            std::thread::Builder::new().name(name.into()).spawn(move || {
                if let Err(error) = finder(node, outlook, report) {
                    tracing::warn!(%error, "no {name} on this machine");
                }
            })?;
        }
        Ok(Discovery { outlook, found })
    }

    pub(crate) fn update(&self, outlook: Outlook) {
        if *self.outlook.borrow() != outlook {
            self.outlook.send_replace(outlook);
        }
    }
}

/// Waits for the next node, which with discovery off is for ever.
pub(crate) async fn next(discovery: &mut Option<Discovery>) -> Found {
    if let Some(discovery) = discovery
        && let Some(found) = discovery.found.recv().await
    {
        return found;
    }
    std::future::pending().await
}
