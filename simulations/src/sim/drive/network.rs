//! The LAN, and what libp2p makes of it: connections, direct messages and gossip.

use std::cell::RefCell;
use std::rc::Rc;

use parlor_protocol::NodeId;
use parlor_protocol::engine::io::{Input, Judgement, Path, Send};
use parlor_protocol::limits::CUT_OFF;
use parlor_protocol::wire::Message;
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::sim::agenda::{Happening, Local};
use crate::sim::layout::Kind;
use crate::sim::links::{Link, Links, Packet, Rumour};
use crate::sim::plan::Bug;
use crate::sim::world::World;

/// Seconds until a connection that carries nothing is given up.
const PATIENCE: u32 = 10;

impl World {
    /// Sends a packet on the connection that its sender has, or directly if it has none.
    fn post(&mut self, from: NodeId, to: NodeId, packet: Packet) {
        let links = self.running(from).and_then(|host| self.links(host));
        let relay = links.and_then(|links| links.open.get(&to)?.relay);
        self.post_through(from, to, relay, packet);
    }

    pub(super) fn post_circuit(&mut self, host: usize, to: NodeId, relay: NodeId) {
        if let Some(from) = self.process(host).map(|process| process.node) {
            self.post_through(from, to, Some(relay), Packet::Dial(Some(relay)));
        }
    }

    /// Whether a packet gets from one machine to another now.
    fn leads(&self, from: usize, to: usize, relay: Option<NodeId>) -> bool {
        let Some(relay) = relay else { return self.network.carries(from, to) };
        let middle = self.hosts[&relay];
        self.is_between(relay, [from, to])
            && self.machines[middle].asleep_until <= self.agenda.now
            && self.network.carries(from, middle)
            && self.network.carries(middle, to)
    }

    fn post_through(&mut self, from: NodeId, to: NodeId, relay: Option<NodeId>, packet: Packet) {
        let Some(&host) = self.hosts.get(&to) else { return };
        if !self.leads(self.hosts[&from], host, relay) || self.random.random_bool(self.network.loss) {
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
        if let Send::Cut(_) = send {
            // That peer's players vanish, just as they would in a split.
            self.referee.leaving.note_trouble(None, self.agenda.now);
        }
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
            Send::Reach(to, whereabouts) if !links.is_direct(to) => {
                self.post_through(node, to, None, Packet::Dial(None));
                if let Some(named) = whereabouts.relays {
                    self.later(200..400, Happening::At(node, Local::Circuit(to)));
                    for relay in named {
                        self.carry_out(host, Send::Reach(relay.node, Default::default()));
                    }
                }
            }
            Send::Confirm(to) if links.is_open(to) => self.post(node, to, Packet::Ping),
            Send::Reach(..) | Send::Confirm(_) | Send::Learn(..) => {}
            Send::Pin(partner) => links.pinned = partner,
            Send::Drop(peer) | Send::Cut(peer) => {
                if let Send::Cut(_) = send {
                    links.cut_off.insert(peer, now + CUT_OFF);
                }
                if links.is_open(peer) {
                    self.close(node, peer);
                    self.forget_link(host, peer);
                }
            }
        }
    }

    fn spread(&mut self, host: usize, rumour: Rc<Rumour>) {
        let Some(process) = &self.machines[host].process else { return };
        let unaware = process.links.neighbours().filter(|peer| !rumour.heard.borrow()[self.hosts[peer]]);
        let node = process.node;
        for peer in Vec::from_iter(unaware) {
            self.post(node, peer, Packet::Gossip(rumour.clone()));
        }
    }

