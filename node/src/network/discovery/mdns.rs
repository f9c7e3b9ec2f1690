//! mDNS, which is all that some networks let through.
//!
//! libp2p-mdns stops for good at its first error in receiving, and tells nobody. On Windows any
//! packet over 4,096 bytes is such an error. So whenever it knows of no node, it is started afresh.
//! Its tasks end only with their runtime, so each start has its own.

use std::future::poll_fn;
use std::io;
use std::time::Duration;

use libp2p::PeerId;
use libp2p::core::transport::ListenerId;
use libp2p::mdns::{self, Event};
use libp2p::swarm::behaviour::NewListenAddr;
use libp2p::swarm::{FromSwarm, NetworkBehaviour, ToSwarm};
use parlor_protocol::NodeId;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, interval_at};

use super::finder::{Found, Means, Outlook, runtime};
use crate::network::addresses::{multiaddr, node_id, peer_id, socket_address};
use crate::network::is_dialable;

const CHECK_EVERY: Duration = Duration::from_secs(20);

/// Every node answers each query, and any answer resets every node's timer. With one interval
/// for all, the timers would run out together, and a hundred nodes would send ten thousand answers.
pub fn behaviour(peer: PeerId) -> io::Result<mdns::tokio::Behaviour> {
    let config = mdns::Config {
        ttl: Duration::from_secs(60),
        query_interval: Duration::from_millis(rand::random_range(7_000..15_000)),
        enable_ipv6: false,
    };
    mdns::tokio::Behaviour::new(config, peer)
}

pub(super) fn run(
    node: NodeId,
    mut outlook: watch::Receiver<Outlook>,
    report: mpsc::Sender<Found>,
) -> io::Result<()> {
    while outlook.has_changed().is_ok() {
        runtime()?.block_on(until_stale(node, &mut outlook, &report))?;
    }
    Ok(())
}

/// Runs one instance, until it may have stopped, our addresses change or the node ends.
async fn until_stale(
    node: NodeId,
    outlook: &mut watch::Receiver<Outlook>,
    report: &mpsc::Sender<Found>,
) -> io::Result<()> {
    let listed = |outlook: &Outlook| {
        let all = outlook.adapters.iter().map(|adapter| adapter.socket_address(outlook.port));
        Vec::from_iter(all.filter(|address| address.is_ipv4()))
    };
    let addresses = listed(&outlook.borrow_and_update());
    let mut mdns = behaviour(peer_id(node))?;
    for address in &addresses {
        let listening = NewListenAddr { listener_id: ListenerId::next(), addr: &multiaddr(*address) };
        mdns.on_swarm_event(FromSwarm::NewListenAddr(listening));
    }
    let mut checks = interval_at(Instant::now() + CHECK_EVERY, CHECK_EVERY);
    loop {
        tokio::select! {
            action = poll_fn(|cx| mdns.poll(cx)) => {
                let ToSwarm::GenerateEvent(Event::Discovered(nodes)) = action else { continue };
                for (peer, address) in nodes {
                    if let (Some(node), Some(address)) = (node_id(peer), socket_address(&address).filter(is_dialable)) {
                        let _ = report.try_send(Found { node, address, means: Means::Mdns });
                    }
                }
            }
            _ = checks.tick() => if mdns.discovered_nodes().len() == 0 {
                return Ok(());
            },
            changed = outlook.changed() => if changed.is_err() || listed(&outlook.borrow()) != addresses {
                return Ok(());
            },
        }
    }
}
