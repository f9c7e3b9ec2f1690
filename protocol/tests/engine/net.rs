//! Engines joined by a network that delivers at once and in order, until a test says otherwise.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Duration;

use parlor_protocol::engine::io::{ClientId, Input, Job, Judgement, Now, Path, Send, To, Write};
use parlor_protocol::engine::{Command, Config, Engine, Event, Status};
use parlor_protocol::records::{RecordId, Verified};
use parlor_protocol::testing::Fuzzer;
use parlor_protocol::wire::{Gossip, Message, Presence};
use parlor_protocol::{NodeId, PlayerId, SecretKey, testing};

pub(crate) const A: usize = 0;
pub(crate) const B: usize = 1;
pub(crate) const C: usize = 2;
const NAMES: [&str; 6] = ["An", "Bình", "Chi", "Dũng", "Em", "Giang"];
const EPOCH: u32 = 1_800_000_000;

/// A machine, which outlasts the engines that run on it.
pub(crate) struct Host {
    pub(crate) engine: Engine,
    pub(crate) node: NodeId,
    pub(crate) key: SecretKey,
    pub(crate) profile: Verified,
    pub(crate) records: BTreeMap<RecordId, Verified>,
    pub(crate) journals: BTreeMap<PlayerId, Vec<u8>>,
    pub(crate) agendas: BTreeMap<PlayerId, Vec<u8>>,
    pub(crate) events: Vec<Event>,
    /// What its other clients have been told.
    pub(crate) guests: BTreeMap<ClientId, Vec<Event>>,
    pub(crate) sent: Vec<Send>,
    /// How many writes it has asked for.
    pub(crate) writes: usize,
    /// It neither ticks nor hears.
    pub(crate) stopped: bool,
    /// What it sends and what is sent to it vanishes, and nobody is told.
    pub(crate) unplugged: bool,
    pub(crate) firewalled: bool,
    /// It reaches only the hosts with the same number.
    pub(crate) island: u8,
    /// Seconds that its wall clock is ahead.
    pub(crate) skew: u32,
    /// How long each direct message takes, to it or from it.
    pub(crate) lag: Duration,
    links: BTreeSet<NodeId>,
    /// Those of its links that go through a relay, and so carry no gossip.
    circuits: BTreeSet<NodeId>,
    gossip_seen: BTreeSet<u64>,
    wake_at: Duration,
}

type Filter = Box<dyn Fn(usize, &Send) -> bool>;

#[derive(Default)]
pub(crate) struct Net {
    pub(crate) hosts: Vec<Host>,
    pub(crate) now: Duration,
    in_flight: VecDeque<(usize, Send)>,
    /// Messages on slow links, in the order of their arrival, each with its time and its receiver.
    lagging: VecDeque<(Duration, usize, Input)>,
    /// Every gossip message, by its ticket.
    gossip: Vec<Vec<u8>>,
    lose: Option<Filter>,
    /// Mutates some of the messages and gossip in flight.
    pub(crate) garbler: Option<Fuzzer>,
    starts: u64,
}

impl std::ops::Index<usize> for Net {
    type Output = Host;

    fn index(&self, host: usize) -> &Host {
        &self.hosts[host]
    }
}

impl std::ops::IndexMut<usize> for Net {
    fn index_mut(&mut self, host: usize) -> &mut Host {
        &mut self.hosts[host]
    }
}

impl Net {
    /// That many people, signed in and all connected.
    pub(crate) fn of(count: usize) -> Net {
        let mut net = Net::default();
        for _ in 0..count {
            net.join(|_| {});
        }
        net
    }

    /// Adds a host that is connected to all others, and signs its player in.
    pub(crate) fn join(&mut self, configure: impl FnOnce(&mut Config)) -> usize {
        let host = self.add(configure);
        self.connect_to_all(host);
        self.sign_in(host);
        host
    }

