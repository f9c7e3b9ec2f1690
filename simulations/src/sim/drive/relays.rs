//! Circuits through a shared neighbour, and the check that one is found wherever it could be.

use std::time::Duration;

use parlor_protocol::NodeId;
use parlor_protocol::engine::NoPath;
use parlor_protocol::engine::io::{Input, Path};
use parlor_protocol::limits::MAX_RELAYS;
use parlor_protocol::wire::{Relay, Route};
use rand::seq::IteratorRandom;

use crate::sim::disk::Health;
use crate::sim::findings::Rule;
use crate::sim::plan::Bug;
use crate::sim::world::World;

/// After this long with nothing breaking or mending, dead connections and late packets are gone.
const QUIET: Duration = Duration::from_secs(15);

impl World {
    /// Whether a node is running, and a neighbour of both machines as all three see it.
    pub(super) fn is_between(&self, relay: NodeId, ends: [usize; 2]) -> bool {
        let Some(middle) = self.running(relay).and_then(|host| self.links(host)) else { return false };
        ends.into_iter().all(|host| {
            let process = self.machines[host].process.as_ref();
            process.is_some_and(|it| it.links.is_direct(relay) && middle.is_direct(it.node))
        })
    }

    /// Tells a node which of its neighbours relay for it, if that has changed.
    pub(super) fn tend_route(&mut self, host: usize) {
        let Some(links) = self.links(host) else { return };
        let mut relays = Vec::from_iter(links.neighbours());
        relays.sort_by_key(|node| self.hosts[node]);
        let route = Route {
            relays: relays.into_iter().take(MAX_RELAYS).map(|node| Relay { node, address: None }).collect(),
            open: false,
            refused: false,
        };
        if let Some(process) = self.process(host).filter(|process| process.links.route != route) {
            process.links.route = route.clone();
            self.feed(host, Input::Route(route));
        }
    }

    /// A direct dial has had its head start.
    pub(super) fn open_circuit(&mut self, host: usize, to: NodeId) {
        let (Some(links), Some(other)) = (self.links(host), self.running(to)) else { return };
        if links.is_open(to) || self.plan.bug == Some(Bug::NeverRelays) {
            return;
        }
        let shared = links.neighbours().filter(|relay| self.is_between(*relay, [host, other]));
        let shared = Vec::from_iter(
            shared.filter(|relay| self.can_talk(host, *relay) && self.can_talk(other, *relay)),
        );
        if let Some(relay) = shared.into_iter().choose(&mut self.random) {
            self.post_circuit(host, to, relay);
        }
    }

    /// Counts circuits, so that a test can require the seeds to have had each kind.
    pub(super) fn count_link(&mut self, host: usize, peer: NodeId, path: Path) {
        let kind = self.network.layout.kind;
        let Some(process) = &self.machines[host].process else { return };
        let (upgrades, plays) =
            (process.links.is_open(peer), process.core.engine.transcripts().next().is_some());
        match path {
            Path::Relayed if plays => self.findings.count("circuit mid-match"),
            Path::Relayed => self.findings.count(&format!("circuit in {kind:?}")),
            Path::Direct if upgrades => self.findings.count("circuit replaced"),
            Path::Direct => {}
        }
    }

    /// On a quiet network, two honest players who share a hub must never be told that there is no path.
    pub(super) fn check_no_path(&mut self, host: usize, no_path: &NoPath) {
        self.findings.count(&format!("obstacle {}", no_path.obstacle.name()));
        let Some(other) =
            self.machines.iter().position(|it| it.players().any(|player| player == no_path.player))
        else {
            return;
        };
        let now = self.agenda.now;
        let is_well = |at: usize| {
            let machine = &self.machines[at];
            machine.is_honest()
                && machine.asleep_until + QUIET <= now
                && machine.disk.health() == Health::Sound
        };
        let hub = self.machines[0].process.as_ref().map(|process| process.node);
        let shared = hub.is_some_and(|hub| self.is_between(hub, [host, other]));
        let quiet = self.network.is_sound() && self.network.disturbed_at + QUIET <= now;
        if shared && quiet && [host, other, 0].into_iter().all(is_well) {
            let detail = format!("machine {host} found no path to machine {other}: {:?}", no_path.obstacle);
            self.findings.fail(Rule::PathsAreFound, detail);
        }
    }
}
