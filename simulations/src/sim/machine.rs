//! A machine: its disk, its clock, and who sits at it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use parlor_node::core::Core;
use parlor_protocol::records::{MatchId, Verified};
use parlor_protocol::replica::Replica;
use parlor_protocol::{NodeId, PlayerId, SecretKey, testing};
use parlor_storage::store::Store;
use rand::{Rng, RngExt};

use super::disk::Disk;
use super::links::Links;
use super::place::{Itinerary, Place};
use super::plan::Plan;
use super::players::{self, Player};

const TODAY: i64 = 1_800_000_000;
const YEAR: i64 = 365 * 24 * 3600;

pub(super) struct Machine {
    pub(super) number: usize,
    /// Each is a client of its node, numbered alike. The first is the machine's owner.
    pub(super) chairs: Vec<Chair>,
    pub(super) itinerary: Itinerary,
    /// The replica of the place where it last ran, and all of its replicas.
    pub(super) disk: Disk,
    files: BTreeMap<PathBuf, Disk>,
    /// Its wall clock at the start of the run.
    pub(super) wall: i64,
    pub(super) asleep_until: Duration,
    /// Whether the power goes just after its player's next step.
    pub(super) dies_after_step: bool,
    pub(super) process: Option<Process>,
}

pub(super) struct Chair {
    pub(super) key: SecretKey,
    pub(super) player: Box<dyn Player>,
}

/// One run of a node.
pub(super) struct Process {
    pub(super) node: NodeId,
    pub(super) core: Core,
    pub(super) links: Links,
    /// The virtual time at which its steady clock reads zero.
    pub(super) zero: Duration,
    pub(super) wake_at: Option<Duration>,
}

pub(super) fn any_wall_clock(random: &mut impl Rng) -> i64 {
    match random.random_range(0..10) {
        0 => 0,
        1 => u32::MAX.into(),
        2..5 => TODAY + random.random_range(-20 * YEAR..20 * YEAR),
        _ => TODAY + random.random_range(-5..5),
    }
}

pub(super) fn open(disk: &Disk) -> Result<Store, parlor_storage::Error> {
    let file = disk.open();
    Store::on_backend(move || file.clone())
}

impl Machine {
    /// The first two are honest, so that any LAN can agree in the end.
    pub(super) fn new(number: usize, plan: Plan, random: &mut impl Rng) -> Machine {
        let ordinary = number < 2 || plan.is_desertion();
        let player = players::cast(number, ordinary, random);
        let honest = player.is_honest();
        let mut chairs = vec![Chair { key: testing::key(number as u64), player }];
        if honest && random.random_bool(if number < 20 { 0.2 } else { 0.02 }) {
            for chair in 1..=random.random_range(1..=3_u64) {
                let key = testing::key(chair << 32 | number as u64);
                chairs.push(Chair { key, player: players::cast(number, true, random) });
            }
        }
        Machine {
            number,
            chairs,
            itinerary: match plan.rooms {
                true => Itinerary::any(honest, random),
                false => Itinerary::staying(Place::Open),
            },
            disk: Disk::default(),
            files: BTreeMap::new(),
            wall: any_wall_clock(random),
            asleep_until: Duration::ZERO,
            dies_after_step: false,
            process: None,
        }
    }

    /// Turns to another file, which is on the same disk and so in the same health.
    pub(super) fn turn_to(&mut self, file: PathBuf) {
        let health = self.disk.health();
        // A real one is made under another name, so none is ever found half made.
        let make = || {
            let disk = Disk::default();
            open(&disk).expect("a sound disk takes a new store");
            disk
        };
        self.disk = self.files.entry(file).or_insert_with(make).clone();
        self.disk.set_health(health);
    }

    pub(super) fn replica(&self) -> Option<&Replica> {
        self.process.as_ref().map(|process| process.core.engine.replica())
    }

    /// The records and roaming copies on its disk, their signatures unchecked.
    pub(super) fn records(&self) -> Vec<Verified> {
        let mut store = open(&self.disk.copy()).expect("a sound disk opens");
        let copies = store.copies();
        let stored = store.pages().chain([copies]).flat_map(|page| page.expect("a sound disk reads"));
        stored.map(|stored| stored.record().expect("only records are stored")).collect()
    }

    /// Its live matches in which both have played, and which are too young to be decided.
    pub(super) fn open_matches(&self) -> impl Iterator<Item = MatchId> {
        let live = self.process.iter().flat_map(|process| process.core.engine.transcripts());
        live.filter(|it| matches!(it.steps().len(), 2 | 3)).map(|it| it.id())
    }

    pub(super) fn has_journal(&self) -> bool {
        !open(&self.disk.copy()).and_then(|mut store| store.journals()).is_ok_and(|all| all.is_empty())
    }

    /// A cheat has a machine to itself.
    pub(super) fn is_honest(&self) -> bool {
        self.chairs[0].player.is_honest()
    }

    pub(super) fn owner_mut(&mut self) -> &mut dyn Player {
        &mut *self.chairs[0].player
    }

    pub(super) fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.chairs.iter().map(|chair| chair.key.player())
    }

    pub(super) fn wall_clock(&self, now: Duration) -> u32 {
        (self.wall + now.as_secs() as i64).clamp(0, u32::MAX.into()) as u32
    }
}
