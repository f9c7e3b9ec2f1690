//! The driver that runs a node on a machine.

use std::ops::Range;
use std::time::Duration;

use parlor_node::Event;
use parlor_node::core::Core;
use parlor_protocol::NodeId;
use parlor_protocol::engine::io::{Input, Now, Send, To};
use parlor_protocol::engine::{self, Command, PartyRole};
use parlor_protocol::testing;
use parlor_protocol::wire::{Gossip, Heartbeat, Message, PartyMessage};
use rand::RngExt;

use crate::sim::agenda::{Deed, Happening, Local};
use crate::sim::disk::Health;
use crate::sim::findings::Rule;
use crate::sim::links::Links;
use crate::sim::machine::{Chair, Machine, Process, open};
use crate::sim::plan::Bug;
use crate::sim::players::{Hands, Player, client};
use crate::sim::world::World;

impl World {
    pub(super) fn boot(&mut self, host: usize) {
        let machine = &mut self.machines[host];
        if machine.process.is_some() {
            return;
        }
        let place = machine.itinerary.arrive();
        machine.turn_to(place.file(self.plan.bug));
        let node = NodeId(self.random.random());
        let mut config = engine::Config::new(node, self.random.random());
        config.venue = place.venue(self.plan.bug);
        config.residents = machine.players().collect();
        let core = match open(&machine.disk).and_then(|store| Core::new(config, store)) {
            Ok(core) => core,
            Err(error) if machine.disk.health() == Health::Sound => {
                return self
                    .findings
                    .fail(Rule::NoResultLost, format!("machine {host} can't start: {error}"));
            }
            Err(_) => return self.crash(host),
        };
        if self.plan.bug == Some(Bug::SkipsFlush) {
            machine.disk.set_health(Health::Lying);
        }
        let (links, zero) = (Links::default(), self.agenda.now);
        machine.process = Some(Process { node, core, links, zero, wake_at: None });
        self.hosts.insert(node, host);
        self.network.disturbed_at = self.agenda.now;
        self.referee.lobbies.note_boot(machine, node);
        self.referee.leaving.note_boot(host);
        let (player, chairs) = (machine.chairs[0].player.name(), machine.chairs.len());
        self.trace(host, || {
            format!("boots as {node:.8} in {place:?}, with {chairs} players, the first {player}")
        });
        self.later(1..200, Happening::At(node, Local::Tend));
        for chair in 0..chairs {
            self.consult(host, chair, |player, hands| player.boot(hands));
            self.feed(host, Input::Attach(client(chair)));
        }
        if self.plan.bug == Some(Bug::NeverSaysItStayed) {
            self.feed(host, Input::Unplugged(true));
        }
    }

    /// Cuts the power, and brings it back a while later.
    pub(super) fn crash(&mut self, host: usize) {
        let longest = if self.random.random_bool(0.2) { 90_000 } else { 8000 };
        self.crash_for(host, 100..longest);
    }

    /// The same, for that many milliseconds.
    pub(super) fn crash_for(&mut self, host: usize, down: Range<u64>) {
        self.trace(host, || "stops".into());
        let machine = &mut self.machines[host];
        self.referee.leaving.note_crash(machine, self.agenda.now);
        machine.disk.cut_power(&mut self.random);
        (machine.asleep_until, machine.dies_after_step) = (Duration::ZERO, false);
        // A killed process's connections close, and those of a machine without power don't.
        if let Some(process) = machine.process.take().filter(|_| self.random.random_bool(0.5)) {
            process.links.nodes().for_each(|peer| self.close(process.node, peer));
        }
        for player in self.machines[host].players() {
            self.referee.forget_client(player);
        }
        self.later(down, Happening::Boot(host));
    }

    pub(super) fn process(&mut self, host: usize) -> Option<&mut Process> {
        self.machines[host].process.as_mut()
    }

    /// The machine on which a node still runs.
    pub(super) fn running(&self, node: NodeId) -> Option<usize> {
        let runs = |host: &usize| self.machines[*host].process.as_ref().is_some_and(|it| it.node == node);
        self.hosts.get(&node).copied().filter(runs)
    }

