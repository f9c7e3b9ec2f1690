//! The way from one client to its node.

use std::sync::atomic::{AtomicU64, Ordering};

use crossbeam_channel::{Receiver, Sender, bounded};
use parlor_protocol::engine::Command;
use parlor_protocol::engine::io::ClientId;

use crate::runtime::driver::{Place, Request};
use crate::runtime::mailbox::{Bell, Mailbox};
use crate::{Event, Node};

/// One client's commands that may wait for the node. So few that a flood delays nobody else.
const QUEUED_COMMANDS: usize = 16;

static CLIENTS_MADE: AtomicU64 = AtomicU64::new(0);

/// A connection to a node, for one player or for someone who only watches. A node takes any number of
/// them, and [`MAX_PLAYERS`](parlor_protocol::limits::MAX_PLAYERS) can be signed in.
///
/// One that falls far behind gets only the latest of each thing that has changed meanwhile, and the
/// start and the end of every match. Dropping it leaves any match to be resumed; [`Command::SignOut`] resigns.
#[derive(Debug)]
pub struct Link {
    id: ClientId,
    node: Node,
    /// Holds one item for each command that waits for the node.
    places: (Sender<()>, Receiver<()>),
}

impl Link {
    /// A new link, and its events, the first of which tell the lobby as it stands. The node's thread rings
    /// the bell after each, and once more when it has stopped and closed the channel.
    pub fn open(node: &Node, bell: Option<Bell>) -> (Link, Receiver<Event>) {
        let (mailbox, events) = Mailbox::open();
        let id = ClientId(CLIENTS_MADE.fetch_add(1, Ordering::Relaxed));
        node.request(Request::Attach(id, mailbox.with_bell(bell)));
        (Link { id, node: node.clone(), places: bounded(QUEUED_COMMANDS) }, events)
    }

    /// Makes it the link of whoever runs the node. It then also gets the node's own news, such as
    /// warnings, starting with what nobody has heard yet. A node has one such link at a time.
    pub fn operate(&self) {
        self.node.request(Request::Operate(self.id));
    }

    /// Its node. A query comes after the commands that have been sent.
    pub fn node(&self) -> &Node {
        &self.node
    }

    /// Gives the node a command. It waits if too many of this link's are waiting already.
    pub fn send(&self, command: Command) {
        self.places.0.send(()).expect("the link holds both ends");
        self.node.request(Request::Command(self.id, command, Place(self.places.1.clone())));
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.node.request(Request::Detach(self.id));
    }
}
