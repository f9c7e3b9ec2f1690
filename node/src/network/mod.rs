//! The swarm, seen as the engine sees it: nodes that connect, speak and leave.

mod book;
mod connections;
pub mod frames;
pub(crate) mod listen;
pub mod swarm;

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::net::{Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

use book::Book;
use connections::Link;
use frames::{Budget, Frame};
use libp2p::futures::StreamExt;
use libp2p::gossipsub::{self, MessageAcceptance, MessageId};
use libp2p::identity::Keypair;
use libp2p::request_response::{self, OutboundFailure};
use libp2p::swarm::{ConnectionId, SwarmEvent};
use libp2p::{PeerId, Swarm, mdns};
pub(crate) use listen::is_dialable;
use parlor_protocol::NodeId;
use parlor_protocol::engine::io::{Input, Judgement, Send};
use parlor_protocol::limits::CUT_OFF;
pub(crate) use swarm::node_id;
use swarm::{Behaviour, BehaviourEvent, IN_FLIGHT, multiaddr, peer_id, socket_address};
use tokio::time::{self, sleep_until, timeout};

use crate::{Config, DEFAULT_PORT, Error, Event, Folder};

const TEND_EVERY: Duration = Duration::from_secs(1);
/// Long enough for most mDNS answers to be in, so that not everyone dials the quickest few.
const TEND_SOON: Duration = Duration::from_millis(20);
/// What may wait for one peer. More is dropped, as a lossy network would drop it.
const QUEUE_BYTES: usize = 4 << 20;
const QUEUE_MESSAGES: usize = 128;

pub(crate) enum News {
    Input(Input),
    Event(Event),
    /// It is time for [`Network::tend`].
    Tend,
}

pub(crate) struct Network {
    swarm: Swarm<Behaviour>,
    listening: SocketAddr,
    addresses: Vec<SocketAddr>,
    discovery: bool,
    folder: Folder,
    book: Book,
    links: BTreeMap<NodeId, Link>,
    outgoing: Budget,
    dialling: HashMap<ConnectionId, SocketAddr>,
    /// Addresses that the user has just typed, and waits to hear of.
    joining: BTreeSet<SocketAddr>,
    pinned: Option<NodeId>,
    cut_off: BTreeMap<NodeId, Instant>,
    /// Gossip that waits for the engine's judgement.
    tickets: BTreeMap<u64, (MessageId, PeerId)>,
    next_ticket: u64,
    tend_at: time::Instant,
    news: VecDeque<News>,
}

impl Network {
    pub(crate) fn start(key: &Keypair, config: &Config) -> Result<Network, Error> {
        let mut swarm = swarm::build(key, config.discovery, config.room.as_ref());
        let listening = listen::free_address(config.listen)?;
        let listened = swarm.listen_on(multiaddr(listening));
        listened.map_err(|error| Error::Listen(listening, std::io::Error::other(error)))?;
        tracing::info!(%listening, discovery = config.discovery, "listening");
        let mut book = Book::default();
        config.peers.iter().for_each(|address| book.fix(*address));
        if config.discovery {
            config.folder.remembered().into_iter().for_each(|address| book.learn(address, None));
            // With no network there is no mDNS, yet the first node here has the default port.
            if listening.port() != DEFAULT_PORT {
                book.learn((Ipv4Addr::LOCALHOST, DEFAULT_PORT).into(), None);
            }
        }
        Ok(Network {
            swarm,
            listening,
            addresses: listen::expand(listening),
            discovery: config.discovery,
            folder: config.folder.clone(),
            book,
            links: BTreeMap::new(),
            outgoing: Budget::default(),
            dialling: HashMap::new(),
            joining: BTreeSet::new(),
            pinned: None,
            cut_off: BTreeMap::new(),
            tickets: BTreeMap::new(),
            next_ticket: 0,
            tend_at: time::Instant::now(),
            news: VecDeque::new(),
        })
    }

    pub(crate) fn addresses(&self) -> Vec<SocketAddr> {
        self.addresses.clone()
    }

    /// The addresses worth telling others: loopback only if there is no other.
    pub(crate) fn advertised(&self) -> Vec<SocketAddr> {
        let (local, others): (Vec<_>, _) =
            self.addresses.iter().partition(|address| address.ip().is_loopback());
        if others.is_empty() { local } else { others }
    }

    /// Nothing is lost if this is cancelled.
    pub(crate) async fn next(&mut self) -> News {
        loop {
            if let Some(news) = self.news.pop_front() {
                return news;
            }
            tokio::select! {
                event = self.swarm.select_next_some() => self.on_swarm(event),
                () = sleep_until(self.tend_at) => {
                    self.tend_at = time::Instant::now() + TEND_EVERY;
                    return News::Tend;
                }
            }
        }
    }

    /// Runs the swarm until our last words have left.
    pub(crate) async fn flush(&mut self, at_least: Duration, at_most: Duration) {
        let start = Instant::now();
        loop {
            let waiting = self.links.values().any(|link| link.in_flight > 0);
            let left = if waiting { at_most } else { at_least }.saturating_sub(start.elapsed());
            match timeout(left, self.swarm.select_next_some()).await {
                Ok(event) if !left.is_zero() => self.on_swarm(event),
                _ => return,
            }
        }
    }

    fn tend_soon(&mut self) {
        self.tend_at = self.tend_at.min(time::Instant::now() + TEND_SOON);
    }

    pub(crate) fn carry_out(&mut self, send: Send) {
        match send {
            Send::Direct(node, bytes) => {
                if let Some(link) = self.links.get_mut(&node)
                    && link.queue.len() < QUEUE_MESSAGES
                    && link.queue.iter().map(|frame| frame.bytes.len()).sum::<usize>() < QUEUE_BYTES
                    && let Some(frame) = self.outgoing.admit(bytes)
                {
                    link.queue.push_back(frame);
                    self.pump(node);
                }
            }
            // It fails when nobody listens or all have it. Sync is the truth either way.
            Send::Gossip(bytes) => drop(self.swarm.behaviour_mut().gossip.publish(swarm::topic(), bytes)),
            Send::Judge(ticket, judgement) => self.judge(ticket, judgement),
            Send::Reach(node, addresses) => self.reach(node, addresses),
            Send::Learn(node, addresses) if self.discovery => {
                let usable = addresses.into_iter().filter(is_dialable);
                usable.for_each(|address| self.book.learn(address, Some(node)));
            }
            Send::Learn(..) => {}
            Send::Pin(node) => self.pinned = node,
            Send::Drop(node) => self.hang_up(node),
            Send::Cut(node) => {
                tracing::warn!(%node, "cut off a peer that broke the rules");
                self.cut_off.insert(node, Instant::now() + CUT_OFF);
                self.hang_up(node);
            }
        }
    }

    fn judge(&mut self, ticket: u64, judgement: Judgement) {
        if let Some((id, source)) = self.tickets.remove(&ticket) {
            let acceptance = match judgement {
                Judgement::Forward => MessageAcceptance::Accept,
                Judgement::Ignore => MessageAcceptance::Ignore,
                Judgement::Reject => MessageAcceptance::Reject,
            };
            self.swarm.behaviour_mut().gossip.report_message_validation_result(&id, &source, acceptance);
        }
    }

    fn pump(&mut self, node: NodeId) {
        let Some(link) = self.links.get_mut(&node) else { return };
        while link.in_flight < IN_FLIGHT
            && let Some(frame) = link.queue.pop_front()
        {
            link.in_flight += 1;
            self.swarm.behaviour_mut().direct.send_request(&peer_id(node), frame);
        }
    }

    fn landed(&mut self, peer: PeerId) {
        if let Some(node) = node_id(peer)
            && let Some(link) = self.links.get_mut(&node)
        {
            link.in_flight = link.in_flight.saturating_sub(1);
            self.pump(node);
        }
    }

    fn on_swarm(&mut self, event: SwarmEvent<BehaviourEvent>) {
        match event {
            SwarmEvent::Behaviour(BehaviourEvent::Direct(event)) => self.on_direct(event),
            SwarmEvent::Behaviour(BehaviourEvent::Gossip(gossipsub::Event::Message {
                propagation_source,
                message_id,
                message,
            })) => {
                if let Some(from) = node_id(propagation_source) {
                    let ticket = self.next_ticket;
                    self.next_ticket += 1;
                    self.tickets.insert(ticket, (message_id, propagation_source));
                    self.news.push_back(News::Input(Input::Gossip { from, ticket, bytes: message.data }));
                }
            }
            SwarmEvent::Behaviour(BehaviourEvent::Mdns(mdns::Event::Discovered(found))) => {
                for (peer, address) in found {
                    if let (Some(node), Some(address)) =
                        (node_id(peer), socket_address(&address).filter(is_dialable))
                    {
                        self.book.learn(address, Some(node));
                    }
                }
                self.tend_soon();
            }
            SwarmEvent::ConnectionEstablished { peer_id, connection_id, endpoint, .. } => {
                self.on_established(peer_id, connection_id, &endpoint)
            }
            SwarmEvent::ConnectionClosed { peer_id, connection_id, .. } => {
                self.on_closed(peer_id, connection_id)
            }
            SwarmEvent::OutgoingConnectionError { connection_id, error, .. } => {
                self.on_dial_failed(connection_id, &error)
            }
            SwarmEvent::NewListenAddr { .. } | SwarmEvent::ExpiredListenAddr { .. } => self.on_interfaces(),
            _ => {}
        }
    }

    fn on_direct(&mut self, event: request_response::Event<Frame, ()>) {
        match event {
            request_response::Event::Message { peer, message, .. } => match message {
                request_response::Message::Request { request, channel, .. } => {
                    // It fails only if the connection has gone.
                    let _ = self.swarm.behaviour_mut().direct.send_response(channel, ());
                    self.news
                        .extend(node_id(peer).map(|from| News::Input(Input::Message(from, request.bytes))));
                }
                request_response::Message::Response { .. } => self.landed(peer),
            },
            request_response::Event::OutboundFailure { peer, connection_id, error, .. } => {
                // An unplugged peer looks connected to TCP for minutes.
                if let OutboundFailure::Timeout | OutboundFailure::UnsupportedProtocols = error {
                    self.close(peer, connection_id);
                }
                self.landed(peer);
            }
            _ => {}
        }
    }

    fn on_interfaces(&mut self) {
        let addresses = listen::expand(self.listening);
        if addresses != self.addresses {
            tracing::info!(?addresses, "our addresses changed");
            let before = std::mem::replace(&mut self.addresses, addresses.clone());
            for lost in before.into_iter().filter(|address| !addresses.contains(address)) {
                self.close_all_from(lost.ip());
            }
            self.book.forgive();
            self.tend_soon();
            self.news.push_back(News::Input(Input::Addresses(self.advertised())));
            self.news.push_back(News::Event(Event::Addresses(addresses)));
        }
    }
}