    pub(super) fn attend(&mut self, node: NodeId, local: Local) {
        let Some(host) = self.running(node) else { return };
        let (now, sleep) =
            (self.agenda.now, self.machines[host].asleep_until.saturating_sub(self.agenda.now));
        match local {
            Local::Packet(..) if !sleep.is_zero() => {}
            _ if !sleep.is_zero() => self.agenda.after(sleep, Happening::At(node, local)),
            Local::Wake => {
                let due = self.process(host).and_then(|process| process.wake_at.take_if(|at| *at <= now));
                if due.is_some() {
                    self.feed(host, Input::Tick);
                }
            }
            Local::Tend => {
                self.later(900..1100, Happening::At(node, Local::Tend));
                for chair in 0..self.machines[host].chairs.len() {
                    self.consult(host, chair, |player, hands| player.idle(hands));
                }
                self.tend_links(host);
                self.tend_route(host);
            }
            Local::Packet(from, packet) => self.receive(host, from, packet),
            Local::Circuit(to) => self.open_circuit(host, to),
            Local::Work(work) => self.feed(host, work.run()),
            Local::Deed(Deed::Send(send)) => self.carry_out(host, send),
            Local::Deed(Deed::Command(chair, command)) => self.obey(host, chair, *command),
        }
    }

    pub(super) fn obey(&mut self, host: usize, chair: usize, command: Command) {
        self.trace(host, || format!("#{chair} {:.100}", format!("{command:?}")));
        let dies = self.machines[host].dies_after_step && matches!(command, Command::Act(_));
        if dies && self.plan.bug == Some(Bug::SendsBeforeCommit) {
            self.machines[host].disk.set_health(Health::Lying);
        }
        let leaves = matches!(command, Command::SignIn(..) | Command::SignOut);
        let player = self.machines[host].chairs[chair].key.player();
        self.referee.spectators.note_command(player, &command);
        self.referee.parties.note_command(player, &command);
        self.referee.lobbies.note_command(&self.machines[host], &command);
        self.feed(host, Input::Command(client(chair), command));
        if leaves {
            self.referee.forget_client(player);
        }
        if dies && self.machines[host].process.is_some() {
            self.crash(host);
        }
    }

    /// Gives a node one input, and does all that it asks.
    pub(super) fn feed(&mut self, host: usize, input: Input) {
        let Some(input) = self.spoil(host, input) else { return };
        let (time, machine) = (self.agenda.now, &mut self.machines[host]);
        self.referee.leaving.watch_input(machine, &input, time);
        let wall = machine.wall_clock(time);
        let Some(process) = &mut machine.process else { return };
        let (node, steady) = (process.node, time - process.zero);
        let output = process.core.handle(Now { steady, wall }, input);
        if machine.disk.health() == Health::Dead {
            self.findings.count("power cut in a commit");
            return self.crash(host);
        }
        let wake_at = (process.zero + output.wake_at).max(time);
        if process.wake_at.is_none_or(|earlier| wake_at < earlier) {
            process.wake_at = Some(wake_at);
            self.agenda.after(wake_at - time, Happening::At(node, Local::Wake));
        }
        self.referee.watch_queues(&mut self.findings, host, &process.core, wake_at == time);
        for transcript in process.core.engine.transcripts() {
            self.findings.note_position(transcript.id(), transcript.position());
        }
        for send in output.sends {
            let send = self.misdirect(host, send);
            self.referee.watch_send(&mut self.findings, time, host, &send, &self.machines, &self.hosts);
            if let Some(send) = self.machines[host].owner_mut().tamper(send) {
                self.carry_out(host, send);
            }
        }
        for work in output.work {
            self.later(0..30, Happening::At(node, Local::Work(work.into())));
        }
        for (to, event) in output.events {
            self.trace(host, || format!("{to:?} {}", describe(&event)));
            let Event::Engine(event) = event else {
                self.referee.watch_node(&mut self.findings, &self.machines[host], &event);
                continue;
            };
            for chair in self.chairs_for(host, to, &event) {
                self.tell(host, node, chair, &event);
            }
        }
    }