    /// Adds a host with no connection and nobody signed in.
    pub(crate) fn add(&mut self, configure: impl FnOnce(&mut Config)) -> usize {
        let (host, mut config) = (self.hosts.len(), self.config());
        configure(&mut config);
        let key = testing::key(host as u64);
        self.hosts.push(Host {
            node: config.node,
            engine: Engine::new(config),
            profile: testing::profile(&key, NAMES[host], false),
            key,
            records: BTreeMap::new(),
            journals: BTreeMap::new(),
            agendas: BTreeMap::new(),
            events: Vec::new(),
            guests: BTreeMap::new(),
            sent: Vec::new(),
            writes: 0,
            stopped: false,
            unplugged: false,
            firewalled: false,
            island: 0,
            skew: 0,
            lag: Duration::ZERO,
            links: BTreeSet::new(),
            circuits: BTreeSet::new(),
            gossip_seen: BTreeSet::new(),
            wake_at: self.now,
        });
        self.feed(host, Input::Attach(ClientId(0)));
        self.feed(host, Input::LoadDone);
        host
    }

    fn config(&mut self) -> Config {
        self.starts += 1;
        let mut id = [0; 32];
        id[..8].copy_from_slice(&self.starts.to_be_bytes());
        Config::new(NodeId(id), id)
    }

    /// Stops a host with no last word, as SIGKILL does. Its connections close.
    pub(crate) fn kill(&mut self, host: usize) {
        self.in_flight.retain(|(from, _)| *from != host);
        self[host].stopped = true;
        for node in self[host].links.clone() {
            self.hang_up(host, node);
        }
        self.settle();
    }

    /// Starts a new engine on a host's disk, with nobody signed in.
    pub(crate) fn restart(&mut self, host: usize) {
        self.restart_with(host, |_| {});
    }

    pub(crate) fn restart_with(&mut self, host: usize, configure: impl FnOnce(&mut Config)) {
        let mut config = self.config();
        configure(&mut config);
        let machine = &mut self[host];
        config.journals = machine.journals.clone();
        config.agendas = machine.agendas.clone();
        (machine.node, machine.stopped) = (config.node, false);
        machine.engine = Engine::new(config);
        machine.events.clear();
        machine.guests.clear();
        let records = machine.records.values().cloned().collect();
        self.feed(host, Input::Attach(ClientId(0)));
        self.feed(host, Input::Loaded(records));
        self.feed(host, Input::LoadDone);
        self.connect_to_all(host);
    }

    pub(crate) fn connect_to_all(&mut self, host: usize) {
        (0..self.hosts.len()).filter(|other| *other != host).for_each(|other| self.connect(host, other));
    }

    pub(crate) fn connect(&mut self, from: usize, to: usize) {
        self.dial(from, to);
        self.settle();
    }

    fn dial(&mut self, from: usize, to: usize) {
        let refuses = |host: usize, other: usize| self[host].has_cut(self[other].node);
        if !self.carries(from, to) || self[to].firewalled || refuses(from, to) || refuses(to, from) {
            return;
        }
        for (host, node) in [(from, self[to].node), (to, self[from].node)] {
            if self[host].links.insert(node) {
                self.feed(host, Input::Connected(node, Path::Direct));
            }
        }
    }

    /// Connects two hosts as a relay does.
    pub(crate) fn connect_by_relay(&mut self, one: usize, other: usize) {
        for (host, node) in [(one, self[other].node), (other, self[one].node)] {
            self[host].links.insert(node);
            self[host].circuits.insert(node);
            self.feed(host, Input::Connected(node, Path::Relayed));
        }
        self.settle();
    }

    pub(crate) fn hang_up(&mut self, host: usize, node: NodeId) {
        self[host].links.remove(&node);
        let ours = self[host].node;
        if let Some(other) = self.host_of(node).filter(|_| !self[host].unplugged)
            && !self[other].unplugged
            && self[other].links.remove(&ours)
        {
            self.feed(other, Input::Disconnected(ours));
        }
    }

    fn host_of(&self, node: NodeId) -> Option<usize> {
        self.hosts.iter().position(|host| host.node == node && !host.stopped)
    }

    fn carries(&self, from: usize, to: usize) -> bool {
        self[from].island == self[to].island
            && [from, to].iter().all(|&host| !self[host].unplugged && !self[host].stopped)
    }

    /// A and B, who hear of each other only through C, and may each be behind a firewall.
    pub(crate) fn apart(walls: [bool; 2]) -> Net {
        let mut net = Net::default();
        (0..3).for_each(|_| _ = net.add(|_| {}));
        for host in [A, B] {
            net[host].firewalled = walls[host];
            net.connect(host, C);
            net.sign_in(host);
        }
        net
    }

