//! What breaks during the storm, and how it is mended.

use parlor_protocol::engine::io::Input;
use rand::RngExt;

use Fault::*;

use crate::sim::agenda::{Fault, Happening, Mend, millis};
use crate::sim::disk::Health;
use crate::sim::links::Partition;
use crate::sim::machine::{Machine, any_wall_clock};
use crate::sim::world::World;

const LAN_FAULTS: [Fault; 5] = [Loss, Duplication, Delay, Partition, OneWayPartition];
const MACHINE_FAULTS: [Fault; 8] =
    [PulledCable, Crash, CrashInCommit, CrashAfterStep, Stop, Sleep, FullDisk, ClockJump];

impl World {
    /// Each seed leaves some kinds out, since a storm with all of them hides what needs only a few.
    pub(super) fn brew_storm(&mut self) {
        let (storm, nodes) = (self.plan.storm.as_millis() as u64, self.plan.nodes);
        if self.plan.is_desertion() {
            return self.later(2000..10_000, Happening::Fault(Desertion));
        }
        let fury = if self.random.random_bool(0.4) { 5 } else { 1 };
        let kinds = LAN_FAULTS.map(|fault| (fault, 2)).into_iter();
        for (fault, most) in kinds.chain(MACHINE_FAULTS.map(|fault| (fault, 2 + nodes / 8))) {
            let strikes =
                if self.random.random_bool(0.5) { self.random.random_range(1..=most * fury) } else { 0 };
            (0..strikes).for_each(|_| self.later(0..storm, Happening::Fault(fault)));
        }
        if self.plan.rooms {
            (0..2 * nodes).for_each(|_| self.later(0..storm, Happening::Fault(RoomChange)));
        }
    }

    /// A machine that is in an open match with an honest player at another.
    fn deserter(&self) -> Option<usize> {
        let awaits =
            |other: &Machine, id| other.is_honest() && other.open_matches().any(|theirs| theirs == id);
        self.machines.iter().position(|machine| {
            let mut others = self.machines.iter().filter(|other| other.number != machine.number);
            others.any(|other| machine.open_matches().any(|id| awaits(other, id)))
        })
    }

    pub(super) fn strike(&mut self, fault: Fault) {
        let (drawn, now) = (self.random.random_range(0..self.plan.nodes), self.agenda.now);
        let host = match fault {
            Desertion => match self.deserter() {
                Some(host) => host,
                // The opponent's countdown has to end within the storm.
                None if now < self.plan.storm / 4 => {
                    return self.later(100..200, Happening::Fault(Desertion));
                }
                None => return,
            },
            _ => drawn,
        };
        // Some outlast a match's countdown.
        let longest = if self.random.random_bool(0.25) { 100_000 } else { 20_000 };
        let lasts = millis(&mut self.random, 500..longest);
        self.network.disturbed_at = now;
        let machine = &mut self.machines[host];
        let (awake, sound) = (machine.asleep_until <= now, machine.disk.health() == Health::Sound);
        let Some(process) = machine.process.as_mut().filter(|_| awake) else { return };
        match fault {
            Loss => self.network.loss = self.random.random_range(0.02..0.5),
            Duplication => self.network.duplication = self.random.random_range(0.05..0.5),
            Delay => self.network.lag = self.random.random_range(0.05..0.6),
            Partition | OneWayPartition | PulledCable => {
                let mut inside =
                    |other| other == host || (!matches!(fault, PulledCable) && self.random.random());
                let inside = (0..self.plan.nodes).map(&mut inside).collect();
                let (id, one_way) = (self.random.random(), matches!(fault, OneWayPartition));
                self.network.partitions.insert(id, Partition { inside, one_way });
                self.agenda.after(lasts, Happening::Mend(Mend::Partition(id)));
            }
            Sleep => {
                // Whether the steady clock counts a sleep depends on the system.
                process.zero += lasts * self.random.random_range(0..2);
                self.machines[host].asleep_until = now + lasts;
            }
            Stop => {
                self.feed(host, Input::Suspend);
                self.crash(host);
            }
            Crash => self.crash(host),
            Desertion => self.crash_for(host, 70_000..90_000),
            CrashAfterStep => self.machines[host].dies_after_step = true,
            CrashInCommit | FullDisk if !sound => return,
            CrashInCommit => self.machines[host].disk.set_health(Health::Doomed),
            FullDisk => {
                let health = if self.random.random() { Health::Full } else { Health::FlushFails };
                self.machines[host].disk.set_health(health);
                // A step that the disk refused is forgotten only if the node stops before it mends.
                self.machines[host].dies_after_step |= self.random.random::<bool>();
                self.agenda.after(lasts, Happening::Mend(Mend::Disk(host)));
            }
            ClockJump => self.machines[host].wall = any_wall_clock(&mut self.random),
            RoomChange => {
                if !self.wander(host) {
                    return;
                }
            }
        }
        if let Loss | Duplication | Delay = fault {
            self.agenda.after(lasts, Happening::Mend(Mend::Packets));
        }
        match fault {
            Loss | Duplication | Delay | Partition | OneWayPartition | PulledCable => {
                self.referee.leaving.note_trouble(None, now + lasts)
            }
            Sleep | FullDisk | ClockJump => {
                self.referee.leaving.note_trouble(Some(host), now + lasts);
                self.referee.leaving.note_away(&self.machines[host]);
            }
            // These are noted when the machine stops.
            Crash | CrashInCommit | CrashAfterStep | Desertion | Stop | RoomChange => {}
        }
        self.findings.count(&format!("fault {fault:?}"));
        self.trace(host, || format!("{fault:?} for {lasts:.1?}"));
    }

    pub(super) fn mend(&mut self, mend: Mend) {
        self.network.disturbed_at = self.agenda.now;
        match mend {
            Mend::Packets => {
                (self.network.loss, self.network.duplication, self.network.lag) = (0.0, 0.0, 0.0)
            }
            Mend::Partition(id) => drop(self.network.partitions.remove(&id)),
            Mend::Disk(host) if self.machines[host].disk.health() == Health::Lying => {}
            Mend::Disk(host) => self.machines[host].disk.set_health(Health::Sound),
        }
    }

    /// Ends the storm. Machines that are down or asleep come back in their own time.
    pub(super) fn heal(&mut self) {
        self.trace(0, || "the calm begins".into());
        self.calm = true;
        self.mend(Mend::Packets);
        self.network.partitions.clear();
        for host in 0..self.plan.nodes {
            self.mend(Mend::Disk(host));
            self.machines[host].dies_after_step = false;
        }
    }
}