    /// Who is told of an event, and how often, once the planted bugs have had their say.
    fn chairs_for(&self, host: usize, to: To, event: &engine::Event) -> Vec<usize> {
        let count = self.machines[host].chairs.len();
        let chairs = (0..count).filter(|chair| to.includes(client(*chair)));
        match (self.plan.bug, event) {
            (Some(Bug::HidesPoints), engine::Event::Player(row)) if row.points.halves > 0 => Vec::new(),
            (Some(Bug::HidesRounds), engine::Event::Party(Some(view)))
                if view.role == PartyRole::Player
                    && view.table.as_ref().is_some_and(|table| !table.rounds.is_empty()) =>
            {
                Vec::new()
            }
            (Some(Bug::RepeatsEvents), _) => chairs.flat_map(|chair| [chair, chair]).collect(),
            (Some(Bug::MixesUpClients), engine::Event::Match(..)) => {
                chairs.map(|chair| (chair + 1) % count).collect()
            }
            _ => chairs.collect(),
        }
    }

    fn tell(&mut self, host: usize, node: NodeId, chair: usize, event: &engine::Event) {
        if let engine::Event::NoPath(no_path) = event {
            self.check_no_path(host, no_path);
        }
        let machine = &self.machines[host];
        self.referee.watch_client(
            &mut self.findings,
            machine,
            node,
            machine.chairs[chair].key.player(),
            event,
        );
        self.consult(host, chair, |player, hands| player.hear(event, hands));
    }

    /// The planted bug that changes what a node sends.
    fn misdirect(&self, host: usize, send: Send) -> Send {
        let is_answer = |bytes: &[u8]| {
            matches!(Message::decode(bytes), Some(Message::Party(PartyMessage::Answer { .. })))
        };
        match send {
            Send::Direct(to, bytes) if self.plan.bug == Some(Bug::MisdirectsAnswers) && is_answer(&bytes) => {
                Send::Direct(self.links(host).and_then(|links| links.nodes().next()).unwrap_or(to), bytes)
            }
            send => send,
        }
    }

    /// The planted bugs that change what a node is given.
    fn spoil(&mut self, host: usize, input: Input) -> Option<Input> {
        match (self.plan.bug, &input) {
            (Some(Bug::SkipsSignatures), Input::Gossip { bytes, .. }) => match Gossip::decode(bytes) {
                Some(Gossip::Records(records)) => {
                    let unchecked = records.iter().flat_map(|bytes| testing::unchecked(bytes));
                    Some(Input::Publish(unchecked.collect()))
                }
                _ => Some(input),
            },
            (Some(Bug::NeverClaims), Input::Message(from, bytes)) => match Message::decode(bytes) {
                Some(Message::Heartbeat(heartbeat)) => Some(Input::Message(
                    *from,
                    Message::Heartbeat(Heartbeat { guest: true, ..heartbeat }).encode(),
                )),
                _ => Some(input),
            },
            (Some(Bug::HangsInMatch), _)
                if self.process(host)?.core.engine.transcripts().next().is_some() =>
            {
                None
            }
            _ => Some(input),
        }
    }

    /// Lets one of a machine's players think, and schedules what they decide.
    fn consult(&mut self, host: usize, chair: usize, think: impl FnOnce(&mut dyn Player, &mut Hands)) {
        let wall = self.machines[host].wall_clock(self.agenda.now);
        let place = self.machines[host].itinerary.place;
        let Machine { chairs, process: Some(process), .. } = &mut self.machines[host] else {
            return;
        };
        let Chair { key, player } = &mut chairs[chair];
        let mut hands = Hands {
            random: &mut self.random,
            key,
            wall,
            place,
            calm: self.calm,
            chair,
            node: process.node,
            engine: &process.core.engine,
            links: &process.links,
            agenda: &mut self.agenda,
            findings: &mut self.findings,
        };
        think(&mut **player, &mut hands);
    }
}

fn describe(event: &Event) -> String {
    match event {
        Event::Engine(engine::Event::Match(cue, view)) => {
            format!("{cue:?} {:.8} {:?} {:?} {:?}", view.id, view.side, view.stage, view.countdown)
        }
        Event::Engine(engine::Event::Party(Some(view))) => {
            let engine::PartyView { id, role, stage, round, is_paused, is_interrupted, .. } = &**view;
            format!(
                "party {id:.8} {role:?} {stage:?} {round}, paused {is_paused}, interrupted {is_interrupted}"
            )
        }
        _ => format!("{:.160}", format!("{event:?}")),
    }
}