    /// From now on, loses each message that `filter` picks by its sender and content.
    pub(crate) fn lose(&mut self, filter: impl Fn(usize, &Send) -> bool + 'static) {
        self.lose = Some(Box::new(filter));
    }

    pub(crate) fn lose_nothing(&mut self) {
        self.lose = None;
    }

    /// Gives an engine one input. What it sends stays in flight until [`Net::settle`].
    pub(crate) fn feed(&mut self, host: usize, input: Input) {
        let now = Now { steady: self.now, wall: EPOCH + self.now.as_secs() as u32 + self[host].skew };
        let machine = &mut self.hosts[host];
        let effects = machine.engine.handle(now, input);
        machine.writes += effects.writes.len();
        for write in effects.writes {
            match write {
                Write::Put(record) => drop(machine.records.insert(record.id(), record)),
                Write::Remove(id) => drop(machine.records.remove(&id)),
                Write::Journal(player, Some(state)) => drop(machine.journals.insert(player, state)),
                Write::Journal(player, None) => drop(machine.journals.remove(&player)),
                Write::Agenda(player, Some(agenda)) => drop(machine.agendas.insert(player, agenda)),
                Write::Agenda(player, None) => drop(machine.agendas.remove(&player)),
            }
        }
        machine.wake_at = effects.wake_at;
        for (to, event) in effects.events {
            for (_, events) in machine.guests.iter_mut().filter(|(client, _)| to.includes(**client)) {
                events.push(event.clone());
            }
            machine.events.extend((to == To::Operator || to.includes(ClientId(0))).then_some(event));
        }
        machine.sent.extend(effects.sends.iter().cloned());
        self.in_flight.extend(effects.sends.into_iter().map(|send| (host, send)));
        for job in effects.jobs {
            let done = match job {
                Job::Check(check) => check.run(),
                Job::Fetch(fetch) => fetch.run(|id| Some(self[host].records.get(id)?.bytes().to_vec())),
            };
            self.feed(host, done);
        }
    }

    /// Delivers all that is in flight, and all that follows from it.
    pub(crate) fn settle(&mut self) {
        for _ in 0..1_000_000 {
            let Some((from, mut send)) = self.in_flight.pop_front() else { return };
            if let (Some(fuzzer), Send::Direct(_, bytes) | Send::Gossip(bytes)) =
                (&mut self.garbler, &mut send)
                && fuzzer.below(6) == 0
            {
                *bytes = fuzzer.mutate(bytes);
            }
            let travels = matches!(send, Send::Direct(..) | Send::Gossip(_) | Send::Judge(..));
            if !(travels && self.lose.as_ref().is_some_and(|lose| lose(from, &send))) {
                self.carry_out(from, send);
            }
        }
        panic!("the engines never stop talking");
    }

    fn carry_out(&mut self, from: usize, send: Send) {
        match send {
            Send::Direct(node, bytes) => {
                let Some(to) = self.neighbour(from, node) else { return };
                let arrives = self.now + self[from].lag + self[to].lag;
                let message = Input::Message(self[from].node, bytes);
                if arrives == self.now {
                    self.feed(to, message);
                } else {
                    let place = self.lagging.partition_point(|(at, ..)| *at <= arrives);
                    self.lagging.insert(place, (arrives, to, message));
                }
            }
            Send::Gossip(bytes) => {
                let ticket = self.ticket(from, bytes);
                self.spread(from, ticket);
            }
            Send::Judge(ticket, Judgement::Forward) => self.spread(from, ticket),
            Send::Reach(node, _) => self.host_of(node).into_iter().for_each(|to| self.dial(from, to)),
            Send::Confirm(node) if self.neighbour(from, node).is_some() => {
                self.feed(from, Input::Confirmed(node))
            }
            Send::Drop(node) | Send::Cut(node) => self.hang_up(from, node),
            Send::Judge(..) | Send::Confirm(_) | Send::Learn(..) | Send::Pin(_) => {}
        }
    }

    fn neighbour(&self, from: usize, node: NodeId) -> Option<usize> {
        let linked = |to: &usize| self[from].links.contains(&node) && self.carries(from, *to);
        self.host_of(node).filter(linked)
    }

    fn ticket(&mut self, host: usize, bytes: Vec<u8>) -> u64 {
        let ticket = self.gossip.len() as u64;
        self.gossip.push(bytes);
        self[host].gossip_seen.insert(ticket);
        ticket
    }

