//! All that a part of the engine may do beyond its own state: write, send, tell a client, set a
//! timer, and leave a notice for other parts.

use std::collections::VecDeque;
use std::ops::{Deref, DerefMut};
use std::time::Duration;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha20Rng;

use super::event::Event;
use super::io::{ClientId, Effects, Job, Now, Send, To, Write};
use super::timers::{Timer, Timers};
use crate::records::{Nonce, PartyId, Verified};
use crate::wire::{Gossip, Message};
use crate::{NodeId, PlayerId};

/// Something that one part has found, and others must hear. The router passes them on in order,
/// before the input that caused them is done.
#[derive(Debug)]
pub(super) enum Notice {
    Disconnected(NodeId),
    /// A player has shown up at a node where they weren't known.
    Arrived(PlayerId, NodeId),
    /// One of our players is at another node too.
    SignedInTwice(PlayerId),
    /// A match's record or forfeit has entered the replica.
    Recorded(Verified),
    /// One of a party's has.
    PartyRecorded(PartyId),
    /// A message for another player of this node, with the client that sent it.
    Loopback(Option<ClientId>, Box<Message>),
    /// Someone has said this in the lobby.
    Said(PlayerId, String),
    /// A node that this client's player is dialling should be asked to dial us.
    DialBack(ClientId, NodeId),
}

pub(super) struct Outbox {
    now: Now,
    effects: Effects,
    timers: Timers,
    notices: VecDeque<Notice>,
    random: ChaCha20Rng,
}

impl Outbox {
    /// The steady clock.
    pub(super) fn now(&self) -> Duration {
        self.now.steady
    }

    pub(super) fn clocks(&self) -> Now {
        self.now
    }

    pub(super) fn write(&mut self, write: Write) {
        self.effects.writes.push(write);
    }

    pub(super) fn send(&mut self, send: Send) {
        self.effects.sends.push(send);
    }

    pub(super) fn gossip(&mut self, gossip: &Gossip) {
        self.send(Send::Gossip(gossip.encode()));
    }

    pub(super) fn start(&mut self, job: Job) {
        self.effects.jobs.push(job);
    }

    pub(super) fn tell(&mut self, to: To, event: Event) {
        self.effects.events.push((to, event));
    }

    pub(super) fn set_timer(&mut self, timer: Timer, deadline: Option<Duration>) {
        self.timers.set(timer, deadline);
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.notices.push_back(notice);
    }

    pub(super) fn nonce(&mut self) -> Nonce {
        let mut nonce = Nonce([0; 16]);
        self.random.fill_bytes(&mut nonce.0);
        nonce
    }
}

/// The outbox as the router owns it, which alone may empty it. The parts are lent only what is inside.
pub(super) struct Post(Outbox);

impl Deref for Post {
    type Target = Outbox;

    fn deref(&self) -> &Outbox {
        &self.0
    }
}

impl DerefMut for Post {
    fn deref_mut(&mut self) -> &mut Outbox {
        &mut self.0
    }
}

impl Post {
    pub(super) fn new(seed: [u8; 32]) -> Post {
        Post(Outbox {
            now: Now::default(),
            effects: Effects::default(),
            timers: Timers::default(),
            notices: VecDeque::new(),
            random: ChaCha20Rng::from_seed(seed),
        })
    }

    /// Begins an input, and gives the timers that are due.
    pub(super) fn begin(&mut self, now: Now) -> Vec<Timer> {
        self.now = now;
        self.timers.take_due(now.steady)
    }

    pub(super) fn has_notices(&self) -> bool {
        !self.notices.is_empty()
    }

    pub(super) fn next_notice(&mut self) -> Option<Notice> {
        self.notices.pop_front()
    }

    pub(super) fn finish(&mut self) -> Effects {
        self.effects.wake_at = self.timers.next().unwrap_or(self.now.steady);
        std::mem::take(&mut self.effects)
    }
}
