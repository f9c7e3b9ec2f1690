//! What a player is, and all that one can see and do.

use std::ops::Range;

use parlor_protocol::engine::io::{ClientId, Input, Send};
use parlor_protocol::engine::{Command, Engine, Event};
use parlor_protocol::games::memory::{Alphabet, Mode, Options};
use parlor_protocol::games::{Game, Setup};
use parlor_protocol::records::Transcript;
use parlor_protocol::{NodeId, SecretKey};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_chacha::ChaCha8Rng;

use crate::sim::agenda::{Agenda, Deed, Happening, Local, millis};
use crate::sim::findings::Findings;
use crate::sim::links::Links;
use crate::sim::place::Place;

/// A client of a real node. One that cheats can also speak and listen behind the node's back.
pub(in crate::sim) trait Player {
    fn name(&self) -> &'static str;

    /// Whether the referee holds this machine to the rules, and protects its results.
    fn is_honest(&self) -> bool;

    /// Whether the calm must wait for it: it has yet to sign in, or has something under way.
    fn is_busy(&self) -> bool;

    /// Its node has just started.
    fn boot(&mut self, hands: &mut Hands);

    /// Called about once a second.
    fn idle(&mut self, hands: &mut Hands);

    fn hear(&mut self, event: &Event, hands: &mut Hands);

    /// Sees each message and gossip before its node does.
    fn overhear(&mut self, _input: &Input) {}

    /// Changes or drops what its node sends.
    fn tamper(&mut self, send: Send) -> Option<Send> {
        Some(send)
    }
}

/// The client of whoever sits in that chair.
pub(in crate::sim) fn client(chair: usize) -> ClientId {
    ClientId(chair as u64)
}

pub(in crate::sim) struct Hands<'a> {
    pub(in crate::sim) random: &'a mut ChaCha8Rng,
    pub(in crate::sim) key: &'a SecretKey,
    pub(in crate::sim) wall: u32,
    pub(in crate::sim) place: Place,
    /// In the calm a player finishes what they have begun, and begins nothing.
    pub(in crate::sim) calm: bool,
    pub(in crate::sim) chair: usize,
    pub(in crate::sim) node: NodeId,
    pub(in crate::sim) engine: &'a Engine,
    pub(in crate::sim) links: &'a Links,
    pub(in crate::sim) agenda: &'a mut Agenda,
    pub(in crate::sim) findings: &'a mut Findings,
}

impl<'a> Hands<'a> {
    pub(super) fn transcript(&self) -> Option<&'a Transcript> {
        self.engine.transcript(client(self.chair))
    }

    pub(super) fn chance(&mut self, odds: f64) -> bool {
        self.random.random_bool(odds)
    }

    pub(super) fn any_peer(&mut self) -> Option<NodeId> {
        self.links.nodes().choose(self.random)
    }

    pub(super) fn any_setup(&mut self) -> Option<Setup> {
        Some(match Game::ALL.choose(self.random)?.setup() {
            Setup::Memory(_) => Setup::Memory(Options::new(
                *Mode::ALL.choose(self.random)?,
                *Alphabet::ALL.choose(self.random)?,
            )),
            setup => setup,
        })
    }

    /// Gives a command after that many milliseconds, if the node still runs then.
    pub(super) fn command(&mut self, delay: Range<u64>, command: Command) {
        self.schedule(delay, Deed::Command(self.chair, command.into()));
    }

    pub(super) fn send(&mut self, send: Send) {
        self.schedule(0..1, Deed::Send(send));
    }

    fn schedule(&mut self, delay: Range<u64>, deed: Deed) {
        self.agenda.after(millis(self.random, delay), Happening::At(self.node, Local::Deed(deed)));
    }
}
