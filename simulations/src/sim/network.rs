//! The LAN, and what libp2p makes of it: connections, direct messages and gossip.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use parlor_protocol::NodeId;
use parlor_protocol::engine::io::{Input, Judgement, Send};
use parlor_protocol::limits::CUT_OFF;
use parlor_protocol::wire::Message;
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::Bug;
use super::world::{Happening, Local, World};

/// Seconds until a connection that carries nothing is given up.
const PATIENCE: u32 = 10;

pub(super) struct Network {
    /// The chances that a packet is lost, comes twice, or is held up for seconds.
    pub(super) loss: f64,
    pub(super) duplication: f64,
    pub(super) lag: f64,
    pub(super) partitions: BTreeMap<u64, Partition>,
    /// The connections that a node looks for.
    degree: usize,
}

pub(super) struct Partition {
    /// By machine.
    pub(super) inside: Vec<bool>,
    /// Whether packets still get in.
    pub(super) one_way: bool,
}

#[derive(Clone)]
pub(super) enum Packet {
    Dial,
    Close,
    Direct(Rc<[u8]>),
    Gossip(Rc<Rumour>),
}

pub(super) struct Rumour {
    bytes: Vec<u8>,
    /// By machine, since gossipsub hands a message on only once.
    heard: RefCell<Vec<bool>>,
}

/// One node's side of its connections. The other side may have gone.
#[derive(Default)]
pub(super) struct Links {
    /// With the seconds that each has been dead for.
    open: BTreeMap<NodeId, u32>,
    cut_off: BTreeMap<NodeId, Duration>,
    pinned: Option<NodeId>,
    unjudged: BTreeMap<u64, Rc<Rumour>>,
    tickets: u64,
}

impl Links {
    pub(super) fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.open.keys().copied()
    }

    fn refuses(&self, node: NodeId, now: Duration) -> bool {
        self.cut_off.get(&node).is_some_and(|until| *until > now)
    }
}

impl Network {
    pub(super) fn new(nodes: usize, random: &mut impl Rng) -> Network {
        // A sparse LAN makes news cross other nodes, and opponents dial on demand.
        let degree = if nodes > 20 { 6 } else { random.random_range(1..=6) };
        Network { loss: 0.0, duplication: 0.0, lag: 0.0, partitions: BTreeMap::new(), degree }
    }

    fn carries(&self, from: usize, to: usize) -> bool {
        let parts = |it: &Partition| it.inside[from] != it.inside[to] && (it.inside[from] || !it.one_way);
        !self.partitions.values().any(parts)
    }
}

impl World {
    fn post(&mut self, from: NodeId, to: NodeId, packet: Packet) {
        let Some(&host) = self.hosts.get(&to) else { return };
        if !self.network.carries(self.hosts[&from], host) || self.random.random_bool(self.network.loss) {
            return;
        }
        for _ in 0..=u8::from(self.random.random_bool(self.network.duplication)) {
            let longest = if self.random.random_bool(self.network.lag) { 5000 } else { 4 };
            self.later(0..longest, Happening::At(to, Local::Packet(from, packet.clone())));
        }
    }

    pub(super) fn close(&mut self, from: NodeId, to: NodeId) {
        self.post(from, to, Packet::Close);
    }

    pub(super) fn carry_out(&mut self, host: usize, send: Send) {
        let (now, nodes, bug) = (self.agenda.now, self.plan.nodes, self.plan.bug);
        let Some(process) = self.process(host) else { return };
        let (node, links) = (process.node, &mut process.links);
        match send {
            Send::Direct(to, bytes) => {
                let is_summary = || matches!(Message::decode(&bytes), Some(Message::Summary { .. }));
                if links.open.contains_key(&to) && !(bug == Some(Bug::DropsSync) && is_summary()) {
                    self.post(node, to, Packet::Direct(bytes.into()));
                }
            }
            Send::Gossip(bytes) => {
                let heard = RefCell::new((0..nodes).map(|other| other == host).collect());
                self.spread(host, Rc::new(Rumour { bytes, heard }));
            }
            Send::Judge(ticket, judgement) => {
                if let (Some(rumour), Judgement::Forward) = (links.unjudged.remove(&ticket), judgement) {
                    self.spread(host, rumour);
                }
            }
            Send::Reach(to, _) if !links.open.contains_key(&to) => self.post(node, to, Packet::Dial),
            Send::Reach(..) | Send::Learn(..) => {}
            Send::Pin(partner) => links.pinned = partner,
            Send::Drop(peer) | Send::Cut(peer) => {
                if let Send::Cut(_) = send {
                    links.cut_off.insert(peer, now + CUT_OFF);
                }
                if links.open.remove(&peer).is_some() {
                    self.close(node, peer);
                }
            }
        }
    }

