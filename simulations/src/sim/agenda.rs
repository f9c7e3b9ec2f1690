//! The virtual clock, and all that can be put on it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use parlor_node::core::Work;
use parlor_protocol::NodeId;
use parlor_protocol::engine::Command;
use parlor_protocol::engine::io::Send;
use rand::{Rng, RngExt};

use super::links::Packet;
use super::place::Place;

pub(super) enum Happening {
    Boot(usize),
    /// Something for one run of a node, which is lost if that run has ended.
    At(NodeId, Local),
    Fault(Fault),
    Mend(Mend),
    Calm,
    /// The referee looks whether a place has settled, which it must by that time.
    Inspect(Place, Duration),
}

pub(super) enum Local {
    Wake,
    /// The driver looks after its connections, and the player thinks of something to do.
    Tend,
    Packet(NodeId, Packet),
    /// It is time to look for that node through a relay.
    Circuit(NodeId),
    Work(Box<Work>),
    Deed(Deed),
}

pub(super) enum Deed {
    /// By the player in that chair.
    Command(usize, Box<Command>),
    Send(Send),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Fault {
    Loss,
    Duplication,
    /// Packets are held up for different times, and so reordered.
    Delay,
    Partition,
    OneWayPartition,
    PulledCable,
    Crash,
    CrashInCommit,
    CrashAfterStep,
    /// A machine in a match dies, and stays down for longer than the countdown.
    Desertion,
    /// SIGTERM.
    Stop,
    Sleep,
    FullDisk,
    ClockJump,
    /// The machine is restarted in another room.
    RoomChange,
}

pub(super) enum Mend {
    Packets,
    Partition(u64),
    Disk(usize),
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

    pub(super) fn pop(&mut self) -> Option<(Duration, Happening)> {
        self.queue.pop_first().map(|((time, _), happening)| (time, happening))
    }
}

pub(super) fn millis(random: &mut impl Rng, range: Range<u64>) -> Duration {
    Duration::from_micros(random.random_range(range.start * 1000..range.end * 1000))
}