    pub(super) fn receive(&mut self, host: usize, from: NodeId, packet: Packet) {
        let Some(process) = self.process(host) else { return };
        let (node, links) = (process.node, &mut process.links);
        let input = match packet {
            Packet::Dial(relay) => return self.connect(from, host, relay),
            _ if !links.open.contains_key(&from) => return,
            Packet::Close => return self.disconnect(host, from),
            Packet::Ping => return self.post(node, from, Packet::Pong),
            Packet::Pong => Input::Confirmed(from),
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
        self.referee.leaving.note_packet(host, self.agenda.now);
        self.machines[host].owner_mut().overhear(&input);
        self.feed(host, input);
    }

    /// Whether two nodes could complete a handshake now.
    pub(super) fn can_talk(&self, host: usize, node: NodeId) -> bool {
        self.can_talk_through(host, node, None)
    }

    fn can_talk_through(&self, host: usize, node: NodeId, relay: Option<NodeId>) -> bool {
        self.running(node).is_some_and(|other| {
            self.machines[other].asleep_until <= self.agenda.now
                && self.leads(host, other, relay)
                && self.leads(other, host, relay)
        })
    }

    pub(super) fn links(&self, host: usize) -> Option<&Links> {
        self.machines[host].process.as_ref().map(|process| &process.links)
    }

    fn connect(&mut self, dialler: NodeId, host: usize, relay: Option<NodeId>) {
        let Some(node) = self.process(host).map(|process| process.node) else { return };
        let (other, now) = (self.hosts[&dialler], self.agenda.now);
        let declines = |at, peer| self.links(at).is_none_or(|links| links.refuses(peer, now));
        let held = self.links(other).and_then(|links| links.open.get(&node));
        let redundant = held.is_some_and(|link| link.relay.is_none() || relay.is_some());
        let barred = relay.is_none() && !self.network.layout.lets_dial(other, host);
        if barred || redundant || node == dialler || !self.can_talk_through(host, dialler, relay) {
            return;
        }
        if declines(host, dialler) || declines(other, node) {
            return;
        }
        let [ours, theirs] = [host, other].map(|at| self.machines[at].itinerary.place);
        if !ours.admits(theirs, self.plan.bug) {
            return self.findings.count("dial from another room");
        }
        // A direct connection takes over from a circuit with no break.
        if held.is_none() {
            self.disconnect(host, dialler);
        }
        let path = if relay.is_some() { Path::Relayed } else { Path::Direct };
        for (at, peer) in [(host, dialler), (other, node)] {
            self.count_link(at, peer, path);
            if let Some(process) = self.process(at) {
                process.links.open.insert(peer, Link { relay, dead_for: 0 });
                self.feed(at, Input::Connected(peer, path));
            }
        }
    }

    fn disconnect(&mut self, host: usize, peer: NodeId) {
        if self.links(host).is_some_and(|links| links.is_open(peer)) {
            self.forget_link(host, peer);
            self.feed(host, Input::Disconnected(peer));
        }
    }

    /// The circuits that went through it end with it.
    fn forget_link(&mut self, host: usize, peer: NodeId) {
        let Some(process) = self.process(host) else { return };
        process.links.open.remove(&peer);
        let carried = process.links.open.iter().filter(|(_, link)| link.relay == Some(peer));
        for far in Vec::from_iter(carried.map(|(far, _)| *far)) {
            self.disconnect(host, far);
        }
    }

    /// Gives up dead connections and spare ones, and dials nodes that discovery has found.
    pub(super) fn tend_links(&mut self, host: usize) {
        let Some(process) = &self.machines[host].process else { return };
        let (node, links, degree) = (process.node, &process.links, self.network.degree);
        let layout = &self.network.layout;
        let hubs = if layout.kind == Kind::Friendly { 0 } else { layout.hubs };
        let crowded = links.open.len() > 2 * degree + 2 && host >= hubs;
        let spare =
            links.nodes().filter(|peer| crowded && !links.pinned.contains(peer) && self.hosts[peer] >= hubs);
        let spare =
            spare.filter(|peer| self.links(self.hosts[peer]).is_none_or(|it| !it.pinned.contains(&node)));
        let spare = Vec::from_iter(spare).into_iter().choose(&mut self.random);
        // Trying strangers now and then is what merges islands.
        let dials = links.neighbours().count() < degree || self.random.random_bool(0.05);
        for (peer, link) in links.open.clone() {
            let held = self.links(self.hosts[&peer]).is_some_and(|links| links.is_open(node));
            let alive = held && self.can_talk_through(host, peer, link.relay);
            let Some(link) = self.process(host).and_then(|it| it.links.open.get_mut(&peer)) else {
                continue;
            };
            link.dead_for = if alive { 0 } else { link.dead_for + 1 };
            if link.dead_for > PATIENCE || spare == Some(peer) {
                self.close(node, peer);
                self.disconnect(host, peer);
            }
        }
        let drawn = self.random.random_range(0..self.plan.nodes);
        for found in (0..hubs).chain(dials.then_some(drawn)).filter(|found| *found != host) {
            if let Some(stranger) = self.process(found).map(|it| it.node) {
                self.carry_out(host, Send::Reach(stranger, Default::default()));
            }
        }
    }
}