    fn spread(&mut self, host: usize, rumour: Rc<Rumour>) {
        let Some(process) = &self.machines[host].process else { return };
        let unaware = process.links.nodes().filter(|peer| !rumour.heard.borrow()[self.hosts[peer]]);
        let node = process.node;
        for peer in Vec::from_iter(unaware) {
            self.post(node, peer, Packet::Gossip(rumour.clone()));
        }
    }

    pub(super) fn receive(&mut self, host: usize, from: NodeId, packet: Packet) {
        let Some(process) = self.process(host) else { return };
        let links = &mut process.links;
        let input = match packet {
            Packet::Dial => return self.connect(from, host),
            _ if !links.open.contains_key(&from) => return,
            Packet::Close => return self.disconnect(host, from),
            Packet::Direct(bytes) => Input::Message(from, bytes.to_vec()),
            Packet::Gossip(rumour) => {
                if std::mem::replace(&mut rumour.heard.borrow_mut()[host], true) {
                    return;
                }
                links.tickets += 1;
                links.unjudged.insert(links.tickets, rumour.clone());
                Input::Gossip { from, ticket: links.tickets, bytes: rumour.bytes.clone() }
            }
        };
        self.machines[host].player.overhear(&input);
        self.feed(host, input);
    }

    /// Whether two nodes could complete a handshake now.
    fn can_talk(&self, host: usize, node: NodeId) -> bool {
        self.running(node).is_some_and(|other| {
            self.machines[other].asleep_until <= self.agenda.now
                && self.network.carries(host, other)
                && self.network.carries(other, host)
        })
    }

    fn links(&self, host: usize) -> Option<&Links> {
        self.machines[host].process.as_ref().map(|process| &process.links)
    }

    fn connect(&mut self, dialler: NodeId, host: usize) {
        let Some(node) = self.process(host).map(|process| process.node) else { return };
        let (other, now) = (self.hosts[&dialler], self.agenda.now);
        let declines = |at, peer| self.links(at).is_none_or(|links| links.refuses(peer, now));
        let redundant = self.links(other).is_some_and(|links| links.open.contains_key(&node));
        if self.machines[host].firewalled || !self.can_talk(host, dialler) || redundant {
            return;
        }
        if declines(host, dialler) || declines(other, node) {
            return;
        }
        let [ours, theirs] = [host, other].map(|at| self.machines[at].itinerary.place);
        if !ours.admits(theirs, self.plan.bug) {
            return self.referee.count("dial from another room");
        }
        self.disconnect(host, dialler);
        for (at, peer) in [(host, dialler), (other, node)] {
            if let Some(process) = self.process(at) {
                process.links.open.insert(peer, 0);
                self.feed(at, Input::Connected(peer));
            }
        }
    }

    fn disconnect(&mut self, host: usize, peer: NodeId) {
        if self.process(host).is_some_and(|process| process.links.open.remove(&peer).is_some()) {
            self.feed(host, Input::Disconnected(peer));
        }
    }

    /// Gives up dead connections and spare ones, and dials a node that discovery has found.
    pub(super) fn tend_links(&mut self, host: usize) {
        let Some(process) = &self.machines[host].process else { return };
        let (node, links, degree) = (process.node, &process.links, self.network.degree);
        let crowded = links.open.len() > 2 * degree + 2;
        let spare = links.nodes().filter(|peer| crowded && Some(*peer) != links.pinned);
        let spare =
            spare.filter(|peer| self.links(self.hosts[peer]).is_none_or(|it| it.pinned != Some(node)));
        let spare = Vec::from_iter(spare).into_iter().choose(&mut self.random);
        // Trying strangers now and then is what merges islands.
        let dials = links.open.len() < degree || self.random.random_bool(0.05);
        for peer in Vec::from_iter(links.nodes()) {
            let held = self.links(self.hosts[&peer]).is_some_and(|links| links.open.contains_key(&node));
            let alive = held && self.can_talk(host, peer);
            let Some(dead_for) = self.process(host).and_then(|it| it.links.open.get_mut(&peer)) else {
                continue;
            };
            *dead_for = if alive { 0 } else { *dead_for + 1 };
            if *dead_for > PATIENCE || spare == Some(peer) {
                self.close(node, peer);
                self.disconnect(host, peer);
            }
        }
        let found = self.random.random_range(0..self.plan.nodes);
        if let Some(stranger) = self.process(found).map(|it| it.node).filter(|_| dials && found != host) {
            self.carry_out(host, Send::Reach(stranger, Vec::new()));
        }
    }
}
