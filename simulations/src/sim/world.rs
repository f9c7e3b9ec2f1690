//! The virtual clock, and the loop that makes everything happen in its order.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use parlor_node::core::Work;
use parlor_protocol::NodeId;
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Plan;
use super::faults::{Fault, Mend};
use super::machine::Machine;
use super::network::{Network, Packet};
use super::players::Deed;
use super::referee::Referee;

/// Long enough for the slowest match to end, and for cut-off peers to be let back in.
const CALM_AT_MOST: Duration = Duration::from_secs(600);
const INSPECT_EVERY: Duration = Duration::from_secs(3);

pub(super) enum Happening {
    Boot(usize),
    /// Something for one run of a node, which is lost if that run has ended.
    At(NodeId, Local),
    Fault(Fault),
    Mend(Mend),
    Calm,
    Inspect,
}

pub(super) enum Local {
    Wake,
    /// The driver looks after its connections, and the player thinks of something to do.
    Tend,
    Packet(NodeId, Packet),
    Work(Work),
    Deed(Deed),
}

#[derive(Default)]
pub(super) struct Agenda {
    pub(super) now: Duration,
    /// By time, and then in the order of scheduling.
    queue: BTreeMap<(Duration, u64), Happening>,
    scheduled: u64,
}

impl Agenda {
    pub(super) fn after(&mut self, delay: Duration, happening: Happening) {
        self.scheduled += 1;
        self.queue.insert((self.now + delay, self.scheduled), happening);
    }
}

pub(super) struct World {
    pub(super) plan: Plan,
    pub(super) random: ChaCha8Rng,
    pub(super) agenda: Agenda,
    pub(super) machines: Vec<Machine>,
    /// The machine of every node that has ever run.
    pub(super) hosts: BTreeMap<NodeId, usize>,
    pub(super) network: Network,
    pub(super) referee: Referee,
    pub(super) calm: bool,
}

pub(super) fn millis(random: &mut impl Rng, range: Range<u64>) -> Duration {
    Duration::from_micros(random.random_range(range.start * 1000..range.end * 1000))
}

impl World {
    pub(super) fn new(plan: Plan) -> World {
        let mut random = ChaCha8Rng::seed_from_u64(plan.seed);
        World {
            plan,
            machines: (0..plan.nodes).map(|number| Machine::new(number, &mut random)).collect(),
            network: Network::new(plan.nodes, &mut random),
            random,
            agenda: Agenda::default(),
            hosts: BTreeMap::new(),
            referee: Referee::default(),
            calm: false,
        }
    }

    pub(super) fn run(&mut self) {
        for host in 0..self.plan.nodes {
            let latest = if self.random.random_bool(0.1) { self.plan.storm.as_millis() as u64 } else { 2000 };
            self.later(0..latest + 1, Happening::Boot(host));
        }
        self.brew_storm();
        self.agenda.after(self.plan.storm, Happening::Calm);
        while let Some(((time, _), happening)) = self.agenda.queue.pop_first() {
            self.agenda.now = time;
            match happening {
                Happening::Boot(host) => self.boot(host),
                Happening::At(node, local) => self.attend(node, local),
                Happening::Fault(fault) => self.strike(fault),
                Happening::Mend(mend) => self.mend(mend),
                Happening::Calm => {
                    self.heal();
                    self.agenda.after(INSPECT_EVERY, Happening::Inspect);
                }
                Happening::Inspect => match self.referee.unsettled(&self.machines, time) {
                    None => return self.referee.audit(&self.machines),
                    Some((rule, why)) if time > self.plan.storm + CALM_AT_MOST => {
                        self.referee.fail(rule, why)
                    }
                    Some(_) => self.agenda.after(INSPECT_EVERY, Happening::Inspect),
                },
            }
            if self.referee.has_failed() {
                return;
            }
        }
    }

    /// Schedules something for a number of milliseconds from now.
    pub(super) fn later(&mut self, range: Range<u64>, happening: Happening) {
        self.agenda.after(millis(&mut self.random, range), happening);
    }

    pub(super) fn trace(&self, host: usize, what: impl FnOnce() -> String) {
        if self.plan.trace {
            println!("{:9.3} {host:3} {}", self.agenda.now.as_secs_f64(), what());
        }
    }
}