    fn spread(&mut self, host: usize, ticket: u64) {
        for node in &self[host].links - &self[host].circuits {
            if let Some(to) = self.neighbour(host, node)
                && self[to].gossip_seen.insert(ticket)
            {
                let (from, bytes) = (self[host].node, self.gossip[ticket as usize].clone());
                self.feed(to, Input::Gossip { from, ticket, bytes });
            }
        }
    }

    /// Lets time pass, waking each engine when it asked to be.
    pub(crate) fn wait(&mut self, seconds: impl Into<f64>) {
        let end = self.now + Duration::from_secs_f64(seconds.into());
        for _ in 0..1_000_000 {
            self.settle();
            let awake = (0..self.hosts.len()).filter(|&host| !self[host].stopped);
            let next = awake.min_by_key(|&host| self[host].wake_at);
            let next_at = next.map_or(end, |host| self[host].wake_at.min(end));
            if self.lagging.front().is_some_and(|(at, ..)| *at <= next_at) {
                let (at, to, message) = self.lagging.pop_front().unwrap();
                self.now = at;
                self.feed(to, message);
                continue;
            }
            let Some(host) = next.filter(|&host| self[host].wake_at <= end) else {
                self.now = end;
                return;
            };
            self.now = self.now.max(self[host].wake_at);
            self.feed(host, Input::Tick);
        }
        panic!("an engine asks to be woken without end");
    }

    pub(crate) fn command(&mut self, host: usize, command: Command) {
        self.feed(host, Input::Command(ClientId(0), command));
        self.settle();
    }

    pub(crate) fn sign_in(&mut self, host: usize) {
        self.command(host, Command::SignIn(self[host].key.clone(), self[host].profile.clone()));
    }

    /// Connects a node that has no engine, and says whatever a test makes it say.
    pub(crate) fn puppet(&mut self, host: usize) -> NodeId {
        let node = self.config().node;
        self.feed(host, Input::Connected(node, Path::Direct));
        node
    }

    pub(crate) fn dismiss(&mut self, puppet: NodeId, host: usize) {
        self.feed(host, Input::Disconnected(puppet));
    }

    pub(crate) fn inject(&mut self, from: NodeId, to: usize, message: &Message) {
        self.feed(to, Input::Message(from, message.encode()));
        self.settle();
    }

    pub(crate) fn inject_gossip(&mut self, from: NodeId, to: usize, bytes: Vec<u8>) -> Judgement {
        let ticket = self.ticket(to, bytes.clone());
        self.feed(to, Input::Gossip { from, ticket, bytes });
        self.settle();
        let judged = self[to].sent.iter().rev().find_map(|send| match send {
            Send::Judge(judged, judgement) if *judged == ticket => Some(*judgement),
            _ => None,
        });
        judged.expect("all gossip is judged")
    }
}

impl Host {
    pub(crate) fn has_cut(&self, node: NodeId) -> bool {
        self.sent.iter().any(|send| matches!(send, Send::Cut(cut) if *cut == node))
    }

    /// Every message that it has sent to one node.
    pub(crate) fn messages(&self) -> impl DoubleEndedIterator<Item = Message> {
        self.sent.iter().filter_map(message)
    }

    /// Every presence that it has gossiped in its own name.
    pub(crate) fn presences(&self) -> impl Iterator<Item = Presence> {
        let opened = self.sent.iter().filter_map(|send| {
            let Send::Gossip(bytes) = send else { return None };
            let Gossip::Presence(signed) = Gossip::decode(bytes)? else { return None };
            Some(Presence::open(&signed).unwrap().2)
        });
        opened.filter(|presence| presence.node == self.node)
    }
}

/// A node's first presence, for a puppet to sign.
pub(crate) fn presence_at(node: NodeId, profile: &[u8]) -> Presence {
    Presence {
        profile: profile.to_vec().into(),
        node,
        counter: 1,
        status: Status::Online,
        addresses: vec![],
        calling: None,
        hosting: None,
        entry: None,
        route: Default::default(),
        seek: None,
        clocks: vec![],
        stopped: false,
        leads: None,
        joins: None,
    }
}

pub(crate) fn message(send: &Send) -> Option<Message> {
    match send {
        Send::Direct(_, bytes) => Message::decode(bytes),
        _ => None,
    }
}
