//! Messages to one node: queued, and sent on the best path that there is.

use std::time::Instant;

use libp2p::PeerId;
use libp2p::request_response::{Event, Message, OutboundFailure};
use parlor_protocol::NodeId;
use parlor_protocol::engine::io::Input;

use super::Network;
use super::addresses::{node_id, peer_id};
use super::frames::Frame;
use super::swarm::IN_FLIGHT;

/// What may wait for one peer. More is dropped, as a lossy network would drop it.
const QUEUE_BYTES: usize = 4 << 20;
/// A heartbeat, a feed and a challenge from each of a full node's players.
const QUEUE_MESSAGES: usize = 1024;

impl Network {
    pub(super) fn send(&mut self, node: NodeId, bytes: Vec<u8>) {
        if let Some(link) = self.links.get_mut(&node)
            && link.queue.len() < QUEUE_MESSAGES
            && link.queue.iter().map(|frame| frame.bytes.len()).sum::<usize>() < QUEUE_BYTES
            && let Some(frame) = self.outgoing.admit(bytes)
        {
            link.used = Instant::now();
            link.queue.push_back(frame);
            self.pump(node);
        }
    }

    /// Asked to send to a peer that it has no connection to, request-response would dial it.
    pub(super) fn pump(&mut self, node: NodeId) {
        let Some(link) = self.links.get_mut(&node) else { return };
        let peer = peer_id(node);
        let behaviour = self.swarm.behaviour_mut();
        let paths = [&mut behaviour.direct, &mut behaviour.relayed];
        let Some(path) = paths.into_iter().find(|path| path.is_connected(&peer)) else { return };
        while link.in_flight < IN_FLIGHT
            && let Some(frame) = link.queue.pop_front()
        {
            link.in_flight += 1;
            path.send_request(&peer, frame);
        }
    }

    fn landed(&mut self, node: NodeId) {
        if let Some(link) = self.links.get_mut(&node) {
            link.in_flight = link.in_flight.saturating_sub(1);
            self.pump(node);
        }
    }

    pub(super) fn on_message(&mut self, event: Event<Frame, ()>) {
        match event {
            Event::Message { peer, message, .. } => self.receive(peer, message),
            Event::OutboundFailure { peer, connection_id, error, .. } => {
                let Some(node) = node_id(peer) else { return };
                // An unplugged peer looks connected to TCP for minutes.
                if let OutboundFailure::Timeout | OutboundFailure::UnsupportedProtocols = error {
                    self.close_where(node, |connection| connection.id == connection_id);
                }
                self.landed(node);
            }
            Event::InboundFailure { .. } | Event::ResponseSent { .. } => {}
        }
    }

    fn receive(&mut self, peer: PeerId, message: Message<Frame, ()>) {
        let Some(node) = node_id(peer) else { return };
        match message {
            Message::Request { request, channel, .. } => {
                // The channel knows its own path. It fails only if the connection has gone.
                let _ = self.swarm.behaviour_mut().direct.send_response(channel, ());
                if let Some(link) = self.links.get_mut(&node) {
                    link.used = Instant::now();
                }
                self.tell(Input::Message(node, request.bytes));
            }
            Message::Response { .. } => {
                if self.confirming.remove(&node) {
                    self.tell(Input::Confirmed(node));
                }
                self.landed(node);
            }
        }
    }
}
