//! Everything in a run.

use std::collections::BTreeMap;
use std::ops::Range;

use parlor_protocol::NodeId;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::agenda::{Agenda, Happening, millis};
use super::checks::Referee;
use super::findings::Findings;
use super::links::Network;
use super::machine::Machine;
use super::plan::Plan;

pub(super) struct World {
    pub(super) plan: Plan,
    pub(super) random: ChaCha8Rng,
    pub(super) agenda: Agenda,
    pub(super) machines: Vec<Machine>,
    /// The machine of every node that has ever run.
    pub(super) hosts: BTreeMap<NodeId, usize>,
    pub(super) network: Network,
    pub(super) referee: Referee,
    pub(super) findings: Findings,
    pub(super) calm: bool,
}

impl World {
    pub(super) fn new(plan: Plan) -> World {
        let mut random = ChaCha8Rng::seed_from_u64(plan.seed);
        World {
            plan,
            machines: (0..plan.nodes).map(|number| Machine::new(number, plan, &mut random)).collect(),
            network: Network::new(plan.nodes, &mut random),
            random,
            agenda: Agenda::default(),
            hosts: BTreeMap::new(),
            referee: Referee::default(),
            findings: Findings::default(),
            calm: false,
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
