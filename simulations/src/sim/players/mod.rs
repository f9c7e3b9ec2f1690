//! Who sits at each machine. A new behaviour is a [`Player`], and a line in [`cast`].

mod cheats;
mod honest;
mod mingler;

use std::ops::Range;

use parlor_protocol::engine::io::{Input, Send};
use parlor_protocol::engine::{Command, Engine, Event};
use parlor_protocol::games::Game;
use parlor_protocol::{NodeId, SecretKey};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};
use rand_chacha::ChaCha8Rng;

use super::machine::Process;
use super::referee::Referee;
use super::world::{Agenda, Happening, Local, millis};
use cheats::{Cheat, Flooder, Forger, Forker, Replayer, Staller};
use honest::Honest;

/// A client of a real node. One that cheats can also speak and listen behind the node's back.
pub(super) trait Player {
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

pub(super) fn cast(number: usize, must_be_honest: bool, random: &mut impl Rng) -> Box<dyn Player> {
    let honest = Honest::new(number, random);
    // A large LAN has a few cheats, and not a few in every ten.
    let cheats = !must_be_honest && random.random_bool(if number < 20 { 0.35 } else { 0.02 });
    match random.random_range(0..5) {
        _ if !cheats => Box::new(honest),
        0 => Box::new(Cheat(honest, Forger)),
        1 => Box::new(Cheat(honest, Forker::default())),
        2 => Box::new(Cheat(honest, Replayer::default())),
        3 => Box::new(Cheat(honest, Staller::default())),
        _ => Box::new(Cheat(honest, Flooder)),
    }
}

pub(super) enum Deed {
    Command(Command),
    Send(Send),
}

/// All that a player can see and do.
pub(super) struct Hands<'a> {
    pub(super) random: &'a mut ChaCha8Rng,
    pub(super) key: &'a SecretKey,
    /// The games that its node knows.
    pub(super) games: &'a [Game],
    pub(super) wall: u32,
    /// In the calm a player finishes what they have begun, and begins nothing.
    pub(super) calm: bool,
    pub(super) process: &'a Process,
    pub(super) agenda: &'a mut Agenda,
    pub(super) referee: &'a mut Referee,
}

impl<'a> Hands<'a> {
    fn engine(&self) -> &'a Engine {
        &self.process.core.engine
    }

    fn chance(&mut self, odds: f64) -> bool {
        self.random.random_bool(odds)
    }

    fn any_peer(&mut self) -> Option<NodeId> {
        self.process.links.nodes().choose(self.random)
    }

    /// Gives a command after that many milliseconds, if the node still runs then.
    fn command(&mut self, delay: Range<u64>, command: Command) {
        self.schedule(delay, Deed::Command(command));
    }

    fn send(&mut self, send: Send) {
        self.schedule(0..1, Deed::Send(send));
    }

    fn schedule(&mut self, delay: Range<u64>, deed: Deed) {
        self.agenda.after(millis(self.random, delay), Happening::At(self.process.node, Local::Deed(deed)));
    }
}
